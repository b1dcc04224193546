/* Commands that trace an element, nudge it to send a change round the links, or cut a link. */
#include "app/canvas/canvas-private.h"
#include "app/canvas/command.h"
#include "draw/diagram/paint-ripple.h"
#include "model/edit.h"
#include "model/rules.h"

#define BEAT_SECONDS 0.9
#define LINGER_BEATS 3 /* the marks stay for so long after the last pulse */

struct OxRippleShow {
    OxRipple *ripple;
    guint tick;
    gint64 frame_time;
    double beats;
    guint last_busy_beat;
};

static OxId selected_element(OxCanvas *self)
{
    OxId item = ox_canvas_only_selected(self);
    const OxGhost *ghost = ox_model_get(self->model, OX_ITEM_GHOST, item);
    return ghost ? ghost->element : ox_model_element(self->model, item) ? item : 0;
}

static gboolean has_element(OxCanvas *self, const OxCommand *command)
{
    return selected_element(self) != 0;
}

void ox_canvas_stop_ripple(OxCanvas *self)
{
    g_autofree OxRippleShow *show = g_steal_pointer(&self->ripple);
    if (!show)
        return;
    gtk_widget_remove_tick_callback(GTK_WIDGET(self), show->tick);
    ox_ripple_free(show->ripple);
    ox_canvas_status_changed(self);
}

/* A frame that comes late slows the ripple down, so that no step goes unseen. */
static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    OxRippleShow *show = data;
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    if (show->frame_time)
        show->beats += MIN((double)(now - show->frame_time) / G_USEC_PER_SEC / BEAT_SECONDS, 0.5);
    show->frame_time = now;
    if (show->beats >= ox_ripple_beat(show->ripple) + 1)
        ox_ripple_step(show->ripple);
    if (ox_ripple_pulses(show->ripple)->len > 0)
        show->last_busy_beat = ox_ripple_beat(show->ripple);
    if (ox_ripple_beat(show->ripple) > show->last_busy_beat + LINGER_BEATS)
        ox_canvas_stop_ripple(OX_CANVAS(widget));
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

void ox_canvas_paint_ripple(OxCanvas *self, cairo_t *cr, const OxPaintOptions *options)
{
    if (self->ripple)
        ox_scene_paint_ripple(ox_canvas_get_scene(self), cr, options, self->ripple->ripple,
                              self->ripple->beats);
}

static void nudge(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_stop_ripple(self);
    self->ripple = g_new0(OxRippleShow, 1);
    self->ripple->ripple = ox_ripple_new(self->model, selected_element(self), command->amount);
    self->ripple->tick =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, self->ripple, NULL);
    /* So that Escape reaches it, also when a button started it. */
    gtk_widget_grab_focus(GTK_WIDGET(self));
    ox_canvas_status_changed(self);
}

static void trace(OxCanvas *self, const OxCommand *command)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.show-trace", NULL);
}

static gboolean can_cut(OxCanvas *self, const OxCommand *command)
{
    const OxLink *link = ox_model_link(self->model, ox_canvas_only_selected(self));
    return link && ox_model_wants_to_run(self->model) && ox_link_is_read(self->model, link);
}

static void toggle_cut(OxCanvas *self, const OxCommand *command)
{
    OxCuts *cuts = ox_document_get_cuts(self->document);
    OxId link = ox_canvas_only_selected(self);
    ox_cuts_set_link(cuts, link, !ox_cuts_has_link(cuts, link));
}

const OxCommand ox_reading_commands[] = {
    {"cut-link", "x", OX_REACH_CANVAS, toggle_cut, .applies = can_cut},
    {"trace", "t", OX_REACH_CANVAS, trace},
    {"nudge-more", "Page_Up|KP_Page_Up", OX_REACH_CANVAS, nudge, OX_SIGN_PLUS,
     .applies = has_element},
    {"nudge-less", "Page_Down|KP_Page_Down", OX_REACH_CANVAS, nudge, OX_SIGN_MINUS,
     .applies = has_element},
    {NULL},
};
