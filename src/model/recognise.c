#include "model/recognise.h"

#include "expr/function.h"
#include "model/axes.h"
#include "model/dimensions.h"
#include "model/forms.h"
#include "model/rules.h"
#include "model/tables.h"

/* What a matcher has found so far. It gives FALSE as soon as the formula departs from its rule. */
typedef struct {
    const OxModel *model;
    const OxAxes *axes;
    OxElement *draft;
    GHashTable *inputs; /* the links that have a role */
} Match;

static gboolean is_call(const OxExpr *expr, OxFunctionId id)
{
    return expr->kind == OX_EXPR_CALL && ox_function_id(expr->function) == id;
}

/* NAN for anything but a number, with or without a minus. */
static double literal(const OxExpr *expr)
{
    gboolean negated = is_call(expr, OX_FN_NEGATE);
    const OxExpr *size = negated ? expr->args[0] : expr;
    if (size->kind != OX_EXPR_NUMBER)
        return NAN;
    return negated ? -size->number : size->number;
}

static gboolean take_number(Match *match, const char *key, const OxExpr *expr)
{
    return !isnan(literal(expr)) && ox_element_set_number(match->draft, key, literal(expr));
}

/* A rule reads the cell that a bare name would, and so do subscripts that repeat the dimensions. */
static gboolean is_as_if_bare(const Match *match, const OxExpr *name, const OxElement *source)
{
    OxShape shape;
    if (name->n_args == 0)
        return TRUE;
    ox_axes_shape(match->axes, source, &shape, NULL);
    for (guint i = 0; i < name->n_args; i++) {
        const OxExpr *subscript = name->args[i];
        if (i >= shape.n_axes || subscript->kind != OX_EXPR_NAME || subscript->n_args > 0 ||
            ox_axes_find(match->axes, ox_label_key(subscript)) != shape.axes[i] ||
            ox_axis_position(shape.axes[i], ox_label_key(subscript)) >= 0)
            return FALSE;
    }
    return name->n_args == shape.n_axes;
}

static gboolean take_input(Match *match, const OxExpr *expr, OxSign sign)
{
    const OxElement *source =
        expr->kind == OX_EXPR_NAME ? ox_model_find_key(match->model, expr->key) : NULL;
    if (source && !is_as_if_bare(match, expr, source))
        return FALSE;
    const OxLink *link =
        source ? ox_model_find_link(match->model, source->item.id, match->draft->item.id) : NULL;
    gboolean fits = link && link->sign != OX_SIGN_UNKNOWN &&
                    (link->sign == sign || match->draft->rule.kind->either_sign);
    return fits && g_hash_table_add(match->inputs, (gpointer)link);
}

/* The operands of a run of one operator, however it is bracketed. */
static GPtrArray *operands_of(const OxExpr *expr, OxFunctionId id)
{
    GPtrArray *operands = g_ptr_array_new();
    g_ptr_array_add(operands, (gpointer)expr);
    for (guint i = 0; i < operands->len;) {
        const OxExpr *operand = operands->pdata[i];
        if (!is_call(operand, id)) {
            i++;
            continue;
        }
        g_ptr_array_remove_index_fast(operands, i);
        for (guint arg = 0; arg < operand->n_args; arg++)
            g_ptr_array_add(operands, operand->args[arg]);
    }
    return operands;
}

static gboolean take_inputs(Match *match, const GPtrArray *names, OxSign sign)
{
    OX_FOR_EACH(OxExpr, name, names)
        if (!take_input(match, name, sign))
            return FALSE;
    return names->len > 0;
}

static gboolean take_joined(Match *match, const OxExpr *expr, OxFunctionId id, OxSign sign)
{
    g_autoptr(GPtrArray) names = operands_of(expr, id);
    return take_inputs(match, names, sign);
}

/* The parts of a product, but for one positive number, which is the rule's factor. */
static GPtrArray *take_factor(Match *match, const OxExpr *expr)
{
    GPtrArray *parts = operands_of(expr, OX_FN_MULTIPLY);
    double factor = 1;
    for (guint i = 0; i < parts->len; i++) {
        if (literal(parts->pdata[i]) > 0) {
            factor = literal(g_ptr_array_remove_index_fast(parts, i));
            break;
        }
    }
    ox_element_set_number(match->draft, "factor", factor);
    return parts;
}

/* What the factor multiplies, if that is one thing; or NULL. */
static const OxExpr *take_scaled(Match *match, const OxExpr *expr)
{
    g_autoptr(GPtrArray) parts = take_factor(match, expr);
    return parts->len == 1 ? parts->pdata[0] : NULL;
}

static const OxExpr *take_scaled_call(Match *match, const OxExpr *expr, OxFunctionId id)
{
    const OxExpr *core = take_scaled(match, expr);
    return core && is_call(core, id) ? core : NULL;
}

static gboolean take_pair(Match *match, const OxExpr *plus, const OxExpr *minus)
{
    return take_input(match, plus, OX_SIGN_PLUS) && take_input(match, minus, OX_SIGN_MINUS);
}

static gboolean match_constant(Match *match, const OxExpr *expr)
{
    return take_number(match, "value", expr);
}

static gboolean match_proportional(Match *match, const OxExpr *expr)
{
    g_autoptr(GPtrArray) parts = take_factor(match, expr);
    return take_inputs(match, parts, OX_SIGN_PLUS);
}

static gboolean match_gap(Match *match, const OxExpr *expr)
{
    const OxExpr *gap = take_scaled_call(match, expr, OX_FN_SUBTRACT);
    return gap && take_pair(match, gap->args[0], gap->args[1]);
}

static gboolean match_overflow(Match *match, const OxExpr *expr)
{
    if (!is_call(expr, OX_FN_MAX) || expr->n_args != 2)
        return FALSE;
    guint zero = literal(expr->args[1]) == 0;
    return literal(expr->args[zero]) == 0 && match_gap(match, expr->args[1 - zero]);
}

static gboolean match_sum(Match *match, const OxExpr *expr)
{
    const OxExpr *rest = take_scaled(match, expr);
    for (; rest && (is_call(rest, OX_FN_ADD) || is_call(rest, OX_FN_SUBTRACT));
         rest = rest->args[0]) {
        OxSign sign = is_call(rest, OX_FN_ADD) ? OX_SIGN_PLUS : OX_SIGN_MINUS;
        if (!take_joined(match, rest->args[1], OX_FN_ADD, sign))
            return FALSE;
    }
    return rest && take_input(match, rest, OX_SIGN_PLUS);
}

static gboolean match_ratio(Match *match, const OxExpr *expr)
{
    if (!is_call(expr, OX_FN_DIVIDE))
        return FALSE;
    g_autoptr(GPtrArray) top = take_factor(match, expr->args[0]);
    return (top->len == 0 || take_inputs(match, top, OX_SIGN_PLUS)) &&
           take_joined(match, expr->args[1], OX_FN_MULTIPLY, OX_SIGN_MINUS);
}

static gboolean match_power(Match *match, const OxExpr *expr)
{
    const OxExpr *power = take_scaled_call(match, expr, OX_FN_POWER);
    return power && take_number(match, "exponent", power->args[1]) &&
           take_joined(match, power->args[0], OX_FN_MULTIPLY, OX_SIGN_PLUS);
}

static gboolean match_extreme(Match *match, const OxExpr *expr)
{
    OxFunctionId id = g_str_equal(match->draft->rule.kind->key, "min") ? OX_FN_MIN : OX_FN_MAX;
    const OxExpr *extreme = take_scaled_call(match, expr, id);
    return extreme && take_joined(match, extreme, id, OX_SIGN_PLUS);
}

static gboolean match_round(Match *match, const OxExpr *expr)
{
    const OxExpr *input = is_call(expr, OX_FN_ROUND) ? take_scaled(match, expr->args[0]) : NULL;
    return input && take_input(match, input, OX_SIGN_PLUS);
}

static gboolean match_switch(Match *match, const OxExpr *expr)
{
    if (!is_call(expr, OX_FN_IF) || !take_number(match, "above", expr->args[1]) ||
        !take_number(match, "below", expr->args[2]))
        return FALSE;
    const OxExpr *test = expr->args[0];
    guint greater = is_call(test, OX_FN_LESS);
    return (greater || is_call(test, OX_FN_GREATER)) &&
           take_pair(match, test->args[greater], test->args[1 - greater]);
}

static gboolean match_step(Match *match, const OxExpr *expr)
{
    gboolean has_base = is_call(expr, OX_FN_ADD);
    const OxExpr *step = has_base ? expr->args[1] : expr;
    double before = has_base ? literal(expr->args[0]) : 0;
    double after = is_call(step, OX_FN_STEP) ? before + literal(step->args[0]) : (double)NAN;
    ox_element_set_number(match->draft, "before", before);
    ox_element_set_number(match->draft, "after", after);
    return !isnan(after) && take_number(match, "at", step->args[1]);
}

static gboolean match_lag(Match *match, const OxExpr *expr)
{
    static const struct {
        const char *rule;
        OxFunctionId function;
        double order; /* NAN: the third argument */
    } lags[] = {{"smooth", OX_FN_SMTH1, 1},   {"smooth", OX_FN_SMTH3, 3},
                {"smooth", OX_FN_SMTHN, NAN}, {"delay", OX_FN_DELAY1, 1},
                {"delay", OX_FN_DELAY3, 3},   {"delay", OX_FN_DELAYN, NAN}};

    for (guint i = 0; i < G_N_ELEMENTS(lags); i++) {
        if (!is_call(expr, lags[i].function) ||
            !g_str_equal(lags[i].rule, match->draft->rule.kind->key))
            continue;
        guint initial = isnan(lags[i].order) ? 3 : 2;
        double order = isnan(lags[i].order) ? literal(expr->args[2]) : lags[i].order;
        ox_element_set_number(match->draft, "order", order);
        return order >= 1 && order == round(order) && literal(expr->args[1]) > 0 &&
               take_number(match, "time", expr->args[1]) &&
               (expr->n_args == initial || take_number(match, "initial", expr->args[initial])) &&
               take_input(match, expr->args[0], OX_SIGN_PLUS);
    }
    return FALSE;
}

static gboolean match_table(Match *match, const OxExpr *expr)
{
    gboolean is_time = expr->kind == OX_EXPR_NAME && g_str_equal(expr->key, "time") &&
                       !ox_model_find_key(match->model, expr->key);
    return is_time || is_call(expr, OX_FN_TIME) || take_input(match, expr, OX_SIGN_PLUS);
}

typedef struct {
    const char *rule;
    gboolean (*matches)(Match *match, const OxExpr *expr);
} Matcher;

/* The simplest rule comes first, where several fit. */
static const Matcher matchers[] = {
    {"constant", match_constant}, {"proportional", match_proportional},
    {"gap", match_gap},           {"overflow", match_overflow},
    {"sum", match_sum},           {"ratio", match_ratio},
    {"power", match_power},       {"min", match_extreme},
    {"max", match_extreme},       {"round", match_round},
    {"switch", match_switch},     {"signal", match_step},
    {"smooth", match_lag},        {"delay", match_lag},
};

/* A rule would also read a link that the formula ignores. */
static gboolean has_no_other_links(const Match *match)
{
    g_autoptr(GPtrArray) links = ox_model_links_into(match->model, match->draft->item.id);
    return links->len == g_hash_table_size(match->inputs);
}

static void adopt_rule(OxModel *model, const OxElement *element, const OxRule *found)
{
    OxElement *draft = ox_item_copy(element);
    ox_rule_change_kind(&draft->rule, found->kind);
    if (!ox_rule_kind_is_table(found->kind)) {
        ox_rule_init(&draft->rule, found->kind);
        memcpy(draft->rule.numbers, found->numbers, sizeof found->numbers);
    }
    ox_model_put(model, draft);
}

/* Most tries fail, and a matcher sets only a rule's numbers, so its draft is a bare stand-in. */
static gboolean try_rule(OxModel *model, Match match, const OxElement *element, Matcher matcher)
{
    OxElement stand_in = {element->item, element->kind};
    ox_rule_init(&stand_in.rule, ox_rule_kind_find(matcher.rule));
    match.draft = &stand_in;
    if (g_hash_table_size(match.inputs) > 0)
        g_hash_table_remove_all(match.inputs);
    if (!matcher.matches(&match, element->formula) || !has_no_other_links(&match))
        return FALSE;
    adopt_rule(model, element, &stand_in.rule);
    return TRUE;
}

/* A remark in braces has no place in a rule, so its formula stays. */
static gboolean may_be_rule(const OxElement *element)
{
    return element->kind != OX_STOCK && element->form == OX_FORM_PLAIN && element->formula &&
           !strchr(element->rule.text, '{');
}

static void recognise(OxModel *model, Match match, const OxElement *element)
{
    if (element->rule.points || element->rule.table) {
        try_rule(model, match, element, (Matcher){"table", match_table});
        return;
    }
    for (guint i = 0; i < G_N_ELEMENTS(matchers); i++)
        if (try_rule(model, match, element, matchers[i]))
            return;
}

void ox_model_recognise_rules(OxModel *model)
{
    const GPtrArray *elements = ox_model_items(model, OX_ITEM_ELEMENT);
    g_autoptr(OxAxes) axes = ox_axes_new(model);
    g_autoptr(GHashTable) inputs = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < elements->len; i++)
        if (may_be_rule(elements->pdata[i]))
            recognise(model, (Match){model, axes, NULL, inputs}, elements->pdata[i]);
}
