/* The cheapest square way between two points, over lines along the axes that pass boxes with
 * tolls. It knows nothing of scenes. A cost is in units of length. */
#pragma once

#include "draw/circuit/pieces.h"

typedef struct {
    OxBox box;      /* a way pays if it enters; its edges are free */
    double cost[2]; /* for a way along x, and along y */
    gboolean trunk; /* instead, a way along this line is cheaper */
} OxToll;

/* For the caller to free. `tolls` holds OxToll, and the way stays within `reach`. */
GArray *ox_maze_solve(OxRouteEnd from, OxRouteEnd to, const GArray *tolls, OxBox reach);
