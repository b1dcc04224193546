/* What is said of a network before it is solved. */
#include "model/network/wiring.h"
#include "model/readiness.h"
#include "sim/sim.h"
#include "support/netlist.h"

#define BATTERY "voltage_source V a 0 V=10; ground G 0; "

typedef struct {
    const char *name, *netlist;
    const char *message; /* a glob */
    const char *members; /* the marked part first */
    gboolean is_fixable;
} Fault;

static const Fault faults[] = {
    {"no-ground", "resistor R a b; voltage_source V a b", "*“V” and “R” has no ground*", "V R",
     TRUE},
    {"secondary-without-ground", BATTERY "ideal_transformer T a 0 c d; resistor R c d",
     "*no ground*", "T R", TRUE},
    {"no-air", "pressure_source P a b; orifice O a b", "*sets the pressure*", "P O", TRUE},
    {"no-temperature", "thermal_resistance A a b; radiation B a b", "*sets the temperature*",
     "A B"},
    {"no-frame", "spring S a b; damper D a b", "*sets the position*", "S D", TRUE},
    {"half-drawn", "voltage_source V a; resistor R a; capacitor C; diode D; inductor L; ground G",
     "Some ports of “V”, “R”, “C” and 2 more are not wired*", "V R C D L"},
    {"one-port", "ground G 0; current_source I 0", "The port “n” of “I” is not wired*", "I"},
    {"port-at-a-junction", "ground G 0; current_source I 0 a; junction J a", "The port “n”*", "I"},
    {"floating-node", BATTERY "voltmeter A a b; voltmeter B b 0", "A node floats*", "A B"},
    {"sources-side-by-side", BATTERY "voltage_source W a 0", "*“W” and “V” form a loop*", "W V"},
    {"loop-through-grounds",
     BATTERY "ammeter A a b; voltage_source W b c; ground H c; resistor R a 0", "*form a loop*",
     "W V A"},
    {"short-circuit", "voltage_source V a a; ground G a", "*“V” is short-circuited*", "V"},
    {"ammeters-side-by-side", BATTERY "resistor R a b; ammeter A b 0; ammeter B b 0",
     "*cannot be known*", "B A"},
    {"two-temperatures", "temperature_source A a; temperature_source B a", "*the same temperature*",
     "B A"},
    {"driven-frame", "velocity_source D a; mass M a b; frame F b", "“D” drives*held still*", "D M"},
    {"sources-in-series", "ground G 0; current_source I 0 a; current_source J a b; resistor R b 0",
     "*“I” and “J” are in series*", "I J"},
    {"no-return", "ground G 0; current_source I 0 a; resistor A a b; resistor B a b",
     "*“I” has no path to return by*", "I"},
    {"trapped-heat", BATTERY "resistor R a 0 h; thermometer T h", "*“R” has nowhere to go*", "R"},
    {"domains", BATTERY "resistor R a 0; heat_capacity H a",
     "“H.port” is thermal and “V.p” is electrical*", "H V", TRUE},
    {"no-signal", "force_source:input F a; mass M a", "*gets none*", "F", TRUE},
    {"two-signals", "force_source:input F a - u; mass M a; signal A u; signal B u",
     "*“A” and “B” are wired together*", "A B", TRUE},
    {"missing-number", BATTERY "resistor R a 0 R=", "The resistance of “R” is missing.", "R", TRUE},
    {"negative-capacitance", BATTERY "capacitor C a 0 C=-1e-6", "*“C” is *below 0.", "C", TRUE},
    {"wide-pulse", "signal:pulse S width=120", "*0 to 100*", "S", TRUE},
    {"start-line", BATTERY "capacitor C a 0 @w=1", "*no variable “w”*", "C"},
    {"start-against-source", "capacitor C a 0 v_start=3; " BATTERY "resistor R a 0",
     "*voltage of “C” cannot be 3*V, as it follows from “V”.", "C V", TRUE},
    {"start-before-step", "voltage_source:step V a 0 startTime=1; ground G 0; capacitor C a 0 @v=3",
     "*in conflict*", "C V"},
    {"start-round-a-loop",
     "ground G 0; capacitor A a 0 v_start=3; capacitor B a b v_start=1; capacitor C b 0 v_start=1",
     "*in conflict*", "C A B", TRUE},
    {"start-in-series",
     BATTERY "inductor K a b i_start=1; inductor L b c i_start=2; resistor R c 0", "*current of*",
     "L K", TRUE},
    {"start-of-bodies", "heat_capacity A a T_start=300; heat_capacity B a T_start=310",
     "*temperature of*", "B A", TRUE},
    {"start-of-speeds", "mass A a b v_start=1; mass B b c v_start=2", "*velocity of*", "B A", TRUE},
    {"start-of-places", "frame F a s0=1; mass M a s_start=1 L=1", "*position of*", "M F", TRUE},
};

static const char *const sound[] = {
    "ground G; junction J; parameter k; heat_capacity H; mass M; tank T; signal S",
    BATTERY "ground H 0; resistor R a 0 R=-5",
    BATTERY "resistor R a 0 R= law=v^3; capacitor C a 0 C=2*k v_start=10; parameter k",
    BATTERY "capacitor A a b v_start=7; capacitor B b 0 v_start=3",
    BATTERY "inductor K a b i_start=1; inductor L c b i_start=-1; resistor R c 0",
    "voltage_source:sine V a b; diode A a p; diode B b p; diode C 0 a; diode D 0 b; "
    "resistor R p 0; ground G 0",
    BATTERY "motor M a 0 s; gear X s t; inertia J t",
    BATTERY "resistor R a 0 h; heat_capacity H h; thermal_conductance W h",
    "force_source F a; spring S a b; mass M b c; damper D c",
    BATTERY "wattmeter W a b a 0; resistor R b 0",
    "heat_source H a alpha=-0.1; thermometer T a",
    "frame F a s0=1; mass M a s_start=1.5 L=1",
    "mass A a b s_start=0 L=2; mass B b s_start=2 L=2",
    "torque_source:input T a b u; inertia A a; inertia B b; signal S u",
    "tank T a level_start=1; tank U a level_start=2 rho=500; piston P a - f; mass M f",
};

static char *dup_members(const OxModel *model, const OxProblem *problem)
{
    GString *names = g_string_new(ox_model_element(model, problem->element)->name);
    for (guint i = 0; problem->members && i < problem->members->len; i++) {
        OxId member = g_array_index(problem->members, OxId, i);
        if (member != problem->element)
            g_string_append_printf(names, " %s", ox_model_element(model, member)->name);
    }
    return g_string_free(names, FALSE);
}

static void assert_silent(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    OX_FOR_EACH(OxProblem, problem, problems)
        g_assert_cmpstr(problem->message, ==, NULL);
}

static void test_fault(gconstpointer data)
{
    const Fault *fault = data;
    g_autoptr(OxModel) model = netlist_new(fault->netlist);
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    g_assert_cmpuint(problems->len, ==, 1);
    const OxProblem *problem = ox_problems_first_error(problems);
    if (!g_pattern_match_simple(fault->message, problem->message))
        g_error("wanted “%s”, got “%s”", fault->message, problem->message);
    g_autofree char *members = dup_members(model, problem);
    g_assert_cmpstr(members, ==, fault->members);
    g_assert_cmpuint(problem->fixes->len, ==, fault->is_fixable);
    if (fault->is_fixable) {
        ox_fix_apply(problem->fixes->pdata[0], model);
        assert_silent(model);
    }
}

static void test_sound_networks(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(sound); i++) {
        g_autoptr(OxModel) model = netlist_new(sound[i]);
        assert_silent(model);
    }
}

static void test_dead_end_only_warns(void)
{
    g_autoptr(OxModel) model = netlist_new(BATTERY "resistor R a; resistor S a 0; diode D 0");
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_null(ox_problems_first_error(problems));
    g_autofree char *members = dup_members(model, problems->pdata[0]);
    g_assert_cmpstr(members, ==, "R D");
}

static void assert_settings_refused(OxModel *model, const char *words)
{
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    g_assert_nonnull(strstr(ox_problems_first_error(problems)->message, words));
}

static void test_settings(void)
{
    g_autoptr(OxModel) stocks = ox_model_new();
    OX_MODEL_SET(stocks, OxSettings, OX_SETTINGS_ID, method, OX_METHOD_RADAU);
    assert_settings_refused(stocks, "one for networks");
    g_autoptr(OxModel) model = netlist_new("ground G");
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, fixed_step, TRUE);
    assert_silent(model);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, step, 1e-12);
    assert_settings_refused(model, "100,000,000");
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, rtol, 0);
    assert_settings_refused(model, "relative tolerance");
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, method, OX_METHOD_RK4);
    assert_settings_refused(model, "one for stocks and flows");
}

static OxModel *new_tangle(GRand *random)
{
    OxModel *model = ox_network_model_new();
    g_autoptr(GArray) pins = g_array_new(FALSE, FALSE, sizeof(OxPin));
    int first = g_rand_int_range(random, 0, (int)ox_component_count());
    for (int i = g_rand_int_range(random, 1, 7); i > 0; i--) {
        const OxComponent *row =
            ox_component_at((first + g_rand_int_range(random, 0, 20)) % ox_component_count());
        for (OxPin pin = {ox_network_add_part(model, row, (OxPoint){0, 0})};
             pin.terminal < ox_component_n_terminals(row); pin.terminal++)
            g_array_append_val(pins, pin);
    }
    for (guint i = 0; i < 2 * pins->len; i++) {
        OxPin a = g_array_index(pins, OxPin, g_rand_int_range(random, 0, (int)pins->len));
        OxPin b = g_array_index(pins, OxPin, g_rand_int_range(random, 0, (int)pins->len));
        if (ox_network_check_wire(model, a, b, NULL))
            ox_network_add_wire(model, a, b);
    }
    return model;
}

static gboolean runs(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxProgram) program = ox_program_compile(model, problems);
    g_autoptr(OxRunInputs) inputs = ox_run_inputs_new(program, model);
    g_autoptr(OxSim) sim = ox_sim_new(program, inputs);
    ox_sim_next(sim);
    gboolean has_rows = ox_sim_next(sim);
    g_assert_true(has_rows || ox_sim_failure(sim));
    return has_rows;
}

/* Whatever is drawn, every problem marks a part, and its fix can be applied. Little that is let
 * through is left for the solver to refuse. */
static void test_tangles(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    guint n_fixed = 0, n_passed = 0, n_run = 0;
    for (int i = 0; i < 1500; i++) {
        g_autoptr(OxModel) model = new_tangle(random);
        g_autoptr(GPtrArray) problems = ox_model_check(model);
        OX_FOR_EACH(OxProblem, problem, problems)
            g_assert_nonnull(ox_model_element(model, problem->element));
        const OxProblem *first = ox_problems_first_error(problems);
        n_passed += !first;
        n_run += !first && runs(model);
        if (!first || first->fixes->len == 0)
            continue;
        guint64 before = ox_model_revision(model);
        ox_fix_apply(first->fixes->pdata[0], model);
        g_assert_cmpuint(ox_model_revision(model), !=, before);
        n_fixed++;
    }
    g_test_message("%u of %u ran", n_run, n_passed);
    g_assert_cmpuint(n_fixed, >, 50);
    g_assert_cmpuint(n_run, >, 9 * n_passed / 10);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *path = g_strconcat("/diagnosis/", faults[i].name, NULL);
        g_test_add_data_func(path, &faults[i], test_fault);
    }
    g_test_add_func("/diagnosis/sound-networks", test_sound_networks);
    g_test_add_func("/diagnosis/dead-end-only-warns", test_dead_end_only_warns);
    g_test_add_func("/diagnosis/settings", test_settings);
    g_test_add_func("/diagnosis/tangles", test_tangles);
    return g_test_run();
}
