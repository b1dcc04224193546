#include "formats/native/keys.h"

#include "model/network/components.h"
#include "model/rules-chance.h"
#include "model/tables.h"

#define KIND(kind) (1U << (kind))
#define FORM(form) (1U << (OX_CONVERTER + (form)))
#define PART (FORM(OX_FORM_STORE) << 1)

#define ONLY(member, kinds) [offsetof(OxElement, member)] = (guint8) ~(kinds)

/* By a member's offset, the kinds of element that do not store it under its own key. */
static const guint8 barred_kinds[sizeof(OxElement)] = {
    ONLY(kind, 0),
    ONLY(form, 0),
    ONLY(initial_formula, 0),
    ONLY(initial_from, 0),
    ONLY(initial, 0),
    ONLY(min, KIND(OX_STOCK)),
    ONLY(max, KIND(OX_STOCK)),
    ONLY(shortage, KIND(OX_STOCK) | FORM(OX_FORM_CONVEYOR) | FORM(OX_FORM_OVEN)),
    ONLY(transit, FORM(OX_FORM_CONVEYOR)),
    ONLY(inflow_limit, FORM(OX_FORM_CONVEYOR)),
    ONLY(cook, FORM(OX_FORM_OVEN)),
    ONLY(capacity, FORM(OX_FORM_CONVEYOR) | FORM(OX_FORM_OVEN)),
    ONLY(transit_from, FORM(OX_FORM_CONVEYOR)),
    ONLY(inflow_limit_from, FORM(OX_FORM_CONVEYOR)),
    ONLY(cook_from, FORM(OX_FORM_OVEN)),
    ONLY(capacity_from, FORM(OX_FORM_CONVEYOR) | FORM(OX_FORM_OVEN)),
    ONLY(fill, FORM(OX_FORM_OVEN)),
    ONLY(leak_start, FORM(OX_FORM_CONVEYOR)),
    ONLY(leak_end, FORM(OX_FORM_CONVEYOR)),
    ONLY(exponential_leak, FORM(OX_FORM_CONVEYOR)),
    ONLY(start_balanced, FORM(OX_FORM_CONVEYOR)),
    ONLY(rule, KIND(OX_FLOW) | KIND(OX_CONVERTER) | FORM(OX_FORM_STORE)),
    ONLY(from, KIND(OX_FLOW)),
    ONLY(to, KIND(OX_FLOW)),
    ONLY(pipe, KIND(OX_FLOW)),
    ONLY(one_way, KIND(OX_FLOW)),
    ONLY(per_step, KIND(OX_FLOW)),
    ONLY(leak, KIND(OX_FLOW)),
    ONLY(priority, KIND(OX_FLOW)),
    ONLY(module, ~PART),
    ONLY(dimensions, ~PART),
    ONLY(expressions, 0),
    ONLY(starts, 0),
    ONLY(turns, PART),
    ONLY(flipped, PART),
    ONLY(all_ports, PART),
};

const char *ox_field_key_in(const OxField *field, const char *group)
{
    const char *dot = strchr(field->key, '.');
    if (!group)
        return dot ? NULL : field->key;
    return dot && g_str_has_prefix(field->key, group) ? dot + 1 : NULL;
}

static guint kind_bit(const OxElement *element)
{
    if (ox_part_component(element))
        return PART;
    return element->form == OX_FORM_PLAIN ? KIND(element->kind) : FORM(element->form);
}

gboolean ox_field_is_plain(const OxField *field, const OxItem *item)
{
    /* The file has them within the names of the series. */
    if (item->type == OX_ITEM_CHART)
        return field->offset != offsetof(OxChart, series) &&
               field->offset != offsetof(OxChart, cells);
    /* And a wire's ports within the names of its ends. */
    if (item->type == OX_ITEM_WIRE)
        return field->offset == offsetof(OxWire, corners);
    guint barred = item->type == OX_ITEM_ELEMENT ? barred_kinds[field->offset] : 0;
    return !barred || !(barred & kind_bit((const OxElement *)item));
}

gboolean ox_item_type_is_listed(OxItemType type)
{
    return type != OX_ITEM_SETTINGS && type != OX_ITEM_SLIDER && type != OX_ITEM_TABLE &&
           type != OX_ITEM_SCENARIO_VALUE;
}

gboolean ox_rule_knows_key(const OxRuleKind *kind, const char *key)
{
    if (g_str_equal(key, "kind") || g_str_equal(key, "automatic"))
        return TRUE;
    if (!kind)
        return FALSE;
    if (g_strcmp0(key, kind->variant_key) == 0)
        return TRUE;
    for (guint i = 0; i < ox_rule_kind_n_numbers(kind); i++)
        if (g_str_equal(key, kind->numbers[i].key))
            return TRUE;
    if (g_str_equal(key, "points") || g_str_equal(key, "table") || g_str_equal(key, "between"))
        return ox_rule_kind_takes_table(kind);
    if (g_str_equal(key, "values") || g_str_equal(key, "weights"))
        return ox_rule_kind_has_outcomes(kind);
    return kind->is_formula && g_str_equal(key, "text");
}
