/* What lies at a point of a scene, or within a box. */
#pragma once

#include "draw/diagram/scene.h"
#include "model/network/wiring.h"

typedef enum {
    OX_PART_NONE,
    /* Of a picture. */
    OX_PART_SHAPE, /* a stock with its name, a converter's circle, or one that is only text */
    OX_PART_NAME,  /* a name beside its symbol, which `label_at` can move */
    OX_PART_VALVE,
    OX_PART_PIPE,
    OX_PART_PIPE_FROM, /* a cloud, or the end of the pipe at a stock */
    OX_PART_PIPE_TO,
    OX_PART_LINK_HANDLE,
    OX_PART_PROBLEM,
    OX_PART_OFF_VIEW, /* the mark of links that lead off the view */
    /* Of a link. */
    OX_PART_LINK,
    OX_PART_SIGN,
    OX_PART_LINK_FROM,
    OX_PART_LINK_TO,
    /* Of a note. The inside of a frame is empty canvas. */
    OX_PART_NOTE,
    OX_PART_FRAME_EDGE,   /* or its title */
    OX_PART_FRAME_CORNER, /* the bottom right one */
    OX_PART_FRAME_BOTTOM_LEFT,
    OX_PART_FRAME_TOP_LEFT,
    OX_PART_FRAME_TOP_RIGHT,
    OX_PART_NOTE_SIDE, /* of a selected note, which sets the width that it wraps at */
    /* Of a loop. */
    OX_PART_BADGE,
    /* Of a network, whose parts also have a shape and a name. */
    OX_PART_PORT,
    OX_PART_WIRE,
} OxPart;

/* The parts that resize a frame or a note. */
#define OX_PART_FIRST_GRIP OX_PART_FRAME_CORNER
#define OX_PART_LAST_GRIP OX_PART_NOTE_SIDE

typedef struct {
    OxPart part;
    OxId item;     /* a picture, link, wire or note; 0 for a badge */
    OxId element;  /* what the picture shows */
    char loop[16]; /* a badge's label */
    OxPin pin;     /* a port; also the one of a junction whose shape is hit */
    guint segment; /* of a wire's route: from this point to the next */
    OxPoint at;    /* a port's place, or the nearest point of the wire that is on the grid */
} OxHit;

/* What is on show besides the scene. Every member may be left out. */
typedef struct {
    double zoom;            /* thin things are hit within a few pixels of the screen */
    OxId handle_of;         /* the picture whose link handle is shown */
    GHashTable *selection;  /* a set of ids; a selected link's ends win over shapes */
    GHashTable *problems;   /* as in OxPaintOptions */
    gboolean pictures_only; /* to find the target of a link or flow */
    gboolean wiring;        /* ports reach further and win over all, and a junction is a port */
} OxHitOptions;

/* `options` may be NULL. */
OxHit ox_scene_hit(const OxScene *scene, OxPoint point, const OxHitOptions *options);

/* For the caller to free (OxId): the pictures whose shape meets the box, and the links, wires
 * and notes that lie wholly inside it. */
GArray *ox_scene_items_within(const OxScene *scene, OxBox box);
