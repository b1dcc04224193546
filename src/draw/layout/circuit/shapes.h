/* Draws a block between two lines, lying or upright. Private to this folder. */
#pragma once

#include "draw/layout/circuit/blocks.h"

/* What a block needs along its axis, and to either side of it. */
typedef struct {
    double length, before, after;
} OxShapeSize;

/* Where it goes. If it is upright, `axis` is an x and the two ends are ys. */
typedef struct {
    gboolean upright;
    double axis, first, last;
} OxSlot;

OxShapeSize ox_shape_measure(OxWay way, gboolean upright);

/* Adds the parts to the group. A winding leaves its slot empty. */
void ox_shape_draw(OxWay way, OxSlot slot, GPtrArray *group);

/* Where a transformer or a rectifier goes: the ladders on either side of it have their middles at
 * `left.y`, and reach so far above and below that. */
typedef struct {
    OxPoint left;
    double reach_before, reach_after;
} OxGap;

/* For the winding that ends a ladder: the least reach of the next, and then the width taken. */
double ox_shape_reach_after(const OxBlock *winding, double reach_before);
double ox_shape_draw_coupler(OxWay winding, OxGap gap, GPtrArray *group);

/* Whether a sheet, whose vertices other than the rail are given, is better drawn in columns. */
gboolean ox_shape_is_mesh(const OxBlockGraph *graph, const OxSheet *sheet, const GArray *vertices);
void ox_shape_draw_mesh(OxBlockGraph *graph, const OxSheet *sheet, const GArray *vertices,
                        GPtrArray *group);
