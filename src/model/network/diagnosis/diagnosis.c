#include "model/network/diagnosis/survey.h"

#include "model/network/numbers.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

static void check_part(const OxElement *part, GPtrArray *problems)
{
    ox_check_part_numbers(part, problems);
    g_autoptr(GError) error = NULL;
    G_GNUC_UNUSED g_autoptr(GArray) starts = part->starts ? ox_part_dup_starts(part, &error) : NULL;
    if (error)
        ox_problems_add(problems, OX_SEVERITY_ERROR, part->item.id,
                        _("The start values of “%s” cannot be read. %s"), part->name,
                        error->message);
}

static void check_settings(const OxSettings *settings, GPtrArray *problems)
{
    const char *fault = NULL;
    if (!(settings->rtol > 0 && settings->rtol < 1))
        fault = _("The relative tolerance must be above 0 and below 1.");
    else if (!(settings->atol > 0 && isfinite(settings->atol)))
        fault = _("The absolute tolerance must be above 0.");
    else if (settings->fixed_step && (settings->step <= 0 || isinf(settings->step)))
        fault = _("The fixed step must be above 0.");
    else if (settings->fixed_step &&
             round((settings->stop - settings->start) / settings->step) > OX_MAX_STEPS)
        fault = _("The run has more than the limit of 100,000,000 steps. Stop sooner, or use a "
                  "larger step.");
    if (fault)
        ox_problems_add(problems, OX_SEVERITY_ERROR, 0, "%s", fault);
}

/* One kind of fault at a time, as curing it often cures the next. */
static void check_wiring(const OxModel *model, GPtrArray *problems)
{
    static void (*const checks[])(const OxWiringSurvey *survey) = {
        ox_check_domains,     ox_check_reach,        ox_check_signals,
        ox_check_rigid_loops, ox_check_start_values, ox_check_dead_ends,
    };
    g_auto(OxWiringSurvey) survey;
    ox_wiring_survey_init(&survey, model, problems);
    for (guint i = 0, before = problems->len; i < G_N_ELEMENTS(checks) && problems->len == before;
         i++)
        checks[i](&survey);
}

void ox_network_diagnose(const OxModel *model, GPtrArray *problems)
{
    check_settings(ox_model_settings(model), problems);
    check_wiring(model, problems);
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT))
        check_part(part, problems);
}
