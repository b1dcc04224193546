#include "draw/chart/trace.h"

#include "draw/polyline.h"

/* The length of line, in pixels, that cairo strokes in a few milliseconds. */
#define MAX_TIME_INK 12000.0
#define MAX_PHASE_INK 24000.0
#define MAX_PHASE_POINTS 12000
#define PHASE_TOLERANCE 2.5

/* With fewer points, a line is stroked however long it is. */
#define LEAST_DENSE 256

#define FEW_ROWS 4

static double place(const OxAxis *axis, double value)
{
    double share = ox_axis_share(axis, value);
    return CLAMP(share, -OX_PLOT_REACH, OX_PLOT_REACH);
}

OxPoint ox_plot_point(const OxPlot *plot, double x, double y)
{
    return (OxPoint){plot->box.x + place(&plot->x, x) * plot->box.width,
                     plot->box.y + (1 - place(&plot->y, y)) * plot->box.height};
}

OxRows ox_rows_within(const OxResults *run, OxExtent times)
{
    gsize n_rows = ox_results_n_rows(run);
    if (n_rows == 0 || isnan(times.low))
        return (OxRows){0, n_rows};
    gsize first = ox_results_row_at(run, times.low);
    gsize end = ox_results_row_at(run, times.high) + 2;
    return (OxRows){first > 0 ? first - 1 : 0, MIN(end, n_rows)};
}

static void add_point(GArray *points, const OxPlot *plot, double x, double y)
{
    OxPoint point = ox_plot_point(plot, x, y);
    g_array_append_val(points, point);
}

/* Stands in for the rows in one column of pixels by their extremes, in the order met. */
static void add_extremes(GArray *points, const OxPlot *plot, const OxResults *run, guint column,
                         OxRows rows)
{
    double low = NAN, high = NAN;
    if (!ox_results_range(run, column, rows.first, rows.end, &low, &high))
        low = high = NAN;
    if (plot->y.log && low <= 0 && high > 0)
        low = fmin(high, plot->y.low);
    gsize last = rows.end - 1;
    gboolean rising =
        ox_results_value(run, rows.first, column) <= ox_results_value(run, last, column);
    add_point(points, plot, ox_results_time(run, rows.first), rising ? low : high);
    if (last > rows.first)
        add_point(points, plot, ox_results_time(run, last), rising ? high : low);
}

/* As ox_results_row_at(), but quicker when the answer is `row` or one of the next few. */
static gsize row_near(const OxResults *run, gsize row, double time)
{
    gsize n_rows = ox_results_n_rows(run);
    for (gsize end = row + FEW_ROWS; row < end; row++) {
        if (row + 1 >= n_rows ||
            time - ox_results_time(run, row) <= ox_results_time(run, row + 1) - time)
            return row;
    }
    return ox_results_row_at(run, time);
}

GArray *ox_trace_time(const OxPlot *plot, const OxResults *run, guint column, OxRows rows)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    guint n_pixels = (guint)fmax(1, ceil(plot->box.width));
    gsize first = rows.first, nearest = 0;
    for (guint pixel = 0; pixel <= n_pixels + 1 && first < rows.end; pixel++) {
        double edge = ox_axis_value(&plot->x, (double)pixel / n_pixels);
        nearest = row_near(run, nearest, edge);
        gsize end = pixel > n_pixels ? rows.end : MIN(nearest + 1, rows.end);
        if (end > first)
            add_extremes(points, plot, run, column, (OxRows){first, end});
        first = MAX(first, end);
    }
    return points;
}

void ox_trace_make_steps(GArray *points)
{
    guint n_points = points->len;
    if (n_points < 2)
        return;
    OxPoint *at = (gpointer)g_array_set_size(points, 2 * n_points - 1)->data;
    for (gsize i = n_points - 1; i > 0; i--) {
        at[2 * i] = at[i];
        at[2 * i - 1] = (OxPoint){at[i].x, at[i - 1].y};
    }
}

static OxPoint phase_point(const OxPlot *plot, const OxResults *run, const guint columns[2],
                           gsize row)
{
    return ox_plot_point(plot, ox_results_value(run, row, columns[0]),
                         ox_results_value(run, row, columns[1]));
}

/* Whether the rows stay within a speck of the page, or wholly to one side of the plot. */
static gboolean can_skip(const OxPlot *plot, const OxResults *run, const guint columns[2],
                         OxRows rows)
{
    OxExtent x, y;
    if (!ox_results_range(run, columns[0], rows.first, rows.end, &x.low, &x.high) ||
        !ox_results_range(run, columns[1], rows.first, rows.end, &y.low, &y.high))
        return TRUE;
    if (x.high < plot->x.low || x.low > plot->x.high || y.high < plot->y.low ||
        y.low > plot->y.high)
        return TRUE;
    OxPoint low = ox_plot_point(plot, x.low, y.low), high = ox_plot_point(plot, x.high, y.high);
    return high.x - low.x <= PHASE_TOLERANCE && low.y - high.y <= PHASE_TOLERANCE;
}

/* A cheap stand-in for a segment's length; nothing, across a gap. */
static double ink_between(OxPoint a, OxPoint b)
{
    double ink = fabs(a.x - b.x) + fabs(a.y - b.y);
    return isnan(ink) ? 0 : ink;
}

static gboolean passes_by(OxChartBox box, OxPoint a, OxPoint b)
{
    return fmax(a.x, b.x) < box.x || fmin(a.x, b.x) > box.x + box.width || fmax(a.y, b.y) < box.y ||
           fmin(a.y, b.y) > box.y + box.height;
}

GArray *ox_trace_phase(const OxPlot *plot, const OxResults *run, const guint columns[2], gsize end)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    OxPoint previous = OX_NOWHERE;
    double ink = 0;
    gsize leap = 1;
    for (gsize row = 0; row < end; row += leap) {
        OxPoint point = phase_point(plot, run, columns, row);
        g_array_append_val(points, point);
        if (!passes_by(plot->box, previous, point))
            ink += fmin(ink_between(previous, point), plot->box.width);
        previous = point;
        if (ink > MAX_PHASE_INK || points->len > MAX_PHASE_POINTS)
            return NULL;

        leap = MAX(1, MIN(leap + leap / 2 + 1, end - 1 - row));
        while (leap > 1 && !can_skip(plot, run, columns, (OxRows){row, row + leap + 1}))
            leap = leap * 2 / 3;
    }
    return g_steal_pointer(&points);
}

void ox_pen_use(cairo_t *cr, OxPen pen)
{
    static const double dashes[OX_N_DASHES][4] = {
        {6, 5, 6, 5}, {0.5, 4, 0.5, 4}, {8, 4, 0.5, 4}, {16, 5, 16, 5}, {2.5, 4, 2.5, 10}};
    guint round = pen.index / OX_N_SERIES_COLOURS;
    cairo_set_dash(cr, dashes[(round + OX_N_DASHES - 1) % OX_N_DASHES], round == 0 ? 0 : 4, 0);
    ox_set_source(cr, pen.colour, pen.alpha);
    cairo_set_line_width(cr, pen.width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
}

void ox_trace_stroke(cairo_t *cr, const GArray *points, OxPen pen)
{
    cairo_save(cr);
    ox_pen_use(cr, pen);
    ox_stroke_polyline(cr, points, OX_POLYLINE_TOLERANCE);
    cairo_restore(cr);
}

/* Whole pixels, side by side, are the one shape that cairo fills without rasterising it. */
static void fill_columns(cairo_t *cr, const GArray *points, OxPen pen)
{
    const OxPoint *at = &g_array_index(points, OxPoint, 0);
    ox_set_source(cr, pen.colour, pen.alpha * 0.85);
    OxExtent band = OX_NO_EXTENT;
    for (guint i = 1; i < points->len; i++) {
        if (!ox_point_is_set(at[i - 1]) || !ox_point_is_set(at[i]))
            continue;
        double left = floor(at[i - 1].x), steps = floor(at[i].x) - left;
        double y = at[i - 1].y, rise = (at[i].y - y) / fmax(steps, 1);
        for (int step = 0; step < fmax(steps, 1); step++) {
            band = ox_extent_join(band, (OxExtent){fmin(y, y + rise), fmax(y, y + rise)});
            y += rise;
            if (steps < 1 && i + 1 < points->len)
                break;
            double top = round(band.low - pen.width / 2);
            cairo_rectangle(cr, left + step, top, 1, round(band.high + pen.width / 2) - top);
            band = OX_NO_EXTENT;
        }
    }
    cairo_fill(cr);
}

void ox_trace_paint_time(cairo_t *cr, const GArray *points, OxPen pen)
{
    double ink = 0;
    for (guint i = 1; i < points->len; i++)
        ink +=
            ink_between(g_array_index(points, OxPoint, i - 1), g_array_index(points, OxPoint, i));
    if (ink > MAX_TIME_INK && points->len > LEAST_DENSE)
        fill_columns(cr, points, pen);
    else
        ox_trace_stroke(cr, points, pen);
}

void ox_trace_paint_dots(cairo_t *cr, const GArray *points, OxRgb colour)
{
    ox_set_source(cr, colour, 0.6);
    for (guint i = 0; i < points->len; i++) {
        OxPoint point = g_array_index(points, OxPoint, i);
        if (ox_point_is_set(point))
            cairo_rectangle(cr, round(point.x) - 1, round(point.y) - 1, 2, 2);
    }
    cairo_fill(cr);
}
