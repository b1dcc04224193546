/* Draws one chart of a document, and keeps it in step with the runs and the cursor.
 *
 * Signals:
 *   "zoom-changed"
 *   "plane-changed"  the scene has another phase plane, or none any more */
#pragma once

#include "app/plane/keeper.h"

#include <gtk/gtk.h>

#define OX_TYPE_CHART_VIEW (ox_chart_view_get_type())
G_DECLARE_FINAL_TYPE(OxChartView, ox_chart_view, OX, CHART_VIEW, GtkWidget)

/* The view shows nothing until it is given a chart. */
OxChartView *ox_chart_view_new(OxDocument *document);
void ox_chart_view_show(OxChartView *self, const OxChart *chart);
OxDocument *ox_chart_view_get_document(OxChartView *self);
OxSession *ox_chart_view_get_session(OxChartView *self);

/* Lent until the next chart is shown. */
const OxChartScene *ox_chart_view_get_scene(OxChartView *self);

/* While held, the axes stay as they are whatever the runs do. */
void ox_chart_view_hold(OxChartView *self, gboolean held);

/* ox_chart_pick(), ox_chart_plot() and ox_chart_zoom() at the view's own size. */
double ox_chart_view_pick(OxChartView *self, OxPoint point);
gboolean ox_chart_view_get_plot(OxChartView *self, OxPlot *plot);
void ox_chart_view_zoom(OxChartView *self, OxChartBox box);
void ox_chart_view_unzoom(OxChartView *self);
gboolean ox_chart_view_is_zoomed(OxChartView *self);

/* Keeps this width at the bottom right clear, until the next chart is shown. */
void ox_chart_view_spare_foot(OxChartView *self, double width);

/* Shades the box that is being dragged out; one of no width is not drawn. */
void ox_chart_view_set_band(OxChartView *self, OxChartBox band);

/* Reads the values at this time in place of the cursor's, in this chart alone; NAN ends that. */
void ox_chart_view_probe(OxChartView *self, double time);

/* Lent: what works out the phase plane, if the chart has a field, and keeps its paths. */
OxPlaneKeeper *ox_chart_view_get_keeper(OxChartView *self);

/* Where a phase plane is being pointed at, which the view then tells about. */
OxPortraitPointer ox_chart_view_get_pointer(OxChartView *self);
void ox_chart_view_set_pointer(OxChartView *self, OxPortraitPointer pointer);

/* A table's first row or first series in sight. The view keeps the adjustments. */
GtkAdjustment *ox_chart_view_get_adjustment(OxChartView *self, GtkOrientation orientation);
