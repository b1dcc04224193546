/* The pointer on the stage: it points, drags the diagram about, and pans or zooms by the wheel. */
#include "app/present/stage-view.h"

#define WHEEL_PIXELS 40.0
#define PIXELS_TO_DOUBLE_ZOOM 200.0

typedef struct {
    OxStageView *stage;
    OxPoint dragged; /* so far */
} Drag;

static void on_motion(OxStageView *self, double x, double y)
{
    ox_stage_view_point_at(self, (OxPoint){x, y});
}

static void on_leave(OxStageView *self)
{
    ox_stage_view_point_at(self, OX_NOWHERE);
}

static void on_drag_begin(Drag *drag, double x, double y)
{
    drag->dragged = (OxPoint){0, 0};
    gtk_widget_grab_focus(GTK_WIDGET(drag->stage));
    on_motion(drag->stage, x, y);
}

static void on_drag_update(Drag *drag, double x, double y)
{
    ox_stage_view_pan(drag->stage, ox_point_subtract((OxPoint){x, y}, drag->dragged));
    drag->dragged = (OxPoint){x, y};
}

static gboolean on_scroll(OxStageView *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    double pixels =
        gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL ? -WHEEL_PIXELS : -1;
    if (gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)) &
        GDK_CONTROL_MASK)
        ox_stage_view_zoom(self, exp2(dy * pixels / PIXELS_TO_DOUBLE_ZOOM));
    else
        ox_stage_view_pan(self, (OxPoint){dx * pixels, dy * pixels});
    return GDK_EVENT_STOP;
}

void ox_stage_view_attach_input(OxStageView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkGesture *gesture = gtk_gesture_drag_new();
    Drag *drag = g_new0(Drag, 1);
    drag->stage = self;
    g_object_set_data_full(G_OBJECT(gesture), "ox-drag", drag, g_free);

    g_object_connect(motion, "swapped-signal::motion", on_motion, self, "swapped-signal::leave",
                     on_leave, self, NULL);
    g_object_connect(gesture, "swapped-signal::drag-begin", on_drag_begin, drag,
                     "swapped-signal::drag-update", on_drag_update, drag, NULL);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(gesture));
}
