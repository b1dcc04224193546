/* Wires as lines of points. Private to this folder. Returned arrays are the caller's. */
#pragma once

#include "model/network/editing/editing.h"

/* Things that are nearer than this touch. */
#define OX_TOUCH (OX_NETWORK_GRID / 2.0)

static inline double ox_gap(OxPoint a, OxPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static inline gboolean ox_pin_equal(OxPin a, OxPin b)
{
    return a.part == b.part && a.terminal == b.terminal;
}

/* OxPoint, from the end `first` to the other. */
GArray *ox_path_of(const OxModel *model, OxRoutes routes, const OxWire *wire, guint first);

typedef struct {
    OxPoint at;
    double along; /* the distance from the start of the path */
} OxPathPlace;

OxPathPlace ox_path_nearest(const GArray *path, OxPoint point);

/* Adds a wire that has the path's corners. */
OxId ox_path_lay(OxModel *model, OxPin from, OxPin to, const GArray *path);

/* Cuts a wire where two ports lie, takes out what is between them, and joins each end to the nearer
 * of them. They may be the same. */
void ox_path_splice(OxModel *model, OxRoutes routes, OxId wire, OxPin one, OxPin other);

/* The port at a spot, which is that of a new junction if there is none. */
OxPin ox_spot_make_port(OxModel *model, OxRoutes routes, OxSpot spot);
