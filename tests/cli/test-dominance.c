/* oxbow-cli dominance as a user runs it, on small Vensim files. */
#include <glib.h>
#include <sys/wait.h>

#define CLOCK "INITIAL TIME=0~~|FINAL TIME=2~~|TIME STEP=1~~|SAVEPER=TIME STEP~~|"
#define HERD "b=3~~|Herd=INTEG(born-lost,1)~~|born=b*Herd~~|lost=Herd~~|" CLOCK

typedef struct {
    char *out, *err;
    int status;
} Reply;

static void reply_clear(Reply *reply)
{
    g_free(reply->out);
    g_free(reply->err);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reply, reply_clear)

static char *in_folder(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    return g_build_filename(g_get_user_cache_dir(), name, NULL);
}

/* The options are separated by spaces. */
static Reply ask(const char *equations, const char *options)
{
    g_autofree char *path = in_folder("m.mdl");
    g_autofree char *built = g_test_build_filename(G_TEST_BUILT, "../src/cli/oxbow-cli", NULL);
    g_autofree char *words = g_strstrip(g_strconcat("- dominance m.mdl ", options, NULL));
    g_auto(GStrv) argv = g_strsplit(words, " ", -1);
    Reply reply = {0};

    g_free(argv[0]);
    argv[0] = g_canonicalize_filename(built, NULL);
    g_assert_true(g_file_set_contents(path, equations, -1, NULL));
    g_assert_true(g_spawn_sync(g_get_user_cache_dir(), argv, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &reply.out, &reply.err, &reply.status, NULL));
    g_assert_true(WIFEXITED(reply.status));
    reply.status = WEXITSTATUS(reply.status);
    return reply;
}

/* Both outputs are matched as globs. */
static void expect(const char *equations, const char *options, int status, const char *out,
                   const char *err)
{
    g_auto(Reply) reply = ask(equations, options);

    if (!g_pattern_match_simple(out, reply.out) || !g_pattern_match_simple(err, reply.err))
        g_error("Wanted “%s” and “%s”, got “%s” and “%s”", out, err, reply.out, reply.err);
    g_assert_cmpint(reply.status, ==, status);
}

static void test_shares(void)
{
    expect(HERD, "", 0, "time,R1,B1\n0,0.7*,-0.2*\n1,0.7*,-0.2*\n", "");
    expect(HERD, "--set b=0 --stop 1 --dt 0.5 --method rk4", 0, "time,R1,B1\n0,0,-1\n0.5,0,-1\n",
           "");
    expect(HERD, "--set nobody=1", 2, "", "*nobody*");
}

static void test_notes(void)
{
    expect(HERD, "--set b=1", 0, "time,R1,B1\n0,0,0\n1,0,0\n", "m.mdl: note: No loop drives*\n");
    expect("x=Time~~|" CLOCK, "", 0, "time\n0\n1\n", "m.mdl: note: No loops run*\n");
    expect("S=INTEG(f,1)~~|f=DELAY FIXED(S,1,5)~~|" CLOCK, "", 0, "time,R1\n*",
           "m.mdl: note: *pipeline*approximate share: R1.\n");
    expect("d: a, b~~|S[d]=INTEG(f[d],1)~~|f[d]=SUM(S[d!])~~|" CLOCK, "", 0, "time,R1\n0,1\n1,1\n",
           "m.mdl: note: *cell*approximate share: R1.\n");
}

static char *all_reading_all(guint n_stocks)
{
    GString *equations = g_string_new(CLOCK);

    for (guint i = 0; i < n_stocks; i++) {
        g_string_append_printf(equations, "S%u=INTEG(f%u,%u)~~|f%u=1", i, i, i, i);
        for (guint j = 0; j < n_stocks; j++)
            g_string_append_printf(equations, "+%u*S%u", 1 + (i * 3 + j) % 5, j);
        g_string_append(equations, "~~|");
    }
    return g_string_free(equations, FALSE);
}

/* Six stocks have 415 loops, and seven 2,372. */
static void test_many_loops(void)
{
    g_autofree char *six = all_reading_all(6), *seven = all_reading_all(7);
    g_auto(Reply) whole = ask(six, "");

    g_assert_nonnull(strstr(whole.out, ",R414,R415\n"));
    g_assert_true(
        g_pattern_match_simple("m.mdl: note: R201 is the loop S? → f? → *R415 is*", whole.err));
    g_assert_null(strstr(whole.err, "partial"));
    expect(seven, "", 0, "time,R1,R2,*", "m.mdl: note: R201 is the loop *this list is partial*");
}

static void test_output_file(void)
{
    g_autofree char *path = in_folder("shares.csv"), *text = NULL;

    expect(HERD, "--set b=0 --stop 1 -o shares.csv", 0, "", "");
    expect(HERD "pole=1/(2-Time)~~|", "-o shares.csv", 1, "", "*“pole” is infinite at time 2*");
    expect(HERD "pole=1/Time~~|", "-o shares.csv", 1, "", "*“pole” is infinite at time 0*");
    expect("a=b~~|b=a~~|" CLOCK, "-o shares.csv", 1, "", "m.mdl:*");
    expect(HERD, "-o m.mdl", 2, "", "?*");
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, "time,R1,B1\n0,0,-1\n");
    expect(HERD "pole=1/(2-Time)~~|", "", 1, "time,R1,B1\n0,0.7*", "*infinite at time 2*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/dominance/shares", test_shares);
    g_test_add_func("/dominance/notes", test_notes);
    g_test_add_func("/dominance/many-loops", test_many_loops);
    g_test_add_func("/dominance/output-file", test_output_file);
    return g_test_run();
}
