#include "draw/chart/painter.h"

#include <glib/gi18n.h>

/* A zoom narrower than this share of its values would show only their rounding. */
#define FINEST_ZOOM 1e-9

static const struct {
    void (*paint)(const OxPainter *painter);
    double (*pick)(const OxPainter *painter, OxPoint point);
    OxPlot (*plot)(const OxPainter *painter);
} kinds[] = {
    [OX_CHART_TIME] = {ox_time_chart_paint, ox_time_chart_pick, ox_time_chart_plot},
    [OX_CHART_PHASE] = {ox_phase_chart_paint, ox_phase_chart_pick, ox_phase_chart_plot},
    [OX_CHART_READOUT] = {ox_readout_paint},
    [OX_CHART_TABLE] = {ox_table_paint, ox_table_pick},
    [OX_CHART_DOMINANCE] = {ox_share_chart_paint, ox_share_chart_pick, ox_share_chart_plot},
};

void ox_chart_paint(cairo_t *cr, const OxChartScene *scene, OxChartStyle style, double width,
                    double height)
{
    g_auto(OxPainter) painter = ox_painter_begin(scene, style, width, height);
    painter.cr = cr;
    cairo_save(cr);
    if (scene->hidden)
        ox_painter_explain(&painter, _("This is hidden until the prediction is revealed."));
    else if (scene->prediction)
        ox_sketch_chart_paint(&painter);
    else
        kinds[scene->kind].paint(&painter);
    cairo_restore(cr);
    ox_chart_memo_sweep(painter.memo);
}

double ox_chart_pick(const OxChartScene *scene, OxChartStyle style, double width, double height,
                     OxPoint point)
{
    if (!kinds[scene->kind].pick || ox_chart_scene_n_rows(scene) == 0)
        return NAN;
    g_auto(OxPainter) painter = ox_painter_begin(scene, style, width, height);
    return kinds[scene->kind].pick(&painter, point);
}

gboolean ox_chart_plot(const OxChartScene *scene, OxChartStyle style, double width, double height,
                       OxPlot *plot)
{
    if (!kinds[scene->kind].plot)
        return FALSE;
    g_auto(OxPainter) painter = ox_painter_begin(scene, style, width, height);
    *plot = scene->prediction ? ox_sketch_chart_plot(&painter) : kinds[scene->kind].plot(&painter);
    return TRUE;
}

static OxExtent span_between(const OxAxis *axis, double share, double length)
{
    return (OxExtent){ox_axis_value(axis, share), ox_axis_value(axis, share + length)};
}

static gboolean is_usable(OxExtent span)
{
    return span.high - span.low > FINEST_ZOOM * fmax(fabs(span.low), fabs(span.high));
}

static gboolean covers(OxExtent span, OxExtent other)
{
    return span.low <= other.low && span.high >= other.high;
}

static void zoom_time(OxChartScene *scene, OxExtent times)
{
    OxExtent all = {ox_results_start(scene->results), ox_results_stop(scene->results)};
    double length = times.high - times.low;
    double low = fmax(all.low, fmin(times.low, all.high - length));
    scene->zoom_x = length < all.high - all.low ? (OxExtent){low, low + length} : OX_NO_EXTENT;
}

void ox_chart_zoom(OxChartScene *scene, const OxPlot *plot, OxChartBox box)
{
    OxChartBox page = plot->box;
    OxExtent x = span_between(&plot->x, (box.x - page.x) / page.width, box.width / page.width);
    OxExtent y = span_between(&plot->y, (page.y + page.height - box.y - box.height) / page.height,
                              box.height / page.height);
    if (!scene->results || !is_usable(x))
        return;
    if (ox_chart_runs_along_time(scene->kind)) {
        zoom_time(scene, x);
    } else if (is_usable(y) && scene->series->len == 2) {
        gboolean whole = !scene->field && box.width > page.width &&
                         covers(x, ox_chart_scene_series(scene, 0)->extent) &&
                         covers(y, ox_chart_scene_series(scene, 1)->extent);
        scene->zoom_x = whole ? OX_NO_EXTENT : x;
        scene->zoom_y = whole ? OX_NO_EXTENT : y;
    }
    ox_chart_scene_fit(scene);
}
