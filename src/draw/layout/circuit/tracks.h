/* The grid that a network's wires run on, and the search for a way over it. Wires of different
 * nodes may cross, but never share a track or a corner. Private to this folder. */
#pragma once

#include "draw/layout/circuit/schematic.h"

typedef enum {
    OX_CELL_OPEN,
    OX_CELL_LABEL,
    OX_CELL_SYMBOL
} OxCover;

/* Nodes are counted from 1 here, and 0 is none. */
typedef struct {
    guint users[2]; /* the nodes that run through it, level and upright */
    guint tree;     /* the last node that was joined up through it */
    int inward;     /* the step to the next cell towards that tree's root, or 0 */
    OxCover cover;
    int corner; /* the first cell on that way where it turns or ends */
} OxCell;

typedef struct {
    OxPoint origin;
    int width, height;
    OxCell *cells;
    gint64 effort; /* how many more cells searches may visit */
} OxTracks;

/* For OxSeat that are on the tracks. NULL if they are spread too thinly for that to pay. */
OxTracks *ox_tracks_new(const GPtrArray *seats);
void ox_tracks_free(OxTracks *tracks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxTracks, ox_tracks_free)

int ox_tracks_cell(const OxTracks *tracks, OxPoint point);
OxPoint ox_tracks_point(const OxTracks *tracks, int cell);

/* The step from one cell towards another in the same row or column. */
int ox_tracks_step(const OxTracks *tracks, int from, int to);

/* Whether a node may go from a cell to the next; and keeps others from that track. */
gboolean ox_tracks_is_open(const OxTracks *tracks, guint node, int cell, int step);
void ox_tracks_use(OxTracks *tracks, guint node, int cell, int step);

/* Extends a path (of at least one cell, as int) to the node's tree, of which `goal` is a cell. */
gboolean ox_tracks_search(OxTracks *tracks, guint node, int goal, GArray *path);
