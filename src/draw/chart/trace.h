/* Reduces a run's rows to the few points that a plot's pixels can tell apart, and draws them, so
 * that the cost of a line follows the size of the chart and not the length of the run. */
#pragma once

#include "draw/chart/axis.h"
#include "draw/theme.h"
#include "results/results.h"

typedef struct {
    double x, y, width, height;
} OxChartBox;

/* A box on the page and the values along its sides. */
typedef struct {
    OxChartBox box;
    OxAxis x, y;
} OxPlot;

/* The rows from `first` up to `end`. */
typedef struct {
    gsize first, end;
} OxRows;

#define OX_N_DASHES 5

/* Points farther off the plot than this many times its size are drawn at that distance, since
 * cairo's coordinates are small. */
#define OX_PLOT_REACH 30.0

typedef struct {
    OxRgb colour;
    double alpha, width;
    guint index; /* among the series, which decides the dashes */
} OxPen;

/* Where values fall on the page. A coordinate is NAN if its value has no place. */
OxPoint ox_plot_point(const OxPlot *plot, double x, double y);

/* The rows that a span of time touches, with a neighbour on each side; all, for no span. */
OxRows ox_rows_within(const OxResults *run, OxExtent times);

/* A column against time, as OxPoint on the page: at most two for each column of pixels, among
 * them every peak and trough. An unset point is a gap. The caller frees the array. */
GArray *ox_trace_time(const OxPlot *plot, const OxResults *run, guint column, OxRows rows);

/* Makes a time trace stay level from each point until the time of the next. */
void ox_trace_make_steps(GArray *points);

/* One column against another, to within about a pixel. NULL if the path is too tangled to be a
 * line, for which there is ox_trace_cloud(). */
GArray *ox_trace_phase(const OxPlot *plot, const OxResults *run, const guint columns[2], gsize end);

/* A new mask of the pixels that the path passes through. */
cairo_surface_t *ox_trace_cloud(const OxPlot *plot, const OxResults *run, const guint columns[2],
                                gsize end);

void ox_pen_use(cairo_t *cr, OxPen pen);
void ox_trace_stroke(cairo_t *cr, const GArray *points, OxPen pen);

/* Strokes a time trace or, if it is dense enough for that to be slow, fills it column by column. */
void ox_trace_paint_time(cairo_t *cr, const GArray *points, OxPen pen);
void ox_trace_paint_dots(cairo_t *cr, const GArray *points, OxRgb colour);
void ox_trace_paint_cloud(cairo_t *cr, const OxPlot *plot, cairo_surface_t *cloud, OxPen pen);
