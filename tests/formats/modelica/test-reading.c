/* What Modelica's declarations and equations become. */
#include "formats/modelica/library.h"
#include "formats/modelica/models.h"

static double number_of(const OxModel *model, const char *name, const char *key)
{
    const OxElement *part = part_named(model, name);
    int index = ox_rule_kind_find_number(part->rule.kind, key);
    g_assert_cmpint(index, >=, 0);
    return part->rule.numbers[index];
}

static void assert_expression(const OxModel *model, const char *name, const char *key,
                              const char *wanted)
{
    g_autofree char *text = ox_part_dup_expression(part_named(model, name), key);
    g_assert_cmpstr(text, ==, wanted);
}

static void assert_kind(const OxModel *model, const char *name, const char *key)
{
    g_assert_cmpstr(part_named(model, name)->rule.kind->key, ==, key);
}

static guint count_wires(const OxModel *model)
{
    return ox_model_items(model, OX_ITEM_WIRE)->len;
}

static void test_imports(void)
{
    g_autoptr(OxModel) model =
        open_model("model M \"A \" + \"\\\"title\\\"\"\n"
                   "  import Modelica.Electrical.Analog.Basic.Resistor \"one class\";\n"
                   "  import B = Modelica.Electrical.Analog.Basic;\n"
                   "  import Modelica.Electrical.Analog.Basic.{Capacitor, Inductor};\n"
                   "  import Modelica.Mechanics.Translational.Components.*;\n"
                   "  import Modelica.SIunits.*;\n"
                   "  type Volts = Real(unit = \"V\");\n"
                   "  package E = Modelica.Electrical;\n"
                   "  parameter Volts u = 3; parameter Resistance r = 2;\n"
                   "  Resistor a(R = 1) \"First\", A(R = 2); B.Ground b; Capacitor c(C = 1);\n"
                   "protected\n"
                   "  Inductor d(L = 1); Spring e(c = 1); E.Analog.Basic.EMF f(k = 1);\n"
                   "  .Modelica.Electrical . Analog./* here */Basic.Conductor g(G = 1);\n"
                   "end M;");
    const char *const kinds[][2] = {{"a", "resistor"},  {"A", "resistor"},  {"b", "ground"},
                                    {"c", "capacitor"}, {"d", "inductor"},  {"e", "spring"},
                                    {"f", "motor"},     {"g", "conductor"}, {"u", "parameter"}};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
        assert_kind(model, kinds[i][0], kinds[i][1]);
    g_assert_cmpstr(ox_model_settings(model)->title, ==, "A \"title\"");
    g_assert_cmpstr(part_named(model, "a")->comment, ==, "First");
    g_assert_cmpstr(part_named(model, "r")->units, ==, "Ω");
}

static void test_within(void)
{
    g_autoptr(OxModel) model =
        open_model("within Modelica.Mechanics.Rotational.Examples;\n"
                   "model M extends Icons.Example;\n"
                   "  parameter SI.Inertia J = Cv.from_rpm(2) * Constants.g_n;\n"
                   "  Components.Spring a(c = 1); Translational.Components.Spring b(c = 1);\n"
                   "  Blocks.Sources.Step c; Thermal.HeatTransfer.Celsius.TemperatureSensor d;\n"
                   "end M;");
    assert_kind(model, "a", "rotational_spring");
    assert_kind(model, "b", "spring");
    assert_kind(model, "c", "signal");
    assert_kind(model, "d", "celsius_thermometer");
    assert_expression(model, "J", "value", "(2 * pi / 30) * 9.80665");
}

static void test_package(void)
{
    g_autoptr(OxModel) model = open_warned(
        "package P import Modelica.Electrical.Analog.Basic; constant Real r = 7;\n"
        "  function f input Real x; output Real y; algorithm if x > 0 then y := 1; end if; end f;\n"
        "  model Helper Unknown u[3]; end Helper;\n"
        "  model Trial Basic.Resistor a(R = r); annotation(experiment(StopTime = 3)); end Trial;\n"
        "  model Other end Other;\n"
        "end P;",
        4, "3 models. Only “Trial”");
    assert_expression(model, "a", "R", "r");
    g_assert_cmpfloat(number_of(model, "r", "value"), ==, 7);
}

static void test_experiment(void)
{
    g_autoptr(OxModel) bare = open_model("model M end M;");
    const OxSettings *settings = ox_model_settings(bare);
    g_assert_true(settings->network && settings->cold_start);
    g_assert_cmpfloat(settings->stop, ==, 1);
    g_assert_cmpfloat(settings->dt, ==, 0.002);

    g_autoptr(OxModel) loose = open_model(
        MODEL("annotation(experiment(StartTime = -1, StopTime = 4, Tolerance = 1e-3));"));
    g_assert_cmpfloat(ox_model_settings(loose)->start, ==, -1);
    g_assert_cmpfloat(ox_model_settings(loose)->dt, ==, 0.01);
    g_assert_cmpfloat(ox_model_settings(loose)->rtol, ==, settings->rtol);

    g_autoptr(OxModel) tight =
        open_model(MODEL("annotation(experiment(Interval = 1/8, Tolerance = 1e-10));"));
    g_assert_cmpfloat(ox_model_settings(tight)->dt, ==, 0.125);
    g_assert_cmpfloat(ox_model_settings(tight)->rtol, ==, 1e-10);
}

static void test_parameters(void)
{
    g_autoptr(OxModel) model = open_model(MODEL(
        "Sources.SineVoltage old(V = R1.R, freqHz = 5'Hz'); Basic.Resistor R1(final R(start = 4));"
        "Sources.CosineCurrent wave(I = 1, f = old.freqHz); Semiconductors.Diode D(Vt(start = 9));"
        "HT.Celsius.FixedTemperature room(T = 20); parameter Real warm = room.T;"
        "Ro.Sources.TorqueStep load(stepTorque = -2, offsetTorque = 1);"
        "Ideal.IdealTransformer a(n = 2, Lm1 = 3), b(n = 2, Lm1 = 3, considerMagnetization = on);"
        "parameter Boolean on = not 2 * 2 > 5 and true; Basic.Ground spare if not on;"));
    assert_expression(model, "old", "V", "R1.R");
    assert_expression(model, "wave", "f", "old.f");
    assert_expression(model, "warm", "value", "(room.T - 273.15)");
    g_assert_cmpfloat(number_of(model, "old", "f"), ==, 5);
    g_assert_cmpfloat(number_of(model, "R1", "R"), ==, 4);
    g_assert_cmpfloat(number_of(model, "wave", "phase"), ==, G_PI_2);
    g_assert_cmpfloat(number_of(model, "D", "Vt"), ==, 0.04);
    g_assert_cmpfloat(number_of(model, "room", "T"), ==, 293.15);
    g_assert_cmpfloat(number_of(model, "load", "tau"), ==, -2);
    g_assert_cmpfloat(number_of(model, "load", "offset"), ==, 1);
    g_assert_true(isnan(number_of(model, "a", "Lm1")));
    g_assert_cmpfloat(number_of(model, "b", "Lm1"), ==, 3);
    g_assert_null(ox_model_find(model, "spare"));
}

static void test_start_values_warn(void)
{
    g_autoptr(OxModel) air =
        open_warned(MODEL("\nHT.Sources.FixedTemperature air;"), 2, "“air.T” has no value");
    g_assert_cmpfloat(number_of(air, "air", "T"), ==, 288.15);
    g_autoptr(OxModel) own = open_warned(MODEL("parameter Real k(start = 3);"), 1, "start value");
    g_assert_cmpfloat(number_of(own, "k", "value"), ==, 3);
}

static void test_starts(void)
{
    g_autoptr(OxModel) model = open_model(MODEL(
        "Basic.Capacitor a(C = 1, v(fixed = true)), b(C = 1, v.start = 2, v.fixed = true),"
        "  c(C = 1, v(start = 3, displayUnit = \"mV\"), p(v(start = 1))), d(C = 1), e(C = 1), f(C "
        "= 1);"
        "HT.Components.HeatCapacitor body(C = 1), hot(C = 1, port.T(start = 400, fixed = true));"
        "Tr.Components.Damper damper(d = 1, s_rel(start = 1, fixed = true), stateSelect = "
        "StateSelect.prefer); Real u = f.v;"
        "initial equation der(c.v) = 0; 2 * d.v = 10; a.v = e.v; u = 6;"));
    g_assert_cmpfloat(number_of(model, "a", "v_start"), ==, 0);
    g_assert_cmpfloat(number_of(model, "b", "v_start"), ==, 2);
    g_assert_cmpfloat(number_of(model, "f", "v_start"), ==, 6);
    g_assert_cmpfloat(number_of(model, "hot", "T_start"), ==, 400);
    assert_expression(model, "d", "v_start", "10 / 2");
    g_assert_cmpstr(part_named(model, "c")->starts, ==, "v ~ 3\np.v ~ 1\nder(v) = 0");
    g_assert_cmpstr(part_named(model, "e")->starts, ==, "v = a.v");
    g_assert_null(part_named(model, "body")->starts);
    g_assert_cmpstr(part_named(model, "damper")->starts, ==, "s_rel = 1");
}

static void test_variables(void)
{
    g_autoptr(OxModel) model = open_model(
        MODEL("Tr.Components.Mass m(m = 1, s(start = 2, fixed = true)); Tr.Sensors.SpeedSensor s;"
              "output SI.Force a = m.m * der(m.v); Real b, c, d; Blocks.Interfaces.RealOutput e;"
              "parameter Real home(fixed = false);"
              "equation 1 - d = c; time / b = 4; c = b + m.flange_a.f; connect(s.v, e);"
              "initial equation home + 1 = m.s;"));
    assert_kind(model, "a", "output");
    assert_expression(model, "a", "value", "m.m * m.a");
    assert_expression(model, "b", "value", "1 / (4 / time)");
    assert_expression(model, "c", "value", "b + m.flange_a.f");
    assert_expression(model, "d", "value", "-(c - 1)");
    assert_expression(model, "e", "value", "s.v");
    assert_expression(model, "home", "value", "m.s_start - 1");
}

static void test_names(void)
{
    g_autoptr(OxModel) quoted = open_warned(
        MODEL("Basic.Resistor 'R.1'(R = 1), R_1(R = 'R.1'.R); equation connect('R.1'.p, R_1.n);"),
        1, "'R.1' is named “R_1_2”");
    assert_expression(quoted, "R_1", "R", "R_1_2.R");
    g_assert_cmpuint(count_wires(quoted), ==, 1);

    g_autoptr(OxModel) taken = open_model(
        MODEL("constant Real pi = Modelica.Constants.pi; parameter Real Mod = 1, k = Mod * pi;"));
    assert_expression(taken, "pi", "value", "3.141592653589793");
    assert_expression(taken, "k", "value", "\"Mod\" * pi");
}

static void test_switched_ports(void)
{
    g_autoptr(OxModel) off =
        open_warned(MODEL("Ro.Sources.Torque t; Ro.Components.Fixed f; Blocks.Sources.Step s;\n"
                          "equation connect(s.y, t.tau);\nconnect(t.support, f.flange);"),
                    3, "“t.support” is switched off");
    g_assert_cmpuint(count_wires(off), ==, 1);
    const OxWire *wire = ox_model_items(off, OX_ITEM_WIRE)->pdata[0];
    g_assert_cmpstr(wire->to_port, ==, "u");

    g_autoptr(OxModel) held = open_model(MODEL("Basic.Resistor r(R = 1, alpha = 0.1, T = 350);"));
    g_assert_cmpfloat(number_of(held, "r_T", "T"), ==, 350);
    g_assert_cmpuint(count_wires(held), ==, 1);
}

/* Every number that a part needs comes from its class, and every port switch finds its key. */
static void test_table_is_whole(void)
{
    guint n_classes = 0;
    for (guint i = 0; i < ox_component_count(); i++) {
        const OxComponent *component = ox_component_at(i);
        const OxModelicaClass *class = ox_modelica_class_for(component);
        if (!class)
            continue;
        n_classes++;
        g_assert_true(ox_modelica_class_find(class->name) == class);
        g_assert_cmpint(class->input != NULL, ==, component->wave == OX_WAVE_INPUT);
        for (guint n = 0; n < ox_rule_kind_n_numbers(&component->rule); n++) {
            const OxRuleNumber *number = &component->rule.numbers[n];
            if (isnan(number->fallback) && !number->optional)
                g_assert_nonnull(
                    ox_modelica_class_parameter_for(class, OX_MODELICA_NUMBER, number->key));
        }
        for (guint t = 0; t < ox_component_n_terminals(component); t++)
            if (component->terminals[t].optional)
                g_assert_nonnull(ox_modelica_class_parameter_for(class, OX_MODELICA_PORT_SWITCH,
                                                                 component->terminals[t].name));
    }
    g_assert_cmpuint(n_classes, >, 60);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/modelica/imports", test_imports);
    g_test_add_func("/modelica/within", test_within);
    g_test_add_func("/modelica/package", test_package);
    g_test_add_func("/modelica/experiment", test_experiment);
    g_test_add_func("/modelica/parameters", test_parameters);
    g_test_add_func("/modelica/start-values-warn", test_start_values_warn);
    g_test_add_func("/modelica/starts", test_starts);
    g_test_add_func("/modelica/variables", test_variables);
    g_test_add_func("/modelica/names", test_names);
    g_test_add_func("/modelica/switched-ports", test_switched_ports);
    g_test_add_func("/modelica/table-is-whole", test_table_is_whole);
    return g_test_run();
}
