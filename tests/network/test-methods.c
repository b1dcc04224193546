/* The methods' orders, step control, breakpoints, copies and changes on the way. */
#include "bench.h"

#define FILTER                                                                                     \
    "voltage_source:sine V a 0 V=1 f=1/(2*pi); resistor R a b R=1; capacitor C b 0 C=1 v_start=0"
#define RECTIFIER                                                                                  \
    "voltage_source:sine V s t V=10 f=50; voltage_source:pulse P t 0 V=1 period=0.007; diode D s " \
    "a; resistor R a b R=1; capacitor C b 0 C=1e-4; capacitor C2 b 0 C=1e-4; resistor RL b 0 "     \
    "R=100"

static double filtered(double time)
{
    return (sin(time) - cos(time) + exp(-time)) / 2;
}

static OxSolverSettings with_method(OxSolverSettings settings, OxMethod method, gboolean is_fixed)
{
    settings.method = method;
    settings.fixed_step = is_fixed;
    return settings;
}

static double miss_with_step(OxMethod method, double step, gboolean between)
{
    OxSolverSettings settings = with_method(until(2), method, TRUE);
    settings.step = step;
    if (between)
        return greatest_miss(FILTER, settings, "C.v", filtered);
    g_autoptr(Bench) bench = bench_new(FILTER, settings);
    double miss = fabs(value_at(bench, 2, "C.v") - filtered(2));
    assert_near((double)ox_transient_accuracy(bench->transient).n_steps, 2 / step, 0.5);
    return miss;
}

static double order_of(OxMethod method, gboolean between)
{
    return log2(miss_with_step(method, 0.1, between) / miss_with_step(method, 0.05, between));
}

static void test_orders(void)
{
    assert_near(order_of(OX_METHOD_BACKWARD_EULER, FALSE), 1, 0.1);
    assert_near(order_of(OX_METHOD_TRAPEZOIDAL, FALSE), 2, 0.1);
    assert_near(order_of(OX_METHOD_RADAU, FALSE), 5, 0.1);
    assert_near(order_of(OX_METHOD_BACKWARD_EULER, TRUE), 1, 0.1);
    assert_near(order_of(OX_METHOD_TRAPEZOIDAL, TRUE), 2, 0.15);
    assert_near(order_of(OX_METHOD_RADAU, TRUE), 4, 0.3);
}

static void test_pulses_that_end_need_few_steps(void)
{
    g_autoptr(Bench) bench = bench_new(
        "voltage_source:pulse V a 0 V=1 period=1 nperiod=3; resistor R a 0 R=1", until(1e9));
    assert_near(value_at(bench, 2.25, "R.v"), 1, 1e-9);
    assert_near(value_at(bench, 1e9, "R.v"), 0, 1e-9);
}

static void test_tolerances_are_heeded(void)
{
    const double allowed[] = {1e-6, 2e-5, 1e-3};
    for (guint i = 0; i < G_N_ELEMENTS(allowed); i++) {
        OxSolverSettings settings = with_method(until(40), OX_METHOD_RADAU + i, FALSE);
        double miss = greatest_miss(FILTER, settings, "C.v", filtered);
        assert_near(miss, 0, allowed[i]);
        settings.rtol = 1e-3;
        g_assert_cmpfloat(greatest_miss(FILTER, settings, "C.v", filtered), >, 10 * miss);
    }
}

static void test_default_fixed_step(void)
{
    g_autoptr(Bench) bench = bench_new(FILTER, with_method(until(3), OX_METHOD_TRAPEZOIDAL, TRUE));
    assert_near(value_at(bench, 3, "C.v"), filtered(3), 1e-6);
    OxAccuracy accuracy = ox_transient_accuracy(bench->transient);
    g_assert_cmpuint(accuracy.n_steps, ==, 1000);
    assert_near(accuracy.settings.step, 0.003, 1e-18);
    assert_near(accuracy.least_step, 0.003, 1e-15);
}

static void test_breakpoints(void)
{
    for (guint variant = 0; variant < 6; variant++) {
        g_autoptr(Bench) bench =
            bench_new("current_source:pulse I 0 a I=1 period=0.1 width=1e-3 nperiod=7 "
                      "startTime=0.1; capacitor C a 0 C=1e-6",
                      with_method(until(1), OX_METHOD_RADAU + variant % 3, variant / 3));
        for (guint pulse = 1; pulse <= 7; pulse++) {
            assert_near(value_at(bench, pulse / 10.0, "C.i"), 1, 1e-12);
            assert_near(value_at(bench, pulse / 10.0, "C.v"), pulse - 1, 1e-8);
        }
        assert_near(value_at(bench, 1, "C.v"), 7, 1e-8);
        g_assert_cmpuint(ox_transient_accuracy(bench->transient).n_breakpoints, ==, 15);
    }
}

static void test_a_late_sine_is_not_stepped_over(void)
{
    g_autoptr(Bench) bench =
        bench_new("voltage_source:sine V a 0 V=1 f=1000 startTime=9.9 offset=2; resistor R a 0 R=1",
                  until(10));
    assert_near(value_at(bench, 9.8, "R.v"), 2, 0);
    assert_near(value_at(bench, 9.95025, "R.v"), 3, 2e-6);
}

static void test_copies_go_on_alike(void)
{
    for (guint variant = 0; variant < 6; variant++) {
        g_autoptr(Bench) bench =
            bench_new(variant < 3 ? RECTIFIER : FILTER,
                      with_method(until(0.04), OX_METHOD_RADAU + variant % 3, variant % 3 == 2));
        g_autoptr(OxTransient) relay = ox_transient_copy(bench->transient);
        gsize n_bytes = ox_columns_count(ox_network_columns(bench->network)) * sizeof(double);
        for (guint row = 0; row <= 40; row++) {
            g_autoptr(OxTransient) last = relay;
            relay = ox_transient_copy(last);
            g_assert_true(ox_transient_advance(bench->transient, row * 0.001));
            g_assert_true(ox_transient_advance(relay, row * 0.001));
            g_assert_cmpmem(ox_transient_row(relay), n_bytes, ox_transient_row(bench->transient),
                            n_bytes);
        }
    }
}

static void test_a_change_keeps_what_is_stored(void)
{
    g_autoptr(Bench) bench = bench_new(
        "voltage_source V a 0 V=1; resistor R a b R=1; inductor L b 0 L=1", cold_until(3));
    double current = value_at(bench, 1, "L.i");
    g_assert_true(ox_transient_set_number(bench->transient, bench_number(bench, "R", "R"), 0));
    assert_near(value_at(bench, 1, "L.i"), current, 1e-15);
    assert_near(value_at(bench, 1, "L.v"), 1, 1e-15);
    assert_near(value_at(bench, 3, "L.i"), current + 2, 1e-9);
    g_assert_false(ox_transient_set_number(bench->transient, bench_number(bench, "L", "L"), 0));
}

static void test_nothing_to_solve(void)
{
    g_autoptr(Bench) bench = bench_new("output y value=2*time", until(1));
    assert_near(value_at(bench, 0.25, "y"), 0.5, 0);
    g_autoptr(Bench) empty = bench_new("", with_method(until(1), OX_METHOD_TRAPEZOIDAL, FALSE));
    g_assert_true(ox_transient_advance(empty->transient, 1));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/network/methods/orders", test_orders);
    g_test_add_func("/network/methods/pulses-that-end", test_pulses_that_end_need_few_steps);
    g_test_add_func("/network/methods/tolerances-are-heeded", test_tolerances_are_heeded);
    g_test_add_func("/network/methods/default-fixed-step", test_default_fixed_step);
    g_test_add_func("/network/methods/breakpoints", test_breakpoints);
    g_test_add_func("/network/methods/a-late-sine-is-not-stepped-over",
                    test_a_late_sine_is_not_stepped_over);
    g_test_add_func("/network/methods/copies-go-on-alike", test_copies_go_on_alike);
    g_test_add_func("/network/methods/a-change-keeps-what-is-stored",
                    test_a_change_keeps_what_is_stored);
    g_test_add_func("/network/methods/nothing-to-solve", test_nothing_to_solve);
    return g_test_run();
}
