/* The parts of a fit's work. "Values" are a number for each of the fit's sliders, and "residuals" a
 * weighted difference for each of its points. Their sum of squares is the cost. */
#pragma once

#include "run/fit/fit.h"

/* Costs that differ by less than this are the same but for rounding. */
#define OX_FIT_NEGLIGIBLE_COST 1e-15

typedef struct {
    double values[OX_FIT_MOST_SLIDERS];
    double cost; /* INFINITY if the run fails */
} OxFitGuess;

/* Makes the runs, and counts them. */
typedef struct {
    OxFit *fit;
    const atomic_bool *cancelled;
    double horizon; /* later points have no residual, and the runs end there */
    guint most_runs;
} OxFitRunner;

/* runner.c */

OxFitRunner ox_fit_runner(OxFit *fit, const atomic_bool *cancelled);

/* Runs the guesses side by side and fills in their costs. `residuals` is NULL, or has room for
 * those of one guess after another. A value of NAN leaves the plan's number as it is. */
void ox_fit_try(OxFitRunner *runner, OxFitGuess *guesses, guint n_guesses, double *residuals);

/* The same for one guess, whose `ended_at` and first `failure` the fit takes. */
void ox_fit_try_and_note(OxFitRunner *runner, OxFitGuess *guess, double *residuals);

/* Whether the guess, which has these residuals, has others when chance falls otherwise. */
gboolean ox_fit_depends_on_draws(OxFitRunner *runner, OxFitGuess guess, const double *residuals);

static inline gboolean ox_fit_must_end(const OxFitRunner *runner)
{
    return *runner->cancelled || runner->fit->n_runs >= runner->most_runs;
}

/* slopes.c */

/* The nearest value that the slider can have, and the value at a share of its range. */
double ox_fit_confine(const OxFitSlider *slider, double value);
double ox_fit_value_at(const OxFitSlider *slider, double share);

/* How far a slider is moved to see what it does. */
typedef enum {
    OX_REACH_HAIR,
    OX_REACH_NEAR,
    OX_REACH_WIDE,
    OX_REACH_FAR,
    OX_REACH_ALL,
} OxFitReach;

/* For one slider after another, the slope of each residual, over the least reach from `first` to
 * `last` at which the slider does anything; else zeros. The caller frees them. */
double *ox_fit_slopes(OxFitRunner *runner, const OxFitGuess *at, const double *residuals,
                      OxFitReach first, OxFitReach last);

/* Whether a slider's slopes over a hair are belied by those over a longer reach. */
gboolean ox_fit_slopes_disagree(const OxFit *fit, guint slider, const OxFitGuess *at,
                                const double *hair, const double *longer);

/* descent.c */

/* Goes downhill until steps gain less than `tolerance` of the cost. Never to a worse guess. */
OxFitGuess ox_fit_descend(OxFitRunner *runner, OxFitGuess from, double tolerance);

/* search.c */

/* The best guess that can be found within the ranges, in as few digits as do as well. */
OxFitGuess ox_fit_search(OxFitRunner *runner);

static inline gboolean ox_fit_is_clearly_better(double cost, double than)
{
    return cost * (1 + 1e-5) + 10 * OX_FIT_NEGLIGIBLE_COST < than;
}

/* doubt.c */

/* Gives each slider its verdict and standard error, and each series `has_pattern`. */
void ox_fit_judge(OxFitRunner *runner, const OxFitGuess *best, const double *residuals);
