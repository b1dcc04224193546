/* Which loop leads when, in each part of a model. Like the dominance that it references, it never
 * changes and is shared between threads. */
#pragma once

#include "loops/dominance/dominance.h"

#define OX_NO_LEADER (-1)

/* A stretch of rows of the shares in which one loop has the greatest. */
typedef struct {
    gsize first_row;
    int loop;  /* its place in the list, or OX_NO_LEADER while all shares are 0 */
    int rival; /* a loop that has just as great a share all the while, or OX_NO_LEADER */
} OxReign;

typedef struct {
    OxShares references;
    OxDominance *dominance;
    GArray **reigns; /* of each part: OxReign, one after another from the first row */
    guint *ranking;  /* the places of all loops, from the one that matters most */
} OxLeaders;

OxLeaders *ox_leaders_new(OxDominance *dominance);
OxLeaders *ox_leaders_ref(OxLeaders *leaders);
void ox_leaders_unref(OxLeaders *leaders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxLeaders, ox_leaders_unref)

/* The place among a part's reigns of the one that a row is in. */
guint ox_leaders_reign_at(const OxLeaders *leaders, guint part, gsize row);
