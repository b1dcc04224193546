#include "draw/chart/plane/parts.h"

#include <glib/gi18n.h>

#define PICK_DISTANCE 24.0
#define PICK_SAMPLES 20000
#define ARROW_SAMPLES 2000

/* Beyond so many, measurements would be one blot, and are drawn as specks. */
#define MOST_MARKS 400

/* In lines of text: the room after an axis's title for its value. */
#define VALUE_ROOM 3

static OxPen run_pen(const OxPainter *painter, gboolean baseline)
{
    OxPen pen = ox_painter_pen(painter, &(OxChartSeries){0}, baseline);
    pen.colour = ox_phase_colour(painter->theme);
    return pen;
}

/* It is the same wherever the cursor is, so that the key beside it holds still. */
static double value_room(const OxPainter *painter, const OxChartSeries *series)
{
    char low[OX_QUANTITY_SIZE], high[OX_NUMBER_SIZE];
    double size = fmax(fabs(series->extent.low), fabs(series->extent.high));
    /* Large numbers are written out in full up to a point, so the longest may lie just below it. */
    return fmax(
        fmax(ox_painter_measure(
                 painter, ox_chart_value(low, painter->scene, series, -fmin(size, 999999999), 4),
                 OX_TEXT_BOLD),
             ox_painter_measure(painter, ox_chart_number(high, size, 4), OX_TEXT_BOLD)),
        VALUE_ROOM * painter->line);
}

/* Writes an axis's title, followed by its value at the cursor, and returns where that may end. */
static double paint_axis_title(const OxPainter *painter, guint axis, OxPoint at, double room)
{
    const OxChartScene *scene = painter->scene;
    if (scene->series->len < 2 || ox_chart_scene_n_rows(scene) == 0)
        return at.x;
    const OxChartSeries *series = ox_chart_scene_series(scene, axis);
    char number[OX_QUANTITY_SIZE];
    const char *value =
        ox_chart_value(number, scene, series, ox_chart_scene_value(scene, scene->results, axis), 4);
    double after = OX_CHART_GAP + value_room(painter, series);
    room = fmax(room - (axis == 0 ? after : VALUE_ROOM * painter->line), 1);
    g_autofree char *title =
        ox_painter_fit_name(painter, series->name, series->units, OX_TEXT_PLAIN, room);
    if (axis == 0)
        at.x -= (fmin(room, ox_painter_measure(painter, title, OX_TEXT_PLAIN)) + after) / 2;
    at.x += ox_painter_write(painter, title, at.x, at.y,
                             (OxText){OX_TEXT_PLAIN, &painter->theme->ink, .room = room});
    ox_painter_write(painter, value, at.x + OX_CHART_GAP, at.y,
                     (OxText){OX_TEXT_BOLD, &painter->theme->ink});
    return at.x + OX_CHART_GAP + after;
}

/* All that is above the plot; returns its bottom. */
static double paint_head(const OxPainter *painter)
{
    double top = ox_painter_title(painter);
    double left = paint_axis_title(painter, 1, (OxPoint){OX_CHART_PAD, top + painter->line / 2},
                                   painter->width - 2 * OX_CHART_PAD - painter->scene->corner);
    return ox_phase_paint_key(painter, top, left);
}

/* An equilibrium often lies on the vertical axis, and its mark must not cover a label. */
static double label_gap(const OxChartScene *scene)
{
    return OX_CHART_GAP + (scene->field ? 3 : 0);
}

/* It paints the head too, if the painter paints. */
OxPlot ox_phase_chart_plot(const OxPainter *painter)
{
    const OxChartScene *scene = painter->scene;
    gboolean exact = !isnan(scene->zoom_x.low) || ox_portrait_is_wanted(scene);
    OxPlot plot = {ox_grid_box(painter, paint_head(painter))};
    plot.y = (exact ? ox_axis_over : ox_axis_around)(ox_phase_span(scene, 1), scene->log_scale,
                                                     ox_grid_y_intervals(painter, plot.box));
    if (scene->series->len > 1)
        plot.y.unit = ox_unit_of_values(scene, ox_chart_scene_series(scene, 1)->units);
    plot.box.x = round(OX_CHART_PAD + ox_grid_label_width(painter, &plot.y) + label_gap(scene));
    plot.box.width = painter->width - OX_CHART_PAD - 4 - plot.box.x;
    ox_grid_fit_x(painter, &plot, ox_phase_span(scene, 0), exact, scene->log_scale);
    return plot;
}

static gboolean find_columns(const OxChartScene *scene, const OxResults *run, guint columns[2])
{
    for (guint axis = 0; axis < 2; axis++) {
        if (!run || axis >= scene->series->len)
            return FALSE;
        int column = ox_chart_series_column(ox_chart_scene_series(scene, axis), run);
        if (column < 0)
            return FALSE;
        columns[axis] = column;
    }
    return TRUE;
}

/* Lends the points of the line, or NULL if it was too tangled for one. */
static const GArray *paint_line(const OxPainter *painter, const OxPlot *plot, const OxResults *run,
                                gsize end, OxPen pen)
{
    guint columns[2];
    if (!find_columns(painter->scene, run, columns))
        return NULL;
    OxPhasePath path = ox_chart_memo_path(painter->memo, plot, run, columns, end);
    ox_grid_clip(painter, plot);
    if (path.points)
        ox_trace_stroke(painter->cr, path.points, pen);
    else
        ox_trace_paint_cloud(painter->cr, plot, path.cloud, pen);
    cairo_restore(painter->cr);
    return path.points;
}

static void paint_other_run(const OxPainter *painter, const OxPlot *plot, const OxResults *run,
                            OxPen pen)
{
    paint_line(painter, plot, run, ox_results_n_rows(run), pen);
}

static void paint_run(const OxPainter *painter, const OxPlot *plot, const guint columns[2])
{
    const OxResults *run = painter->scene->results;
    gsize end = ox_chart_scene_n_rows(painter->scene);
    g_autoptr(GArray) beginning = NULL;
    const GArray *points = paint_line(painter, plot, run, end, run_pen(painter, FALSE));
    for (gsize rows = MIN(end, ARROW_SAMPLES); !points; rows /= 2)
        points = beginning = ox_trace_phase(plot, run, columns, rows);
    ox_phase_paint_direction(painter, plot, points, run_pen(painter, FALSE));
}

static OxPoint point_of_row(const OxResults *run, const OxPlot *plot, const guint columns[2],
                            gsize row)
{
    return ox_plot_point(plot, ox_results_value(run, row, columns[0]),
                         ox_results_value(run, row, columns[1]));
}

/* A row counts only if it has both values. */
static void paint_measurements(const OxPainter *painter, const OxPlot *plot,
                               const OxOverlay *overlay)
{
    guint columns[2];
    if (!find_columns(painter->scene, overlay->run, columns))
        return;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    gsize n_rows = ox_results_n_rows(overlay->run);
    for (gsize row = 0; row < n_rows; row += n_rows / PICK_SAMPLES + 1) {
        OxPoint at = point_of_row(overlay->run, plot, columns, row);
        if (ox_grid_contains(plot, at))
            g_array_append_val(points, at);
    }
    OxRgb colour = ox_phase_colour(painter->theme);
    if (points->len > MOST_MARKS)
        ox_trace_paint_dots(painter->cr, points, colour);
    for (guint i = 0; points->len <= MOST_MARKS && i < points->len; i++)
        ox_overlay_paint_mark(painter, overlay, g_array_index(points, OxPoint, i), colour);
}

/* A band has no place here: its edges are percentiles of each series alone, and no run. */
static void paint_overlays(const OxPainter *painter, const OxPlot *plot, OxOverlayKind kind)
{
    const GArray *overlays = painter->scene->overlays;
    for (guint i = 0; i < overlays->len; i++) {
        const OxOverlay *overlay = &g_array_index(overlays, OxOverlay, i);
        if (overlay->kind == kind && kind == OX_OVERLAY_POINTS)
            paint_measurements(painter, plot, overlay);
        else if (overlay->kind == kind)
            paint_other_run(painter, plot, overlay->run,
                            ox_overlay_pen(painter, overlay, ox_phase_colour(painter->theme)));
    }
}

static void paint_ends(const OxPainter *painter, const OxPlot *plot, const guint columns[2])
{
    const OxChartScene *scene = painter->scene;
    OxRgb colour = ox_phase_colour(painter->theme);
    OxPoint start = point_of_row(scene->results, plot, columns, 0);
    OxPoint cursor = point_of_row(scene->results, plot, columns, ox_chart_scene_cursor_row(scene));
    if (ox_grid_contains(plot, start))
        ox_painter_dot(painter, start, painter->theme->paper, colour);
    if (ox_grid_contains(plot, cursor))
        ox_painter_dot(painter, cursor, colour, painter->theme->paper);
}

void ox_phase_chart_paint(const OxPainter *painter)
{
    const OxChartScene *scene = painter->scene;
    OxPlot plot = ox_phase_chart_plot(painter);
    OxChartBox box = plot.box;
    ox_grid_paint(painter, &plot,
                  scene->series->len < 2 ? _("A phase plot needs two elements.") : "");
    ox_grid_paint_y_labels(painter, &plot, box.x - label_gap(scene),
                           (OxText){OX_TEXT_SMALL, .align = 1});

    guint columns[2];
    if (ox_chart_scene_n_rows(scene) == 0 || !find_columns(scene, scene->results, columns))
        return;
    OxChartBox title = ox_grid_x_title_box(painter, box);
    paint_axis_title(painter, 0, (OxPoint){title.x + title.width / 2, title.y + title.height / 2},
                     title.width);
    if (ox_portrait_is_shown(scene)) {
        ox_phase_paint_field(painter, &plot);
        ox_phase_paint_nullclines(painter, &plot);
        ox_phase_paint_equilibria(painter, &plot, TRUE);
        ox_phase_paint_paths(painter, &plot);
    }
    paint_overlays(painter, &plot, OX_OVERLAY_FAN);
    if (scene->baseline && scene->baseline != scene->results)
        paint_other_run(painter, &plot, scene->baseline, run_pen(painter, TRUE));
    paint_overlays(painter, &plot, OX_OVERLAY_LINE);
    paint_run(painter, &plot, columns);
    paint_overlays(painter, &plot, OX_OVERLAY_POINTS);
    paint_ends(painter, &plot, columns);
    if (ox_portrait_is_shown(scene))
        ox_phase_paint_equilibria(painter, &plot, FALSE);
}

double ox_phase_chart_pick(const OxPainter *painter, OxPoint point)
{
    const OxChartScene *scene = painter->scene;
    OxPlot plot = ox_phase_chart_plot(painter);
    guint columns[2];
    if (!ox_grid_contains(&plot, point) || !find_columns(scene, scene->results, columns))
        return NAN;
    gsize n_rows = ox_chart_scene_n_rows(scene);
    double nearest = PICK_DISTANCE, time = NAN;
    for (gsize row = 0; row < n_rows; row += n_rows / PICK_SAMPLES + 1) {
        OxPoint at = point_of_row(scene->results, &plot, columns, row);
        double distance = hypot(at.x - point.x, at.y - point.y);
        /* A later lap has to be clearly nearer, or the cursor would flit between laps. */
        if (distance < nearest - 0.75) {
            nearest = distance;
            time = ox_results_time(scene->results, row);
        }
    }
    return time;
}
