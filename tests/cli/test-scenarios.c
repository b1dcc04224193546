/* `run --scenario` gives what the window draws for a scenario, and what `--set` gives. */
#include "formats/rows.h"
#include "run/scenarios/garden.h"

#include <sys/wait.h>

/* Gives standard output; `complaint` is a glob for standard error. */
static char *run_garden(const char *options, int status, const char *complaint)
{
    g_autofree char *program =
        g_shell_quote(g_test_get_filename(G_TEST_BUILT, "..", "src", "cli", "oxbow-cli", NULL));
    g_autofree char *model = g_shell_quote(garden_path());
    g_autofree char *line = g_strjoin(" ", program, "run", model, options, NULL);
    g_autofree char *err = NULL;
    char *out = NULL;
    int ending = 0;
    g_assert_true(g_spawn_command_line_sync(line, &out, &err, &ending, NULL));
    if (!g_pattern_match_simple(complaint, err) || WEXITSTATUS(ending) != status)
        g_error("%s ended with %d and said “%s”", options, WEXITSTATUS(ending), err);
    return out;
}

static void assert_prints(const char *options, const OxResults *results)
{
    char *text = run_garden(options, 0, "");
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GPtrArray) rows = ox_rows_from_file(bytes, ',');
    g_assert_cmpuint(rows->len, ==, ox_results_n_rows(results) + 1);
    for (guint row = 1; row < rows->len; row++) {
        char **cells = rows->pdata[row];
        g_assert_cmpuint(g_strv_length(cells), ==, ox_results_n_columns(results) + 1);
        for (guint i = 1; cells[i]; i++)
            g_assert_cmpfloat(g_ascii_strtod(cells[i], NULL), ==,
                              ox_results_value(results, row - 1, i - 1));
    }
}

static void test_three_ways(Garden *garden, gconstpointer data)
{
    garden_settle(garden);
    g_autoptr(GArray) overlays = ox_scenario_runs_dup_overlays(garden->runs);
    const OxResults *dry = g_array_index(overlays, OxOverlay, 0).run;
    assert_prints("--scenario DRY_spell", dry);
    assert_prints("--set Barrel=32 --set leak.factor=0.25 --set shed.tap=2", dry);

    const OxResults *replanted = garden_run(garden, garden_scenario(garden, "Replanted"));
    assert_prints("--scenario Replanted", replanted);
    assert_prints("--set Pond=100 --set Plants[west]=7 --set sun=5 --set sun[north]=2 --set soil=4 "
                  "--set 'soil[south, east]=9'",
                  replanted);
}

static void test_set_on_top(void)
{
    g_autofree char *out =
        run_garden("--set leak=0.5 --scenario 'dry spell' --stop 2 --var Barrel", 0, "");
    g_assert_cmpstr(out, ==, "time,Barrel\n0,32\n1,16\n2,8\n");
}

static void test_unknown(void)
{
    g_autofree char *out =
        run_garden("--scenario Flood", 2, "*no scenario named “Flood”*“Dry spell”, “Replanted”.\n");
    g_assert_cmpstr(out, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("LC_ALL", "C", TRUE);
    GARDEN_TEST("/cli-scenarios/three-ways", test_three_ways);
    g_test_add_func("/cli-scenarios/set-on-top", test_set_on_top);
    g_test_add_func("/cli-scenarios/unknown", test_unknown);
    return g_test_run();
}
