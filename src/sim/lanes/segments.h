/* A table's input seldom moves far in a step. So each reading of a table keeps, for each lane, the
 * straight piece that it was last on, and lanes need no search while they all stay on theirs. */
#pragma once

#include "expr/points.h"
#include "sim/lanes/lanes.h"

#include <math.h>

/* From x0 up to but without x1 the table is the line through the two points, or just y0 where y1 is
 * NAN. All zeros is a piece that no x lies on. */
typedef struct {
    double x0[OX_MAX_LANES], y0[OX_MAX_LANES], x1[OX_MAX_LANES], y1[OX_MAX_LANES];
    /* Whether the lane's table has been looked over, and has finite points in rising order. */
    gboolean is_examined[OX_MAX_LANES], is_orderly[OX_MAX_LANES];
} OxSegments;

static inline gboolean ox_segments_hold(const OxSegments *segments, gsize lane, double x)
{
    double x0 = segments->x0[lane], x1 = segments->x1[lane];
    return x >= x0 && x < x1;
}

static inline double ox_segments_read(const OxSegments *segments, gsize lane, double x)
{
    double y0 = segments->y0[lane], y1 = segments->y1[lane];
    double y = ox_line_at(x, segments->x0[lane], y0, segments->x1[lane], y1);
    return isnan(y1) ? y0 : y;
}

/* As ox_table_interpolate(), and moves the lane to the piece that x lies on. */
double ox_segments_move(OxSegments *segments, guint lane, double x, const double *first,
                        const double *last);
