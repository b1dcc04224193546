/* What moves each level of a run, sorted by level so that a step finds every slope in one go. It
 * owns its arrays, and never changes once the run has started. */
#pragma once

#include "sim/program-private.h"

/* The first pipes of a level, as long as they are at most one each way; else OX_SLOT_ZERO. */
typedef struct {
    OxSlot in, out;
    guint level;
    OxSlot value; /* the level's */
} OxMains;

/* A later pipe's end, in the order of the pipes, on which the rounding of a sum depends. */
typedef struct {
    OxSlot rate;
    guint level;
    double sign;
} OxBranch;

/* A stage of a chain, which closes its gap to `before` in `time`. */
typedef struct {
    OxSlot before, value, time;
} OxChainStage;

typedef struct {
    OxMains *mains; /* for each of the program's levels but the cloud */
    OxBranch *branches;
    OxChainStage *stages; /* for each level after those */
    guint n_mains, n_branches, n_stages;

    /* So many of the mains come first, whose levels have no branches and no rate that is itself a
     * level. These can be moved one by one, as that changes no other's slope. */
    guint n_simple;
} OxPlumbing;

/* It has room for `n_stages`, which the caller then adds. */
OxPlumbing ox_plumbing_new(const OxProgram *program, guint n_stages);
OxPlumbing ox_plumbing_copy(const OxPlumbing *plumbing);
void ox_plumbing_clear(OxPlumbing *plumbing);
