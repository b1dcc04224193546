#include "app/gallery/likeness.h"

#include "draw/chart/scene.h"
#include "draw/chart/trace.h"
#include "draw/diagram/metrics.h"
#include "draw/diagram/paint.h"
#include "model/charts.h"
#include "model/edit.h"
#include "run/run.h"

#define MARGIN 9.0
#define LARGEST_ZOOM 0.6

/* Of the height for curves against time, and of the width for a phase plot. */
#define STRIP_SHARE 0.3
#define PHASE_SHARE 0.42

static OxResults *simulate(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxProgram) program =
        ox_model_wants_to_run(model) ? ox_program_compile(model, problems) : NULL;
    if (!program)
        return NULL;
    OxRun *run = ox_run_new(ox_plan_new(program, model), NULL);
    ox_run_compute(run);
    OxResults *results = ox_results_ref(ox_run_results(run));
    ox_run_unref(run);
    return results;
}

static void paint_diagram(cairo_t *cr, const OxModel *model, const char *family,
                          OxPaintOptions options, OxBox room)
{
    g_autoptr(OxLoopList) loops = ox_loops_find(model, OX_LOOPS_DEFAULT_MAX, 0);
    g_autoptr(OxScene) scene = ox_scene_new();
    ox_scene_set_font_family(scene, family);
    ox_scene_update(scene, model, 0, loops);
    OxBox bounds = ox_scene_bounds(scene);
    OxPoint size = ox_box_size(bounds), space = ox_box_size(room);
    double zoom = fmin(LARGEST_ZOOM, fmin(space.x / size.x, space.y / size.y));
    /* Names too small to read still tell one diagram from another. */
    options.zoom = fmax(zoom, OX_ZOOM_FOR_TEXT);

    cairo_save(cr);
    cairo_translate(cr, ox_box_centre(room).x, ox_box_centre(room).y);
    cairo_scale(cr, zoom, zoom);
    cairo_translate(cr, -ox_box_centre(bounds).x, -ox_box_centre(bounds).y);
    ox_scene_paint(scene, cr, &options);
    cairo_restore(cr);
}

static OxPlot plot_in(OxBox room, OxExtent across, OxExtent up)
{
    return (OxPlot){{room.left, room.top, ox_box_size(room).x, ox_box_size(room).y},
                    ox_axis_over(across, FALSE, 1),
                    ox_axis_over(up, FALSE, 1)};
}

static OxExtent extent_of(const OxChartScene *chart, guint series)
{
    OxExtent extent = OX_NO_EXTENT;
    ox_results_range(chart->results, ox_chart_scene_series(chart, series)->column, 0,
                     ox_results_n_rows(chart->results), &extent.low, &extent.high);
    return extent;
}

static void paint_curves(cairo_t *cr, const OxChartScene *chart, const OxTheme *theme, OxBox room)
{
    OxExtent shared = OX_NO_EXTENT;
    for (guint i = 0; i < chart->series->len; i++)
        shared = ox_extent_join(shared, extent_of(chart, i));
    for (guint i = chart->series->len; i-- > 0;) {
        const OxChartSeries *series = ox_chart_scene_series(chart, i);
        OxPlot plot = plot_in(room, ox_chart_scene_times(chart),
                              chart->separate_scales ? extent_of(chart, i) : shared);
        g_autoptr(GArray) points = ox_trace_time(&plot, chart->results, series->column,
                                                 ox_rows_within(chart->results, OX_NO_EXTENT));
        if (series->stepped)
            ox_trace_make_steps(points);
        ox_trace_stroke(cr, points, (OxPen){ox_theme_series(theme, series->index), 1, 1.6});
    }
}

static void paint_orbit(cairo_t *cr, const OxChartScene *chart, const OxTheme *theme, OxBox room)
{
    OxPlot plot = plot_in(room, extent_of(chart, 0), extent_of(chart, 1));
    const guint columns[] = {ox_chart_scene_series(chart, 0)->column,
                             ox_chart_scene_series(chart, 1)->column};
    gsize end = ox_results_n_rows(chart->results);
    OxPen pen = {ox_theme_series(theme, 0), 0.9, 0.6};
    g_autoptr(GArray) points = ox_trace_phase(&plot, chart->results, columns, end);
    if (points) {
        ox_trace_stroke(cr, points, pen);
        return;
    }
    cairo_surface_t *cloud = ox_trace_cloud(&plot, chart->results, columns, end);
    ox_trace_paint_cloud(cr, &plot, cloud, pen);
    cairo_surface_destroy(cloud);
}

/* Paints along one side of the whole, and gives what is left of that. */
static OxBox paint_chart(cairo_t *cr, const OxModel *model, OxResults *results,
                         const OxTheme *theme, OxBox whole)
{
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(model);
    g_autoptr(OxChartScene) chart = ox_chart_scene_new(model, charts->pdata[0]);
    ox_chart_scene_set_runs(chart, results, NULL);
    gboolean is_orbit = chart->kind == OX_CHART_PHASE;
    OxBox side = whole, rest = whole;
    if (is_orbit)
        side.left = rest.right = whole.right * (1 - PHASE_SHARE);
    else
        side.top = rest.bottom = whole.bottom * (1 - STRIP_SHARE);
    ox_set_source(cr, theme->ink, 0.035);
    cairo_rectangle(cr, side.left, side.top, ox_box_size(side).x, ox_box_size(side).y);
    cairo_fill(cr);
    (is_orbit ? paint_orbit : paint_curves)(cr, chart, theme, ox_box_grow(side, -MARGIN * 0.75));
    return rest;
}

cairo_surface_t *ox_likeness_paint(const OxModel *model, OxLikenessLook look, const char *family)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, look.width * look.scale, look.height * look.scale);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, look.scale, look.scale);
    ox_set_source(cr, look.theme->paper, 1);
    cairo_paint(cr);

    /* A curve would give away what the learner is to predict. */
    gboolean is_riddle = ox_model_items(model, OX_ITEM_PREDICTION)->len > 0;
    g_autoptr(OxResults) results = is_riddle ? NULL : simulate(model);
    OxBox room = {0, 0, look.width, look.height};
    if (results)
        room = paint_chart(cr, model, results, look.theme, room);
    /* A network's readings would only be specks. */
    OxPaintOptions options = {.theme = look.theme,
                              .results = ox_model_settings(model)->network ? NULL : results,
                              .time = NAN};
    paint_diagram(cr, model, family, options, ox_box_grow(room, -MARGIN / 2));
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return surface;
}
