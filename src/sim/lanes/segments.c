#include "sim/lanes/segments.h"

/* A run's inputs can put a table's points in any order, and what a search then finds is not one
 * piece for each stretch of x. */
static gboolean is_orderly(const double *first, const double *last)
{
    for (const double *point = first; point < last; point += 2)
        if (!isfinite(point[0]) || !isfinite(point[1]) || (point > first && point[0] < point[-2]))
            return FALSE;
    return TRUE;
}

static void keep(OxSegments *segments, guint lane, double x0, double y0, double x1, double y1)
{
    segments->x0[lane] = x0;
    segments->y0[lane] = y0;
    segments->x1[lane] = x1;
    segments->y1[lane] = y1;
}

double ox_segments_move(OxSegments *segments, guint lane, double x, const double *first,
                        const double *last)
{
    if (!segments->is_examined[lane]) {
        segments->is_examined[lane] = TRUE;
        segments->is_orderly[lane] = is_orderly(first, last);
    }
    if (!segments->is_orderly[lane] || isnan(x))
        return ox_table_interpolate(x, first, last);

    if (x >= last[-1]) {
        keep(segments, lane, last[-1], last[0], HUGE_VAL, (double)NAN);
    } else if (x < first[0]) {
        keep(segments, lane, -HUGE_VAL, first[1], first[0], (double)NAN);
    } else {
        const double *point = ox_table_point_before(x, first, last);
        keep(segments, lane, point[0], point[1], point[2], point[3]);
    }
    return ox_segments_read(segments, lane, x);
}
