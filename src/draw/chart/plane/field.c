/* The arrows tell direction only: speeds differ by powers of ten across a plane, and arrows drawn
 * to scale would be either specks or a thicket. */
#include "draw/chart/plane/parts.h"

#define LEAST_SPACING 21.0
#define SPACING_PER_SIDE 0.06
#define LENGTH_PER_SPACING 0.5
#define BARB 3.0

/* Lengths of the axis in a unit of time. */
static double pace(const OxAxis *axis, double level, double rate)
{
    return axis->log ? rate / level / (log(axis->high) - log(axis->low))
                     : rate / (axis->high - axis->low);
}

double ox_portrait_heading(const OxPlot *plot, const OxPlaneCell *cell)
{
    double right = plot->box.width * pace(&plot->x, cell->middle.of[0], cell->rates.of[0]);
    double up = plot->box.height * pace(&plot->y, cell->middle.of[1], cell->rates.of[1]);
    return right == 0 && up == 0 ? (double)NAN : atan2(-up, right);
}

static void add_arrow(cairo_t *cr, OxPoint at, double heading, double length)
{
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, heading);
    cairo_move_to(cr, -length / 2, 0);
    cairo_line_to(cr, length / 2, 0);
    cairo_move_to(cr, length / 2 - BARB, -0.7 * BARB);
    cairo_line_to(cr, length / 2, 0);
    cairo_line_to(cr, length / 2 - BARB, 0.7 * BARB);
    cairo_restore(cr);
}

static void paint_arrows(const OxPainter *painter, const OxPlot *plot)
{
    const OxPlane *plane = painter->scene->plane;
    OxChartBox box = plot->box;
    cairo_t *cr = painter->cr;
    double spacing = fmax(LEAST_SPACING, SPACING_PER_SIDE * fmin(box.width, box.height));
    guint n = plane->n, across = (guint)CLAMP(round(spacing * n / box.width), 1, n),
          up = (guint)CLAMP(round(spacing * n / box.height), 1, n);
    ox_pen_use(cr, (OxPen){painter->theme->muted, painter->theme->high_contrast ? 0.9 : 0.6, 1});
    for (guint row = (n % up + up - 1) / 2; row < n; row += up) {
        for (guint column = (n % across + across - 1) / 2; column < n; column += across) {
            const OxPlaneCell *cell = &plane->cells[row * n + column];
            OxPoint at = ox_plot_point(plot, cell->middle.of[0], cell->middle.of[1]);
            double heading = ox_portrait_heading(plot, cell);
            if (!ox_grid_contains(plot, at) || isnan(cell->rates.of[0]))
                continue;
            if (isnan(heading))
                cairo_rectangle(cr, at.x - 0.5, at.y - 0.5, 1, 1);
            else
                add_arrow(cr, at, heading, LENGTH_PER_SPACING * spacing);
            cairo_stroke(cr);
        }
    }
}

/* A stock's flat region, or after the two of those, where there are no rates. */
static gboolean is_in_region(const OxPlaneCell *cell, guint region)
{
    return region < 2 ? cell->is_flat[region] : isnan(cell->rates.of[0]);
}

static void add_region(cairo_t *cr, const OxPlot *plot, const OxPlane *plane, guint region)
{
    for (guint row = 0; row < plane->n; row++) {
        const OxPlaneCell *cells = plane->cells + row * plane->n;
        for (guint first = 0, end = 0; first < plane->n; first = ++end) {
            while (end < plane->n && is_in_region(&cells[end], region))
                end++;
            if (end == first)
                continue;
            OxPoint from = ox_plot_point(plot, plane->edges[0][first], plane->edges[1][row]);
            OxPoint to = ox_plot_point(plot, plane->edges[0][end], plane->edges[1][row + 1]);
            if (ox_point_is_set(from))
                cairo_rectangle(cr, round(from.x), round(to.y), round(to.x) - round(from.x),
                                round(from.y) - round(to.y));
        }
    }
}

void ox_phase_paint_field(const OxPainter *painter, const OxPlot *plot)
{
    cairo_t *cr = painter->cr;
    ox_grid_clip(painter, plot);
    for (guint region = 0; region <= 2; region++) {
        add_region(cr, plot, painter->scene->plane, region);
        OxRgb colour =
            region < 2 ? ox_phase_nullcline_pen(painter, region).colour : painter->theme->muted;
        ox_set_source(cr, colour, 0.14);
        cairo_fill(cr);
    }
    paint_arrows(painter, plot);
    cairo_restore(cr);
}
