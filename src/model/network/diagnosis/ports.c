/* What can be told from each node by itself. */
#include "model/network/diagnosis/survey.h"

#include <glib/gi18n.h>

static const char *name_of(const OxWiringSurvey *survey, OxPin pin)
{
    return ox_model_element(survey->model, pin.part)->name;
}

static const char *domain_word(const OxWiringSurvey *survey, OxPin pin)
{
    static const char *const words[OX_N_DOMAINS] = {
        [OX_DOMAIN_ELECTRICAL] = N_("electrical"), [OX_DOMAIN_THERMAL] = N_("thermal"),
        [OX_DOMAIN_HYDRAULIC] = N_("hydraulic"),   [OX_DOMAIN_TRANSLATIONAL] = N_("translational"),
        [OX_DOMAIN_ROTATIONAL] = N_("rotational"), [OX_DOMAIN_SIGNAL] = N_("a signal"),
    };
    return _(words[ox_pin_terminal(survey, pin)->domain]);
}

static void remove_wire(OxModel *model, const OxFix *fix)
{
    ox_model_remove(model, fix->item);
}

static void offer_unwiring(const OxWiringSurvey *survey, OxProblem *problem, OxPin pin)
{
    g_autoptr(GPtrArray) wires = ox_network_wires_at(survey->model, pin);
    if (wires->len == 1)
        ox_problem_add_fix(
            problem, (OxFix){.apply = remove_wire, .item = ((const OxItem *)wires->pdata[0])->id},
            _("Delete the Wire at “%s.%s”"), name_of(survey, pin),
            ox_pin_terminal(survey, pin)->name);
}

/* A port of the node's rarest domain is blamed, and one of the commonest is named beside it. */
static gboolean report_mixture(const OxWiringSurvey *survey, guint node)
{
    guint n_pins, counts[OX_N_DOMAINS] = {0};
    const OxPin *pins = ox_nodes_pins(survey->nodes, node, &n_pins);
    OxPin samples[OX_N_DOMAINS] = {0};
    for (guint i = n_pins; i-- > 0;) {
        counts[ox_pin_terminal(survey, pins[i])->domain]++;
        samples[ox_pin_terminal(survey, pins[i])->domain] = pins[i];
    }
    OxDomain usual = 0, odd = OX_DOMAIN_ANY;
    for (OxDomain domain = 0; domain < OX_DOMAIN_ANY; domain++)
        usual = counts[domain] > counts[usual] ? domain : usual;
    for (OxDomain domain = 0; domain < OX_DOMAIN_ANY; domain++)
        odd = counts[domain] > 0 && domain != usual ? domain : odd;
    if (odd == OX_DOMAIN_ANY)
        return FALSE;

    OxPin a = samples[odd], b = samples[usual];
    g_auto(OxCulprits) culprits = ox_culprits_new(survey->model);
    ox_culprits_add(&culprits, a.part);
    ox_culprits_add(&culprits, b.part);
    OxProblem *problem = ox_culprits_blame(
        &culprits, survey->problems, OX_SEVERITY_ERROR,
        _("“%s.%s” is %s and “%s.%s” is %s. Ports of different domains cannot be wired together."),
        name_of(survey, a), ox_pin_terminal(survey, a)->name, domain_word(survey, a),
        name_of(survey, b), ox_pin_terminal(survey, b)->name, domain_word(survey, b));
    offer_unwiring(survey, problem, a);
    return TRUE;
}

static void report_nodes(const OxWiringSurvey *survey,
                         gboolean (*report)(const OxWiringSurvey *survey, guint node))
{
    for (guint node = 0, count = 0; node < survey->earth && count < OX_MOST_REPORTS; node++)
        count += report(survey, node);
}

void ox_check_domains(const OxWiringSurvey *survey)
{
    report_nodes(survey, report_mixture);
}

static void make_constant(OxModel *model, const OxFix *fix)
{
    const OxComponent *constant =
        ox_component_find(ox_model_element(model, fix->item)->rule.kind->key, NULL);
    ox_network_change_part(model, fix->item, constant);
}

static void report_no_output(const OxWiringSurvey *survey, OxPin input)
{
    OxProblem *problem = ox_problems_add(
        survey->problems, OX_SEVERITY_ERROR, input.part,
        _("“%s” follows a signal, but gets none. Wire a signal or a sensor to its port “%s”."),
        name_of(survey, input), ox_pin_terminal(survey, input)->name);
    ox_problem_add_fix(problem, (OxFix){.apply = make_constant, .item = input.part},
                       _("Make It Constant"));
}

static void report_outputs(const OxWiringSurvey *survey, const OxPin *pins, guint n_pins)
{
    g_auto(OxCulprits) culprits = ox_culprits_new(survey->model);
    OxPin last = {0};
    for (guint i = 0; i < n_pins; i++) {
        if (ox_pin_terminal(survey, pins[i])->gives) {
            ox_culprits_add(&culprits, pins[i].part);
            last = pins[i];
        }
    }
    g_autofree char *names = ox_culprits_dup_names(&culprits);
    offer_unwiring(survey,
                   ox_culprits_blame(&culprits, survey->problems, OX_SEVERITY_ERROR,
                                     _("The outputs of %s are wired together, but a signal can "
                                       "come from only one."),
                                     names),
                   last);
}

static gboolean report_signal(const OxWiringSurvey *survey, guint node)
{
    guint n_pins, n_outputs = 0;
    const OxPin *pins = ox_nodes_pins(survey->nodes, node, &n_pins), *input = NULL;
    for (guint i = 0; i < n_pins; i++) {
        const OxTerminal *terminal = ox_pin_terminal(survey, pins[i]);
        n_outputs += terminal->gives != 0;
        if (terminal->domain == OX_DOMAIN_SIGNAL && !terminal->gives && !input)
            input = &pins[i];
    }
    if (n_outputs > 1)
        report_outputs(survey, pins, n_pins);
    else if (n_outputs == 0 && input)
        report_no_output(survey, *input);
    else
        return FALSE;
    return TRUE;
}

void ox_check_signals(const OxWiringSurvey *survey)
{
    report_nodes(survey, report_signal);
}

/* A free flange or an insulated end is a common thing to mean; an open wire or pipe is not. */
static gboolean is_dead_end(const OxWiringSurvey *survey, OxPin pin)
{
    const OxComponent *component = ox_part_component(ox_model_element(survey->model, pin.part));
    const OxTerminal *terminal = &component->terminals[pin.terminal];
    return (terminal->domain == OX_DOMAIN_ELECTRICAL || terminal->domain == OX_DOMAIN_HYDRAULIC) &&
           component->through && !terminal->optional && ox_pin_is_loose(survey, pin);
}

void ox_check_dead_ends(const OxWiringSurvey *survey)
{
    g_auto(OxCulprits) culprits = ox_culprits_new(survey->model);
    OX_FOR_EACH(OxElement, part, ox_model_items(survey->model, OX_ITEM_ELEMENT)) {
        guint n_terminals = ox_component_n_terminals(ox_part_component(part));
        for (OxPin pin = {part->item.id}; pin.terminal < n_terminals; pin.terminal++)
            if (is_dead_end(survey, pin))
                ox_culprits_add(&culprits, pin.part);
    }
    if (culprits.ids->len == 0)
        return;
    g_autofree char *names = ox_culprits_dup_names(&culprits);
    ox_culprits_blame(&culprits, survey->problems, OX_SEVERITY_WARNING,
                      ngettext("Nothing flows through %s, as one of its ports leads nowhere.",
                               "Nothing flows through %s, as each has a port that leads nowhere.",
                               culprits.ids->len),
                      names);
}
