/* All that a run remembers from one step to the next, and how a step moves it. A state owns its
 * arrays and borrows the program. It allocates when it starts and when a number changes, in the
 * step after either, and in other steps only for a memory that grows. */
#pragma once

#include "sim/machines.h"
#include "sim/memories.h"
#include "sim/plumbing.h"

/* What is in a pipeline: `length` values, the oldest at `head`. */
typedef struct {
    gsize first, length, head;
} OxQueue;

typedef struct {
    const OxProgram *program;
    double *values; /* the program's slots, then the inner stages of its chains */
    guint n_values, n_columns;
    OxPiece *pieces; /* for the step's tape; NULL until a step is taken with the present tables */

    /* For each thing that is integrated: the stocks, then the stages of each chain. */
    guint n_levels;
    OxSlot *slots;
    double *levels; /* as committed; its value is provisional within a step */
    double *slopes, *slope_sums;
    OxPlumbing plumbing;

    OxQueue *queues;
    double *queued;
    gsize n_queued;

    OxMemoryState *memories;
    OxMachineState *machines;
    OxHold *holds;   /* for each of the program's ends, up to the row before the present one */
    gboolean is_cut; /* a flow may be held back in the present row */
} OxState;

/* Lent. */
const OxState *ox_sim_state(const OxSim *sim);

void ox_state_init(OxState *state, const OxProgram *program);
void ox_state_copy(OxState *copy, const OxState *state);
void ox_state_clear(OxState *state);

/* Lays out the levels and the chains from the starting values. On FALSE it has added an error. */
gboolean ox_state_start_levels(OxState *state, GPtrArray *problems);

/* Fits the pipelines to the present dt, with at most `n_steps` to come. What is in them was put
 * there in steps of `old_dt`. On FALSE it has added an error. */
gboolean ox_state_fit_pipelines(OxState *state, double old_dt, guint64 n_steps,
                                GPtrArray *problems);

/* Adds the present row, which has been evaluated, to the record of what held flows back. */
void ox_state_note_holds(OxState *state);

/* About how many numbers a copy takes. */
gsize ox_state_size(const OxState *state);

/* As ox_limiter_evaluate(), with the step's tape and the committed levels. */
gboolean ox_state_evaluate(OxState *state);

/* Moves from a row that has been evaluated to the levels of the next, which has not. */
void ox_state_step(OxState *state, OxMethod method);

/* The parts of a step that runs cannot do together, as each has lists of its own. */
typedef enum {
    OX_CHORE_FEED, /* pipelines and memories take in the row */
    OX_CHORE_MACHINES,
    OX_CHORE_COUNTS,
    OX_CHORE_GIVE, /* pipelines and memories give their next outputs */
    OX_N_CHORES,
} OxChore;

void ox_state_do_chore(OxState *state, OxChore chore);
