/* The phase plane as a user meets it: switched on, pointed at, clicked, zoomed and enlarged. */
#include "app/export/job.h"
#include "model/edit.h"
#include "run/plane/plane.h"
#include "support/build.h"
#include "support/pictures.h"
#include "window/gestures.h"

#include <glib/gstdio.h>

/* Kept, since an enlarged chart is not in its card. */
static OxChartView *chart;

static const OxChartScene *scene(void)
{
    return ox_chart_view_get_scene(chart);
}

static const OxPlane *await_plane(void)
{
    gesture_await_run();
    DRIVER_WAIT(scene()->plane && !ox_plane_keeper_is_busy(ox_chart_view_get_keeper(chart)));
    driver_settle();
    return scene()->plane;
}

static OxPlot plot(void)
{
    OxPlot shown;
    g_assert_true(ox_chart_view_get_plot(chart, &shown));
    return shown;
}

static OxPoint at(double x, double y)
{
    OxPlot shown = plot();
    return ox_plot_point(&shown, x, y);
}

static void choose(const char *item)
{
    driver_click(driver_find(shown_card(1), "Chart Menu"));
    driver_click(driver_find(driver_find_type(shown_card(1), GTK_TYPE_POPOVER_MENU), item));
}

static void assert_says(const char *words)
{
    g_autofree char *text = ox_portrait_describe(scene());
    if (!strstr(text, words))
        g_error("“%s” is not in “%s”", words, text);
}

static OxPair point_of(const GArray *points, guint index)
{
    return g_array_index(points, OxPair, index);
}

static void assert_starts_at(const GArray *path, OxPoint point)
{
    OxPoint start = at(point_of(path, 0).of[0], point_of(path, 0).of[1]);
    g_assert_cmpfloat(hypot(start.x - point.x, start.y - point.y), <, 1.5);
}

static void open_with_field(OxModel *model)
{
    driver_open(model);
    gesture_await_run();
    chart = shown_chart(1);
    g_assert_null(scene()->plane);
    choose("Direction Field");
    await_plane();
}

/* Its centre is at 50 Prey and, in the middle of the slider, 20 Predators. */
static OxModel *build_predators(void)
{
    OxModel *model = build_predator_and_prey();
    ox_model_add_slider(model, build_id(model, "birth rate"), "value");
    return model;
}

static void test_field_and_equilibria(void)
{
    open_with_field(build_predators());
    assert_says("Saddle (unstable) at Prey 0, Predators 0.");
    assert_says("Centre (neutral) at Prey 50, Predators 20.");
    g_assert_false(scene()->plane->held.others);

    driver_move(GTK_WIDGET(chart), at(51, 20));
    OxPlot shown = plot();
    g_autofree char *told = ox_portrait_tell(scene(), &shown, ox_chart_view_get_pointer(chart));
    g_assert_cmpstr(told, ==, "Centre (neutral) at Prey 50, Predators 20");
    driver_screenshot("plane-pointing");

    driver_key("ctrl+z");
    g_assert_null(scene()->plane);
    driver_key("ctrl+shift+z");
    g_assert_cmpuint(await_plane()->equilibria->len, ==, 2);
}

/* What Lotka and Volterra's orbits keep. */
static double orbit_of(OxPair levels, double birth_rate)
{
    return 0.001 * levels.of[0] - 0.05 * log(levels.of[0]) + 0.005 * levels.of[1] -
           birth_rate * log(levels.of[1]);
}

static void assert_is_orbit(const GArray *path, double birth_rate)
{
    g_assert_cmpuint(path->len, >, 50);
    for (guint i = 0; i < path->len; i++)
        g_assert_cmpfloat_with_epsilon(orbit_of(point_of(path, i), birth_rate),
                                       orbit_of(point_of(path, 0), birth_rate), 1e-6);
}

static void test_paths_follow_sliders(void)
{
    open_with_field(build_predators());
    double cursor = ox_session_get_cursor(shown_session());
    const OxElement *prey = shown_element("Prey");
    driver_click_at(GTK_WIDGET(chart), at(70, 20));
    driver_click_at(GTK_WIDGET(chart), at(100, 15));
    g_assert_cmpuint(await_plane()->paths->len, ==, 2);
    assert_starts_at(scene()->plane->paths->pdata[0], at(70, 20));
    assert_is_orbit(scene()->plane->paths->pdata[1], 0.1);
    g_assert_true(shown_element("Prey") == prey);

    GtkWidget *scale = driver_find(shown_results(), "slider birth rate");
    driver_move(scale, gesture_along(scale, 0.5));
    g_assert_cmpfloat(ox_session_get_cursor(shown_session()), ==, cursor);
    driver_screenshot("plane-paths");
    driver_press(1);
    driver_move(scale, gesture_along(scale, 0.7));
    const OxPlane *plane = await_plane();
    double rate =
        ox_session_get_number(shown_session(), build_id(driver_model(), "birth rate"), "value");
    g_assert_cmpfloat(rate, >, 0.11);
    assert_is_orbit(plane->paths->pdata[1], rate);
    g_assert_cmpfloat_with_epsilon(
        point_of(g_array_index(plane->equilibria, OxEquilibrium, 1).points, 0).of[1], rate / 0.005,
        1e-6);
    driver_release(1);

    choose("Clear Paths");
    g_assert_cmpuint(await_plane()->paths->len, ==, 0);
    g_assert_null(driver_peek(shown_card(1), "clear_paths"));
    driver_click_at(GTK_WIDGET(chart), at(70, 20));
    driver_click(driver_find(shown_card(1), "clear_paths"));
    g_assert_cmpuint(await_plane()->paths->len, ==, 0);
}

static void test_zoom(void)
{
    open_with_field(build_predators());
    driver_drag(GTK_WIDGET(chart), at(30, 28), at(80, 12));
    const OxPlane *plane = await_plane();
    g_assert_true(ox_chart_view_is_zoomed(chart));
    g_assert_cmpuint(plane->paths->len, ==, 0);
    g_assert_cmpuint(plane->equilibria->len, ==, 1);
    g_assert_cmpfloat(plane->axes[0].low, ==, plot().x.low);
    g_assert_cmpfloat(plane->axes[1].high, ==, plot().y.high);

    driver_double_click_at(GTK_WIDGET(chart), at(60, 20));
    g_assert_cmpuint(await_plane()->paths->len, ==, 0);
    g_assert_false(ox_chart_view_is_zoomed(chart));

    double top = plot().y.high;
    driver_key("minus minus");
    g_assert_cmpfloat(await_plane()->axes[1].high, >, 1.2 * top);
    driver_key("Escape");
    g_assert_cmpfloat(await_plane()->axes[1].high, ==, top);

    choose("Log Scale");
    g_assert_true(await_plane()->axes[0].log);
    driver_click_at(GTK_WIDGET(chart), at(20, 5));
    assert_starts_at(await_plane()->paths->pdata[0], at(20, 5));
    driver_screenshot("plane-log");
}

static void test_keyboard(void)
{
    open_with_field(build_predators());
    choose("Start a Path");
    driver_key("Right Right Up");
    driver_screenshot("plane-sight");
    driver_key("Return");
    OxChartBox box = plot().box;
    g_assert_cmpuint(await_plane()->paths->len, ==, 1);
    assert_starts_at(scene()->plane->paths->pdata[0],
                     (OxPoint){box.x + 0.6 * box.width, box.y + 0.45 * box.height});
    for (guint i = 0; i < OX_PLANE_MOST_PATHS; i++)
        driver_key("Left Return");
    g_assert_cmpuint(await_plane()->paths->len, ==, OX_PLANE_MOST_PATHS);
    assert_starts_at(scene()->plane->paths->pdata[0],
                     (OxPoint){box.x + 0.55 * box.width, box.y + 0.45 * box.height});
    driver_key("BackSpace");
    g_assert_cmpuint(await_plane()->paths->len, ==, OX_PLANE_MOST_PATHS - 1);

    driver_key("Delete Escape Home");
    g_assert_cmpuint(await_plane()->paths->len, ==, 0);
    g_assert_cmpfloat(ox_session_get_cursor(shown_session()), ==, 0);
    driver_key("Return");
    g_assert_true(ox_chart_view_get_pointer(chart).is_sight);
    driver_key("Tab");
    g_assert_false(ox_chart_view_get_pointer(chart).is_sight);
}

/* Pollution, which only grows, kills Prey. */
static void test_others_are_held(void)
{
    open_with_field(build_predators());
    OxModel *model = driver_model();
    ox_model_begin(model, "Pollute");
    build_stock(model, "Pollution", 0);
    build_flow(model, "dumping", NULL, "Pollution", "constant", 1);
    build_flow(model, "poisoning", "Prey", NULL, "proportional", 0.0001);
    build_link(model, "Prey", "poisoning", OX_SIGN_PLUS);
    build_link(model, "Pollution", "poisoning", OX_SIGN_PLUS);
    ox_model_commit(model);
    await_plane();
    assert_says("Others held at the cursor’s values (time 300).");
    assert_says("Centre (neutral) at Prey 50, Predators 14.");

    driver_click_at(GTK_WIDGET(chart), at(40, 10));
    g_assert_cmpfloat(await_plane()->time, ==, 300);
    driver_screenshot("plane-held");
    driver_key("Home");
    await_plane();
    assert_says("(time 0). Saddle (unstable) at Prey 0, Predators 0. Centre (neutral) at Prey 50, "
                "Predators 20.");

    choose("Vertical Axis…");
    driver_click(driver_find(shown_card(1), "births"));
    g_assert_cmpuint(await_plane()->paths->len, ==, 0);
    assert_says("No field: “births” is not a stock.");
    driver_screenshot("plane-none");
}

/* Too few Susceptible for an epidemic is stable, and more are not. */
static void test_small_and_dark(void)
{
    OxModel *model = ox_model_new();
    build_time(model, 60, 0.25, OX_METHOD_RK4);
    build_stock(model, "Susceptible", 990);
    build_stock(model, "Infected", 10);
    build_stock(model, "Recovered", 0);
    build_flow(model, "infections", "Susceptible", "Infected", "proportional", 0.0005);
    build_flow(model, "recoveries", "Infected", "Recovered", "proportional", 0.15);
    build_link(model, "Susceptible", "infections", OX_SIGN_PLUS);
    build_link(model, "Infected", "infections", OX_SIGN_PLUS);
    build_link(model, "Infected", "recoveries", OX_SIGN_PLUS);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       ADW_COLOR_SCHEME_FORCE_DARK);
    open_with_field(model);
    driver_screenshot("plane-dark");
    gtk_window_set_default_size(driver_window(), 1024, 700);
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(driver_window())) <= 1024);
    driver_click_at(GTK_WIDGET(chart), at(600, 20));
    g_assert_cmpuint(await_plane()->paths->len, ==, 1);
    assert_says("Others held at the cursor’s values.");
    driver_move(GTK_WIDGET(chart), at(700, 0));
    OxPlot shown = plot();
    g_autofree char *told = ox_portrait_tell(scene(), &shown, ox_chart_view_get_pointer(chart));
    g_assert_true(g_str_has_prefix(told, "Line of unstable equilibria at "));
    driver_screenshot("plane-small");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_DEFAULT);
}

static void test_enlarge(void)
{
    open_with_field(build_predators());
    driver_click_at(GTK_WIDGET(chart), at(70, 20));
    int width = gtk_widget_get_width(GTK_WIDGET(chart));
    choose("Enlarge");
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(chart)) > 1.5 * width);
    driver_focus(GTK_WIDGET(chart));
    driver_click_at(GTK_WIDGET(chart), at(100, 20));
    g_assert_cmpuint(await_plane()->paths->len, ==, 2);
    driver_screenshot("plane-enlarged");
    driver_key("Escape");
    DRIVER_WAIT(gtk_widget_is_ancestor(GTK_WIDGET(chart), shown_card(1)));
    g_assert_cmpuint(await_plane()->paths->len, ==, 2);

    driver_focus(GTK_WIDGET(chart));
    choose("Enlarge");
    DRIVER_WAIT(gtk_widget_get_width(GTK_WIDGET(chart)) > 1.5 * width);
    GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(chart)));
    g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
    driver_focus(window);
    driver_click(driver_find(window, "Chart Menu"));
    g_assert_null(driver_peek(window, "Enlarge"));
    driver_click(driver_find(window, "Remove Chart"));
    DRIVER_WAIT(!window);
}

static void on_written(GObject *source, GAsyncResult *result, gpointer warnings)
{
    *(GPtrArray **)warnings = g_task_propagate_pointer(G_TASK(result), NULL);
}

/* The Export window draws a scene of its own, and not the card's. */
static void test_export(void)
{
    open_with_field(build_predators());
    g_autofree char *folder = g_dir_make_tmp("oxbow-plane-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "plane.pdf", NULL);
    g_autoptr(GPtrArray) warnings = NULL;
    ox_export_job_write(
        ox_export_job_new(driver_document(), shown_canvas(), OX_SUBJECT_CHART, 1, FALSE), path,
        on_written, &warnings);
    DRIVER_WAIT(warnings);
    assert_pdf_words(path, "Prey steady|saddle|neutral", "held");
    g_remove(path);
    g_rmdir(folder);
}

static void test_close_while_enlarged(void)
{
    open_with_field(build_predators());
    choose("Enlarge");
    GtkWidget *view = GTK_WIDGET(chart);
    g_object_add_weak_pointer(G_OBJECT(view), (gpointer *)&view);
    gtk_window_destroy(driver_window());
    DRIVER_WAIT(!view);
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    driver_add("/plane/field-and-equilibria", test_field_and_equilibria);
    driver_add("/plane/paths-follow-sliders", test_paths_follow_sliders);
    driver_add("/plane/zoom", test_zoom);
    driver_add("/plane/keyboard", test_keyboard);
    driver_add("/plane/others-are-held", test_others_are_held);
    driver_add("/plane/small-and-dark", test_small_and_dark);
    driver_add("/plane/enlarge", test_enlarge);
    driver_add("/plane/export", test_export);
    driver_add("/plane/close-while-enlarged", test_close_while_enlarged);
    return g_test_run();
}
