/* Where a run begins. */
#include "bench.h"

#define SUPPLY "voltage_source V a 0 V=10; "

static double first_value(const char *netlist, OxSolverSettings settings, const char *variable)
{
    g_autoptr(Bench) bench = bench_new(netlist, settings);
    return value_at(bench, 0, variable);
}

static void test_operating_point_or_guesses(void)
{
    const char *netlist =
        SUPPLY "resistor R a b R=2; inductor L b c L=1; capacitor C c 0 C=1 @v~3; "
               "resistor load c 0 R=8 @v~1; heat_capacity H h C=1; "
               "thermal_resistance wall h k R=1; temperature_source oven k T=400";
    assert_near(first_value(netlist, until(1), "C.v"), 8, 1e-12);
    assert_near(first_value(netlist, until(1), "H.T"), 400, 1e-12);
    assert_near(first_value(netlist, cold_until(1), "C.v"), 3, 0);
    assert_near(first_value(netlist, cold_until(1), "L.v"), 7, 1e-12);
    assert_near(first_value(netlist, cold_until(1), "H.T"), 293.15, 0);
}

static void test_the_rest_settles_round_what_is_imposed(void)
{
    const char *netlist = SUPPLY "resistor R1 a b R=1; capacitor C1 b 0 C=1; resistor R2 b c R=1; "
                                 "capacitor C2 c 0 C=1 v_start=2";
    assert_near(first_value(netlist, until(1), "C1.v"), 6, 1e-12);
    g_autoptr(Bench) bench = bench_new(netlist, until(1));
    assert_near(steady_value(bench, "C2.v"), 10, 1e-12);
}

static void test_any_variable_can_be_imposed(void)
{
    assert_near(
        first_value(SUPPLY "resistor R a b R=2 @i=1; capacitor C b 0 C=1", cold_until(1), "C.v"), 8,
        1e-12);
    assert_near(first_value(SUPPLY "resistor R a b R=2; capacitor C b 0 C=1 @der(v)=0",
                            cold_until(1), "C.v"),
                10, 1e-12);
    assert_near(first_value(SUPPLY "resistor R a b R=2 @der(i)=-1; capacitor C b 0 C=1",
                            cold_until(1), "C.v"),
                6, 1e-12);
    assert_near(first_value(SUPPLY "resistor R a b R=2 @LossPower=8; capacitor C b 0 C=1",
                            cold_until(1), "C.v"),
                6, 1e-9);
    assert_near(first_value(SUPPLY "resistor R a b R=2; capacitor C b 0 C=1 @v=R.i^3",
                            cold_until(1), "R.i"),
                1.847419037833, 1e-9);
}

static void test_what_the_operating_point_leaves_open(void)
{
    const char *netlist = SUPPLY
        "inductor L a 0 L=2; inductor K a 0 L=2 @i~3; force_source F x force=6; mass m x m=2 L=1; "
        "heat_capacity H h C=1; heat_source Q h Q_flow=5; flow_source feed 0 t q=1; tank T t A=1";
    g_autoptr(Bench) bench = bench_new(netlist, until(1));
    assert_near(value_at(bench, 0, "m.a"), 3, 1e-12);
    assert_near(value_at(bench, 1, "L.i"), 5, 1e-9);
    assert_near(value_at(bench, 1, "K.i"), 8, 1e-9);
    assert_near(value_at(bench, 1, "m.s"), 1.5, 1e-9);
    assert_near(value_at(bench, 1, "H.T"), 298.15, 1e-9);
    assert_near(value_at(bench, 1, "T.level"), 1, 1e-9);
}

static void test_conflicts(void)
{
    assert_blames(SUPPLY "resistor R a 0 R=1; capacitor C a 0 C=1 v_start=3", until(1), "conflict",
                  "V C");
    assert_blames(
        SUPPLY "resistor R a b R=1; capacitor C1 b 0 C=1 v_start=1; capacitor C2 b 0 C=1 v_start=2",
        cold_until(1), "conflict", "C1 C2");
    assert_blames("inertia A - a J=1 w_start=1; gear G a b ratio=2; inertia B b J=1 w_start=1",
                  cold_until(1), "conflict", "A G B");
    assert_blames("frame A x; frame B x s0=1", until(1), "conflict", "B");
}

static void test_what_agrees_is_no_conflict(void)
{
    assert_near(first_value(SUPPLY "capacitor C a 0 C=1 v_start=10; ground one a2; ground two a2",
                            cold_until(1), "C.i"),
                0, 0);
    assert_near(
        first_value(
            "inertia A - a J=1 w_start=0.3; gear G a b ratio=3; inertia B b J=1 w_start=0.1",
            cold_until(1), "B.w"),
        0.1, 1e-15);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/network/starts/operating-point-or-guesses", test_operating_point_or_guesses);
    g_test_add_func("/network/starts/the-rest-settles-round-what-is-imposed",
                    test_the_rest_settles_round_what_is_imposed);
    g_test_add_func("/network/starts/any-variable-can-be-imposed",
                    test_any_variable_can_be_imposed);
    g_test_add_func("/network/starts/what-the-operating-point-leaves-open",
                    test_what_the_operating_point_leaves_open);
    g_test_add_func("/network/starts/conflicts", test_conflicts);
    g_test_add_func("/network/starts/what-agrees-is-no-conflict", test_what_agrees_is_no_conflict);
    return g_test_run();
}
