/* oxbow-cli as a user runs it, on the models beside this file. */
#include "support/pictures.h"

#include <gio/gio.h>
#include <json.h>

#define TANK_RUN                                                                                   \
    "time,Tank,drain,\"'=full, \"\"ish\"\"\",Größe.1\n0,8,4,8,0.5\n1,4,2,8,1\n2,2,1,8,2\n"

/* Runs a command line in the C locale, and gives what it prints. `err` must match as a glob. */
static char *dup_output(const char *arguments, int status, const char *err)
{
    g_autofree char *program = g_canonicalize_filename(
        g_test_get_filename(G_TEST_BUILT, "..", "src", "cli", "oxbow-cli", NULL), NULL);
    g_autofree char *line = g_strconcat("program ", arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_free(argv[0]);
    argv[0] = g_steal_pointer(&program);

    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_cwd(launcher, g_test_get_filename(G_TEST_DIST, "cli", NULL));
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", TRUE);
    g_autoptr(GSubprocess) child =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, NULL);
    g_autofree char *got_out = NULL, *got_err = NULL;
    g_assert_true(g_subprocess_communicate_utf8(child, NULL, NULL, &got_out, &got_err, NULL));

    if (!g_pattern_match_simple(err, got_err))
        g_error("%s: wanted “%s” on standard error, got “%s”", arguments, err, got_err);
    g_assert_cmpint(g_subprocess_get_exit_status(child), ==, status);
    return g_steal_pointer(&got_out);
}

/* `out` must match exactly. */
static void expect(const char *arguments, int status, const char *out, const char *err)
{
    g_autofree char *got_out = dup_output(arguments, status, err);
    if (out)
        g_assert_cmpstr(got_out, ==, out);
}

static char *scratch_file(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    return path;
}

/* As expect(), with a path as the last argument. */
static void expect_on(const char *arguments, const char *path, int status, const char *out,
                      const char *err)
{
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *line = g_strjoin(" ", arguments, quoted, NULL);
    expect(line, status, out, err);
}

static void assert_contents(const char *path, const char *wanted)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, wanted);
}

static void test_run(void)
{
    expect("run tank.oxbow", 0, TANK_RUN, "");
    expect("run tank.oxbow --var größe.1 --var TANK --stop 1", 0,
           "time,Größe.1,Tank\n0,0.5,8\n1,1,4\n", "");
    expect("run tank.oxbow --var Tank --stop 1 --dt 0,5 --seed 3", 0,
           "time,Tank\n0,8\n0.5,6\n1,4.5\n", "");
    /* One RK4 step of y' = -3y multiplies by 1 - 3 + 9/2 - 27/6 + 81/24 = 11/8. */
    expect("run tank.oxbow --var Tank --stop 1 --method RK4 --set drain.factor=3", 0,
           "time,Tank\n0,8\n1,11\n", "");
}

static void test_set(void)
{
    expect("run tank.oxbow --var Tank --set Tank=-4", 0, "time,Tank\n0,-4\n1,-2\n2,-1\n", "");
    expect("run tank.oxbow --var Tank --set '=full, \"ish\"=16' --set drain.factor=0.25", 0,
           "time,Tank\n0,16\n1,12\n2,9\n", "");
    expect("run tank.oxbow --var Tank --set Tank.min=3", 0, "time,Tank\n0,8\n1,4\n2,3\n", "");
}

static void test_times_from_equations(void)
{
    g_autofree char *path = scratch_file("clock.mdl");
    g_assert_true(
        g_file_set_contents(path,
                            "span=2~~|curve((0,0),(1,1))~~|INITIAL TIME=0~~|FINAL TIME=2*span~~|"
                            "TIME STEP=span/4~~|SAVEPER=2~~|",
                            -1, NULL));
    expect_on("run", path, 0,
              "time,span,INITIAL TIME,FINAL TIME,TIME "
              "STEP,SAVEPER\n0,2,0,4,0.5,2\n2,2,0,4,0.5,2\n4,2,0,4,0.5,2\n",
              "");
    expect_on("run --set span=1 --var time_step", path, 0, "time,TIME STEP\n0,0.25\n2,0.25\n", "");
    expect_on("run --dt 1 --stop 3 --var time_step", path, 0, "time,TIME STEP\n0,1\n2,1\n3,1\n",
              "");
}

static void test_cells(void)
{
    expect("run regions.oxbow --var rate --set 'rate[OLD]=5'", 0,
           "time,rate[young],rate[old]\n0,1,5\n1,1,5\n", "");
    expect("run regions.oxbow --var 'People[far_north, *]' --set rate=3 --set 'People[*,old]=0.5'",
           0, "time,\"People[Far north,young]\",\"People[Far north,old]\"\n0,10,0.5\n1,13,3.5\n",
           "");
    expect("run regions.oxbow --var 'People[south, east,old]' --set People=4", 0,
           "time,\"People[south, east,old]\"\n0,4\n1,6\n", "");
    expect("run regions.oxbow --var 'rate[middle]'", 2, "", "*“rate” has no cell [middle]*");
    expect("run regions.oxbow --set 'moves[*,old]=1'", 2, "", "*no number to set*");
    expect("run regions.oxbow --set 'People[*,old].min=1'", 2, "",
           "*no number “min” of their own*");
    expect("run tank.oxbow --set 'Tank[1]=1'", 2, "", "*“Tank” has no cell*");
}

static void test_usage(void)
{
    static const char *const cases[][2] = {
        {"", "Usage*"},
        {"fly", "*no command*"},
        {"run", "*Usage*"},
        {"run a b", "*Usage*"},
        {"run tank.oxbow --fast", "*--fast*"},
        {"run tank.oxbow --var Pond", "*no element named “Pond”*"},
        {"run tank.oxbow --set Tank", "*NAME=VALUE*"},
        {"run tank.oxbow --set Tank=lots", "*--set*"},
        {"run tank.oxbow --set drain.speed=1", "*no number “speed”*"},
        {"run tank.oxbow --set Größe.1=1", "*no number to set*"},
        {"run tank.oxbow --method leapfrog", "*euler, rk2 or rk4*"},
        {"run tank.oxbow --dt 0", "oxbow-cli: *"},
        {"run tank.oxbow --seed 1.5", "*--seed*"},
        {"loops tank.oxbow --max 0", "*--max*"},
        {"loops tank.oxbow --count --through Tank", "*--count*"},
        {"convert tank.oxbow tank.doc", "*.oxbow*"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        expect(cases[i][0], 2, "", cases[i][1]);
    expect("--version", 0, NULL, "");
    expect("loops --help", 0, NULL, "");
}

static void test_output_file(void)
{
    g_autofree char *path = scratch_file("out.csv");
    expect_on("run unfinished.oxbow -o", path, 1, "", "unfinished.oxbow:6: *");
    expect_on("run divides-by-zero.xmile -o", path, 1, "", "*pole*");
    assert_contents(path, "old");
    expect_on("run tank.oxbow -o", path, 0, "", "");
    assert_contents(path, TANK_RUN);

    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *onto_itself = g_strdup_printf("run %s -o", quoted);
    expect_on(onto_itself, path, 2, "", "*the model itself*");
}

static void test_loops(void)
{
    expect("loops tank.oxbow --count", 0, "1\n", "");
    expect("loops tank.oxbow --json", 0,
           "{\"complete\": true, \"loops\": [\n  {\"label\": \"B1\", \"polarity\": \"balancing\", "
           "\"elements\": [\"Tank\", \"drain\"]}\n]}\n",
           "");
    expect("loops tank.oxbow", 0, "B1 (balancing): More Tank → more drain → a drop in Tank\n", "");
    expect("loops tank.oxbow --json --through Größe.1", 0, "{\"complete\": true, \"loops\": []}\n",
           "");
}

static void test_check(void)
{
    expect("check mixed-units.oxbow", 0, NULL, "mixed-units.oxbow:7: warning: *Multiply by 7*");
    expect("run mixed-units.oxbow --var Jar", 0, "time,Jar\n0,0\n1,2\n", "");
    expect("check absent.oxbow unfinished.oxbow divides-by-zero.xmile tank.oxbow", 1, NULL,
           "absent.oxbow: *\nunfinished.oxbow:6: *drain*\ndivides-by-zero.xmile:4: *pole*2*");
    expect("run divides-by-zero.xmile", 1, "time,pole\n0,0.5\n1,1\n", "divides-by-zero.xmile:4: *");
}

static void test_convert(void)
{
    g_autofree char *path = scratch_file("out.oxbow");
    expect_on("convert absent.stmx", path, 1, "", "absent.stmx: *");
    assert_contents(path, "old");
    g_autofree char *exported = scratch_file("out.xmile");
    expect_on("convert unfinished.oxbow", exported, 0, "", "*out.xmile: warning: *not finished*");
    expect_on("convert tank.oxbow", exported, 0, "", "");
    expect_on("run", exported, 0, TANK_RUN, "");
    g_autofree char *onto_itself = g_strconcat("convert ", exported, NULL);
    expect_on(onto_itself, exported, 2, "", "*never writes over*");
    expect_on("convert ../formats/pond.stmx", path, 0, "", "");
    /* The race asks for 3 and is served first; the seepage gets what the brook adds beyond it. */
    expect_on("run --method euler --dt 1 --stop 2 --set Mill_Pond=2.5 --set porosity=1 "
              "--var mill_race --var Meadow",
              path, 0, "time,mill race,Meadow\n1,3,20\n2,1.6,23\n", "");
}

#define OVERTIME "../../data/examples/overtime.oxbow"

static void test_pictures(void)
{
    g_autofree char *path = scratch_file("picture.PDF");
    expect_on("convert " OVERTIME " --loop R9", path, 2, "", "*“R9” is neither*");
    expect_on("convert " OVERTIME " --view 2", path, 2, "", "*no view “2”*");
    expect_on("convert " OVERTIME " --only nobody", path, 2, "", "*no element named “nobody”*");
    expect_on("convert " OVERTIME " --only fatigue --loop R1", path, 2, "", "*only one of*");
    expect_on("convert tank.oxbow --chart 9", path, 2, "", "*--chart*");
    expect_on("convert unfinished.oxbow --chart 1", path, 1, "", "unfinished.oxbow*");
    assert_contents(path, "old");

    expect_on("convert " OVERTIME " --view 1 --transparent", path, 0, "", "");
    assert_pdf_words(path, "backlog|fatigue|R1|B1", NULL);
    expect_on("convert " OVERTIME " --loop 'burning OUT'", path, 0, "", "");
    assert_pdf_words(path, "fatigue|R1", "work done|B1");
    expect_on("convert " OVERTIME " --only fatigue --only work_done", path, 0, "", "");
    assert_pdf_words(path, "fatigue|work done", "backlog");
    expect_on("convert tank.oxbow --chart 1", path, 0, "", "");
    assert_pdf_words(path, "Tank|Time", "drain");
    expect_on("convert plane.oxbow --chart 1", path, 0, "", "");
    assert_pdf_words(path, "Upper steady|Lower steady|stable", "saddle");
    expect_on("convert plane.oxbow --chart 2", path, 0, "", "");
    assert_pdf_words(path, "leads|Share", NULL);

    g_autofree char *model = scratch_file("copy.oxbow");
    expect_on("convert tank.oxbow --transparent", model, 2, "", "*for pictures*");
    expect("convert tank.oxbow no-folder/a.svg", 1, "", "no-folder/a.svg: *could not be written*");
}

/* Seven variables all linked to each other have 2365 loops, of which the named one is a longest. */
static void test_handout(void)
{
    g_autofree char *path = scratch_file("handout.pdf"), *picture = scratch_file("handout.svg");
    expect_on("convert tank.oxbow --handout", picture, 2, "", "*--handout*");
    expect_on("convert tank.oxbow --handout --chart 1", path, 2, "", "*--handout*");
    assert_contents(path, "old");

    expect_on("convert tank.oxbow --handout", path, 0, "", "");
    assert_pdf_words(path, "It is drained by drain.|Charts|Page 1 of", NULL);
    expect_on("convert tank.oxbow", path, 0, "", "");
    assert_pdf_words(path, "Tank", "Rules|Page 1 of");
    expect_on("convert unfinished.oxbow --handout", path, 0, "", "unfinished.oxbow*");
    assert_pdf_words(path, "does not run yet", NULL);
}

static void test_picture_of_a_long_named_loop(void)
{
    g_autoptr(GString) text = g_string_new("{'format':'oxbow','version':1,'sketch':true,");
    g_string_append(text, "'elements':[{'kind':'converter','name':'aside'}");
    for (int i = 0; i < 7; i++)
        g_string_append_printf(text, ",{'kind':'converter','name':'v%d'}", i);
    g_string_append(text, "],'links':[{'from':'aside','to':'v0'}");
    for (int i = 0; i < 7 * 7; i++)
        if (i / 7 != i % 7)
            g_string_append_printf(text, ",{'from':'v%d','to':'v%d','sign':'+'}", i / 7, i % 7);
    g_string_append(text, "],'loops':[{'name':'Tour',"
                          "'elements':['v3','v4','v5','v6','v0','v1','v2']}]}");
    g_autofree char *model = scratch_file("dense.oxbow"), *path = scratch_file("tour.pdf");
    g_assert_true(g_file_set_contents(model, g_strdelimit(text->str, "'", '"'), -1, NULL));

    g_autofree char *quoted = g_shell_quote(model);
    g_autofree char *line = g_strconcat("convert --loop Tour ", quoted, NULL);
    expect_on(line, path, 0, "", "");
    assert_pdf_words(path, "Tour|v0|v6", "aside");
}

static void test_loop_table(void)
{
    g_autofree char *path = scratch_file("links.csv");
    g_assert_true(g_file_set_contents(path, "From,To,Sign\n=A1,\"b, c\",+\n\"b, c\",=A1,-\nd,d,+\n",
                                      -1, NULL));
    expect_on("loops --csv", path, 0,
              "Label,Name,Polarity,Length,Elements,Note\nR1,,reinforcing,1,d,\n"
              "B1,,balancing,2,\"'=A1 → b, c\",\n",
              "");
    expect_on("loops --tsv --max 1", path, 0,
              "Label\tName\tPolarity\tLength\tElements\tNote\nR1\t\treinforcing\t1\td\t\n"
              "\t\t\t\t\tThe list is incomplete: there are more loops.\n",
              "*Raise --max*");
    expect_on("loops --csv --json", path, 2, "", "*--csv*");
}

/* Halving dt leaves 8 × 0.75⁴ in the tank instead of 2, which differs by 0.06640625 of 8. */
#define TANK_DOUBT                                                                                 \
    "The step is too large: halving dt moves “Tank” by 6.6% of its greatest value, at time 2."

static void test_trust(void)
{
    expect("check tank.oxbow", 0,
           "tank.oxbow: Euler, dt 1 · dt too large: halving it changes results by 6.6%\n"
           "  Every value stayed finite.\n  No link acted against its sign.\n",
           "tank.oxbow:6: warning: " TANK_DOUBT "\n");
    expect("check --csv unfinished.oxbow tank.oxbow", 1,
           "file,line,check,status,element,time,value,message\n"
           "unfinished.oxbow,6,model,error,drain,,,“drain” has no rule yet.\n"
           "tank.oxbow,,finite,ok,,,,Every value stayed finite.\n"
           "tank.oxbow,6,step,warning,Tank,2,0.06640625,\"" TANK_DOUBT "\"\n"
           "tank.oxbow,,signs,ok,,,,No link acted against its sign.\n",
           "*");
    expect("check tank.oxbow -o tank.oxbow", 2, "", "*");
}

static void test_data(void)
{
    g_autofree char *path = scratch_file("survey.csv");
    g_assert_true(g_file_set_contents(
        path, "date;TANK (l);=2+2\n01/02/2024;1.500;5%\n01/03/2024;NA;7%\n", -1, NULL));
    expect_on("data", path, 1, "", "*survey.csv:2: “1.500” could be *Give --decimal *");
    expect_on("data --decimal comma", path, 1, "", "*survey.csv:2: *Give --times *");
    expect_on("data --decimal comma --times dmy --fractions", path, 0,
              "time,TANK (l),'=2+2\n0,1500,0.05\n1,,0.07\n", "*counted in months*missing value*");
    expect_on("data --decimal point --times mdy --model tank.oxbow --origin 2023-12-31", path, 0,
              "time,Tank,'=2+2\n2,1.5,5\n3,,7\n", "*names no element*lies outside the run*");
    expect_on("data --times never", path, 2, "", "*--times takes one of: numbers, *");
    expect_on("data --model tank.oxbow -o tank.oxbow", path, 2, "", "*");
    expect("data nowhere.csv", 1, "", "nowhere.csv: The file could not be read*");
}

static void expect_bench(const char *arguments, int n_rows, int n_columns)
{
    g_autofree char *out = dup_output(arguments, 0, "");
    json_object *times = json_tokener_parse(out);

    g_assert_cmpfloat(json_object_get_double(json_object_object_get(times, "open_ms")), >, 0);
    g_assert_cmpfloat(json_object_get_double(json_object_object_get(times, "run_ms")), >, 0);
    g_assert_cmpint(json_object_get_int(json_object_object_get(times, "rows")), ==, n_rows);
    g_assert_cmpint(json_object_get_int(json_object_object_get(times, "columns")), ==, n_columns);
    json_object_put(times);
}

static void test_bench(void)
{
    expect_bench("bench tank.oxbow", 3, 4);
    expect_bench("bench regions.oxbow --var rate --var 'People[far_north, old]'", 2, 3);
    expect("bench tank.oxbow --var Pond", 2, "", "*Pond*");
    expect("bench divides-by-zero.xmile", 1, "", "*at time*");

    g_autofree char *path = scratch_file("long.mdl");
    g_assert_true(g_file_set_contents(
        path, "INITIAL TIME=0~~|FINAL TIME=9e7~~|TIME STEP=1~~|SAVEPER=1~~|", -1, NULL));
    expect_on("bench", path, 1, "", "*limit of 2 GB*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cli/run", test_run);
    g_test_add_func("/cli/set", test_set);
    g_test_add_func("/cli/times-from-equations", test_times_from_equations);
    g_test_add_func("/cli/cells", test_cells);
    g_test_add_func("/cli/usage", test_usage);
    g_test_add_func("/cli/output-file", test_output_file);
    g_test_add_func("/cli/loops", test_loops);
    g_test_add_func("/cli/check", test_check);
    g_test_add_func("/cli/convert", test_convert);
    g_test_add_func("/cli/pictures", test_pictures);
    g_test_add_func("/cli/pictures-long-loop", test_picture_of_a_long_named_loop);
    g_test_add_func("/cli/handout", test_handout);
    g_test_add_func("/cli/loop-table", test_loop_table);
    g_test_add_func("/cli/trust", test_trust);
    g_test_add_func("/cli/data", test_data);
    g_test_add_func("/cli/bench", test_bench);
    return g_test_run();
}
