/* The table's curve, and what the pointer does to it. A drag is one transaction. */
#include "app/direction.h"
#include "app/style.h"
#include "app/tables/editor-private.h"

/* A coordinate keeps its exact value until the pointer has gone this far along it. */
#define SLACK 4.0

static OxChartStyle style_of(const OxTableEditor *self)
{
    return (OxChartStyle){ox_style_theme(), gtk_widget_get_pango_context(self->curve)};
}

static OxPointsChart chart_of(const OxTableEditor *self)
{
    const GArray *points = ox_table_editor_points(self);
    return (OxPointsChart){.points = points,
                           .used = {self->used.low, self->used.high},
                           .cursor = self->cursor,
                           .chosen = points && self->chosen < points->len ? (int)self->chosen : -1,
                           .hovered = self->hovered,
                           .named = gtk_widget_is_focus(self->curve),
                           .between = ox_table_editor_between(self)};
}

static gboolean holds(const OxAxis *axis, double value)
{
    double share = ox_axis_share(axis, value);
    return share > -0.01 && share < 1.01;
}

/* The axes hold still under a drag, unless the point leaves them. */
OxPlot ox_table_editor_plot(OxTableEditor *self)
{
    OxPointsChart chart = chart_of(self);
    if (self->drag.active && chart.chosen >= 0) {
        OxPoint point = g_array_index(chart.points, OxPoint, chart.chosen);
        if (holds(&self->drag.plot.x, point.x) && holds(&self->drag.plot.y, point.y))
            return self->drag.plot;
    }
    return ox_points_chart_plot(&chart, style_of(self), gtk_widget_get_width(self->curve),
                                gtk_widget_get_height(self->curve));
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    OxTableEditor *self = data;
    OxPointsChart chart = chart_of(self);
    if (!chart.points)
        return;
    g_autofree char *title = ox_table_editor_dup_input_name(self);
    OxPlot plot = ox_table_editor_plot(self);
    chart.x_title = title;
    ox_points_chart_paint(cr, &chart, &plot, style_of(self), width, height);
}

static int point_under(OxTableEditor *self, OxPoint place, gboolean *on_curve)
{
    OxPointsChart chart = chart_of(self);
    if (!chart.points)
        return -1;
    OxPlot plot = ox_table_editor_plot(self);
    if (on_curve)
        *on_curve = ox_points_chart_is_on_curve(&chart, &plot, place);
    return ox_points_chart_pick(&chart, &plot, place);
}

static void show_points(OxTableEditor *self, const GArray *points)
{
    ox_model_set_points(self->subject.model, self->subject.id, points);
    ox_model_announce(self->subject.model);
}

/* With no index, a point is first added at the place. */
static void begin_drag(OxTableEditor *self, int index, OxPoint place)
{
    g_autoptr(GArray) points = ox_table_editor_dup_points(self);
    if (!points || self->drag.active || ox_model_in_transaction(self->subject.model))
        return;
    OxPlot plot = ox_table_editor_plot(self);
    guint chosen =
        index >= 0 ? (guint)index : ox_points_insert(points, ox_points_chart_values(&plot, place));
    self->drag = (OxPointDrag){TRUE, .plot = plot, .from = g_array_index(points, OxPoint, chosen)};
    self->hovered = -1;
    ox_model_begin(self->subject.model, index >= 0 ? _("Move Point") : _("Add Point"));
    show_points(self, points);
    ox_table_editor_choose(self, chosen);
}

/* Scrolling a half-hidden curve into sight would move it from under the pointer. */
static void focus_in_place(GtkWidget *curve)
{
    GtkViewport *viewport = GTK_VIEWPORT(gtk_widget_get_ancestor(curve, GTK_TYPE_VIEWPORT));
    gboolean scrolls = viewport && gtk_viewport_get_scroll_to_focus(viewport);
    if (scrolls)
        gtk_viewport_set_scroll_to_focus(viewport, FALSE);
    gtk_widget_grab_focus(curve);
    if (scrolls)
        gtk_viewport_set_scroll_to_focus(viewport, TRUE);
}

static void on_press(OxTableEditor *self, int n_presses, double x, double y, GtkGesture *click)
{
    gboolean on_curve = FALSE;
    focus_in_place(self->curve);
    int index = point_under(self, (OxPoint){x, y}, &on_curve);
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click));
    if (button == GDK_BUTTON_PRIMARY && (index >= 0 || on_curve || n_presses == 2)) {
        begin_drag(self, index, (OxPoint){x, y});
    } else if (button == GDK_BUTTON_SECONDARY && index >= 0 && !self->drag.active) {
        self->hovered = -1;
        ox_table_editor_choose(self, index);
        gtk_widget_activate_action(self->curve, "table.remove", NULL);
    }
}

static void on_drag(OxTableEditor *self, double dx, double dy, GtkGesture *gesture)
{
    OxPointDrag *drag = &self->drag;
    g_autoptr(GArray) points = ox_table_editor_dup_points(self);
    if (!drag->active || !points)
        return;
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    drag->moves_x |= fabs(dx) > SLACK;
    drag->moves_y |= fabs(dy) > SLACK;
    OxPoint start = ox_plot_point(&drag->plot, drag->from.x, drag->from.y);
    OxPoint to = ox_points_chart_values(&drag->plot, (OxPoint){start.x + dx, start.y + dy});
    ox_points_move(
        points, self->chosen,
        (OxPoint){drag->moves_x ? to.x : drag->from.x, drag->moves_y ? to.y : drag->from.y});
    show_points(self, points);
}

static void on_drag_end(OxTableEditor *self)
{
    if (!self->drag.active)
        return;
    self->drag.active = FALSE;
    ox_model_commit(self->subject.model);
}

void ox_table_curve_cancel_drag(OxTableEditor *self)
{
    if (!self->drag.active)
        return;
    self->drag.active = FALSE;
    ox_model_cancel(self->subject.model);
}

static void on_motion(OxTableEditor *self, double x, double y)
{
    gboolean on_curve = FALSE;
    if (self->drag.active)
        return;
    int index = point_under(self, (OxPoint){x, y}, &on_curve);
    gtk_widget_set_cursor_from_name(self->curve, index >= 0 ? "move" : on_curve ? "cell" : NULL);
    if (index != self->hovered)
        gtk_widget_queue_draw(self->curve);
    self->hovered = index;
}

static void on_leave(OxTableEditor *self)
{
    self->hovered = -1;
    gtk_widget_queue_draw(self->curve);
}

static void add_pointer(OxTableEditor *self)
{
    GtkGesture *click = gtk_gesture_click_new(), *drag = gtk_gesture_drag_new();
    GtkEventController *motion = gtk_event_controller_motion_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_press), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(ox_table_curve_cancel_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(self->curve, GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(self->curve, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(self->curve, motion);
    gtk_gesture_group(click, drag);
}

void ox_table_curve_refresh(OxTableEditor *self)
{
    char x[OX_NUMBER_SIZE], y[OX_NUMBER_SIZE];
    const GArray *points = ox_table_editor_points(self);
    OxPoint point = g_array_index(points, OxPoint, self->chosen);
    g_autofree char *spoken =
        g_strdup_printf(_("Table curve, point %u of %u: at %s the value is %s"), self->chosen + 1,
                        points->len, ox_number_show(x, point.x, 6), ox_number_show(y, point.y, 6));
    ox_widget_set_label(self->curve, spoken);
    gtk_widget_queue_draw(self->curve);
}

GtkWidget *ox_table_curve_new(OxTableEditor *self)
{
    self->curve = g_object_new(GTK_TYPE_DRAWING_AREA, "name", "curve", "focusable", TRUE,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    ox_widget_keep_left_to_right(self->curve);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->curve), draw, self, NULL);
    ox_style_follow(self->curve);
    g_signal_connect(self->curve, "notify::has-focus", G_CALLBACK(gtk_widget_queue_draw), NULL);
    add_pointer(self);
    ox_table_curve_add_keys(self);
    return self->curve;
}
