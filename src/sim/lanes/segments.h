/* The pieces of one reading of a table (see pieces.h) in all lanes, laid out for vectors. */
#pragma once

#include "sim/lanes/lanes.h"
#include "sim/pieces.h"

/* A cache line, and the widest vector. */
#define OX_LANE_ALIGNMENT 64

typedef struct {
    _Alignas(OX_LANE_ALIGNMENT) double x0[OX_MAX_LANES], y0[OX_MAX_LANES], x1[OX_MAX_LANES],
        y1[OX_MAX_LANES];
    /* Whether the table has been looked over, and has the same points in all lanes. */
    gboolean is_examined, is_shared;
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

static inline OxPiece ox_segments_get(const OxSegments *segments, gsize lane)
{
    return (OxPiece){segments->x0[lane], segments->y0[lane], segments->x1[lane],
                     segments->y1[lane]};
}

static inline void ox_segments_set(OxSegments *segments, gsize lane, OxPiece piece)
{
    segments->x0[lane] = piece.x0;
    segments->y0[lane] = piece.y0;
    segments->x1[lane] = piece.x1;
    segments->y1[lane] = piece.y1;
}
