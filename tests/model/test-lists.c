/* Through random edits, a model's lists stay what a search of all its items would give. */
#include "model/edit.h"
#include "model/views.h"

#define N_EDITS 600

static OxId any_element(const OxModel *model, GRand *random)
{
    const GPtrArray *elements = ox_model_items(model, OX_ITEM_ELEMENT);
    return ((const OxItem *)elements->pdata[g_rand_int(random) % elements->len])->id;
}

/* The hub gets far more links than the model has ghosts, and the others fewer. */
static void edit_at_random(OxModel *model, OxId hub, GRand *random)
{
    OxId one = any_element(model, random), other = any_element(model, random);
    const OxLink *link = ox_model_find_link(model, hub, one);
    int choice = g_rand_int_range(random, 0, 40);
    if (choice < 16)
        ox_model_add_link(model, hub,
                          ox_model_add_element(model, OX_CONVERTER, NULL, 0, OX_NOWHERE),
                          OX_SIGN_PLUS, NULL);
    else if (choice < 24 && link)
        ox_model_reattach_link(model, link->item.id, other, one, NULL);
    else if (choice < 32 && link)
        OX_MODEL_SET(model, OxLink, link->item.id, bend, g_rand_double(random));
    else if (choice < 36 && one != hub)
        ox_model_remove(model, one);
    else if (choice < 39)
        OX_MODEL_SET(model, OxElement, one, initial_from, other);
    else
        ox_model_add_ghost(model, g_rand_boolean(random) ? hub : one, 0, OX_NOWHERE);
}

static gboolean refers_to(const OxItem *item, OxId target)
{
    if (item->type == OX_ITEM_LINK)
        return ((const OxLink *)item)->from == target || ((const OxLink *)item)->to == target;
    if (item->type == OX_ITEM_GHOST)
        return ((const OxGhost *)item)->element == target;
    return ((const OxElement *)item)->initial_from == target;
}

/* A target of 0 stands for any. */
static void check_list(const OxModel *model, const GPtrArray *list, OxItemType type, OxId target)
{
    guint count = 0;
    for (OxId id = 1; id < ox_model_id_limit(model); id++) {
        const OxItem *item = ox_model_get(model, type, id);
        if (!item || (target && !refers_to(item, target)))
            continue;
        g_assert_true(count < list->len && list->pdata[count] == item);
        count++;
    }
    g_assert_cmpuint(count, ==, list->len);
}

static void check_lists(const OxModel *model, OxId target)
{
    static const OxItemType types[] = {OX_ITEM_ELEMENT, OX_ITEM_GHOST, OX_ITEM_LINK};
    for (guint i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(GPtrArray) referrers = ox_model_referrers(model, target, types[i]);
        check_list(model, ox_model_items(model, types[i]), types[i], 0);
        check_list(model, referrers, types[i], target);
    }
}

static void test_random_edits(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(OxModel) model = ox_model_new();
    OxId hub = ox_model_add_element(model, OX_CONVERTER, "hub", 0, OX_NOWHERE);

    for (guint i = 0; i < N_EDITS; i++) {
        ox_model_begin(model, "Edit");
        edit_at_random(model, hub, random);
        ox_model_commit(model);
        if (g_rand_int_range(random, 0, 4) == 0)
            ox_model_undo(model);
        check_lists(model, hub);
        check_lists(model, any_element(model, random));
    }
    g_autoptr(GPtrArray) links = ox_model_links_from(model, hub);
    g_assert_cmpuint(links->len, >, 50);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lists/random-edits", test_random_edits);
    return g_test_run();
}
