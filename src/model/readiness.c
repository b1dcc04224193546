#include "model/readiness.h"

#include "model/combine.h"
#include "model/cycles.h"
#include "model/edit.h"
#include "model/expansion.h"
#include "model/fixes.h"
#include "model/forms.h"
#include "model/formula.h"
#include "model/lookups.h"
#include "model/macro-facts.h"
#include "model/network/diagnosis/diagnosis.h"
#include "model/notation.h"
#include "model/readiness-machines.h"
#include "model/rules-numbers.h"

#include <glib/gi18n.h>

#define MOST_LINKS_OFFERED 3

typedef struct {
    const OxModel *model;
    const OxElement *element;
    GPtrArray *problems;
} Check;

#define ADD_ERROR(check, ...)                                                                      \
    ox_problems_add((check)->problems, OX_SEVERITY_ERROR, (check)->element->item.id, __VA_ARGS__)
#define ADD_WARNING(check, ...)                                                                    \
    ox_problems_add((check)->problems, OX_SEVERITY_WARNING, (check)->element->item.id, __VA_ARGS__)

gboolean ox_time_check(double start, double stop, double dt, GError **error)
{
    const char *fault = NULL;
    if (!(dt > 0 && isfinite(dt)))
        fault = _("The time step dt must be above 0.");
    else if (!(stop >= start && isfinite(start) && isfinite(stop)))
        fault = _("The run cannot stop before it starts.");
    if (fault) {
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, fault);
        return FALSE;
    }
    if (round((stop - start) / dt) <= OX_MAX_STEPS)
        return TRUE;
    g_set_error_literal(error, OX_ERROR, OX_ERROR_LIMIT,
                        _("The run has more than the limit of 100,000,000 steps. Stop sooner, or "
                          "use a larger dt."));
    return FALSE;
}

static void check_name_is_known(const OxExpr *leaf, OxRead when, gpointer data)
{
    const Check *check = data;
    if (leaf->kind != OX_EXPR_NAME || ox_model_find_key(check->model, leaf->key) ||
        ox_expr_is_builtin_name(leaf->key) ||
        ox_expansion_rewrites(ox_model_expand(check->model), check->element->item.id))
        return;
    const GPtrArray *problems = check->problems;
    const OxProblem *last = problems->len ? problems->pdata[problems->len - 1] : NULL;
    if (!last || last->element != check->element->item.id)
        ADD_ERROR(check, _("The formula of “%s” uses “%s”, but no element has that name."),
                  check->element->name, leaf->name);
}

static void check_formula(const Check *check)
{
    const OxElement *element = check->element;
    const char *text = ox_element_formula_text(element);
    g_autoptr(GError) error = NULL;
    if (element->formula)
        ox_expr_foreach_read(element->formula, check_name_is_known, (gpointer)check);
    else if (!text)
        ADD_ERROR(check, _("The formula of “%s” is empty."), element->name);
    else if (!ox_expr_parse(text, NULL, &error))
        ADD_ERROR(check, _("The formula of “%s” cannot be read. %s"), element->name,
                  error->message);
}

static void check_stock(const Check *check)
{
    const OxElement *stock = check->element;
    OxId id = stock->item.id;
    double initial = ox_element_get_number(stock, "initial");
    if (stock->initial_formula) {
        check_formula(check);
    } else if (!stock->initial_from && isnan(initial) && !ox_element_is_machine(stock)) {
        OxProblem *problem = ADD_ERROR(check, _("“%s” has no level to start from."), stock->name);
        ox_offer_number(problem, id, "initial", 100, _("Start at 100"));
        ox_offer_number(problem, id, "initial", 0, _("Start at 0"));
    }

    if (ox_element_is_machine(stock)) {
        ox_check_machine(check->model, stock, check->problems);
    } else if (stock->min > stock->max) {
        ox_offer_number(ADD_ERROR(check, _("The floor of “%s” is above its ceiling."), stock->name),
                        id, "max", NAN, _("Remove the Ceiling"));
    } else if (initial < stock->min) {
        OxProblem *problem = ADD_WARNING(check, _("“%s” starts below its floor."), stock->name);
        ox_offer_number(problem, id, "min", NAN, _("Remove the Floor"));
        ox_offer_number(problem, id, "initial", stock->min, _("Start at the Floor"));
    } else if (initial > stock->max) {
        OxProblem *problem = ADD_WARNING(check, _("“%s” starts above its ceiling."), stock->name);
        ox_offer_number(problem, id, "max", NAN, _("Remove the Ceiling"));
    }
}

static void offer_fitting_rule(OxProblem *problem, const Check *check)
{
    const OxRuleKind *fitting = ox_rule_kind_fitting(check->model, check->element->item.id);
    if (fitting != check->element->rule.kind)
        ox_offer_rule(problem, check->element->item.id, fitting);
}

/* These read any number of links of either sign. */
static void offer_combining_rules(OxProblem *problem, const Check *check)
{
    ox_offer_rule(problem, check->element->item.id, ox_rule_kind_find("sum"));
    ox_offer_rule(problem, check->element->item.id, ox_rule_kind_find("ratio"));
}

/* A flow's own stock is the likeliest input for it to lack. */
static void offer_own_stock(OxProblem *problem, const Check *check, OxSign sign)
{
    const OxElement *flow = check->element;
    OxId own = sign == OX_SIGN_PLUS && flow->from ? flow->from : flow->to;
    if (own && !ox_model_find_link(check->model, own, flow->item.id))
        ox_offer_link(problem, ox_model_element(check->model, own), flow->item.id, sign);
}

static const OxLink *link_from(const Check *check, const OxElement *source)
{
    return ox_model_find_link(check->model, source->item.id, check->element->item.id);
}

static void report_missing(const Check *check, OxSign sign, const GPtrArray *others, OxArity arity)
{
    const OxRuleKind *kind = check->element->rule.kind;
    const char *role = _(sign == OX_SIGN_PLUS ? kind->plus_role : kind->minus_role);
    OxProblem *problem =
        ADD_ERROR(check, _("“%s” needs %s: a link marked %s."), check->element->name, role,
                  ox_model_sign_symbol(check->model, sign));
    if (others->len > arity.most) {
        for (guint i = 0; i < MIN(others->len, MOST_LINKS_OFFERED); i++)
            ox_offer_sign(problem, check->model, link_from(check, others->pdata[i]), sign);
    } else {
        offer_own_stock(problem, check, sign);
        ox_offer_new_input(problem, check->element->item.id, sign, role);
    }
    offer_fitting_rule(problem, check);
}

static void report_surplus(const Check *check, OxSign sign, const GPtrArray *inputs)
{
    const OxRuleKind *kind = check->element->rule.kind;
    OxProblem *problem =
        kind->either_sign
            ? ADD_ERROR(check, _("“%s” has more links than its rule, %s, can read."),
                        check->element->name, _(kind->title))
            : ADD_ERROR(check, _("“%s” has more links marked %s than its rule, %s, can read."),
                        check->element->name, ox_model_sign_symbol(check->model, sign),
                        _(kind->title));
    offer_fitting_rule(problem, check);
    for (guint i = 0; i < MIN(inputs->len, MOST_LINKS_OFFERED); i++)
        ox_offer_link_removal(problem, check->model, link_from(check, inputs->pdata[i]));
}

/* One problem at a time, as curing it often cures the next. */
static void check_inputs(const Check *check)
{
    const OxRuleKind *kind = check->element->rule.kind;
    g_auto(OxInputs) inputs = ox_element_inputs(check->model, check->element);
    if (inputs.plus->len < kind->plus.least) {
        report_missing(check, OX_SIGN_PLUS, inputs.minus, kind->minus);
    } else if (inputs.minus->len < kind->minus.least) {
        report_missing(check, OX_SIGN_MINUS, inputs.plus, kind->plus);
    } else if (inputs.plus->len > kind->plus.most) {
        report_surplus(check, OX_SIGN_PLUS, inputs.plus);
    } else if (inputs.minus->len > kind->minus.most) {
        report_surplus(check, OX_SIGN_MINUS, inputs.minus);
    } else if (kind->plus.most == OX_ANY_NUMBER && inputs.plus->len + inputs.minus->len == 0) {
        OxProblem *problem =
            ADD_WARNING(check, _("“%s” has no link marked %s to follow, so it never changes."),
                        check->element->name, ox_model_sign_symbol(check->model, OX_SIGN_PLUS));
        offer_own_stock(problem, check, OX_SIGN_PLUS);
        offer_fitting_rule(problem, check);
    }
}

static void check_rule(const Check *check)
{
    const OxElement *element = check->element;
    const OxRuleKind *kind = element->rule.kind;
    if (!kind) {
        offer_fitting_rule(ADD_ERROR(check, _("“%s” has no rule yet."), element->name), check);
        return;
    }
    if (ox_check_rule_numbers(check->model, element, check->problems) && kind->check)
        kind->check(check->model, element, check->problems);
    if (kind->is_formula)
        check_formula(check);
    else
        check_inputs(check);
}

/* With no rule, a store keeps its value. */
static void check_store(const Check *check)
{
    const OxElement *store = check->element;
    if (!store->initial_from && isnan(store->initial))
        ox_offer_number(ADD_ERROR(check, _("“%s” has no value to start from."), store->name),
                        store->item.id, "initial", 0, _("Start at 0"));
    if (store->rule.kind)
        check_rule(check);
}

static OxProblem *report_unsigned(const Check *check, const OxLink *link, const char *source)
{
    const OxElement *target = check->element;
    g_autofree char *for_plus = ox_link_dup_backers(link, OX_SIGN_PLUS);
    g_autofree char *for_minus = ox_link_dup_backers(link, OX_SIGN_MINUS);
    OxProblem *problem =
        ox_link_is_disputed(link)
            ? ADD_WARNING(check,
                          _("“%s” ignores “%s”, because the sign is disputed: %s from %s, and %s "
                            "from %s."),
                          target->name, source, ox_model_sign_symbol(check->model, OX_SIGN_PLUS),
                          for_plus, ox_model_sign_symbol(check->model, OX_SIGN_MINUS), for_minus)
            : ADD_WARNING(check, _("“%s” ignores “%s”, because the link has no sign."),
                          target->name, source);
    problem->stage = OX_STAGE_SIGNS;
    ox_offer_sign(problem, check->model, link, OX_SIGN_PLUS);
    ox_offer_sign(problem, check->model, link, OX_SIGN_MINUS);
    return problem;
}

/* The fixes that keep the link's sign come first, as the others turn its loops round. */
static OxProblem *report_unread_by_rule(const Check *check, const OxLink *link, const char *source)
{
    const OxElement *target = check->element;
    const OxRuleKind *kind = target->rule.kind;
    OxProblem *problem =
        ADD_WARNING(check, _("“%s” ignores “%s”, because its rule, %s, does not read that link."),
                    target->name, source, _(kind->title));
    problem->stage = OX_STAGE_RULES;
    const OxRuleKind *fitting = ox_rule_kind_fitting(check->model, link->to);
    g_autoptr(GPtrArray) inputs = ox_model_links_into(check->model, link->to);
    if (ox_rule_kind_reads(fitting, link->sign))
        ox_offer_rule(problem, link->to, fitting);
    else if (target->rule.automatic && inputs->len == 1)
        ox_offer_new_input(problem, link->to, OX_SIGN_PLUS, _("a level to subtract it from"));
    if (!ox_rule_kind_reads(fitting, link->sign) && (inputs->len > 1 || !target->rule.automatic))
        offer_combining_rules(problem, check);
    OxSign other = link->sign == OX_SIGN_PLUS ? OX_SIGN_MINUS : OX_SIGN_PLUS;
    if (ox_rule_kind_reads(kind, other) || target->rule.automatic)
        ox_offer_sign(problem, check->model, link, other);
    return problem;
}

static OxProblem *report_into_stock(const Check *check, const OxLink *link, const char *source)
{
    OxProblem *problem =
        ADD_WARNING(check, _("“%s” ignores “%s”, because only flows change a stock."),
                    check->element->name, source);
    problem->stage = OX_STAGE_FLOWS;
    if (ox_pipe_sign(ox_model_element(check->model, link->from), link->to) == link->sign)
        return problem;
    ox_offer_flows(problem, check->model, link);
    if (link->from != link->to)
        ox_offer_start_from(problem, check->model, link);
    return problem;
}

static void check_link(const OxModel *model, const OxLink *link, GPtrArray *problems)
{
    const OxElement *target = ox_model_element(model, link->to);
    const char *source = ox_model_element(model, link->from)->name;
    const Check check = {model, target, problems};
    gboolean is_stock = target->kind == OX_STOCK;
    OxProblem *problem;
    if (ox_flow_is_imposed(model, target)) {
        if (target->rule.kind && !target->rule.automatic)
            return; /* The rule has a warning of its own. */
        problem = ADD_WARNING(&check, _("“%s” ignores “%s”, because “%s” decides what leaves it."),
                              target->name, source, ox_model_element(model, target->from)->name);
        problem->stage = OX_STAGE_RULES;
    } else if (target->form == OX_FORM_STORE && !target->rule.kind) {
        problem = ADD_WARNING(&check,
                              _("“%s” ignores “%s”, because a store with no rule keeps its value."),
                              target->name, source);
        problem->stage = OX_STAGE_RULES;
        offer_fitting_rule(problem, &check);
    } else if (!is_stock && target->formula) {
        problem = ADD_WARNING(
            &check, _("“%s” ignores “%s”, because its formula does not use it as it runs."),
            target->name, source);
        problem->stage = OX_STAGE_RULES;
    } else if (!is_stock && (!target->rule.kind || target->rule.kind->is_formula)) {
        return; /* The target is unfinished, and has an error of its own. */
    } else if (link->sign == OX_SIGN_UNKNOWN) {
        problem = report_unsigned(&check, link, source);
    } else {
        problem = (is_stock ? report_into_stock : report_unread_by_rule)(&check, link, source);
    }
    problem->link = link->item.id;
    ox_offer_link_removal(problem, model, link);
}

static void check_element(const OxModel *model, const OxElement *element, GPtrArray *problems)
{
    const Check check = {model, element, problems};
    guint first = problems->len;
    gboolean is_stock = element->kind == OX_STOCK;
    if (!ox_flow_is_imposed(model, element))
        (is_stock                         ? check_stock
         : element->form == OX_FORM_STORE ? check_store
                                          : check_rule)(&check);
    if (problems->len == first && !ox_flow_is_imposed(model, element) &&
        !ox_expansion_rewrites(ox_model_expand(model), element->item.id))
        ox_check_lookups(model, element, problems);
    if (element->kind == OX_FLOW)
        ox_check_outflow(model, element, problems);
    for (guint i = first; i < problems->len; i++)
        ((OxProblem *)problems->pdata[i])->stage = is_stock ? OX_STAGE_LEVELS : OX_STAGE_RULES;
}

static void apply_default_method(OxModel *model, const OxFix *fix)
{
    OxMethod method = ox_model_settings(model)->network ? OX_METHOD_RADAU : OX_METHOD_EULER;
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, method, method);
}

static void report_method(const OxSettings *settings, GPtrArray *problems)
{
    OxProblem *problem = ox_problems_add(
        problems, OX_SEVERITY_ERROR, 0, "%s",
        settings->network
            ? _("The method is one for stocks and flows. A network takes radau, trapezoidal or "
                "backward_euler.")
            : _("The method is one for networks. Stocks and flows take euler, rk2 or rk4."));
    ox_problem_add_fix(problem, (OxFix){.apply = apply_default_method}, "%s",
                       settings->network ? _("Use Radau IIA") : _("Use Euler’s Method"));
}

static void check_whole(const OxModel *model, GPtrArray *problems)
{
    const OxSettings *settings = ox_model_settings(model);
    g_autoptr(GError) error = NULL;
    if (!ox_time_check(settings->start, settings->stop, settings->dt, &error))
        ox_problems_add(problems, OX_SEVERITY_ERROR, 0, "%s", error->message);
    if (!settings->network != (settings->method < OX_METHOD_RADAU))
        report_method(settings, problems);
    if (ox_model_items(model, OX_ITEM_ELEMENT)->len > OX_MAX_VALUES)
        ox_problems_add(problems, OX_SEVERITY_ERROR, 0,
                        _("The model has more than the limit of 2,000,000 values."));
}

/* An array may well read itself, so long as no cell does. */
static void check_cells(const OxModel *model, GPtrArray *problems)
{
    const OxExpansion *expansion = ox_model_expand(model);
    const OxModel *flat = ox_expansion_flat(expansion);
    OX_FOR_EACH(OxProblem, problem, ox_expansion_problems(expansion))
        ox_problems_share(problems, problem);
    if (!flat)
        return;
    g_autoptr(GPtrArray) found = ox_problems_new();
    OX_FOR_EACH(OxElement, cell, ox_model_items(flat, OX_ITEM_ELEMENT)) {
        OxId origin = ox_expansion_origin(expansion, cell->item.id).element;
        if (ox_expansion_rewrites(expansion, origin) && !ox_flow_is_imposed(flat, cell))
            ox_check_lookups(flat, cell, found);
    }
    ox_check_slots(flat, found);
    ox_check_cycles(flat, found);
    ox_expansion_map_problems(expansion, found, problems);
}

static void check_stocks_and_flows(const OxModel *model, GPtrArray *problems)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        check_element(model, element, problems);
    ox_check_macro_calls(model, problems);
    check_cells(model, problems);
    OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK)) {
        if (!ox_link_is_read(model, link) && !ox_link_repeats_output(model, link))
            check_link(model, link, problems);
    }
}

GPtrArray *ox_model_check(const OxModel *model)
{
    GPtrArray *problems = ox_problems_new();
    check_whole(model, problems);
    if (ox_model_settings(model)->network)
        ox_network_diagnose(model, problems);
    else
        check_stocks_and_flows(model, problems);
    ox_problems_sort(problems);
    return problems;
}
