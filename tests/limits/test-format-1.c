/* The files in fixtures/format-1 still open whole, save without loss and give their results. */
#include "formats/formats.h"
#include "formats/native/json.h"
#include "limits/capped.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define N_KEYS 363

/* A sketch has no results. */
static const char *const runnable[] = {"rules",   "workshop",   "regions", "lesson",
                                       "circuit", "fixed-step", "pulses",  NULL};
static const char *const sketches[] = {"map", NULL};

static char *dup_path(const char *name, const char *extension)
{
    g_autofree char *file = g_strconcat(name, extension, NULL);
    return g_canonicalize_filename(
        g_test_get_filename(G_TEST_DIST, "fixtures", "format-1", file, NULL), NULL);
}

static json_object *load_json(const char *path)
{
    json_object *root = json_object_from_file(path);
    g_assert_nonnull(root);
    return root;
}

static GStrv load_lines(const char *path)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return g_strsplit(g_strchomp(text), "\n", -1);
}

static const char *text_at(json_object *object, const char *key)
{
    const char *text = json_object_get_string(json_object_object_get(object, key));
    return text ? text : "";
}

/* Adds "a.b" for each key, and "a.b=word" for each text. A rule's keys go by its kind. */
static void collect_keys(json_object *value, const char *path, GHashTable *keys)
{
    g_hash_table_add(keys, g_strdup(path));
    if (json_object_is_type(value, json_type_string))
        g_hash_table_add(keys, g_strconcat(path, "=", json_object_get_string(value), NULL));
    for (gsize i = 0;
         json_object_is_type(value, json_type_array) && i < json_object_array_length(value); i++)
        collect_keys(json_object_array_get_idx(value, i), path, keys);
    if (!json_object_is_type(value, json_type_object))
        return;
    g_autofree char *form =
        g_strdup_printf("%s(%s %s%s)", path, text_at(value, "kind"), text_at(value, "shape"),
                        text_at(value, "distribution"));
    json_object_object_foreach(value, key, member) {
        g_autofree char *inner = g_strconcat(path, ".", key, NULL);
        collect_keys(member, inner, keys);
        g_hash_table_add(keys, g_strconcat(form, ".", key, NULL));
    }
}

static void collect_from(const char *const *names, GHashTable *keys)
{
    for (; *names; names++) {
        g_autofree char *path = dup_path(*names, ".oxbow");
        g_autoptr(json_object) root = load_json(path);
        collect_keys(root, "", keys);
    }
}

static void test_every_key_is_used(void)
{
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    collect_from(runnable, used);
    collect_from(sketches, used);
    g_autofree char *path = dup_path("keys", ".txt");
    g_auto(GStrv) keys = load_lines(path);
    g_assert_cmpuint(g_strv_length(keys), ==, N_KEYS);
    for (GStrv key = keys; *key; key++)
        if (!g_hash_table_contains(used, *key))
            g_test_fail_printf("No fixture has %s", *key);
}

/* A later version may add keys, but must keep these. */
static void assert_kept(json_object *old, json_object *now)
{
    if (json_object_is_type(old, json_type_object)) {
        json_object_object_foreach(old, key, member)
            assert_kept(member, json_object_object_get(now, key));
    } else if (json_object_is_type(old, json_type_array) &&
               json_object_is_type(now, json_type_array)) {
        g_assert_cmpuint(json_object_array_length(now), ==, json_object_array_length(old));
        for (gsize i = 0; i < json_object_array_length(old); i++)
            assert_kept(json_object_array_get_idx(old, i), json_object_array_get_idx(now, i));
    } else if (!json_object_equal(old, now)) {
        g_error("%s became %s", json_object_to_json_string(old), json_object_to_json_string(now));
    }
}

/* A key that the reader no longer knew would be kept, but with a warning. */
static void test_opens_and_saves(gconstpointer name)
{
    g_autofree char *path = dup_path(name, ".oxbow");
    g_autofree char *copy = g_build_filename(g_get_user_cache_dir(), "copy.oxbow", NULL);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model = ox_format_open(path, problems);
    OX_FOR_EACH(OxProblem, problem, problems)
        g_error("line %u: %s", problem->line, problem->message);
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    g_assert_true(ox_format_save(model, copy, problems));
    g_autoptr(json_object) old = load_json(path), now = load_json(copy);
    assert_kept(old, now);
}

/* Against the column's size, as a value near 0 has few digits to compare. */
static void assert_close(GStrv wanted, GStrv got, double tolerance)
{
    g_auto(GStrv) first = g_strsplit(wanted[1], ",", -1);
    guint n_columns = g_strv_length(first);
    g_autofree double *sizes = g_new0(double, n_columns), *gaps = g_new0(double, n_columns);
    for (guint row = 1; wanted[row]; row++) {
        g_auto(GStrv) ours = g_strsplit(wanted[row], ",", -1),
                      theirs = g_strsplit(got[row], ",", -1);
        g_assert_cmpuint(g_strv_length(theirs), ==, n_columns);
        for (guint i = 0; i < n_columns; i++) {
            double a = g_ascii_strtod(ours[i], NULL), b = g_ascii_strtod(theirs[i], NULL);
            g_assert_true(*theirs[i] && isfinite(b));
            sizes[i] = fmax(sizes[i], fabs(a));
            gaps[i] = fmax(gaps[i], fabs(a - b));
        }
    }
    for (guint i = 0; i < n_columns; i++)
        if (gaps[i] > tolerance * (sizes[i] + 1e-3))
            g_error("column %u is off by %g", i + 1, gaps[i]);
}

static void test_results(gconstpointer name)
{
    g_autofree char *path = dup_path(name, ".oxbow"), *expected = dup_path(name, ".csv");
    g_autofree char *link = g_build_filename(g_get_user_cache_dir(), "in.oxbow", NULL);
    g_autofree char *output = g_build_filename(g_get_user_cache_dir(), "out.csv", NULL);
    g_assert_cmpint(g_mkdir_with_parents(g_get_user_cache_dir(), 0700), ==, 0);
    g_assert_cmpint(symlink(path, link), ==, 0);
    g_auto(Outcome) outcome =
        capped_run(g_get_user_cache_dir(), "run in.oxbow -o out.csv", (Caps){60});
    g_assert_cmpint(outcome.status, ==, 0);

    g_auto(GStrv) wanted = load_lines(expected), got = load_lines(output);
    g_assert_cmpstr(got[0], ==, wanted[0]);
    g_assert_cmpuint(g_strv_length(got), ==, g_strv_length(wanted));
    /* A network's solver chooses its steps, and may come to choose others. */
    g_autoptr(json_object) root = load_json(path);
    assert_close(wanted, got, json_object_object_get(root, "network") ? 1e-5 : 1e-9);
}

static void add(const char *group, const char *const *names, GTestDataFunc test)
{
    for (; *names; names++) {
        g_autofree char *path = g_strdup_printf("/format-1/%s/%s", group, *names);
        g_test_add_data_func(path, *names, test);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/format-1/every-key-is-used", test_every_key_is_used);
    add("opens-and-saves", runnable, test_opens_and_saves);
    add("opens-and-saves", sketches, test_opens_and_saves);
    add("results", runnable, test_results);
    return g_test_run();
}
