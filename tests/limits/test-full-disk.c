/* Whatever oxbow-cli writes, a write that fails part of the way is reported, and leaves the old
 * file and nothing else. A cap on the size of files stands in for the full disk. */
#include "limits/capped.h"

#include <errno.h>
#include <glib/gstdio.h>

typedef struct {
    const char *input; /* in the source tree */
    const char *before, *output;
} Writing;

#define STOCKS "../data/examples/hares-and-lynx.oxbow"
#define NETWORK "../data/examples/rectifier.oxbow"

static const Writing writings[] = {
    {STOCKS, "run in.oxbow -o", "run.csv"},
    {STOCKS, "run in.oxbow --stop 0 -o", "row.csv"},
    {NETWORK, "run in.oxbow -o", "network.csv"},
    {NETWORK, "steady in.oxbow -o", "steady.csv"},
    {STOCKS, "loops in.oxbow -o", "loops.txt"},
    {STOCKS, "loops in.oxbow --count -o", "count.txt"},
    {STOCKS, "dominance in.oxbow -o", "dominance.csv"},
    {STOCKS, "sweep in.oxbow --runs 300 --vary Hares=1:9 --var Lynx -o", "sweep.csv"},
    {STOCKS, "sweep in.oxbow --runs 9 --vary Hares=1:9 --var Lynx --bands -o", "bands.csv"},
    {STOCKS, "check in.oxbow --csv -o", "check.csv"},
    {"../data/examples/coffee.oxbow", "check in.oxbow --against in.oxbow -o", "marks.txt"},
    {"window/nurses.csv", "convert in.csv", "sketch.oxbow"},
    {STOCKS, "convert in.oxbow", "model.xmile"},
    {STOCKS, "convert in.oxbow", "links.csv"},
    {NETWORK, "convert in.oxbow", "network.mo"},
    {STOCKS, "convert in.oxbow", "picture.svg"},
    {STOCKS, "convert in.oxbow", "picture.png"},
    {STOCKS, "convert in.oxbow", "picture.pdf"},
    {STOCKS, "convert in.oxbow --handout", "handout.pdf"},
};

static void copy_input(const Writing *writing, const char *folder)
{
    g_autofree char *text = NULL;
    g_autofree char *path = g_strconcat(folder, "/in", strrchr(writing->input, '.'), NULL);
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, writing->input, NULL), &text,
                                      NULL, NULL));
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static guint count_files(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    guint count = 0;
    while (g_dir_read_name(listing))
        count++;
    return count;
}

static void expect_failure(const Writing *writing, const char *folder)
{
    g_autofree char *arguments = g_strconcat(writing->before, " ", writing->output, NULL);
    g_autofree char *message = g_strdup_printf("%s: The file could not be written: %s.",
                                               writing->output, g_strerror(EFBIG));
    g_auto(Outcome) outcome = capped_run(folder, arguments, (Caps){60, 0, .file_bytes = 1});
    if (outcome.status != 1 || !strstr(outcome.errors, message))
        g_error("%s: status %d, “%s”", arguments, outcome.status, outcome.errors);
    g_assert_cmpuint(count_files(folder), ==, 2);
}

static void test_writing(gconstpointer data)
{
    const Writing *writing = data;
    const char *folder = g_get_user_data_dir();
    g_autofree char *path = g_build_filename(folder, writing->output, NULL), *kept = NULL;
    copy_input(writing, folder);
    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    expect_failure(writing, folder);
    g_assert_true(g_file_get_contents(path, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, "old");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(writings); i++) {
        g_autofree char *path = g_strconcat("/full-disk/", writings[i].output, NULL);
        g_test_add_data_func(path, &writings[i], test_writing);
    }
    return g_test_run();
}
