#include "model/edit.h"
#include "model/rules.h"
#include "support/build.h"

static void note_change(OxChange change, gpointer seen)
{
    *(OxChange *)seen |= change;
}

static guint count(const OxModel *model, OxItemType type)
{
    return ox_model_items(model, type)->len;
}

static void test_a_drag_is_one_step(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    OxId prey = build_id(model, "Prey");
    OxChange seen = OX_CHANGE_NONE;
    ox_model_set_listener(model, note_change, &seen);
    ox_model_begin(model, "Move");
    for (int x = 1; x <= 10; x++) {
        OX_MODEL_SET(model, OxElement, prey, at, ((OxPoint){x, 0}));
        ox_model_announce(model);
    }
    g_assert_null(ox_model_undo_label(model));
    ox_model_commit(model);
    g_assert_cmpint(seen, ==, OX_CHANGE_LAYOUT);
    g_assert_cmpstr(ox_model_undo_label(model), ==, "Move");

    ox_model_undo(model);
    g_assert_false(ox_point_is_set(ox_model_element(model, prey)->at));
    g_assert_null(ox_model_undo_label(model));
    g_assert_cmpuint(ox_model_revision(model), ==, 0);
    ox_model_redo(model);
    g_assert_cmpfloat(ox_model_element(model, prey)->at.x, ==, 10);
}

static OxChange change_of_setting(OxModel *model, const char *name, const char *key, double value)
{
    OxChange seen = OX_CHANGE_NONE;
    ox_model_set_listener(model, note_change, &seen);
    ox_model_begin(model, "Set");
    ox_model_set_number(model, build_id(model, name), key, value);
    ox_model_commit(model);
    ox_model_set_listener(model, NULL, NULL);
    return seen;
}

static void test_changes_are_classed(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    g_assert_cmpint(change_of_setting(model, "Prey", "initial", 40), ==, OX_CHANGE_NONE);
    g_assert_null(ox_model_undo_label(model));
    OxChange numbers = OX_CHANGE_NUMBERS | OX_CHANGE_PANELS;
    g_assert_cmpint(change_of_setting(model, "birth rate", "value", 2), ==, numbers);
    g_assert_cmpint(change_of_setting(model, "Prey", "min", 0), ==, OX_CHANGE_ALL);
    g_assert_cmpint(change_of_setting(model, "Prey", "min", 1), ==, numbers);
}

static void test_removal_cascades_and_returns(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    OxId prey = build_id(model, "Prey");
    ox_model_add_slider(model, prey, "initial");
    ox_model_begin(model, "Delete");
    ox_model_remove(model, prey);
    ox_model_commit(model);
    g_assert_cmpuint(count(model, OX_ITEM_LINK), ==, 7);
    g_assert_cmpuint(count(model, OX_ITEM_SLIDER), ==, 0);
    g_assert_cmpuint(ox_model_find(model, "births")->to, ==, 0);

    ox_model_undo(model);
    g_assert_cmpuint(count(model, OX_ITEM_LINK), ==, 10);
    g_assert_nonnull(ox_model_find_slider(model, prey, "initial"));
    g_assert_cmpuint(ox_model_find(model, "births")->to, ==, prey);
    g_assert_true(ox_model_items(model, OX_ITEM_ELEMENT)->pdata[0] == ox_model_find(model, "prey"));
}

static void test_swapped_names_undo(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    OxId a = build_stock(model, "a", 1), b = build_stock(model, "b", 2);
    ox_model_begin(model, "Swap");
    g_assert_false(ox_model_rename(model, a, "B", NULL));
    g_assert_true(ox_model_rename(model, a, "spare", NULL));
    g_assert_true(ox_model_rename(model, b, "a", NULL));
    g_assert_true(ox_model_rename(model, a, "b", NULL));
    ox_model_commit(model);
    ox_model_undo(model);
    g_assert_cmpuint(build_id(model, "a"), ==, a);
    g_assert_cmpuint(build_id(model, "b"), ==, b);
    ox_model_redo(model);
    g_assert_cmpuint(build_id(model, "a"), ==, b);
    g_assert_cmpuint(build_id(model, "b"), ==, a);
}

static void test_cancel_and_amend(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    ox_model_begin(model, "Add");
    OxId id = ox_model_add_element(model, OX_STOCK, NULL, 0, OX_NOWHERE);
    ox_model_commit(model);
    guint64 unnamed = ox_model_revision(model);
    ox_model_begin(model, "Rename");
    ox_model_rename(model, id, "Water", NULL);
    ox_model_commit_amending(model);
    g_assert_cmpuint(ox_model_revision(model), !=, unnamed);

    ox_model_begin(model, "Delete");
    ox_model_remove(model, id);
    ox_model_cancel(model);
    g_assert_cmpuint(build_id(model, "Water"), ==, id);
    ox_model_undo(model);
    g_assert_cmpuint(count(model, OX_ITEM_ELEMENT), ==, 0);
    ox_model_redo(model);
    g_assert_cmpuint(build_id(model, "Water"), ==, id);
}

static void test_copies_are_independent(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    g_autoptr(OxModel) copy = ox_model_copy(model);
    ox_model_remove(model, build_id(model, "Prey"));
    g_autoptr(GPtrArray) links = ox_model_links_from(copy, build_id(copy, "Prey"));
    g_assert_cmpuint(links->len, ==, 3);
}

static void test_versions_share_a_tree(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    OxId id = ox_model_add_element(model, OX_CONVERTER, "twice", 0, OX_NOWHERE);
    ox_model_set_formula(model, id, "2 * Prey");
    g_autoptr(OxModel) snapshot = ox_model_copy(model);
    const OxExpr *tree = ox_model_element(model, id)->formula;

    OX_MODEL_SET(model, OxElement, id, at, ((OxPoint){1, 2}));
    g_assert_true(ox_model_element(model, id)->formula == tree);
    g_clear_pointer(&snapshot, ox_model_free);
    g_assert_cmpstr(ox_model_element(model, id)->formula->args[1]->key, ==, "prey");
    ox_model_set_formula(model, id, "3 * Prey");
    g_assert_cmpfloat(ox_model_element(model, id)->formula->args[0]->number, ==, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/a-drag-is-one-step", test_a_drag_is_one_step);
    g_test_add_func("/history/changes-are-classed", test_changes_are_classed);
    g_test_add_func("/history/removal-cascades-and-returns", test_removal_cascades_and_returns);
    g_test_add_func("/history/swapped-names-undo", test_swapped_names_undo);
    g_test_add_func("/history/cancel-and-amend", test_cancel_and_amend);
    g_test_add_func("/history/copies-are-independent", test_copies_are_independent);
    g_test_add_func("/history/versions-share-a-tree", test_versions_share_a_tree);
    return g_test_run();
}
