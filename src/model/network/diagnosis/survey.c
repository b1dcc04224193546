#include "model/network/diagnosis/survey.h"

#define EARTH (-1)

const OxTerminal *ox_pin_terminal(const OxWiringSurvey *survey, OxPin pin)
{
    return &ox_part_component(ox_model_element(survey->model, pin.part))->terminals[pin.terminal];
}

gboolean ox_pin_is_loose(const OxWiringSurvey *survey, OxPin pin)
{
    guint n_pins, n_ports = 0;
    const OxPin *pins = ox_nodes_pins(survey->nodes, ox_nodes_find(survey->nodes, pin), &n_pins);
    for (guint i = 0; i < n_pins && n_ports < 2; i++)
        n_ports += ox_pin_terminal(survey, pins[i])->domain != OX_DOMAIN_ANY;
    return n_ports < 2;
}

/* The ports of a part that are of one domain. */
typedef struct {
    const OxWiringSurvey *survey;
    const OxElement *part;
    OxDomain domain;
    guint count, terminals[OX_MAX_TERMINALS];
} Side;

static guint vertex_of(const Side *side, int port)
{
    const OxWiringSurvey *survey = side->survey;
    if (port == EARTH || port >= (int)side->count)
        return survey->earth;
    OxPin pin = {side->part->item.id, side->terminals[port]};
    guint node = ox_nodes_find(survey->nodes, pin), n_pins;
    ox_nodes_pins(survey->nodes, node, &n_pins);
    return n_pins == 1 && ox_pin_terminal(survey, pin)->optional ? survey->earth : node;
}

static void join(const Side *side, OxBranchKind kind, int from, int to)
{
    OxBranch branch = {
        side->part, kind, side->domain, {vertex_of(side, from), vertex_of(side, to)}};
    g_array_append_val(side->survey->branches, branch);
}

static OxBranchKind kind_of(OxRole role)
{
    switch (role) {
    case OX_ROLE_REFERENCE:
    case OX_ROLE_ACROSS_SOURCE:
    case OX_ROLE_THROUGH_SENSOR:
    case OX_ROLE_POWER_SENSOR:
    case OX_ROLE_MASS: /* from one flange to the other */
        return OX_BRANCH_RIGID;
    case OX_ROLE_THROUGH_SOURCE:
        return OX_BRANCH_DRIVEN;
    case OX_ROLE_ACROSS_SENSOR:
    case OX_ROLE_CELSIUS_SENSOR:
    case OX_ROLE_SPEED_SENSOR:
    case OX_ROLE_ACCELERATION_SENSOR:
        return OX_BRANCH_WATCHES;
    default:
        return OX_BRANCH_YIELDS;
    }
}

static gboolean follows_temperature(const OxElement *part)
{
    int alpha = ox_rule_kind_find_number(part->rule.kind, "alpha");
    return alpha >= 0 && part->rule.numbers[alpha] != 0;
}

static void add_side(const Side *side)
{
    const OxComponent *component = ox_part_component(side->part);
    gboolean is_heat_port = side->domain == OX_DOMAIN_THERMAL && component->domain != side->domain;
    OxBranchKind kind = is_heat_port ? OX_BRANCH_DRIVEN : kind_of(component->role);
    join(side,
         kind == OX_BRANCH_DRIVEN && follows_temperature(side->part) ? OX_BRANCH_YIELDS : kind, 0,
         1);
    if (component->role == OX_ROLE_MASS)
        join(side, OX_BRANCH_YIELDS, 0, EARTH);
    else if (component->role == OX_ROLE_POWER_SENSOR && side->count > 2)
        join(side, OX_BRANCH_WATCHES, 2, 3);
    else if (side->count > 2) /* a gear's support, or a second winding */
        join(side, OX_BRANCH_YIELDS, (int)side->count - 2, (int)side->count - 1);
}

static void add_part(const OxWiringSurvey *survey, const OxElement *part)
{
    const OxComponent *component = ox_part_component(part);
    Side sides[OX_N_DOMAINS] = {0};
    for (guint i = 0, count = ox_component_n_terminals(component); i < count; i++) {
        Side *side = &sides[component->terminals[i].domain];
        side->terminals[side->count++] = i;
    }
    for (OxDomain domain = 0; domain < OX_DOMAIN_SIGNAL; domain++) {
        Side *side = &sides[domain];
        side->survey = survey;
        side->part = part;
        side->domain = domain;
        if (side->count > 0)
            add_side(side);
    }
}

void ox_wiring_survey_init(OxWiringSurvey *survey, const OxModel *model, GPtrArray *problems)
{
    OxNodes *nodes = ox_nodes_new(model);
    *survey = (OxWiringSurvey){model, problems, nodes, ox_nodes_count(nodes),
                               g_array_new(FALSE, FALSE, sizeof(OxBranch))};
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT))
        add_part(survey, part);
}

void ox_wiring_survey_clear(OxWiringSurvey *survey)
{
    ox_nodes_free(survey->nodes);
    g_array_unref(survey->branches);
}
