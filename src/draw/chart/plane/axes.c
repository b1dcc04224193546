/* A field is worked out for the axes, so their ends must not depend on the size of the chart. */
#include "draw/chart/plane/parts.h"

/* Zero is taken in when it is no farther than so many times the run's range, since stocks often
 * rest there. */
#define NEAR_ZERO 2.0

/* As a share of the range. A run that settles does so at one end of it. */
#define HEADROOM 0.08
#define INTERVALS 10

static OxExtent widen(OxExtent span)
{
    double reach = NEAR_ZERO * (span.high - span.low);
    if (span.low > 0 && span.low <= reach)
        span.low = 0;
    if (span.high < 0 && -span.high <= reach)
        span.high = 0;
    double room = HEADROOM * span.high - HEADROOM * span.low;
    return (OxExtent){span.low == 0 ? 0 : span.low - room, span.high == 0 ? 0 : span.high + room};
}

OxExtent ox_phase_span(const OxChartScene *scene, guint axis)
{
    OxExtent span = axis == 0 ? scene->zoom_x : scene->zoom_y;
    if (!isnan(span.low))
        return span;
    if (axis < scene->series->len)
        span = ox_chart_scene_series(scene, axis)->extent;
    if (scene->log_scale && isnan(span.low))
        span = (OxExtent){1, 10};
    if (!ox_portrait_is_wanted(scene))
        return span;
    OxAxis round =
        ox_axis_around(scene->log_scale ? span : widen(span), scene->log_scale, INTERVALS);
    return (OxExtent){round.low, round.high};
}

gboolean ox_portrait_frame(const OxChartScene *scene, OxPlaneAxis axes[2], double *time)
{
    if (!ox_portrait_is_wanted(scene) || ox_chart_scene_n_rows(scene) == 0)
        return FALSE;
    for (guint i = 0; i < 2; i++) {
        const OxChartSeries *series = ox_chart_scene_series(scene, i);
        OxAxis axis = ox_axis_over(ox_phase_span(scene, i), scene->log_scale, INTERVALS);
        axes[i] = (OxPlaneAxis){series->element, series->cell, axis.low, axis.high, axis.log};
    }
    *time = ox_results_time(scene->results, ox_chart_scene_cursor_row(scene));
    return TRUE;
}

gboolean ox_portrait_levels_at(const OxPlot *plot, OxPoint point, OxPair *levels)
{
    OxChartBox box = plot->box;
    double across = (point.x - box.x) / box.width, up = 1 - (point.y - box.y) / box.height;
    *levels = (OxPair){
        {ox_axis_value(&plot->x, CLAMP(across, 0, 1)), ox_axis_value(&plot->y, CLAMP(up, 0, 1))}};
    return ox_grid_contains(plot, point);
}
