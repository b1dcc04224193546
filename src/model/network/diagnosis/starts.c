/* Start values that cannot all hold. Only plain numbers are weighed; the solver finds the rest. */
#include "expr/number.h"
#include "model/fixes.h"
#include "model/network/diagnosis/forest.h"
#include "model/network/numbers.h"
#include "model/network/quantities/quantity.h"

#include <glib/gi18n.h>

#define TOLERANCE 1e-9

/* What a part says of the start. */
typedef struct {
    double value;         /* NAN if it says nothing plain */
    const char *variable; /* that it imposes; NULL if it would hold anyway, as a source's does */
} Claim;

static const Claim no_claim = {NAN};

static double number(const OxElement *part, const char *key)
{
    return ox_element_get_number(part, key);
}

static const char *start_key(const OxElement *part, const char *variable)
{
    for (guint i = 0; i < ox_rule_kind_n_numbers(part->rule.kind); i++) {
        const char *key = part->rule.kind->numbers[i].key;
        if (g_str_has_prefix(key, variable) && g_str_equal(key + strlen(variable), "_start"))
            return key;
    }
    return NULL;
}

static Claim imposed(const OxElement *part, const char *variable)
{
    const char *key = start_key(part, variable);
    Claim claim = {key ? number(part, key) : (double)NAN, variable};
    g_autoptr(GArray) starts = part->starts ? ox_part_dup_starts(part, NULL) : NULL;
    for (guint i = 0; starts && i < starts->len && isnan(claim.value); i++) {
        const OxStart *start = &g_array_index(starts, OxStart, i);
        double value;
        if (start->kind == OX_START_IMPOSED && g_str_equal(start->variable, variable) &&
            ox_number_read(start->text, &value))
            claim.value = value;
    }
    return claim;
}

static Claim given_by_source(const OxWiringSurvey *survey, const OxElement *source)
{
    OxWave wave = ox_part_component(source)->wave;
    if (wave == OX_WAVE_CONSTANT)
        return (Claim){source->rule.numbers[0]};
    return number(source, "startTime") > ox_model_settings(survey->model)->start
               ? (Claim){number(source, "offset")}
               : no_claim;
}

/* A voltage, a temperature, a pressure or a velocity. */
static Claim across_of(const OxWiringSurvey *survey, const OxBranch *branch)
{
    const OxElement *part = branch->part;
    const OxComponent *component = ox_part_component(part);
    switch (component->role) {
    case OX_ROLE_ACROSS_SOURCE:
        return given_by_source(survey, part);
    case OX_ROLE_CAPACITANCE:
        return imposed(part, component->variables[0].name);
    case OX_ROLE_TANK:
        return part->expressions
                   ? no_claim
                   : (Claim){imposed(part, "level").value * number(part, "rho") * number(part, "g"),
                             "level"};
    case OX_ROLE_MASS:
        if (branch->kind == OX_BRANCH_YIELDS)
            return imposed(part, branch->domain == OX_DOMAIN_ROTATIONAL ? "w" : "v");
        return (Claim){0};
    default:
        return branch->kind == OX_BRANCH_RIGID ? (Claim){0} : no_claim;
    }
}

static Claim position_of(const OxWiringSurvey *survey, const OxBranch *branch)
{
    const OxElement *part = branch->part;
    OxRole role = ox_part_component(part)->role;
    gboolean slides = branch->domain == OX_DOMAIN_TRANSLATIONAL;
    if ((!slides && branch->domain != OX_DOMAIN_ROTATIONAL) || role == OX_ROLE_ACROSS_SOURCE)
        return no_claim;
    if (role == OX_ROLE_REFERENCE)
        return (Claim){part->rule.numbers[0]};
    double length = role == OX_ROLE_MASS && slides ? number(part, "L") : 0;
    if (branch->kind == OX_BRANCH_RIGID)
        return (Claim){-length};
    Claim centre = role == OX_ROLE_MASS ? imposed(part, slides ? "s" : "phi") : no_claim;
    return (Claim){centre.value - length / 2, centre.variable};
}

static gboolean differ(double a, double b, double size)
{
    return fabs(a - b) > TOLERANCE * fmax(size, fmax(fabs(a), fabs(b)));
}

static void report(const OxWiringSurvey *survey, const OxElement *part, Claim claim,
                   const OxCulprits *others)
{
    const OxComponent *component = ox_part_component(part);
    const OxVariable *variable =
        ox_component_variable(component, ox_component_find_variable(component, claim.variable));
    char shown[OX_QUANTITY_SIZE];
    ox_quantity_show(shown, imposed(part, claim.variable).value, variable->unit, 6);
    g_autofree char *names = others->ids->len ? ox_culprits_dup_names(others) : NULL;
    OxProblem *problem =
        names ? ox_problems_add(survey->problems, OX_SEVERITY_ERROR, part->item.id,
                                _("Start values are in conflict: the %s of “%s” cannot be %s, as "
                                  "it follows from %s."),
                                _(variable->title), part->name, shown, names)
              : ox_problems_add(survey->problems, OX_SEVERITY_ERROR, part->item.id,
                                _("The %s of “%s” cannot start at %s, as its two ends are wired "
                                  "together."),
                                _(variable->title), part->name, shown);
    problem->members = g_array_prepend_val(g_array_copy(others->ids), part->item.id);
    const char *key = start_key(part, claim.variable);
    if (key && !isnan(number(part, key)))
        ox_offer_number(problem, part->item.id, key, NAN, _("Remove Its Start Value"));
}

/* FALSE after reporting. */
static gboolean impose(const OxWiringSurvey *survey, OxForest *forest, const OxBranch *branch,
                       Claim claim)
{
    if (ox_forest_join(forest, branch, claim.value))
        return TRUE;
    double high = ox_forest_height(forest, branch->ends[0]);
    double low = ox_forest_height(forest, branch->ends[1]);
    if (!differ(high - low, claim.value, fmax(fabs(high), fabs(low))))
        return TRUE;
    g_autoptr(GPtrArray) loop = ox_forest_loop(forest, branch);
    g_auto(OxCulprits) others = ox_culprits_new(survey->model);
    OX_FOR_EACH(OxBranch, other, loop)
        if (other->part != branch->part)
            ox_culprits_add(&others, other->part->item.id);
    report(survey, branch->part, claim, &others);
    return FALSE;
}

/* What holds anyway goes first, so that the blame falls on a start value. */
static void check_loops(const OxWiringSurvey *survey,
                        Claim (*claim_of)(const OxWiringSurvey *survey, const OxBranch *branch))
{
    g_autoptr(OxForest) forest = ox_forest_new(survey);
    g_autofree Claim *claims = g_new(Claim, survey->branches->len);
    for (guint i = 0; i < survey->branches->len; i++) {
        claims[i] = claim_of(survey, ox_branch_at(survey, i));
        if (!isnan(claims[i].value) && !claims[i].variable)
            ox_forest_join(forest, ox_branch_at(survey, i), claims[i].value);
    }
    for (guint i = 0, count = 0; i < survey->branches->len && count < OX_MOST_REPORTS; i++)
        if (!isnan(claims[i].value) && claims[i].variable)
            count += !impose(survey, forest, ox_branch_at(survey, i), claims[i]);
}

/* What flows into the part at a port. */
static Claim inflow_at(const OxWiringSurvey *survey, OxPin pin)
{
    const OxElement *part = ox_model_element(survey->model, pin.part);
    const OxComponent *component = ox_part_component(part);
    Claim claim = no_claim;
    if (component->role == OX_ROLE_INDUCTANCE)
        claim = imposed(part, component->through);
    else if (component->role == OX_ROLE_THROUGH_SOURCE && component->through && pin.terminal < 2)
        claim = given_by_source(survey, part);
    else if (component->role == OX_ROLE_JUNCTION || component->role == OX_ROLE_ACROSS_SENSOR)
        claim.value = 0;
    return (Claim){pin.terminal == 0 ? claim.value : -claim.value, claim.variable};
}

/* FALSE after reporting a node where all flows are given, and do not add up. */
static gboolean check_balance(const OxWiringSurvey *survey, guint node)
{
    guint n_pins;
    const OxPin *pins = ox_nodes_pins(survey->nodes, node, &n_pins);
    double sum = 0, size = 0;
    OxPin blamed = {0};
    for (guint i = 0; i < n_pins && !isnan(sum); i++) {
        Claim claim = inflow_at(survey, pins[i]);
        sum += claim.value;
        size += fabs(claim.value);
        blamed = claim.variable ? pins[i] : blamed;
    }
    if (!blamed.part || !differ(sum, 0, size))
        return TRUE;
    g_auto(OxCulprits) others = ox_culprits_new(survey->model);
    for (guint i = 0; i < n_pins; i++)
        if (pins[i].part != blamed.part &&
            ox_pin_terminal(survey, pins[i])->domain != OX_DOMAIN_ANY)
            ox_culprits_add(&others, pins[i].part);
    if (others.ids->len > 0)
        report(survey, ox_model_element(survey->model, blamed.part), inflow_at(survey, blamed),
               &others);
    return others.ids->len == 0;
}

void ox_check_start_values(const OxWiringSurvey *survey)
{
    check_loops(survey, across_of);
    check_loops(survey, position_of);
    for (guint node = 0; node < survey->earth; node++)
        if (!check_balance(survey, node))
            return;
}
