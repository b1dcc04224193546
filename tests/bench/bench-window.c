/* Times what should fit one frame in the real window: a slider's step, an edit, a drag, a pan and
 * a chart's redrawing. Arguments choose among the trials by name. */
#include "app/window-private.h"
#include "draw/layout/place.h"
#include "formats/formats.h"
#include "harness.h"
#include "model/edit.h"
#include "stopwatch.h"
#include "support/build.h"
#include "window-cases.h"

#define N_STEPS 100
#define STEPS_EACH_WAY 20
#define FEW_ELEMENTS 300
#define MANY_ELEMENTS 10000

/* The pointer goes to and fro along a line. */
typedef struct {
    GtkWidget *widget;
    OxPoint from, stride;
    OxId item;
} Sweep;

static char *sweep_pointer(guint step, gpointer data)
{
    const Sweep *sweep = data;
    int place = STEPS_EACH_WAY - abs((int)((step + 1) % (2 * STEPS_EACH_WAY)) - STEPS_EACH_WAY);
    return stopwatch_pointer_to(sweep->widget, ox_point_step(sweep->from, sweep->stride, place));
}

static void time_drag(const char *title, Sweep sweep, int button, double (*effect)(gpointer))
{
    driver_move(sweep.widget, sweep.from);
    driver_press(button);
    stopwatch_run(&(Trial){title, sweep_pointer, effect, &sweep}, N_STEPS);
    driver_release(button);
}

static void show(OxModel *model)
{
    driver_open(model);
    if (ox_model_wants_to_run(model))
        gesture_await_run();
}

static double run_on_show(gpointer unused)
{
    return (double)GPOINTER_TO_SIZE(ox_session_get_results(shown_session()));
}

static void time_slider(const char *title, OxModel *model, const char *element)
{
    show(model);
    g_autofree char *name = g_strconcat("slider ", element, NULL);
    GtkWidget *scale = driver_find(shown_results(), name);
    time_drag(title, (Sweep){scale, gesture_along(scale, 0.15), {4, 0}}, 1, run_on_show);
}

static void slide_generated(void)
{
    time_slider("Slider, model of 300", case_populations(FEW_ELEMENTS), "fertility 1");
}

static void slide_world3(void)
{
    const char *element = "initial nonrenewable resources";
    g_autofree char *path = bench_shared_file("cases/large/world3.mdl");
    if (!path)
        return;
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxModel *model = ox_format_open(path, problems);
    if (!model)
        g_error("%s", ox_problems_first_error(problems)->message);
    ox_layout_place_missing(model);
    ox_model_add_slider(model, build_id(model, element), "value");
    time_slider("Slider, World3", model, ox_model_find(model, element)->name);
}

static char *undo_or_redo(guint step, gpointer unused)
{
    return g_strdup(step % 2 ? "key --delay 0 ctrl+y" : "key --delay 0 ctrl+z");
}

static double count_links(gpointer unused)
{
    return ox_model_items(driver_model(), OX_ITEM_LINK)->len;
}

/* The link is one of the first loop in the list, so that every card in sight changes. */
static void time_edit(const char *title, OxModel *model)
{
    show(model);
    ox_window_show_sidebar_page(OX_WINDOW(driver_window()), "loops");
    const OxLoop *first = ox_document_get_loops(driver_document())->loops->pdata[0];
    OxId link = first->steps[0].link ? first->steps[0].link : first->steps[1].link;
    ox_document_select(driver_document(), link);
    gtk_widget_grab_focus(GTK_WIDGET(shown_canvas()));
    driver_key("Delete");
    g_assert_null(ox_model_link(model, link));
    stopwatch_run(&(Trial){title, undo_or_redo, count_links}, N_STEPS);
}

static void edit_sketch(void)
{
    time_edit("Edit with loops, sketch of 300", case_sketch(FEW_ELEMENTS));
}

static void edit_model(void)
{
    time_edit("Edit with loops, model of 300", case_populations(FEW_ELEMENTS));
}

static double place_of_item(gpointer sweep)
{
    OxPoint at = ox_model_element(driver_model(), ((const Sweep *)sweep)->item)->at;
    return at.x + at.y;
}

static double place_of_view(gpointer sweep)
{
    return ox_canvas_to_widget(OX_CANVAS(((const Sweep *)sweep)->widget), (OxPoint){0, 0}).x;
}

/* At 100%, with a screenful of the diagram on every side of the element. */
static void time_moving(const char *kind, OxModel *model, const char *element)
{
    show(model);
    OxId item = build_id(model, element);
    ox_document_reveal(driver_document(), item);
    driver_key("ctrl+1");
    OxCanvas *canvas = shown_canvas();
    g_assert_cmpfloat(ox_canvas_get_zoom(canvas), ==, 1);
    OxPoint at = ox_canvas_to_widget(canvas, ox_model_element(model, item)->at);
    g_autofree char *drag = g_strconcat("Drag, ", kind, NULL);
    g_autofree char *pan = g_strconcat("Pan, ", kind, NULL);
    time_drag(drag, (Sweep){GTK_WIDGET(canvas), at, {16, 8}, item}, 1, place_of_item);
    time_drag(pan, (Sweep){GTK_WIDGET(canvas), {120, 60}, {40, 20}}, 2, place_of_view);
}

static void move_in_sketch(void)
{
    time_moving("sketch of 10,000", case_sketch(MANY_ELEMENTS), "pressure 5050");
}

static void move_in_model(void)
{
    time_moving("model of 10,000", case_populations(MANY_ELEMENTS), "Herd 1010");
}

static char *zoom_in_or_out(guint step, gpointer unused)
{
    return g_strdup(step % 2 ? "key --delay 0 minus" : "key --delay 0 plus");
}

static double zoom_of_chart(gpointer chart)
{
    double high = ox_chart_view_get_scene(chart)->zoom_x.high;
    return isnan(high) ? HUGE_VAL : high;
}

static double cursor_time(gpointer unused)
{
    return ox_session_get_cursor(shown_session());
}

/* Zooming leaves nothing of the last picture to use again. */
static void time_zoom(const char *title, OxChartView *chart)
{
    gtk_widget_grab_focus(GTK_WIDGET(chart));
    stopwatch_run(&(Trial){title, zoom_in_or_out, zoom_of_chart, chart}, N_STEPS);
}

static void redraw_charts(void)
{
    show(case_long_run());
    g_assert_cmpuint(ox_results_n_rows(ox_session_get_results(shown_session())), >, 1000000);
    time_zoom("Zoom, time chart of 1,000,000 rows", shown_chart(0));
    time_zoom("Zoom, phase plot of 1,000,000 rows", shown_chart(1));
    Sweep sweep = {GTK_WIDGET(shown_chart(0)), {150, 120}, {12, 0}};
    stopwatch_run(&(Trial){"Cursor, both of those", sweep_pointer, cursor_time, &sweep}, N_STEPS);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } trials[] = {
        {"slider-world3", slide_world3}, {"slider-model", slide_generated},
        {"edit-sketch", edit_sketch},    {"edit-model", edit_model},
        {"move-sketch", move_in_sketch}, {"move-model", move_in_model},
        {"charts", redraw_charts},
    };
    driver_init(&argc, &argv);
    stopwatch_print_heading();
    guint n_run = 0;
    for (guint i = 0; i < G_N_ELEMENTS(trials); i++) {
        if (argc > 1 && !g_strv_contains((const char *const *)argv + 1, trials[i].name))
            continue;
        trials[i].run();
        driver_close();
        n_run++;
    }
    if (n_run < (guint)argc - 1)
        g_error("Not every argument is the name of a trial");
    return 0;
}
