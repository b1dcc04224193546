/* A fit of sliders to observations by least squares: the question, and then its answer.
 *
 * One thread makes and reads a fit; another may compute it in between. It owns its members, and
 * needs the model only within the calls that take one. */
#pragma once

#include "model/rules.h"
#include "run/plan.h"

#include <stdatomic.h>

#define OX_FIT_MOST_SLIDERS 30U
#define OX_FIT_MOST_POINTS 200000U

/* In operations of the tape: some ten seconds' work. */
#define OX_FIT_BUDGET 1e10

/* How far a run lies from a series. Both are NAN if the run failed or no point is compared. */
typedef struct {
    double rmse;
    double r2; /* also NAN if the series never varies */
} OxFitMiss;

typedef struct {
    const OxObservation *item;
    int column;            /* -1 if the run has no such element or cell */
    guint first, n_points; /* among the fit's points */
    guint n_outside;       /* left out, as they lie before the start or after the stop */

    double sd;     /* of its values */
    double weight; /* of its residuals, so that all series have the same say */
    OxFitMiss before, after;
    gboolean has_pattern; /* what is left over is not like noise */
} OxFitSeries;

/* What the data say of a slider. Only the first two come with a standard error. */
typedef enum {
    OX_FIT_FOUND,
    OX_FIT_VAGUE, /* the error spans much of its range */
    OX_FIT_AT_END,
    OX_FIT_NO_EFFECT,
    OX_FIT_STEPPED, /* the run follows it in jumps, so slopes mislead */
    OX_FIT_TANGLED, /* another slider can make up for it */
} OxFitVerdict;

typedef struct {
    const OxSlider *item;
    int parameter;            /* -1 if the program does not read it */
    const OxRuleNumber *rule; /* or NULL */
    double low, high, start;

    double value;
    double error; /* the standard error, or NAN */
    OxFitVerdict verdict;
    guint partner; /* with which it is tangled */
} OxFitSlider;

typedef enum {
    OX_FIT_PENDING,
    OX_FIT_IMPROVED,
    OX_FIT_NO_BETTER, /* the values are those of the start */
    OX_FIT_FAILED,    /* so they are here, as every run failed */
} OxFitOutcome;

typedef struct {
    OxPlan *plan;
    OxFitSeries *series;
    OxFitSlider *sliders;
    OxPoint *points;
    guint n_series, n_sliders, n_points;
    double budget;

    _Atomic double progress; /* from 0 to 1; all that may be read during the work */

    OxFitOutcome outcome;
    /* The root mean square, over the series, of RMSE / spread; INFINITY if the run fails. */
    double error_before, error_after;
    char *failure;   /* why the run at the start fails, or NULL */
    double ended_at; /* the time of its last row, if the run ends itself before the data; or NAN */
    gboolean is_random; /* other draws give other values at the data */
    gboolean is_cut_short;
    guint n_runs;
} OxFit;

/* Copies the plan, which must be of this model and have no changes on the way, and references the
 * OxObservation and OxSlider items. `sliders` may be NULL, for measuring alone. */
OxFit *ox_fit_new(const OxModel *model, const OxPlan *plan, const GPtrArray *observations,
                  const GPtrArray *sliders);
void ox_fit_free(OxFit *fit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxFit, ox_fit_free)

/* Whether both ask the same question. */
gboolean ox_fit_matches(const OxFit *a, const OxFit *b);

/* Whether it can be computed; if not, the error says what to do. */
gboolean ox_fit_check(const OxFit *fit, GError **error);

/* Call one of these, once. Measuring is one run, and finds only the errors before, `failure` and
 * `ended_at`. Both return within a step of `cancelled` being set, and the answer is then void. */
void ox_fit_measure(OxFit *fit, const atomic_bool *cancelled);
void ox_fit_compute(OxFit *fit, const atomic_bool *cancelled);
