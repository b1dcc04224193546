/* A scenario keeps its meaning while the model and the sliders change around it. */
#include "model/dimension-edit.h"
#include "model/edit.h"
#include "model/merge.h"
#include "run/scenarios/garden.h"
#include "run/scenarios/keeping.h"

#define DRY_BARREL (32 * 0.75 * 0.75 * 0.75 * 0.75)

static OxId keep_scenario(const Garden *garden)
{
    ox_model_begin(garden->model, "Keep");
    OxId scenario = ox_model_add_scenario(garden->model, "Kept");
    ox_scenario_take_sliders(garden->model, scenario, garden->session);
    ox_model_commit(garden->model);
    return scenario;
}

static guint count_idle(const Garden *garden, OxId scenario)
{
    g_autoptr(GPtrArray) idle = ox_scenario_idle_values(garden->model, scenario);
    return idle->len;
}

static void test_names(Garden *garden, gconstpointer data)
{
    OxModel *model = garden->model;
    OxId dry = garden_scenario(garden, "DRY_spell");
    g_assert_false(ox_scenario_rename(model, dry, "replanted", NULL));
    g_assert_false(ox_scenario_rename(model, dry, " _ ", NULL));
    g_assert_true(ox_scenario_rename(model, dry, " DRY SPELL ", NULL));
    g_assert_cmpstr(ox_model_scenario(model, dry)->name, ==, "DRY SPELL");
    g_assert_cmpstr(ox_model_scenario(model, ox_model_add_scenario(model, "replanted"))->name, ==,
                    "replanted (2)");
}

static void test_rename_and_delete(Garden *garden, gconstpointer data)
{
    OxId dry = garden_scenario(garden, "Dry spell"), leak = build_id(garden->model, "leak");
    GARDEN_EDIT(garden, ox_model_rename(garden->model, leak, "drip", NULL));
    g_assert_cmpfloat(final_of(garden_run(garden, dry), "Barrel"), ==, DRY_BARREL);
    GARDEN_EDIT(garden, ox_model_remove(garden->model, leak));
    g_assert_cmpfloat(final_of(garden_run(garden, dry), "Barrel"), ==, 32);
    ox_model_undo(garden->model);
    GARDEN_EDIT(garden, ox_model_remove(garden->model, dry));
    g_assert_null(garden_run(garden, dry));
    ox_model_undo(garden->model);
    g_assert_cmpfloat(final_of(garden_run(garden, dry), "Barrel"), ==, DRY_BARREL);
}

static void test_change_of_rule(Garden *garden, gconstpointer data)
{
    OxId dry = garden_scenario(garden, "Dry spell"), leak = build_id(garden->model, "leak");
    GARDEN_EDIT(garden, ox_model_set_formula(garden->model, leak, "Barrel / 2"));
    g_assert_cmpuint(count_idle(garden, dry), ==, 1);
    g_assert_cmpfloat(final_of(garden_run(garden, dry), "Barrel"), ==, 2);
    GARDEN_EDIT(garden, ox_model_set_rule(garden->model, leak, ox_rule_kind_find("proportional")));
    g_assert_cmpuint(count_idle(garden, dry), ==, 0);
    g_assert_cmpfloat(final_of(garden_run(garden, dry), "Barrel"), ==, DRY_BARREL);
}

static void test_members(Garden *garden, gconstpointer data)
{
    OxId replanted = garden_scenario(garden, "Replanted");
    const OxItem *bed = ox_model_items(garden->model, OX_ITEM_DIMENSION)->pdata[0];
    OxId beds = bed->id;
    GARDEN_EDIT(garden, ox_model_rename_member(garden->model, beds, 2, "far", NULL));
    g_assert_cmpfloat(final_of(garden_run(garden, replanted), "Plants[far]"), ==, 7 + 4 * 5 * 4);
    GARDEN_EDIT(garden, ox_model_remove_member(garden->model, beds, 2, NULL));
    g_assert_cmpuint(count_idle(garden, replanted), ==, 1);
}

static void test_merge(Garden *garden, gconstpointer data)
{
    OxModel *model = garden->model;
    OxId dry = garden_scenario(garden, "Dry spell");
    OxId one = build_converter(model, "one", "constant", 1);
    OxId other = build_converter(model, "other", "constant", 1);
    ox_scenario_set_value(model, dry, (OxAssignment){other, "value", 6});
    ox_scenario_set_value(model, dry, (OxAssignment){one, "value", 5});
    g_autoptr(GPtrArray) problems = ox_problems_new();
    GARDEN_EDIT(garden, ox_model_merge(model, one, other, problems));
    g_autoptr(GPtrArray) values = ox_model_referrers(model, one, OX_ITEM_SCENARIO_VALUE);
    g_assert_cmpuint(values->len, ==, 1);
    g_assert_cmpfloat(final_of(garden_run(garden, dry), "one"), ==, 5);
}

static void test_removed_slider(Garden *garden, gconstpointer data)
{
    OxModel *model = garden->model;
    OxId dry = garden_scenario(garden, "Dry spell"), leak = build_id(model, "leak");
    GARDEN_EDIT(garden,
                ox_model_remove(model, ox_model_find_slider(model, leak, "factor")->item.id));
    g_assert_cmpfloat(final_of(garden_run(garden, dry), "Barrel"), ==, DRY_BARREL);
    GARDEN_EDIT(garden, ox_scenario_add_sliders(model, dry));
    g_assert_nonnull(ox_model_find_slider(model, leak, "factor"));
}

static void test_load(Garden *garden, gconstpointer data)
{
    static const char *const names[] = {"Replanted", "Dry spell", "Replanted"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        OxId scenario = garden_scenario(garden, names[i]);
        ox_scenario_load(garden->model, scenario, garden->session);
        assert_same_run(garden_live(garden), garden_run(garden, scenario));
    }
    ox_scenario_load(garden->model, 0, garden->session);
    g_assert_false(ox_session_has_overrides(garden->session));
}

static void test_update(Garden *garden, gconstpointer data)
{
    OxId replanted = garden_scenario(garden, "Replanted");
    garden_slide(garden, "shed.tap", "value", 4);
    GARDEN_EDIT(garden, ox_scenario_take_sliders(garden->model, replanted, garden->session));
    assert_same_run(garden_live(garden), garden_run(garden, replanted));
    g_assert_cmpfloat(final_of(garden_run(garden, replanted), "Pond"), ==, 8 + 12);
}

static void move_a_slider(const Garden *garden, GRand *random)
{
    const GPtrArray *sliders = ox_model_items(garden->model, OX_ITEM_SLIDER);
    const OxSlider *slider = sliders->pdata[g_rand_int_range(random, 0, (int)sliders->len)];
    ox_session_set_number(garden->session, slider->element, slider->number,
                          g_rand_int_range(random, 1, 4));
}

static void add_a_slider(const Garden *garden, GRand *random)
{
    static const char *const numbers[][2] = {{"soil", "value[west]"},
                                             {"sun", "value[west]"},
                                             {"Plants", "initial"},
                                             {"Plants", "initial[north]"}};
    const char *const *number = numbers[g_rand_int_range(random, 0, G_N_ELEMENTS(numbers))];
    GARDEN_EDIT(garden,
                ox_model_add_slider(garden->model, build_id(garden->model, number[0]), number[1]));
}

/* Whatever is moved, added and kept later, every scenario still gives the run that it was. */
static void test_keeping_at_random(Garden *garden, gconstpointer seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(*(const guint32 *)seed);
    g_autoptr(GPtrArray) kept = g_ptr_array_new_with_free_func((GDestroyNotify)ox_results_unref);
    const GPtrArray *scenarios = ox_model_items(garden->model, OX_ITEM_SCENARIO);
    OX_FOR_EACH(OxItem, scenario, scenarios)
        g_ptr_array_add(kept, ox_results_ref(garden_run(garden, scenario->id)));
    for (int round = 0; round < 8; round++) {
        move_a_slider(garden, random);
        move_a_slider(garden, random);
        keep_scenario(garden);
        g_ptr_array_add(kept, ox_results_ref(garden_live(garden)));
        add_a_slider(garden, random);
        move_a_slider(garden, random);
        if (g_rand_boolean(random))
            GARDEN_EDIT(garden, ox_model_keep_sliders(garden->model, garden->session));
        scenarios = ox_model_items(garden->model, OX_ITEM_SCENARIO);
        for (guint i = 0; i < scenarios->len; i++)
            assert_same_run(garden_run(garden, ((const OxItem *)scenarios->pdata[i])->id),
                            kept->pdata[i]);
    }
    for (guint i = 0; i < scenarios->len; i++) {
        ox_scenario_load(garden->model, ((const OxItem *)scenarios->pdata[i])->id, garden->session);
        assert_same_run(garden_live(garden), kept->pdata[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    GARDEN_TEST("/scenario-edits/names", test_names);
    GARDEN_TEST("/scenario-edits/rename-and-delete", test_rename_and_delete);
    GARDEN_TEST("/scenario-edits/change-of-rule", test_change_of_rule);
    GARDEN_TEST("/scenario-edits/removed-slider", test_removed_slider);
    GARDEN_TEST("/scenario-edits/load", test_load);
    GARDEN_TEST("/scenario-edits/update", test_update);
    static const guint32 seeds[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    for (guint i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autofree char *path = g_strdup_printf("/scenario-edits/keeping-at-random/%u", seeds[i]);
        g_test_add(path, Garden, &seeds[i], garden_set_up, test_keeping_at_random,
                   garden_tear_down);
    }
    GARDEN_TEST("/scenario-edits/members", test_members);
    GARDEN_TEST("/scenario-edits/merge", test_merge);
    return g_test_run();
}
