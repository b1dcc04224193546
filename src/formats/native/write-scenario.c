/* The values of a scenario, each under the shortest name that reads back. */
#include "formats/native/writer.h"
#include "model/scenarios/number-names.h"

static void add_nested(json_object *object, const char *element, const OxScenarioValue *value)
{
    if (!json_object_object_get_ex(object, element, NULL))
        json_object_object_add(object, element, json_object_new_object());
    json_object_object_add(json_object_object_get(object, element), value->number,
                           ox_json_new_number(value->value));
}

/* If one number of an element has no name that reads back, they all go under the element's own. */
json_object *ox_native_new_scenario_values(const OxModel *model, OxId scenario)
{
    g_autoptr(GPtrArray) values = ox_model_referrers(model, scenario, OX_ITEM_SCENARIO_VALUE);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) nested = g_hash_table_new(NULL, NULL);
    OX_FOR_EACH(OxScenarioValue, value, values) {
        char *name = ox_number_name(model, value->element, value->number);
        g_ptr_array_add(names, name);
        if (!name)
            g_hash_table_add(nested, GUINT_TO_POINTER(value->element));
    }
    json_object *object = json_object_new_object();
    for (guint i = 0; i < values->len; i++) {
        const OxScenarioValue *value = values->pdata[i];
        if (g_hash_table_contains(nested, GUINT_TO_POINTER(value->element)))
            add_nested(object, ox_model_element(model, value->element)->name, value);
        else
            json_object_object_add(object, names->pdata[i], ox_json_new_number(value->value));
    }
    return object;
}
