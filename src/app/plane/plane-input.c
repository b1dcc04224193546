#include "app/plane/plane-input.h"

/* The sight crosses the plot in so many steps, or with Shift in finer ones. */
#define N_STEPS 20
#define N_FINE_STEPS 200

static gboolean has_field(OxChartView *view)
{
    return ox_portrait_is_shown(ox_chart_view_get_scene(view));
}

static gboolean is_aiming(OxChartView *view)
{
    return has_field(view) && ox_chart_view_get_pointer(view).is_sight;
}

static gboolean find_levels(OxChartView *view, OxPoint at, OxPair *levels)
{
    OxPlot plot;
    return has_field(view) && ox_chart_view_get_plot(view, &plot) &&
           ox_portrait_levels_at(&plot, at, levels);
}

gboolean ox_plane_input_start_path(OxChartView *view, OxPoint at)
{
    OxPair levels;
    gboolean found = find_levels(view, at, &levels);
    if (found)
        ox_plane_keeper_start_path(ox_chart_view_get_keeper(view), levels);
    return found;
}

void ox_plane_input_point(OxChartView *view, OxPoint at, gboolean has_moved)
{
    OxPair levels;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(view),
                                    find_levels(view, at, &levels) ? "crosshair" : NULL);
    if (has_moved || !is_aiming(view))
        ox_chart_view_set_pointer(view, (OxPortraitPointer){at});
}

static void stop_pointing(OxChartView *view)
{
    ox_chart_view_set_pointer(view, (OxPortraitPointer){OX_NOWHERE});
}

void ox_plane_input_leave(OxChartView *view)
{
    if (!is_aiming(view))
        stop_pointing(view);
}

/* The sight waits while the keyboard is only away with a menu or in another window. */
void ox_plane_input_lose_focus(OxChartView *view)
{
    if (ox_chart_view_get_pointer(view).is_sight && !gtk_widget_is_focus(GTK_WIDGET(view)))
        stop_pointing(view);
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

static void take_aim(OxChartView *view)
{
    gtk_widget_grab_focus(GTK_WIDGET(view));
    aim(view, OX_NOWHERE, 0, 0);
}

static void clear_paths(OxChartView *view)
{
    gtk_widget_grab_focus(GTK_WIDGET(view));
    ox_plane_keeper_remove_paths(ox_chart_view_get_keeper(view), G_MAXUINT);
}

gboolean ox_plane_input_key(OxChartView *view, guint key, GdkModifierType modifiers)
{
    if (!has_field(view))
        return FALSE;
    OxPoint sight = ox_chart_view_get_pointer(view).at;
    gboolean enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter, aiming = is_aiming(view);
    double step = 1.0 / (modifiers & GDK_SHIFT_MASK ? N_FINE_STEPS : N_STEPS);
    int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (key == GDK_KEY_Delete)
        clear_paths(view);
    else if (key == GDK_KEY_BackSpace)
        ox_plane_keeper_remove_paths(ox_chart_view_get_keeper(view), 1);
    else if (enter && !aiming)
        take_aim(view);
    else if (enter)
        ox_plane_input_start_path(view, sight);
    else if (aiming && (right != 0 || down != 0))
        aim(view, sight, right * step, down * step);
    else if (aiming && key == GDK_KEY_Escape)
        stop_pointing(view);
    else
        return FALSE;
    return TRUE;
}

static void enable_starting(OxChartView *view, GSimpleAction *action)
{
    g_simple_action_set_enabled(action, has_field(view));
}

static void enable_clearing(OxChartView *view, GSimpleAction *action)
{
    g_simple_action_set_enabled(action, has_field(view) &&
                                            ox_chart_view_get_scene(view)->plane->paths->len > 0);
}

void ox_plane_input_add_actions(OxChartView *view, GActionMap *actions)
{
    static const struct {
        const char *name;
        void (*activate)(OxChartView *view);
        void (*enable)(OxChartView *view, GSimpleAction *action);
    } rows[] = {{"start-path", take_aim, enable_starting},
                {"clear-paths", clear_paths, enable_clearing}};
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new(rows[i].name, NULL);
        g_simple_action_set_enabled(action, FALSE);
        g_signal_connect_object(action, "activate", G_CALLBACK(rows[i].activate), view,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(view, "plane-changed", G_CALLBACK(rows[i].enable), action, 0);
        g_action_map_add_action(actions, G_ACTION(action));
    }
}
