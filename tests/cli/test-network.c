/* oxbow-cli on networks, as a user runs it. */
#include "formats/formats.h"
#include "support/netlist.h"

#include <sys/wait.h>

/* From 0 to 1 s with 500 intervals. The time constant is 0.1 s, and the midpoint settles at 6 V. */
#define DIVIDER                                                                                    \
    "parameter Vrms value=12; voltage_source V1 a 0 V=Vrms; resistor R1 a b R=1000; "              \
    "resistor r1 b 0 R=1000; capacitor C1 b 0 C=2e-4 v_start=0; ground G 0; output P value=2*C1.v"

static void use_model(OxModel *taken)
{
    g_autoptr(OxModel) model = taken;
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "m.oxbow", NULL);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_true(ox_format_save(model, path, problems));
}

/* Gives standard output. Standard error must match `err` as a glob. */
static char *cli(const char *arguments, int status, const char *err)
{
    g_auto(GStrv) words = g_strsplit(arguments, " ", -1);
    g_autoptr(GStrvBuilder) line = g_strv_builder_new();
    g_autofree char *program = g_canonicalize_filename(
        g_test_get_filename(G_TEST_BUILT, "..", "src", "cli", "oxbow-cli", NULL), NULL);
    g_strv_builder_add(line, program);
    g_strv_builder_addv(line, (const char **)words);
    g_strv_builder_add(line, "m.oxbow");
    g_auto(GStrv) argv = g_strv_builder_end(line);
    char *out = NULL;
    g_autofree char *said = NULL;
    int ending = 0;
    g_assert_true(g_spawn_sync(g_get_user_cache_dir(), argv, NULL, 0, NULL, NULL, &out, &said,
                               &ending, NULL));
    if (!WIFEXITED(ending) || WEXITSTATUS(ending) != status || !g_pattern_match_simple(err, said))
        g_error("%s: wanted %d and “%s”, got %d and “%s”", arguments, status, err, ending, said);
    return out;
}

static void assert_prints(const char *arguments, int status, const char *out, const char *err)
{
    g_autofree char *printed = cli(arguments, status, err);
    if (!g_pattern_match_simple(out, printed))
        g_error("%s: wanted “%s”, got “%.400s”", arguments, out, printed);
}

/* The second cell of the row with that first one. */
static double value_of(const char *arguments, const char *first)
{
    g_autofree char *out = cli(arguments, 0, "");
    g_autofree char *start = g_strconcat("\n", first, ",", NULL);
    g_assert_nonnull(strstr(out, start));
    return g_ascii_strtod(strstr(out, start) + strlen(start), NULL);
}

static void test_columns(void)
{
    use_model(netlist_new(DIVIDER));
    assert_prints("run", 0, "time,V1.v,V1.i,V1.p.v,*,G.p.i,P\n0,12,*\n1,12,*", "");
    assert_prints("run --var r1 --var R1.n.i --var P --var G.*", 0,
                  "time,r1.v,R1.n.i,P,G.p.v,G.p.i\n0,0,-0.012*", "");
    assert_prints("run --var R1.V", 2, "", "*no variable “V”. It has v, i, *");
    assert_prints("run --var c1", 2, "", "*no element named “c1”*");
    assert_prints("run --var Vrms", 2, "", "*“Vrms” has no variables*");
    assert_prints("run --var P.value", 2, "", "*“P” has no variables*");
}

static void test_numbers(void)
{
    use_model(netlist_new(DIVIDER));
    g_assert_cmpfloat_with_epsilon(value_of("run --var C1", "0.1"), 6 * (1 - 1 / G_E), 1e-5);
    g_assert_cmpfloat_with_epsilon(value_of("run --var C1 --set Vrms=10 --set C1=0.4mF", "0.2"),
                                   5 * (1 - 1 / G_E), 1e-5);
    g_assert_cmpfloat_with_epsilon(value_of("steady --set R1.R=4.7k --set V1.V=5.7", "C1.v"), 1,
                                   1e-9);
    assert_prints("run --set R1.r=1", 2, "", "*no number “r”*");
    assert_prints("run --set R1.R=1F", 2, "", "*--set: *");
    assert_prints("run --set C1.C=-1", 1, "", "m.oxbow:*: The capacitance of “C1”*");
}

static void test_times(void)
{
    use_model(netlist_new(DIVIDER));
    assert_prints("run --var V1 --stop 5ms", 0, "time,V1.v\n0,12\n0.002,12\n0.004,12\n0.005,12\n",
                  "");
    const char *coarse = "run --var C1 --method backward_euler --dt 0.002";
    g_assert_cmpfloat_with_epsilon(value_of(coarse, "0.1"), 6 * (1 - pow(1.02, -50)), 2e-3);
    g_assert_cmpfloat_with_epsilon(value_of("run --var C1 --rtol 1e-10", "0.1"), 6 * (1 - 1 / G_E),
                                   1e-8);
    assert_prints("run --var V1 --method trapezoidal --dt 0.5 --accuracy", 0, "*\n0.002,12\n*",
                  "m.oxbow: Trapezoidal, step 500*ms · *");
    assert_prints("run --method rk4", 2, "", "*radau, trapezoidal or backward_euler*");
    assert_prints("run --dt 1 --rtol 0.1", 2, "", "*Choose one*");
    assert_prints("run --dt 0", 2, "", "*above 0*");
    assert_prints("run --rtol 2", 2, "", "*below 1*");
}

static void test_steady(void)
{
    use_model(netlist_new(DIVIDER));
    assert_prints("steady", 0, "name,value\nV1.v,12\n*\nP,*", "");
    g_assert_cmpfloat_with_epsilon(value_of("steady", "r1.p.v"), 6, 1e-6);
    g_assert_cmpfloat_with_epsilon(value_of("steady --initial --var R1.i", "R1.i"), 0.012, 1e-9);

    static const char *const restless[] = {
        "heat_source H a; heat_capacity X a",
        "voltage_source V a 0; inductor X a 0; ground G 0",
        "force_source F a; mass X a",
        "flow_source F a b; open_air A a; tank X b",
    };
    for (guint i = 0; i < G_N_ELEMENTS(restless); i++) {
        use_model(netlist_new(restless[i]));
        assert_prints("steady", 1, "", "m.oxbow:*no operating point: “X” never comes to rest*");
    }
    use_model(netlist_new("torque_source T a tau=2; inertia J a b; rotational_damper D b c d=4; "
                          "rotational_frame F c"));
    g_assert_cmpfloat_with_epsilon(value_of("steady", "J.w"), 0.5, 1e-9);
}

static void test_check(void)
{
    use_model(netlist_new(DIVIDER));
    assert_prints("check", 0, "m.oxbow: Radau IIA, tolerance * rejected\n*No smoothing*", "");
    assert_prints("check --csv", 0, "file,*\nm.oxbow,,step,ok,*\nm.oxbow,,smoothing,ok,*", "");
    use_model(netlist_new("voltage_source V a b; resistor R a b"));
    assert_prints("check", 1, "", "m.oxbow:*: The circuit of “V” and “R” has no ground*");
}

static void test_failure_keeps_rows(void)
{
    use_model(netlist_new("voltage_source V a 0; resistor R a 0 law=v*sqrt(0.5-time); ground G 0"));
    assert_prints("run --var V", 1, "time,V.v\n0,10\n*\n0.49,10\n*", "m.oxbow:*“R”*");
}

static void test_sweep(void)
{
    use_model(netlist_new(DIVIDER));
    g_autofree char *out = cli("sweep --runs 20 --vary R1.R=500:2k --var C1.v --stop 3", 0, "");
    g_auto(GStrv) rows = g_strsplit(g_strchomp(out), "\n", -1);
    g_assert_cmpstr(rows[0], ==, "run,R1.R,C1.v.final,C1.v.min,C1.v.max");
    g_assert_cmpuint(g_strv_length(rows), ==, 21);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, ",", -1);
        g_assert_cmpfloat_with_epsilon(g_ascii_strtod(cells[2], NULL),
                                       12000 / (1000 + g_ascii_strtod(cells[1], NULL)), 1e-5);
    }
    assert_prints("sweep --runs 4 --vary V1.V=1:2 --var V1 --bands --stop 0.005", 0,
                  "time,*\n0,*\n0.004,1.*\n0.005,1.*", "");
    assert_prints("sweep --runs 4 --vary C1.C=-1:1 --var C1", 2, "", "*narrow its range*");
}

static void test_wrong_kind_of_model(void)
{
    use_model(netlist_new(DIVIDER));
    assert_prints("loops", 1, "", "*This is a network*");
    assert_prints("dominance", 1, "", "*This is a network*");
    use_model(ox_model_new());
    assert_prints("steady", 1, "", "*Only a network*");
    assert_prints("run --rtol 0.1", 2, "", "*for networks*");
    assert_prints("run --method radau", 2, "", "*euler, rk2 or rk4*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cli-network/columns", test_columns);
    g_test_add_func("/cli-network/numbers", test_numbers);
    g_test_add_func("/cli-network/times", test_times);
    g_test_add_func("/cli-network/steady", test_steady);
    g_test_add_func("/cli-network/check", test_check);
    g_test_add_func("/cli-network/failure-keeps-rows", test_failure_keeps_rows);
    g_test_add_func("/cli-network/sweep", test_sweep);
    g_test_add_func("/cli-network/wrong-kind-of-model", test_wrong_kind_of_model);
    return g_test_run();
}
