/* Oxbow's main job from end to end. Only pointer and key events change anything: the model and the
 * session are read, never edited. */
#include "formats/formats.h"
#include "window/gestures.h"

static const OxPoint prey_at = {480, 110}, predators_at = {480, 330};

/* Predators hold steady at this many prey: the death rate over the feeding rate. */
static const double steady_prey = 0.2 / 0.004;

static void draw_stock_with_flows(const char *stock, OxPoint at, const char *in, const char *out)
{
    gesture_draw_stock(stock, at);
    gesture_draw_flow(in, ox_point_add(at, (OxPoint){-300, 0}), at);
    gesture_draw_flow(out, at, ox_point_add(at, (OxPoint){300, 0}));
    gesture_draw_link(stock, in);
    gesture_draw_link(stock, out);
}

static void draw_diagram(void)
{
    draw_stock_with_flows("Prey", prey_at, "births", "predation");
    draw_stock_with_flows("Predators", predators_at, "feeding", "deaths");
    gesture_draw_link("Predators", "predation");
    gesture_draw_link("Prey", "feeding");
    driver_screenshot("predator-prey-drawn");
}

static void give_rules(void)
{
    static const char *const levels[][2] = {{"Prey", "40"}, {"Predators", "10"}};
    static const char *const factors[][2] = {
        {"predation", "0.02"}, {"feeding", "0.004"}, {"deaths", "0.2"}, {"births", "0.4"}};

    for (guint i = 0; i < G_N_ELEMENTS(levels); i++) {
        gesture_select(levels[i][0]);
        gesture_fill(shown_sidebar(), "number initial", levels[i][1]);
    }
    for (guint i = 0; i < G_N_ELEMENTS(factors); i++) {
        gesture_select(factors[i][0]);
        gesture_press(shown_sidebar(), "rule proportional");
        gesture_fill(shown_sidebar(), "number factor", factors[i][1]);
    }
    gesture_await_run();
    const GPtrArray *problems = ox_document_get_problems(driver_document());
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_true(g_str_has_prefix(((const OxProblem *)problems->pdata[0])->message, "The step"));
}

static const OxLoop *find_loop(const char *path)
{
    OX_FOR_EACH(OxLoop, loop, ox_document_get_loops(driver_document())->loops) {
        g_autoptr(GString) names = g_string_new(NULL);
        for (guint i = 0; i < loop->length; i++)
            g_string_append_printf(names, "%s%s", i ? " " : "",
                                   ox_model_element(driver_model(), loop->steps[i].element)->name);
        if (g_str_equal(names->str, path))
            return loop;
    }
    g_error("There is no loop through %s", path);
}

static void see_loop(guint place, const char *path, const char *label, const char *polarity)
{
    const OxLoop *loop = find_loop(path);
    g_assert_cmpstr(loop->label, ==, label);
    g_assert_true(loop->simulated);
    g_assert_true(ox_document_get_loops(driver_document())->loops->pdata[place] == loop);

    /* Pointing at the badge brings its card into sight. */
    gesture_move(ox_box_centre(ox_scene_badge_box(shown_scene(), label)));
    g_assert_true(ox_document_get_lit_loop(driver_document()) == loop);
    g_autofree char *name = g_strconcat("loop ", label, NULL);
    g_autofree char *words = ox_loop_describe(loop, driver_model());
    GtkWidget *card = driver_find(shown_sidebar(), name);
    g_assert_nonnull(driver_peek(card, polarity));
    g_assert_nonnull(driver_peek(card, words));
    DRIVER_WAIT(gtk_widget_has_css_class(card, "lit"));
}

static void see_loops(void)
{
    gesture_press(shown_sidebar(), "Loops 5");
    see_loop(0, "Prey births", "R1", "reinforcing");
    see_loop(1, "Prey predation", "B1", "balancing");
    see_loop(2, "Predators feeding", "R2", "reinforcing");
    see_loop(3, "Predators deaths", "B2", "balancing");
    see_loop(4, "Predators predation Prey feeding", "B3", "balancing");
    driver_screenshot("predator-prey-loops");
    gesture_press(shown_sidebar(), "Inspector");
}

/* The predators on the phase plot each time that the prey rise through their steady level. That is
 * the bottom of a lap, so it stays put on a closed orbit and sinks on an outward spiral. */
static GArray *bottoms_of_laps(void)
{
    const OxChartScene *plot = ox_chart_view_get_scene(shown_chart(1));
    g_assert_cmpint(plot->kind, ==, OX_CHART_PHASE);
    const OxChartSeries *x = ox_chart_scene_series(plot, 0), *y = ox_chart_scene_series(plot, 1);
    g_assert_cmpstr(x->name, ==, "Prey");
    g_assert_cmpstr(y->name, ==, "Predators");

    GArray *bottoms = g_array_new(FALSE, FALSE, sizeof(double));
    OxPoint last = {INFINITY, 0};
    for (gsize row = 0; row < ox_chart_scene_n_rows(plot); row++) {
        OxPoint next = {ox_results_value(plot->results, row, x->column),
                        ox_results_value(plot->results, row, y->column)};
        if (last.x < steady_prey && next.x >= steady_prey) {
            double bottom =
                ox_point_between(last, next, (steady_prey - last.x) / (next.x - last.x)).y;
            g_array_append_val(bottoms, bottom);
        }
        last = next;
    }
    g_assert_cmpuint(bottoms->len, >=, 4);
    return bottoms;
}

static void assert_laps_change_by(const char *method, double least, double most)
{
    gesture_press(shown_results(), "Time Settings");
    gesture_press(shown_results(), method);
    driver_key("Escape");
    gesture_await_run();
    g_autoptr(GArray) bottoms = bottoms_of_laps();
    for (guint i = 1; i < bottoms->len; i++) {
        double ratio = g_array_index(bottoms, double, i) / g_array_index(bottoms, double, i - 1);
        g_assert_cmpfloat(ratio, >, least);
        g_assert_cmpfloat(ratio, <, most);
    }
}

static void compare_methods(void)
{
    assert_laps_change_by("RK4", 0.999, 1.001);
    assert_laps_change_by("Euler", 0.5, 0.9);
    driver_screenshot("predator-prey-euler");
    assert_laps_change_by("RK4", 0.999, 1.001);
    driver_screenshot("predator-prey-rk4");
}

static void drag_slider(void)
{
    gesture_select("births");
    gesture_press(shown_sidebar(), "slider for factor");
    GtkWidget *scale = driver_find(shown_results(), "slider births");
    gesture_await_run();
    g_autofree char *series = driver_pixels(GTK_WIDGET(shown_chart(0)));
    g_autofree char *phase = driver_pixels(GTK_WIDGET(shown_chart(1)));

    driver_drag(scale, gesture_along(scale, 0.5), gesture_along(scale, 0.8));
    gesture_await_run();
    g_autofree char *new_series = driver_pixels(GTK_WIDGET(shown_chart(0)));
    g_autofree char *new_phase = driver_pixels(GTK_WIDGET(shown_chart(1)));
    g_assert_cmpstr(new_series, !=, series);
    g_assert_cmpstr(new_phase, !=, phase);

    OxId births = shown_element("births")->item.id;
    double factor = ox_session_get_number(shown_session(), births, "factor");
    const OxResults *run = ox_chart_view_get_scene(shown_chart(0))->results;
    g_assert_cmpfloat(factor, >, 0.5);
    g_assert_cmpfloat(ox_results_value(run, 0, ox_results_column_of(run, births)), ==, factor * 40);
    driver_screenshot("predator-prey-slider");
}

static char *model_as_text(void)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) bytes = ox_format_native()->write(driver_model(), problems);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void assert_model_is(const char *expected)
{
    g_autofree char *text = model_as_text();
    g_assert_cmpstr(text, ==, expected);
}

static void undo_everything(void)
{
    for (int steps = 0; ox_model_undo_label(driver_model()); steps++) {
        g_assert_cmpint(steps, <, 30);
        driver_key("ctrl+z");
    }
    g_assert_true(ox_canvas_is_empty(shown_canvas()));
    g_assert_cmpuint(ox_document_get_loops(driver_document())->loops->len, ==, 0);
    driver_screenshot("predator-prey-undone");
}

static void test_predator_and_prey(void)
{
    g_autofree char *path = g_build_filename(g_get_home_dir(), "predators.oxbow", NULL);
    driver_open(NULL);
    driver_click(driver_find(NULL, "new_model"));
    DRIVER_WAIT(driver_document());
    g_autofree char *empty = model_as_text();

    draw_diagram();
    give_rules();
    see_loops();
    compare_methods();
    g_autoptr(GArray) bottoms = bottoms_of_laps();
    drag_slider();

    g_autofree char *finished = model_as_text();
    driver_key("ctrl+s");
    driver_choose_file(path);
    DRIVER_WAIT(!ox_document_is_modified(driver_document()));
    undo_everything();
    assert_model_is(empty);
    driver_close();

    driver_open(NULL);
    driver_key("ctrl+o");
    driver_choose_file(path);
    DRIVER_WAIT(driver_document());
    assert_model_is(finished);
    gesture_await_run();
    g_autoptr(GArray) again = bottoms_of_laps();
    g_assert_cmpmem(again->data, again->len * sizeof(double), bottoms->data,
                    bottoms->len * sizeof(double));
    driver_screenshot("predator-prey-reopened");
    driver_close();
}

int main(int argc, char **argv)
{
    driver_init(&argc, &argv);
    g_test_add_func("/predator-prey/from-an-empty-canvas", test_predator_and_prey);
    return g_test_run();
}
