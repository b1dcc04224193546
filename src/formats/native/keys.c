#include "formats/native/keys.h"

#include "model/network/components.h"
#include "model/rules-chance.h"
#include "model/tables.h"

#define KIND(kind) (1U << (kind))
#define FORM(form) (1U << (OX_CONVERTER + (form)))
#define PART (FORM(OX_FORM_STORE) << 1)

/* The members that only some kinds of element store under their own key. */
static const struct {
    gsize offset;
    guint kinds;
} restricted[] = {
    {offsetof(OxElement, kind), 0},
    {offsetof(OxElement, form), 0},
    {offsetof(OxElement, initial_formula), 0},
    {offsetof(OxElement, initial_from), 0},
    {offsetof(OxElement, initial), 0},
    {offsetof(OxElement, min), KIND(OX_STOCK)},
    {offsetof(OxElement, max), KIND(OX_STOCK)},
    {offsetof(OxElement, shortage), KIND(OX_STOCK) | FORM(OX_FORM_CONVEYOR) | FORM(OX_FORM_OVEN)},
    {offsetof(OxElement, transit), FORM(OX_FORM_CONVEYOR)},
    {offsetof(OxElement, inflow_limit), FORM(OX_FORM_CONVEYOR)},
    {offsetof(OxElement, cook), FORM(OX_FORM_OVEN)},
    {offsetof(OxElement, capacity), FORM(OX_FORM_CONVEYOR) | FORM(OX_FORM_OVEN)},
    {offsetof(OxElement, transit_from), FORM(OX_FORM_CONVEYOR)},
    {offsetof(OxElement, inflow_limit_from), FORM(OX_FORM_CONVEYOR)},
    {offsetof(OxElement, cook_from), FORM(OX_FORM_OVEN)},
    {offsetof(OxElement, capacity_from), FORM(OX_FORM_CONVEYOR) | FORM(OX_FORM_OVEN)},
    {offsetof(OxElement, fill), FORM(OX_FORM_OVEN)},
    {offsetof(OxElement, leak_start), FORM(OX_FORM_CONVEYOR)},
    {offsetof(OxElement, leak_end), FORM(OX_FORM_CONVEYOR)},
    {offsetof(OxElement, exponential_leak), FORM(OX_FORM_CONVEYOR)},
    {offsetof(OxElement, start_balanced), FORM(OX_FORM_CONVEYOR)},
    {offsetof(OxElement, rule), KIND(OX_FLOW) | KIND(OX_CONVERTER) | FORM(OX_FORM_STORE)},
    {offsetof(OxElement, from), KIND(OX_FLOW)},
    {offsetof(OxElement, to), KIND(OX_FLOW)},
    {offsetof(OxElement, pipe), KIND(OX_FLOW)},
    {offsetof(OxElement, one_way), KIND(OX_FLOW)},
    {offsetof(OxElement, per_step), KIND(OX_FLOW)},
    {offsetof(OxElement, leak), KIND(OX_FLOW)},
    {offsetof(OxElement, priority), KIND(OX_FLOW)},
    {offsetof(OxElement, module), ~PART},
    {offsetof(OxElement, dimensions), ~PART},
    {offsetof(OxElement, expressions), 0},
    {offsetof(OxElement, starts), 0},
    {offsetof(OxElement, turns), PART},
    {offsetof(OxElement, flipped), PART},
    {offsetof(OxElement, all_ports), PART},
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
    for (guint i = 0; item->type == OX_ITEM_ELEMENT && i < G_N_ELEMENTS(restricted); i++)
        if (restricted[i].offset == field->offset)
            return (restricted[i].kinds & kind_bit((const OxElement *)item)) != 0;
    return TRUE;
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
