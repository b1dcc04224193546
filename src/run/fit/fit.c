#include "run/fit/fit-private.h"

#include "expr/error.h"
#include "model/cell-numbers.h"
#include "model/observations/observations.h"
#include "model/rules-numbers.h"

#include <glib/gi18n.h>
#include <gsl/gsl_blas.h>
#include <gsl/gsl_statistics_double.h>

/* Of a series' mean. Without it, one that hardly varies would outweigh all the others. */
#define LEAST_SPREAD 0.05
/* Of a step: a time that misses the start or the stop by this little is meant to be on it. */
#define TIME_ALLOWANCE 1e-6

static int column_of(const OxModel *model, const OxPlan *plan, const OxObservation *item)
{
    OxSeries measured;
    if (!ox_observation_series(model, item, &measured))
        return -1;
    int first = ox_columns_find(ox_program_columns(plan->program), measured.element);
    return first < 0 ? -1 : first + (int)measured.cell;
}

static void gather_points(OxFitSeries *series, const OxRunInputs *inputs, GArray *points)
{
    const GArray *given = series->item->points;
    double allowance = TIME_ALLOWANCE * inputs->dt;
    series->first = points->len;
    for (guint i = 0; given && series->column >= 0 && i < given->len; i++) {
        OxPoint point = g_array_index(given, OxPoint, i);
        if (point.x < inputs->start - allowance || point.x > inputs->stop + allowance)
            series->n_outside++;
        else if (isfinite(point.y))
            g_array_append_val(points, point);
    }
    series->n_points = points->len - series->first;
}

static void weigh(OxFit *fit)
{
    double n_compared = 0;
    for (guint i = 0; i < fit->n_series; i++)
        n_compared += fit->series[i].n_points > 0;
    for (guint i = 0; i < fit->n_series; i++) {
        OxFitSeries *series = &fit->series[i];
        if (series->n_points == 0)
            continue;
        const double *values = &fit->points[series->first].y;
        double mean = gsl_stats_mean(values, 2, series->n_points);
        series->sd = gsl_stats_sd_with_fixed_mean(values, 2, series->n_points, mean);
        double spread = series->sd > 0 ? fmax(series->sd, LEAST_SPREAD * fabs(mean)) : fabs(mean);
        series->weight =
            1 / ((isnormal(spread) ? spread : 1) * sqrt(series->n_points * n_compared));
    }
}

static OxFitSlider take_slider(const OxModel *model, const OxPlan *plan, const OxSlider *item)
{
    OxFitSlider slider = {
        .item = ox_item_ref(item),
        .parameter = ox_program_find_parameter(plan->program, item->element, item->number),
        .rule = ox_element_rule_number(ox_model_element(model, item->element), item->number),
        .low = item->low,
        .high = item->high,
        .error = NAN,
    };
    if (slider.rule && slider.rule->whole) {
        slider.low = fmax(ceil(slider.low), slider.rule->least);
        slider.high = fmax(floor(slider.high), slider.low);
    }
    slider.start = slider.parameter < 0 ? (double)NAN : plan->inputs->parameters[slider.parameter];
    if (isnan(slider.start))
        slider.start = ox_model_get_number(model, item->element, item->number);
    slider.value = slider.start;
    return slider;
}

OxFit *ox_fit_new(const OxModel *model, const OxPlan *plan, const GPtrArray *observations,
                  const GPtrArray *sliders)
{
    OxFit *fit = g_new0(OxFit, 1);
    fit->plan = ox_plan_copy(plan);
    fit->budget = OX_FIT_BUDGET;
    fit->error_before = fit->error_after = fit->ended_at = NAN;

    GArray *points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    fit->series = g_new(OxFitSeries, observations->len);
    OX_FOR_EACH(OxObservation, item, observations) {
        OxFitSeries *series = &fit->series[fit->n_series++];
        *series = (OxFitSeries){ox_item_ref(item), column_of(model, plan, item),
                                .before = {NAN, NAN}, .after = {NAN, NAN}};
        gather_points(series, plan->inputs, points);
    }
    fit->n_points = points->len;
    fit->points = (gpointer)g_array_free(points, FALSE);

    fit->n_sliders = sliders ? sliders->len : 0;
    fit->sliders = g_new(OxFitSlider, fit->n_sliders);
    for (guint i = 0; i < fit->n_sliders; i++)
        fit->sliders[i] = take_slider(model, plan, sliders->pdata[i]);
    return fit;
}

void ox_fit_free(OxFit *fit)
{
    for (guint i = 0; i < fit->n_series; i++)
        ox_item_unref(fit->series[i].item);
    for (guint i = 0; i < fit->n_sliders; i++)
        ox_item_unref(fit->sliders[i].item);
    ox_plan_free(fit->plan);
    g_free(fit->series);
    g_free(fit->sliders);
    g_free(fit->points);
    g_free(fit->failure);
    g_free(fit);
}

gboolean ox_fit_matches(const OxFit *a, const OxFit *b)
{
    gboolean same = a->n_series == b->n_series && a->n_sliders == b->n_sliders &&
                    ox_plan_shared_until(a->plan, b->plan) == HUGE_VAL;
    for (guint i = 0; same && i < a->n_series; i++)
        same = a->series[i].item == b->series[i].item;
    for (guint i = 0; same && i < a->n_sliders; i++)
        same = a->sliders[i].item == b->sliders[i].item;
    return same;
}

gboolean ox_fit_check(const OxFit *fit, GError **error)
{
    if (fit->n_series == 0)
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, _("Tick the data to match."));
    else if (fit->n_points == 0)
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                            _("No point of the ticked data can be compared with the run."));
    else if (fit->n_points > OX_FIT_MOST_POINTS)
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    _("A fit takes at most %u points, and the ticked data have %u."),
                    OX_FIT_MOST_POINTS, fit->n_points);
    else if (fit->n_sliders == 0)
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                            _("A fit needs at least one ticked slider."));
    else if (fit->n_sliders > OX_FIT_MOST_SLIDERS)
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    _("A fit moves at most %u sliders, and %u are ticked."), OX_FIT_MOST_SLIDERS,
                    fit->n_sliders);
    else
        return TRUE;
    return FALSE;
}

static OxFitMiss miss_of(const OxFitSeries *series, const OxFitGuess *guess,
                         const double *residuals)
{
    if (series->n_points == 0 || isinf(guess->cost))
        return (OxFitMiss){NAN, NAN};
    gsl_vector_const_view own =
        gsl_vector_const_view_array(residuals + series->first, series->n_points);
    double rmse = gsl_blas_dnrm2(&own.vector) / series->weight / sqrt(series->n_points);
    return (OxFitMiss){rmse, series->sd > 0 ? 1 - pow(rmse / series->sd, 2) : (double)NAN};
}

static OxFitGuess measure_start(OxFitRunner *runner, double *residuals)
{
    OxFit *fit = runner->fit;
    weigh(fit);
    OxFitGuess start;
    for (guint i = 0; i < OX_FIT_MOST_SLIDERS; i++)
        start.values[i] = NAN;
    ox_fit_try_and_note(runner, &start, residuals);
    fit->error_before = fit->error_after = sqrt(start.cost);
    for (guint i = 0; i < fit->n_series; i++)
        fit->series[i].before = fit->series[i].after = miss_of(&fit->series[i], &start, residuals);
    return start;
}

void ox_fit_measure(OxFit *fit, const atomic_bool *cancelled)
{
    OxFitRunner runner = {fit, cancelled, HUGE_VAL};
    g_autofree double *residuals = g_new(double, fit->n_points);
    if (fit->n_points > 0 && fit->n_sliders <= OX_FIT_MOST_SLIDERS)
        measure_start(&runner, residuals);
}

static void adopt(OxFitRunner *runner, OxFitGuess *best, double *residuals)
{
    OxFit *fit = runner->fit;
    ox_fit_try_and_note(runner, best, residuals);
    fit->outcome = OX_FIT_IMPROVED;
    fit->error_after = sqrt(best->cost);
    for (guint i = 0; i < fit->n_series; i++)
        fit->series[i].after = miss_of(&fit->series[i], best, residuals);
    for (guint i = 0; i < fit->n_sliders; i++)
        fit->sliders[i].value = best->values[i];
}

void ox_fit_compute(OxFit *fit, const atomic_bool *cancelled)
{
    g_return_if_fail(ox_fit_check(fit, NULL));
    OxFitRunner runner = ox_fit_runner(fit, cancelled);
    g_autofree double *residuals = g_new(double, fit->n_points);
    OxFitGuess start = measure_start(&runner, residuals), best = ox_fit_search(&runner);
    if (ox_fit_is_clearly_better(best.cost, start.cost)) {
        adopt(&runner, &best, residuals);
    } else {
        fit->outcome = isinf(start.cost) ? OX_FIT_FAILED : OX_FIT_NO_BETTER;
        best.cost = start.cost;
        for (guint i = 0; i < fit->n_sliders; i++)
            best.values[i] = fit->sliders[i].start;
    }
    if (isfinite(best.cost) && !*cancelled) {
        fit->is_random = ox_fit_depends_on_draws(&runner, best, residuals);
        ox_fit_judge(&runner, &best, residuals);
    }
    fit->progress = 1;
}
