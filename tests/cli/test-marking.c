/* oxbow-cli check with a model's own checks, and with a teacher's on a class's files. */
#include "formats/rows.h"
#include "run/checks/classroom.h"

/* Runs a shell's command line in the folder, and gives standard output. */
static char *run_check(const char *folder, const char *arguments, int status)
{
    g_autofree char *program = g_canonicalize_filename(
        g_test_get_filename(G_TEST_BUILT, "..", "src", "cli", "oxbow-cli", NULL), NULL);
    g_autofree char *line = g_strconcat("LC_ALL=C exec \"$0\" check ", arguments, NULL);
    const char *argv[] = {"/bin/sh", "-c", line, program, NULL};
    char *out = NULL;
    int ending;
    g_assert_true(g_spawn_sync(folder, (char **)argv, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                               &out, NULL, &ending, NULL));
    g_assert_true(WIFEXITED(ending));
    g_assert_cmpint(WEXITSTATUS(ending), ==, status);
    return out;
}

static void expect(const char *folder, const char *arguments, int status, const char *glob)
{
    g_autofree char *out = run_check(folder, arguments, status);
    if (!g_pattern_match_simple(glob, out))
        g_error("%s printed:\n%s", arguments, out);
}

static void assert_has_line(const char *text, const char *glob)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        if (g_pattern_match_simple(glob, *line))
            return;
    g_error("No line %s in:\n%s", glob, text);
}

static void test_class(void)
{
    static const char *const wanted[] = {
        ("file,status,passed,checks,1: “Water” is 31.6 ± 1% at time 10.,2: *,3: *,\"4: No tap, "
         "no water\",reasons"),
        "learner 14.oxbow,pass,4,4,pass,pass,pass,pass,",
        "capitals.oxbow,pass,4,*",
        "\"'=1+1, <b>Zoë.oxbow\",pass,4,*",
        "teacher.oxbow,teacher,3,*",
        "ben.oxbow,fail,3,4,fail,pass,pass,pass,\"1: It is 25.28, not 31.6.\"",
        "cheat.oxbow,fail,3,*",
        "dana.oxbow,fail,0,*,\"1, 2, 3, 4: There is no *, though there is “Watter”.\"",
        "emil.oxbow,fail,1,4,fail,fail,fail,pass,*",
        "endless.oxbow,fail,1,*too long*",
        "finn.oxbow,fail,0,*does not run yet*",
        "cut.oxbow,error,0,4,,,,,*Line 2: *",
        "empty.oxbow,error,*",
        "essay.oxbow,error,*",
        "future.oxbow,error,*",
        "huge.oxbow,error,*64 MB*",
        "lost.oxbow,error,*could not be read*",
        "pipe.oxbow,error,*not an ordinary file*",
    };
    g_autofree char *folder = class_folder_new();
    g_autofree char *out = run_check(folder, "*.oxbow --against ./teacher.oxbow --csv", 1);
    for (guint i = 0; i < G_N_ELEMENTS(wanted); i++)
        assert_has_line(out, wanted[i]);
    g_autoptr(GBytes) bytes = g_bytes_new(out, strlen(out));
    g_autoptr(GPtrArray) rows = ox_rows_from_file(bytes, ',');
    g_assert_cmpuint(rows->len, ==, 1 + CLASS_SIZE);
    for (guint i = 0; i < rows->len; i++)
        g_assert_cmpuint(g_strv_length(rows->pdata[i]), ==, 9);
}

static void test_exit_codes_and_output(void)
{
    g_autofree char *folder = class_folder_new();
    g_autofree char *path = g_build_filename(folder, "marks.csv", NULL);
    expect(folder, "capitals.oxbow teacher.oxbow --against teacher.oxbow", 0,
           "capitals.oxbow: 4 of 4 checks passed\n  ✓ *");
    expect(folder, "ben.oxbow cut.oxbow --against teacher.oxbow --csv -o marks.csv", 1, "");
    expect(folder, "ben.oxbow --against cut.oxbow --csv -o marks.csv", 1, "");
    expect(folder, "cheat.oxbow --against ben.oxbow --csv -o marks.csv", 1, "");
    expect(folder, "ben.oxbow --against teacher.oxbow -o teacher.oxbow", 2, "");
    g_autofree char *table = NULL;
    g_assert_true(g_file_get_contents(path, &table, NULL, NULL));
    assert_has_line(table, "cut.oxbow,error,*");
}

static void test_own_checks(void)
{
    g_autofree char *folder = class_folder_new();
    expect(
        folder, "cheat.oxbow", 0,
        "cheat.oxbow: RK4*cheat.oxbow: 1 of 1 check passed\n  ✓ A loop passes through “Water”.\n");
    expect(folder, "teacher.oxbow", 1, "*3 of 4 checks passed\n  ✗ * It is 6.321, not 31.6.\n*");
    expect(folder, "teacher.oxbow --csv", 1,
           "file,line,check,status,element,time,value,message\n*teacher.oxbow,2,homework,error,"
           "Water,10,6.3212*,homework,ok,*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/marking/class", test_class);
    g_test_add_func("/marking/exit-codes-and-output", test_exit_codes_and_output);
    g_test_add_func("/marking/own-checks", test_own_checks);
    return g_test_run();
}
