/* What a locked model takes and what it takes back. */
#include "model/cell-numbers.h"
#include "model/edit.h"
#include "model/lock.h"
#include "support/build.h"

static void count_refusal(gpointer count)
{
    ++*(guint *)count;
}

static OxModel *locked_model_new(guint *refusals)
{
    OxModel *model = ox_model_new();
    build_stock(model, "Water", 1);
    ox_model_add_slider(model, build_flow(model, "tap", NULL, "Water", "constant", 5), "value");
    build_dimension(model, "Town", "a b c");
    build_converter(model, "size", "constant", 2);
    OxId size = build_array(model, "size", "Town");
    ox_model_add_slider(model, size, "value[a]");
    ox_model_add_slider(model, size, "value[b]");
    ox_model_put(model, ox_item_new(OX_ITEM_CHECK));
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, locked, TRUE);
    ox_model_set_listener(model, NULL, refusals);
    ox_model_set_refusal_listener(model, count_refusal);
    return model;
}

static void assert_same_items(const OxModel *model, const OxModel *before)
{
    for (OxId id = 1; id < ox_model_id_limit(model); id++)
        g_assert_true(ox_model_item(model, id) == ox_model_item(before, id));
}

static void finish_edit(OxModel *model, OxModel *before, const guint *refusals, guint wanted)
{
    guint64 revision = ox_model_revision(model);
    guint so_far = *refusals;
    ox_model_commit(model);
    g_assert_cmpuint(*refusals - so_far, ==, wanted);
    g_assert_cmpint(ox_model_revision(model) == revision, ==, wanted);
    if (wanted)
        assert_same_items(model, before);
    ox_model_free(before);
}

/* A macro, so that a failure can be traced to its line. */
#define EDIT(wanted, statements)                                                                   \
    before = ox_model_copy(model);                                                                 \
    g_test_message("%s", #statements);                                                             \
    ox_model_begin(model, "Edit");                                                                 \
    statements;                                                                                    \
    finish_edit(model, before, &refusals, wanted)
#define TAKEN(statements) EDIT(0, statements)
#define REFUSED(statements) EDIT(1, statements)

static void test_refusals(void)
{
    guint refusals = 0;
    g_autoptr(OxModel) model = locked_model_new(&refusals);
    OxModel *before;
    OxId water = build_id(model, "Water"), tap = build_id(model, "tap");
    const OxItem *check = ox_model_items(model, OX_ITEM_CHECK)->pdata[0];
    REFUSED(build_stock(model, "Foam", 0));
    REFUSED(build_link(model, "Water", "tap", OX_SIGN_PLUS));
    REFUSED(ox_model_remove(model, tap));
    REFUSED(ox_model_remove(model, check->id));
    REFUSED(ox_model_rename(model, tap, "hose", NULL));
    REFUSED(ox_model_set_formula(model, tap, "6"));
    REFUSED(ox_model_set_number(model, water, "initial", 2));
    REFUSED(ox_model_set_number(model, build_id(model, "size"), "value[c]", 3));
    REFUSED(ox_model_set_number(model, tap, "value", 6);
            ox_model_set_text(model, tap, "units", "L"));
    REFUSED(build_time(model, 5, 1, OX_METHOD_EULER));
}

static void test_freedoms(void)
{
    guint refusals = 0;
    g_autoptr(OxModel) model = locked_model_new(&refusals);
    OxModel *before;
    OxId size = build_id(model, "size");
    TAKEN(ox_model_set_number(model, build_id(model, "tap"), "value", 6));
    TAKEN(ox_model_set_number(model, size, "value[b]", 7);
          ox_model_set_number(model, size, "value[a]", 8));
    g_assert_cmpfloat(ox_model_get_number(model, size, "value[b]"), ==, 7);
    TAKEN(ox_model_put(model, ox_item_new(OX_ITEM_CHART)));
    TAKEN(ox_model_add_slider(model, build_id(model, "Water"), "initial"));
    TAKEN(ox_model_put(model, ox_item_copy(ox_model_element(model, size)));
          ox_model_put(model, ox_item_new(OX_ITEM_CHART)));
}

static void set_locked(OxModel *model, gboolean locked)
{
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, locked, locked);
}

static void test_unlocking(void)
{
    guint refusals = 0;
    g_autoptr(OxModel) model = locked_model_new(&refusals);
    OxModel *before;
    REFUSED(set_locked(model, FALSE); build_stock(model, "Foam", 0));
    TAKEN(set_locked(model, FALSE));
    TAKEN(build_stock(model, "Foam", 0));
    ox_model_undo(model);
    ox_model_undo(model);
    g_assert_true(ox_model_is_locked(model));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lock/refusals", test_refusals);
    g_test_add_func("/lock/freedoms", test_freedoms);
    g_test_add_func("/lock/unlocking", test_unlocking);
    return g_test_run();
}
