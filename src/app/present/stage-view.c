#include "app/present/stage-view.h"

#include "app/canvas/painting.h"
#include "app/style.h"

#include <glib/gi18n.h>

#define MARGIN 12
#define MAX_FITTED_ZOOM 1.5
#define CHANGE_MS 550

struct _OxStageView {
    GtkWidget parent;
    OxDocument *document;
    OxShot *shot;
    OxShot *last;             /* while it fades */
    OxViewport last_viewport; /* as it was left */
    OxViewport steered;       /* the user's own; its zoom is 0 if there is none */
    AdwAnimation *change;
    OxPoint pointer;
};

G_DEFINE_FINAL_TYPE(OxStageView, ox_stage_view, GTK_TYPE_WIDGET)

static OxBox frame_of(OxStageView *self)
{
    return (OxBox){0, 0, gtk_widget_get_width(GTK_WIDGET(self)),
                   gtk_widget_get_height(GTK_WIDGET(self))};
}

gboolean ox_stage_view_is_moving(OxStageView *self)
{
    return self->last != NULL;
}

const OxShot *ox_stage_view_get_shot(OxStageView *self)
{
    return self->shot;
}

static gboolean stays_on_page(const OxStageView *self)
{
    return self->last && self->last->page == self->shot->page;
}

OxViewport ox_stage_view_get_viewport(OxStageView *self)
{
    if (self->steered.zoom > 0)
        return self->steered;
    OxViewport aim =
        ox_shot_frame(self->shot, ox_box_grow(frame_of(self), -MARGIN), MAX_FITTED_ZOOM);
    if (!stays_on_page(self))
        return aim;
    double share = adw_animation_get_value(self->change);
    return (OxViewport){ox_point_between(self->last_viewport.origin, aim.origin, share),
                        adw_lerp(self->last_viewport.zoom, aim.zoom, share)};
}

static void end_change(OxStageView *self)
{
    g_clear_pointer(&self->last, ox_shot_free);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ox_stage_view_show(OxStageView *self, const GPtrArray *slides, guint place)
{
    PangoContext *pango = gtk_widget_get_pango_context(GTK_WIDGET(self));
    if (self->shot)
        self->last_viewport = ox_stage_view_get_viewport(self);
    end_change(self);
    self->last = self->shot;
    self->shot =
        ox_shot_new(self->document, slides, place,
                    pango_font_description_get_family(pango_context_get_font_description(pango)));
    self->steered.zoom = 0;
    ox_document_light_loop(self->document, NULL);
    /* libadwaita goes straight to the end if the desktop asks for less animation. */
    adw_animation_play(self->change);
}

static void steer(OxStageView *self, OxViewport viewport)
{
    self->steered = viewport;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ox_stage_view_pan(OxStageView *self, OxPoint distance)
{
    OxViewport viewport = ox_stage_view_get_viewport(self);
    steer(self, (OxViewport){ox_point_add(viewport.origin, distance), viewport.zoom});
}

void ox_stage_view_zoom(OxStageView *self, double factor)
{
    OxViewport viewport = ox_stage_view_get_viewport(self);
    OxPoint fixed = ox_point_is_set(self->pointer) ? self->pointer : ox_box_centre(frame_of(self));
    ox_viewport_zoom_at(&viewport, viewport.zoom * factor, fixed);
    steer(self, viewport);
}

void ox_stage_view_reframe(OxStageView *self)
{
    steer(self, (OxViewport){.zoom = 0});
}

void ox_stage_view_point_at(OxStageView *self, OxPoint point)
{
    /* GTK repeats the last motion after a layout, and a resting pointer should light nothing. */
    if (ox_point_distance(point, self->pointer) < 1)
        return;
    OxViewport viewport = ox_stage_view_get_viewport(self);
    OxHit hit = {0};
    self->pointer = point;
    if (ox_point_is_set(point))
        hit = ox_scene_hit(self->shot->scene, ox_viewport_to_model(&viewport, point),
                           &(OxHitOptions){.zoom = viewport.zoom});
    ox_document_light_loop(self->document, hit.part == OX_PART_BADGE ? hit.loop : NULL);
}

/* How much detail is worth painting depends on the size on the screen. */
static double magnification(OxStageView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    graphene_rect_t bounds;
    return gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_root(widget)), &bounds)
               ? (double)bounds.size.width / MAX(gtk_widget_get_width(widget), 1)
               : 1;
}

static void snapshot_shot(OxStageView *self, GtkSnapshot *snapshot, const OxShot *shot,
                          OxViewport viewport)
{
    const OxLoop *pointed = ox_document_get_lit_loop(self->document);
    OxPaintOptions options = {.theme = ox_style_theme(),
                              .zoom = viewport.zoom * magnification(self),
                              .screen_scale = gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                              .lit_loop = pointed ? pointed : shot->loop,
                              .phase = (double)g_get_monotonic_time() / G_USEC_PER_SEC};
    G_GNUC_UNUSED g_autoptr(OxResults) shown = ox_paint_options_add_run(&options, self->document);
    OxBox frame = frame_of(self);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)frame.right, (float)frame.bottom));
    ox_set_source(cr, options.theme->paper, 1);
    cairo_paint(cr);
    cairo_translate(cr, viewport.origin.x, viewport.origin.y);
    cairo_scale(cr, viewport.zoom, viewport.zoom);
    ox_scene_paint(shot->scene, cr, &options);
    cairo_destroy(cr);
}

/* What two steps share lies in the same place in both, so only what is new seems to fade in. */
static void ox_stage_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OxStageView *self = OX_STAGE_VIEW(widget);
    OxViewport viewport = ox_stage_view_get_viewport(self);
    if (self->last)
        snapshot_shot(self, snapshot, self->last,
                      stays_on_page(self) ? viewport : self->last_viewport);
    gtk_snapshot_push_opacity(snapshot, self->last ? adw_animation_get_value(self->change) : 1);
    snapshot_shot(self, snapshot, self->shot, viewport);
    gtk_snapshot_pop(snapshot);
}

static void ox_stage_view_dispose(GObject *object)
{
    OxStageView *self = OX_STAGE_VIEW(object);
    if (self->change)
        adw_animation_reset(self->change);
    g_clear_object(&self->change);
    G_OBJECT_CLASS(ox_stage_view_parent_class)->dispose(object);
}

static void ox_stage_view_finalize(GObject *object)
{
    OxStageView *self = OX_STAGE_VIEW(object);
    g_clear_pointer(&self->shot, ox_shot_free);
    g_clear_pointer(&self->last, ox_shot_free);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_stage_view_parent_class)->finalize(object);
}

static void ox_stage_view_class_init(OxStageViewClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ox_stage_view_dispose;
    G_OBJECT_CLASS(class)->finalize = ox_stage_view_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = ox_stage_view_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void on_change_frame(double share, gpointer stage)
{
    gtk_widget_queue_draw(stage);
}

static void ox_stage_view_init(OxStageView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    self->pointer = OX_NOWHERE;
    self->change = adw_timed_animation_new(
        widget, 0, 1, CHANGE_MS, adw_callback_animation_target_new(on_change_frame, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->change), ADW_EASE_IN_OUT_CUBIC);
    g_signal_connect_swapped(self->change, "done", G_CALLBACK(end_change), self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Diagram"), -1);
    ox_style_follow(widget);
    ox_stage_view_attach_input(self);
}

GtkWidget *ox_stage_view_new(OxDocument *document)
{
    OxStageView *self = g_object_new(OX_TYPE_STAGE_VIEW, "name", "stage", "focusable", TRUE,
                                     "overflow", GTK_OVERFLOW_HIDDEN, "height-request", 120, NULL);
    OxSession *session = ox_document_get_session(document);
    const struct {
        gpointer source;
        const char *signal;
    } news[] = {{session, "results-changed"},
                {session, "cursor-changed"},
                {session, "state-changed"},
                {session, "sliders-changed"},
                {document, "changed"},
                {document, "highlight-changed"},
                {document, "story-changed"},
                {ox_document_get_cuts(document), "changed"},
                {ox_document_get_steady(document), "changed"}};
    self->document = g_object_ref(document);
    for (guint i = 0; i < G_N_ELEMENTS(news); i++)
        g_signal_connect_object(news[i].source, news[i].signal, G_CALLBACK(gtk_widget_queue_draw),
                                self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
