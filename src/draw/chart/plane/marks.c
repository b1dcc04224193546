/* Equilibria are told apart by shape. Stable is solid and unstable hollow, as in textbooks, but
 * they are diamonds since the run's start and its cursor are dots. */
#include "draw/chart/plane/parts.h"

#define MARK_SIZE 7.0
#define LINE_WIDTH 5.0
#define HALO 3.0

static void add_outline(cairo_t *cr, OxStability stability, OxPoint at, double size)
{
    cairo_new_path(cr);
    if (stability == OX_NEUTRAL) {
        cairo_arc(cr, at.x, at.y, 0.82 * size, 0, 2 * G_PI);
    } else if (stability == OX_SADDLE) {
        double arm = 0.65 * size;
        for (int side = -1; side <= 1; side += 2) {
            cairo_move_to(cr, at.x - arm, at.y + side * arm);
            cairo_line_to(cr, at.x + arm, at.y - side * arm);
        }
    } else {
        for (int i = 0; i < 4; i++)
            cairo_line_to(cr, at.x + size * cos(i * G_PI_2), at.y + size * sin(i * G_PI_2));
        cairo_close_path(cr);
    }
}

void ox_phase_paint_mark(const OxPainter *painter, OxStability stability, OxPoint at, double size)
{
    cairo_t *cr = painter->cr;
    const OxTheme *theme = painter->theme;
    double width = (stability == OX_SADDLE ? 0.36 : 0.24) * size;
    cairo_save(cr);
    add_outline(cr, stability, at, size);
    ox_pen_use(cr, (OxPen){theme->paper, 1, width + HALO});
    cairo_stroke_preserve(cr);
    ox_set_source(cr, stability == OX_STABLE ? theme->ink : theme->paper, 1);
    cairo_fill_preserve(cr);
    ox_pen_use(cr, (OxPen){theme->ink, 1, width});
    cairo_stroke(cr);
    if (stability == OX_NEUTRAL)
        cairo_arc(cr, at.x, at.y, 0.3 * size, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* Solid, hollow, or if it is neutral hollow with dots. */
void ox_phase_paint_rest_line(const OxPainter *painter, OxStability stability, const GArray *points)
{
    const OxTheme *theme = painter->theme;
    ox_trace_stroke(painter->cr, points, (OxPen){theme->ink, 1, LINE_WIDTH});
    if (stability != OX_STABLE)
        ox_trace_stroke(painter->cr, points, (OxPen){theme->paper, 1, LINE_WIDTH - 2.2});
    if (stability == OX_NEUTRAL)
        ox_trace_stroke(painter->cr, points, (OxPen){theme->ink, 1, 1.6, 2 * OX_N_SERIES_COLOURS});
}

void ox_phase_paint_equilibria(const OxPainter *painter, const OxPlot *plot, gboolean lines)
{
    const GArray *equilibria = painter->scene->plane->equilibria;
    OxChartBox box = plot->box;
    cairo_save(painter->cr);
    double margin = lines ? LINE_WIDTH / 2 : 2 * MARK_SIZE;
    cairo_rectangle(painter->cr, box.x - margin, box.y - margin, box.width + 2 * margin,
                    box.height + 2 * margin);
    cairo_clip(painter->cr);
    for (guint i = 0; i < equilibria->len; i++) {
        const OxEquilibrium *equilibrium = &g_array_index(equilibria, OxEquilibrium, i);
        if (ox_equilibrium_is_line(equilibrium) != lines)
            continue;
        g_autoptr(GArray) points = ox_phase_place(plot, equilibrium->points);
        OxPoint first = g_array_index(points, OxPoint, 0);
        if (lines)
            ox_phase_paint_rest_line(painter, equilibrium->stability, points);
        else if (ox_grid_contains(plot, first))
            ox_phase_paint_mark(painter, equilibrium->stability, first, MARK_SIZE);
    }
    cairo_restore(painter->cr);
}
