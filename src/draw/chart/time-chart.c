#include "draw/chart/painter.h"

#include "draw/story.h"

#include <glib/gi18n.h>

#define MAX_AXES 4
#define LEAST_LINES_FOR_RIBBON 9

/* With separate scales, the first few series get axes, on the left and the right in turn. */
typedef struct {
    OxPlot plot;
    guint n_axes;
    double edges[MAX_AXES];  /* the side of each axis that faces the plot */
    double widths[MAX_AXES]; /* of its labels */
} Frame;

/* The unit for the ticks of a network's axis, if all its series have the same. */
static const char *y_unit(const OxChartScene *scene, guint index)
{
    if (!scene->physical || index >= scene->series->len)
        return NULL;
    const char *unit = ox_chart_scene_series(scene, index)->units;
    for (guint i = 0; !scene->separate_scales && i < scene->series->len; i++)
        if (g_strcmp0(unit, ox_chart_scene_series(scene, i)->units) != 0)
            return NULL;
    return unit;
}

static OxAxis y_axis(const OxPainter *painter, OxChartBox box, guint index)
{
    const OxChartScene *scene = painter->scene;
    OxExtent extent = OX_NO_EXTENT;
    for (guint i = 0; i < scene->series->len; i++)
        if (!scene->separate_scales || i == index)
            extent = ox_extent_join(extent, ox_chart_scene_series(scene, i)->extent);
    if (scene->log_scale && isnan(extent.low))
        extent = (OxExtent){1, 10};
    OxAxis axis = ox_axis_around(extent, scene->log_scale, ox_grid_y_intervals(painter, box));
    axis.unit = y_unit(scene, index);
    return axis;
}

static double y_title_room(const OxPainter *painter, OxChartBox box)
{
    return box.height + painter->line;
}

/* A shared axis is titled with its series' units, and so is one too short for the name too, which
 * the legend has. NULL if there is nothing to say. */
static char *y_title(const OxPainter *painter, OxChartBox box, guint index)
{
    const OxChartScene *scene = painter->scene;
    if (y_unit(scene, index))
        return scene->separate_scales ? g_strdup(ox_chart_scene_series(scene, index)->name) : NULL;
    if (index < scene->series->len && (scene->separate_scales || scene->series->len == 1)) {
        const OxChartSeries *series = ox_chart_scene_series(scene, index);
        g_autofree char *both = ox_chart_name_with_units(series->name, series->units);
        gboolean fits =
            ox_painter_measure(painter, both, OX_TEXT_SMALL) <= y_title_room(painter, box);
        return g_strdup(fits || !series->units ? both : series->units);
    }
    g_autoptr(GPtrArray) all = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < scene->series->len; i++) {
        char *units = ox_chart_scene_series(scene, i)->units;
        if (!units)
            return NULL; /* or it would seem to have those of the others */
        if (!g_ptr_array_find_with_equal_func(all, units, g_str_equal, NULL))
            g_ptr_array_add(all, units);
    }
    return all->len > 0 ? g_strjoinv(", ", (char **)all->pdata) : NULL;
}

static guint count_axes(const OxPainter *painter)
{
    if (!painter->scene->separate_scales)
        return 1;
    guint room = painter->width > 30 * painter->line ? MAX_AXES : 2;
    return CLAMP(painter->scene->series->len, 1, room);
}

static gboolean has_ribbon(const OxPainter *painter)
{
    return ox_story_is_told(painter->scene->story) &&
           painter->height > LEAST_LINES_FOR_RIBBON * painter->line;
}

static Frame lay_out(const OxPainter *painter)
{
    Frame frame = {.n_axes = count_axes(painter)};
    double top = ox_legend_paint(painter, ox_painter_title(painter), frame.n_axes);
    OxChartBox box = ox_grid_box(painter, top + (has_ribbon(painter) ? painter->line : 0));
    double used[2] = {OX_CHART_PAD - 3, OX_CHART_PAD - 3};
    for (guint i = frame.n_axes; i-- > 0;) {
        g_autofree char *title = y_title(painter, box, i);
        frame.plot.y = y_axis(painter, box, i);
        frame.widths[i] = ox_grid_label_width(painter, &frame.plot.y);
        used[i % 2] += (title ? painter->line : 3) + frame.widths[i];
        frame.edges[i] = i % 2 ? painter->width - used[1] : used[0];
        used[i % 2] += OX_CHART_GAP;
    }
    box.x = round(used[0]);
    box.width = painter->width - fmax(used[1], OX_CHART_PAD + 4) - box.x;
    frame.plot.box = box;
    ox_grid_fit_x(painter, &frame.plot, ox_chart_scene_times(painter->scene), TRUE, FALSE);
    return frame;
}

OxPlot ox_time_chart_plot(const OxPainter *painter)
{
    return lay_out(painter).plot;
}

static OxPlot plot_of_series(const OxPainter *painter, const Frame *frame, guint index)
{
    OxPlot plot = frame->plot;
    if (painter->scene->separate_scales)
        plot.y = y_axis(painter, plot.box, index);
    return plot;
}

static void paint_y_axis(const OxPainter *painter, const Frame *frame, guint index)
{
    const OxChartScene *scene = painter->scene;
    OxPlot plot = plot_of_series(painter, frame, index);
    OxRgb colour = painter->theme->muted;
    if (scene->separate_scales && index < scene->series->len)
        colour = ox_theme_series(painter->theme, ox_chart_scene_series(scene, index)->index);
    gboolean right = index % 2 == 1;
    ox_grid_paint_y_labels(painter, &plot, frame->edges[index],
                           (OxText){OX_TEXT_SMALL, &colour, right ? 0 : 1});

    g_autofree char *title = y_title(painter, plot.box, index);
    double offset = (frame->widths[index] + painter->line / 2 + 2) * (right ? 1 : -1);
    if (title)
        ox_painter_write(
            painter, title, frame->edges[index] + offset, plot.box.y + plot.box.height / 2,
            (OxText){OX_TEXT_SMALL, &colour, 0.5, y_title_room(painter, plot.box), TRUE});
}

static void paint_run(const OxPainter *painter, const Frame *frame, const OxResults *run, gsize end)
{
    const OxChartScene *scene = painter->scene;
    OxRows rows = ox_rows_within(run, scene->zoom_x);
    rows.end = MIN(rows.end, end);
    for (guint i = 0; i < scene->series->len; i++) {
        const OxChartSeries *series = ox_chart_scene_series(scene, i);
        int column = ox_chart_series_column(series, run);
        if (column < 0)
            continue;
        OxPlot plot = plot_of_series(painter, frame, i);
        g_autoptr(GArray) points = ox_trace_time(&plot, run, column, rows);
        if (series->stepped)
            ox_trace_make_steps(points);
        ox_trace_paint_time(painter->cr, points,
                            ox_painter_pen(painter, series, run != scene->results));
    }
}

static void paint_overlays(const OxPainter *painter, const Frame *frame, OxOverlayKind kind)
{
    for (guint i = 0; painter->scene->overlays->len > 0 && i < painter->scene->series->len; i++) {
        OxPlot plot = plot_of_series(painter, frame, i);
        ox_overlays_paint(painter, &plot, ox_chart_scene_series(painter->scene, i), kind);
    }
}

/* On a patch of paper, so that no line strikes it through. */
static void paint_mark_label(const OxPainter *painter, const char *label, OxPoint corner,
                             double width)
{
    ox_set_source(painter->cr, painter->theme->paper, 0.85);
    cairo_rectangle(painter->cr, corner.x - 2, corner.y + 1, width + 4, painter->line - 2);
    cairo_fill(painter->cr);
    ox_painter_write(painter, label, corner.x, corner.y + painter->line / 2,
                     (OxText){OX_TEXT_SMALL, &painter->theme->ink});
}

/* A drag in mid-run leaves a row of marks, of which only the last has room for its label. */
static void paint_marks(const OxPainter *painter, const OxPlot *plot)
{
    const GArray *marks = painter->scene->marks;
    cairo_t *cr = painter->cr;
    double top = plot->box.y, right = plot->box.x + plot->box.width, next = INFINITY;
    for (guint i = marks->len; i-- > 0;) {
        const OxChartMark *mark = &g_array_index(marks, OxChartMark, i);
        double x = ox_plot_point(plot, mark->time, NAN).x;
        if (!ox_grid_contains(plot, (OxPoint){x, top}) || next - x < OX_CHART_GAP)
            continue;
        ox_set_source(cr, painter->theme->muted, 1);
        for (int y = 0; y + 3 < plot->box.height; y += 6)
            cairo_rectangle(cr, floor(x), top + y, 1, 3);
        cairo_move_to(cr, floor(x) - 3.5, top - 3);
        cairo_rel_line_to(cr, 8, 0);
        cairo_rel_line_to(cr, -4, 6);
        cairo_fill(cr);

        double width = ox_painter_measure(painter, mark->label, OX_TEXT_SMALL) + 2 * OX_CHART_GAP;
        double left = isinf(next) && x + width > right ? x - width : x;
        if (left + width <= next)
            paint_mark_label(painter, mark->label, (OxPoint){left + OX_CHART_GAP, top},
                             width - 2 * OX_CHART_GAP);
        next = left;
    }
}

double ox_time_chart_paint_cursor(const OxPainter *painter, const OxPlot *plot)
{
    const OxChartScene *scene = painter->scene;
    double time = ox_results_time(scene->results, ox_chart_scene_cursor_row(scene));
    OxPoint top = {ox_plot_point(plot, time, NAN).x, plot->box.y};
    if (!ox_grid_contains(plot, top))
        return NAN;
    ox_set_source(painter->cr, painter->theme->muted, scene->kind == OX_CHART_TIME ? 0.6 : 1);
    cairo_rectangle(painter->cr, floor(top.x), top.y, 1, plot->box.height);
    cairo_fill(painter->cr);
    return time;
}

static void paint_cursor(const OxPainter *painter, const Frame *frame)
{
    const OxChartScene *scene = painter->scene;
    double time = ox_time_chart_paint_cursor(painter, &frame->plot);
    for (guint i = 0; i < scene->series->len; i++) {
        OxPlot plot = plot_of_series(painter, frame, i);
        OxPoint at = ox_plot_point(&plot, time, ox_chart_scene_value(scene, scene->results, i));
        if (ox_grid_contains(&plot, at))
            ox_painter_dot(painter, at,
                           ox_theme_series(painter->theme, ox_chart_scene_series(scene, i)->index),
                           painter->theme->paper);
    }
}

void ox_time_chart_paint(const OxPainter *painter)
{
    const OxChartScene *scene = painter->scene;
    Frame frame = lay_out(painter);
    g_autofree char *title =
        ox_chart_name_with_units(_("Time"), ox_unit_of_title(scene, scene->time_unit));
    ox_grid_paint(painter, &frame.plot, title);
    for (guint i = 0; i < frame.n_axes; i++)
        paint_y_axis(painter, &frame, i);

    gsize n_rows = ox_chart_scene_n_rows(scene);
    if (n_rows == 0)
        return;
    ox_grid_clip(painter, &frame.plot);
    for (OxOverlayKind kind = 0; kind < OX_OVERLAY_POINTS; kind++)
        paint_overlays(painter, &frame, kind);
    if (scene->baseline && scene->baseline != scene->results)
        paint_run(painter, &frame, scene->baseline, G_MAXSIZE);
    paint_run(painter, &frame, scene->results, n_rows);
    paint_overlays(painter, &frame, OX_OVERLAY_POINTS);
    cairo_restore(painter->cr);
    paint_cursor(painter, &frame);
    paint_marks(painter, &frame.plot);
    if (has_ribbon(painter))
        ox_share_ribbon_paint(painter, &frame.plot);
}

double ox_time_chart_pick_in(const OxPainter *painter, const OxPlot *plot, OxPoint point)
{
    if (!ox_grid_contains(plot, point))
        return NAN;
    double time = ox_axis_value(&plot->x, (point.x - plot->box.x) / plot->box.width);
    return ox_results_time(painter->scene->results,
                           ox_results_row_at(painter->scene->results, time));
}

double ox_time_chart_pick(const OxPainter *painter, OxPoint point)
{
    OxPlot plot = ox_time_chart_plot(painter);
    return ox_time_chart_pick_in(painter, &plot, point);
}
