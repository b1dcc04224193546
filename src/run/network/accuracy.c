#include "run/network/accuracy.h"

#include "model/network/quantities/quantity.h"
#include "run/trust-private.h"
#include "sim/network.h"

#include <glib/gi18n.h>

/* Good until the end of the enclosing block. */
#define SHOWN_SPAN(seconds) ox_quantity_show((char[OX_QUANTITY_SIZE]){0}, seconds, "s", 3)
#define SHOWN_COUNT(count) OX_SHOWN((double)(count), 0)

static void tell_method(OxInquiry *inquiry, const OxSolverSettings *settings)
{
    const char *method = ox_method_title(settings->method);
    if (settings->fixed_step)
        ox_inquiry_raise(inquiry, OX_SEVERITY_NOTE, 0, settings->step,
                         _("The method is %s, with a fixed step of %s. Its error is not "
                           "controlled, so try half the step to see how much changes."),
                         method, SHOWN_SPAN(settings->step));
    else
        ox_inquiry_pass(inquiry, 0, settings->rtol,
                        _("The method is %s. Each step’s error is held to a tolerance of %s "
                          "relative and %s absolute."),
                        method, OX_SHOWN(settings->rtol, 3), OX_SHOWN(settings->atol, 3));
}

static void tell_steps(OxInquiry *inquiry, const OxAccuracy *accuracy)
{
    if (accuracy->n_steps == 0)
        return;
    ox_inquiry_pass(inquiry, 0, (double)accuracy->n_steps,
                    _("Steps taken: %s, from %s to %s long. Steps rejected: %s."),
                    SHOWN_COUNT(accuracy->n_steps), SHOWN_SPAN(accuracy->least_step),
                    SHOWN_SPAN(accuracy->greatest_step), SHOWN_COUNT(accuracy->n_rejected));
    if (accuracy->n_breakpoints > 0)
        ox_inquiry_pass(inquiry, 0, (double)accuracy->n_breakpoints,
                        ngettext("Steps landed on %s jump or corner of a source.",
                                 "Steps landed on %s jumps or corners of sources.",
                                 accuracy->n_breakpoints),
                        SHOWN_COUNT(accuracy->n_breakpoints));
}

static void tell_others(OxInquiry *inquiry, guint count)
{
    if (count > 1)
        ox_inquiry_raise(inquiry, OX_SEVERITY_NOTE, 0, count - 1,
                         ngettext("The same goes for %u more part.",
                                  "The same goes for %u more parts.", count - 1),
                         count - 1);
}

static void tell_smoothing(OxInquiry *inquiry, const OxAccuracy *accuracy)
{
    if (accuracy->n_smoothed > 0)
        ox_inquiry_raise(inquiry, OX_SEVERITY_NOTE, accuracy->smoothed_orifice, NAN,
                         _("The pressure drop over “%s” came near zero, where its law is smoothed "
                           "into a straight line."),
                         ox_inquiry_name(inquiry, accuracy->smoothed_orifice));
    tell_others(inquiry, accuracy->n_smoothed);
    if (accuracy->n_straightened > 0)
        ox_inquiry_raise(inquiry, OX_SEVERITY_NOTE, accuracy->straightened_diode, NAN,
                         _("“%s” was driven so far forward that its exponential law was continued "
                           "as a straight line."),
                         ox_inquiry_name(inquiry, accuracy->straightened_diode));
    tell_others(inquiry, accuracy->n_straightened);
    if (accuracy->n_smoothed + accuracy->n_straightened == 0)
        ox_inquiry_pass(inquiry, 0, NAN, _("No smoothing was in effect."));
}

static char *dup_summary(const OxAccuracy *accuracy)
{
    g_autofree char *steps = g_strdup_printf(
        ngettext("%s step, %s rejected", "%s steps, %s rejected", accuracy->n_steps),
        SHOWN_COUNT(accuracy->n_steps), SHOWN_COUNT(accuracy->n_rejected));
    return accuracy->n_smoothed + accuracy->n_straightened > 0
               ? g_strdup_printf(_("%s, with smoothing"), steps)
               : g_steal_pointer(&steps);
}

OxTrust *ox_trust_new_for_network(const OxModel *model, const OxSim *sim)
{
    OxAccuracy accuracy = ox_sim_accuracy(sim);
    OxTrust *trust = ox_trust_new_empty();
    OxInquiry inquiry = {model, NULL, ox_sim_failure(sim), trust, OX_TOPIC_FINITE};
    if (inquiry.failure) {
        ox_inquiry_list_failure(&inquiry);
        trust->severity = OX_SEVERITY_ERROR;
    }
    inquiry.topic = OX_TOPIC_STEP;
    tell_method(&inquiry, &accuracy.settings);
    tell_steps(&inquiry, &accuracy);
    inquiry.topic = OX_TOPIC_SMOOTHING;
    tell_smoothing(&inquiry, &accuracy);
    trust->summary = inquiry.failure ? inquiry.headlines[OX_TOPIC_FINITE] : dup_summary(&accuracy);
    trust->is_plain = !inquiry.failure && !accuracy.settings.fixed_step &&
                      accuracy.n_smoothed + accuracy.n_straightened == 0;
    return trust;
}
