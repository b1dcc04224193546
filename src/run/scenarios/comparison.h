/* What differs between the saved values, the scenarios and the present sliders: a table with a
 * column for each of these cases. It owns its members, and holds nothing of the model or the runs.
 */
#pragma once

#include "run/scenarios/scenario-runs.h"

/* Which value of a run stands for it. All are read from the rows that the run keeps. */
typedef enum {
    OX_MEASURE_FINAL,
    OX_MEASURE_LOWEST,
    OX_MEASURE_HIGHEST,
    OX_MEASURE_AT_CURSOR,
} OxMeasure;

typedef enum {
    OX_OUTCOMES_CHARTED,
    OX_OUTCOMES_ALL, /* of every element, but only those that differ and are no input themselves */
} OxOutcomes;

typedef struct {
    char *name;
    OxId scenario;          /* 0 for the saved values and for the present sliders */
    gboolean has_failed;    /* its only outcomes are those at a cursor before the failure */
    gboolean is_on_sliders; /* its inputs are those of the present sliders */
} OxCase;

typedef struct {
    OxId element;
    const char *key; /* of an input; interned */
    char *name;      /* of an outcome: that of its column in a run */
    double *values;  /* for each case; NAN if there is none, or none yet */
} OxComparedRow;

typedef struct {
    OxCase *cases; /* the saved values first, and the present sliders last */
    guint n_cases, baseline;
    GArray *inputs, *outcomes; /* OxComparedRow */
    OxMeasure measure;
    double cursor;
    gboolean is_physical; /* of a network: its values are quantities, and its times seconds */
    gboolean is_thinned;  /* a run was too long to keep every row */
} OxComparison;

OxComparison *ox_comparison_new(const OxModel *model, OxSession *session,
                                const OxScenarioRuns *runs, OxMeasure measure, OxOutcomes outcomes);
void ox_comparison_free(OxComparison *comparison);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxComparison, ox_comparison_free)

static inline const OxComparedRow *ox_compared_row(const GArray *rows, guint index)
{
    return &g_array_index(rows, OxComparedRow, index);
}
