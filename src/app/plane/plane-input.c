#include "app/plane/plane-input.h"

#include "app/charts/chart-input.h"

/* The sight crosses the plot in so many steps, or with Shift in finer ones. */
#define N_STEPS 20
#define N_FINE_STEPS 200

typedef struct {
    OxChartView *view;
    OxPoint pointer, pressed;
    gboolean has_started; /* the last click started a path */
} Input;

static gboolean has_field(const Input *input)
{
    return ox_portrait_is_shown(ox_chart_view_get_scene(input->view));
}

static gboolean find_levels(const Input *input, OxPoint point, OxPair *levels)
{
    OxPlot plot;
    return has_field(input) && ox_chart_view_get_plot(input->view, &plot) &&
           ox_portrait_levels_at(&plot, point, levels);
}

static gboolean start_path(const Input *input, OxPoint point)
{
    OxPair levels;
    gboolean found = find_levels(input, point, &levels);
    if (found)
        ox_plane_keeper_start_path(ox_chart_view_get_keeper(input->view), levels);
    return found;
}

static gboolean is_aiming(const Input *input)
{
    return has_field(input) && ox_chart_view_get_pointer(input->view).is_sight;
}

static void stop_pointing(Input *input)
{
    ox_chart_view_set_pointer(input->view, (OxPortraitPointer){OX_NOWHERE});
}

static void on_motion(Input *input, double x, double y)
{
    /* GTK makes up a motion after each layout and when a menu closes, which must leave the sight.
     */
    gboolean is_real = hypot(x - input->pointer.x, y - input->pointer.y) > 0;
    if (!is_real && ox_point_is_set(input->pointer))
        return;
    OxPair levels;
    input->pointer = (OxPoint){x, y};
    gtk_widget_set_cursor_from_name(
        GTK_WIDGET(input->view), find_levels(input, input->pointer, &levels) ? "crosshair" : NULL);
    if (is_real || !is_aiming(input))
        ox_chart_view_set_pointer(input->view, (OxPortraitPointer){input->pointer});
}

static void on_leave(Input *input)
{
    input->pointer = OX_NOWHERE;
    if (!is_aiming(input))
        stop_pointing(input);
}

/* The sight waits while the keyboard is only away with a menu or in another window. */
static void on_focus_leave(Input *input)
{
    if (is_aiming(input) && !gtk_widget_is_focus(GTK_WIDGET(input->view)))
        stop_pointing(input);
}

/* The first half of a double click, which ends a zoom, was not meant to start anything. */
static void on_pressed(Input *input, int n_clicks, double x, double y)
{
    input->pressed = (OxPoint){x, y};
    if (n_clicks == 2 && input->has_started && ox_chart_view_is_zoomed(input->view))
        ox_plane_keeper_remove_paths(ox_chart_view_get_keeper(input->view), 1);
    input->has_started = FALSE;
}

static void on_released(Input *input, int n_clicks, double x, double y)
{
    if (n_clicks == 1 && hypot(x - input->pressed.x, y - input->pressed.y) < OX_CHART_LEAST_DRAG)
        input->has_started = start_path(input, (OxPoint){x, y});
}

/* Moves the sight by shares of the plot from a point, or if that is unset from the middle. */
static void aim(OxChartView *view, OxPoint from, double right, double down)
{
    OxPlot plot;
    if (!ox_chart_view_get_plot(view, &plot))
        return;
    OxChartBox box = plot.box;
    right += ox_point_is_set(from) ? (from.x - box.x) / box.width : 0.5;
    down += ox_point_is_set(from) ? (from.y - box.y) / box.height : 0.5;
    OxPoint at = {box.x + CLAMP(right, 0, 1) * box.width, box.y + CLAMP(down, 0, 1) * box.height};
    ox_chart_view_set_pointer(view, (OxPortraitPointer){at, TRUE});
}

void ox_plane_input_take_aim(OxChartView *view)
{
    gtk_widget_grab_focus(GTK_WIDGET(view));
    aim(view, OX_NOWHERE, 0, 0);
}

static gboolean on_key(Input *input, guint key, guint code, GdkModifierType modifiers)
{
    if (!has_field(input) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    OxPoint sight = ox_chart_view_get_pointer(input->view).at;
    gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter, aiming = is_aiming(input);
    double step = 1.0 / (modifiers & GDK_SHIFT_MASK ? N_FINE_STEPS : N_STEPS);
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
        ox_plane_keeper_remove_paths(ox_chart_view_get_keeper(input->view),
                                     key == GDK_KEY_Delete ? G_MAXUINT : 1);
    else if (enter && !aiming)
        ox_plane_input_take_aim(input->view);
    else if (enter)
        start_path(input, sight);
    else if (aiming && (right != 0 || down != 0))
        aim(input->view, sight, right * step, down * step);
    else if (aiming && key == GDK_KEY_Escape)
        stop_pointing(input);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

/* Before the chart's own, which has other uses for the arrows and for Escape. */
static GObject *add_first(const Input *input, gpointer controller)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(input->view), controller);
    return controller;
}

void ox_plane_input_attach(OxChartView *view)
{
    Input *input = g_new(Input, 1);
    *input = (Input){view, OX_NOWHERE, OX_NOWHERE};
    g_object_set_data_full(G_OBJECT(view), "ox-plane-input", input, g_free);

    g_object_connect(add_first(input, gtk_event_controller_motion_new()), "swapped-signal::motion",
                     on_motion, input, "swapped-signal::leave", on_leave, input, NULL);
    g_object_connect(add_first(input, gtk_gesture_click_new()), "swapped-signal::pressed",
                     on_pressed, input, "swapped-signal::released", on_released, input, NULL);
    g_signal_connect_swapped(add_first(input, gtk_event_controller_key_new()), "key-pressed",
                             G_CALLBACK(on_key), input);
    g_signal_connect_swapped(add_first(input, gtk_event_controller_focus_new()), "leave",
                             G_CALLBACK(on_focus_leave), input);
}
