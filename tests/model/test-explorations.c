/* Scenarios, uncertainties and observations keep their meaning through other edits. */
#include "model/dimension-edit.h"
#include "model/edit.h"
#include "model/explorations.h"
#include "model/merge.h"
#include "model/scenarios/scenarios.h"
#include "support/build.h"

static void explore(OxModel *model, const char *name, const char *key, double value)
{
    OxId element = build_id(model, name);
    const OxScenario *scenario = ox_model_find_scenario(model, "High");
    ox_scenario_set_value(model,
                          scenario ? scenario->item.id : ox_model_add_scenario(model, "High"),
                          (OxAssignment){element, key, value});
    OxUncertainty *spread = ox_item_new(OX_ITEM_UNCERTAINTY);
    spread->element = element;
    spread->high = value;
    ox_text_set(&spread->number, key);
    ox_model_put(model, spread);
    OxObservation *data = ox_item_new(OX_ITEM_OBSERVATION);
    data->element = element;
    ox_model_put(model, data);
}

static guint count(const OxModel *model, OxItemType type)
{
    return ox_model_items(model, type)->len;
}

static gconstpointer first(const OxModel *model, OxItemType type)
{
    return ox_model_items(model, type)->pdata[0];
}

static OxId same_id(OxId element, gconstpointer data)
{
    return element;
}

static void test_adopted_once(void)
{
    g_autoptr(OxModel) ours = build_predator_and_prey();
    g_autoptr(OxModel) theirs = ox_model_copy(ours);
    explore(ours, "birth rate", "value", 1);
    explore(theirs, "birth rate", "value", 2);
    explore(theirs, "death rate", "value", 3);
    for (int i = 0; i < 2; i++)
        ox_model_adopt_explorations(ours, theirs, same_id, NULL);
    g_assert_cmpuint(count(ours, OX_ITEM_SCENARIO), ==, 1);
    for (OxItemType type = OX_ITEM_SCENARIO_VALUE; type <= OX_ITEM_OBSERVATION; type++)
        g_assert_cmpuint(count(ours, type), ==, 2);
    g_assert_cmpfloat(((const OxScenarioValue *)first(ours, OX_ITEM_SCENARIO_VALUE))->value, ==, 1);
    g_assert_cmpfloat(ox_model_uncertainty_of(ours, build_id(ours, "death rate"), "value")->high,
                      ==, 3);
}

static void test_merged_elements(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    explore(model, "birth rate", "value", 1);
    explore(model, "death rate", "value", 3);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    ox_model_merge(model, build_id(model, "birth rate"), build_id(model, "death rate"), problems);
    g_assert_cmpuint(count(model, OX_ITEM_SCENARIO_VALUE), ==, 1);
    g_assert_cmpuint(count(model, OX_ITEM_UNCERTAINTY), ==, 1);
    g_assert_cmpfloat(((const OxScenarioValue *)first(model, OX_ITEM_SCENARIO_VALUE))->value, ==,
                      1);
    OX_FOR_EACH(OxObservation, data, ox_model_items(model, OX_ITEM_OBSERVATION))
        g_assert_cmpuint(data->element, ==, build_id(model, "birth rate"));
}

static void test_renamed_member(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    OxId region = build_dimension(model, "Region", "north south");
    build_formula(model, "rate", "[north] = 1; [south] = 2");
    build_array(model, "rate", "Region");
    explore(model, "rate", "value[south]", 5);
    ox_model_set_text(model, ((const OxItem *)first(model, OX_ITEM_OBSERVATION))->id, "cell",
                      "south");
    g_assert_true(ox_model_rename_member(model, region, 1, "coast", NULL));
    g_assert_cmpstr(((const OxScenarioValue *)first(model, OX_ITEM_SCENARIO_VALUE))->number, ==,
                    "value[coast]");
    g_assert_cmpstr(((const OxUncertainty *)first(model, OX_ITEM_UNCERTAINTY))->number, ==,
                    "value[coast]");
    g_assert_cmpstr(((const OxObservation *)first(model, OX_ITEM_OBSERVATION))->cell, ==, "coast");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/explorations/adopted-once", test_adopted_once);
    g_test_add_func("/explorations/merged-elements", test_merged_elements);
    g_test_add_func("/explorations/renamed-member", test_renamed_member);
    return g_test_run();
}
