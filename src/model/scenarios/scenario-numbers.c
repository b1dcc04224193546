/* What a scenario's values do to the model's numbers. */
#include "model/scenarios/scenarios.h"

#include "expr/number.h"
#include "model/cell-formulas.h"
#include "model/cell-numbers.h"
#include "model/rules-numbers.h"
#include "model/rules.h"

gboolean ox_element_is_list_of_numbers(const OxModel *model, const OxElement *element)
{
    g_autoptr(OxCells) cells = element->formula ? ox_cells_new(model, element) : NULL;
    g_autofree double *numbers = cells ? ox_cells_dup_numbers(cells, element) : NULL;
    for (guint i = 0; numbers && i < ox_cells_count(cells); i++)
        if (isnan(numbers[i]))
            return FALSE;
    return numbers && element->kind != OX_STOCK;
}

static gboolean is_for_list(const OxModel *model, const OxElement *element, const char *key)
{
    return g_str_equal(key, "value") && ox_element_is_list_of_numbers(model, element);
}

/* A level can be given to a stock that would start from a formula or an element, and a number
 * to a part that has an expression or nothing for it. */
gboolean ox_model_can_assign(const OxModel *model, OxId element, const char *key)
{
    const OxElement *owner = ox_model_element(model, element);
    if (!isnan(ox_model_get_number(model, element, key)) || is_for_list(model, owner, key))
        return TRUE;
    if (ox_model_settings(model)->network)
        return ox_element_rule_number(owner, key) != NULL;
    if (owner->kind != OX_STOCK)
        return FALSE;
    g_autoptr(OxCells) cells = owner->formula ? ox_cells_new(model, owner) : NULL;
    return g_str_equal(key, "initial") || (cells && ox_cells_of_key(cells, owner, key) >= 0);
}

static GPtrArray *list_values(const OxModel *model, OxId scenario, gboolean effective)
{
    GPtrArray *chosen = g_ptr_array_new();
    if (!scenario)
        return chosen;
    g_autoptr(GPtrArray) values = ox_model_referrers(model, scenario, OX_ITEM_SCENARIO_VALUE);
    OX_FOR_EACH(OxScenarioValue, value, values)
        if (ox_model_can_assign(model, value->element, value->number) == effective)
            g_ptr_array_add(chosen, (gpointer)value);
    return chosen;
}

GPtrArray *ox_scenario_idle_values(const OxModel *model, OxId scenario)
{
    return list_values(model, scenario, FALSE);
}

static gboolean is_as_saved(const OxModel *model, const OxScenarioValue *value)
{
    return value->value == ox_model_get_number(model, value->element, value->number);
}

/* A list has only its cells' numbers. And a cell that is as saved is no change, so it could not
 * stand out from a change to its whole array. */
static gboolean must_go_by_cell(const OxModel *model, const OxScenarioValue *whole)
{
    if (is_for_list(model, ox_model_element(model, whole->element), whole->number))
        return TRUE;
    g_autoptr(GPtrArray) values = ox_model_referrers(model, whole->element, OX_ITEM_SCENARIO_VALUE);
    OX_FOR_EACH(OxScenarioValue, value, values)
        if (value->scenario == whole->scenario && ox_number_key_is_of_cell(value->number) &&
            g_str_has_prefix(value->number, whole->number) && is_as_saved(model, value))
            return TRUE;
    return FALSE;
}

static void add_change(GArray *changes, OxId element, const char *key, double value)
{
    OxAssignment change = {element, g_intern_string(key), value};
    g_array_append_val(changes, change);
}

static void add_by_cell(const OxModel *model, const OxScenarioValue *whole, GArray *changes)
{
    const OxElement *array = ox_model_element(model, whole->element);
    g_autoptr(OxCells) cells = ox_cells_new(model, array);
    g_autofree double *saved = ox_cells_dup_numbers(cells, array);
    for (guint cell = 0; cell < ox_cells_count(cells); cell++) {
        g_autofree char *key = ox_cells_number_key(cells, array, cell);
        if (saved[cell] != whole->value &&
            !ox_scenario_find_value(model, whole->scenario, whole->element, key))
            add_change(changes, whole->element, key, whole->value);
    }
}

GArray *ox_scenario_changes(const OxModel *model, OxId scenario)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(OxAssignment));
    g_autoptr(GArray) of_cells = g_array_new(FALSE, FALSE, sizeof(OxAssignment));
    g_autoptr(GPtrArray) values = list_values(model, scenario, TRUE);
    OX_FOR_EACH(OxScenarioValue, value, values) {
        if (is_as_saved(model, value))
            continue;
        if (ox_number_key_is_of_cell(value->number))
            add_change(of_cells, value->element, value->number, value->value);
        else if (must_go_by_cell(model, value))
            add_by_cell(model, value, of_cells);
        else
            add_change(changes, value->element, value->number, value->value);
    }
    return g_array_append_vals(changes, of_cells->data, of_cells->len);
}

static void adopt_number(OxModel *model, const OxScenarioValue *value)
{
    const OxElement *element = ox_model_element(model, value->element);
    OxElement *draft = ox_item_copy(element);
    if (is_for_list(model, element, value->number))
        ox_rule_init(&draft->rule, ox_rule_kind_find("constant"));
    ox_element_set_number(draft, value->number, value->value);
    ox_model_put(model, draft);
}

static void adopt_cell(OxModel *model, const OxScenarioValue *value)
{
    const OxElement *array = ox_model_element(model, value->element);
    g_autoptr(OxCells) cells = ox_cells_new(model, array);
    char text[OX_NUMBER_SIZE];
    ox_model_set_cell(model, value->element, ox_cells_of_key(cells, array, value->number),
                      ox_number_write(text, value->value), NULL);
}

void ox_model_adopt_scenario(OxModel *model, OxId scenario)
{
    g_autoptr(GPtrArray) values = list_values(model, scenario, TRUE);
    OX_FOR_EACH(OxScenarioValue, value, values)
        if (!ox_number_key_is_of_cell(value->number))
            adopt_number(model, value);
    OX_FOR_EACH(OxScenarioValue, value, values)
        if (ox_number_key_is_of_cell(value->number) && !is_as_saved(model, value))
            adopt_cell(model, value);
}
