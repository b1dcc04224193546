/* Fills a stock to its level, and draws the graph of its run inside it. */
#include "draw/diagram/brush.h"
#include "draw/polyline.h"

#define SMALLEST_GRAPH 12.0
/* Reading more would slow every frame. */
#define MOST_CELLS_READ 256U

typedef struct {
    const OxResults *results;
    guint column;
    double low, high; /* the values at the bottom and the top */
    OxBox box;
} Graph;

static double share_of(const Graph *graph, double value)
{
    /* Halved, as the span of two huge values may itself be too large for a double. */
    double share = (value / 2 - graph->low / 2) / (graph->high / 2 - graph->low / 2);
    return isfinite(share) ? CLAMP(share, 0, 1) : 0;
}

static OxPoint graph_point(const Graph *graph, gsize row, double value)
{
    double start = ox_results_start(graph->results), stop = ox_results_stop(graph->results);
    double across =
        stop > start ? (ox_results_time(graph->results, row) - start) / (stop - start) : 0;
    OxPoint size = ox_box_size(graph->box);
    return (OxPoint){graph->box.left + CLAMP(across, 0, 1) * size.x,
                     graph->box.bottom - share_of(graph, value) * size.y};
}

static void add_value(GArray *points, const Graph *graph, gsize row, double value)
{
    OxPoint point = isfinite(value) ? graph_point(graph, row, value) : OX_NOWHERE;
    g_array_append_val(points, point);
}

/* A long run goes by the extremes in each pixel, so that no spike is lost. */
static GArray *trace_run(const OxBrush *brush, const Graph *graph)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    double pixels = MAX(ox_box_size(graph->box).x * MIN(brush->zoom, 4), 1);
    gsize stride = (gsize)((double)brush->n_rows / pixels) + 1;
    for (gsize row = 0; row < brush->n_rows; row += stride) {
        gsize end = MIN(row + stride, brush->n_rows);
        double first = ox_results_value(graph->results, row, graph->column);
        double last = ox_results_value(graph->results, end - 1, graph->column);
        double low = first, high = first;
        if (stride > 1)
            ox_results_range(graph->results, graph->column, row, end, &low, &high);
        add_value(points, graph, row, first <= last ? low : high);
        if (stride > 1)
            add_value(points, graph, end - 1, first <= last ? high : low);
    }
    return points;
}

static void paint_graph(const OxBrush *brush, const Graph *graph, OxRgb colour, double level)
{
    g_autoptr(GArray) points = trace_run(brush, graph);
    ox_brush_take_pen(brush, colour, 1.4);
    ox_stroke_polyline(brush->cr, points, OX_POLYLINE_TOLERANCE / brush->zoom);
    if (!isfinite(level))
        return;
    ox_path_circle(brush->cr, graph_point(graph, brush->row, level), 2.6);
    cairo_fill(brush->cr);
}

static void fill_to(const OxBrush *brush, OxOutline outline, double share, OxRgb colour)
{
    OxPoint size = ox_box_size(outline.box);
    cairo_save(brush->cr);
    cairo_rectangle(brush->cr, outline.box.left, outline.box.bottom - share * size.y, size.x,
                    share * size.y);
    cairo_clip(brush->cr);
    ox_path_outline(brush->cr, outline);
    ox_brush_tint(brush, colour, brush->theme->dark ? 0.22 : 0.15);
    cairo_fill(brush->cr);
    cairo_restore(brush->cr);
}

/* A slider may be trying another ceiling than the saved one. */
double ox_brush_ceiling(const OxBrush *brush, const OxElement *stock)
{
    const OxInside *inside = &brush->options->inside;
    return inside->run && !isnan(stock->max) ? inside->ceiling(inside->run, stock->item.id)
                                             : stock->max;
}

/* The ceiling is a dashed line, which the fill and the graph reach together. */
static void fill_under_ceiling(const OxBrush *brush, const OxPicture *stock, const Graph *graph,
                               double level, OxRgb colour)
{
    OxBox box = stock->outline.box;
    gboolean has_graph = ox_box_size(graph->box).y >= SMALLEST_GRAPH;
    double room = box.bottom - (has_graph ? graph->box.top : box.top + 4);
    double y = box.bottom - room * share_of(graph, ox_brush_ceiling(brush, stock->element));
    fill_to(brush, stock->outline, share_of(graph, level) * room / ox_box_size(box).y, colour);
    cairo_set_dash(brush->cr, (double[]){4, 3}, 2, 0);
    ox_path_line(brush->cr, (OxPoint){box.left, y}, (OxPoint){box.right, y});
    ox_brush_stroke(brush, brush->theme->line, 1);
    cairo_set_dash(brush->cr, NULL, 0, 0);
}

gboolean ox_brush_load(const OxBrush *brush, OxId element, OxLoad *load)
{
    const OxInside *inside = &brush->options->inside;
    return inside->run && brush->n_rows > 0 &&
           ox_results_column_of(brush->options->results, element) >= 0 &&
           inside->load(inside->run, element, load);
}

OxCellsReading ox_brush_read(const OxBrush *brush, OxId element)
{
    const OxResults *results = brush->options->results;
    OxCellsReading reading = {0, 0, HUGE_VAL, -HUGE_VAL};
    if (brush->n_rows == 0)
        return reading;
    guint count = MIN(ox_results_n_cells(results, element), MOST_CELLS_READ);
    for (guint cell = 0; cell < count; cell++) {
        guint column = ox_results_column_of(results, element) + cell;
        double low, high;
        if (ox_results_range(results, column, 0, ox_results_n_rows(results), &low, &high)) {
            reading.low = MIN(reading.low, low);
            reading.high = MAX(reading.high, high);
        }
        reading.mean += ox_results_value(results, brush->row, column) / count;
    }
    reading.n_cells = reading.low <= reading.high ? count : 0;
    return reading;
}

/* An array is filled to the mean of its cells, and has a line for each of the first few. */
void ox_paint_level(const OxBrush *brush, const OxPicture *stock)
{
    const OxResults *results = brush->options->results;
    OxId id = stock->element->item.id;
    OxCellsReading reading = ox_brush_read(brush, id);
    double ceiling = ox_brush_ceiling(brush, stock->element);
    if (reading.n_cells == 0)
        return;
    Graph graph = {results, ox_results_column_of(results, id), MIN(reading.low, 0),
                   MAX(reading.high, isfinite(ceiling) ? ceiling : 0), ox_picture_inner_box(stock)};

    guint series = ox_scene_slot(brush->scene, id)->series;
    OxRgb colour = ox_theme_series(brush->theme, series);
    if (isfinite(ceiling))
        fill_under_ceiling(brush, stock, &graph, reading.mean, colour);
    else
        fill_to(brush, stock->outline, share_of(&graph, reading.mean), colour);
    if (brush->zoom < OX_ZOOM_FOR_TEXT || ox_box_size(graph.box).y < SMALLEST_GRAPH)
        return;
    for (guint cell = 0; cell < MIN(reading.n_cells, OX_N_SERIES_COLOURS); cell++, graph.column++)
        paint_graph(brush, &graph, ox_theme_series(brush->theme, series + cell),
                    ox_results_value(results, brush->row, graph.column));
}
