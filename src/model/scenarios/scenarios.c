/* Finding, naming and filling scenarios. */
#include "model/scenarios/scenarios.h"

#include "expr/error.h"
#include "expr/name.h"
#include "model/cell-numbers.h"
#include "model/edit.h"

#include <glib/gi18n.h>

const OxScenario *ox_model_scenario(const OxModel *model, OxId id)
{
    return ox_model_get(model, OX_ITEM_SCENARIO, id);
}

const OxScenario *ox_model_find_scenario(const OxModel *model, const char *name)
{
    g_autofree char *wanted = ox_name_key(name);
    OX_FOR_EACH(OxScenario, scenario, ox_model_items(model, OX_ITEM_SCENARIO)) {
        g_autofree char *key = ox_name_key(scenario->name);
        if (g_str_equal(key, wanted))
            return scenario;
    }
    return NULL;
}

OxId ox_model_baseline(const OxModel *model)
{
    OX_FOR_EACH(OxScenario, scenario, ox_model_items(model, OX_ITEM_SCENARIO))
        if (scenario->baseline)
            return scenario->item.id;
    return 0;
}

void ox_model_set_baseline(OxModel *model, OxId scenario)
{
    OxId old = ox_model_baseline(model);
    if (old == scenario)
        return;
    if (old)
        OX_MODEL_SET(model, OxScenario, old, baseline, FALSE);
    if (scenario)
        OX_MODEL_SET(model, OxScenario, scenario, baseline, TRUE);
}

gboolean ox_model_check_room_for_scenario(const OxModel *model, GError **error)
{
    if (ox_model_items(model, OX_ITEM_SCENARIO)->len < OX_MOST_SCENARIOS)
        return TRUE;
    g_set_error(error, OX_ERROR, OX_ERROR_LIMIT, _("A model can have at most %u scenarios."),
                OX_MOST_SCENARIOS);
    return FALSE;
}

OxId ox_model_add_scenario(OxModel *model, const char *name)
{
    OxScenario *draft = ox_item_new(OX_ITEM_SCENARIO);
    draft->name = g_strdup(name);
    for (guint number = 2; ox_model_find_scenario(model, draft->name); number++) {
        g_free(draft->name);
        draft->name = g_strdup_printf("%s (%u)", name, number);
    }
    return ox_model_put(model, draft);
}

gboolean ox_scenario_check_name(const OxModel *model, OxId scenario, const char *name,
                                GError **error)
{
    g_autofree char *key = ox_name_key(name);
    if (!*key) {
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, _("A scenario needs a name."));
        return FALSE;
    }
    const OxScenario *namesake = ox_model_find_scenario(model, name);
    if (!namesake || namesake->item.id == scenario)
        return TRUE;
    g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("There is already a scenario named “%s”."),
                namesake->name);
    return FALSE;
}

gboolean ox_scenario_rename(OxModel *model, OxId scenario, const char *name, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(name));
    if (!ox_scenario_check_name(model, scenario, trimmed, error))
        return FALSE;
    ox_model_set_text(model, scenario, "name", trimmed);
    return TRUE;
}

const OxScenarioValue *ox_scenario_find_value(const OxModel *model, OxId scenario, OxId element,
                                              const char *key)
{
    g_autoptr(GPtrArray) values = ox_model_referrers(model, element, OX_ITEM_SCENARIO_VALUE);
    OX_FOR_EACH(OxScenarioValue, value, values)
        if (value->scenario == scenario && g_str_equal(value->number, key))
            return value;
    return NULL;
}

OxId ox_scenario_set_value(OxModel *model, OxId scenario, OxAssignment assignment)
{
    const OxScenarioValue *old =
        ox_scenario_find_value(model, scenario, assignment.element, assignment.key);
    OxScenarioValue *draft = old ? ox_item_copy(old) : ox_item_new(OX_ITEM_SCENARIO_VALUE);
    draft->scenario = scenario;
    draft->element = assignment.element;
    ox_text_set(&draft->number, assignment.key);
    draft->value = assignment.value;
    return ox_model_put(model, draft);
}

void ox_scenario_replace_values(OxModel *model, OxId scenario, const GArray *assignments)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < assignments->len; i++) {
        OxAssignment assignment = g_array_index(assignments, OxAssignment, i);
        g_hash_table_add(wanted,
                         GUINT_TO_POINTER(ox_scenario_set_value(model, scenario, assignment)));
    }
    g_autoptr(GPtrArray) values = ox_model_referrers(model, scenario, OX_ITEM_SCENARIO_VALUE);
    OX_FOR_EACH(OxItem, value, values)
        if (!g_hash_table_contains(wanted, GUINT_TO_POINTER(value->id)))
            ox_model_remove(model, value->id);
}

void ox_model_pin_scenarios(OxModel *model, OxId element, const char *key)
{
    OxAssignment old = {element, key, ox_model_get_number(model, element, key)};
    g_autofree char *of_array = g_strndup(key, strcspn(key, "["));
    OX_FOR_EACH(OxItem, scenario, ox_model_items(model, OX_ITEM_SCENARIO))
        if (!isnan(old.value) && !ox_scenario_find_value(model, scenario->id, element, key) &&
            !ox_scenario_find_value(model, scenario->id, element, of_array))
            ox_scenario_set_value(model, scenario->id, old);
}
