/* Paints a prediction: axes with the start marked, the sketch, and once revealed the run. */
#include "draw/chart/painter.h"
#include "draw/predictions/sketch-scene.h"
#include "model/predictions/sketch.h"

#include <glib/gi18n.h>

#define SWATCH 20.0
#define SPACING 14.0

static const OxChartSeries *series_of(const OxPainter *painter)
{
    return ox_chart_scene_series(painter->scene, 0);
}

/* Thinner than the run and in ink, so that the two differ without colour too. */
static OxPen sketch_pen(const OxPainter *painter)
{
    return (OxPen){painter->theme->ink, 1, painter->theme->high_contrast ? 2.2 : 1.7};
}

static OxPen run_pen(const OxPainter *painter)
{
    OxPen pen = ox_painter_pen(painter, series_of(painter), FALSE);
    pen.width += 0.8;
    return pen;
}

OxPlot ox_sketch_chart_plot(const OxPainter *painter)
{
    const OxChartScene *scene = painter->scene;
    OxPlot plot = {.box = ox_grid_box(painter, ox_painter_title(painter) + painter->line)};
    plot.y =
        ox_axis_over(ox_sketch_scene_extent(scene), FALSE, ox_grid_y_intervals(painter, plot.box));
    plot.y.unit = ox_unit_of_values(scene, series_of(painter)->units);
    plot.box.x = round(OX_CHART_PAD + ox_grid_label_width(painter, &plot.y) + 2 * OX_CHART_GAP);
    plot.box.width = painter->width - OX_CHART_PAD - 4 - plot.box.x;
    ox_grid_fit_x(painter, &plot, ox_chart_scene_times(scene), TRUE, FALSE);
    return plot;
}

/* Gives where the next entry goes. */
static double paint_key(const OxPainter *painter, OxPoint at, OxPen pen, const char *text)
{
    double room = painter->width - OX_CHART_PAD - painter->scene->corner - at.x - SWATCH;
    if (room < 2 * painter->line)
        return at.x;
    cairo_save(painter->cr);
    ox_pen_use(painter->cr, pen);
    cairo_move_to(painter->cr, at.x, round(at.y));
    cairo_rel_line_to(painter->cr, SWATCH - OX_CHART_GAP, 0);
    cairo_stroke(painter->cr);
    cairo_restore(painter->cr);
    OxText how = {OX_TEXT_PLAIN, &painter->theme->ink, .room = room};
    return at.x + SWATCH + ox_painter_write(painter, text, at.x + SWATCH, at.y, how) + SPACING;
}

static void paint_heading(const OxPainter *painter, const OxPlot *plot)
{
    const OxPrediction *prediction = painter->scene->prediction;
    const OxChartSeries *series = series_of(painter);
    double room = (painter->width - 2 * OX_CHART_PAD) * 0.5, y = plot->box.y - painter->line;
    g_autofree char *name =
        ox_painter_fit_name(painter, series->name, series->units, OX_TEXT_BOLD, room);
    double x = OX_CHART_PAD + SPACING +
               ox_painter_write(painter, name, OX_CHART_PAD, y,
                                (OxText){OX_TEXT_BOLD, &painter->theme->ink, .room = room});
    if (ox_sketch_is_drawn(prediction->sketch))
        x = paint_key(painter, (OxPoint){x, y}, sketch_pen(painter), C_("legend", "sketch"));
    if (prediction->revealed)
        paint_key(painter, (OxPoint){x, y}, run_pen(painter), C_("legend", "run"));
}

static GArray *trace_sketch(const OxPlot *plot, const GArray *sketch)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    for (guint i = 0; sketch && i < sketch->len; i++) {
        OxPoint point = g_array_index(sketch, OxPoint, i);
        point = ox_plot_point(plot, point.x, point.y);
        g_array_append_val(points, point);
    }
    return points;
}

static OxPoint end_of(const GArray *points, gboolean last)
{
    return g_array_index(points, OxPoint, last ? points->len - 1 : 0);
}

/* Out along the one line and back along the other, over the times that both have. */
static void shade_between(const OxPainter *painter, const GArray *run, const GArray *sketch)
{
    if (run->len < 2 || sketch->len < 2)
        return;
    double left = fmax(end_of(run, FALSE).x, end_of(sketch, FALSE).x);
    double right = fmin(end_of(run, TRUE).x, end_of(sketch, TRUE).x);
    cairo_t *cr = painter->cr;
    cairo_save(cr);
    cairo_rectangle(cr, left, 0, fmax(0, right - left), painter->height);
    cairo_clip(cr);
    for (guint i = 0; i < run->len + sketch->len; i++) {
        OxPoint point = i < run->len
                            ? g_array_index(run, OxPoint, i)
                            : g_array_index(sketch, OxPoint, run->len + sketch->len - 1 - i);
        if (ox_point_is_set(point))
            cairo_line_to(cr, point.x, point.y);
    }
    ox_set_source(cr, run_pen(painter).colour, ox_band_alpha(painter->theme));
    cairo_fill(cr);
    cairo_restore(cr);
}

static void paint_curves(const OxPainter *painter, const OxPlot *plot)
{
    const OxChartScene *scene = painter->scene;
    const OxChartSeries *series = series_of(painter);
    g_autoptr(GArray) sketch = trace_sketch(plot, scene->prediction->sketch);
    OxRows rows = {0, ox_chart_scene_n_rows(scene)};
    g_autoptr(GArray) run = scene->prediction->revealed && series->column >= 0 && rows.end > 0
                                ? ox_trace_time(plot, scene->results, series->column, rows)
                                : NULL;
    if (run && series->stepped)
        ox_trace_make_steps(run);
    ox_grid_clip(painter, plot);
    if (run)
        shade_between(painter, run, sketch);
    ox_trace_stroke(painter->cr, sketch, sketch_pen(painter));
    if (run)
        ox_trace_paint_time(painter->cr, run, run_pen(painter));
    cairo_restore(painter->cr);
}

/* The words would be in the way of a sketch, and go when there is one. */
static void paint_start(const OxPainter *painter, const OxPlot *plot)
{
    const OxChartScene *scene = painter->scene;
    OxPoint start = ox_sketch_scene_start(scene), at = ox_plot_point(plot, start.x, start.y);
    if (!ox_point_is_set(at))
        return;
    ox_painter_dot(painter, at, run_pen(painter).colour, painter->theme->paper);
    if (scene->prediction->revealed || ox_sketch_is_drawn(scene->prediction->sketch))
        return;
    char value[OX_QUANTITY_SIZE];
    /* Translators: beside the first point of a curve; %s is its value. */
    g_autofree char *text = g_strdup_printf(
        _("starts at %s"), ox_chart_value(value, scene, series_of(painter), start.y, 4));
    double side = at.y - painter->line < plot->box.y ? 1 : -1;
    ox_painter_write(painter, text, at.x + OX_CHART_GAP + 2, at.y + side * painter->line * 0.6,
                     (OxText){OX_TEXT_SMALL, &painter->theme->ink});
}

void ox_sketch_chart_paint(const OxPainter *painter)
{
    const OxChartScene *scene = painter->scene;
    OxPlot plot = ox_sketch_chart_plot(painter);
    for (guint i = 0; i < plot.x.n_ticks; i++) {
        double x = ox_plot_point(&plot, plot.x.ticks[i], NAN).x;
        ox_painter_rule(painter, (OxPoint){x, plot.box.y},
                        (OxPoint){x, plot.box.y + plot.box.height}, painter->theme->grid);
    }
    g_autofree char *title =
        ox_chart_name_with_units(_("Time"), ox_unit_of_title(scene, scene->time_unit));
    ox_grid_paint(painter, &plot, title);
    ox_grid_paint_y_labels(painter, &plot, plot.box.x - OX_CHART_GAP - 2,
                           (OxText){OX_TEXT_SMALL, .align = 1});
    paint_heading(painter, &plot);
    paint_curves(painter, &plot);
    paint_start(painter, &plot);
}
