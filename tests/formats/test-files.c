/* Opening and saving real files. */
#include "formats/reading.h"
#include "formats/replacement.h"

#include <glib/gstdio.h>
#include <unistd.h>

static char *scratch(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    return g_build_filename(g_get_user_cache_dir(), name, NULL);
}

static void assert_alone_in_folder(const char *path, const char *contents)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, contents);
    g_autoptr(GDir) folder = g_dir_open(g_get_user_cache_dir(), 0, NULL);
    g_assert_nonnull(g_dir_read_name(folder));
    g_assert_null(g_dir_read_name(folder));
}

static void test_extensions(void)
{
    g_assert_true(ox_format_for_path("a.b/Model.OXBOW") == ox_format_native());
    g_assert_true(ox_format_for_path("x.STMX") == ox_format_for_path("y.xmile"));
    g_assert_nonnull(ox_format_for_path("x.itmx"));
    g_assert_null(ox_format_for_path("x.oxbow/model"));
}

static void test_save_keeps_link_and_permissions(void)
{
    g_autofree char *real = scratch("real.oxbow"), *link = scratch("link.oxbow");
    g_assert_true(g_file_set_contents(real, "old", -1, NULL));
    g_assert_cmpint(g_chmod(real, 0660), ==, 0);
    g_assert_cmpint(symlink("real.oxbow", link), ==, 0);

    g_autoptr(OxModel) model = ox_model_new();
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_true(ox_format_save(model, link, problems));

    GStatBuf status;
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpint(g_stat(real, &status), ==, 0);
    g_assert_cmpuint(status.st_mode & 0777, ==, 0660);
    g_autoptr(OxModel) again = ox_format_open(real, problems);
    g_assert_nonnull(again);
}

static void test_abandoned_replacement(void)
{
    g_autofree char *path = scratch("results.csv");
    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    OxReplacement *replacement = ox_replacement_open(path, NULL);
    fputs("new", ox_replacement_stream(replacement));
    ox_replacement_free(replacement);
    assert_alone_in_folder(path, "old");
}

static void test_failed_saves(void)
{
    g_autofree char *vensim = scratch("model.mdl"), *lost = scratch("no/such.oxbow");
    g_assert_true(g_file_set_contents(vensim, "old", -1, NULL));
    g_autoptr(OxModel) model = ox_model_new();
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_false(ox_format_save(model, vensim, problems));
    g_assert_false(ox_format_save(model, lost, problems));
    assert_problem(problems->pdata[0], 0, "cannot write this kind");
    assert_problem(problems->pdata[1], 0, "there is no folder");
    assert_alone_in_folder(vensim, "old");
}

static void test_failed_opens(void)
{
    g_autofree char *huge = scratch("huge.oxbow"), *lost = scratch("lost.oxbow");
    g_assert_true(g_file_set_contents(huge, "", -1, NULL));
    g_assert_cmpint(truncate(huge, OX_MAX_FILE_BYTES + 1), ==, 0);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_assert_null(ox_format_open(huge, problems));
    g_assert_null(ox_format_open(lost, problems));
    g_assert_null(ox_format_open("notes.txt", problems));
    assert_problem(problems->pdata[0], 0, "64 MB");
    assert_problem(problems->pdata[1], 0, "could not be read");
    assert_problem(problems->pdata[2], 0, ".stmx");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/files/extensions", test_extensions);
    g_test_add_func("/files/link-and-permissions", test_save_keeps_link_and_permissions);
    g_test_add_func("/files/abandoned-replacement", test_abandoned_replacement);
    g_test_add_func("/files/failed-saves", test_failed_saves);
    g_test_add_func("/files/failed-opens", test_failed_opens);
    return g_test_run();
}
