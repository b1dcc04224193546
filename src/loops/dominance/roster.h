/* The loops that are to be scored, by strongly connected part. A roster keeps no pointer into the
 * model, so once it is made any one thread may have it. */
#pragma once

#include "loops/dominance/circuit.h"
#include "loops/graph.h"
#include "loops/loops.h"

#include <stdatomic.h>

/* A part with more loops than this is searched for its strongest. */
#define OX_MOST_LISTED_LOOPS 1000

/* In all parts together. */
#define OX_MOST_SCORED_LOOPS 50000

typedef struct {
    GArray *nodes;       /* guint, rising */
    GPtrArray *circuits; /* the known ones first */
    guint n_known;
    gboolean complete;
} OxRosterPart;

typedef struct {
    OxSignedGraph *graph; /* only the arcs that run and lie on a cycle */
    gboolean *runs;       /* by arc, before the others were dropped */
    guint *node_of;       /* by an element's id */
    GPtrArray *parts;     /* those with loops; the one with the most elements is the first */
    guint *part_of;       /* by node, for those in such a part */

    OxLoopList *known;   /* the user's list */
    GPtrArray *known_as; /* beside it, borrowed: each loop's circuit, or NULL if it does not run */
} OxRoster;

/* Takes what it needs of the model. It is of no use until it is filled. */
OxRoster *ox_roster_new(const OxModel *model, const OxLoopList *known);
void ox_roster_free(OxRoster *roster);

/* Lists the loops of each part, or the known and the shortest where they are too many. FALSE if the
 * parts together have too many. */
gboolean ox_roster_fill(OxRoster *roster, const atomic_bool *cancelled);

gboolean ox_roster_is_complete(const OxRoster *roster);

/* The arc that is a link, or else a pipe of that sign; -1 if there is none. */
int ox_roster_find_arc(const OxRoster *roster, OxId from, OxId to, gboolean is_link, OxSign sign);
