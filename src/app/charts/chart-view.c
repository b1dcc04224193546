#include "app/charts/chart-view.h"

#include "app/charts/chart-input.h"
#include "app/charts/feed.h"
#include "app/charts/wording.h"
#include "app/direction.h"
#include "app/painted.h"
#include "app/style.h"
#include "draw/chart/memo.h"

/* The card's menu button lies over this much of the top right. */
#define CORNER 24

struct _OxChartView {
    GtkWidget parent;
    OxDocument *document;
    OxChartScene *scene;
    OxChartMemo *memo;
    gboolean held;
    double probe;
    OxChartBox band;
    OxPlaneKeeper *keeper;
    OxPortraitPointer pointer;
    GtkAdjustment *adjustments[2]; /* by GtkOrientation */
};

G_DEFINE_FINAL_TYPE(OxChartView, ox_chart_view, GTK_TYPE_WIDGET)

static guint zoom_signal, plane_signal;

OxDocument *ox_chart_view_get_document(OxChartView *self)
{
    return self->document;
}

OxSession *ox_chart_view_get_session(OxChartView *self)
{
    return ox_document_get_session(self->document);
}

const OxChartScene *ox_chart_view_get_scene(OxChartView *self)
{
    return self->scene;
}

GtkAdjustment *ox_chart_view_get_adjustment(OxChartView *self, GtkOrientation orientation)
{
    return self->adjustments[orientation];
}

OxPlaneKeeper *ox_chart_view_get_keeper(OxChartView *self)
{
    return self->keeper;
}

OxPortraitPointer ox_chart_view_get_pointer(OxChartView *self)
{
    return self->pointer;
}

static OxChartStyle style_of(OxChartView *self)
{
    return (OxChartStyle){ox_style_theme(), gtk_widget_get_pango_context(GTK_WIDGET(self)),
                          self->memo};
}

static OxPoint size_of(OxChartView *self)
{
    return (OxPoint){gtk_widget_get_width(GTK_WIDGET(self)),
                     gtk_widget_get_height(GTK_WIDGET(self))};
}

static void set_scroll_range(GtkAdjustment *adjustment, double length, double page)
{
    page = fmin(page, length);
    double value = CLAMP(gtk_adjustment_get_value(adjustment), 0, length - page);
    gtk_adjustment_configure(adjustment, value, 0, length, 1, page, page);
}

static void update_scroll_ranges(OxChartView *self)
{
    OxPoint size = size_of(self);
    if (self->scene->kind != OX_CHART_TABLE || size.x == 0)
        return;
    OxTablePage page = ox_chart_table_page(self->scene, style_of(self), size.x, size.y);
    set_scroll_range(self->adjustments[GTK_ORIENTATION_VERTICAL],
                     (double)ox_chart_scene_n_rows(self->scene), page.n_rows);
    set_scroll_range(self->adjustments[GTK_ORIENTATION_HORIZONTAL], self->scene->series->len,
                     page.n_columns);
}

static void on_scrolled(OxChartView *self)
{
    self->scene->first_row =
        (gsize)round(gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_VERTICAL]));
    self->scene->first_column =
        (guint)round(gtk_adjustment_get_value(self->adjustments[GTK_ORIENTATION_HORIZONTAL]));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static char *describe_sight(OxChartView *self)
{
    OxPlot plot;
    return self->pointer.is_sight && ox_chart_view_get_plot(self, &plot)
               ? ox_portrait_tell(self->scene, &plot, self->pointer)
               : NULL;
}

static void describe(OxChartView *self)
{
    g_autofree char *sight = describe_sight(self);
    g_autofree char *values =
        sight ? g_steal_pointer(&sight) : ox_chart_scene_describe(self->scene);
    g_autofree char *plane = self->scene->plane ? ox_portrait_describe(self->scene) : NULL;
    g_autofree char *text = g_strjoin("\n", values, plane, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
}

static void on_plane_changed(gpointer self)
{
    describe(self);
    gtk_widget_queue_draw(self);
    g_signal_emit(self, plane_signal, 0);
}

/* After any change to the scene. */
static void refresh(OxChartView *self)
{
    ox_plane_keeper_update(self->keeper, self->scene, gtk_widget_get_mapped(GTK_WIDGET(self)));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void read_cursor(OxChartView *self)
{
    OxSession *session = ox_chart_view_get_session(self);
    double cursor = ox_session_get_cursor(session);
    self->scene->until = ox_session_in_playback(session) ? cursor : (double)INFINITY;
    self->scene->cursor = isnan(self->probe) ? cursor : self->probe;
    update_scroll_ranges(self);
    refresh(self);
}

/* A cursor that rests at the end of the run is no reason to leave the rows being read. */
static void follow_cursor(OxChartView *self)
{
    read_cursor(self);
    if (gtk_widget_has_focus(GTK_WIDGET(self)))
        describe(self);
    gsize n_rows = ox_chart_scene_n_rows(self->scene);
    if (self->scene->kind != OX_CHART_TABLE || n_rows == 0)
        return;
    gsize row = ox_chart_scene_cursor_row(self->scene);
    if (row + 1 < n_rows || isfinite(self->scene->until) || gtk_widget_has_focus(GTK_WIDGET(self)))
        gtk_adjustment_clamp_page(self->adjustments[GTK_ORIENTATION_VERTICAL], (double)row,
                                  (double)row + 1);
}

static void read_runs(OxChartView *self)
{
    OxChartScene *scene = self->scene;
    ox_chart_scene_feed(scene, self->document);
    if (ox_chart_runs_along_time(scene->kind) && scene->results &&
        (scene->zoom_x.low >= ox_results_stop(scene->results) ||
         scene->zoom_x.high <= ox_results_start(scene->results)))
        ox_chart_view_unzoom(self);
    if (!self->held)
        ox_chart_scene_fit(scene);
    ox_wording_mark_chart(self->scene, ox_document_get_model(self->document),
                          ox_chart_view_get_session(self));
    read_cursor(self);
    describe(self);
}

/* Whether a zoom into the one still means something in the other. */
static gboolean has_same_axes(const OxChartScene *a, const OxChartScene *b)
{
    if (a->kind != b->kind || a->kind != OX_CHART_PHASE)
        return a->kind == b->kind;
    gboolean same = a->log_scale == b->log_scale && a->series->len == b->series->len;
    for (guint i = 0; same && i < a->series->len; i++)
        same = ox_chart_scene_series(a, i)->element == ox_chart_scene_series(b, i)->element &&
               ox_chart_scene_series(a, i)->cell == ox_chart_scene_series(b, i)->cell;
    return same;
}

static void follow_session(OxChartView *self)
{
    OxSession *session = ox_chart_view_get_session(self);
    g_signal_connect_object(session, "results-changed", G_CALLBACK(read_runs), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "state-changed", G_CALLBACK(read_runs), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "sliders-changed", G_CALLBACK(read_runs), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "overlays-changed", G_CALLBACK(read_runs), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "story-changed", G_CALLBACK(read_runs), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(session, "cursor-changed", G_CALLBACK(follow_cursor), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "map", G_CALLBACK(refresh), NULL);
    for (guint i = 0; i < G_N_ELEMENTS(self->adjustments); i++)
        g_signal_connect_object(self->adjustments[i], "value-changed", G_CALLBACK(on_scrolled),
                                self, G_CONNECT_SWAPPED);
}

void ox_chart_view_show(OxChartView *self, const OxChart *chart)
{
    g_autoptr(OxChartScene) old = self->scene;
    self->scene = ox_chart_scene_new(ox_document_get_model(self->document), chart);
    self->scene->corner = CORNER;
    if (!old) {
        follow_session(self);
    } else if (has_same_axes(old, self->scene)) {
        self->scene->zoom_x = old->zoom_x;
        self->scene->zoom_y = old->zoom_y;
    }
    read_runs(self);
    if (self->held)
        ox_chart_scene_fit(self->scene);
    refresh(self);
    on_scrolled(self);
    const char *name = chart->title ? chart->title : ox_wording_chart_kind(chart->kind);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_emit(self, zoom_signal, 0);
}

void ox_chart_view_spare_foot(OxChartView *self, double width)
{
    self->scene->foot = width;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ox_chart_view_hold(OxChartView *self, gboolean held)
{
    self->held = held;
    read_runs(self);
}

double ox_chart_view_pick(OxChartView *self, OxPoint point)
{
    return ox_chart_pick(self->scene, style_of(self), size_of(self).x, size_of(self).y, point);
}

gboolean ox_chart_view_get_plot(OxChartView *self, OxPlot *plot)
{
    return ox_chart_plot(self->scene, style_of(self), size_of(self).x, size_of(self).y, plot);
}

void ox_chart_view_zoom(OxChartView *self, OxChartBox box)
{
    OxPlot plot;
    if (!ox_chart_view_get_plot(self, &plot))
        return;
    ox_chart_zoom(self->scene, &plot, box);
    refresh(self);
    g_signal_emit(self, zoom_signal, 0);
}

void ox_chart_view_unzoom(OxChartView *self)
{
    self->scene->zoom_x = self->scene->zoom_y = OX_NO_EXTENT;
    ox_chart_scene_fit(self->scene);
    refresh(self);
    g_signal_emit(self, zoom_signal, 0);
}

gboolean ox_chart_view_is_zoomed(OxChartView *self)
{
    return !isnan(self->scene->zoom_x.low);
}

void ox_chart_view_set_band(OxChartView *self, OxChartBox band)
{
    self->band = band;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ox_chart_view_probe(OxChartView *self, double time)
{
    if (isnan(time) && isnan(self->probe))
        return;
    self->probe = time;
    read_cursor(self);
}

void ox_chart_view_set_pointer(OxChartView *self, OxPortraitPointer pointer)
{
    gboolean is_spoken = pointer.is_sight || self->pointer.is_sight;
    self->pointer = pointer;
    if (is_spoken)
        describe(self);
    if (self->scene->plane)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void paint(GtkWidget *widget, cairo_t *cr)
{
    OxChartView *self = OX_CHART_VIEW(widget);
    OxPoint size = size_of(self);
    ox_chart_paint(cr, self->scene, style_of(self), size.x, size.y);
    if (self->band.width > 0) {
        ox_set_source(cr, ox_style_theme()->accent, 0.18);
        cairo_rectangle(cr, self->band.x, self->band.y, self->band.width, self->band.height);
        cairo_fill(cr);
    } else {
        ox_portrait_paint_pointer(cr, self->scene, style_of(self), size, self->pointer);
    }
}

static void ox_chart_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    ox_snapshot_append_painting(snapshot, widget, paint);
}

static void ox_chart_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    update_scroll_ranges(OX_CHART_VIEW(widget));
}

static void ox_chart_view_finalize(GObject *object)
{
    OxChartView *self = OX_CHART_VIEW(object);
    ox_plane_keeper_free(self->keeper);
    ox_chart_memo_free(self->memo);
    g_clear_pointer(&self->scene, ox_chart_scene_free);
    for (guint i = 0; i < G_N_ELEMENTS(self->adjustments); i++)
        g_object_unref(self->adjustments[i]);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(ox_chart_view_parent_class)->finalize(object);
}

static void ox_chart_view_class_init(OxChartViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = ox_chart_view_finalize;
    widget_class->snapshot = ox_chart_view_snapshot;
    widget_class->size_allocate = ox_chart_view_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    zoom_signal = g_signal_new("zoom-changed", OX_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
    plane_signal = g_signal_new("plane-changed", OX_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void ox_chart_view_init(OxChartView *self)
{
    ox_widget_keep_left_to_right(GTK_WIDGET(self));
    self->memo = ox_chart_memo_new();
    self->probe = NAN;
    self->pointer.at = OX_NOWHERE;
    for (guint i = 0; i < G_N_ELEMENTS(self->adjustments); i++)
        self->adjustments[i] = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 1, 1, 0));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    ox_style_follow(GTK_WIDGET(self));
    ox_chart_input_attach(self);
}

OxChartView *ox_chart_view_new(OxDocument *document)
{
    OxChartView *self = g_object_new(OX_TYPE_CHART_VIEW, NULL);
    self->document = g_object_ref(document);
    self->keeper = ox_plane_keeper_new(document, on_plane_changed, self);
    return self;
}
