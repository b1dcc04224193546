/* Shares against closed forms, for each kind of link. */
#include "run/dominance/scored.h"

#define TEN_STEPS "'time': {'stop': 10, 'dt': 1},"

/* One flow moves both stocks alike, so the loops' scores are as the stocks that multiply them. */
static void test_bass(void)
{
    for (OxMethod method = OX_METHOD_EULER; method <= OX_METHOD_RK4; method++) {
        OxModel *model = ox_model_new();
        build_stock(model, "Waiting", 999999);
        build_stock(model, "Users", 1);
        build_flow(model, "joining", "Waiting", "Users", "proportional", 1.5e-6);
        build_link(model, "Waiting", "joining", OX_SIGN_PLUS);
        build_link(model, "Users", "joining", OX_SIGN_PLUS);
        build_time(model, 15, 0.0625, method);
        g_auto(Scored) bass = score_plan(model, NULL);
        g_autoptr(GArray) users = values_of(model, "Users");

        g_assert_cmpuint(bass.n_rows, ==, 240);
        g_assert_true(bass.dominance->loops->complete);
        for (gsize row = 0; row < bass.n_rows; row++)
            assert_ratio(&bass, row, "Users joining", 1e6 - at(users, row), "Waiting joining",
                         -at(users, row));
        if (method != OX_METHOD_EULER)
            continue;
        g_assert_cmpfloat(ox_results_time(bass.dominance->shares, 152), ==, 9.5);
        g_assert_cmpfloat_with_epsilon(share(&bass, "Users joining", 152), 0.535, 0.0005);
        g_assert_cmpfloat_with_epsilon(share(&bass, "Waiting joining", 154), -0.512, 0.0005);
    }
}

static void test_splitting_a_net_flow(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(6);

    for (int trial = 0; trial < 20; trial++) {
        g_autofree char *rest = g_strdup_printf(
            STOCK("X", 5) STOCK("Y", 2) VARIABLE("gain", "%d / 100 * X * SQRT(Y)")
                VARIABLE("loss", "%d / 1000 * X * X + Y / 10") INFLOW("g", "Y", "(X - Y) / %d"),
            g_rand_int_range(dice, 10, 40), g_rand_int_range(dice, 5, 30),
            g_rand_int_range(dice, 2, 9));
        g_autofree char *one = g_strconcat(rest, INFLOW("f", "X", "gain - loss"), NULL);
        g_autofree char *two =
            g_strconcat(rest, INFLOW("f", "X", "gain") OUTFLOW("h", "X", "loss"), NULL);
        const char *time = trial % 2 ? "'time': {'stop': 10, 'method': 'rk4'}," : TEN_STEPS;
        g_auto(Scored) net = score(time, one), split = score(time, two);

        for (gsize row = 0; row < net.n_rows; row++) {
            assert_near(share(&split, "X gain f", row), share(&net, "X gain f", row));
            assert_near(share(&split, "X loss h", row), share(&net, "X loss f", row));
            assert_near(share(&split, "X g Y gain f", row), share(&net, "X g Y gain f", row));
            assert_near(share(&split, "X g Y loss h", row), share(&net, "X g Y loss f", row));
        }
        g_assert_cmpfloat(standing(&net, "X g Y loss f").weight, >, 0);
    }
}

/* A drives B, but nothing comes back. */
static void test_parts(void)
{
    g_auto(Scored) two =
        score(TEN_STEPS, STOCK("A", 1) INFLOW("f", "A", "A / 9") STOCK("B", 1)
                             INFLOW("in", "B", "0.3 * B + A") OUTFLOW("out", "B", "0.1 * B"));

    g_assert_cmpuint(two.dominance->n_parts, ==, 2);
    g_assert_cmpuint(standing(&two, "B in").part, ==, 0);
    g_assert_cmpuint(standing(&two, "A f").part, ==, 1);
    assert_near(standing(&two, "B out").weight, 0.25);
    g_assert_false(standing(&two, "B out").approximate);
    for (gsize row = 0; row < two.n_rows; row++) {
        assert_near(share(&two, "A f", row), 1);
        assert_ratio(&two, row, "B in", 3, "B out", -1);
    }
}

static void test_a_link_that_is_not_read(void)
{
    g_auto(Scored) tank = score(
        TEN_STEPS "'links': [{'from': 'S', 'to': 'in', 'sign': '+'}],",
        STOCK("S", 1) ELEMENT("flow", "in", "'to': 'S', 'rule': {'kind': 'constant', 'value': 3}")
            OUTFLOW("out", "S", "S / 4"));

    g_assert_cmpuint(tank.dominance->loops->loops->len, ==, 1);
    assert_near(share(&tank, "S out", 3), -1);
}

/* The table's slope is 0.5 up to 10, and then −0.25. */
static void test_a_table_that_turns(void)
{
    g_auto(Scored) hump = score(
        "'time': {'stop': 6, 'dt': 1}, 'links': [{'from': 'S', 'to': 'in', 'sign': '+'}],",
        STOCK("S", 4) OUTFLOW("out", "S", "S / 10")
            ELEMENT("flow", "in",
                    "'to': 'S', 'rule': {'kind': 'table', 'points': [[0, 0], [10, 5], [30, 0]]}"));

    assert_ratio(&hump, 0, "S in", 0.5, "S out", -0.1);
    assert_ratio(&hump, 5, "S in", -0.25, "S out", -0.1);
}

/* Its request falls as S rises, but what it gets is S / dt and the inflow. */
static void test_a_limited_flow(void)
{
    g_auto(Scored) dry =
        score(TEN_STEPS, ELEMENT("stock", "S", "'initial': 8, 'min': 0") INFLOW("in", "S", "S / 2")
                             OUTFLOW("out", "S", "100 - 7 * S"));

    assert_ratio(&dry, 0, "S in", 0.5, "S out", -1);
}

/* They ask for 2 and 30, and there are 8. */
static void test_rivals_for_a_stock(void)
{
#define RIVALS(shortage)                                                                           \
    ELEMENT("stock", "S", "'initial': 8, 'min': 0, 'shortage': '" shortage "'")                    \
    OUTFLOW("a", "S", "MIN(2, 2 + S)")                                                             \
    OUTFLOW("b", "S", "MIN(30, 30 + S)") INFLOW("in", "S", "TIME")
    g_auto(Scored) shared = score(TEN_STEPS, RIVALS("share"));
    g_auto(Scored) ranked = score(TEN_STEPS, RIVALS("priority"));

    assert_ratio(&shared, 0, "S a", -2, "S b", -30);
    /* With S at 0 and the old inflow, a gets 0 and not 2, and b gets 0 and not 6. */
    assert_ratio(&ranked, 0, "S a", -2, "S b", -6);
}

/* What is read is the flow as it was cut, which follows S, and not its request, which does not. */
static void test_a_link_from_a_limited_flow(void)
{
    g_auto(Scored) sales =
        score(TEN_STEPS,
              ELEMENT("stock", "S", "'initial': 8, 'min': 0")
                  OUTFLOW("sold", "S", "MIN(50, 50 + S)") STOCK("Orders", 4)
                      INFLOW("order", "Orders", "sold / 2 - Orders") INFLOW("in", "S", "Orders"));

    /* S goes from 8 to 0, Orders from 4 to 6, sold from 12 to 6, and order from 2 to −3. S alone
     * takes 8 from sold, and the net flow into S rises by 8. */
    double minor = -8.0 / 6 * (6.0 / 8), inner = -2.0 / 5, major = 8.0 / 6 * (3.0 / 5) * (2.0 / 8);
    double total = -minor - inner + major;
    assert_near(share(&sales, "S sold", 0), minor / total);
    assert_near(share(&sales, "Orders in S sold order", 0), major / total);
}

static void test_one_way_and_per_step(void)
{
    g_auto(Scored) spill =
        score("'time': {'stop': 10, 'dt': 0.5},",
              STOCK("S", 1) ELEMENT("flow", "in", "'to': 'S', 'per_step': true, " FORMULA("S / 4"))
                  ELEMENT("flow", "out", "'from': 'S', 'one_way': true, " FORMULA("(S - 4) / 8")));

    assert_ratio(&spill, 1, "S in", 1, "S out", 0);
    assert_ratio(&spill, 15, "S in", 0.5, "S out", -0.125);
}

static void test_a_store(void)
{
    g_auto(Scored) map =
        score(TEN_STEPS, ELEMENT("store", "x", "'initial': 0.1, " FORMULA("2.5 * x - crowd"))
                             VARIABLE("crowd", "2.5 * x * x"));
    g_autoptr(GArray) x = values_of(map.model, "x");

    g_assert_cmpfloat(share(&map, "x", 0), ==, 0);
    for (gsize row = 1; row < map.n_rows; row++)
        assert_ratio(&map, row, "x", 1, "crowd x", -(at(x, row - 1) + at(x, row)));
}

/* The noise in a flow is no part of what the stock does to it. */
static void test_draws_are_held(void)
{
    const char *const inflows[] = {"NORMAL(0.3 * S, 5)", "POISSON(0.3 * S)",
                                   "BINOMIAL(3 * S, 0.1)"};

    for (guint i = 0; i < G_N_ELEMENTS(inflows); i++) {
        g_autofree char *elements = g_strdup_printf(
            STOCK("S", 1000) INFLOW("in", "S", "%s") OUTFLOW("out", "S", "S / 10"), inflows[i]);
        g_auto(Scored) noisy = score(TEN_STEPS, elements);
        for (gsize row = 0; row < noisy.n_rows; row++)
            assert_ratio(&noisy, row, "S in", 3, "S out", -1);
    }
}

static void test_a_chance_flow(void)
{
    g_auto(Scored) deaths =
        score(TEN_STEPS "'links': [{'from': 'S', 'to': 'out', 'sign': '+'}],",
              STOCK("S", 1e6)
                  ELEMENT("flow", "out", "'from': 'S', 'rule': {'kind': 'chance', 'factor': 0.5}")
                      INFLOW("in", "S", "S / 10"));

    for (gsize row = 0; row < deaths.n_rows; row++)
        g_assert_cmpfloat_with_epsilon(share(&deaths, "S in", row), 0.1 / (0.1 - expm1(-0.5)),
                                       1e-4);
}

/* The two flows differ only by rounding. */
static void test_equilibrium(void)
{
    g_auto(Scored) still = score("", STOCK("S", 0.3) INFLOW("in", "S", "S * (0.1 + 0.2) * 30")
                                         OUTFLOW("out", "S", "S * 8.999999999999998"));

    g_assert_cmpfloat(standing(&still, "S in").weight, ==, 0);
    g_assert_cmpfloat(standing(&still, "S out").weight, ==, 0);
}

/* Towards 0 the changes stay large beside the level, until they underflow. */
static void test_settling_gives_no_loop_a_last_turn(void)
{
    const char *const models[] = {
        STOCK("S", 1) INFLOW("in", "S", "30 + S / 10") OUTFLOW("out", "S", "S * 0.9"),
        STOCK("S", 1) INFLOW("in", "S", "S / 10") OUTFLOW("out", "S", "S * 0.9"),
    };

    for (guint i = 0; i < G_N_ELEMENTS(models); i++) {
        g_auto(Scored) settling = score("'time': {'stop': 1000, 'dt': 0.5},", models[i]);
        gsize row = 0;
        for (; share(&settling, "S out", row) != 0; row++)
            g_assert_cmpfloat_with_epsilon(share(&settling, "S in", row), 0.1, 0.001);
        g_assert_cmpuint(row, >, 40);
        for (; row < settling.n_rows; row++)
            g_assert_cmpfloat(share(&settling, "S in", row), ==, 0);
    }
}

/* Each of 60 links has a score of 1e-8, or of 1e8, as time makes or cancels its target's change. */
static void test_products_beyond_a_double(void)
{
    const char *const gains[] = {"1e-8", "1e8"};

    for (guint i = 0; i < G_N_ELEMENTS(gains); i++) {
        g_autoptr(GString) elements = g_string_new(STOCK("S", 0) VARIABLE("v0", "S"));
        for (int v = 1; v <= 60; v++)
            g_string_append_printf(elements, VARIABLE("v%d", "%s * (v%d - TIME) + TIME"), v,
                                   gains[i], v - 1);
        g_string_append(elements, INFLOW("a", "S", "1 + 3 * v60") OUTFLOW("b", "S", "v60"));
        g_auto(Scored) ring = score("'time': {'stop': 1, 'dt': 1},", elements->str);
        assert_near(ox_results_value(ring.dominance->shares, 0, 0), 0.75);
        assert_near(ox_results_value(ring.dominance->shares, 0, 1), -0.25);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shares/bass", test_bass);
    g_test_add_func("/shares/splitting-a-net-flow", test_splitting_a_net_flow);
    g_test_add_func("/shares/parts", test_parts);
    g_test_add_func("/shares/a-link-that-is-not-read", test_a_link_that_is_not_read);
    g_test_add_func("/shares/a-table-that-turns", test_a_table_that_turns);
    g_test_add_func("/shares/a-limited-flow", test_a_limited_flow);
    g_test_add_func("/shares/rivals-for-a-stock", test_rivals_for_a_stock);
    g_test_add_func("/shares/a-link-from-a-limited-flow", test_a_link_from_a_limited_flow);
    g_test_add_func("/shares/one-way-and-per-step", test_one_way_and_per_step);
    g_test_add_func("/shares/a-store", test_a_store);
    g_test_add_func("/shares/draws-are-held", test_draws_are_held);
    g_test_add_func("/shares/a-chance-flow", test_a_chance_flow);
    g_test_add_func("/shares/equilibrium", test_equilibrium);
    g_test_add_func("/shares/settling", test_settling_gives_no_loop_a_last_turn);
    g_test_add_func("/shares/products-beyond-a-double", test_products_beyond_a_double);
    return g_test_run();
}
