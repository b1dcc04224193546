#include "app/charts/chart-input.h"

#include "app/plane/plane-input.h"

#define LEAST_DRAG 8.0
#define ZOOM_STEP 1.25
#define PAN_STEP 0.1
#define ROWS_PER_NOTCH 3
#define KEY_STEPS 100

typedef struct {
    OxChartView *view;
    OxPoint pointer;
    /* Pointing borrows the shared cursor and then gives it back; a click keeps it. */
    double lent_from, lent_to;
    OxPoint pressed;
    gboolean started_path; /* with the last click */
} Input;

static OxChartKind kind_of(const Input *input)
{
    return ox_chart_view_get_scene(input->view)->kind;
}

static void stop_pointing(Input *input)
{
    OxSession *session = ox_chart_view_get_session(input->view);
    if (ox_session_get_cursor(session) == input->lent_to && !ox_session_in_playback(session))
        ox_session_set_cursor(session, input->lent_from);
    input->lent_to = NAN;
    ox_chart_view_probe(input->view, NAN);
}

/* A field that follows the cursor must hold still under the pointer that is aiming at it. */
static gboolean may_borrow_cursor(const Input *input)
{
    OxSession *session = ox_chart_view_get_session(input->view);
    const OxPlane *plane = ox_chart_view_get_scene(input->view)->plane;
    return !ox_session_in_playback(session) && !ox_session_is_busy(session) &&
           !(plane && plane->held.matters);
}

static void on_motion(Input *input, double x, double y)
{
    /* GTK repeats the last motion after each layout, which must not undo what a key has done. */
    if (x == input->pointer.x && y == input->pointer.y)
        return;
    ox_plane_input_point(input->view, (OxPoint){x, y}, ox_point_is_set(input->pointer));
    input->pointer = (OxPoint){x, y};
    OxSession *session = ox_chart_view_get_session(input->view);
    double time = ox_chart_view_pick(input->view, input->pointer);
    if (isnan(time) || kind_of(input) == OX_CHART_TABLE) {
        stop_pointing(input);
    } else if (!may_borrow_cursor(input)) {
        ox_chart_view_probe(input->view, time);
    } else {
        if (ox_session_get_cursor(session) != input->lent_to)
            input->lent_from = ox_session_get_cursor(session);
        ox_chart_view_probe(input->view, NAN);
        ox_session_set_cursor(session, time);
        input->lent_to = ox_session_get_cursor(session);
    }
}

static void on_leave(Input *input)
{
    input->pointer = OX_NOWHERE;
    stop_pointing(input);
    ox_plane_input_leave(input->view);
}

static void place_cursor(Input *input, double time)
{
    input->lent_to = NAN;
    ox_chart_view_probe(input->view, NAN);
    ox_session_set_cursor(ox_chart_view_get_session(input->view), time);
}

/* The part of the plot that a drag covers; it has no width while the drag is still a click. */
static OxChartBox dragged_box(Input *input, GtkGestureDrag *drag)
{
    OxPoint start, offset;
    OxPlot plot;
    if (!gtk_gesture_drag_get_start_point(drag, &start.x, &start.y) ||
        !gtk_gesture_drag_get_offset(drag, &offset.x, &offset.y) || fabs(offset.x) < LEAST_DRAG ||
        !ox_chart_view_get_plot(input->view, &plot))
        return (OxChartBox){0};
    OxChartBox box = plot.box;
    box.x = fmax(plot.box.x, start.x + fmin(offset.x, 0));
    box.width = fmin(plot.box.x + plot.box.width, start.x + fmax(offset.x, 0)) - box.x;
    if (kind_of(input) == OX_CHART_PHASE) {
        box.y = fmax(plot.box.y, start.y + fmin(offset.y, 0));
        box.height = fmin(plot.box.y + plot.box.height, start.y + fmax(offset.y, 0)) - box.y;
    }
    return box.width > 0 && box.height >= LEAST_DRAG ? box : (OxChartBox){0};
}

static void on_drag_update(GtkGestureDrag *drag, double x, double y, Input *input)
{
    ox_chart_view_set_band(input->view, dragged_box(input, drag));
}

static void on_drag_end(GtkGestureDrag *drag, double x, double y, Input *input)
{
    OxChartBox box = dragged_box(input, drag);
    ox_chart_view_set_band(input->view, (OxChartBox){0});
    if (box.width > 0)
        ox_chart_view_zoom(input->view, box);
}

static void on_press(Input *input, int n_clicks, double x, double y)
{
    input->pressed = (OxPoint){x, y};
}

/* The first half of a double click that ends a zoom was not meant to start a path. */
static void on_double_click(Input *input)
{
    if (input->started_path && ox_chart_view_is_zoomed(input->view))
        ox_plane_keeper_remove_paths(ox_chart_view_get_keeper(input->view), 1);
    input->started_path = FALSE;
    ox_chart_view_unzoom(input->view);
}

static void on_click(Input *input, int n_clicks, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(input->view));
    double time = ox_chart_view_pick(input->view, (OxPoint){x, y});
    if (n_clicks == 2)
        on_double_click(input);
    else if (ox_portrait_is_shown(ox_chart_view_get_scene(input->view)))
        input->started_path = hypot(x - input->pressed.x, y - input->pressed.y) < LEAST_DRAG &&
                              ox_plane_input_start_path(input->view, (OxPoint){x, y});
    else if (!isnan(time))
        place_cursor(input, time);
}

/* Widens the view by `factor` about a point, or about its middle, and shifts it by a share. */
static void move_view(Input *input, double factor, OxPoint about, double shift)
{
    OxPlot plot;
    if (!ox_chart_view_get_plot(input->view, &plot))
        return;
    OxChartBox box = plot.box;
    if (!ox_point_is_set(about))
        about = (OxPoint){box.x + box.width / 2, box.y + box.height / 2};
    ox_chart_view_zoom(input->view,
                       (OxChartBox){about.x + (box.x - about.x) * factor + shift * box.width,
                                    about.y + (box.y - about.y) * factor, box.width * factor,
                                    box.height * factor});
}

static gboolean scroll_table(Input *input, GtkOrientation orientation, double distance)
{
    GtkAdjustment *adjustment = ox_chart_view_get_adjustment(input->view, orientation);
    gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + distance);
    return distance != 0 &&
           gtk_adjustment_get_upper(adjustment) > gtk_adjustment_get_page_size(adjustment);
}

static gboolean on_scroll(GtkEventController *controller, double dx, double dy, Input *input)
{
    GdkModifierType modifiers = gtk_event_controller_get_current_event_state(controller);
    if (gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) ==
        GDK_SCROLL_UNIT_SURFACE) {
        dx /= 20;
        dy /= 20;
    }
    if (kind_of(input) == OX_CHART_TABLE) {
        if (modifiers & GDK_SHIFT_MASK)
            return scroll_table(input, GTK_ORIENTATION_HORIZONTAL, dy);
        gboolean sideways = scroll_table(input, GTK_ORIENTATION_HORIZONTAL, dx);
        return scroll_table(input, GTK_ORIENTATION_VERTICAL, dy * ROWS_PER_NOTCH) || sideways;
    }
    if (modifiers & GDK_CONTROL_MASK)
        move_view(input, pow(ZOOM_STEP, dy), input->pointer, 0);
    else if (ox_chart_view_is_zoomed(input->view) && ox_chart_runs_along_time(kind_of(input)))
        move_view(input, 1, OX_NOWHERE, (dx + dy) * PAN_STEP);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* A table moves by rows, and a plot by a hundredth of what it shows. */
static void step_cursor(Input *input, double steps)
{
    const OxChartScene *scene = ox_chart_view_get_scene(input->view);
    if (ox_chart_scene_n_rows(scene) == 0)
        return;
    OxRows rows =
        ox_rows_within(scene->results, scene->kind == OX_CHART_TIME ? scene->zoom_x : OX_NO_EXTENT);
    gsize stride = scene->kind == OX_CHART_TABLE ? 1 : MAX(1, (rows.end - rows.first) / KEY_STEPS);
    double row = (double)ox_chart_scene_cursor_row(scene) + steps * (double)stride;
    row = CLAMP(row, (double)rows.first, (double)rows.end - 1);
    place_cursor(input, ox_results_time(scene->results, (gsize)row));
}

static gboolean on_cursor_key(Input *input, guint key)
{
    static const struct {
        guint key;
        double steps;
    } moves[] = {
        {GDK_KEY_Left, -1},        {GDK_KEY_Right, 1},      {GDK_KEY_Up, -1},
        {GDK_KEY_Down, 1},         {GDK_KEY_Page_Up, -10},  {GDK_KEY_Page_Down, 10},
        {GDK_KEY_Home, -HUGE_VAL}, {GDK_KEY_End, HUGE_VAL},
    };
    if (kind_of(input) == OX_CHART_TABLE && (key == GDK_KEY_Left || key == GDK_KEY_Right))
        return scroll_table(input, GTK_ORIENTATION_HORIZONTAL, key == GDK_KEY_Left ? -1 : 1);
    for (guint i = 0; i < G_N_ELEMENTS(moves); i++) {
        if (moves[i].key == key) {
            step_cursor(input, moves[i].steps);
            return GDK_EVENT_STOP;
        }
    }
    return GDK_EVENT_PROPAGATE;
}

static gboolean on_key(Input *input, guint key, guint code, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    if (ox_plane_input_key(input->view, key, modifiers))
        return GDK_EVENT_STOP;
    if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        move_view(input, 1 / ZOOM_STEP, OX_NOWHERE, 0);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        move_view(input, ZOOM_STEP, OX_NOWHERE, 0);
    else if (key == GDK_KEY_Escape && ox_chart_view_is_zoomed(input->view))
        ox_chart_view_unzoom(input->view);
    else
        return on_cursor_key(input, key);
    return GDK_EVENT_STOP;
}

static GObject *add(Input *input, gpointer controller)
{
    gtk_widget_add_controller(GTK_WIDGET(input->view), controller);
    return controller;
}

void ox_chart_input_attach(OxChartView *view)
{
    Input *input = g_new(Input, 1);
    *input = (Input){view, OX_NOWHERE, NAN, NAN};
    g_object_set_data_full(G_OBJECT(view), "ox-chart-input", input, g_free);

    g_object_connect(add(input, gtk_event_controller_motion_new()), "swapped-signal::motion",
                     on_motion, input, "swapped-signal::leave", on_leave, input, NULL);
    g_object_connect(add(input, gtk_gesture_drag_new()), "signal::drag-update", on_drag_update,
                     input, "signal::drag-end", on_drag_end, input, NULL);
    g_object_connect(add(input, gtk_gesture_click_new()), "swapped-signal::pressed", on_press,
                     input, "swapped-signal::released", on_click, input, NULL);
    g_signal_connect_swapped(add(input, gtk_event_controller_focus_new()), "leave",
                             G_CALLBACK(ox_plane_input_lose_focus), view);
    g_signal_connect(
        add(input, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES)),
        "scroll", G_CALLBACK(on_scroll), input);
    g_signal_connect_swapped(add(input, gtk_event_controller_key_new()), "key-pressed",
                             G_CALLBACK(on_key), input);
}
