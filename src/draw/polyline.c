#include "draw/polyline.h"

#include "draw/diagram/geometry.h"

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
static void continue_through(cairo_t *cr, const OxPoint *first, const OxPoint *last,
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
        continue_through(cr, first, farthest, tolerance);
        continue_through(cr, farthest, last, tolerance);
    } else {
        cairo_line_to(cr, last->x, last->y);
    }
}

void ox_stroke_polyline(cairo_t *cr, const GArray *points, double tolerance)
{
    const OxPoint *at = (gconstpointer)points->data;
    cairo_new_path(cr);
    for (guint first = 0, last = 0; first < points->len; first = ++last) {
        if (!ox_point_is_set(at[first]))
            continue;
        while (last + 1 < points->len && ox_point_is_set(at[last + 1]))
            last++;
        for (guint from = first; from == first || from < last; from += POINTS_PER_STROKE) {
            cairo_move_to(cr, at[from].x, at[from].y);
            continue_through(cr, at + from, at + MIN(from + POINTS_PER_STROKE, last), tolerance);
            cairo_stroke(cr);
        }
    }
}
