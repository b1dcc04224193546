#include "run/fit/remarks.h"

#include "expr/number.h"

#include <glib/gi18n.h>

#define WARN(remarks, ...) ox_problems_add(remarks, OX_SEVERITY_WARNING, 0, __VA_ARGS__)
#define NOTE(remarks, ...) ox_problems_add(remarks, OX_SEVERITY_NOTE, 0, __VA_ARGS__)

static void remark_on_slider(GPtrArray *remarks, const OxFit *fit, guint index, char **names)
{
    const OxFitSlider *slider = &fit->sliders[index], *partner = &fit->sliders[slider->partner];
    const char *name = names[index];
    switch (slider->verdict) {
    case OX_FIT_FOUND:
        break;
    case OX_FIT_VAGUE:
        WARN(remarks, _("The data say little about “%s”: much of its range fits about as well."),
             name);
        break;
    case OX_FIT_AT_END:
        WARN(remarks,
             slider->value < slider->low || slider->value > slider->high
                 ? _("“%s” stands outside its range, and nothing within the range fits better.")
             : slider->value == slider->low
                 ? _("“%s” ended at the bottom of its range. A lower value may fit better.")
                 : _("“%s” ended at the top of its range. A higher value may fit better."),
             name);
        break;
    case OX_FIT_NO_EFFECT:
        WARN(remarks, _("“%s” has no effect on these data, so they say nothing about it."), name);
        break;
    case OX_FIT_STEPPED:
        WARN(remarks,
             _("The run follows “%s” in steps, so slopes mislead. Its value was found by trial, "
               "has no standard error, and may not be the best."),
             name);
        break;
    case OX_FIT_TANGLED:
        if (partner->verdict != OX_FIT_TANGLED || partner->partner != index ||
            index < slider->partner)
            WARN(remarks,
                 _("These data cannot tell “%s” apart from “%s”: a change in one makes up for a "
                   "change in the other. Untick one of them, or add other data."),
                 name, names[slider->partner]);
        break;
    }
}

static void remark_on_answer(GPtrArray *remarks, const OxFit *fit, const OxModel *model,
                             OxSliderNamer namer)
{
    if (fit->n_points <= fit->n_sliders)
        WARN(remarks,
             fit->n_points < fit->n_sliders
                 ? _("There are fewer points than sliders, so many other values fit just as well.")
                 : _("There are only as many points as sliders, so a close fit proves nothing, and "
                     "there are no standard errors."));
    if (fit->is_random)
        WARN(remarks, _("The model is random, and was fitted with the draws of one seed. Another "
                        "seed gives other values, which the standard errors do not allow for."));
    if (fit->is_cut_short)
        WARN(remarks, _("The search reached its limit of work, so a better fit may exist. Fit "
                        "again to go on from here."));
    g_auto(GStrv) names = g_new0(char *, fit->n_sliders + 1);
    gboolean any_error = FALSE;
    for (guint i = 0; i < fit->n_sliders; i++) {
        const OxSlider *item = fit->sliders[i].item;
        names[i] = namer(ox_model_element(model, item->element), item->number);
        any_error |= !isnan(fit->sliders[i].error);
    }
    for (guint i = 0; i < fit->n_sliders; i++)
        remark_on_slider(remarks, fit, i, names);
    for (guint i = 0; i < fit->n_series && any_error; i++)
        if (fit->series[i].has_pattern)
            WARN(remarks,
                 _("The run stays above or below “%s” for long stretches. The model may lack "
                   "something, and the standard errors are too small."),
                 fit->series[i].item->name);
}

static void remark_on_data(GPtrArray *remarks, const OxFit *fit)
{
    char start[OX_NUMBER_SIZE], stop[OX_NUMBER_SIZE];
    guint n_outside = 0;
    for (guint i = 0; i < fit->n_series; i++) {
        n_outside += fit->series[i].n_outside;
        if (fit->series[i].column < 0)
            WARN(remarks,
                 _("“%s” is left out, as it is not matched with one value of the model. Choose "
                   "its element or cell on the Data page."),
                 fit->series[i].item->name);
    }
    if (n_outside > 0)
        NOTE(remarks,
             ngettext("%u point lies outside the run, from time %s to %s, and is left out.",
                      "%u points lie outside the run, from time %s to %s, and are left out.",
                      n_outside),
             n_outside, ox_number_show(start, fit->plan->inputs->start, 8),
             ox_number_show(stop, fit->plan->inputs->stop, 8));
    if (!isnan(fit->ended_at))
        NOTE(remarks, _("The run ends at time %s. Later points are compared with its last values."),
             ox_number_show(stop, fit->ended_at, 8));
}

GPtrArray *ox_fit_dup_remarks(const OxFit *fit, const OxModel *model, OxSliderNamer namer)
{
    GPtrArray *remarks = ox_problems_new();
    if (fit->failure && fit->outcome != OX_FIT_IMPROVED)
        WARN(remarks, "%s", fit->failure);
    if (fit->outcome == OX_FIT_IMPROVED || fit->outcome == OX_FIT_NO_BETTER)
        remark_on_answer(remarks, fit, model, namer);
    remark_on_data(remarks, fit);
    return remarks;
}
