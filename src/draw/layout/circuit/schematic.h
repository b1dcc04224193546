/* A network's drawing while it is being made. Private to this folder.
 *
 * Parts that form a ladder or a chain are drawn as rigid groups (blocks.h, shapes.h, spines.c).
 * Groups and single parts then settle beside what they are wired to (settle.h), the wires find
 * their ways (route.h), and layout.c puts the networks side by side. */
#pragma once

#include "draw/diagram/geometry.h"
#include "draw/layout/tidy.h"
#include "model/network/wiring.h"

/* Centres, ports and wires lie on every second line of the editor's grid. */
#define OX_TRACK (2.0 * OX_NETWORK_GRID)

/* Quarter turns, plus OX_POSE_FLIPPED. */
#define OX_POSE_FLIPPED 4
#define OX_N_POSES 8

typedef struct {
    guint node;
    gboolean wired;
    OxPoint offset, outward; /* in the part's pose */
    OxPoint lead;            /* from the centre: where its own wire ends and the node's begins */
} OxLeg;

#define OX_MAX_GUIDE_POINTS 6

/* A way that is set aside for a node, such as that from one row of a folded ladder to the next. */
typedef struct {
    guint node;
    OxPoint points[OX_MAX_GUIDE_POINTS]; /* from the centre of the part that keeps it */
    guint n_points;
} OxGuide;

/* A part's place. */
typedef struct {
    const OxElement *part;
    const OxComponent *component; /* NULL if the id is not that of a part in the view */
    OxLeg legs[OX_MAX_TERMINALS];
    guint n_legs;
    GPtrArray *wires; /* OxWire */
    GArray *guides;   /* OxGuide, or NULL */
    OxPoint at;
    guint pose;
    double label_width;
    gboolean moves, queued, settled;
    GPtrArray *group; /* OxSeat that move with it, itself among them; the schematic owns it */
} OxSeat;

typedef struct {
    const OxModel *model;
    OxNodes *nodes;
    OxSeat *seats; /* by id */
    guint n_seats;
    GPtrArray *groups;
    OxTidyProgress *progress;
} OxSchematic;

/* Parts without a position move; the caller may mark others. The model must not change. */
OxSchematic *ox_schematic_new(const OxModel *model, OxId view, OxTidyProgress *progress);
void ox_schematic_free(OxSchematic *schematic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxSchematic, ox_schematic_free)

gboolean ox_schematic_is_cancelled(const OxSchematic *schematic);
GPtrArray *ox_schematic_add_group(OxSchematic *schematic);
void ox_group_add(GPtrArray *group, OxSeat *seat);

/* For the node of `leg`, if there is one. The points are given like the places of the group. */
void ox_group_add_guide(const GPtrArray *group, const OxLeg *leg, OxGuide guide);

/* Also gives the leads their usual length. */
void ox_seat_set_pose(OxSeat *seat, guint pose);

/* Stands or lays a part so that its port `first` is above or to the left of `second`. */
void ox_seat_align(OxSeat *seat, guint first, guint second, gboolean upright);

/* The symbol with its name and value, from the centre; and the same at its place. */
OxBox ox_seat_extent(const OxSeat *seat);
OxBox ox_seat_room(const OxSeat *seat);

static inline OxPoint ox_seat_lead(const OxSeat *seat, const OxLeg *leg)
{
    return ox_point_add(seat->at, leg->lead);
}

static inline OxBox ox_box_shifted(OxBox box, OxPoint by)
{
    return (OxBox){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline double ox_track_ceil(double length)
{
    return OX_TRACK * ceil(length / OX_TRACK);
}

static inline double ox_square_distance(OxPoint a, OxPoint b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y);
}

/* Draws the moving parts that form ladders and chains, each such figure as a group. */
void ox_schematic_draw_spines(OxSchematic *schematic);
