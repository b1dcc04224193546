/* Nullclines, paths, and the arrowheads that tell which way a line goes. */
#include "draw/chart/plane/parts.h"

/* Arrows are placed by the length drawn so far, so they stay put as playback goes on. */
#define ARROW_SPACING 0.7
#define ARROW_CLEARANCE 48.0
#define N_ARROWS 3
#define START_RADIUS 2.6

static OxPen path_pen(const OxPainter *painter)
{
    return (OxPen){painter->theme->ink, 0.8, painter->theme->high_contrast ? 1.8 : 1.2};
}

/* The vertical stock's is dashed, so that the two differ by more than their colours. */
OxPen ox_phase_nullcline_pen(const OxPainter *painter, guint axis)
{
    OxPen pen = ox_painter_pen(painter, ox_chart_scene_series(painter->scene, axis), FALSE);
    return (OxPen){pen.colour, 1, 0.75 * pen.width, axis * OX_N_SERIES_COLOURS};
}

GArray *ox_phase_place(const OxPlot *plot, const GArray *levels)
{
    GArray *points = g_array_sized_new(FALSE, FALSE, sizeof(OxPoint), levels->len);
    for (guint i = 0; i < levels->len; i++) {
        OxPair pair = g_array_index(levels, OxPair, i);
        OxPoint point = ox_plot_point(plot, pair.of[0], pair.of[1]);
        g_array_append_val(points, point);
    }
    return points;
}

static void paint_arrow(cairo_t *cr, OxPoint from, OxPoint to, double scale)
{
    cairo_save(cr);
    cairo_translate(cr, (from.x + to.x) / 2, (from.y + to.y) / 2);
    cairo_rotate(cr, atan2(to.y - from.y, to.x - from.x));
    cairo_scale(cr, scale, scale);
    cairo_move_to(cr, 7, 0);
    cairo_line_to(cr, -5, 5.5);
    cairo_line_to(cr, -2.5, 0);
    cairo_line_to(cr, -5, -5.5);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* A closed orbit passes the same place again, where one arrow is enough. */
static gboolean is_crowded(const OxPoint *arrows, guint n_arrows, OxPoint at)
{
    for (guint i = 0; i < n_arrows; i++)
        if (hypot(arrows[i].x - at.x, arrows[i].y - at.y) < ARROW_CLEARANCE)
            return TRUE;
    return FALSE;
}

void ox_phase_paint_direction(const OxPainter *painter, const OxPlot *plot, const GArray *points,
                              OxPen pen)
{
    double spacing = ARROW_SPACING * (plot->box.width + plot->box.height) / 2;
    double scale = pen.width < 2 ? 0.72 : 1;
    double to_go = pen.width < 2 ? ARROW_CLEARANCE / 2 : spacing / 3;
    OxPoint arrows[N_ARROWS];
    guint n_arrows = 0;
    ox_set_source(painter->cr, pen.colour, 1);
    for (guint i = 1; i < points->len && n_arrows < N_ARROWS; i++) {
        OxPoint from = g_array_index(points, OxPoint, i - 1),
                to = g_array_index(points, OxPoint, i);
        if (!ox_grid_contains(plot, from) || !ox_grid_contains(plot, to))
            continue;
        to_go -= hypot(to.x - from.x, to.y - from.y);
        if (to_go > 0)
            continue;
        to_go = spacing;
        if (is_crowded(arrows, n_arrows, to))
            continue;
        paint_arrow(painter->cr, from, to, scale);
        arrows[n_arrows++] = to;
    }
}

void ox_phase_paint_nullclines(const OxPainter *painter, const OxPlot *plot)
{
    ox_grid_clip(painter, plot);
    for (guint axis = 0; axis < 2; axis++) {
        OX_FOR_EACH(GArray, line, painter->scene->plane->nullclines[axis]) {
            g_autoptr(GArray) points = ox_phase_place(plot, line);
            ox_trace_stroke(painter->cr, points, ox_phase_nullcline_pen(painter, axis));
        }
    }
    cairo_restore(painter->cr);
}

void ox_phase_paint_paths(const OxPainter *painter, const OxPlot *plot)
{
    cairo_t *cr = painter->cr;
    OxPen pen = path_pen(painter);
    OX_FOR_EACH(GArray, path, painter->scene->plane->paths) {
        g_autoptr(GArray) points = ox_phase_place(plot, path);
        ox_grid_clip(painter, plot);
        ox_trace_stroke(cr, points, pen);
        cairo_restore(cr);
        ox_phase_paint_direction(painter, plot, points, pen);
        OxPoint start = g_array_index(points, OxPoint, 0);
        if (ox_grid_contains(plot, start))
            cairo_arc(cr, start.x, start.y, START_RADIUS, 0, 2 * G_PI);
        cairo_fill(cr);
    }
}
