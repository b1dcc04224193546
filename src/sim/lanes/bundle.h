/* The runs that really go side by side. Their values lie slot by slot, with the lanes of one slot
 * together. Each run keeps a sim of its own, which makes its first row, keeps its clock and does
 * whatever cannot be done for all at once, on just the slots that this needs (see traffic.h).
 *
 * A bundle owns its arrays and borrows the sims. A lane without a run in it holds numbers that mean
 * nothing, and that only arithmetic ever touches. */
#pragma once

#include "sim/lanes/engines.h"
#include "sim/lanes/segments.h"
#include "sim/lanes/traffic.h"
#include "sim/sim.h"

#define OX_EACH_IN_SET(lane, set)                                                                  \
    for (guint lane##_rest = (set), (lane) = 0;                                                    \
         lane##_rest && ((lane) = (guint)__builtin_ctz(lane##_rest), TRUE);                        \
         lane##_rest &= lane##_rest - 1)

struct OxBundle {
    const OxProgram *program;
    const OxEngine *engine;
    OxMethod method;

    /* As in an OxState, but with OX_MAX_LANES numbers for each entry. */
    double *values, *levels, *slopes, *slope_sums;
    guint n_levels;
    const OxSlot *slots;
    OxPlumbing plumbing; /* borrowed, like the slots */

    OxTape tape;          /* see tailor.h */
    OxSegments *segments; /* for each OX_FN_LOOKUP in it */
    OxTraffic traffic;

    OxLaneSet members;
    OxSim *pacer; /* the member whose clock stands for all of theirs, which wait; or NULL */
    OxSim *sims[OX_MAX_LANES];
    OxState *states[OX_MAX_LANES];
};

/* Of those among the `candidates` that can go side by side, or NULL if that would not pay. The
 * candidates stand on their first rows. */
OxBundle *ox_bundle_new(const OxEngine *engine, OxSim *const *sims, OxLaneSet candidates);
void ox_bundle_free(OxBundle *bundle);

/* Moves the members on a row, and gives those that have one. A run that stops being a member is
 * over, or else its sim is up to date and can go on alone. */
OxLaneSet ox_bundle_next(OxBundle *bundle);

static inline double *ox_bundle_slot(const OxBundle *bundle, OxSlot slot)
{
    return bundle->values + (gsize)slot * OX_MAX_LANES;
}

/* What engines leave to the sims. */
void ox_bundle_do_chore(OxBundle *bundle, OxChore chore);
void ox_bundle_cut_flows(OxBundle *bundle, OxLaneSet lanes);
