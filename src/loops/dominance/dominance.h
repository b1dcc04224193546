/* Which loops drive a run, and when: their shares by the Loops That Matter method. Once made it
 * never changes, holds nothing of the model, and is shared by reference, also between threads. */
#pragma once

#include "loops/loops.h"
#include "results/results.h"
#include "results/shared.h"

typedef struct {
    guint part;           /* the strongly connected part that it lies in, from 0 */
    gboolean approximate; /* it passes a conveyor, an oven or a pipeline, or it mixes cells */
    gboolean mixes_cells; /* it leads from one cell of an array to another */
    double weight;        /* the mean size of its share over the run */
} OxLoopStanding;

typedef struct {
    OxShares references;

    /* The loops that run. Where they are too many to list, these are the strongest that a search
     * found, the list is not complete, and shares are of their sum. */
    OxLoopList *loops;
    OxLoopStanding *standings; /* one for each loop */
    guint n_parts;             /* that have loops; the one with the most elements is the first */

    /* A column for each loop, under its label, from −1 to 1. A row has the time at which its step
     * starts. The span is the run's. */
    OxResults *shares;
} OxDominance;

OxDominance *ox_dominance_ref(OxDominance *dominance);
void ox_dominance_unref(OxDominance *dominance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxDominance, ox_dominance_unref)
