/* Opened models run to their closed forms, and expressions come to what Modelica says. */
#include "formats/modelica/models.h"
#include "model/network/diagnosis/diagnosis.h"
#include "model/network/names.h"
#include "network/transient.h"

static double *dup_numbers(const OxModel *model, const OxNetwork *network)
{
    double *numbers = g_new(double, ox_network_n_numbers(network) + 1);
    for (guint i = 0; i < ox_network_n_numbers(network); i++) {
        const char *key;
        const OxElement *part = ox_model_element(model, ox_network_number(network, i, &key));
        numbers[i] = part->rule.numbers[ox_rule_kind_find_number(part->rule.kind, key)];
    }
    return numbers;
}

/* A variable at time 1. */
static double final_value(const char *text, const char *name)
{
    g_autoptr(OxModel) model = open_model(text);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    ox_network_diagnose(model, problems);
    g_autoptr(OxNetwork) network =
        ox_problems_first_error(problems) ? NULL : ox_network_compile(model, problems);
    if (!network)
        g_error("%s\n%s", ox_problems_first_error(problems)->message, text);
    const OxSolverSettings settings = {
        0, 1, OX_METHOD_RADAU, .cold_start = TRUE, .step = NAN, .rtol = 1e-9, .atol = 1e-12};
    g_autofree double *numbers = dup_numbers(model, network);
    g_autoptr(OxTransient) run = ox_transient_new(network, &settings, numbers);
    if (!ox_transient_advance(run, 0) || !ox_transient_advance(run, 1))
        g_error("%s\n%s", ox_transient_failure(run)->message, text);
    guint variable;
    const OxElement *part = ox_network_find_variable(model, name, &variable);
    g_assert_nonnull(part);
    return ox_transient_value(run, ox_columns_find(ox_network_columns(network), part->item.id) +
                                       variable);
}

static void assert_final(const char *text, const char *name, double wanted)
{
    double value = final_value(text, name);
    if (!(fabs(value - wanted) <= 1e-6 * MAX(1, fabs(wanted))))
        g_error("%s is %.12g, not %.12g, in\n%s", name, value, wanted, text);
}

static void test_expressions(void)
{
    const struct {
        const char *text;
        double value;
    } cases[] = {
        {"-2^2", -4},
        {"2^3^2", 512},
        {"(2^3)^2 - -1", 65},
        {"2^-1 .* 4. / .5", 4},
        {"8 / (4 / 2) - (3 - 1)", 2},
        {"if time < 1 then 1 elseif not time > 2 and time <> 3 or false then 2 else 3", 2},
        {"1 + (if time == 1 then 2 else 3)", 3},
        {"mod(-7, 3) + 10 * rem(-7, 3) + 100 * div(-7, 3)", -208},
        {"floor(-1.5) + 10 * ceil(-1.5) + 100 * integer(2.7)", 188},
        {"sign(1 - 3) * abs(-2) * max(1, 2) * min(3, 4)", -12},
        {"log(exp(2)) + log10(1000) + sqrt(16)", 9},
        {"Modelica.Math.asinh(sinh(2)) + Modelica.Math.acosh(cosh(1))", 3},
        {"asin(sin(0.1)) + acos(cos(0.2)) + atan(tan(0.3)) + tanh(1)", 0.6 + tanh(1)},
        {"atan2(1, -1) + 10 * atan2(-1, -1) + 100 * atan2(-1, 0)", G_PI * (0.75 - 7.5 - 50)},
        {"noEvent(smooth(0, 1 + 1)) * homotopy(2 + 1, 9)", 6},
        {"Conversions.to_degF(Conversions.from_degC(100))", 212},
        {"1 / Conversions.from_deg(90 + 90)", 1 / G_PI},
        {"Conversions.to_rpm(Conversions.from_Hz(1)) + Conversions.to_kmh(10)", 96},
        {"Modelica.Constants.T_zero^2 * Modelica.Constants.D2R", 273.15 * 273.15 * G_PI / 180},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(MODEL("output Real y = %s;"), cases[i].text);
        assert_final(text, "y", cases[i].value);
    }
}

/* Wraps y in sums, products and signs at random. The equation must give y back. */
static void test_equations_are_turned_round(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 100; round++) {
        g_autoptr(GString) side = g_string_new("y");
        double y = g_rand_double_range(random, 1, 2), value = y;
        for (int depth = 0; depth < 4; depth++) {
            const char *const before[] = {"-(",    "3 - (",     "7 / (",
                                          "5 * (", "2 + 1 + (", "1 / 4 * ("};
            const char *const after[] = {")", ") + 0.25", ") * 2", ") / 3", ") - 9", ")"};
            const double results[] = {-value,        3.25 - value, 14 / value,
                                      5 * value / 3, value - 6,    value / 4};
            int pick = g_rand_int_range(random, 0, G_N_ELEMENTS(before));
            g_string_append(g_string_prepend(side, before[pick]), after[pick]);
            value = results[pick];
        }
        g_autofree char *text =
            g_strdup_printf(MODEL("Real y; equation %.17g = %s;"), value, side->str);
        assert_final(text, "y", y);
    }
}

static void test_circuit(void)
{
    const char *text = MODEL(
        "parameter SI.Time tau = R.R * C.C; Sources.StepVoltage V(V = 4, offset = 1, startTime = "
        "0.5);"
        "Basic.Resistor R(R = 100, alpha = 0.01, T_ref = 300, T = 400); Basic.Capacitor C(C = "
        "0.005);"
        "Basic.Ground G; Sensors.PowerSensor P; output Real rest = (5 - C.v) / tau;"
        "equation connect(V.p, P.pc); connect(P.nc, R.p); connect(R.n, C.p); connect(C.n, G.p);"
        "connect(V.n, G.p); connect(P.pv, V.p); connect(P.nv, G.p);"
        "initial equation der(C.v) = 0;");
    assert_final(text, "C.v", 5 - 4 * exp(-0.5));
    assert_final(text, "rest", 8 * exp(-0.5));
    assert_final(text, "P.power", 5 * 4 * exp(-0.5) / 200);
}

static void test_bodies(void)
{
    const char *text =
        MODEL("HT.Components.HeatCapacitor a(C = 1, T(start = 393.15, fixed = true)), b(C = 3);"
              "HT.Components.ThermalResistor wall(R = 2); HT.Celsius.TemperatureSensor probe;"
              "parameter SI.Temperature mean(fixed = false); Real excess = a.T - mean;"
              "equation connect(a.port, wall.port_a); connect(wall.port_b, b.port);"
              "connect(probe.port, b.port);"
              "initial equation 4 * mean = a.C * a.port.T + b.C * b.T; b.T = 293.15;");
    assert_final(text, "excess", 75 * exp(-2.0 / 3));
    assert_final(text, "probe.T", 45 - 25 * exp(-2.0 / 3));
}

static void test_joined_bodies_take_the_given_start(void)
{
    assert_final(MODEL("HT.Components.HeatCapacitor a(C = 1), b(C = 2, T(start = 350)), c(C = 3);"
                       "equation connect(a.port, b.port); connect(b.port, c.port);"),
                 "a.T", 350);
}

#define ON_A_DAMPER(mass, damper)                                                                  \
    MODEL("Tr.Components.Fixed wall; Tr.Components.Mass m(m = 1, " mass ");"                       \
          "Tr.Components.Damper d(d = 1, " damper ");"                                             \
          "equation connect(wall.flange, d.flange_a); connect(d.flange_b, m.flange_a);")

static void test_dampers_hold_the_states(void)
{
    assert_final(ON_A_DAMPER("v(start = 5)", "v_rel(start = 2)"), "m.v", 2 / G_E);
    assert_final(ON_A_DAMPER("s(start = 5)", "v_rel(start = 0)"), "m.s", 0);
    assert_final(ON_A_DAMPER("v(start = 5, fixed = true)", "v_rel(start = 2)"), "m.v", 5 / G_E);
    assert_final(MODEL("Ro.Components.Inertia a(J = 1), b(J = 1, w(start = 3));"
                       "Ro.Components.Damper d(d = 1); equation connect(a.flange_b, d.flange_a);"
                       "connect(d.flange_b, b.flange_a);"),
                 "a.w", 3);
}

/* The spring starts stretched by 2 and the mass at rest, so that v'' + 2 v' + v = 0. */
static void test_damper_behind_a_spring(void)
{
    const char *text =
        MODEL("Tr.Components.Fixed wall(s0 = -2); Tr.Components.Spring k(c = 1);"
              "Tr.Components.Damper d(d = 0.5); Tr.Components.Mass m(m = 1);"
              "equation connect(wall.flange, k.flange_a); connect(k.flange_b, d.flange_a);"
              "connect(d.flange_b, m.flange_a);");
    assert_final(text, "m.v", -2 / G_E);
}

static void test_nothing_flows_at_a_free_end(void)
{
    const char *text = ON_A_DAMPER("v(start = 7.3, fixed = true)", "v_rel(start = 0)");
    g_assert_cmpfloat(final_value(text, "m.flange_b.f"), ==, 0);
    assert_final(text, "m.flange_a.f", -7.3 / G_E);
}

static void test_pushed_through_a_rod(void)
{
    const char *text =
        MODEL("Blocks.Sources.Ramp ramp(height = 12, duration = 2); Tr.Sources.Force push;"
              "Tr.Sources.ConstantForce drag(f_constant = -2); Tr.Components.Rod rod(L = 3);"
              "Tr.Components.Mass m(m = 2, L = 1, s(fixed = true), v(start = 1, fixed = true));"
              "Tr.Sensors.MultiSensor meter;"
              "equation connect(ramp.y, push.f); connect(push.flange, meter.flange_a);"
              "connect(meter.flange_b, rod.flange_a); connect(rod.flange_b, m.flange_a);"
              "connect(drag.flange, m.flange_b);");
    assert_final(text, "m.s", 1);
    assert_final(text, "push.flange.s", 1 - 3.5);
    assert_final(text, "meter.power", 6 * 1.5);
    assert_final(text, "drag.f", 2);
}

static void test_gear_on_a_support(void)
{
    const char *text = MODEL(
        "Ro.Sources.ConstantTorque drive(tau_constant = 1, useSupport = true);"
        "Ro.Components.IdealGear gear(ratio = 4, useSupport = true); Ro.Components.Fixed housing;"
        "Ro.Components.Inertia load(J = 2);"
        "equation connect(drive.flange, gear.flange_a); connect(gear.flange_b, load.flange_a);"
        "connect(drive.support, housing.flange); connect(gear.support, housing.flange);");
    assert_final(text, "load.w", 2);
    assert_final(text, "gear.support.tau", 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/modelica/runs/expressions", test_expressions);
    g_test_add_func("/modelica/runs/equations-are-turned-round", test_equations_are_turned_round);
    g_test_add_func("/modelica/runs/circuit", test_circuit);
    g_test_add_func("/modelica/runs/bodies", test_bodies);
    g_test_add_func("/modelica/runs/joined-bodies", test_joined_bodies_take_the_given_start);
    g_test_add_func("/modelica/runs/dampers-hold-the-states", test_dampers_hold_the_states);
    g_test_add_func("/modelica/runs/damper-behind-a-spring", test_damper_behind_a_spring);
    g_test_add_func("/modelica/runs/free-end", test_nothing_flows_at_a_free_end);
    g_test_add_func("/modelica/runs/pushed-through-a-rod", test_pushed_through_a_rod);
    g_test_add_func("/modelica/runs/gear-on-a-support", test_gear_on_a_support);
    return g_test_run();
}
