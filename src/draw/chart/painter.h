/* What the painters of the kinds of chart share: the page, its text, and a plot's furniture.
 * Private to the painters of charts. */
#pragma once

#include "draw/chart/chart.h"
#include "draw/chart/memo.h"
#include "model/network/quantities/quantity.h"

#define OX_CHART_PAD 12.0
#define OX_CHART_GAP 6.0

typedef struct {
    const OxChartScene *scene;
    const OxTheme *theme;
    cairo_t *cr; /* NULL when only measuring */
    double width, height;
    PangoContext *pango;
    OxChartMemo *memo;
    gboolean owns_memo;
    double line; /* the height of a line of text */
} OxPainter;

typedef enum {
    OX_TEXT_PLAIN,
    OX_TEXT_BOLD,
    OX_TEXT_SMALL,
    OX_TEXT_LARGE,
} OxTextSize;

typedef struct {
    OxTextSize size;
    const OxRgb *colour; /* NULL: the theme's muted one */
    double align;     /* the point is at the text's left end (0), middle (0.5) or right end (1) */
    double room;      /* longer text is elided; 0 is no limit */
    gboolean upright; /* reads from bottom to top */
} OxText;

OxPainter ox_painter_begin(const OxChartScene *scene, OxChartStyle style, double width,
                           double height);
void ox_painter_end(OxPainter *painter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxPainter, ox_painter_end)

double ox_painter_measure(const OxPainter *painter, const char *text, OxTextSize size);

/* Writes one line, centred on `y`, and returns its width. */
double ox_painter_write(const OxPainter *painter, const char *text, double x, double y, OxText how);

/* Writes a text that may take several lines in the middle of the page. */
void ox_painter_explain(const OxPainter *painter, const char *text);

/* Writes the chart's own title, if it has one, and returns where the next line's top is. */
double ox_painter_title(const OxPainter *painter);

/* A hairline between two points that differ in x or in y. */
void ox_painter_rule(const OxPainter *painter, OxPoint from, OxPoint to, OxRgb colour);
void ox_painter_dot(const OxPainter *painter, OxPoint at, OxRgb fill, OxRgb rim);
OxPen ox_painter_pen(const OxPainter *painter, const OxChartSeries *series, gboolean baseline);

/* The pen of a line or a fan among the overlays, and the mark of measurements, in a colour. */
OxPen ox_overlay_pen(const OxPainter *painter, const OxOverlay *overlay, OxRgb colour);
void ox_overlay_paint_mark(const OxPainter *painter, const OxOverlay *overlay, OxPoint at,
                           OxRgb colour);

static inline double ox_band_alpha(const OxTheme *theme)
{
    return theme->dark || theme->high_contrast ? 0.24 : 0.17;
}

/* Whether it has any value of the series. */
gboolean ox_overlay_has_series(const OxOverlay *overlay, const OxChartSeries *series);

/* One series in each overlay of a kind, against time. */
void ox_overlays_paint(const OxPainter *painter, const OxPlot *plot, const OxChartSeries *series,
                       OxOverlayKind kind);

/* A value as charts show it: a dash if there is none. */
const char *ox_chart_number(char buffer[OX_NUMBER_SIZE], double value, int digits);

/* A network's values and ticks carry their unit, with a prefix. Others leave it to their titles. */
static inline const char *ox_unit_of_values(const OxChartScene *scene, const char *units)
{
    return scene->physical ? units : NULL;
}

static inline const char *ox_unit_of_title(const OxChartScene *scene, const char *units)
{
    return scene->physical ? NULL : units;
}

/* Like ox_chart_number(), for a value of a series, or with NULL for a time. */
const char *ox_chart_value(char buffer[OX_QUANTITY_SIZE], const OxChartScene *scene,
                           const OxChartSeries *series, double value, int digits);

/* "Prey (animals)", or just the name. The caller frees it. */
char *ox_chart_name_with_units(const char *name, const char *units);

/* The same, but without the units where they would have the name cut. */
char *ox_painter_fit_name(const OxPainter *painter, const char *name, const char *units,
                          OxTextSize size, double room);

/* Plots, in grid.c. */

/* The top and height of a plot that starts below `top` and has an x axis beneath it. */
OxChartBox ox_grid_box(const OxPainter *painter, double top);
guint ox_grid_y_intervals(const OxPainter *painter, OxChartBox box);
double ox_grid_label_width(const OxPainter *painter, const OxAxis *axis);

/* Gives a plot the x axis with the most ticks whose labels fit, and room for the last of them. */
void ox_grid_fit_x(const OxPainter *painter, OxPlot *plot, OxExtent span, gboolean exact,
                   gboolean log);
void ox_grid_paint(const OxPainter *painter, const OxPlot *plot, const char *x_title);
void ox_grid_paint_y_labels(const OxPainter *painter, const OxPlot *plot, double x, OxText how);

/* The line under a plot's labels, as far as no button lies on it. */
OxChartBox ox_grid_x_title_box(const OxPainter *painter, OxChartBox plot);

/* Saves the cairo state, and clips to the plot and the overhang of its lines. */
void ox_grid_clip(const OxPainter *painter, const OxPlot *plot);
gboolean ox_grid_contains(const OxPlot *plot, OxPoint point);

/* Draws the legend, if the painter draws, and returns its bottom. */
double ox_legend_paint(const OxPainter *painter, double top, guint n_axes);

/* The kinds of chart. */
OxPlot ox_time_chart_plot(const OxPainter *painter);
OxPlot ox_phase_chart_plot(const OxPainter *painter);
void ox_time_chart_paint(const OxPainter *painter);
void ox_phase_chart_paint(const OxPainter *painter);
OxPlot ox_sketch_chart_plot(const OxPainter *painter);
void ox_sketch_chart_paint(const OxPainter *painter);
void ox_readout_paint(const OxPainter *painter);
void ox_table_paint(const OxPainter *painter);
double ox_time_chart_pick(const OxPainter *painter, OxPoint point);
double ox_phase_chart_pick(const OxPainter *painter, OxPoint point);
double ox_table_pick(const OxPainter *painter, OxPoint point);
OxPlot ox_share_chart_plot(const OxPainter *painter);
void ox_share_chart_paint(const OxPainter *painter);
double ox_share_chart_pick(const OxPainter *painter, OxPoint point);

/* What the charts along time share. The cursor gives its time, or NAN if it is out of sight. The
 * ribbon goes in the line above the plot, and needs a story and a row. */
double ox_time_chart_paint_cursor(const OxPainter *painter, const OxPlot *plot);
double ox_time_chart_pick_in(const OxPainter *painter, const OxPlot *plot, OxPoint point);
void ox_share_ribbon_paint(const OxPainter *painter, const OxPlot *plot);
