/* Circuits that a plain solver gets wrong, and those of a higher index. */
#include "bench.h"

#define MAINS (100 * G_PI)

static void test_divider(void)
{
    g_autoptr(Bench) bench = bench_new(
        "voltage_source V a 0 V=12; resistor R1 a b R=1000; resistor R2 b 0 R=1000", until(1));
    assert_near(steady_value(bench, "R2.p.v"), 6, 1e-12);
    assert_near(value_at(bench, 0.5, "R2.v"), 6, 1e-12);
    assert_near(value_at(bench, 1, "V.i"), -0.006, 1e-15);
    assert_near(value_at(bench, 1, "R1.n.i"), -0.006, 1e-15);
    assert_near(value_at(bench, 1, "R1.LossPower"), 0.036, 1e-15);
    assert_near(value_at(bench, 1, "R1.T_heatPort"), 300.15, 0);
}

static void test_diode_current(void)
{
    g_autoptr(Bench) bench =
        bench_new("voltage_source V a 0 V=5; resistor R a b R=10; diode D b 0 Is=1e-18", until(1));
    assert_near(value_at(bench, 0, "D.i"), 0.3948407253, 1e-9);
    assert_near(value_at(bench, 1, "D.i"), value_at(bench, 1, "R.i"), 1e-14);
    g_assert_cmpuint(ox_transient_accuracy(bench->transient).n_straightened, ==, 1);
}

static void test_false_singular(void)
{
    g_autoptr(Bench) bench = bench_new("voltage_source V a 0 V=12; resistor lead a b R=1e-3; "
                                       "resistor R1 b c R=1e11; resistor R2 c 0 R=1e11",
                                       until(1));
    assert_near(value_at(bench, 1, "R2.v"), 6, 1e-9);
    assert_near(value_at(bench, 1, "lead.i"), 6e-11, 1e-20);
}

static void test_huge_resistance(void)
{
    g_autoptr(Bench) bench = bench_new("current_source I 0 a I=1; resistor R a 0 R=1e10", until(1));
    assert_near(value_at(bench, 1, "R.v"), 1e10, 1e-3);
}

static void test_coil_behind_a_diode_does_not_ring(void)
{
    const char *netlists[] = {"voltage_source:sine V a 0 V=10 f=50; library_diode D a b; resistor "
                              "R b c R=10; inductor L c 0 L=0.05 i_start=0",
                              "voltage_source:sine V a 0 V=10 f=50; diode D a b; resistor R b c "
                              "R=10; inductor L c 0 L=0.05 i_start=0"};
    for (guint variant = 0; variant < 12; variant++) {
        OxSolverSettings settings = until(0.04);
        settings.method = OX_METHOD_RADAU + variant % 3;
        settings.fixed_step = variant / 3 % 2;
        g_autoptr(Bench) bench = bench_new(netlists[variant / 6], settings);
        g_test_message("variant %u", variant);
        g_assert_cmpfloat(value_at(bench, 0.007, "L.i"), >, 0.5);
        for (guint row = 0; row < 20; row++)
            assert_near(value_at(bench, 0.015 + row * 0.0002, "L.v"), 0, 5e-3);
    }
}

static double mains(double time)
{
    return sin(MAINS * time);
}

static void test_interpolation(void)
{
    const char *netlist = "voltage_source:sine V a 0 V=1 f=50; resistor R a 0 R=1";
    g_autoptr(Bench) bench = bench_new(netlist, until(1));
    assert_near(value_at(bench, 0.0045, "R.v"), 0.9876883406, 2e-6);
    assert_near(greatest_miss(netlist, until(0.977), "R.i", mains), 0, 2e-6);
}

static void test_capacitor_across_a_ramp(void)
{
    g_autoptr(Bench) bench = bench_new(
        "voltage_source:ramp V a 0 V=10 duration=0.4 offset=1; capacitor C a 0 C=1e-3", until(1));
    assert_near(value_at(bench, 0, "C.i"), 0.025, 1e-12);
    assert_near(value_at(bench, 0.399, "V.i"), -0.025, 1e-9);
    assert_near(value_at(bench, 0.4, "C.i"), 0, 1e-12);
    assert_near(value_at(bench, 1, "C.v"), 11, 1e-12);
    assert_near(steady_value(bench, "C.i"), 0, 0);
}

static double mains_slope(double time)
{
    return MAINS * cos(MAINS * time);
}

static void test_derivatives_of_sources(void)
{
    assert_near(greatest_miss("voltage_source:sine V a 0 V=1 f=50 offset=300; capacitor C a 0 C=1",
                              cold_until(0.07), "C.i", mains_slope),
                0, 2e-5 * MAINS);
    assert_near(greatest_miss("current_source:sine I 0 a I=1 f=50; inductor L a 0 L=1", until(0.07),
                              "L.v", mains_slope),
                0, 2e-5 * MAINS);
}

static void test_current_of_a_stiff_capacitor(void)
{
    g_autoptr(Bench) bench = bench_new("voltage_source:sine V a 0 V=100 f=50 phase=pi/2; resistor "
                                       "R a b R=0.1; capacitor C b 0 C=1e-6",
                                       until(0.1));
    double peak = 1e-4 * MAINS;
    for (guint row = 1; row <= 300; row++)
        assert_near(value_at(bench, row / 3000.0, "C.i"), -peak * mains(row / 3000.0 - 1e-7),
                    2e-5 * peak);
}

static void test_accuracy_after_an_inrush(void)
{
    g_autoptr(Bench) bench = bench_new("voltage_source:step V a 0 V=69; library_diode D a b; "
                                       "capacitor C b 0 C=2e-4; inductor L b 0 L=0.02",
                                       cold_until(0.02));
    double conductance = 1e-6 * exp(15) / 0.04, lag = 2e-4 / conductance;
    /* On the straight part of the diode, the voltage droops as the coil's current grows. */
    for (guint row = 1; row <= 50; row++)
        assert_near(value_at(bench, 0.002 + row * 3e-4, "C.i"),
                    -lag * value_at(bench, 0.002 + row * 3e-4, "L.v") / 0.02, 1e-7);
}

static double quarter_decay(double time)
{
    return exp(-time) / 4;
}

static void test_stores_that_share_a_state(void)
{
    assert_near(greatest_miss("voltage_source V a 0 V=1; resistor R a b R=1; capacitor C1 b 0 "
                              "C=0.25; capacitor C2 b 0 C=0.75",
                              cold_until(5), "C1.i", quarter_decay),
                0, 1e-6);
    assert_near(greatest_miss("voltage_source V a 0 V=1; inductor L1 a b L=0.25; resistor R b c "
                              "R=1; inductor L2 c 0 L=0.75",
                              cold_until(5), "L1.v", quarter_decay),
                0, 1e-6);
}

static void test_a_jump_shares_out_charge(void)
{
    g_autoptr(Bench) bench = bench_new("voltage_source:step V a 0 V=12 offset=4 startTime=0.3; "
                                       "capacitor C1 a b C=1e-6; capacitor C2 b 0 C=3e-6",
                                       until(1));
    assert_near(value_at(bench, 0, "C2.v"), 1, 1e-12);
    assert_near(value_at(bench, 0.1 + 0.2, "C2.v"), 4, 1e-12);
    assert_near(value_at(bench, 1, "C1.i"), 0, 1e-12);
}

static void test_bridge(void)
{
    for (guint variant = 0; variant < 6; variant++) {
        const char *kind = variant % 2 ? "diode" : "library_diode";
        g_autofree char *netlist = g_strdup_printf(
            "voltage_source:sine V s b V=17 f=50; resistor Rs s a R=1.5; %s D1 a p; %s D2 b p; %s "
            "D3 0 a; %s D4 0 b; capacitor C p 0 C=470e-6; resistor RL p 0 R=100",
            kind, kind, kind, kind);
        OxSolverSettings settings = until(0.1);
        settings.method = variant / 2 == 2 ? OX_METHOD_TRAPEZOIDAL : OX_METHOD_RADAU;
        settings.fixed_step = variant / 2 == 1;
        g_autoptr(Bench) bench = bench_new(netlist, settings);
        double charged = value_at(bench, 0.088, "C.v");
        assert_near(charged, 14.6, 0.5);
        assert_near(value_at(bench, 0.092, "C.v"), charged * exp(-0.004 / 0.047), 5e-4);
        OxAccuracy accuracy = ox_transient_accuracy(bench->transient);
        g_assert_cmpuint(accuracy.n_steps, <, 5000);
    }
}

static double bridge_supply(double time)
{
    return 17 * sin(2 * G_PI * 50 * time);
}

static void test_source_that_floats(void)
{
    const char *netlist =
        "voltage_source:sine V s b V=17 f=50; resistor Rs s a R=1.5; diode D1 a p; diode D2 b p; "
        "diode D3 0 a; diode D4 0 b; capacitor C p 0 C=470e-6; resistor RL p 0 R=100";
    assert_near(greatest_miss(netlist, until(0.1), "V.v", bridge_supply), 0, 17 * 2e-6);
}

static double small_current(double time)
{
    return 1e-6 * exp(-time / 1e-3);
}

static void test_current_of_a_small_capacitor(void)
{
    const char *netlist = "voltage_source V a 0 V=1; resistor R a b R=1e6; capacitor C b 0 C=1e-9";
    assert_near(greatest_miss(netlist, cold_until(0.01), "C.i", small_current), 0, 1e-10);
}

static void test_ideal_transformer(void)
{
    g_autoptr(Bench) bench = bench_new(
        "voltage_source V a 0 V=10; ideal_transformer T a 0 b 0 n=5 Lm1=2; resistor R b 0 R=4",
        cold_until(1));
    assert_near(value_at(bench, 0, "T.v2"), 2, 1e-12);
    assert_near(value_at(bench, 0, "T.i1") * 10, -value_at(bench, 0, "T.i2") * 2, 1e-12);
    assert_near(value_at(bench, 1, "T.im1"), 5, 1e-9);
    assert_near(value_at(bench, 1, "T.i1"), 5.1, 1e-9);
}

static void test_coupled_coils(void)
{
    g_autoptr(Bench) open =
        bench_new("voltage_source V a 0 V=10; transformer T a 0 b 0 L1=2 L2=3 M=1; voltmeter U b 0",
                  cold_until(1));
    assert_near(value_at(open, 0, "U.v"), 5, 1e-12);
    assert_near(value_at(open, 1, "T.i1"), 5, 1e-9);
    g_autoptr(Bench) tight = bench_new("voltage_source:step V a 0 V=10 startTime=0.5; transformer "
                                       "T a 0 b 0 L1=1 L2=4 M=2; resistor R b 0 R=10",
                                       cold_until(1));
    assert_near(value_at(tight, 0.5, "T.v2"), 20, 1e-9);
    assert_near(value_at(tight, 1, "T.i1"), 4 + 5, 1e-8);
}

static void test_meters_and_signals(void)
{
    g_autoptr(Bench) bench =
        bench_new("signal:ramp s u k=8 duration=2; voltage_source:input V a 0 u; ammeter A a b i; "
                  "wattmeter W b c c 0; resistor R c 0 R=2; current_source:input I 0 d i; "
                  "conductor G d 0 G=0.1; resistor wire d e R=0; potential_sensor P e",
                  until(1));
    assert_near(value_at(bench, 1, "A.i"), 2, 1e-12);
    assert_near(value_at(bench, 1, "W.power"), 8, 1e-12);
    assert_near(value_at(bench, 1, "P.phi"), 20, 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/network/circuits/divider", test_divider);
    g_test_add_func("/network/circuits/diode-current", test_diode_current);
    g_test_add_func("/network/circuits/false-singular", test_false_singular);
    g_test_add_func("/network/circuits/huge-resistance", test_huge_resistance);
    g_test_add_func("/network/circuits/coil-behind-a-diode-does-not-ring",
                    test_coil_behind_a_diode_does_not_ring);
    g_test_add_func("/network/circuits/interpolation", test_interpolation);
    g_test_add_func("/network/circuits/capacitor-across-a-ramp", test_capacitor_across_a_ramp);
    g_test_add_func("/network/circuits/derivatives-of-sources", test_derivatives_of_sources);
    g_test_add_func("/network/circuits/current-of-a-stiff-capacitor",
                    test_current_of_a_stiff_capacitor);
    g_test_add_func("/network/circuits/accuracy-after-an-inrush", test_accuracy_after_an_inrush);
    g_test_add_func("/network/circuits/stores-that-share-a-state", test_stores_that_share_a_state);
    g_test_add_func("/network/circuits/a-jump-shares-out-charge", test_a_jump_shares_out_charge);
    g_test_add_func("/network/circuits/bridge", test_bridge);
    g_test_add_func("/network/circuits/source-that-floats", test_source_that_floats);
    g_test_add_func("/network/circuits/current-of-a-small-capacitor",
                    test_current_of_a_small_capacitor);
    g_test_add_func("/network/circuits/ideal-transformer", test_ideal_transformer);
    g_test_add_func("/network/circuits/coupled-coils", test_coupled_coils);
    g_test_add_func("/network/circuits/meters-and-signals", test_meters_and_signals);
    return g_test_run();
}
