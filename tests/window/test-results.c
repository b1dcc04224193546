#include "app/charts/chart-card.h"
#include "app/charts/results-pane.h"
#include "model/charted.h"
#include "model/edit.h"
#include "model/rules.h"
#include "support/build.h"
#include "window/gestures.h"

#include <glib/gstdio.h>

static void click(const char *name)
{
    driver_click(driver_find(shown_results(), name));
}

static OxPlot plot_at(guint place)
{
    OxPlot plot;
    g_assert_true(ox_chart_view_get_plot(shown_chart(place), &plot));
    return plot;
}

static OxPoint at_time(double time)
{
    OxPlot plot = plot_at(0);
    return ox_plot_point(&plot, time, (plot.y.low + plot.y.high) / 2);
}

static double birth_rate(void)
{
    return ox_session_get_number(shown_session(), build_id(driver_model(), "birth rate"), "value");
}

static double prey_at(double time)
{
    const OxResults *results = ox_session_get_results(shown_session());
    return ox_results_value(results, ox_results_row_at(results, time),
                            ox_results_column_of(results, build_id(driver_model(), "Prey")));
}

static void choose_from_menu(guint place, const char *item)
{
    driver_click(driver_find(shown_card(place), "Chart Menu"));
    click(item);
}

static void type_into(const char *field, const char *text)
{
    click(field);
    driver_key("ctrl+a");
    driver_type(text);
    driver_key("Return");
}

static void open_predators(void)
{
    OxModel *model = build_predator_and_prey();
    ox_model_set_text(model, OX_SETTINGS_ID, "time.unit", "days");
    const char *rates[] = {"birth rate", "catch rate", "feeding rate", "death rate"};
    for (guint i = 0; i < G_N_ELEMENTS(rates); i++)
        ox_model_add_slider(model, build_id(model, rates[i]), "value");
    driver_open(model);
    gesture_await_run();
}

static void test_slider_drag(void)
{
    open_predators();
    g_autofree char *before = driver_pixels(GTK_WIDGET(shown_chart(0)));
    double top = plot_at(0).y.high;
    GtkWidget *scale = driver_find(shown_results(), "slider birth rate");
    driver_move(scale, gesture_along(scale, 0.5));
    driver_press(1);
    driver_move(scale, gesture_along(scale, 0.95));
    gesture_await_run();
    g_autofree char *during = driver_pixels(GTK_WIDGET(shown_chart(0)));
    g_assert_cmpstr(during, !=, before);
    g_assert_cmpfloat(plot_at(0).y.high, ==, top);
    driver_release(1);
    g_assert_cmpfloat(plot_at(0).y.high, >, top);
    g_assert_nonnull(ox_chart_view_get_scene(shown_chart(0))->baseline);
    g_assert_false(ox_document_is_modified(driver_document()));
    driver_move(GTK_WIDGET(shown_chart(0)), at_time(150));
    driver_screenshot("results-slider");

    click("Back to 0.1");
    gesture_await_run();
    g_autofree char *after = driver_pixels(GTK_WIDGET(shown_chart(0)));
    g_assert_cmpstr(after, ==, before);
    driver_close();
}

static void test_slider_values(void)
{
    open_predators();
    GtkWidget *scale = driver_find(shown_results(), "slider birth rate");
    driver_move(scale, gesture_along(scale, 0.8));
    driver_press(5);
    driver_release(5);
    g_assert_cmpfloat(birth_rate(), ==, 0.1);

    type_into("Value of birth rate", "0,7");
    g_assert_cmpfloat(birth_rate(), ==, 0.7);
    OxId id = build_id(driver_model(), "birth rate");
    g_assert_cmpfloat(ox_model_find_slider(driver_model(), id, "value")->high, ==, 0.7);
    driver_key("Tab Tab Left");
    g_assert_cmpfloat(birth_rate(), ==, 0.69);

    click("Keep");
    g_assert_cmpfloat(ox_element_get_number(ox_model_element(driver_model(), id), "value"), ==,
                      0.69);
    g_assert_false(ox_session_has_overrides(shown_session()));
    ox_model_undo(driver_model());
    g_assert_cmpfloat(birth_rate(), ==, 0.1);
    type_into("Value of birth rate", "0.2");
    click("Revert All");
    g_assert_cmpfloat(birth_rate(), ==, 0.1);

    click("Slider Options");
    type_into("high", "-1");
    driver_find(shown_results(), "The lowest value must be below the highest.");
    driver_screenshot("results-range");
    type_into("high", "2");
    g_assert_cmpfloat(ox_model_find_slider(driver_model(), id, "value")->high, ==, 2);
    click("Remove Slider");
    g_assert_null(ox_model_find_slider(driver_model(), id, "value"));
    driver_close();
}

static void test_playback(void)
{
    open_predators();
    click("Step");
    click("Step");
    driver_find(shown_results(), "1 of 300 days");
    g_assert_cmpuint(ox_chart_scene_n_rows(ox_chart_view_get_scene(shown_chart(0))), ==, 3);
    click("Play");
    DRIVER_WAIT(ox_session_get_cursor(shown_session()) > 5);
    driver_key("space");
    DRIVER_WAIT(!ox_session_is_playing(shown_session()));

    GtkWidget *scrubber = driver_find(shown_results(), "scrubber");
    driver_click_at(scrubber, gesture_along(scrubber, 0.4));
    g_assert_cmpfloat_with_epsilon(ox_session_get_cursor(shown_session()), 120, 5);
    double early = prey_at(100), late = prey_at(200);
    type_into("Value of birth rate", "0.15");
    gesture_await_run();
    g_assert_cmpfloat(prey_at(100), ==, early);
    g_assert_cmpfloat(prey_at(200), !=, late);

    driver_click_at(scrubber, gesture_along(scrubber, 0.75));
    click("Time Settings");
    type_into("dt", "0.25");
    driver_screenshot("results-playback");
    driver_key("Escape");
    driver_find(shown_results(), "RK4, dt 0.25");
    g_assert_cmpfloat(ox_model_settings(driver_model())->dt, ==, 0.5);
    g_assert_cmpuint(ox_chart_view_get_scene(shown_chart(0))->marks->len, ==, 2);

    click("Reset");
    gesture_await_run();
    driver_find(shown_results(), "0 of 300 days");
    g_assert_cmpuint(ox_chart_view_get_scene(shown_chart(0))->marks->len, ==, 0);
    g_assert_cmpfloat(prey_at(100), !=, early);
    driver_close();
}

static void test_cursor_and_zoom(void)
{
    open_predators();
    GtkWidget *view = GTK_WIDGET(shown_chart(0));
    driver_move(view, at_time(100));
    g_assert_cmpfloat_with_epsilon(ox_chart_view_get_scene(shown_chart(1))->cursor, 100, 1);
    driver_move(shown_results(), (OxPoint){2, 2});
    g_assert_cmpfloat(ox_session_get_cursor(shown_session()), ==, 300);
    driver_click_at(view, at_time(200));
    driver_move(shown_results(), (OxPoint){2, 2});
    g_assert_cmpfloat_with_epsilon(ox_session_get_cursor(shown_session()), 200, 1);
    driver_key("Home Right");
    g_assert_cmpfloat(ox_session_get_cursor(shown_session()), ==, 3);

    driver_drag(view, at_time(50), at_time(150));
    g_assert_cmpfloat_with_epsilon(plot_at(0).x.low, 50, 1);
    g_assert_cmpfloat_with_epsilon(plot_at(0).x.high, 150, 1);
    driver_hold_key("ctrl", TRUE);
    driver_press(4);
    driver_release(4);
    driver_hold_key("ctrl", FALSE);
    g_assert_cmpfloat(plot_at(0).x.high - plot_at(0).x.low, <, 90);
    driver_drag(GTK_WIDGET(shown_chart(1)), (OxPoint){60, 60}, (OxPoint){200, 200});
    g_assert_true(ox_chart_view_is_zoomed(shown_chart(1)));
    driver_screenshot("results-zoom");
    click("Show All");
    g_assert_cmpfloat(plot_at(0).x.high, ==, 300);
    driver_close();
}

static void test_chart_edits(void)
{
    open_predators();
    choose_from_menu(0, "Choose Series…");
    driver_screenshot("results-picker");
    driver_type("DEATHS");
    driver_key("Return");
    DRIVER_WAIT(ox_model_is_charted(driver_model(), build_id(driver_model(), "deaths")));
    driver_key("Escape");
    choose_from_menu(0, "Separate Scales");
    choose_from_menu(1, "Swap Axes");
    g_assert_cmpstr(ox_chart_scene_series(ox_chart_view_get_scene(shown_chart(1)), 0)->name, ==,
                    "Predators");
    choose_from_menu(1, "Log Scale");
    g_assert_true(plot_at(1).y.log);
    click("Add Chart");
    click("Readout");
    click("Add Chart");
    click("Table");
    driver_move(GTK_WIDGET(shown_chart(3)), (OxPoint){100, 100});
    driver_press(5);
    driver_release(5);
    g_assert_cmpuint(ox_chart_view_get_scene(shown_chart(3))->first_row, >, 0);
    driver_screenshot("results-kinds");
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(shown_results()) <= 1024);
    choose_from_menu(1, "Remove Chart");
    driver_screenshot("results-small");
    g_assert_cmpint(ox_chart_view_get_scene(shown_chart(2))->kind, ==, OX_CHART_TABLE);

    for (int i = 0; i < 7; i++)
        ox_model_undo(driver_model());
    g_assert_cmpuint(ox_model_items(driver_model(), OX_ITEM_CHART)->len, ==, 0);
    g_assert_null(shown_card(2));
    driver_close();
}

static gboolean is_in_sight(GtkWidget *widget)
{
    GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
    graphene_rect_t bounds;
    return gtk_widget_compute_bounds(widget, viewport, &bounds) && bounds.size.width > 0 &&
           bounds.origin.x >= 0 &&
           bounds.origin.x + bounds.size.width <= (float)gtk_widget_get_width(viewport);
}

static void test_new_chart_in_sight(void)
{
    open_predators();
    for (guint place = 2; place < 6; place++) {
        click("Add Chart");
        click("Table");
        DRIVER_WAIT(is_in_sight(shown_card(place)));
    }
    g_assert_false(is_in_sight(shown_card(0)));
    driver_close();
}

static char *export_to(const char *item, const char *name)
{
    g_autofree char *folder = g_dir_make_tmp("oxbow-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    choose_from_menu(0, item);
    driver_focus(driver_find_type(NULL, GTK_TYPE_FILE_CHOOSER_DIALOG));
    driver_key("ctrl+a");
    driver_type(path);
    driver_key("Return");
    char *text = NULL;
    DRIVER_WAIT(g_file_get_contents(path, &text, NULL, NULL));
    g_remove(path);
    g_rmdir(folder);
    driver_focus(shown_results());
    return text;
}

static void test_export(void)
{
    open_predators();
    g_autofree char *csv = export_to("Export CSV…", "run.csv");
    g_assert_true(g_str_has_prefix(csv, "time,Prey,Predators\n0,40,10\n0.5,"));
    g_autofree char *svg = export_to("Export Picture…", "run.SVG");
    g_assert_nonnull(strstr(svg, "<svg"));
    choose_from_menu(0, "Copy as Picture");
    GdkContentFormats *formats =
        gdk_clipboard_get_formats(gtk_widget_get_clipboard(shown_results()));
    g_assert_true(gdk_content_formats_contain_gtype(formats, GDK_TYPE_TEXTURE));
    driver_close();
}

static void test_time_settings(void)
{
    open_predators();
    click("Time Settings");
    type_into("dt", "0");
    driver_find(shown_results(), "refusal");
    g_assert_cmpfloat(ox_model_settings(driver_model())->dt, ==, 0.5);
    type_into("dt", "0.25");
    type_into("stop", "100");
    type_into("unit", "weeks");
    click("Euler");
    driver_key("Escape");
    driver_find(shown_results(), "Euler, dt 0.25");
    driver_find(shown_results(), "100 of 100 weeks");
    gesture_await_run();
    g_assert_cmpuint(ox_results_n_rows(ox_session_get_results(shown_session())), ==, 401);

    click("Time Settings");
    type_into("start", "40");
    driver_key("Escape");
    driver_find(shown_results(), "week 100 of 100");
    driver_close();
}

static void test_not_ready(void)
{
    OxModel *model = build_predator_and_prey();
    OxId unfinished = build_flow(model, "hunting", "Prey", NULL, NULL, 0);
    driver_open(model);
    const OxProblem *problem = ox_problems_first_error(ox_document_get_problems(driver_document()));
    driver_find(shown_results(), problem->message);
    g_assert_cmpfloat(gtk_range_get_value(GTK_RANGE(driver_find(shown_results(), "scrubber"))), ==,
                      0);
    driver_screenshot("results-waiting");

    ox_model_begin(model, "Finish");
    ox_model_set_formula(model, unfinished, "0.1 / (100 - TIME)");
    ox_model_commit(model);
    gesture_await_run();
    driver_find(shown_results(), ox_session_get_failure(shown_session())->message);
    driver_screenshot("results-failure");
    click("Make Sliders");
    driver_find(shown_results(), "slider catch rate");
    driver_close();
}

static void test_long_run(void)
{
    OxModel *model = build_predator_and_prey();
    build_time(model, 1e6, 0.01, OX_METHOD_RK4);
    driver_open(model);
    GtkWidget *stop = driver_find(shown_results(), "Stop");
    DRIVER_WAIT(ox_chart_scene_n_rows(ox_chart_view_get_scene(shown_chart(0))) > 20000);
    driver_screenshot("results-long");
    driver_click(stop);
    gesture_await_run();
    const OxResults *results = ox_session_get_results(shown_session());
    g_assert_cmpfloat(ox_results_time(results, ox_results_n_rows(results) - 1), <, 1e6);
    g_assert_null(driver_peek(shown_results(), "Stop"));
    driver_find(shown_results(), "Stopped before the end");
    g_assert_nonnull(driver_peek(shown_results(), "note"));
    driver_close();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_test_add_func("/results/slider-drag", test_slider_drag);
    g_test_add_func("/results/slider-values", test_slider_values);
    g_test_add_func("/results/playback", test_playback);
    g_test_add_func("/results/cursor-and-zoom", test_cursor_and_zoom);
    g_test_add_func("/results/chart-edits", test_chart_edits);
    g_test_add_func("/results/new-chart-in-sight", test_new_chart_in_sight);
    g_test_add_func("/results/export", test_export);
    g_test_add_func("/results/time-settings", test_time_settings);
    g_test_add_func("/results/not-ready", test_not_ready);
    g_test_add_func("/results/long-run", test_long_run);
    return g_test_run();
}
