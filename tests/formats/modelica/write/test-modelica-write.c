/* Exported networks: what the text says, and that it opens and runs as the network does. */
#include "formats/formats.h"
#include "model/edit.h"
#include "model/network/numbers.h"
#include "model/network/wiring.h"
#include "run/clock.h"
#include "sim/sim.h"
#include "support/build.h"
#include "support/netlist.h"

static char *export(const OxModel *model, GPtrArray *problems)
{
    g_autoptr(OxModel) copy = ox_model_copy(model);
    ox_model_settle_clock(copy);
    g_autoptr(GBytes) bytes = ox_format_for_path("a.mo")->write(copy, problems);
    return bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

static OxModel *reopen(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autofree char *text = export(model, problems);
    if (!text)
        g_error("%s", ox_problems_first_error(problems)->message);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    OxModel *again = ox_format_for_path("a.mo")->read(bytes, problems);
    OX_FOR_EACH(OxProblem, problem, problems)
        if (problem->severity == OX_SEVERITY_ERROR)
            g_error("%s\n%s", problem->message, text);
    return again;
}

static double value_after(const OxModel *model, const char *name, guint n_rows)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxProgram) program = ox_program_compile(model, problems);
    g_autoptr(OxRunInputs) inputs = ox_run_inputs_new(program, model);
    g_autoptr(OxSim) sim = ox_sim_new(program, inputs);
    for (guint row = 0; row <= n_rows; row++)
        g_assert_true(ox_sim_next(sim));
    const OxColumns *columns = ox_program_columns(program);
    guint column = 0;
    while (!g_str_equal(ox_columns_name(columns, column), name))
        g_assert_cmpuint(++column, <, ox_columns_count(columns));
    return ox_sim_row(sim)[column];
}

static void assert_same_run(const char *netlist, const char *name)
{
    g_autoptr(OxModel) model = netlist_new(netlist);
    g_autoptr(OxModel) again = reopen(model);
    for (guint row = 0; row <= 400; row += 100) {
        double wanted = value_after(model, name, row);
        g_assert_cmpfloat_with_epsilon(value_after(again, name, row), wanted,
                                       1e-5 * fabs(wanted) + 1e-9);
    }
}

static void test_runs_alike(void)
{
    assert_same_run("voltage_source:pulse V a 0 V=5 period=0.3 nperiod=2; resistor R a b R=2*k; "
                    "capacitor C b 0; parameter k value=700; junction j b; ground G 0",
                    "C.v");
    assert_same_run(
        "force_source:sine F a force=3 f=2; mass m a b L=0.5; spring s b c; frame w c s0=1", "m.s");
    assert_same_run(
        "temperature_source:ramp T a T=30 offset=280; thermal_resistance w a b; "
        "heat_capacity body b T_start=other.T_start+5; heat_capacity other c T_start=300",
        "body.T");
    assert_same_run("voltage_source V a 0; resistor R a b R=1; motor M b 0 c f; inertia J c; "
                    "rotational_frame w f; ground G 0",
                    "J.w");
}

static void test_operating_point(void)
{
    g_autoptr(OxModel) model = netlist_new(
        "voltage_source V a 0 V=12; resistor R1 a b; resistor R2 b 0; capacitor C b 0; ground G 0");
    ox_model_set_number(model, netlist_id(model, "C"), "v_start", NAN);
    g_autoptr(OxModel) again = reopen(model);
    g_assert_cmpfloat_with_epsilon(value_after(again, "C.v", 0), 6, 1e-9);
}

static OxModel *new_output(const char *text)
{
    OxModel *model = netlist_new("voltage_source V a 0 V=3; resistor R a 0; ground G 0; output y");
    OxElement *draft = ox_item_copy(ox_model_find(model, "y"));
    ox_part_set_expression(draft, "value", text);
    ox_model_put(model, draft);
    return model;
}

static void test_expressions(void)
{
    static const struct {
        const char *text;
        double value;
    } rows[] = {
        {"-2^2", -4},
        {"2^3^2", 512},
        {"2^-1", 0.5},
        {"1 - (2 - R.v) / (4 * 2)", 1.125},
        {"(R.v > 2) + (R.v = 3) * 10", 11},
        {"IF NOT (R.v < 1) AND 2 THEN LN(EXP(2)) ELSE 7", 2},
        {"R.R * R.i - -1", 4},
        {"ROUND(2 + 0.6) + (-7 MOD 5)", 6},
    };
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(OxModel) model = new_output(rows[i].text);
        g_autoptr(OxModel) again = reopen(model);
        g_assert_cmpfloat_with_epsilon(value_after(again, "y", 0), rows[i].value, 1e-9);
    }
    g_autoptr(OxModel) model = new_output("1 + GAMMALN(2)");
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(export(model, problems));
    g_assert_nonnull(strstr(ox_problems_first_error(problems)->message, "“GAMMALN(2)”"));
}

static void test_layout_and_text(void)
{
    for (int pose = 0; pose < 8; pose++) {
        g_autoptr(OxModel) model = netlist_new("resistor end a b; ground G a");
        OxElement *draft = ox_item_copy(ox_model_find(model, "end"));
        draft->at = (OxPoint){120, -40};
        draft->turns = pose % 4;
        draft->flipped = pose >= 4;
        ox_text_set(&draft->comment, "a \"b\"; end \\");
        ox_model_put(model, draft);
        g_autoptr(OxModel) again = reopen(model);
        const OxElement *before = ox_model_find(model, "end"), *after = ox_model_find(again, "end");
        g_assert_cmpstr(after->comment, ==, before->comment);
        for (guint port = 0; port < 3; port++) {
            g_assert_cmpfloat(ox_part_port_place(after, port).x - after->at.x, ==,
                              ox_part_port_place(before, port).x - 120);
            g_assert_cmpfloat(ox_part_port_place(after, port).y - after->at.y, ==,
                              ox_part_port_place(before, port).y + 40);
        }
    }
}

/* Each is written, with and without a law; those that the library lacks are named. */
static void test_every_component(void)
{
    for (guint i = 0; i < 2 * ox_component_count(); i++) {
        const OxComponent *row = ox_component_at(i / 2);
        gboolean lawful = i % 2 && row->law_of;
        g_autoptr(OxModel) model = ox_network_model_new();
        OxElement *draft =
            ox_item_copy(ox_model_element(model, ox_network_add_part(model, row, (OxPoint){0, 0})));
        ox_part_set_expression(draft, OX_LAW_KEY, lawful ? row->law_of : NULL);
        const OxElement *part = ox_model_element(model, ox_model_put(model, draft));
        OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, cold_start, TRUE);
        g_autoptr(GPtrArray) problems = ox_problems_new();
        g_autofree char *text = export(model, problems);
        gboolean lacking =
            lawful || row->domain == OX_DOMAIN_HYDRAULIC || row->role == OX_ROLE_DIODE;
        g_assert_nonnull(text);
        g_assert_cmpuint(problems->len, ==, lacking);
        g_assert_true(!lacking ||
                      strstr(((const OxProblem *)problems->pdata[0])->message, part->name));
    }
}

static void test_only_networks(void)
{
    g_autoptr(OxModel) model = build_predator_and_prey();
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(export(model, problems));
    g_assert_nonnull(ox_problems_first_error(problems));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/modelica-write/runs-alike", test_runs_alike);
    g_test_add_func("/modelica-write/operating-point", test_operating_point);
    g_test_add_func("/modelica-write/expressions", test_expressions);
    g_test_add_func("/modelica-write/layout-and-text", test_layout_and_text);
    g_test_add_func("/modelica-write/every-component", test_every_component);
    g_test_add_func("/modelica-write/only-networks", test_only_networks);
    return g_test_run();
}
