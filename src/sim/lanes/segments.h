/* The pieces of one reading of a table (see pieces.h) in all lanes, laid out for vectors. */
#pragma once

#include "sim/lanes/lanes.h"
#include "sim/pieces.h"

/* A cache line, and the widest vector. */
#define OX_LANE_ALIGNMENT 64

typedef enum {
    OX_TABLE_UNEXAMINED,
    OX_TABLE_BY_PIECES,
    OX_TABLE_BY_INDEX, /* all lanes have one short table, whose points are then in x0 and y0 */
} OxTableWay;

typedef struct {
    _Alignas(OX_LANE_ALIGNMENT) double x0[OX_MAX_LANES], y0[OX_MAX_LANES], x1[OX_MAX_LANES],
        y1[OX_MAX_LANES];
    OxTableWay way;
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

static inline void ox_segments_set(OxSegments *segments, gsize lane, OxPiece piece)
{
    segments->x0[lane] = piece.x0;
    segments->y0[lane] = piece.y0;
    segments->x1[lane] = piece.x1;
    segments->y1[lane] = piece.y1;
}
