/* Checks of every kind on models with closed forms, and what they say when they do not pass. */
#include "formats/native/native.h"
#include "model/edit.h"
#include "run/checks/classroom.h"
#include "run/checks/folder.h"
#include "run/checks/judge.h"
#include "run/checks/lines.h"
#include "run/checks/words.h"
#include "support/build.h"
#include "support/netlist.h"

static OxModel *tub_new(Tub tub)
{
    char *text = tub_text(tub);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxModel *model = ox_native_read(bytes, NULL, problems);
    g_assert_cmpuint(problems->len, ==, 0);
    return model;
}

static const GPtrArray *checks_of(const OxModel *model)
{
    return ox_model_items(model, OX_ITEM_CHECK);
}

/* The check is given by its keys, and the reason as a glob; NULL is a pass. */
static void expect(const OxModel *model, const char *keys, const char *reason)
{
    g_autofree char *json = g_strconcat("{", keys, "}", NULL);
    g_autoptr(OxModel) teacher = tub_new((Tub){.checks = json});
    g_autoptr(GPtrArray) verdicts = ox_checks_judge(checks_of(teacher), model, NULL);
    const OxVerdict *verdict = verdicts->pdata[0];
    if (reason ? verdict->passed || !g_pattern_match_simple(reason, verdict->reason)
               : !verdict->passed)
        g_error("%s: %s", keys, verdict->passed ? "passed" : verdict->reason);
}

/* 50 (1 − 1/e) is 31.60603, and 50 (1 − e^−1.01) is 31.78905. */
static void test_values(void)
{
    g_autoptr(OxModel) tub = tub_new((Tub){0});
    expect(tub, "'names': ' water_', 'time': 10, 'value': 31.60603, 'tolerance': 1e-5", NULL);
    expect(tub, "'names': 'Water', 'time': 10.1, 'value': 31.789, 'tolerance': 0.002", NULL);
    expect(tub, "'names': 'Water', 'time': 10, 'value': 31.9", NULL);
    expect(tub, "'names': 'Water', 'time': 10, 'value': 32", "It is 31.61, not 32.");
    expect(tub, "'names': 'Water', 'time': 10, 'value': 31.61, 'tolerance': 0",
           "It is 31.606, not 31.61.");
    expect(tub, "'names': 'Water', 'value': 49, 'relation': 'at_least'", NULL);
    expect(tub, "'names': 'Water', 'value': 50, 'relation': 'at_least'", "*49.98*less than 50.");
    expect(tub, "'names': 'Water', 'value': 50, 'relation': 'at_most'", NULL);
    expect(tub, "'names': 'Water', 'value': 49, 'relation': 'at_most'", "*more than 49.");
    expect(tub, "'names': 'Water', 'time': 81, 'value': 50", "The run already ends at time 80.");
    expect(tub, "'names': 'Water', 'time': -1, 'value': 0", "The run only starts at time 0.");
    expect(tub, "'names': 'Water'", "The check has no value*");
    expect(tub, "'value': 1", "The check names no element.");
    expect(tub, "'names': 'Foam', 'value': 1", "There is no element named “Foam”.");
    expect(tub, "'names': 'Waters', 'value': 1", "*“Waters”, though there is “Water”.");
}

static void test_settings(void)
{
    g_autoptr(OxModel) tub = tub_new((Tub){0});
    expect(tub, "'names': 'Water', 'value': 0, 'settings': 'TAP = 0'", NULL);
    expect(tub, "'names': 'Water', 'value': 8, 'settings': 'tap=4\\r\\n\\ndrain.factor=0.5'", NULL);
    expect(tub, "'kind': 'shape', 'names': 'Water', 'shape': 'falls', 'settings': 'Water=90'",
           NULL);
    expect(tub, "'kind': 'shape', 'names': 'Water', 'shape': 'falls'", "It only grows.");
    expect(tub, "'kind': 'shape', 'names': 'Water', 'shape': 'settles', 'settings': 'tap=0'",
           "It does not change.");
    expect(tub, "'names': 'Water', 'value': 0, 'settings': 'plug=1'", "*no element named “plug”.");
    expect(tub, "'names': 'Water', 'value': 0, 'settings': 'tap=1,5'", "*not a number*");
    expect(tub, "'names': 'Water', 'value': 0, 'settings': 'tap'", "*has no value.");
    g_assert_cmpfloat(ox_model_find(tub, "tap")->rule.numbers[0], ==, 5);
}

static void test_totals_and_loops(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    build_stock(model, "Full", 100);
    build_stock(model, "Empty", 0);
    build_flow(model, "pouring", "Full", "Empty", "proportional", 0.1);
    expect(model, "'kind': 'loop', 'names': 'Full'", "No loop passes through it.");
    OxId link = build_link(model, "Full", "pouring", OX_SIGN_UNKNOWN);
    expect(model, "'kind': 'loop', 'names': 'Full'", NULL);
    expect(model, "'kind': 'loop', 'names': 'Full', 'polarity': 'balancing'", "*without a sign.");
    OX_MODEL_SET(model, OxLink, link, sign, OX_SIGN_PLUS);
    expect(model, "'kind': 'loop', 'names': 'Full', 'polarity': 'balancing'", NULL);
    expect(model, "'kind': 'loop', 'names': 'Full', 'polarity': 'reinforcing'",
           "*none is reinforcing.");
    expect(model, "'kind': 'conserved', 'names': 'Full\\nEmpty'", NULL);
    build_flow(model, "spill", "Empty", NULL, "constant", 0.001);
    expect(model, "'kind': 'conserved', 'names': 'Full\\nEmpty'",
           "The total starts at 100, but is 99.9 at time 100.");
    expect(model, "'kind': 'conserved', 'names': 'Full\\nEmpty', 'tolerance': 0.1", NULL);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, sketch, TRUE);
    expect(model, "'kind': 'loop', 'names': 'pouring', 'polarity': 'balancing'", NULL);
    expect(model, "'names': 'Full', 'value': 0", "The model does not run yet.");
}

static void test_arrays(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    build_dimension(model, "Town", "north south");
    build_formula(model, "people", "LIST(3, 4)");
    build_array(model, "people", "Town");
    expect(model, "'names': 'people[South]', 'value': 4", NULL);
    expect(model, "'names': 'people', 'value': 7", NULL);
    expect(model, "'names': 'people[*]', 'value': 14, 'settings': 'people[north]=10'", NULL);
    expect(model, "'names': 'people[east]', 'value': 4", "“people” has no cell [east].");
}

/* A capacitor that discharges through a resistor is at 1/e of its voltage after RC. */
static void test_network(void)
{
    g_autoptr(OxModel) model =
        netlist_new("capacitor C1 a 0 C=0.001 @v=10; resistor R1 a 0 R=1000; ground G 0");
    build_time(model, 8, 0.01, OX_METHOD_RADAU);
    expect(model, "'names': 'C1.v', 'time': 1, 'value': 3.67879, 'tolerance': 1e-4", NULL);
    expect(model, "'names': 'C1.v', 'time': 2, 'value': 3.679, 'settings': 'R1.R=2k'", NULL);
    expect(model, "'kind': 'shape', 'names': 'C1.v', 'shape': 'settles'", NULL);
    expect(model, "'kind': 'conserved', 'names': 'C1.i\\nR1.i'", NULL);
    expect(model, "'names': 'C1.q7', 'value': 1", "“C1” has no variable*");
    expect(model, "'kind': 'loop', 'names': 'C1'", "A network has no feedback loops.");
}

static void test_runs_that_go_wrong(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    build_formula(model, "pole", "1 / (10 - TIME)");
    expect(model, "'names': 'pole', 'time': 8, 'value': 0.5", NULL);
    expect(model, "'kind': 'shape', 'names': 'pole'", "The run stops early. *");
    build_time(model, 1e7, 1, OX_METHOD_EULER);
    expect(model, "'names': 'pole', 'value': 0", "The run is too long*");

    g_autoptr(OxModel) tub = tub_new((Tub){.checks = TUB_CHECKS});
    g_autoptr(GPtrArray) patient = ox_checks_judge(checks_of(tub), tub, NULL);
    g_autoptr(GPtrArray) hasty = ox_checks_judge(checks_of(tub), tub, &(OxPatience){NULL, 0});
    g_assert_cmpuint(ox_verdicts_count_passed(patient), ==, 4);
    OX_FOR_EACH(OxVerdict, verdict, hasty)
        g_assert_cmpstr(verdict->reason, ==, "The model takes too long to check.");
}

static void assert_sentence(const OxCheck *check, const char *wanted)
{
    g_autofree char *sentence = ox_check_sentence(check);
    g_assert_cmpstr(sentence, ==, wanted);
}

static void test_sentences_and_renames(void)
{
    g_autoptr(OxModel) tub = tub_new((Tub){.checks = TUB_CHECKS});
    assert_sentence(checks_of(tub)->pdata[0], "“Water” is 31.6 ± 1% at time 10.");
    assert_sentence(checks_of(tub)->pdata[2], "A balancing loop passes through “Water”.");
    g_autoptr(OxModel) before = ox_model_copy(tub);
    g_assert_true(ox_model_rename(tub, build_id(tub, "tap"), "hose", NULL));
    g_autoptr(GPtrArray) drafts = ox_checks_after_renames(tub, before);
    g_assert_cmpuint(drafts->len, ==, 1);
    assert_sentence(drafts->pdata[0], "With hose = 0: “Water” is 0 at the end.");

    build_converter(tub, "Tap", "constant", 1);
    g_autoptr(GPtrArray) none = ox_checks_after_renames(tub, before);
    g_assert_cmpuint(none->len, ==, 0);
}

static void test_folder(void)
{
    const char *folder = g_get_user_cache_dir();
    g_autofree char *inner = g_build_filename(folder, "b", NULL);
    g_autofree char *ring = g_build_filename(inner, "ring", NULL);
    g_assert_null(ox_folder_list(inner, NULL));
    g_assert_cmpint(g_mkdir_with_parents(inner, 0700), ==, 0);
    g_assert_cmpint(symlink("..", ring), ==, 0);
    class_write(inner, "own", "", 0);
    class_write(folder, "a10", "", 0);
    class_write(folder, "a9", "", 0);
    class_write(folder, "._a9", "", 0);
    g_autoptr(GPtrArray) names = ox_folder_list(folder, NULL);
    g_ptr_array_add(names, NULL);
    g_assert_cmpstrv((GStrv)names->pdata, ((const char *[]){"a9", "a10", "b/own", "b/ring", NULL}));
    g_unlink(ring);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/judging/values", test_values);
    g_test_add_func("/judging/settings", test_settings);
    g_test_add_func("/judging/totals-and-loops", test_totals_and_loops);
    g_test_add_func("/judging/arrays", test_arrays);
    g_test_add_func("/judging/network", test_network);
    g_test_add_func("/judging/runs-that-go-wrong", test_runs_that_go_wrong);
    g_test_add_func("/judging/sentences-and-renames", test_sentences_and_renames);
    g_test_add_func("/judging/folder", test_folder);
    return g_test_run();
}
