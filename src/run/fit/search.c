/* The search for the lowest of many valleys. It is the same every time. */
#include "run/fit/fit-private.h"

#include <gsl/gsl_qrng.h>

#define FINE 1e-10
#define COARSE 1e-4
#define SCATTERED_PER_SLIDER 64
#define MOST_SCATTERED 512
#define STARTS_PER_SCATTER 4
#define WIDEST_RATIO 1000
/* The first stretch of the data that is fitted is halved this many times from the whole. */
#define MOST_HALVINGS 4
#define MOST_POLISHES 4
#define SHORTEST_STRIDE 1e-4
#define N_STAGES (2 + (MOST_HALVINGS / 2.0 + 1) * STARTS_PER_SCATTER + 2)

typedef struct {
    OxFitRunner *runner;
    OxFitGuess best;
    guint stages_done;
} Search;

/* Among guesses that do equally well the first stays, which came from the user's own. */
static void consider(Search *search, OxFitGuess guess)
{
    OxFit *fit = search->runner->fit;
    if (ox_fit_is_clearly_better(guess.cost, search->best.cost))
        search->best = guess;
    fit->progress = fmax(fit->progress, (double)++search->stages_done / N_STAGES);
}

/* Runs are then compared with the first half of the data's span, the first quarter, and so on. */
static void set_horizon(OxFitRunner *runner, int halvings)
{
    const OxFit *fit = runner->fit;
    double first = HUGE_VAL, last = -HUGE_VAL;
    for (guint i = 0; i < fit->n_points; i++) {
        first = fmin(first, fit->points[i].x);
        last = fmax(last, fit->points[i].x);
    }
    runner->horizon = halvings ? first + ldexp(last - first, -halvings) : HUGE_VAL;
}

/* A wave of the wrong period is out of step with most of the data, and no small change helps. But
 * it is still in step with their beginning, so this fits that, and then ever more of them. */
static void start_from(Search *search, OxFitGuess guess, int halvings)
{
    for (; halvings >= 0; halvings--) {
        if (search->best.cost <= OX_FIT_NEGLIGIBLE_COST)
            return;
        set_horizon(search->runner, halvings);
        guess.cost = HUGE_VAL; /* the old one may be of other points */
        guess = ox_fit_descend(search->runner, guess, halvings ? COARSE : FINE);
    }
    consider(search, guess);
}

static int by_cost(gconstpointer a, gconstpointer b)
{
    double first = ((const OxFitGuess *)a)->cost, second = ((const OxFitGuess *)b)->cost;
    return (first > second) - (first < second);
}

/* For a rate or a time, 0.01 is as far from 0.1 as that is from 1. */
static double value_by_ratio(const OxFitSlider *slider, double share)
{
    double low = fmax(slider->low, slider->high / WIDEST_RATIO);
    if (slider->low < 0 || !(low > 0))
        return ox_fit_value_at(slider, share);
    return ox_fit_confine(slider, low * pow(slider->high / low, share));
}

/* Guesses spread over all the ranges, half of them evenly and half by ratio; the best first. */
static GArray *scatter(OxFitRunner *runner)
{
    const OxFit *fit = runner->fit;
    guint count = MIN(SCATTERED_PER_SLIDER * fit->n_sliders, MOST_SCATTERED);
    count = ox_fit_must_end(runner) ? 0 : MIN(count, (runner->most_runs - fit->n_runs) / 4);
    GArray *guesses = g_array_new(FALSE, FALSE, sizeof(OxFitGuess));
    gsl_qrng *sequence = gsl_qrng_alloc(gsl_qrng_sobol, fit->n_sliders);
    while (sequence && guesses->len < count) {
        OxFitGuess guess = {0};
        gsl_qrng_get(sequence, guess.values);
        for (guint i = 0; i < fit->n_sliders; i++)
            guess.values[i] = (guesses->len < count / 2 ? ox_fit_value_at : value_by_ratio)(
                &fit->sliders[i], guess.values[i]);
        g_array_append_val(guesses, guess);
    }
    gsl_qrng_free(sequence);
    ox_fit_try(runner, (gpointer)guesses->data, guesses->len, NULL);
    g_array_sort(guesses, by_cost);
    return guesses;
}

static void start_elsewhere(Search *search, int halvings)
{
    set_horizon(search->runner, halvings);
    g_autoptr(GArray) scattered = scatter(search->runner);
    for (guint i = 0; i < MIN(scattered->len, STARTS_PER_SCATTER); i++)
        start_from(search, g_array_index(scattered, OxFitGuess, i), halvings);
    set_horizon(search->runner, 0);
}

/* The best of a stride up and a stride down for each slider, or else the guess itself. */
static OxFitGuess best_neighbour(OxFitRunner *runner, OxFitGuess guess, double stride)
{
    const OxFit *fit = runner->fit;
    OxFitGuess neighbours[2 * OX_FIT_MOST_SLIDERS];
    guint count = 0;
    for (guint k = 0; k < 2 * fit->n_sliders; k++) {
        const OxFitSlider *slider = &fit->sliders[k / 2];
        double step = stride * (slider->high - slider->low), value = guess.values[k / 2];
        neighbours[count] = guess;
        neighbours[count].values[k / 2] = ox_fit_confine(slider, value + (k % 2 ? step : -step));
        count += neighbours[count].values[k / 2] != value;
    }
    ox_fit_try(runner, neighbours, count, NULL);
    for (guint i = 0; i < count; i++)
        if (ox_fit_is_clearly_better(neighbours[i].cost, guess.cost))
            guess = neighbours[i];
    return guess;
}

/* Needs no slopes, so it gets on where the run follows a slider in jumps. */
static OxFitGuess feel_around(OxFitRunner *runner, OxFitGuess guess)
{
    double stride = 0.25;
    while (stride >= SHORTEST_STRIDE && !ox_fit_must_end(runner)) {
        OxFitGuess next = best_neighbour(runner, guess, stride);
        stride /= next.cost < guess.cost ? 1 : 2;
        guess = next;
    }
    return guess;
}

static OxFitGuess polish(OxFitRunner *runner, OxFitGuess guess)
{
    for (guint i = 0; i < MOST_POLISHES; i++) {
        OxFitGuess next = feel_around(runner, guess);
        if (next.cost == guess.cost)
            break;
        guess = ox_fit_descend(runner, next, FINE);
    }
    return guess;
}

static gboolean does_as_well(OxFitRunner *runner, OxFitGuess *guess, double cost)
{
    ox_fit_try(runner, guess, 1, NULL);
    return guess->cost <= cost * (1 + 1e-6) + OX_FIT_NEGLIGIBLE_COST;
}

static double to_digits(double value, int digits)
{
    g_autofree char *text = g_strdup_printf("%.*e", digits - 1, value);
    return strtod(text, NULL);
}

/* Puts back the sliders that were moved to no purpose, and drops the digits that mean nothing. */
static OxFitGuess tidy(OxFitRunner *runner, OxFitGuess best, const OxFitGuess *start)
{
    const OxFit *fit = runner->fit;
    double cost = best.cost;
    for (guint i = 0; i < fit->n_sliders; i++) {
        OxFitGuess back = best;
        back.values[i] = start->values[i];
        if (does_as_well(runner, &back, cost))
            best = back;
    }
    for (int digits = 3; digits <= 10; digits++) {
        OxFitGuess rounded = best;
        for (guint i = 0; i < fit->n_sliders; i++) {
            const OxFitSlider *slider = &fit->sliders[i];
            double value = best.values[i];
            if (value != start->values[i] && value > slider->low && value < slider->high)
                rounded.values[i] = ox_fit_confine(slider, to_digits(value, digits));
        }
        if (does_as_well(runner, &rounded, cost))
            return rounded;
    }
    return best;
}

OxFitGuess ox_fit_search(OxFitRunner *runner)
{
    OxFit *fit = runner->fit;
    OxFitGuess start = {0};
    for (guint i = 0; i < fit->n_sliders; i++)
        start.values[i] = ox_fit_confine(&fit->sliders[i], fit->sliders[i].start);
    ox_fit_try(runner, &start, 1, NULL);

    Search search = {runner, start};
    start_from(&search, start, 0);
    start_from(&search, start, MOST_HALVINGS);
    for (int halvings = 0; halvings <= MOST_HALVINGS; halvings += 2)
        start_elsewhere(&search, halvings);
    if (isinf(search.best.cost))
        return search.best;
    consider(&search, polish(runner, search.best));
    fit->is_cut_short = ox_fit_must_end(runner);
    return tidy(runner, search.best, &start);
}
