/* Past each limit oxbow-cli refuses by name, within a cap on time and memory, and just below it
 * works. With "-m thorough", every command gets every file, and the large ones below a limit run.
 */
#include "formats/formats.h"
#include "limits/capped.h"
#include "limits/cases.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#define TOO_LARGE "limit of 64 MB"

static const Caps to_refuse = {.seconds = 2, .megabytes = 512};
static const Caps to_work = {.seconds = 120, .megabytes = 4096};

typedef struct {
    const char *before, *after; /* the file's name */
    gboolean runs;
} Command;

static const Command commands[] = {
    {"run", "", TRUE},
    {"check", "", TRUE},
    {"sweep", " --runs 2 --vary k=1:2 --var x", TRUE},
    {"dominance", "", TRUE},
    {"bench", "", TRUE},
    {"convert", " out.svg --chart 1", TRUE},
    {"steady", ""},
    {"loops", ""},
    {"convert", " out.oxbow"},
    {"convert", " out.xmile"},
    {"convert", " out.svg"},
    {"convert", " out.pdf --handout"},
};

static Outcome run(const char *arguments, Caps caps)
{
    Outcome outcome = capped_run(g_get_user_cache_dir(), arguments, caps);
    g_test_message("%.2f s, %.0f MB, status %d: %s", outcome.seconds, outcome.megabytes,
                   outcome.status, arguments);
    return outcome;
}

/* The other commands are still tried. */
static void fail(const char *arguments, const Outcome *outcome)
{
    g_test_message("Failed: %s: %.300s", arguments, outcome->errors);
    g_test_fail();
}

static void expect_refusal(const char *arguments, int status, const char *refusal)
{
    g_auto(Outcome) outcome = run(arguments, to_refuse);
    /* No network has loops to compare, whatever its size. */
    if (g_str_has_prefix(arguments, "dominance") && strstr(outcome.errors, "This is a network."))
        refusal = "no feedback loops";
    if (outcome.status != status || !limit_is_named(refusal, outcome.errors))
        fail(arguments, &outcome);
}

static void expect_status_up_to(int status, const char *arguments, Caps caps)
{
    g_auto(Outcome) outcome = run(arguments, caps);
    if (outcome.status < 0 || outcome.status > status)
        fail(arguments, &outcome);
}

/* A command that needs no run may do its work, or find another fault first. */
static void try_command(const Command *command, const LimitCase *limit)
{
    g_autofree char *arguments =
        g_strconcat(command->before, " ", limit->name, command->after, NULL);
    if (command->runs || limit->stage == LIMIT_ON_OPENING)
        expect_refusal(arguments, 1, limit->refusal);
    else
        expect_status_up_to(1, arguments, to_work);
}

static void try_commands(const LimitCase *limit)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        if (i == 0 || g_test_thorough())
            try_command(&commands[i], limit);
}

static void test_above(gconstpointer data)
{
    const LimitCase *limit = data;
    g_free(limit_case_write(limit, limit->above, g_get_user_cache_dir()));
    try_commands(limit);
}

static void test_below(gconstpointer data)
{
    const LimitCase *limit = data;
    g_free(limit_case_write(limit, limit->below, g_get_user_cache_dir()));
    g_autofree char *arguments = g_strconcat("run ", limit->name, NULL);
    expect_status_up_to(0, arguments, to_work);
}

static char *in_folder(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    return g_build_filename(g_get_user_cache_dir(), name, NULL);
}

static void test_size(gconstpointer data)
{
    const LimitCase *padded = data;
    const LimitCase limit = {padded->name, .refusal = TOO_LARGE};
    g_autofree char *path = limit_case_write(padded, 0, g_get_user_cache_dir());
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    if (g_test_thorough()) {
        g_free(
            limit_case_write(padded, OX_MAX_FILE_BYTES - status.st_size, g_get_user_cache_dir()));
        g_autofree char *arguments = g_strconcat("convert ", padded->name, " out.oxbow", NULL);
        expect_status_up_to(0, arguments, to_work);
    }
    g_assert_cmpint(truncate(path, OX_MAX_FILE_BYTES + 1), ==, 0);
    try_commands(&limit);
    g_assert_cmpint(g_unlink(path), ==, 0);
    g_assert_cmpint(symlink("/dev/zero", path), ==, 0);
    try_commands(&limit);
}

static gpointer feed_pipe(gpointer path)
{
    static const char block[65536];
    FILE *pipe = g_fopen(path, "wb");
    while (fwrite(block, sizeof block, 1, pipe) == 1)
        continue;
    fclose(pipe);
    return NULL;
}

static void test_endless_pipe(void)
{
    g_autofree char *path = in_folder("pipe.oxbow");
    g_assert_cmpint(mkfifo(path, 0600), ==, 0);
    signal(SIGPIPE, SIG_IGN);
    GThread *feeder = g_thread_new("feeder", feed_pipe, path);
    expect_refusal("run pipe.oxbow", 1, TOO_LARGE);
    g_thread_join(feeder);
}

static void write_file(const char *name, const char *pattern, guint64 n)
{
    g_free(limit_case_write(&(LimitCase){name, pattern}, n, g_get_user_cache_dir()));
}

/* A model's own references to files are never followed. */
static void test_other_files(void)
{
    g_autofree char *table = in_folder("endless.csv"), *model = in_folder("endless.oxbow");
    g_assert_cmpint(symlink("/dev/zero", table), ==, 0);
    g_assert_cmpint(symlink("/dev/zero", model), ==, 0);
    write_file("small.csv", "time,x\n0,1\n1,2\n", 0);
    write_file("cells.csv", "time,x\n«$i,1\n»", 1000001);
    write_file("refers.mdl", "x:=GET DIRECT DATA(`endless.csv`, `,`, `A`, `B2`)~~|", 0);

    expect_refusal("data endless.csv", 1, TOO_LARGE);
    expect_refusal("data small.csv --model endless.oxbow", 1, TOO_LARGE);
    expect_refusal("data cells.csv", 1, "2000000");
    expect_refusal("check refers.mdl --against endless.oxbow", 1, TOO_LARGE);
    expect_refusal("run refers.mdl", 1, "another file");
}

static void test_options(void)
{
    static const char *const runners[] = {"run", "dominance",
                                          "sweep --runs 2 --vary k=1:2 --var x"};
    static const struct {
        const char *options;
        int status;
        const char *refusal;
    } cases[] = {
        {"--dt 1e-9", 2, "100000000 steps"},
        {"--dt 5e-324", 2, "100000000 steps"},
        {"--stop 100000001", 2, "100000000 steps"},
        {"--stop 1e308 --dt 1e-308", 2, "100000000 steps"},
        {"--set span=100000001", 1, "100000000 steps"},
        {"--set order=2000001", 1, "2000000 values"},
        {"--set order=1e300", 1, "2000000 values"},
        {"--set lag=9e7 --stop 1e8", 1, "2 GB"},
        {"--set lag=1 --dt 1e-8", 1, "2 GB"},
    };
    write_file("m.mdl",
               "k=1~~|span=1~~|order=1~~|lag=0~~|INITIAL TIME=0~~|FINAL TIME=span~~|TIME "
               "STEP=1~~|SAVEPER=1~~|"
               "x=DELAY N(k, 1e7, 0, order)~~|«3×a$i=DELAY FIXED(Time, lag, 0)~~|»",
               0);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (guint r = 0; r < G_N_ELEMENTS(runners); r++) {
            g_autofree char *arguments = g_strconcat(runners[r], " m.mdl ", cases[i].options, NULL);
            expect_refusal(arguments, cases[i].status, cases[i].refusal);
        }
    }
    expect_refusal("sweep m.mdl --runs 100000001 --vary k=1:2 --var x", 2, "100000000");
    expect_refusal("sweep m.mdl --runs 2 --vary order=3e6:4e6 --var x", 1, "2000000 values");
    g_free(limit_case_write(&limit_padded_files[3], 0, g_get_user_cache_dir()));
    expect_refusal("run size.mo --dt 1n", 2, "100000000 steps");
    expect_refusal("run size.mo --stop 1e9", 2, "100000000 steps");
}

/* Even the short run has more results than the cap would hold. */
static void test_results(void)
{
    g_free(limit_case_write(&limit_wide_run, g_test_thorough() ? LIMIT_STEPS_PAST_2_GB : 5000,
                            g_get_user_cache_dir()));
    expect_status_up_to(0, "run wide.oxbow", (Caps){.seconds = 120, .megabytes = 32});
}

/* It would come to thousands of pages with all of them. */
static void test_handout_of_many_members(void)
{
    write_file("members.mdl",
               "A:(a1-a$n)~~|INITIAL TIME=0~~|FINAL TIME=1~~|TIME STEP=1~~|SAVEPER=1~~|", 100000);
    expect_status_up_to(0, "convert members.mdl out.pdf --handout", (Caps){4, 512});
}

static void test_handout_of_endless_formula(void)
{
    write_file("endless.oxbow",
               "{'format':'oxbow','version':1,'elements':[{'kind':'stock','name':'s'},"
               "{'kind':'converter','name':'x','comment':'«ABS(»',"
               "'rule':{'kind':'formula','text':'«ABS(»1«)»'}}]}",
               200000);
    expect_status_up_to(0, "convert endless.oxbow out.pdf --handout", (Caps){4, 512});
}

static void test_exports(void)
{
    static const char members[] =
        "{'format':'oxbow','version':1,'dimensions':[{'name':'A','members':'z«\\nmember$i»'}],"
        "'elements':[{'kind':'stock','name':'x','dimensions':'A'}]}";
    write_file("many.oxbow", members, 2000000);
    expect_refusal("convert many.oxbow out.xmile", 1, "2000000 values");
    write_file("long.oxbow", members, 1500000);
    expect_refusal("convert long.oxbow out.xmile", 1, TOO_LARGE);
}

static void add(const char *side, const LimitCase *limit, GTestDataFunc test)
{
    g_autofree char *path = g_strdup_printf("/limits/%s/%s", side, limit->name);
    g_test_add_data_func(path, limit, test);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (const LimitCase *limit = limit_cases; limit->name; limit++) {
        if (limit->above)
            add("above", limit, test_above);
        if (limit->below && (!limit->is_large || g_test_thorough()))
            add("below", limit, test_below);
    }
    for (const LimitCase *padded = limit_padded_files; padded->name; padded++)
        add("size", padded, test_size);
    g_test_add_func("/limits/other/endless-pipe", test_endless_pipe);
    g_test_add_func("/limits/other/exports", test_exports);
    g_test_add_func("/limits/other/files", test_other_files);
    g_test_add_func("/limits/other/handout", test_handout_of_many_members);
    g_test_add_func("/limits/other/handout-of-formula", test_handout_of_endless_formula);
    g_test_add_func("/limits/other/options", test_options);
    g_test_add_func("/limits/other/results", test_results);
    return g_test_run();
}
