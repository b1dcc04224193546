/* A few consecutive runs of a sweep, made side by side, and what came of them. A batch owns its
 * arrays, borrows its sweep, and is used again for later runs. */
#pragma once

#include "results/statistics/influence.h"
#include "run/sweep/sweep.h"
#include "sim/lanes/lanes.h"

#include <stdatomic.h>

/* Of a column, over the rows that a run saves. */
typedef enum {
    OX_OUTCOME_FINAL,
    OX_OUTCOME_MIN,
    OX_OUTCOME_MAX,
    OX_N_OUTCOMES,
} OxOutcome;

typedef struct {
    guint number;
    double *places, *values; /* for each varied number */
    double *outcomes;        /* OX_N_OUTCOMES for each column; they mean nothing if it failed */
    guint n_times;           /* how many of the sweep's times it reached */
    gboolean stopped_early;  /* as the model asked; never if it failed */
    char *failure;           /* the reason, or NULL */
    OxId culprit;            /* the element at which it failed */
} OxSweepRun;

typedef struct {
    const OxSweep *sweep;
    guint most_runs, n_runs;
    OxSweepRun runs[OX_MAX_LANES];
    double *paths;
    _Atomic double progress; /* from 0 to 1; the one member that other threads may read meanwhile */
} OxBatch;

OxBatch *ox_batch_new(const OxSweep *sweep, guint most_runs);
void ox_batch_free(OxBatch *batch);

/* Makes the runs from `first` on. Gives up, with FALSE, once `stop` is set. */
gboolean ox_batch_run(OxBatch *batch, guint first, guint n_runs, const atomic_bool *stop);

/* The runs' values at one of the sweep's times and columns. A run has none from its `n_times` on,
 * and NAN before its own start. */
static inline double *ox_batch_values(const OxBatch *batch, guint time, guint column)
{
    return batch->paths + ((gsize)time * batch->sweep->columns->len + column) * batch->most_runs;
}

/* Adds the places and the outcomes of the runs that did not fail. */
void ox_batch_add_influence(const OxBatch *batch, OxInfluence *influence);

/* How the runs so far have ended. It owns its text. */
typedef struct {
    guint n_runs, n_failed, n_stopped_early;
    char *first_failure;
} OxEndings;

void ox_endings_add(OxEndings *endings, const OxBatch *batch);
void ox_endings_clear(OxEndings *endings);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxEndings, ox_endings_clear)
