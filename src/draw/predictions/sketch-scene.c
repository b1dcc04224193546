#include "draw/predictions/sketch-scene.h"

#include "model/predictions/predictions.h"

#define HEADROOM 1.3
/* A curve that strays from its start by less than this share of it would look flat from zero. */
#define NEAR_START 0.25

OxChartScene *ox_sketch_scene_new(const OxModel *model, const OxPrediction *prediction)
{
    OxSeries series;
    if (!ox_prediction_series(model, prediction, &series))
        return NULL;
    OxChart *chart = ox_item_new(OX_ITEM_CHART);
    ox_chart_append(chart, series.element, prediction->cell);
    OxChartScene *scene = ox_chart_scene_new(model, chart);
    ox_item_unref(chart);
    if (scene->series->len == 0) {
        ox_chart_scene_free(scene);
        return NULL;
    }
    g_array_set_size(scene->series, 1);
    /* Its painter keeps the secret itself, as it needs the start and the range. */
    scene->hidden = g_array_index(scene->series, OxChartSeries, 0).hidden = FALSE;
    ox_sketch_scene_set_prediction(scene, prediction);
    return scene;
}

void ox_sketch_scene_set_prediction(OxChartScene *scene, const OxPrediction *prediction)
{
    const OxPrediction *old = scene->prediction;
    scene->prediction = ox_item_ref(prediction);
    if (old)
        ox_item_unref(old);
}

static OxPoint start_of(const OxChartScene *scene, const OxResults *run)
{
    int column = ox_chart_series_column(ox_chart_scene_series(scene, 0), run);
    if (column < 0 || ox_results_n_rows(run) == 0 || !isfinite(ox_results_value(run, 0, column)))
        return OX_NOWHERE;
    return (OxPoint){ox_results_time(run, 0), ox_results_value(run, 0, column)};
}

OxPoint ox_sketch_scene_start(const OxChartScene *scene)
{
    return start_of(scene, scene->results);
}

static OxExtent extent_of(const OxChartScene *scene, const OxResults *run)
{
    OxExtent extent = OX_NO_EXTENT;
    int column = ox_chart_series_column(ox_chart_scene_series(scene, 0), run);
    if (column >= 0)
        ox_results_range(run, column, 0, ox_results_n_rows(run), &extent.low, &extent.high);
    return extent;
}

/* The steps are coarse, so that a curve may reach anywhere from 38% to 77% of the way. */
static double ample(double reach)
{
    static const double steps[] = {1, 1.5, 2, 3, 5, 10};
    double wanted = fmin(reach * HEADROOM, 1e300), power = floor(log10(wanted));
    guint i = 0;
    while (i + 1 < G_N_ELEMENTS(steps) && steps[i] * pow(10, power) < wanted)
        i++;
    return ox_round_to_power(steps[i] * pow(10, power), (int)power - 1);
}

OxExtent ox_generous_range(OxExtent curve, double start)
{
    double size = fmax(fabs(curve.low), fabs(curve.high));
    if (!(size > 1e-300))
        return (OxExtent){0, 1};
    double stray = fmax(curve.high - start, start - curve.low);
    if (stray < NEAR_START * fabs(start) && stray > 1e-9 * size)
        return (OxExtent){start - ample(stray), start + ample(stray)};
    /* A solver's rounding about zero is no reason for a second half of the axis. */
    return (OxExtent){curve.low < -1e-6 * size ? -ample(size) : 0, ample(size)};
}

OxExtent ox_sketch_scene_range(const OxChartScene *scene)
{
    const OxResults *run = scene->baseline ? scene->baseline : scene->results;
    OxExtent usual = ox_generous_range(extent_of(scene, run), start_of(scene, run).y);
    double low = scene->prediction->low, high = scene->prediction->high;
    if (isnan(low))
        low = high <= usual.low ? high - (usual.high - usual.low) : usual.low;
    if (isnan(high))
        high = low >= usual.high ? low + (usual.high - usual.low) : usual.high;
    return (OxExtent){fmin(low, high), fmax(low, high)};
}

OxExtent ox_sketch_scene_extent(const OxChartScene *scene)
{
    double start = ox_sketch_scene_start(scene).y;
    OxExtent extent = ox_extent_join(ox_sketch_scene_range(scene), (OxExtent){start, start});
    const GArray *sketch = scene->prediction->sketch;
    for (guint i = 0; sketch && i < sketch->len; i++) {
        double value = g_array_index(sketch, OxPoint, i).y;
        extent = ox_extent_join(extent, (OxExtent){value, value});
    }
    return scene->prediction->revealed ? ox_extent_join(extent, extent_of(scene, scene->results))
                                       : extent;
}
