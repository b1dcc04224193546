/* What is outside the subset, is wrong, or is past a limit. */
#include "formats/modelica/models.h"

static void assert_first_error(const char *text, guint line, const char *words)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(read_modelica(text, problems));
    assert_problem(ox_problems_first_error(problems), line, words);
}

static void test_one_error_each(void)
{
    static const char *const cases[][2] = {
        {"Ideal.IdealDiode d; Basic.Ground g; equation connect(d.p, g.p);", "“Ideal.IdealDiode”"},
        {"Basic.Resistor r[3];", "“r” is an array"},
        {"extends Base;", "extends “Base”"},
        {"Real x; algorithm x := 1;", "“algorithm”"},
        {"Real x; equation for i in 1:2 loop if i > 1 then x = 1; end if; end for;", "“for”"},
        {"Real x; equation der(x) = -x;", "give a declared variable"},
        {"Real x; equation x * x = 2;", "give a declared variable"},
        {"Real x = 1; equation x = 2;", "give a declared variable"},
        {"Real x;", "gives “x” its value"},
        {"parameter Real k;", "“k” has no value"},
        {"parameter Real k = time;", "“time” changes in time"},
        {"parameter Real k = 1, k = 2;", "declared twice"},
        {"parameter Real k = j;", "“j” is not declared"},
        {"parameter Real k = delay(1, 2);", "function “delay”"},
        {"parameter Real k = sin(1, 2);", "takes 1 value"},
        {"parameter Real k = {1, 2};", "arrays"},
        {"parameter Real k = 1e999;", "too large"},
        {"parameter Real k = 1,5;", "Expected a name"},
        {"parameter Real k = 4.7k;", "found “k”"},
        {"parameter Real k = \x1b;", "U+001B"},
        {"Basic.Resistor r(Rs = 1);", "no parameter or variable “Rs”"},
        {"Basic.Resistor r(R = 1, R = 2);", "given twice"},
        {"Basic.Resistor r(R = 1, v = 2);", "“r.v” is a variable"},
        {"Basic.Resistor r(R(fixed = false));", "cannot solve for"},
        {"Basic.Resistor r(R = 1, useHeatPort = true);", "connected to nothing"},
        {"Basic.Resistor r(R = 1) Basic.Ground g;", "Expected “;”"},
        {"Basic.Ground g equation connect(g.p, g.p);", "found “equation”"},
        {"Basic.Ground g; equation connect(g.p, g.n);", "“g.n” is no port"},
        {"Basic.Ground g; equation connect(g.p, h.p);", "“h.p” is not declared"},
        {"Basic.Resistor r(R = 1;", "never closed"},
        {"/* Basic.Ground g;", "never closed"},
        {"Sources.StepVoltage v(V = 1, redeclare Other signalSource);", "redeclarations"},
        {"Semiconductors.Diode d(useTemperatureDependency = true);", "useTemperatureDependency"},
        {"Tr.Components.Damper d(d = 1, useHeatPort = true);", "“useHeatPort”"},
        {"HT.Components.HeatCapacitor c;", "needs a value for “C”"},
        {"parameter Boolean b = not b; Basic.Ground g if b;", "depends on itself"},
        {"Basic.Capacitor c(C = 1); initial equation c.v^2 = 1;", "initial equations"},
        {"parameter Real k(fixed = false); Basic.Ground g; initial equation k = g.p.i;",
         "no fixed start value"},
        {"annotation(experiment(StartTime = 2, StopTime = 1));", "“StopTime”"},
        {"annotation(experiment(StartTime = -1e308, StopTime = 1e308));", "too far"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf(MODEL("\r\n// a line\r%s"), cases[i][0]);
        g_autoptr(GPtrArray) problems = ox_problems_new();
        g_assert_null(read_modelica(text, problems));
        assert_problem(ox_problems_first_error(problems), 3, cases[i][1]);
        g_assert_cmpuint(problems->len, ==, 1);
    }
    assert_first_error("", 1, "no model");
    assert_first_error("model A end B;", 1, "Expected “A”");
}

static void test_all_at_once(void)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(read_modelica(MODEL("parameter Real k = f(1) \"two\nlines\";\n"
                                      "Ideal.IdealThyristor t;\n"
                                      "Blocks.Math.Gain g; equation\n"
                                      "when time > 1 then reinit(t.v, 0); end when;\n"
                                      "terminate(\"now\");"),
                                problems));
    const guint lines[] = {1, 3, 4, 5, 6};
    const char *const words[] = {"“f”", "IdealThyristor", "Gain", "“when”", "“terminate”"};
    g_assert_cmpuint(problems->len, ==, G_N_ELEMENTS(lines));
    for (guint i = 0; i < problems->len; i++)
        assert_problem(problems->pdata[i], lines[i], words[i]);
}

static void assert_nesting_refused(const char *before, const char *open, const char *close,
                                   guint depth, const char *words)
{
    g_autoptr(GString) text = g_string_new("model M ");
    g_string_append(text, before);
    for (guint i = 0; i < 2 * depth; i++)
        g_string_append(g_string_append(text, i == depth ? "x" : ""), i < depth ? open : close);
    g_string_append(text, "; parameter Real x = 1; end M;");
    assert_first_error(text->str, 1, words);
}

static void test_limits(void)
{
    const char *value = "parameter Real k = ";
    assert_nesting_refused(value, "(", ")", 100000, "200 levels");
    assert_nesting_refused(value, "-", "", 100000, "200 levels");
    assert_nesting_refused(value, "2^", "", 100000, "200 levels");
    assert_nesting_refused(value, "if true then 1 else ", "", 100000, "200 levels");
    assert_nesting_refused(value, "sign(", ")", 60, "grows too long");
    assert_nesting_refused(value, "a.", "", 100000, "1000 bytes");
    assert_nesting_refused("Real ", "a(", ")", 100000, "200 levels");
    assert_nesting_refused("", "package P ", "", 100000, "200 levels");
}

static void test_long_sum(void)
{
    g_autoptr(GString) text = g_string_new("model M parameter Real k = 0");
    for (guint i = 0; i < 50000; i++)
        g_string_append(text, "+1");
    g_autoptr(OxModel) model = open_model(g_string_append(text, "; end M;")->str);
    g_assert_cmpuint(strlen(part_named(model, "k")->expressions), >, 200000);
}

static void test_errors_are_bounded(void)
{
    g_autoptr(GString) text = g_string_new("model M");
    for (guint i = 0; i < 5000; i++)
        g_string_append_printf(text, "\nUnknown u%u;", i);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(read_modelica(g_string_append(text, "end M;")->str, problems));
    g_assert_cmpuint(problems->len, ==, 101);
    assert_problem(problems->pdata[100], 0, "stopped after 100");
}

static void test_damage(void)
{
    assert_survives_damage(
        "m.mo",
        "within Modelica.Electrical.Analog; model M 'Title' import Modelica.Constants.{pi};\n"
        "parameter Boolean on = 1 < 2; parameter SI.Time k(fixed = false); Real y;\n"
        "Basic.Capacitor c(C = if on then sqrt(pi) else -2^2, v(start = 1, fixed = on)) if on\n"
        "  annotation(Placement(transformation(extent = {{0, 0}, {20, 20}}, rotation = 90)));\n"
        "Basic.Resistor r(R = 1, T = 300) annotation(Placement(transformation(origin = {50, "
        "50})));\n"
        "equation 2 * y = c.v; connect(c.n, r.p)\n"
        "  annotation(Line(points = {{-10, 20}, {-10, 50}, {40, 50}}));\n"
        "initial equation k = c.v; der(r.v) = 0;\n"
        "annotation(experiment(StopTime = 2), Diagram(graphics = {Text(extent = {{0, 0}, {9, 9}},\n"
        "  textString = 'Hello')})); end M;",
        7);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/modelica/refusals/one-error-each", test_one_error_each);
    g_test_add_func("/modelica/refusals/all-at-once", test_all_at_once);
    g_test_add_func("/modelica/refusals/limits", test_limits);
    g_test_add_func("/modelica/refusals/long-sum", test_long_sum);
    g_test_add_func("/modelica/refusals/errors-are-bounded", test_errors_are_bounded);
    g_test_add_func("/modelica/refusals/damage", test_damage);
    return g_test_run();
}
