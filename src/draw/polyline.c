#include "draw/polyline.h"

#include "draw/diagram/geometry.h"
#include "draw/ribbon.h"

/* A long path that crosses itself costs cairo far more than its pieces do. */
#define POINTS_PER_STROKE 256

static double squared_miss(OxPoint from, OxPoint to, OxPoint point)
{
    OxPoint along = ox_point_subtract(to, from), offset = ox_point_subtract(point, from);
    double squared_length = ox_point_dot(along, along);
    double share = squared_length > 0 ? ox_point_dot(offset, along) / squared_length : 0;
    OxPoint miss = ox_point_step(offset, along, -CLAMP(share, 0, 1));
    return ox_point_dot(miss, miss);
}

/* Goes on from the first point to the last, by way of those that a straight line would miss. */
static void continue_through(GArray *line, const OxPoint *first, const OxPoint *last,
                             double tolerance)
{
    const OxPoint *farthest = NULL;
    double worst = tolerance * tolerance;
    for (const OxPoint *point = first + 1; point < last; point++) {
        double miss = squared_miss(*first, *last, *point);
        if (miss > worst) {
            worst = miss;
            farthest = point;
        }
    }
    if (farthest) {
        continue_through(line, first, farthest, tolerance);
        continue_through(line, farthest, last, tolerance);
    } else {
        g_array_append_vals(line, last, 1);
    }
}

/* The points that show, in pieces with a gap after each. A lone point is there twice. */
static GArray *simplify(const GArray *points, double tolerance)
{
    const OxPoint *at = (gconstpointer)points->data;
    GArray *line = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    for (guint first = 0, last = 0; first < points->len; first = ++last) {
        if (!ox_point_is_set(at[first]))
            continue;
        while (last + 1 < points->len && ox_point_is_set(at[last + 1]))
            last++;
        for (guint from = first; from == first || from < last; from += POINTS_PER_STROKE) {
            g_array_append_vals(line, at + from, 1);
            continue_through(line, at + from, at + MIN(from + POINTS_PER_STROKE, last), tolerance);
            g_array_append_vals(line, &OX_NOWHERE, 1);
        }
    }
    return line;
}

void ox_stroke_polyline(cairo_t *cr, const GArray *points, double tolerance)
{
    g_autoptr(GArray) line = simplify(points, tolerance);
    const OxPoint *at = (gconstpointer)line->data;
    cairo_new_path(cr);
    if (ox_ribbon_can_stand_in(cr)) {
        ox_ribbon_paint(cr, at, line->len);
        return;
    }
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < line->len; i++) {
        if (ox_point_is_set(at[i]))
            cairo_line_to(cr, at[i].x, at[i].y);
        else
            cairo_stroke(cr);
    }
    cairo_restore(cr);
}
