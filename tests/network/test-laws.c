/* Expressions: users' laws, parameters and outputs. */
#include "bench.h"
#include "network/formula.h"

static OxLeaf only_x(const char *name, gconstpointer scope)
{
    return (OxLeaf){g_str_equal(name, "x") ? OX_LEAF_ACROSS : OX_LEAF_NONE};
}

static OxDual evaluate(const char *text, double x)
{
    g_autoptr(OxFormula) formula = ox_formula_new(text, only_x, NULL, NULL);
    return ox_formula_evaluate(formula, &(OxFormulaInputs){.across = x, .by = {OX_LEAF_ACROSS}});
}

static void test_powers(void)
{
    assert_near(evaluate("-2^2", 0).value, -4, 0);
    assert_near(evaluate("2^3^2", 0).value, 512, 0);
    assert_near(evaluate("x^3", -2).slope, 12, 0);
}

static void test_slopes_agree_with_differences(void)
{
    const char *texts[] = {"x*x/(1+x)-x",
                           "-abs(-x)",
                           "sqrt(x)",
                           "x^x",
                           "arccos(x)",
                           "arcsin(x)",
                           "arctan(x)",
                           "cos(x)",
                           "cosh(x)",
                           "exp(2*x)",
                           "ln(x)",
                           "log10(x)",
                           "sin(pi*x)",
                           "sinh(x)",
                           "tan(x)",
                           "tanh(x)",
                           "max(0,x,3*x)",
                           "min(1,2*x)",
                           "safediv(1,x)",
                           "safediv(x,0,2*x)",
                           "if x>0 then x*x else 0",
                           "int(x)+x",
                           "mod(-1,x)",
                           "rem(5*x,1)"};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        assert_near(evaluate(texts[i], 0.3).slope,
                    (evaluate(texts[i], 0.3 + 1e-6).value - evaluate(texts[i], 0.3 - 1e-6).value) /
                        2e-6,
                    1e-7);
}

static void test_steep_and_level_laws(void)
{
    g_autoptr(Bench) bench =
        bench_new("voltage_source V a 0 V=50; resistor R a b R=1000; resistor D b 0 "
                  "law=1e-14*(exp(v/0.025)-1);"
                  "current_source I 0 c I=8; resistor cube c 0 law=v^3; current_source J 0 d I=3; "
                  "conductor root d 0 G=2 law=G*sqrt(abs(v))*(1-2*(v<0));"
                  "current_source K 0 e I=1; resistor dead e 0 law=max(v-5,0); current_source L 0 "
                  "f I=0.5; resistor soft f 0 law=tanh(v-4)",
                  until(1));
    assert_near(value_at(bench, 0, "D.v"), 0.025 * log1p(value_at(bench, 0, "R.i") / 1e-14), 1e-9);
    assert_near(value_at(bench, 1, "cube.v"), 2, 1e-9);
    assert_near(value_at(bench, 1, "root.v"), 2.25, 1e-9);
    assert_near(value_at(bench, 1, "dead.v"), 6, 1e-9);
    assert_near(value_at(bench, 1, "soft.v"), 4 + atanh(0.5), 1e-9);
}

static double coasting(double time)
{
    return 10 / (1 + 10 * time);
}

static void test_quadratic_drag(void)
{
    assert_near(greatest_miss("mass m a m=1 v_start=10; damper air 0 a law=v_rel*abs(v_rel)",
                              cold_until(5), "m.v", coasting),
                0, 1e-5);
}

static double filling(double time)
{
    return sqrt(1 + 2 * time) - 1;
}

static double charging(double time)
{
    return 2 * (1 + 2 * time) + 1;
}

static void test_stored_quantities(void)
{
    assert_near(greatest_miss("current_source I 0 a I=1; capacitor C a 0 law=v+v^2/2",
                              cold_until(4), "C.v", filling),
                0, 2e-6);
    assert_near(
        greatest_miss("flow_source I 0 a q=1; tank T a law=p+p^2/2", cold_until(4), "T.p", filling),
        0, 2e-6);
    assert_near(
        greatest_miss("voltage_source:ramp V a 0 V=8 duration=4; capacitor C a 0 law=v+v^2/2+time",
                      cold_until(3), "C.i", charging),
        0, 1e-6);
}

static void test_a_source_may_be_any_function_of_time(void)
{
    assert_near(greatest_miss("voltage_source V a 0 V=3*time+2*time^2; capacitor C a 0 C=1",
                              until(3), "C.i", charging),
                0, 1e-6);
}

static double switched(double time)
{
    return time < 0.5123 ? 1 : exp(0.5123 - time);
}

static void test_a_law_that_switches(void)
{
    assert_near(greatest_miss("capacitor C a 0 C=1 v_start=1; resistor S a 0 law=v*(time>0.5123)",
                              until(2), "C.v", switched),
                0, 2e-6);
    assert_near(greatest_miss("capacitor C a 0 C=1 v_start=1; resistor R a b R=0.5; resistor S b 0 "
                              "law=v*(1e-12+2*(time>0.5123))",
                              until(2), "C.v", switched),
                0, 2e-6);
}

static void test_parameters_follow_sliders(void)
{
    g_autoptr(Bench) bench = bench_new(
        "output twice value=2*y; output y value=R2.v*k+time; voltage_source V a 0 V=12; resistor "
        "R1 a b R=R2.R*k; resistor R2 b 0 R=K; parameter K value=100*k; parameter k value=2",
        until(1));
    assert_near(value_at(bench, 0.5, "twice"), 17, 1e-12);
    g_assert_true(ox_transient_set_number(bench->transient, bench_number(bench, "k", "value"), 3));
    assert_near(value_at(bench, 0.5, "R1.R_actual"), 900, 0);
    assert_near(value_at(bench, 1, "y"), 10, 1e-12);
}

static void test_faulty_expressions(void)
{
    assert_blames("parameter k value=1; resistor R a 0 R=K", until(1), "“K”", "R");
    assert_blames(
        "parameter z value=a; parameter a value=b; parameter b value=R.R; resistor R x 0 R=a",
        until(1), "circle", "a b R");
    assert_blames("output y value=y+1", until(1), "circle", "y");
    assert_blames("resistor R a 0 R=1+", until(1), "missing", "R");
    assert_blames("resistor R a 0 R=1+time", until(1), "time", "R");
    assert_blames("resistor R a 0 law=smth1(v,1)", until(1), "smth1", "R");
    assert_blames("resistor R a 0 R=1/0", until(1), "finite", "R");
    assert_blames("diode D a 0 Is=0", until(1), "above 0", "D");
    assert_blames("voltage_source:pulse V a 0 V=1 period=0", until(1), "period", "V");
}

static void test_failures_name_the_part(void)
{
    assert_blames("voltage_source V b 0 V=1; current_source I 0 a I=2; resistor S a 0 law=tanh(v)",
                  until(1), "“S”", "S");
    assert_blames("current_source I 0 a I=1; conductor G a 0 G=0", until(1), "Nothing settles",
                  "I");
    assert_blames("voltage_source V1 a 0 V=1; resistor R a 0 R=1; voltage_source V2 a 0 V=2",
                  until(1), "Nothing settles", "V1 V2");
    assert_blames("voltage_source:sine V a 0 V=1 f=1e9; resistor R a 0 R=1", until(1), "limit", "");
}

static void test_a_blow_up_has_its_time(void)
{
    g_autoptr(Bench) bench =
        bench_new("capacitor C a 0 C=1 v_start=1; resistor N a 0 law=-v^2", until(2));
    assert_near(value_at(bench, 0.9, "C.v"), 10, 1e-4);
    g_assert_false(ox_transient_advance(bench->transient, 1.1));
    assert_near(ox_transient_failure(bench->transient)->time, 1, 1e-5);
    g_assert_nonnull(strstr(ox_transient_failure(bench->transient)->message, "at time 1 s."));
    g_assert_false(ox_transient_advance(bench->transient, 1.2));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_test_add_func("/network/laws/powers", test_powers);
    g_test_add_func("/network/laws/slopes-agree-with-differences",
                    test_slopes_agree_with_differences);
    g_test_add_func("/network/laws/steep-and-level-laws", test_steep_and_level_laws);
    g_test_add_func("/network/laws/quadratic-drag", test_quadratic_drag);
    g_test_add_func("/network/laws/stored-quantities", test_stored_quantities);
    g_test_add_func("/network/laws/a-source-may-be-any-function-of-time",
                    test_a_source_may_be_any_function_of_time);
    g_test_add_func("/network/laws/a-law-that-switches", test_a_law_that_switches);
    g_test_add_func("/network/laws/parameters-follow-sliders", test_parameters_follow_sliders);
    g_test_add_func("/network/laws/faulty-expressions", test_faulty_expressions);
    g_test_add_func("/network/laws/failures-name-the-part", test_failures_name_the_part);
    g_test_add_func("/network/laws/a-blow-up-has-its-time", test_a_blow_up_has_its_time);
    return g_test_run();
}
