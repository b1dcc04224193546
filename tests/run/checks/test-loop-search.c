/* The search for a loop of a sign, against the list of all loops, and where that has no end. */
#include "loops/loops.h"
#include "run/checks/loop-search.h"
#include "support/build.h"

static OxId add_node(OxModel *model)
{
    g_autofree char *name = g_strdup_printf("n%u", ox_model_id_limit(model));
    return build_converter(model, name, NULL, 0);
}

static void join(OxModel *model, OxId from, OxId to, OxSign sign)
{
    if (ox_model_find_link(model, from, to))
        return;
    OxLink *link = ox_item_new(OX_ITEM_LINK);
    link->from = from;
    link->to = to;
    link->sign = sign;
    ox_model_put(model, link);
}

static OxLoopAnswer search(const OxModel *model, OxId through, OxSign sign)
{
    g_autoptr(OxSignedGraph) graph = ox_signed_graph_new(model);
    return ox_loop_search(graph, through, sign);
}

static void assert_agrees_with_list(const OxModel *model, OxId through)
{
    g_autoptr(OxLoopList) list = ox_loops_find(model, 1000000, through);
    gboolean has[3] = {FALSE};
    g_assert_true(list->complete);
    OX_FOR_EACH(OxLoop, loop, list->loops)
        has[loop->polarity] = TRUE;
    g_assert_cmpint(search(model, through, OX_SIGN_PLUS), ==, has[OX_POLARITY_REINFORCING]);
    g_assert_cmpint(search(model, through, OX_SIGN_MINUS), ==, has[OX_POLARITY_BALANCING]);
    g_assert_cmpint(search(model, through, OX_SIGN_UNKNOWN), ==, list->loops->len > 0);
}

static void test_random_maps(void)
{
    static const OxSign signs[] = {OX_SIGN_PLUS, OX_SIGN_PLUS,  OX_SIGN_PLUS,  OX_SIGN_PLUS,
                                   OX_SIGN_PLUS, OX_SIGN_MINUS, OX_SIGN_MINUS, OX_SIGN_UNKNOWN};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (guint round = 0; round < 1500; round++) {
        g_autoptr(OxModel) model = ox_model_new();
        int count = g_rand_int_range(random, 1, 12);
        OxId first = ox_model_id_limit(model);
        for (int i = 0; i < count; i++)
            add_node(model);
        for (int i = g_rand_int_range(random, 0, 3 * count); i > 0; i--)
            join(model, first + g_rand_int_range(random, 0, count),
                 first + g_rand_int_range(random, 0, count),
                 signs[g_rand_int_range(random, 0, G_N_ELEMENTS(signs))]);
        for (int i = 0; i < count; i += 2)
            assert_agrees_with_list(model, first + i);
    }
}

/* A ring of 100 diamonds has 2¹⁰⁰ reinforcing loops. Like a stock's outflow, a side of each leads
 * back with a minus, but that balancing loop passes through no other diamond. */
static void test_ring_of_diamonds(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    OxId start = add_node(model), joint = add_node(model);
    join(model, start, joint, OX_SIGN_PLUS);
    for (guint i = 0; i < 100; i++) {
        OxId left = add_node(model), right = add_node(model), next = add_node(model);
        join(model, joint, left, OX_SIGN_PLUS);
        join(model, joint, right, OX_SIGN_PLUS);
        join(model, left, next, OX_SIGN_PLUS);
        join(model, right, next, OX_SIGN_PLUS);
        join(model, left, joint, OX_SIGN_MINUS);
        joint = next;
    }
    join(model, joint, start, OX_SIGN_PLUS);
    g_assert_cmpint(search(model, start, OX_SIGN_PLUS), ==, OX_LOOP_PRESENT);
    g_assert_cmpint(search(model, start, OX_SIGN_MINUS), ==, OX_LOOP_ABSENT);

    /* The only balancing ones are longer than all the rest. */
    OxId detour = add_node(model);
    join(model, joint, detour, OX_SIGN_MINUS);
    join(model, detour, start, OX_SIGN_PLUS);
    g_assert_cmpint(search(model, start, OX_SIGN_MINUS), ==, OX_LOOP_PRESENT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/loop-search/random-maps", test_random_maps);
    g_test_add_func("/loop-search/ring-of-diamonds", test_ring_of_diamonds);
    return g_test_run();
}
