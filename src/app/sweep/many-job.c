#include "app/sweep/many-job.h"

#include "app/charts/wording.h"
#include "model/discrete.h"

#include <glib/gi18n.h>

/* So that they lie a tenth of the range apart. */
#define FAN_RUNS 11

char *ox_doubt_dup_title(const OxDoubt *doubt, const OxModel *model)
{
    return ox_wording_number(ox_model_element(model, doubt->uncertainty->element),
                             doubt->uncertainty->number);
}

static guint find_fanned(const GArray *doubts, const OxManyChoices *choices)
{
    for (guint i = 0; i < doubts->len; i++) {
        const OxUncertainty *listed = ox_doubt_at(doubts, i)->uncertainty;
        if (listed->element == choices->fan_element &&
            g_str_equal(listed->number, choices->fan_key))
            return i;
    }
    return 0;
}

static OxSeries find_ranked(const GArray *series, const OxSweep *sweep, OxSeries chosen)
{
    if (chosen.cell < ox_columns_n_cells(ox_program_columns(sweep->plan->program), chosen.element))
        return chosen;
    return series->len > 0 ? g_array_index(series, OxSeries, 0) : (OxSeries){0};
}

/* This and the next return the obstacle, if there is one. */
static char *prepare_fan(const OxModel *model, const OxManyView *view, OxSweep *sweep)
{
    if (view->doubts->len == 0)
        return g_strdup(_("Give a number a slider, and it can be fanned out here."));
    const OxDoubt *doubt = ox_doubt_at(view->doubts, view->fanned);
    OxUncertainty range = ox_doubt_fan_range(doubt, model);
    g_autofree char *title = ox_doubt_dup_title(doubt, model);
    g_autoptr(GError) error = NULL;
    if (!ox_sweep_vary(sweep, model, &range, NULL, title, &error))
        return g_strdup_printf(_("“%s” cannot be varied. %s"), title, error->message);
    sweep->is_fan = TRUE;
    sweep->n_runs = FAN_RUNS;
    if (ox_sweep_varied(sweep, 0)->distribution.whole)
        sweep->n_runs = (guint)fmin(FAN_RUNS, floor(range.high) - ceil(range.low) + 1);
    return NULL;
}

static char *prepare_bands(const OxModel *model, const OxManyView *view, OxSweep *sweep,
                           GStrvBuilder *inputs)
{
    double n_runs = ox_model_settings(model)->runs;
    if (!(n_runs >= 1 && n_runs <= OX_MOST_RUNS && n_runs == floor(n_runs)))
        return g_strdup_printf(_("The number of runs must be a whole number from 1 to %u."),
                               OX_MOST_RUNS);
    sweep->n_runs = (guint)n_runs;
    for (guint i = 0; view->mode == OX_MANY_BANDS && i < view->doubts->len; i++) {
        const OxDoubt *doubt = ox_doubt_at(view->doubts, i);
        g_autofree char *title = ox_doubt_dup_title(doubt, model);
        if (doubt->fault)
            return g_strdup_printf(_("“%s” cannot be varied. Mend its range, or untick it."),
                                   title);
        if (!doubt->uncertainty->fixed)
            g_strv_builder_add(inputs, title);
    }
    if (sweep->varied->len > 0 || ox_model_is_stochastic(model))
        return NULL;
    return g_strdup(view->doubts->len > 0
                        ? _("Nothing varies, so all runs would be alike. Tick a number below.")
                        : _("Give a number a slider, and it can be varied here."));
}

OxManyJob *ox_many_job_new(OxDocument *document, const OxManyChoices *choices, OxManyView *view)
{
    const OxModel *model = ox_document_get_model(document);
    OxSession *session = ox_document_get_session(document);
    OxPlan *plan = ox_session_dup_slider_plan(session);
    g_autoptr(OxSweep) sweep = plan ? ox_sweep_new(plan, 1) : NULL;
    g_array_unref(view->doubts);
    view->doubts = ox_doubts_list(model, session, view->mode == OX_MANY_BANDS ? sweep : NULL);
    view->fanned = find_fanned(view->doubts, choices);
    if (!sweep) {
        view->obstacle = g_strdup(_("The model cannot run yet. Problems lists what it needs."));
        return NULL;
    }
    g_autoptr(GStrvBuilder) inputs = g_strv_builder_new();
    view->obstacle = view->mode == OX_MANY_FAN ? prepare_fan(model, view, sweep)
                                               : prepare_bands(model, view, sweep, inputs);
    if (view->obstacle)
        return NULL;

    g_autoptr(GArray) series = ox_survey_list_series(model);
    view->ranked = sweep->is_fan || sweep->varied->len == 0
                       ? (OxSeries){0}
                       : find_ranked(series, sweep, choices->ranked);
    OxManyJob *job = g_new(OxManyJob, 1);
    *job = (OxManyJob){ox_survey_new(g_steal_pointer(&sweep), series, view->ranked),
                       g_strv_builder_end(inputs)};
    return job;
}

void ox_many_job_free(gpointer data)
{
    OxManyJob *job = data;
    ox_survey_free(job->survey);
    g_strfreev(job->inputs);
    g_free(job);
}
