/* What each slider does to the residuals, by differences between runs made side by side. */
#include "run/fit/fit-private.h"

#include <gsl/gsl_math.h>

/* Residuals are of the order of 1 in all, and a change of less than this in them is rounding. */
#define ROUNDING 1e-11

double ox_fit_confine(const OxFitSlider *slider, double value)
{
    value = fmin(fmax(value, slider->low), slider->high);
    return slider->rule && slider->rule->whole ? round(value) : value;
}

double ox_fit_value_at(const OxFitSlider *slider, double share)
{
    share = fmin(fmax(share, 0), 1);
    return ox_fit_confine(slider, (1 - share) * slider->low + share * slider->high);
}

/* Short reaches go by the value, which may be a tiny part of the range, and long ones by the range.
 */
static double length_of(const OxFitSlider *slider, double value, OxFitReach reach)
{
    static const double shares[] = {[OX_REACH_HAIR] = 1e-6,
                                    [OX_REACH_NEAR] = 1e-3,
                                    [OX_REACH_WIDE] = 0.02,
                                    [OX_REACH_FAR] = 0.15,
                                    [OX_REACH_ALL] = 1};
    double range = slider->high - slider->low;
    double size = fmin(fmax(fabs(value), range / 100), range);
    return shares[reach] * (reach <= OX_REACH_NEAR ? size : range);
}

static double rounding_at(const OxFitGuess *at)
{
    return ROUNDING * (1 + sqrt(at->cost));
}

/* FALSE, and no slopes, if the move changed nothing. */
static gboolean take_slopes(const OxFit *fit, const OxFitGuess *at, const double *from,
                            const double *to, double step, double *slopes)
{
    double change = 0;
    for (guint i = 0; i < fit->n_points; i++)
        change += gsl_pow_2(to[i] - from[i]);
    if (sqrt(change) <= rounding_at(at) || !isfinite(change / step / step))
        return FALSE;
    for (guint i = 0; i < fit->n_points; i++)
        slopes[i] = (to[i] - from[i]) / step;
    return TRUE;
}

/* Moves each slider whose slopes are not yet known, towards the middle of its range or away. */
static void try_reach(OxFitRunner *runner, const OxFitGuess *at, const double *residuals,
                      OxFitReach reach, gboolean inwards, gboolean *known, double *slopes)
{
    const OxFit *fit = runner->fit;
    OxFitGuess guesses[OX_FIT_MOST_SLIDERS];
    guint moved[OX_FIT_MOST_SLIDERS], n_moved = 0;
    for (guint i = 0; i < fit->n_sliders; i++) {
        const OxFitSlider *slider = &fit->sliders[i];
        double value = at->values[i], length = length_of(slider, value, reach);
        gboolean up = (value - slider->low < slider->high - value) == inwards;
        double target = ox_fit_confine(slider, up ? value + length : value - length);
        if (known[i] || slider->parameter < 0 || target == value)
            continue;
        guesses[n_moved] = *at;
        guesses[n_moved].values[i] = target;
        moved[n_moved++] = i;
    }
    g_autofree double *others = g_new(double, (gsize)n_moved * fit->n_points);
    ox_fit_try(runner, guesses, n_moved, others);
    for (gsize k = 0; k < n_moved; k++) {
        gsize i = moved[k];
        known[i] = isfinite(guesses[k].cost) &&
                   take_slopes(fit, at, residuals, others + k * fit->n_points,
                               guesses[k].values[i] - at->values[i], slopes + i * fit->n_points);
    }
}

double *ox_fit_slopes(OxFitRunner *runner, const OxFitGuess *at, const double *residuals,
                      OxFitReach first, OxFitReach last)
{
    double *slopes = g_new0(double, (gsize)runner->fit->n_sliders * runner->fit->n_points);
    gboolean known[OX_FIT_MOST_SLIDERS] = {0};
    for (OxFitReach reach = first; reach <= last; reach++) {
        try_reach(runner, at, residuals, reach, TRUE, known, slopes);
        if (reach >= OX_REACH_WIDE)
            try_reach(runner, at, residuals, reach, FALSE, known, slopes);
    }
    return slopes;
}

gboolean ox_fit_slopes_disagree(const OxFit *fit, guint slider, const OxFitGuess *at,
                                const double *hair, const double *longer)
{
    double gap = 0, size = 0;
    for (guint i = 0; i < fit->n_points; i++) {
        gap += gsl_pow_2(hair[i] - longer[i]);
        size += gsl_pow_2(longer[i]);
    }
    /* A slope too slight to show over a hair is no jump. */
    double unseen =
        2 * rounding_at(at) / length_of(&fit->sliders[slider], at->values[slider], OX_REACH_HAIR);
    return sqrt(gap) > 0.5 * sqrt(size) + unseen;
}
