/* The inside of a network's scene, shared by the files that lay it out, search it and paint it.
 * The scene owns its strands and tracings. Returned routes and strings are the caller's. */
#pragma once

#include "draw/circuit/circuit.h"
#include "draw/diagram/parts.h"

#define OX_JOINT_RADIUS 3.6
#define OX_READING_REACH 60.0 /* of a run's value, sideways from its part */

/* A wire as it is shown. */
typedef struct OxStrand {
    OxShown shown;
    OxPin pins[2];
    guint node; /* as in OxFitting */
    OxDomain domain;
    GArray *route;
    gboolean loose; /* it found its own way */
} OxStrand;

#define OX_EACH_PORT(terminal, set)                                                                \
    for (int(terminal) = g_bit_nth_lsf(set, -1); (terminal) >= 0;                                  \
         (terminal) = g_bit_nth_lsf(set, terminal))

static inline gboolean ox_points_equal(OxPoint a, OxPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static inline const OxComponent *ox_picture_component(const OxPicture *part)
{
    return (const OxComponent *)part->element->rule.kind;
}

static inline OxRole ox_picture_role(const OxPicture *part)
{
    return ox_picture_component(part)->role;
}

/* fitting.c */
guint ox_part_usual_ports(const OxElement *part);
void ox_scene_fit_part(OxScene *scene, OxPicture *part);
OxPoint ox_picture_port(const OxPicture *part, guint terminal);
OxPoint ox_picture_outward(const OxPicture *part, guint terminal);

/* The line from the body to a port. */
OxBox ox_picture_lead(const OxPicture *part, guint terminal);

/* captions.c */
GHashTable *ox_phrases_new(void);

/* A value set in type, lent until the next call. */
const OxText *ox_scene_phrase(const OxScene *scene, const char *string);

/* What stands under a part's name; NULL if nothing does. `options` may be NULL. */
char *ox_part_dup_caption(const OxElement *part, const OxPaintOptions *options);

/* The box of a name that is centred on `at`, with the value under it. */
OxBox ox_picture_label_at(const OxPicture *part, OxPoint at);
void ox_scene_place_label(OxScene *scene, OxPicture *part);

/* Places for text round a body, best first, for `index` below OX_N_PLACES_BESIDE. */
#define OX_N_PLACES_BESIDE 24
OxBox ox_place_beside(const OxPicture *part, OxPoint size, guint index);

/* strands.c */
void ox_scene_collect_network(OxScene *scene, const OxModel *model);
void ox_scene_lay_wires(OxScene *scene);

/* An end of a route. */
typedef struct {
    OxPoint at;
    OxPoint outward; /* (0, 0) for any way */
    guint node;      /* 0 for none */
} OxRouteEnd;

/* corners.c. The square route that is most like one through the corners, or NULL if that would
 * run back into a part at either end. */
GArray *ox_route_through(OxRouteEnd from, const GArray *corners, OxRouteEnd to);

/* Drops the points at which it does not turn. */
void ox_route_simplify(GArray *route);

/* routing.c. A route keeps clear of parts, and of the wires that have corners or a lower id. What
 * lies outside the reach has no bearing on it. */
GArray *ox_scene_find_route(const OxScene *scene, OxRouteEnd from, OxRouteEnd to, OxId wire);
OxBox ox_route_reach(OxPoint from, OxPoint to);

/* Longer lines are in nobody's way and go round nothing, or a rail would cost a visit to each part
 * along it for each wire in it. */
#define OX_LONGEST_CAREFUL_LINE 8000.0

/* tracing.c. The lines of one node, each once however many wires run along it. */
typedef struct {
    OxPoint at;
    guint parent;            /* the next spot towards the root of its tree; a root's is itself */
    guint n_lines;           /* that meet here, with the leads of parts */
    double depth;            /* the length of the way to the root */
    double travelled, phase; /* of the dots that come from the parent, when last painted */
} OxSpot;

typedef struct {
    guint ends[2]; /* spots */
} OxStretch;

typedef struct {
    OxPin pin;
    guint spot;
} OxTap;

typedef struct {
    OxDomain domain;
    guint node; /* as in OxFitting */
    OxBox bounds;
    GArray *wires; /* OxId */
    GArray *spots, *stretches, *taps;
    GArray *order; /* guint: the spots, each after its parent */
} OxTracing;

#define OX_SPOT(tracing, i) (&g_array_index((tracing)->spots, OxSpot, i))

void ox_scene_trace_nodes(OxScene *scene);
void ox_tracing_free(OxTracing *tracing);

/* Kirchhoff's law: turns what leaves the node at each spot into what reaches each from its parent.
 */
void ox_tracing_balance(const OxTracing *tracing, double *flows);

/* move-wires.c. The wires' share of an OxMove. Either gives NULL if it would move nothing. */
typedef struct OxWireMove OxWireMove;

OxWireMove *ox_wire_move_new(const OxScene *scene, GHashTable *moved);
OxWireMove *ox_wire_move_new_for_segment(const OxScene *scene, OxId wire, guint segment);
void ox_wire_move_free(OxWireMove *move);

/* Gives the distance as the grid allows it. */
OxPoint ox_wire_move_apply(const OxWireMove *move, OxModel *model, OxPoint distance);
