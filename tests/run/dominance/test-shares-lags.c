/* Smooths, delays, macros and machines, against twins that spell out their stocks and flows. */
#include "run/dominance/scored.h"

#define TIME "'time': {'stop': 12, 'dt': 0.25},"

/* The loops "S in", which is the measure of the others, and "S late out". */
#define POND STOCK("S", 10) INFLOW("in", "S", "2 + S / 5") OUTFLOW("out", "S", "late / 2")

/* A twin has loops of its own inside, so it is the ratio of the shares that must agree. */
static void assert_twins(const Scored *short_form, const char *loop, const Scored *twin,
                         const char *const *paths)
{
    for (gsize row = 0; row < short_form->n_rows; row++) {
        double strongest = 0;
        for (const char *const *path = paths; *path; path++) {
            double ratio = share(twin, *path, row) / share(twin, "S in", row);
            strongest = fabs(ratio) > fabs(strongest) ? ratio : strongest;
        }
        assert_near(share(short_form, loop, row) / share(short_form, "S in", row), strongest);
    }
    g_assert_cmpfloat(standing(short_form, loop).weight, >, 0.001);
    g_assert_false(standing(short_form, loop).approximate);
}

#define PATHS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void assert_forms_match(const char *const *forms, const char *twin_elements,
                               const char *path)
{
    g_auto(Scored) twin = score(TIME, twin_elements);

    for (; *forms; forms++) {
        g_autofree char *elements =
            g_strdup_printf(POND ELEMENT("converter", "late", "%s"), *forms);
        g_auto(Scored) scored =
            score(TIME "'links': [{'from': 'S', 'to': 'late', 'sign': '+'}], 'macros': [{'name': "
                       "'lag', 'parameters': 'x', 'body': 'a = INTEG((x - a) / 1.5, 4)\\nlag = "
                       "INTEG((a - lag) / 1.5, 4)'}],",
                  elements);
        assert_twins(&scored, "S late out", &twin, PATHS(path));
    }
}

static void test_smooths(void)
{
    assert_forms_match(PATHS("'rule': {'kind': 'smooth', 'time': 3, 'order': 2, 'initial': 4}",
                             FORMULA("SMTHN(S, 3, 2, 4)"), FORMULA("SMOOTH_N(S, 3, 4, 2)"),
                             FORMULA("SMTH1(SMTH1(S, 1.5, 4), 1.5, 4)"), FORMULA("lag(S)")),
                       POND STOCK("X", 4) INFLOW("f", "X", "(S - X) / 1.5") STOCK("Y", 4)
                           INFLOW("g", "Y", "(X - Y) / 1.5") VARIABLE("late", "Y"),
                       "S f X g Y late out");
}

#define TWO_STAGES(time)                                                                           \
    STOCK("X", 6)                                                                                  \
    STOCK("Y", 6)                                                                                  \
    INFLOW("f", "X", "S")                                                                          \
    VARIABLE("late", "h")                                                                          \
    ELEMENT("flow", "g", "'from': 'X', 'to': 'Y', " FORMULA("X / (" time " / 2)"))                 \
    OUTFLOW("h", "Y", "Y / (" time " / 2)")

static void test_delays(void)
{
    assert_forms_match(PATHS("'rule': {'kind': 'delay', 'time': 3, 'order': 2, 'initial': 4}",
                             FORMULA("DELAYN(S, 3, 2, 4)"), FORMULA("DELAY_N(S, 3, 4, 2)"),
                             FORMULA("DELAY1(DELAY1(S, 1.5, 4), 1.5, 4)")),
                       POND TWO_STAGES("3"), "S f X g Y h late out");
}

/* The time acts on both stages, and the stronger path stands for it. */
static void test_a_loop_through_the_time(void)
{
#define WAIT POND VARIABLE("T", "2 + S / 10")
    g_auto(Scored) delay = score(TIME, WAIT VARIABLE("late", "DELAYN(S, T, 2, 4)"));
    g_auto(Scored) stages = score(TIME, WAIT TWO_STAGES("T"));
    assert_twins(&delay, "S late out", &stages, PATHS("S f X g Y h late out"));
    assert_twins(&delay, "S T late out", &stages, PATHS("S T g Y h late out", "S T h late out"));

    g_auto(Scored) smooth = score(TIME, WAIT VARIABLE("late", "SMTHN(S, T, 2, 4)"));
    g_auto(Scored) gaps =
        score(TIME, WAIT STOCK("X", 4) INFLOW("f", "X", "(S - X) / (T / 2)") STOCK("Y", 4)
                        INFLOW("g", "Y", "(X - Y) / (T / 2)") VARIABLE("late", "Y"));
    assert_twins(&smooth, "S T late out", &gaps, PATHS("S T f X g Y late out", "S T g Y late out"));
}

static void test_an_input_read_now_and_late(void)
{
    g_auto(Scored) both = score(TIME, POND VARIABLE("late", "S / 3 + SMTH1(S * S / 9, 2, 4)"));
    g_auto(Scored) twin =
        score(TIME, POND VARIABLE("late", "S / 3 + X") VARIABLE("feed", "S * S / 9") STOCK("X", 4)
                        INFLOW("f", "X", "(feed - X) / 2"));

    assert_twins(&both, "S late out", &twin, PATHS("S late out", "S feed f X late out"));
}

/* The delay's last operation is the limited flow's request. */
static void test_a_delay_that_is_a_flow(void)
{
#define FLOORED ELEMENT("stock", "S", "'initial': 10, 'min': -1e6") INFLOW("in", "S", "2 + S / 5")
    g_auto(Scored) flow = score(TIME, FLOORED OUTFLOW("out", "S", "DELAY1(S / 2, 3, 2)"));
    g_auto(Scored) twin = score(TIME, POND VARIABLE("late", "DELAY1(S, 3, 4)"));

    assert_twins(&flow, "S out", &twin, PATHS("S late out"));
}

static void test_a_module(void)
{
    g_auto(Scored) flat = score(TIME, POND VARIABLE("late", "SMTH1(S, 2, 4)"));
    g_auto(Scored) nested =
        score(TIME "'modules': [{'name': 'm'}],",
              POND VARIABLE("late", "m.seen")
                  ELEMENT("converter", "m.seen", "'module': 'm', " FORMULA("SMTH1(.S, 2, 4)")));

    assert_twins(&nested, "S m.seen late out", &flat, PATHS("S late out"));
}

static void test_previous_is_a_store(void)
{
    g_auto(Scored) formula = score(TIME, POND VARIABLE("late", "PREVIOUS(S * S / 20, 4)"));
    g_auto(Scored) store =
        score(TIME, POND ELEMENT("store", "late", "'initial': 4, " FORMULA("S * S / 20")));

    assert_twins(&formula, "S late out", &store, PATHS("S late out"));
}

/* Its content gains dt × (S − late) in a step, and a first-order outflow a third of that. */
static void test_pipelines(void)
{
    const char *const forms[] = {"'rule': {'kind': 'delay', 'time': 3, 'order': 0, 'initial': 3}",
                                 FORMULA("DELAY(S, 3, 3)"), FORMULA("DELAY_MATERIAL(S, 3, 3, 0)")};

    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *elements =
            g_strdup_printf(POND ELEMENT("converter", "late", "%s"), forms[i]);
        g_auto(Scored) piped =
            score(TIME "'links': [{'from': 'S', 'to': 'late', 'sign': '+'}],", elements);
        g_autoptr(GArray) level = values_of(piped.model, "S"),
                          late = values_of(piped.model, "late");

        g_assert_true(standing(&piped, "S late out").approximate);
        g_assert_false(standing(&piped, "S in").approximate);
        for (gsize row = 0; row < piped.n_rows; row++) {
            double d_in = rise(level, row), d_out = 0.25 * (at(level, row) - at(late, row)) / 3;
            assert_ratio(&piped, row, "S in", fabs(d_in) / 5, "S late out",
                         -fabs(d_in / (d_in - d_out) * rise(late, row) / 2));
        }
    }
}

/* A first-order outflow is the content over 4, whatever really leaves. */
static void test_machines(void)
{
    const char *const machines[] = {
        ELEMENT("conveyor", "M", "'transit': 4, 'initial': 8"),
        ELEMENT("oven", "M", "'cook': 4, 'capacity': 1e6, 'initial': 8"),
    };

    for (guint i = 0; i < G_N_ELEMENTS(machines); i++) {
        g_autofree char *elements = g_strconcat(
            machines[i], INFLOW("in", "M", "M / 2") ELEMENT("flow", "out", "'from': 'M'"), NULL);
        g_auto(Scored) line = score(TIME, elements);

        g_assert_true(standing(&line, "M out").approximate);
        g_assert_true(standing(&line, "M in").approximate);
        for (gsize row = 0; row < line.n_rows; row++)
            assert_ratio(&line, row, "M in", 0.5, "M out", -0.25);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lags/smooths", test_smooths);
    g_test_add_func("/lags/delays", test_delays);
    g_test_add_func("/lags/a-loop-through-the-time", test_a_loop_through_the_time);
    g_test_add_func("/lags/an-input-read-now-and-late", test_an_input_read_now_and_late);
    g_test_add_func("/lags/a-delay-that-is-a-flow", test_a_delay_that_is_a_flow);
    g_test_add_func("/lags/a-module", test_a_module);
    g_test_add_func("/lags/previous-is-a-store", test_previous_is_a_store);
    g_test_add_func("/lags/pipelines", test_pipelines);
    g_test_add_func("/lags/machines", test_machines);
    return g_test_run();
}
