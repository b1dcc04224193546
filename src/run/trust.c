#include "run/trust-private.h"

#include "model/network/quantities/quantity.h"

#include <glib/gi18n.h>

#define MOST_PER_TOPIC 12

static void list(OxInquiry *inquiry, const OxProblem *problem, gboolean passed, double value)
{
    GPtrArray *findings = inquiry->trust->findings;
    const OxFinding *earlier =
        findings->len >= MOST_PER_TOPIC ? findings->pdata[findings->len - MOST_PER_TOPIC] : NULL;
    inquiry->n_grave += problem->severity != OX_SEVERITY_NOTE;
    if (problem->element && earlier && earlier->topic == inquiry->topic) {
        inquiry->n_unlisted++;
        return;
    }
    OxFinding finding = {inquiry->topic, passed, problem, value};
    g_ptr_array_add(findings, g_memdup2(&finding, sizeof finding));
}

static OxProblem *G_GNUC_PRINTF(4, 0) add_problem(OxInquiry *inquiry, OxSeverity severity,
                                                  OxId element, const char *format, va_list args)
{
    g_autofree char *message = g_strdup_vprintf(format, args);
    return ox_problems_add(inquiry->trust->sentences, severity, element, "%s", message);
}

OxProblem *ox_inquiry_raise(OxInquiry *inquiry, OxSeverity severity, OxId element, double value,
                            const char *format, ...)
{
    va_list args;
    va_start(args, format);
    OxProblem *problem = add_problem(inquiry, severity, element, format, args);
    va_end(args);
    list(inquiry, problem, FALSE, value);
    return problem;
}

OxProblem *ox_inquiry_pass(OxInquiry *inquiry, OxId element, double value, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    OxProblem *problem = add_problem(inquiry, OX_SEVERITY_NOTE, element, format, args);
    va_end(args);
    list(inquiry, problem, TRUE, value);
    return problem;
}

void ox_inquiry_headline(OxInquiry *inquiry, const char *format, ...)
{
    if (inquiry->headlines[inquiry->topic])
        return;
    va_list args;
    va_start(args, format);
    inquiry->headlines[inquiry->topic] = g_strdup_vprintf(format, args);
    va_end(args);
}

void ox_inquiry_list_failure(OxInquiry *inquiry)
{
    const OxProblem *failure = inquiry->failure;
    ox_problems_share(inquiry->trust->sentences, failure);
    list(inquiry, failure, FALSE, NAN);
    if (isnan(failure->time))
        ox_inquiry_headline(inquiry, _("the run cannot start"));
    else
        ox_inquiry_headline(inquiry, _("the run fails at time %s"), OX_SHOWN_TIME(failure->time));
}

static void inquire_finite(OxInquiry *inquiry)
{
    if (inquiry->failure)
        ox_inquiry_list_failure(inquiry);
    else
        ox_inquiry_pass(
            inquiry, 0, NAN,
            ox_program_has_gaps(inquiry->trial->plan->program)
                ? _("Every value stayed finite, but for variables that formulas give NAN or INF.")
                : _("Every value stayed finite."));
}

static void inquire_extent(OxInquiry *inquiry)
{
    const OxTrial *trial = inquiry->trial;
    if (trial->is_partial)
        ox_inquiry_raise(inquiry, OX_SEVERITY_NOTE, 0, trial->until,
                         _("The run is too long to check in full. The step, totals, signs and "
                           "tables were checked up to time %s of %s."),
                         OX_SHOWN_TIME(trial->until), OX_SHOWN_TIME(trial->plan->inputs->stop))
            ->time = trial->until;
}

static const struct {
    const char *key;
    void (*inquire)(OxInquiry *inquiry);
} topics[OX_N_TOPICS] = {
    [OX_TOPIC_FINITE] = {"finite", inquire_finite},
    [OX_TOPIC_STEP] = {"step", ox_inquire_step},
    [OX_TOPIC_ORDER] = {"order", ox_inquire_order},
    [OX_TOPIC_CONSERVATION] = {"conservation", ox_inquire_conservation},
    [OX_TOPIC_SIGNS] = {"signs", ox_inquire_signs},
    [OX_TOPIC_TABLES] = {"tables", ox_inquire_tables},
    [OX_TOPIC_EXTENT] = {"extent", inquire_extent},
    [OX_TOPIC_SMOOTHING] = {"smoothing"},
};

const char *ox_topic_key(OxTopic topic)
{
    return topics[topic].key;
}

static void inquire(OxInquiry *inquiry, OxTopic topic)
{
    inquiry->topic = topic;
    inquiry->n_unlisted = 0;
    if (topics[topic].inquire)
        topics[topic].inquire(inquiry);
    guint more = inquiry->n_unlisted;
    if (more)
        ox_inquiry_raise(inquiry, OX_SEVERITY_NOTE, 0, more,
                         ngettext("%u more finding of this kind is not listed.",
                                  "%u more findings of this kind are not listed.", more),
                         more);
}

/* The first of the gravest findings speaks. With no warning, the step does, unless the method
 * promises more than the model lets it give. */
static void sum_up(const OxInquiry *inquiry)
{
    OxTrust *trust = inquiry->trust;
    OxTopic speaker = inquiry->headlines[OX_TOPIC_ORDER] ? OX_TOPIC_ORDER : OX_TOPIC_STEP;
    guint n_grave = inquiry->n_grave;
    OX_FOR_EACH(OxFinding, finding, trust->findings) {
        if (finding->problem->severity < trust->severity) {
            trust->severity = finding->problem->severity;
            speaker = finding->topic;
        }
    }
    const char *headline = inquiry->headlines[speaker];
    trust->is_plain = n_grave == 0 && !inquiry->has_reservation && !inquiry->trial->is_partial;
    if (n_grave > 1)
        /* Translators: the gravest finding, and how many more there are. */
        trust->summary = g_strdup_printf(_("%s (+%u)"), headline, n_grave - 1);
    else if (n_grave == 0 && inquiry->trial->is_partial)
        trust->summary = g_strdup_printf(_("partly checked: %s"), headline);
    else
        trust->summary = g_strdup(headline);
}

OxTrust *ox_trust_new_empty(void)
{
    OxTrust *trust = g_new(OxTrust, 1);
    *trust = (OxTrust){.findings = g_ptr_array_new_with_free_func(g_free),
                       .sentences = ox_problems_new(),
                       .problems = ox_problems_new(),
                       .severity = OX_SEVERITY_NOTE};
    return trust;
}

OxTrust *ox_trust_new(const OxModel *model, const OxTrial *trial, const OxProblem *failure)
{
    OxTrust *trust = ox_trust_new_empty();
    OxInquiry inquiry = {model, trial, failure, trust};
    /* A run without a row has nothing to show but its failure. */
    for (OxTopic topic = 0; topic < (failure && isnan(trial->until) ? 1 : OX_N_TOPICS); topic++)
        inquire(&inquiry, topic);
    OX_FOR_EACH(OxFinding, finding, trust->findings) {
        const OxProblem *problem = finding->problem;
        if (!finding->passed && problem != failure &&
            (problem->severity == OX_SEVERITY_WARNING || problem->fixes->len > 0))
            ox_problems_share(trust->problems, problem);
    }
    sum_up(&inquiry);
    for (OxTopic topic = 0; topic < OX_N_TOPICS; topic++)
        g_free(inquiry.headlines[topic]);
    return trust;
}

void ox_trust_free(OxTrust *trust)
{
    g_ptr_array_unref(trust->findings);
    g_ptr_array_unref(trust->sentences);
    g_ptr_array_unref(trust->problems);
    g_free(trust->summary);
    g_free(trust);
}

const char *ox_method_title(OxMethod method)
{
    static const char *const titles[] = {
        [OX_METHOD_EULER] = N_("Euler"),
        [OX_METHOD_RK4] = N_("RK4"),
        [OX_METHOD_RK2] = N_("RK2"),
        [OX_METHOD_RADAU] = N_("Radau IIA"),
        [OX_METHOD_TRAPEZOIDAL] = N_("Trapezoidal"),
        [OX_METHOD_BACKWARD_EULER] = N_("Backward Euler"),
    };
    return _(titles[method]);
}

char *ox_trust_describe_method(OxMethod method, double dt)
{
    return g_strdup_printf(_("%s, dt %s"), ox_method_title(method), OX_SHOWN(dt, 6));
}

char *ox_trust_describe_settings(const OxSettings *settings)
{
    const char *method = ox_method_title(settings->method);
    if (!settings->network)
        return ox_trust_describe_method(settings->method, settings->dt);
    if (!settings->fixed_step)
        return g_strdup_printf(_("%s, tolerance %s"), method, OX_SHOWN(settings->rtol, 3));
    double step =
        isnan(settings->step) ? (settings->stop - settings->start) / 1000 : settings->step;
    char shown[OX_QUANTITY_SIZE];
    return g_strdup_printf(_("%s, step %s"), method, ox_quantity_show(shown, step, "s", 4));
}
