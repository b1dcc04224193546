/* Bands, fans and the ranking, by pointer and keys. */
#include "app/examples.h"
#include "model/cell-formulas.h"
#include "model/charted.h"
#include "model/edit.h"
#include "support/build.h"
#include "window/gestures.h"

static GtkWidget *page(void)
{
    return driver_find(NULL, "many-runs");
}

static void open_page(OxModel *model)
{
    driver_open(model);
    gesture_await_run();
    gesture_press(NULL, "explore_button");
    gesture_press(NULL, "Many Runs");
}

/* Tank ends at its start × (1 − rate / 4)^20. */
static OxModel *build_tank(void)
{
    OxModel *model = ox_model_new();
    build_time(model, 5, 0.25, OX_METHOD_EULER);
    build_stock(model, "Tank", 100);
    OxId slider =
        ox_model_add_slider(model, build_converter(model, "rate", "constant", 0.5), "value");
    OX_MODEL_SET(model, OxSlider, slider, high, 1);
    build_flow(model, "drain", "Tank", NULL, "proportional", 1);
    build_link(model, "Tank", "drain", OX_SIGN_PLUS);
    build_link(model, "rate", "drain", OX_SIGN_PLUS);
    return model;
}

static void show_and_keep(const char *name)
{
    driver_settle();
    driver_screenshot(name);
}

static guint count_overlays(void)
{
    return ox_document_get_overlays(driver_document())->len;
}

static const OxOverlay *overlay_at(guint place)
{
    return &g_array_index(ox_document_get_overlays(driver_document()), OxOverlay, place);
}

static double last_of(const OxResults *run, const char *name)
{
    int column = ox_results_column_of(run, shown_element(name)->item.id);
    return column < 0 ? (double)NAN : ox_results_value(run, ox_results_n_rows(run) - 1, column);
}

static double rate_of(const OxResults *run)
{
    return 4 * (1 - pow(last_of(run, "Tank") / 100, 1.0 / 20));
}

/* Whether the outer band ends where the runs with these rates do. */
static gboolean band_is_of(double low, double high)
{
    double slack = (high - low) / 150;
    return count_overlays() == 3 && fabs(rate_of(overlay_at(0)->upper) - low) < slack &&
           fabs(rate_of(overlay_at(0)->run) - high) < slack;
}

static gboolean says(const char *name, const char *pattern)
{
    GtkWidget *label = driver_peek(page(), name);
    return label && g_pattern_match_simple(pattern, gtk_label_get_text(GTK_LABEL(label)));
}

static guint count_uncertainties(void)
{
    return ox_model_items(driver_model(), OX_ITEM_UNCERTAINTY)->len;
}

static void count_blanks(OxDocument *document, guint *n_blanks)
{
    *n_blanks += ox_document_get_overlays(document)->len == 0;
}

static void choose(GtkWidget *within, const char *menu, const char *title)
{
    gesture_press(within, menu);
    GtkWidget *list = driver_find_type(driver_find(within, menu), GTK_TYPE_LIST_VIEW);
    driver_click(driver_find(list, title));
    DRIVER_WAIT(!gtk_widget_get_mapped(list));
}

static void test_one_click_follows_sliders(void)
{
    open_page(build_tank());
    g_autofree char *plain = driver_pixels(GTK_WIDGET(shown_chart(0)));
    gesture_press(page(), "Bands");
    DRIVER_WAIT(says("sweep status", "200 runs") && band_is_of(0.41, 0.59));
    driver_settle();
    g_autofree char *banded = driver_pixels(GTK_WIDGET(shown_chart(0)));
    g_assert_cmpstr(banded, !=, plain);
    g_assert_cmpstr(overlay_at(1)->label, ==, "25–75%");
    g_assert_cmpfloat_with_epsilon(rate_of(overlay_at(2)->run), 0.5, 0.001);
    g_assert_false(ox_document_is_modified(driver_document()));

    guint n_blanks = 0;
    gulong watch = g_signal_connect(driver_document(), "overlays-changed", G_CALLBACK(count_blanks),
                                    &n_blanks);
    gesture_fill(shown_results(), "Value of rate", "0.9");
    DRIVER_WAIT(band_is_of(0.734, 0.986));

    ox_model_begin(driver_model(), "Chart");
    ox_model_set_charted(driver_model(), shown_element("drain")->item.id, TRUE);
    ox_model_commit(driver_model());
    DRIVER_WAIT(last_of(overlay_at(0)->run, "drain") > 0);
    g_signal_handler_disconnect(driver_document(), watch);
    g_assert_cmpuint(n_blanks, ==, 0);

    gesture_press(page(), "Off");
    g_assert_cmpuint(count_overlays(), ==, 0);
}

static void test_ranges_are_edits(void)
{
    open_page(build_tank());
    gesture_press(page(), "Bands");
    gesture_fill(page(), "vary low", "0.8");
    DRIVER_WAIT(says("sweep obstacle", "“rate” cannot be varied*"));
    driver_find(page(), "The lowest value is above the highest.");
    g_assert_cmpuint(count_overlays(), ==, 0);
    show_and_keep("sweep-fault");
    gesture_fill(page(), "vary high", "1.8");
    DRIVER_WAIT(band_is_of(0.85, 1.75));
    g_assert_cmpuint(count_uncertainties(), ==, 1);

    choose(page(), "vary distribution", "Triangular");
    DRIVER_WAIT(band_is_of(0.8 + sqrt(0.025), 1.8 - sqrt(0.025)));
    gesture_fill(page(), "vary peak", "0.8");
    DRIVER_WAIT(band_is_of(1.8 - sqrt(0.95), 1.8 - sqrt(0.05)));
    /* The first takes back the typing, and the second the edit. */
    driver_type("7");
    driver_key("ctrl+z ctrl+z");
    DRIVER_WAIT(band_is_of(0.8 + sqrt(0.025), 1.8 - sqrt(0.025)));
    driver_key("ctrl+y");
    DRIVER_WAIT(band_is_of(1.8 - sqrt(0.95), 1.8 - sqrt(0.05)));

    gesture_press(page(), "vary");
    DRIVER_WAIT(says("sweep obstacle", "Nothing varies*"));
    gesture_press(page(), "Back to ±20%");
    DRIVER_WAIT(band_is_of(0.41, 0.59));
    g_assert_cmpuint(count_uncertainties(), ==, 0);
    for (guint i = 0; i < 4; i++)
        gesture_press(NULL, "undo_button");
    DRIVER_WAIT(band_is_of(0.85, 1.75));

    ox_model_begin(driver_model(), "Delete");
    ox_model_remove(driver_model(), shown_element("rate")->item.id);
    ox_model_commit(driver_model());
    DRIVER_WAIT(says("sweep obstacle", "Give a number a slider*") && count_overlays() == 0);
}

static void test_stop(void)
{
    open_page(build_tank());
    gesture_press(page(), "Bands");
    gesture_fill(page(), "Number of Runs", "0.5");
    DRIVER_WAIT(says("sweep obstacle", "*whole number*"));
    gesture_fill(page(), "Number of Runs", "100000000");
    DRIVER_WAIT(says("sweep status", "* so far") && band_is_of(0.41, 0.59));
    driver_find(page(), "Stop");
    show_and_keep("sweep-running");
    gesture_press(page(), "Stop");
    DRIVER_WAIT(says("sweep status", "Stopped at *"));
    g_assert_cmpuint(count_overlays(), ==, 3);
    gesture_press(page(), "Run Again");
    driver_find(page(), "Stop");
}

static void test_fan(void)
{
    OxModel *model = build_tank();
    ox_model_add_slider(model, build_id(model, "Tank"), "initial");
    driver_open(model);
    gesture_await_run();
    gesture_press(shown_results(), "Slider Options");
    gesture_press(NULL, "Show a Fan of Runs");
    DRIVER_WAIT(says("sweep status", "11 runs"));
    g_assert_cmpuint(count_overlays(), ==, 11);
    for (guint i = 0; i <= 10; i++) {
        g_assert_cmpfloat_with_epsilon(rate_of(overlay_at(i)->run), i / 10.0, 1e-9);
        g_assert_cmpfloat(overlay_at(i)->shade, ==, i / 10.0);
        g_assert_cmpstr(overlay_at(i)->label, ==,
                        i == 0    ? "rate = 0"
                        : i == 10 ? "rate = 1"
                                  : NULL);
    }
    show_and_keep("sweep-fan");
    choose(page(), "Number to Fan Out", "Tank, at the start");
    DRIVER_WAIT(count_overlays() == 11 &&
                g_str_equal(overlay_at(0)->label, "Tank, at the start = 0"));
}

/* The total is 3 × a − b, so with equal ranges a has nine tenths of its variance. */
static void test_ranking_without_sliders(void)
{
    OxModel *model = ox_model_new();
    build_time(model, 5, 1, OX_METHOD_EULER);
    build_stock(model, "Still", 1);
    build_converter(model, "b", "constant", 10);
    build_converter(model, "a", "constant", 10);
    build_formula(model, "total", "3 * a - b + TIME");
    build_formula(model, "root", "SQRT(a - 8.4)");
    open_page(model);
    g_assert_null(driver_peek(page(), "Chance"));
    gesture_press(page(), "Bands");
    DRIVER_WAIT(says("sweep trouble", "20 of 200 runs failed, and are left out. “root” is not*"));
    driver_find(page(), "This outcome is the same in every run.");

    gesture_fill(driver_find(page(), "range a"), "vary low", "9");
    gesture_fill(driver_find(page(), "range a"), "vary high", "13");
    gesture_press(page(), "Element to Rank By");
    gesture_press(NULL, "pick total");
    GtkWidget *first = driver_find(page(), "effect a");
    driver_find(first, "90%");
    driver_find(first, "More of it raises the outcome");
    g_assert_null(gtk_widget_get_prev_sibling(first));
    driver_find(driver_find(page(), "effect b"), "More of it lowers the outcome");
    driver_find(driver_find(page(), "effect Combinations and chance"), "0%");
    g_assert_null(driver_peek(page(), "sweep trouble"));
}

static void test_cells(void)
{
    OxModel *model = ox_model_new();
    build_dimension(model, "Region", "north south");
    build_stock(model, "People", 0);
    OxId sizes = build_converter(model, "a number with rather a long name", "constant", 10);
    build_array(model, "a number with rather a long name", "Region");
    ox_model_set_cell(model, sizes, 1, "50", NULL);
    ox_model_set_cell_charted(model, (OxSeries){sizes, 1}, TRUE);
    open_page(model);
    gesture_press(page(), "Bands");
    DRIVER_WAIT(says("sweep status", "200 runs"));
    const OxResults *upper = overlay_at(0)->upper;
    g_assert_cmpfloat_with_epsilon(
        ox_results_value(upper, 0, ox_results_column_of(upper, sizes) + 1), 59, 0.15);
    show_and_keep("sweep-cells");
}

static void test_chance_alone(void)
{
    open_page(ox_example_load("school-flu"));
    show_and_keep("sweep-off");
    gesture_press(page(), "Chance");
    DRIVER_WAIT(says("sweep status", "200 runs"));
    g_assert_null(driver_peek(page(), "What varies"));
    g_assert_cmpfloat(last_of(overlay_at(0)->run, "Immune"), <,
                      last_of(overlay_at(0)->upper, "Immune"));
    show_and_keep("sweep-chance");
}

static void test_fits_a_small_window(void)
{
    open_page(ox_example_load("hares-and-lynx"));
    int width = gtk_widget_get_width(shown_sidebar());
    gesture_press(page(), "Bands");
    DRIVER_WAIT(says("sweep status", "200 runs"));
    choose(page(), "vary distribution", "Normal");
    driver_find(page(), "vary sd");
    show_and_keep("sweep-bands");
    choose(page(), "Outcome to Rank By", "Highest");
    gesture_press(page(), "Combinations and chance");
    show_and_keep("sweep-ranking");
    g_assert_cmpint(gtk_widget_get_width(shown_sidebar()), ==, width);

    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    gesture_press(page(), "Fan");
    DRIVER_WAIT(says("sweep status", "11 runs"));
    show_and_keep("sweep-small-fan");
    gesture_press(page(), "Bands");
    DRIVER_WAIT(says("sweep status", "200 runs"));
    show_and_keep("sweep-small");
    int least = 0;
    gtk_widget_measure(page(), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    g_assert_cmpint(least, <=, 300);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/sweep/one-click-follows-sliders", test_one_click_follows_sliders);
    driver_add("/sweep/ranges-are-edits", test_ranges_are_edits);
    driver_add("/sweep/stop", test_stop);
    driver_add("/sweep/fan", test_fan);
    driver_add("/sweep/ranking-without-sliders", test_ranking_without_sliders);
    driver_add("/sweep/cells", test_cells);
    driver_add("/sweep/chance-alone", test_chance_alone);
    driver_add("/sweep/fits-a-small-window", test_fits_a_small_window);
    return g_test_run();
}
