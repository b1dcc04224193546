/* Other runs, bands and measurements, drawn with the run on show. */
#include "draw/chart/painter.h"

#define MARK_RADIUS 3.2
#define N_MARK_SHAPES 4

/* Beyond so many marks for each pixel across, they would be one blot, and are drawn as specks. */
#define MOST_MARKS_PER_PIXEL 0.5

OxPen ox_overlay_pen(const OxPainter *painter, const OxOverlay *overlay, OxRgb colour)
{
    gboolean strong = painter->theme->high_contrast;
    if (overlay->kind == OX_OVERLAY_FAN)
        return (OxPen){colour, strong ? 0.45 + 0.5 * overlay->shade : 0.2 + 0.6 * overlay->shade,
                       1};
    return (OxPen){colour, 0.9, strong ? 2.2 : 1.7,
                   (overlay->pattern % OX_N_DASHES + 1) * OX_N_SERIES_COLOURS};
}

void ox_overlay_paint_mark(const OxPainter *painter, const OxOverlay *overlay, OxPoint at,
                           OxRgb colour)
{
    static const struct {
        int n_corners;
        double turn, size;
    } shapes[N_MARK_SHAPES] = {{16, 0, 1}, {4, 0.125, 1.25}, {3, -0.25, 1.35}, {4, 0, 1.3}};
    cairo_t *cr = painter->cr;
    guint shape = overlay->pattern % N_MARK_SHAPES;
    double radius = MARK_RADIUS * shapes[shape].size;
    cairo_new_path(cr);
    for (int i = 0; i < shapes[shape].n_corners; i++) {
        double angle = 2 * G_PI * (shapes[shape].turn + (double)i / shapes[shape].n_corners);
        cairo_line_to(cr, at.x + radius * cos(angle), at.y + radius * sin(angle));
    }
    cairo_close_path(cr);
    ox_set_source(cr, painter->theme->paper, 0.8);
    cairo_fill_preserve(cr);
    ox_set_source(cr, colour, 1);
    cairo_set_line_width(cr, 1.4);
    cairo_stroke(cr);
}

gboolean ox_overlay_has_series(const OxOverlay *overlay, const OxChartSeries *series)
{
    int column = ox_chart_series_column(series, overlay->run);
    double low, high;
    return column >= 0 &&
           ox_results_range(overlay->run, column, 0, ox_results_n_rows(overlay->run), &low, &high);
}

/* An overlay's column of one series, and where and how it is drawn. */
typedef struct {
    const OxPainter *painter;
    const OxPlot *plot;
    const OxChartSeries *series;
    const OxOverlay *overlay;
    guint column;
    OxRgb colour;
} Stroke;

static GArray *trace(const Stroke *stroke, const OxResults *run)
{
    GArray *points =
        ox_trace_time(stroke->plot, run, ox_chart_series_column(stroke->series, run),
                      ox_rows_within(run, ox_chart_scene_times(stroke->painter->scene)));
    if (stroke->series->stepped)
        ox_trace_make_steps(points);
    return points;
}

static void paint_line(const Stroke *stroke)
{
    g_autoptr(GArray) points = trace(stroke, stroke->overlay->run);
    ox_trace_paint_time(stroke->painter->cr, points,
                        ox_overlay_pen(stroke->painter, stroke->overlay, stroke->colour));
}

/* What has no place on a logarithmic scale lies below the plot. */
static void add_edge(const Stroke *stroke, const OxResults *run, gboolean backwards)
{
    g_autoptr(GArray) points = trace(stroke, run);
    OxChartBox box = stroke->plot->box;
    for (guint i = 0; i < points->len; i++) {
        OxPoint point = g_array_index(points, OxPoint, backwards ? points->len - 1 - i : i);
        if (isnan(point.y) && stroke->plot->y.log)
            point.y = box.y + box.height;
        if (ox_point_is_set(point))
            cairo_line_to(stroke->painter->cr, point.x, point.y);
    }
}

static void paint_band(const Stroke *stroke)
{
    cairo_t *cr = stroke->painter->cr;
    cairo_new_path(cr);
    add_edge(stroke, stroke->overlay->run, FALSE);
    add_edge(stroke, stroke->overlay->upper, TRUE);
    ox_set_source(cr, stroke->colour, ox_band_alpha(stroke->painter->theme));
    cairo_fill(cr);
}

static void paint_points(const Stroke *stroke)
{
    const OxResults *run = stroke->overlay->run;
    OxRows rows = ox_rows_within(run, ox_chart_scene_times(stroke->painter->scene));
    if ((double)(rows.end - rows.first) > MOST_MARKS_PER_PIXEL * stroke->plot->box.width) {
        g_autoptr(GArray) points = ox_trace_time(stroke->plot, run, stroke->column, rows);
        ox_trace_paint_dots(stroke->painter->cr, points, stroke->colour);
        return;
    }
    for (gsize row = rows.first; row < rows.end; row++) {
        OxPoint at = ox_plot_point(stroke->plot, ox_results_time(run, row),
                                   ox_results_value(run, row, stroke->column));
        if (ox_grid_contains(stroke->plot, at))
            ox_overlay_paint_mark(stroke->painter, stroke->overlay, at, stroke->colour);
    }
}

void ox_overlays_paint(const OxPainter *painter, const OxPlot *plot, const OxChartSeries *series,
                       OxOverlayKind kind)
{
    static void (*const painters[OX_N_OVERLAY_KINDS])(const Stroke *) = {
        [OX_OVERLAY_BAND] = paint_band,
        [OX_OVERLAY_FAN] = paint_line,
        [OX_OVERLAY_LINE] = paint_line,
        [OX_OVERLAY_POINTS] = paint_points,
    };
    const GArray *overlays = painter->scene->overlays;
    for (guint i = 0; i < overlays->len; i++) {
        const OxOverlay *overlay = &g_array_index(overlays, OxOverlay, i);
        int column = ox_chart_series_column(series, overlay->run);
        if (overlay->kind == kind && column >= 0)
            painters[kind](&(Stroke){painter, plot, series, overlay, column,
                                     ox_theme_series(painter->theme, series->index)});
    }
}
