/* One descent by GSL's Levenberg-Marquardt. GSL knows no bounds, so it moves each slider's share of
 * its range, every step is cut back to the range, and a slider that presses against an end is given
 * no slope, which leaves the others to find their best beside it. */
#include "run/fit/fit-private.h"

#include <gsl/gsl_blas.h>
#include <gsl/gsl_errno.h>
#include <gsl/gsl_multifit_nlinear.h>

#define MOST_STEPS 100
/* One small gain may be a cautious step; this many in a row are the bottom. */
#define SMALL_GAINS 2

typedef struct {
    OxFitRunner *runner;
    OxFitGuess best;
    double *residuals; /* of the best */
    double *spare;
} Descent;

/* By default GSL aborts at an error. Its handler is one for the whole process, so it is turned off
 * before there can be a second thread. */
__attribute__((constructor)) static void keep_gsl_from_aborting(void)
{
    gsl_set_error_handler_off();
}

static int find_residuals(const gsl_vector *shares, void *data, gsl_vector *residuals)
{
    Descent *descent = data;
    const OxFit *fit = descent->runner->fit;
    OxFitGuess guess = descent->best;
    for (guint i = 0; i < fit->n_sliders; i++)
        guess.values[i] = ox_fit_value_at(&fit->sliders[i], gsl_vector_get(shares, i));
    ox_fit_try(descent->runner, &guess, 1, descent->spare);
    if (isinf(guess.cost)) {
        /* Worse than where it stands, so GSL tries a shorter step. */
        gsl_vector_set_all(residuals, 1 + 2 * sqrt(descent->best.cost));
        return isinf(descent->best.cost) || *descent->runner->cancelled ? GSL_EDOM : GSL_SUCCESS;
    }
    gsl_vector_set_zero(residuals);
    for (guint i = 0; i < fit->n_points; i++)
        gsl_vector_set(residuals, i, descent->spare[i]);
    if (guess.cost < descent->best.cost) {
        descent->best = guess;
        memcpy(descent->residuals, descent->spare, fit->n_points * sizeof(double));
    }
    return GSL_SUCCESS;
}

static gboolean presses_on_end(const Descent *descent, guint index, const double *slopes)
{
    const OxFit *fit = descent->runner->fit;
    double uphill = 0, value = descent->best.values[index];
    for (guint i = 0; i < fit->n_points; i++)
        uphill += slopes[i] * descent->residuals[i];
    return uphill > 0 ? value <= fit->sliders[index].low : value >= fit->sliders[index].high;
}

/* GSL asks only where it has just arrived, which is the best so far. */
static int find_slopes(const gsl_vector *shares, void *data, gsl_matrix *jacobian)
{
    Descent *descent = data;
    const OxFit *fit = descent->runner->fit;
    g_autofree double *slopes = ox_fit_slopes(descent->runner, &descent->best, descent->residuals,
                                              OX_REACH_HAIR, OX_REACH_WIDE);
    gsl_matrix_set_zero(jacobian);
    for (guint k = 0; k < fit->n_sliders; k++) {
        const double *own = slopes + (gsize)k * fit->n_points;
        if (presses_on_end(descent, k, own))
            continue;
        for (guint i = 0; i < fit->n_points; i++)
            gsl_matrix_set(jacobian, i, k, own[i] * (fit->sliders[k].high - fit->sliders[k].low));
    }
    return gsl_matrix_isnull(jacobian) ? GSL_ENOPROG : GSL_SUCCESS;
}

static void iterate(Descent *descent, gsl_multifit_nlinear_workspace *solver, double tolerance)
{
    gsl_vector *shares = gsl_multifit_nlinear_position(solver);
    guint n_small = 0;
    for (guint step = 0; step < MOST_STEPS && n_small < SMALL_GAINS; step++) {
        double before = descent->best.cost;
        if (ox_fit_must_end(descent->runner) || gsl_multifit_nlinear_iterate(solver) != GSL_SUCCESS)
            return;
        for (gsize i = 0; i < shares->size; i++)
            gsl_vector_set(shares, i, fmin(fmax(gsl_vector_get(shares, i), 0), 1));
        double gain = before - descent->best.cost;
        n_small = gain <= tolerance * (before + OX_FIT_NEGLIGIBLE_COST) ? n_small + 1 : 0;
    }
}

OxFitGuess ox_fit_descend(OxFitRunner *runner, OxFitGuess from, double tolerance)
{
    const OxFit *fit = runner->fit;
    if (ox_fit_must_end(runner))
        return from;
    g_autofree double *residuals = g_new(double, fit->n_points);
    g_autofree double *spare = g_new(double, fit->n_points);
    Descent descent = {runner, {.cost = HUGE_VAL}, residuals, spare};
    double shares[OX_FIT_MOST_SLIDERS];
    for (guint i = 0; i < fit->n_sliders; i++) {
        const OxFitSlider *slider = &fit->sliders[i];
        double range = slider->high - slider->low;
        shares[i] = range > 0 ? (from.values[i] - slider->low) / range : 0;
    }
    /* GSL wants no fewer residuals than unknowns, and further ones of 0 change nothing. */
    gsl_multifit_nlinear_fdf problem = {.f = find_residuals,
                                        .df = find_slopes,
                                        .n = MAX(fit->n_points, fit->n_sliders),
                                        .p = fit->n_sliders,
                                        .params = &descent};
    gsl_multifit_nlinear_parameters settings = gsl_multifit_nlinear_default_parameters();
    gsl_multifit_nlinear_workspace *solver =
        gsl_multifit_nlinear_alloc(gsl_multifit_nlinear_trust, &settings, problem.n, problem.p);
    if (!solver)
        return from;
    gsl_vector_view start = gsl_vector_view_array(shares, problem.p);
    if (gsl_multifit_nlinear_init(&start.vector, &problem, solver) == GSL_SUCCESS)
        iterate(&descent, solver, tolerance);
    gsl_multifit_nlinear_free(solver);
    return descent.best.cost < from.cost ? descent.best : from;
}
