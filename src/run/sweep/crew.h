/* Making a sweep's runs on all cores. The caller gets them in their order, on its own thread, so
 * what it works out from them never depends on the number of threads or lanes. */
#pragma once

#include "run/sweep/batch.h"

#define OX_MOST_THREADS 1024U

typedef struct {
    guint first, n_runs;
    guint n_threads; /* at most; 0: one for each processor */
    guint n_lanes;   /* at most; 0: as many as there can be */

    /* The batch is lent for the call. */
    void (*take)(const OxBatch *batch, gpointer data);
    /* Optional: called after each batch, and many times a second while none comes, with the share
     * of the work that is done. FALSE ends the work. */
    gboolean (*go_on)(double progress, gpointer data);
    gpointer data;
} OxCrewOrder;

/* FALSE if it was ended before all runs were taken. No thread outlasts the call. */
gboolean ox_crew_run(const OxSweep *sweep, const OxCrewOrder *order);
