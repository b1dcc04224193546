/* Turns presses, motions and releases into the steps of a drag, as one transaction. */
#include "app/canvas/canvas-private.h"

#include <glib/gi18n.h>

/* On screen: how far a press may slip and still be a click. */
#define CLICK_SLIP 4.0

static void drag_free(OxDrag *drag)
{
    g_clear_error(&drag->refusal);
    g_clear_pointer(&drag->move, ox_move_free);
    g_clear_pointer(&drag->snap, ox_snap_free);
    g_clear_pointer(&drag->old_selection, g_array_unref);
    g_clear_pointer(&drag->old_routes, g_hash_table_unref);
    g_free(drag);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxDrag, drag_free)

static void run_step(OxCanvas *self, OxDrag *drag, OxDragStep step)
{
    if (step)
        step(self, drag);
}

static void update_drag(OxCanvas *self, OxDrag *drag)
{
    drag->at = ox_canvas_to_model(self, self->pointer);
    if (!drag->moved) {
        if (ox_point_distance(drag->start, drag->at) * self->viewport.zoom < CLICK_SLIP)
            return;
        drag->moved = TRUE;
        if (drag->kind->step)
            ox_model_begin(self->model, _(drag->kind->step));
        run_step(self, drag, drag->kind->begin);
    }
    g_clear_error(&drag->refusal);
    run_step(self, drag, drag->kind->update);
    if (drag->kind->step)
        ox_model_announce(self->model);
    ox_canvas_show_reason(self, drag->refusal ? drag->refusal->message : NULL);
    ox_canvas_update_cursor(self);
    ox_canvas_pan_at_edges(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ox_canvas_refresh_pointer(OxCanvas *self)
{
    /* Panning is itself what moves the diagram under the pointer. */
    if (self->drag && self->drag->kind != &ox_drag_pan)
        update_drag(self, self->drag);
    else if (!self->drag)
        ox_canvas_update_hover(self);
}

/* The canvas lets go of a drag before its last step, which is then free to edit and change tools.
 */
static OxDrag *take_drag(OxCanvas *self)
{
    ox_canvas_show_reason(self, NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return g_steal_pointer(&self->drag);
}

void ox_canvas_cancel_drag(OxCanvas *self)
{
    if (!self->drag)
        return;
    g_autoptr(OxDrag) drag = take_drag(self);
    self->may_double = FALSE;
    if (drag->moved && drag->kind->step)
        ox_model_cancel(self->model);
    run_step(self, drag, drag->kind->cancel);
    ox_canvas_update_hover(self);
}

static void finish_drag(OxCanvas *self)
{
    g_autoptr(OxDrag) drag = take_drag(self);

    self->may_double = !drag->moved && !drag->doubled && self->tool == &ox_tool_select;
    run_step(self, drag, drag->moved ? drag->kind->drop : drag->kind->click);
    if (drag->moved && drag->kind->step)
        ox_model_commit(self->model);
    ox_canvas_update_hover(self);
}

static gboolean is_on_editor(OxCanvas *self, double x, double y)
{
    return gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT) == GTK_WIDGET(self->editor);
}

/* By the events' own times: GtkGestureClick goes by a timer, which runs out if the first press is
 * slow to handle. */
static gboolean note_press(OxCanvas *self, guint32 time)
{
    int longest, farthest;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &longest,
                 "gtk-double-click-distance", &farthest, NULL);
    gboolean doubled = self->may_double && time - self->pressed_time <= (guint32)longest &&
                       ox_point_distance(self->pointer, self->pressed_at) <= farthest;
    self->pressed_time = time;
    self->pressed_at = self->pointer;
    return doubled;
}

static void on_drag_begin(OxCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    const char *cursor;

    if ((button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_MIDDLE) || is_on_editor(self, x, y))
        return;
    ox_canvas_cancel_drag(self);
    ox_canvas_finish_typing(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->pointer = (OxPoint){x, y};
    ox_canvas_update_hover(self);

    OxDrag *drag = g_new0(OxDrag, 1);
    drag->kind = button == GDK_BUTTON_MIDDLE ? &ox_drag_pan : ox_canvas_choose_drag(self, &cursor);
    drag->hit = self->hover;
    drag->wire_from.at = OX_NOWHERE;
    drag->start = drag->at = ox_canvas_to_model(self, self->pointer);
    drag->extends = (state & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
    drag->doubled = note_press(
        self, gtk_event_controller_get_current_event_time(GTK_EVENT_CONTROLLER(gesture)));
    run_step(self, drag, drag->kind->press);
    self->drag = drag;
}

static void on_drag_update(OxCanvas *self, double dx, double dy, GtkGesture *gesture)
{
    GdkEventSequence *sequence =
        gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture));

    if (self->drag && gtk_gesture_get_point(gesture, sequence, &self->pointer.x, &self->pointer.y))
        update_drag(self, self->drag);
}

static void on_drag_end(OxCanvas *self)
{
    if (self->drag && self->drag->refusal) {
        ox_document_message(self->document, self->drag->refusal->message);
        ox_canvas_cancel_drag(self);
    }
    if (self->drag)
        finish_drag(self);
}

static void on_motion(OxCanvas *self, double x, double y)
{
    if (self->drag)
        return;
    self->pointer = (OxPoint){x, y};
    ox_canvas_update_hover(self);
}

static void on_leave(OxCanvas *self)
{
    on_motion(self, NAN, NAN);
}

void ox_canvas_setup_pointer(OxCanvas *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *motion = gtk_event_controller_motion_new();

    self->pointer = OX_NOWHERE;
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(ox_canvas_cancel_drag), self);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
}
