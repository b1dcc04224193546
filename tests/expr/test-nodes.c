/* The list of a tree's nodes, and the judging of many moments at once, against plainer ways. */
#include "expr/nodes.h"
#include "expr/slope.h"

static OxExpr *random_tree(GRand *random, guint n_nodes)
{
    g_autoptr(GPtrArray) args = g_ptr_array_new();
    int widest = g_rand_boolean(random) ? 3 : (int)n_nodes;
    for (guint left = n_nodes - 1; left > 0;) {
        guint size = g_rand_int_range(random, 1, MIN(widest, (int)left) + 1);
        g_ptr_array_add(args, random_tree(random, size));
        left -= size;
    }
    return ox_expr_new_node(OX_EXPR_NAMED_CALL, "f", (OxExpr **)args->pdata, args->len);
}

static void list_by_recursion(const OxExpr *node, GPtrArray *nodes)
{
    for (guint i = 0; i < node->n_args; i++)
        list_by_recursion(node->args[i], nodes);
    g_ptr_array_add(nodes, (gpointer)node);
}

/* The sizes go well past those that fit on the stack. */
static void test_order(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint size = 1; size < 10 * OX_NODES_AT_HAND; size++) {
        g_autoptr(OxExpr) tree = random_tree(random, size);
        g_autoptr(GPtrArray) expected = g_ptr_array_new();
        g_auto(OxNodes) nodes;
        list_by_recursion(tree, expected);
        ox_nodes_list(&nodes, tree);
        g_assert_cmpuint(nodes.len, ==, size);
        g_assert_cmpmem(nodes.pdata, size * sizeof(gpointer), expected->pdata,
                        size * sizeof(gpointer));
    }
}

typedef struct {
    OxRange ranges[3][OX_MOST_MOMENTS]; /* of a, b and c */
    guint moment;
} Ranges;

static OxRange range_of(const OxExpr *name, gpointer data)
{
    const Ranges *all = data;
    return all->ranges[*name->key - 'a'][all->moment];
}

static void ranges_of(const OxExpr *name, OxRange ranges[OX_MOST_MOMENTS], gpointer data)
{
    const Ranges *all = data;
    memcpy(ranges, all->ranges[*name->key - 'a'], sizeof all->ranges[0]);
}

static void test_moments(void)
{
    static const char *const formulas[] = {
        "a * b",
        "b / (a - c)",
        "IF a > b THEN c ELSE a * (b - c * (a + b))",
        "MAX(a, b, c) ^ b",
        "ABS(a - b) + LN(c)",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    Ranges all;
    for (guint i = 0; i < G_N_ELEMENTS(all.ranges) * OX_MOST_MOMENTS; i++) {
        double low = g_rand_double_range(random, -3, 3);
        all.ranges[i / OX_MOST_MOMENTS][i % OX_MOST_MOMENTS] = (OxRange){low, low + i % 2};
    }
    const OxSlopeQuery query = {"a", range_of, &all};

    for (guint i = 0; i < G_N_ELEMENTS(formulas); i++) {
        g_autoptr(OxExpr) expr = ox_expr_parse(formulas[i], NULL, NULL);
        OxSlopeFact facts[OX_MOST_MOMENTS];
        ox_slope_judge_moments(expr, &query, &(OxMoments){OX_MOST_MOMENTS, ranges_of, &all}, facts);
        for (all.moment = 0; all.moment < OX_MOST_MOMENTS; all.moment++) {
            OxSlopeFact alone = ox_slope_judge(expr, &query, NULL, NULL);
            g_assert_cmpint(facts[all.moment].moves, ==, alone.moves);
            g_assert_cmpfloat(facts[all.moment].range.low, ==, alone.range.low);
            g_assert_cmpfloat(facts[all.moment].range.high, ==, alone.range.high);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/nodes/order", test_order);
    g_test_add_func("/nodes/moments", test_moments);
    return g_test_run();
}
