/* The tables that `oxbow-cli sweep` can print. A table borrows its sweep and its stream. */
#pragma once

#include "cli/input.h"
#include "results/statistics/influence.h"
#include "run/sweep/bands.h"

#include <stdio.h>

typedef struct {
    const OxInput *input;
    const OxSweep *sweep;
    FILE *stream;
    GString *line;
    guint n_threads;
    OxBands *bands;
    OxInfluence *influence;
} OxSweepTable;

typedef struct {
    void (*begin)(OxSweepTable *table);
    void (*take)(OxSweepTable *table, const OxBatch *batch);
    void (*end)(OxSweepTable *table);   /* optional */
    const char *of_failed, *of_stopped; /* untranslated: what becomes of such runs in it */
} OxSweepTableKind;

/* A row for each run, as they come; percentiles over time; and the inputs' shares in the variance
 * of each outcome. */
extern const OxSweepTableKind ox_table_of_runs, ox_table_of_bands, ox_table_of_ranking;

void ox_sweep_table_clear(OxSweepTable *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxSweepTable, ox_sweep_table_clear)
