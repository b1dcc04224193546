/* What rules.h says about one element: its inputs, its numbers and its expression. */
#include "model/forms.h"
#include "model/formula.h"
#include "model/machine-sources.h"
#include "model/network/numbers.h"
#include "model/rules-chance.h"
#include "model/rules-numbers.h"
#include "model/tables.h"

int ox_rule_kind_find_number(const OxRuleKind *kind, const char *key)
{
    for (guint i = 0; kind && i < ox_rule_kind_n_numbers(kind); i++) {
        if (g_strcmp0(kind->numbers[i].key, key) == 0)
            return (int)i;
    }
    return -1;
}

void ox_rule_init(OxRule *rule, const OxRuleKind *kind)
{
    g_clear_pointer(&rule->text, g_free);
    g_clear_pointer(&rule->points, g_array_unref);
    g_clear_pointer(&rule->outcomes, g_array_unref);
    rule->table = 0;
    rule->between = OX_BETWEEN_CONTINUOUS;
    rule->kind = kind;
    rule->automatic = FALSE;
    for (guint i = 0; i < OX_RULE_MAX_NUMBERS; i++)
        rule->numbers[i] = kind ? kind->numbers[i].fallback : 0;
}

void ox_rule_change_kind(OxRule *rule, const OxRuleKind *kind)
{
    if (rule->kind == kind)
        return;
    const OxRule old = *rule;
    gboolean keeps_table = ox_rule_kind_takes_table(kind);
    GArray *points = keeps_table ? g_steal_pointer(&rule->points) : NULL;
    ox_rule_init(rule, kind);
    rule->points = points;
    rule->outcomes = ox_rule_kind_has_outcomes(kind) ? ox_outcomes_new() : NULL;
    rule->table = keeps_table ? old.table : 0;
    rule->between = keeps_table ? old.between : OX_BETWEEN_CONTINUOUS;
    for (guint i = 0; kind && i < ox_rule_kind_n_numbers(kind); i++) {
        int shared = ox_rule_kind_find_number(old.kind, kind->numbers[i].key);
        gboolean keeps =
            shared >= 0 && ox_rule_number_allows(&kind->numbers[i], old.numbers[shared]);
        rule->numbers[i] = keeps ? old.numbers[shared] : kind->numbers[i].first;
    }
}

static gboolean within(guint count, OxArity arity)
{
    return count >= arity.least && count <= arity.most;
}

const OxRuleKind *ox_rule_kind_fitting(const OxModel *model, OxId element)
{
    guint count[3] = {0};
    g_autoptr(GPtrArray) links = ox_model_links_into(model, element);
    OX_FOR_EACH(OxLink, link, links)
        count[link->sign]++;

    const OxRuleKind *best = ox_rule_kind_at(0);
    guint most_read = 0;
    for (guint i = 1; i < ox_rule_kind_count(); i++) {
        const OxRuleKind *kind = ox_rule_kind_at(i);
        if (kind->group != OX_GROUP_BASIC)
            continue;
        guint plus = kind->plus.most ? count[OX_SIGN_PLUS] : 0;
        guint minus = kind->minus.most ? count[OX_SIGN_MINUS] : 0;
        if (within(plus, kind->plus) && within(minus, kind->minus) && plus + minus > most_read) {
            best = kind;
            most_read = plus + minus;
        }
    }
    return best;
}

gboolean ox_link_is_read(const OxModel *model, const OxLink *link)
{
    const OxElement *target = ox_model_element(model, link->to);
    const OxRuleKind *kind = target->kind == OX_STOCK ? NULL : target->rule.kind;
    if (!kind || ox_flow_is_imposed(model, target))
        return FALSE;
    if (kind->is_formula)
        return ox_link_is_named(model, link);
    return ox_rule_kind_reads(kind, link->sign);
}

int ox_element_compare_keys(gconstpointer a, gconstpointer b)
{
    return strcmp((*(const OxElement *const *)a)->key, (*(const OxElement *const *)b)->key);
}

OxInputs ox_element_inputs(const OxModel *model, const OxElement *element)
{
    OxInputs inputs = {g_ptr_array_new(), g_ptr_array_new()};
    g_autoptr(GPtrArray) links = ox_model_links_into(model, element->item.id);
    OX_FOR_EACH(OxLink, link, links) {
        if (link->sign == OX_SIGN_UNKNOWN || !ox_link_is_read(model, link))
            continue;
        gboolean is_plus = link->sign == OX_SIGN_PLUS || element->rule.kind->either_sign;
        g_ptr_array_add(is_plus ? inputs.plus : inputs.minus,
                        (gpointer)ox_model_element(model, link->from));
    }
    g_ptr_array_sort(inputs.plus, ox_element_compare_keys);
    g_ptr_array_sort(inputs.minus, ox_element_compare_keys);
    return inputs;
}

void ox_inputs_clear(OxInputs *inputs)
{
    g_clear_pointer(&inputs->plus, g_ptr_array_unref);
    g_clear_pointer(&inputs->minus, g_ptr_array_unref);
}

static OxExpr *lower_initial(const OxElement *stock)
{
    if (stock->initial_formula)
        return stock->formula ? ox_expr_copy(stock->formula) : NULL;
    if (stock->initial_from)
        return ox_expr_new_element(stock->initial_from);
    if (isnan(stock->initial))
        return ox_element_is_machine(stock) ? ox_expr_new_number(0) : NULL;
    return ox_expr_new_parameter("initial");
}

OxExpr *ox_element_lower(const OxModel *model, const OxElement *element)
{
    if (element->kind == OX_STOCK)
        return lower_initial(element);
    const OxRuleKind *kind = element->rule.kind;
    if (!kind || kind->is_formula)
        return kind ? kind->lower(element, NULL) : NULL;
    g_auto(OxInputs) inputs = ox_element_inputs(model, element);
    if (!within(inputs.plus->len, kind->plus) || !within(inputs.minus->len, kind->minus))
        return NULL;
    return kind->lower(element, &inputs);
}

GPtrArray *ox_element_initial_sources(const OxModel *model, const OxElement *element)
{
    GPtrArray *sources = g_ptr_array_new();
    gboolean is_stock = element->kind == OX_STOCK;
    if (ox_element_has_initial(element) && !element->initial_formula && element->initial_from)
        g_ptr_array_add(sources, (gpointer)ox_model_element(model, element->initial_from));
    for (const char *const *key = ox_machine_source_keys; is_stock && *key; key++) {
        const OxElement *source = ox_model_element(model, ox_machine_source(element, *key));
        if (source)
            g_ptr_array_add(sources, (gpointer)source);
    }
    for (guint i = 0; element->mentions && i < element->mentions->len; i++) {
        const OxMention *mention = &g_array_index(element->mentions, OxMention, i);
        const OxElement *source = ox_model_find_key(model, mention->key);
        if (source && (is_stock || mention->when == OX_READ_AT_START))
            g_ptr_array_add(sources, (gpointer)source);
    }
    return sources;
}

#define FORM(form) (1U << OX_FORM_##form)

static const struct {
    const char *key;
    gsize offset;
    guint forms;
} own_numbers[] = {
    {"initial", offsetof(OxElement, initial),
     FORM(PLAIN) | FORM(CONVEYOR) | FORM(OVEN) | FORM(STORE)},
    {"min", offsetof(OxElement, min), FORM(PLAIN)},
    {"max", offsetof(OxElement, max), FORM(PLAIN)},
    {"transit", offsetof(OxElement, transit), FORM(CONVEYOR)},
    {"inflow_limit", offsetof(OxElement, inflow_limit), FORM(CONVEYOR)},
    {"leak_start", offsetof(OxElement, leak_start), FORM(CONVEYOR)},
    {"leak_end", offsetof(OxElement, leak_end), FORM(CONVEYOR)},
    {"cook", offsetof(OxElement, cook), FORM(OVEN)},
    {"fill", offsetof(OxElement, fill), FORM(OVEN)},
    {"capacity", offsetof(OxElement, capacity), FORM(CONVEYOR) | FORM(OVEN)},
};

static const double *find_number(const OxElement *element, const char *key)
{
    for (guint i = 0; ox_element_has_initial(element) && i < G_N_ELEMENTS(own_numbers); i++)
        if (own_numbers[i].forms & 1U << element->form && g_strcmp0(own_numbers[i].key, key) == 0)
            return G_STRUCT_MEMBER_P(element, own_numbers[i].offset);
    int index = element->kind == OX_STOCK ? -1 : ox_rule_kind_find_number(element->rule.kind, key);
    return index < 0 ? NULL : &element->rule.numbers[index];
}

static gboolean starts_from_number(const OxElement *stock)
{
    return !stock->initial_formula && !stock->initial_from;
}

double ox_element_get_number(const OxElement *element, const char *key)
{
    const double *number = find_number(element, key);
    if (!number || (number == &element->initial && !starts_from_number(element)))
        return NAN;
    return *number;
}

gboolean ox_element_set_number(OxElement *draft, const char *key, double value)
{
    double *number = (double *)find_number(draft, key);
    if (!number)
        return FALSE;
    *number = value;
    ox_machine_set_source(draft, key, 0);
    if (draft->expressions)
        ox_part_set_expression(draft, key, NULL);
    if (number == &draft->initial) {
        draft->initial_from = 0;
        ox_text_set(&draft->initial_formula, NULL);
    }
    return TRUE;
}

const char *ox_element_main_number(const OxElement *element)
{
    if (ox_element_has_initial(element))
        return starts_from_number(element) ? "initial" : NULL;
    return element->rule.kind ? element->rule.kind->numbers[0].key : NULL;
}
