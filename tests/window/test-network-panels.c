/* The inspector, the sliders and the time settings of a network, and its examples. */
#include "app/examples.h"
#include "app/panels/parts.h"
#include "draw/circuit/circuit.h"
#include "model/charted.h"
#include "model/charts.h"
#include "model/edit.h"
#include "model/network/names.h"
#include "model/network/wiring.h"
#include "window/gestures.h"

static double number_of(const char *part, const char *key)
{
    return ox_element_get_number(shown_element(part), key);
}

static double slider_of(const char *part, const char *key)
{
    return ox_session_get_number(shown_session(), shown_element(part)->item.id, key);
}

static const char *text_of(const char *name)
{
    GtkWidget *widget = driver_find(NULL, name);
    return GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget))
                                : gtk_editable_get_text(GTK_EDITABLE(widget));
}

static const OxSettings *settings(void)
{
    return ox_model_settings(driver_model());
}

static void select_item(OxId id)
{
    ox_document_select(driver_document(), id);
    driver_settle();
}

static void select_part(const char *name)
{
    select_item(shown_element(name)->item.id);
}

static OxSeries series_named(const char *name)
{
    guint variable = 0;
    const OxElement *part = ox_network_find_variable(driver_model(), name, &variable);
    return (OxSeries){part->item.id, variable};
}

static gboolean is_charted(const char *name)
{
    g_autoptr(GArray) charted = ox_model_charted(driver_model());
    return ox_series_find(charted, series_named(name)) >= 0;
}

static double final_value(const char *name)
{
    const OxResults *results = ox_session_get_results(shown_session());
    OxSeries series = series_named(name);
    return ox_results_value(results, ox_results_n_rows(results) - 1,
                            ox_results_column_of(results, series.element) + series.cell);
}

static void open_example(const char *name)
{
    driver_open(ox_example_load(name));
    gesture_await_run();
}

static void place(const char *key, double x)
{
    ox_model_begin(driver_model(), "Place");
    OxId id = ox_network_add_part(driver_model(), ox_component_find(key, NULL), (OxPoint){x, 200});
    ox_model_commit(driver_model());
    select_item(id);
}

static void test_new_network(void)
{
    driver_open(NULL);
    driver_screenshot("network-start");
    gesture_press(NULL, "New Network");
    g_assert_true(settings()->network);
    driver_find(shown_sidebar(), "add parameter");
    g_assert_null(driver_peek(shown_sidebar(), "Loops"));
    g_assert_null(driver_peek(shown_sidebar(), "Trace"));
    driver_key("ctrl+2");
    driver_find(shown_sidebar(), "add parameter");
    driver_screenshot("network-empty");
}

static void test_numbers(void)
{
    driver_open(ox_network_model_new());
    gesture_press(NULL, "add parameter");
    gesture_fill(NULL, "number value", "2k2 ohm");
    g_assert_cmpstr(text_of("number value"), ==, "2.2 kΩ");
    driver_screenshot("network-parameters");

    place("resistor", 400);
    gesture_fill(NULL, "number R", "4k7");
    g_assert_cmpfloat(number_of("R1", "R"), ==, 4700);
    gesture_fill(NULL, "number R", "10 uF");
    driver_find(NULL, "refusal");
    g_assert_cmpfloat(number_of("R1", "R"), ==, 4700);
    gesture_fill(NULL, "number R", "2 * k2");
    g_assert_nonnull(strstr(text_of("note on R"), "k2"));
    gesture_fill(NULL, "number R", "R1.R");
    g_assert_nonnull(strstr(text_of("note on R"), "itself"));
    gesture_fill(NULL, "number R", "2 * k1");
    g_assert_cmpstr(text_of("note on R"), ==, "= 4.4 kΩ");
    driver_screenshot("network-expression");

    gesture_press(NULL, "value for R");
    g_assert_cmpfloat(number_of("R1", "R"), ==, 4400);
    const OxSlider *slider =
        ox_model_find_slider(driver_model(), shown_element("R1")->item.id, "R");
    g_assert_cmpfloat(slider->low, ==, 440);
    g_assert_cmpfloat(slider->high, ==, 44000);

    gesture_fill(NULL, "law", "v^3");
    g_assert_cmpstr(text_of("law line"), ==, "current = v^3");
    gesture_press(NULL, "kind capacitor");
    g_assert_cmpstr(text_of("law line"), ==, "i = C · dv/dt");
    gesture_fill(NULL, "number v_start", " ");
    g_assert_true(isnan(number_of("C1", "v_start")));
    g_assert_nonnull(strstr(text_of("note on v_start"), "operating point"));
}

static void test_stop_follows(void)
{
    driver_open(ox_network_model_new());
    place("voltage_source", 300);
    gesture_press(NULL, "kind sine");
    g_assert_cmpfloat(settings()->stop, ==, 0.1);
    gesture_fill(NULL, "number f", "1k");
    g_assert_cmpfloat(settings()->stop, ==, 0.005);
    g_assert_cmpfloat_with_epsilon(settings()->dt, 1e-5, 1e-18);
    ox_model_undo(driver_model());
    driver_settle();
    g_assert_cmpfloat(number_of("V1", "f"), ==, 50);
    g_assert_cmpfloat(settings()->stop, ==, 0.1);
    gesture_fill(NULL, "number f", "10");
    g_assert_cmpfloat(settings()->stop, ==, 0.5);

    gesture_press(NULL, "Time Settings");
    gesture_fill(NULL, "stop", "40 ms");
    driver_key("Escape");
    gesture_fill(NULL, "number f", "100");
    g_assert_cmpfloat(settings()->stop, ==, 0.04);
    gesture_press(NULL, "Time Settings");
    gesture_press(NULL, "Fit to the network");
    g_assert_cmpfloat(settings()->stop, ==, 0.05);
    driver_key("Escape");
}

static void test_time_settings(void)
{
    open_example("rectifier");
    gesture_press(NULL, "Time Settings");
    driver_screenshot("network-time");
    gesture_fill(NULL, "intervals", "200");
    g_assert_cmpfloat(settings()->dt, ==, 0.1 / 200);
    gesture_fill(NULL, "tolerance", "1e-4");
    g_assert_cmpfloat(settings()->rtol, ==, 1e-4);
    gesture_press(NULL, "Trapezoidal");
    gesture_press(NULL, "Fixed");
    gesture_press(NULL, "Rest");
    gesture_fill(NULL, "step", "20 us");
    g_assert_cmpint(settings()->method, ==, OX_METHOD_TRAPEZOIDAL);
    g_assert_true(settings()->fixed_step && settings()->cold_start);
    g_assert_cmpfloat(settings()->step, ==, 2e-5);
    gesture_fill(NULL, "stop", "0");
    driver_find(NULL, "refusal");
    g_assert_cmpfloat(settings()->stop, ==, 0.1);
    driver_key("Escape Escape");
}

static void test_sliders_and_values(void)
{
    open_example("rectifier");
    select_part("C1");
    GtkWidget *scale = driver_find(NULL, "slider C1");
    gtk_widget_grab_focus(scale);
    driver_key("Home");
    g_assert_cmpfloat(slider_of("C1", "C"), ==, 1e-5);
    driver_key("Right");
    g_assert_cmpfloat(slider_of("C1", "C"), ==, 1.1e-5);
    driver_key("End");
    g_assert_cmpfloat(slider_of("C1", "C"), ==, 1e-3);
    gesture_fill(NULL, "Value of C1 capacitance", "470u");
    g_assert_cmpstr(text_of("Value of C1 capacitance"), ==, "470 µF");
    gesture_await_run();
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(text_of("value v"), NULL), final_value("C1.v"),
                                   1e-3);
    driver_screenshot("network-slid");

    gesture_press(NULL, "chart i");
    g_assert_true(is_charted("C1.i"));
    gesture_press(NULL, "chart i");
    g_assert_false(is_charted("C1.i"));

    select_item(((const OxItem *)ox_model_items(driver_model(), OX_ITEM_WIRE)->pdata[2])->id);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(text_of("value D1.n.v"), NULL),
                                   final_value("C1.v"), 1e-3);
    driver_screenshot("network-wire");
}

static void test_every_part_has_a_page(void)
{
    driver_open(ox_network_model_new());
    int width = gtk_widget_get_width(shown_sidebar());
    OxId id = 0;
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *component = ox_component_at(i);
        if (component->wave && !g_str_equal(component->rule.key, "heat_source"))
            continue;
        ox_model_begin(driver_model(), "Place");
        if (id)
            ox_model_remove(driver_model(), id);
        id = ox_network_add_part(driver_model(), component, (OxPoint){300, 200});
        ox_model_commit(driver_model());
        select_item(id);
        driver_find(shown_sidebar(), component->role == OX_ROLE_JUNCTION ? "Junction" : "law line");
        int least;
        gtk_widget_measure(shown_sidebar(), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL,
                           NULL);
        g_test_message("%s", component->rule.key);
        g_assert_cmpint(least, <=, MIN(width, 300));
    }
}

static void test_examples(void)
{
    static const struct {
        const char *example, *part, *variable;
        double value, tolerance;
    } ends[] = {
        /* In the end the feed passes both orifices, each of which takes K q². */
        {"two-tanks", "valve", "upper.level", 2 * 1e9 * 0.002 * 0.002 / 9806.65, 0.01},
        {"mass-on-spring", "pull", "mass.s", 10.0 / 100, 0.002},
        /* k V / (k² + R d) */
        {"motor", "flywheel", "flywheel.w", 0.1 * 12 / (0.01 + 0.002), 0.5},
        {"cooling-body", "casting", "casting.T", 300, 15},
    };
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        open_example(ends[i].example);
        g_assert_cmpuint(ox_document_get_problems(driver_document())->len, ==, 0);
        g_assert_cmpfloat_with_epsilon(final_value(ends[i].variable), ends[i].value,
                                       ends[i].tolerance);
        select_part(ends[i].part);
        driver_screenshot(ends[i].example);
        driver_close();
    }
}

static void test_pickers(void)
{
    open_example("rectifier");
    gesture_press(NULL, "Choose Sliders");
    gesture_press(NULL, "pick D1 saturation current");
    g_assert_nonnull(ox_model_find_slider(driver_model(), shown_element("D1")->item.id, "Is"));
    driver_screenshot("network-slider-picker");
    driver_key("Escape");
    gtk_widget_activate_action(shown_card(0), "chart.pick", NULL);
    gesture_press(NULL, "pick D1.v");
    g_assert_true(is_charted("D1.v"));
    driver_screenshot("network-series-picker");
    driver_key("Escape");
}

static void test_exploring(void)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    OxModel *model = ox_example_load("rectifier");
    ox_model_remove_chart(model, 1);
    ox_model_add_chart(model, OX_CHART_READOUT);
    driver_open(model);
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    gesture_await_run();
    select_part("supply");
    driver_screenshot("network-small");
    select_item(0);
    gesture_fill(NULL, "Value of C1 capacitance", "470u");
    gesture_press(NULL, "Keep as Scenario");
    driver_key("Return");
    driver_find(shown_sidebar(), "C1 capacitance = 470 µF");
    gesture_await_run();
    driver_screenshot("network-scenarios");
    gesture_press(shown_sidebar(), "Many Runs");
    gesture_press(shown_sidebar(), "Bands");
    DRIVER_WAIT(ox_document_get_overlays(driver_document())->len > 2);
    g_assert_cmpstr(text_of("C1 capacitance: Lowest value"), ==, "376 µF");
    driver_screenshot("network-many-runs");
    gesture_press(shown_sidebar(), "Fit");
    driver_screenshot("network-fit");

    driver_key("ctrl+e");
    gesture_press(NULL, "model");
    g_assert_null(driver_peek(NULL, "links"));
    g_assert_nonnull(strstr(text_of("model_format"), "Modelica"));
    driver_screenshot("network-export");
    g_autofree char *path = g_build_filename(g_get_home_dir(), "rectifier.mo", NULL), *text = NULL;
    driver_key("Return");
    driver_choose_file(path);
    DRIVER_WAIT(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_nonnull(strstr(text, "connect(supply.p, D1.p)"));
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

/* With next to no radiation, the casting cools as one exponential; these data are for 8 W/K. */
static OxModel *build_measured_casting(void)
{
    OxModel *model = ox_example_load("cooling-body");
    OxId casting = ox_model_find(model, "casting")->item.id;
    OxId radiation = ox_model_find(model, "radiation")->item.id;
    ox_model_set_number(model, radiation, "Gr", 1e-12);
    ox_model_remove(model, ox_model_find_slider(model, radiation, "Gr")->item.id);
    ox_model_remove(model, ox_model_find_slider(model, casting, "C")->item.id);
    OxObservation *data = ox_item_new(OX_ITEM_OBSERVATION);
    data->name = g_strdup("probe");
    data->element = casting;
    data->cell = g_strdup("T");
    data->points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    for (int time = 0; time <= 1000; time += 50)
        g_array_append_val(data->points,
                           ((OxPoint){time, 293.15 + 606.85 * exp(-time * 8.0 / 2000)}));
    ox_model_put(model, data);
    return model;
}

static void test_fitting_data(void)
{
    driver_open(build_measured_casting());
    gesture_await_run();
    gesture_press(GTK_WIDGET(driver_window()), "explore_button");
    gesture_press(shown_sidebar(), "Data");
    driver_find(shown_sidebar(), "casting.T");
    g_assert_null(driver_peek(shown_sidebar(), "Drive…"));
    driver_screenshot("network-data");
    gesture_press(shown_sidebar(), "Fit");
    gesture_press(shown_sidebar(), "start fit");
    DRIVER_WAIT(number_of("convection", "G") != 5);
    g_assert_cmpfloat_with_epsilon(number_of("convection", "G"), 8, 1e-3);
    gesture_await_run();
    driver_screenshot("network-fitted");
}

static const OxOverlay *overlay_at(guint place)
{
    return &g_array_index(ox_document_get_overlays(driver_document()), OxOverlay, place);
}

/* The slider runs from 10 µF to 1 mF, so the middle run is that of the saved 100 µF. */
static void test_fan_goes_by_factors(void)
{
    OxModel *model = ox_example_load("rectifier");
    OxId capacitor = ox_model_find(model, "C1")->item.id;
    const GPtrArray *sliders = ox_model_items(model, OX_ITEM_SLIDER);
    while (((const OxSlider *)sliders->pdata[0])->element != capacitor) {
        ox_model_remove(model, ((const OxItem *)sliders->pdata[0])->id);
        sliders = ox_model_items(model, OX_ITEM_SLIDER);
    }
    driver_open(model);
    gesture_await_run();
    gesture_press(shown_results(), "Slider Options");
    gesture_press(NULL, "Show a Fan of Runs");
    DRIVER_WAIT(ox_document_get_overlays(driver_document())->len == 11);
    g_assert_cmpstr(overlay_at(0)->label, ==, "C1 capacitance = 10 µF");
    g_assert_cmpstr(overlay_at(10)->label, ==, "C1 capacitance = 1 mF");
    const OxResults *middle = overlay_at(5)->run;
    g_assert_cmpfloat_with_epsilon(ox_results_value(middle, ox_results_n_rows(middle) - 1,
                                                    ox_results_column_of(middle, capacitor)),
                                   final_value("C1.v"), 1e-3);
    driver_screenshot("network-fan");
}

static gboolean starts_with(GtkWidget *widget, gconstpointer text)
{
    return GTK_IS_LABEL(widget) && g_str_has_prefix(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static void test_scenarios_do_not_compare_rounding(void)
{
    open_example("rectifier");
    gesture_fill(NULL, "Value of supply amplitude", "20");
    gesture_press(NULL, "Keep as Scenario");
    driver_key("Return");
    DRIVER_WAIT(ox_widget_search(shown_sidebar(), starts_with, "Final supply.v: 0 V (no change)"));
}

static void test_operating_point_when_small(void)
{
    open_example("rectifier");
    gesture_press(NULL, "Operating Point");
    driver_find(NULL, "At rest, with the sources as they are at the start.");
    while (ox_canvas_get_zoom(shown_canvas()) >= OX_ZOOM_FOR_READINGS)
        gesture_press(NULL, "Zoom out");
    driver_find(NULL, "Zoom in to see the values at the operating point.");
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/network-panels/new-network", test_new_network);
    driver_add("/network-panels/numbers", test_numbers);
    driver_add("/network-panels/stop-follows", test_stop_follows);
    driver_add("/network-panels/every-part-has-a-page", test_every_part_has_a_page);
    driver_add("/network-panels/time-settings", test_time_settings);
    driver_add("/network-panels/sliders-and-values", test_sliders_and_values);
    driver_add("/network-panels/examples", test_examples);
    driver_add("/network-panels/pickers", test_pickers);
    driver_add("/network-panels/exploring", test_exploring);
    driver_add("/network-panels/fitting-data", test_fitting_data);
    driver_add("/network-panels/fan-goes-by-factors", test_fan_goes_by_factors);
    driver_add("/network-panels/scenarios-do-not-compare-rounding",
               test_scenarios_do_not_compare_rounding);
    driver_add("/network-panels/operating-point-when-small", test_operating_point_when_small);
    return g_test_run();
}
