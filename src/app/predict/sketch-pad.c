#include "app/predict/sketch-pad.h"

#include "app/charts/feed.h"
#include "app/direction.h"
#include "app/predict/sketch-input.h"
#include "app/style.h"
#include "draw/predictions/sketch-scene.h"
#include "draw/predictions/verdict.h"
#include "model/predictions/predictions.h"

#include <glib/gi18n.h>

#define UNVEILING_MS 900
#define PEN_RADIUS 6

struct _OxSketchPad {
    GtkWidget parent;
    OxDocument *document;
    OxId prediction;
    OxChartScene *scene;
    OxPoint pen;
    AdwAnimation *unveiling;
    double unveiled; /* the share of the run that has been drawn since it was revealed */
};

G_DEFINE_FINAL_TYPE(OxSketchPad, ox_sketch_pad, GTK_TYPE_WIDGET)

OxDocument *ox_sketch_pad_get_document(OxSketchPad *self)
{
    return self->document;
}

const OxChartScene *ox_sketch_pad_get_scene(OxSketchPad *self)
{
    return self->scene;
}

static OxChartStyle style_of(GtkWidget *widget)
{
    return (OxChartStyle){ox_style_theme(), gtk_widget_get_pango_context(widget)};
}

OxPlot ox_sketch_pad_get_plot(OxSketchPad *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    OxPlot plot;
    ox_chart_plot(self->scene, style_of(widget), gtk_widget_get_width(widget),
                  gtk_widget_get_height(widget), &plot);
    return plot;
}

static const OxPrediction *stored(const OxSketchPad *self)
{
    return ox_model_prediction(ox_document_get_model(self->document), self->prediction);
}

static void read_runs(OxSketchPad *self)
{
    ox_chart_scene_feed(self->scene, self->document);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit_by_name(self, "refreshed");
}

void ox_sketch_pad_update(OxSketchPad *self)
{
    OxChartScene *scene = ox_sketch_scene_new(ox_document_get_model(self->document), stored(self));
    g_return_if_fail(scene);
    g_autoptr(OxChartScene) old = self->scene;
    self->scene = scene;
    gboolean revealed = scene->prediction->revealed;
    if (old && revealed && !old->prediction->revealed)
        adw_animation_play(self->unveiling);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), revealed ? NULL : "crosshair");
    g_autofree char *name =
        g_strdup_printf(_("Prediction of %s"), ox_chart_scene_series(scene, 0)->name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    read_runs(self);
}

void ox_sketch_pad_show_draft(OxSketchPad *self, const OxPrediction *draft)
{
    if (draft || stored(self))
        ox_sketch_scene_set_prediction(self->scene, draft ? draft : stored(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ox_sketch_pad_show_pen(OxSketchPad *self, OxPoint pen)
{
    self->pen = pen;
    g_autofree char *time = ox_sketch_scene_dup_time(self->scene, pen.x);
    g_autofree char *value = ox_sketch_scene_dup_value(self->scene, pen.y);
    /* Translators: a value, and a time such as "12 days". */
    g_autofree char *text = g_strdup_printf(_("The sketch is %s at %s."), value, time);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_unveiling(double share, gpointer data)
{
    OX_SKETCH_PAD(data)->unveiled = share;
    gtk_widget_queue_draw(data);
}

static double drawn_until(OxSketchPad *self)
{
    OxSession *session = ox_document_get_session(self->document);
    OxExtent times = ox_chart_scene_times(self->scene);
    double unveiled = times.low + self->unveiled * (times.high - times.low);
    return fmin(self->unveiled < 1 ? unveiled : HUGE_VAL,
                ox_session_in_playback(session) ? ox_session_get_cursor(session) : HUGE_VAL);
}

static void paint_pen(OxSketchPad *self, cairo_t *cr)
{
    OxPlot plot = ox_sketch_pad_get_plot(self);
    OxPoint at = ox_plot_point(&plot, self->pen.x, self->pen.y);
    if (!ox_point_is_set(at))
        return;
    cairo_new_path(cr);
    cairo_arc(cr, at.x, at.y, PEN_RADIUS, 0, 2 * G_PI);
    ox_set_source(cr, ox_style_theme()->accent, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void ox_sketch_pad_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OxSketchPad *self = OX_SKETCH_PAD(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    OxChartScene shown = *self->scene;
    shown.until = drawn_until(self);
    ox_chart_paint(cr, &shown, style_of(widget), width, height);
    if (gtk_widget_is_focus(widget) && !shown.prediction->revealed)
        paint_pen(self, cr);
    cairo_destroy(cr);
}

static void ox_sketch_pad_dispose(GObject *object)
{
    OxSketchPad *self = OX_SKETCH_PAD(object);
    if (self->unveiling)
        adw_animation_skip(self->unveiling);
    g_clear_object(&self->unveiling);
    G_OBJECT_CLASS(ox_sketch_pad_parent_class)->dispose(object);
}

static void ox_sketch_pad_finalize(GObject *object)
{
    OxSketchPad *self = OX_SKETCH_PAD(object);
    g_clear_pointer(&self->scene, ox_chart_scene_free);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ox_sketch_pad_parent_class)->finalize(object);
}

static void ox_sketch_pad_class_init(OxSketchPadClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = ox_sketch_pad_dispose;
    G_OBJECT_CLASS(class)->finalize = ox_sketch_pad_finalize;
    widget_class->snapshot = ox_sketch_pad_snapshot;
    gtk_widget_class_set_css_name(widget_class, "sketchpad");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("refreshed", OX_TYPE_SKETCH_PAD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void ox_sketch_pad_init(OxSketchPad *self)
{
    self->pen = OX_NOWHERE;
    self->unveiled = 1;
    self->unveiling =
        adw_timed_animation_new(GTK_WIDGET(self), 0, 1, UNVEILING_MS,
                                adw_callback_animation_target_new(on_unveiling, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->unveiling), ADW_LINEAR);
    ox_widget_keep_left_to_right(GTK_WIDGET(self));
    ox_style_follow(GTK_WIDGET(self));
    ox_sketch_input_attach(self);
}

OxSketchPad *ox_sketch_pad_new(OxDocument *document, OxId prediction)
{
    OxSketchPad *self = g_object_new(OX_TYPE_SKETCH_PAD, "focusable", TRUE, "hexpand", TRUE, NULL);
    self->document = g_object_ref(document);
    self->prediction = prediction;
    ox_sketch_pad_update(self);
    OxSession *session = ox_document_get_session(document);
    g_signal_connect_object(session, "results-changed", G_CALLBACK(read_runs), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "state-changed", G_CALLBACK(read_runs), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "cursor-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return self;
}
