/* oxbow-cli sweep as a user runs it. */
#include <gio/gio.h>
#include <math.h>
#include <sys/wait.h>

#define MODEL(time, more)                                                                          \
    "{'format': 'oxbow', 'version': 1, 'time': {'stop': 4, 'dt': 0.25" time "}, 'elements': [\n"   \
    "{'kind': 'stock', 'name': 'Tank', 'initial': 100},\n"                                         \
    "{'kind': 'converter', 'name': 'rate', 'rule': {'kind': 'constant', 'value': 0.3}},\n"         \
    "{'kind': 'flow', 'name': 'drain', 'from': 'Tank', 'rule': {'kind': 'proportional'}},\n"       \
    "{'kind': 'converter', 'name': 'seen', 'rule': {'kind': 'smooth', 'time': 2}},\n"              \
    "{'kind': 'converter', 'name': '=luck', 'rule': {'kind': 'random', 'distribution': "           \
    "'uniform', 'low': 0, 'high': 1}},\n"                                                          \
    "{'kind': 'converter', 'name': 'root', 'rule': {'kind': 'power', 'exponent': 0.5}}],\n"        \
    "'links': [{'from': 'Tank', 'to': 'drain', 'sign': '+'},"                                      \
    "{'from': 'rate', 'to': 'drain', 'sign': '+'}, {'from': 'Tank', 'to': 'seen', 'sign': '+'},"   \
    "{'from': 'rate', 'to': 'root', 'sign': '+'}]" more "}"

/* With arrays, and times that elements decide. */
#define REGIONS                                                                                    \
    "r: north, south~~|growth[r]=0.1, 0.2~~|People[r]=INTEG(births[r], 10)~~|"                     \
    "births[r]=People[r]*growth[r]~~|rank[r]=IF THEN ELSE(r=north, 1, 2)~~|"                       \
    "span=4~~|INITIAL TIME=0~~|FINAL TIME=span~~|TIME STEP=0.25~~|SAVEPER=2*TIME STEP*2~~|"

static const char *file_name;

static void use_file(const char *name, const char *text)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    g_assert_true(g_file_set_contents(path, quoted, -1, NULL));
    file_name = name;
}

/* Gives standard output. Standard error must match `err` as a glob. */
static char *cli(const char *command, const char *options, int status, const char *err)
{
    g_autofree char *program = g_canonicalize_filename(
        g_test_get_filename(G_TEST_BUILT, "..", "src", "cli", "oxbow-cli", NULL), NULL);
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *line = g_strjoin(" ", quoted, command, file_name, options, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    char *out = NULL;
    g_autofree char *said = NULL;
    int wait_status = 0;
    g_assert_true(g_spawn_sync(g_get_user_cache_dir(), argv, NULL, 0, NULL, NULL, &out, &said,
                               &wait_status, NULL));
    if (!g_pattern_match_simple(err, said))
        g_error("%s: wanted “%s” on standard error, got “%s”", options, err, said);
    g_assert_true(WIFEXITED(wait_status));
    g_assert_cmpint(WEXITSTATUS(wait_status), ==, status);
    return out;
}

/* Rows of cells, the headings first. */
static GPtrArray *table_of(const char *command, const char *options, const char *err)
{
    g_autofree char *out = cli(command, options, 0, err);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(out), "\n", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (guint i = 0; lines[i]; i++)
        g_ptr_array_add(rows, g_strsplit(lines[i], ",", -1));
    return rows;
}

static const char *text_at(const GPtrArray *table, guint row, guint column)
{
    return ((char **)table->pdata[row])[column];
}

static double number_at(const GPtrArray *table, guint row, guint column)
{
    return g_ascii_strtod(text_at(table, row, column), NULL);
}

static void assert_row(const GPtrArray *table, guint row, const char *wanted)
{
    g_autofree char *line = g_strjoinv(",", table->pdata[row]);
    g_assert_cmpstr(line, ==, wanted);
}

static void assert_row_is_run(const GPtrArray *sweep, guint row, guint n_varied, const char *shared)
{
    g_autoptr(GString) options = g_string_new(shared);
    g_string_append_printf(options, " --run %s", text_at(sweep, row, 0));
    for (guint i = 1; i <= n_varied; i++)
        g_string_append_printf(options, " --set '%s=%s'", text_at(sweep, 0, i),
                               text_at(sweep, row, i));
    g_autoptr(GPtrArray) run = table_of("run", options->str, "");
    for (guint column = 1; text_at(run, 0, column); column++) {
        double low = HUGE_VAL, high = -HUGE_VAL;
        for (guint i = 1; i < run->len; i++) {
            low = fmin(low, number_at(run, i, column));
            high = fmax(high, number_at(run, i, column));
        }
        guint first = 1 + n_varied + 3 * (column - 1);
        g_assert_cmpstr(text_at(sweep, row, first), ==, text_at(run, run->len - 1, column));
        g_assert_cmpfloat(number_at(sweep, row, first + 1), ==, low);
        g_assert_cmpfloat(number_at(sweep, row, first + 2), ==, high);
    }
}

static void assert_rows_are_runs(const char *vary, guint n_varied, const char *shared,
                                 const char *headings)
{
    g_autofree char *options = g_strjoin(" ", "--runs 5", vary, shared, NULL);
    g_autoptr(GPtrArray) sweep = table_of("sweep", options, "");
    g_assert_cmpuint(sweep->len, ==, 6);
    if (headings)
        assert_row(sweep, 0, headings);
    for (guint row = 1; row < sweep->len; row++)
        assert_row_is_run(sweep, row, n_varied, shared);
}

static void test_rows_are_runs(void)
{
    use_file("tank.oxbow", MODEL("", ""));
    assert_rows_are_runs(
        "--vary rate=0.1:7", 1, "--var tank --var =luck --seed 9",
        "run,rate,Tank.final,Tank.min,Tank.max,'=luck.final,'=luck.min,'=luck.max");
    assert_rows_are_runs("--vary Tank=normal:100:5 --vary drain.factor=log-uniform:0.1:10 "
                         "--vary seen.order=1:4 --vary Tank.min=triangular:0:10:50",
                         4, "--var seen --method rk4 --dt 0.1 --set rate=0.7", NULL);
    use_file("regions.mdl", REGIONS);
    assert_rows_are_runs("--vary 'growth[south]=-9:0' --vary People=1:2 --vary span=2:9", 3,
                         "--var People", NULL);
    assert_rows_are_runs("--vary growth=0:1 --vary 'People[north]=1:2'", 2, "--var People", NULL);
}

static void test_shards_are_the_whole(void)
{
    const char *options = "--runs 50 --vary rate=0:1 --var Tank --var =luck";
    use_file("tank.oxbow", MODEL("", ""));
    g_autofree char *whole = cli("sweep", options, 0, "");
    g_autoptr(GString) joined = g_string_new(NULL);
    for (guint shard = 1; shard <= 7; shard++) {
        g_autofree char *line =
            g_strdup_printf("%s --shard %u/7 --threads %u", options, shard, shard);
        g_autofree char *part = cli("sweep", line, 0, "");
        g_string_append(joined, shard == 1 ? part : strchr(part, '\n') + 1);
    }
    g_assert_cmpstr(joined->str, ==, whole);
    g_autofree char *empty = cli("sweep", "--runs 2 --var Tank --shard 1/3", 0, "");
    g_assert_cmpstr(empty, ==, "run,Tank.final,Tank.min,Tank.max\n");
}

static void test_bands(void)
{
    use_file("tank.oxbow", MODEL(", 'save_every': 2", ""));
    g_autoptr(GPtrArray) bands =
        table_of("sweep", "--runs 2000 --vary rate=0:1 --var Tank --bands", "");
    g_assert_cmpuint(bands->len, ==, 4);
    assert_row(bands, 0, "time,Tank.p5,Tank.p25,Tank.p50,Tank.p75,Tank.p95,runs");
    assert_row(bands, 1, "0,100,100,100,100,100,2000");
    g_assert_cmpfloat_with_epsilon(number_at(bands, 3, 4), 100 * pow(1 - 0.25 / 4, 16), 0.2);

    use_file("regions.mdl", REGIONS);
    g_autoptr(GPtrArray) spans =
        table_of("sweep", "--runs 40 --vary span=3.875:7.875 --var People[north] --bands", "");
    g_assert_cmpuint(spans->len, ==, 9);
    g_assert_cmpstr(text_at(spans, 8, 0), ==, "7");
    g_assert_cmpstr(text_at(spans, 8, 6), ==, "10");
    g_assert_cmpfloat_with_epsilon(number_at(spans, 8, 3), 10 * pow(1.025, 28), 1e-9);
}

static void test_ranking(void)
{
    use_file("tank.oxbow", MODEL("", ""));
    g_autoptr(GPtrArray) ranking =
        table_of("sweep", "--runs 100 --vary seen.time=1:2 --vary rate=0:1 --var Tank --ranking",
                 "tank.oxbow: note: *Tank.max* is not ranked. It is the same in every run.\n");
    assert_row(ranking, 0, "outcome,input,share,trend");
    assert_row(ranking, 1, "Tank.final,rate,1,falling");
    assert_row(ranking, 2, "Tank.final,seen.time,0,none");
    assert_row(ranking, 3, "Tank.final,,0,rest");
}

static void test_saved_uncertainties(void)
{
    use_file("tank.oxbow", MODEL("", ", 'uncertainties': ["
                                     "{'element': 'rate', 'number': 'value', 'low': 0, 'high': 1},"
                                     "{'element': 'Tank', 'number': 'initial', 'fixed': true}]"));
    g_autofree char *saved = cli("sweep", "--runs 9 --var Tank", 0, "");
    g_autofree char *typed = cli("sweep", "--runs 9 --var Tank --vary rate=0:1", 0, "");
    g_assert_cmpstr(saved, ==, typed);
    g_free(cli("sweep", "--runs 9 --var Tank --set rate=2", 0, "*warning: *rate* is varied, so *"));

    use_file("tank.oxbow",
             MODEL("", ", 'uncertainties': [{'element': 'rate', 'low': 0},"
                       "{'element': 'drain', 'number': 'time', 'low': 0, 'high': 1}]"));
    g_free(cli("sweep", "--runs 9 --var Tank", 1,
               "tank.oxbow:3: *rate* needs a lowest and a highest value.\n"
               "tank.oxbow:4: *drain.time* has no such number*"));
}

static void test_failed_and_stopped(void)
{
    use_file("tank.oxbow", MODEL("", ""));
    g_autoptr(GPtrArray) rows = table_of(
        "sweep", "--runs 40 --vary rate=-1:3 --var Tank",
        "tank.oxbow:7: warning: Run * failed. *root* is not a number*10 of 40 runs failed. *");
    g_assert_cmpuint(rows->len, ==, 41);
    for (guint row = 1; row < rows->len; row++)
        g_assert_cmpint(*text_at(rows, row, 2) == '\0', ==, number_at(rows, row, 1) < 0);
    g_free(cli("sweep", "--runs 4 --vary rate=-2:-1 --var Tank", 1, "*Every run failed.\n"));
    g_free(cli("sweep", "--runs 4 --vary rate=-2:-1 --var Tank --shard 1/2", 0, "*2 of 2 runs*"));

    use_file("tank.oxbow", MODEL(", 'stop_when': 'Tank'", ""));
    g_free(cli("sweep", "--runs 4 --vary Tank=-3:1 --var Tank", 0, "*1 of 4 runs stopped early*"));
    use_file("regions.mdl", REGIONS);
    g_free(cli("sweep", "--runs 2 --var span", 0, "*all runs are alike*"));
}

static void test_usage(void)
{
    static const char *const mistakes[][2] = {
        {"--runs 0", "*--runs*"},
        {"--runs 100000001", "*--runs*"},
        {"--var nobody", "*no element named*"},
        {"--vary nobody=0:1", "*no element named*"},
        {"--vary rate", "*needs NAME=LOW:HIGH*"},
        {"--vary rate=", "*is none of*"},
        {"--vary rate=1:2:3", "*is none of*"},
        {"--vary rate=cauchy:1:2", "*is none of*"},
        {"--vary rate=1:x", "*--vary*"},
        {"--vary rate=2:1", "*rate* lowest value is above the highest.\n"},
        {"--vary rate=0:1 --vary RATE.value=0:2", "*varied twice*"},
        {"--vary rate.time=0:1", "*no such number*"},
        {"--vary seen.time=normal:2:1", "*could be -3.998*must be above 0.\n"},
        {"--shard 0/2", "*--shard needs K/N*"},
        {"--shard 3/2", "*--shard needs K/N*"},
        {"--shard 2", "*--shard needs K/N*"},
        {"--shard 1/2 --bands", "*--bands cannot be used with --shard*"},
        {"--bands --ranking", "*Choose one*"},
        {"--ranking", "*--ranking needs from 1*"},
        {"--ranking --vary rate=0:1", "*at least 12 runs*"},
        {"--threads 0", "*--threads*"},
    };
    use_file("tank.oxbow", MODEL("", ""));
    for (guint i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autofree char *options =
            g_strconcat(g_str_has_prefix(mistakes[i][0], "--runs") ? "" : "--runs 4",
                        " --var Tank ", mistakes[i][0], NULL);
        g_autofree char *out = cli("sweep", options, 2, mistakes[i][1]);
        g_assert_cmpstr(out, ==, "");
    }
    g_free(cli("sweep", "--var Tank", 2, "*--runs N*"));
    g_free(cli("sweep", "--runs 4", 2, "*--var NAME*"));
    use_file("regions.mdl", REGIONS);
    g_free(cli("sweep", "--runs 4 --var span --vary rank=0:1", 2, "*no such number*"));
    g_free(cli("sweep", "--runs 4 --var span --vary rank[north]=0:1", 2, "*no such number*"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cli-sweep/rows-are-runs", test_rows_are_runs);
    g_test_add_func("/cli-sweep/shards-are-the-whole", test_shards_are_the_whole);
    g_test_add_func("/cli-sweep/bands", test_bands);
    g_test_add_func("/cli-sweep/ranking", test_ranking);
    g_test_add_func("/cli-sweep/saved-uncertainties", test_saved_uncertainties);
    g_test_add_func("/cli-sweep/failed-and-stopped", test_failed_and_stopped);
    g_test_add_func("/cli-sweep/usage", test_usage);
    return g_test_run();
}
