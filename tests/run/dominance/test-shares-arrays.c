/* Loops between whole arrays, from the links between their cells. */
#include "run/dominance/scored.h"

#define CELLS(kind, name, keys) ELEMENT(kind, name, "'dimensions': 'D', " keys)
#define INFLOWS(name, text) CELLS("flow", name, "'to': 'S', " FORMULA(text))
#define OUTFLOWS(name, text) CELLS("flow", name, "'from': 'S', " FORMULA(text))

static Scored score_cells(guint n_cells, const char *elements)
{
    g_autoptr(GString) keys = g_string_new(
        "'time': {'stop': 10, 'dt': 0.5}, 'dimensions': [{'name': 'D', 'members': 'd0");

    for (guint i = 1; i < n_cells; i++)
        g_string_append_printf(keys, "\\nd%u", i);
    return score(g_string_append(keys, "'}],")->str, elements);
}

/* The larger sizes regroup the sum, and make one that is shared a variable of its own. */
static void test_like_cells_are_one_stock(void)
{
    const guint sizes[] = {1, 3, 40, 5000};
    g_auto(Scored) lumped = score_cells(1, STOCK("S", 1) INFLOW("in", "S", "S / 2") VARIABLE(
                                               "total", "S") OUTFLOW("out", "S", "S * total / 20"));

    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_auto(Scored) named = score_cells(
            sizes[i], CELLS("stock", "S", "'initial': 1") INFLOWS("in", "S / 2")
                          VARIABLE("total", "MEAN(S[*])") OUTFLOWS("out", "S * total / 20"));
        g_auto(Scored) unnamed =
            score_cells(sizes[i], CELLS("stock", "S", "'initial': 1") INFLOWS("in", "S / 2")
                                      OUTFLOWS("out", "S / 10 + MEAN(S[*]) / 5"));

        g_assert_false(standing(&named, "S total out").approximate);
        g_assert_cmpint(standing(&unnamed, "S out").mixes_cells, ==, sizes[i] > 1);
        for (gsize row = 0; row < lumped.n_rows; row++) {
            assert_near(share(&named, "S in", row), share(&lumped, "S in", row));
            assert_near(share(&named, "S total out", row), share(&lumped, "S total out", row));
            assert_ratio(&unnamed, row, "S in", 0.5, "S out", -0.3);
        }
    }
}

/* The cells' scores are 3 / 2 and −1 / 2, and then 1 / 4 and −5 / 4. */
static void test_the_strongest_cell_stands(void)
{
    g_auto(Scored) regions = score_cells(
        2, CELLS("stock", "S", "'initial': 1") CELLS("converter", "b", FORMULA("LIST(0.3, 0.1)"))
               CELLS("converter", "d", FORMULA("LIST(0.1, 0.5)")) INFLOWS("in", "S * b")
                   OUTFLOWS("out", "S * d"));

    assert_ratio(&regions, 4, "S in", 1.5, "S out", -1.25);
    g_assert_false(standing(&regions, "S in").approximate);
}

static void test_each_cell_has_its_smooth(void)
{
    g_auto(Scored) one = score_cells(1, STOCK("S", 1) INFLOW("in", "S", "S")
                                            OUTFLOW("out", "S", "S / 4 + SMTH1(S, 2)"));
    g_auto(Scored) many = score_cells(3, CELLS("stock", "S", "'initial': 1") INFLOWS("in", "S")
                                             OUTFLOWS("out", "S / 4 + SMTH1(S, 2)"));

    for (gsize row = 0; row < one.n_rows; row++)
        assert_near(share(&many, "S out", row), share(&one, "S out", row));
}

/* Births come from the last cell and fill the first, so no cell has a loop of these elements. */
static void test_an_ageing_chain(void)
{
#define AGEING                                                                                     \
    CELLS("stock", "S", "'initial': 1")                                                            \
    OUTFLOWS("out", "S / 3") INFLOWS("in", "[d0] = births; [D] EXCEPT [d0] = out[D - 1]")
    g_auto(Scored) growing = score_cells(3, AGEING VARIABLE("births", "S[d2] * 2"));
    g_auto(Scored) open = score_cells(3, AGEING VARIABLE("births", "2"));

    g_assert_true(standing(&growing, "S births in").mixes_cells);
    g_assert_true(standing(&growing, "S births in").approximate);
    g_assert_false(standing(&growing, "S out").approximate);
    g_assert_cmpfloat(share(&growing, "S births in", 10), >, 0.2);
    g_assert_cmpfloat(standing(&open, "S out in").weight, ==, 0);
    assert_near(share(&open, "S out", 10), -1);
}

static void test_values_passed_along_cells(void)
{
    g_auto(Scored) relay =
        score_cells(3, STOCK("S", 1) INFLOW("in", "S", "S") OUTFLOW("out", "S", "x[d2] / 3") CELLS(
                           "converter", "x", FORMULA("[d0] = S; [D] EXCEPT [d0] = x[D - 1]")));

    assert_ratio(&relay, 3, "S in", 3, "S x out", -1);
    g_assert_true(standing(&relay, "S x out").approximate);
}

/* Equal claims get equal shares. One operation works them all out, and each cell picks its own. */
static void test_an_allocation(void)
{
#define SPREAD                                                                                     \
    CELLS("stock", "S", "'initial': {'formula': 'D'}")                                             \
    INFLOWS("in", "S / 2")                                                                         \
    VARIABLE("pot", "SUM(S[*]) / 10") CELLS("converter", "ask", FORMULA("999"))
    g_auto(Scored) plain = score_cells(3, SPREAD OUTFLOWS("out", "pot / 3"));
    g_auto(Scored) served =
        score_cells(3, SPREAD OUTFLOWS("out", "ALLOCATE_BY_PRIORITY(ask[D], ask[D], 3, 1, pot)"));

    g_assert_cmpfloat(standing(&plain, "S pot out").weight, >, 0.1);
    for (gsize row = 0; row < plain.n_rows; row++)
        assert_near(share(&served, "S pot out", row), share(&plain, "S pot out", row));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/arrays/like-cells-are-one-stock", test_like_cells_are_one_stock);
    g_test_add_func("/arrays/the-strongest-cell-stands", test_the_strongest_cell_stands);
    g_test_add_func("/arrays/each-cell-has-its-smooth", test_each_cell_has_its_smooth);
    g_test_add_func("/arrays/an-ageing-chain", test_an_ageing_chain);
    g_test_add_func("/arrays/values-passed-along-cells", test_values_passed_along_cells);
    g_test_add_func("/arrays/an-allocation", test_an_allocation);
    return g_test_run();
}
