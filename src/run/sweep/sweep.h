/* What many runs of one plan are to be: the numbers that vary, and the columns that are watched.
 * A sweep owns its members and holds nothing of the model. Once it runs, it does not change.
 *
 * Runs are numbered from 1. A run's values follow from the seed, the names of the varied numbers,
 * its number and the number of runs, and from nothing else. */
#pragma once

#include "run/plan.h"
#include "run/sweep/spread.h"

#define OX_MOST_RUNS 100000000U

typedef struct {
    char *name; /* for headings and labels */
    char *unit; /* of a network's number, and else NULL */
    OxDistribution distribution;
    double key;         /* of its place in the hypercube */
    GArray *parameters; /* guint: those of the program that take the value */
} OxVaried;

typedef struct {
    OxPlan *plan; /* its changes in mid-run are not made */
    guint n_runs;
    /* The runs go evenly from the lowest values to the highest, and all have the plan's random
     * draws, so that they differ by the values alone. */
    gboolean is_fan;
    GArray *varied;  /* OxVaried */
    GArray *columns; /* guint */
    GArray *times;   /* double, rising: those at which the columns' values are kept; often none */
} OxSweep;

/* Takes over the plan. */
OxSweep *ox_sweep_new(OxPlan *plan, guint n_runs);
void ox_sweep_free(OxSweep *sweep);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxSweep, ox_sweep_free)

/* Varies a number of the plan's model, or that of all the `cells` (guint, or NULL) of an array
 * together. The error is a sentence that does not name the number. */
gboolean ox_sweep_vary(OxSweep *sweep, const OxModel *model, const OxUncertainty *uncertainty,
                       const GArray *cells, const char *name, GError **error);

/* Lent: the key of its number, which is the element's main one if it names none. */
const char *ox_uncertainty_key(const OxModel *model, const OxUncertainty *uncertainty);

/* Keeps values at the steps that are `interval` apart, or at every step if that is NAN, and at the
 * end. If those are more than `most`, it keeps only one in so many as it returns. */
guint64 ox_sweep_keep_times(OxSweep *sweep, double interval, guint most);

/* Where a run lies in a varied number's distribution, from 0 to 1. */
double ox_sweep_place(const OxSweep *sweep, guint run, guint varied);

/* A run's inputs, for the caller to free. `values` has one for each varied number. */
OxRunInputs *ox_sweep_dup_inputs(const OxSweep *sweep, guint run, const double *values);

static inline const OxVaried *ox_sweep_varied(const OxSweep *sweep, guint index)
{
    return &g_array_index(sweep->varied, OxVaried, index);
}

static inline double ox_sweep_value(const OxSweep *sweep, guint varied, double place)
{
    return ox_distribution_value(&ox_sweep_varied(sweep, varied)->distribution, place);
}
