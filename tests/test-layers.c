/* Reads the #include lines of src, and fails where one points the wrong way. */
#include <glib.h>

#define BELOW_RUN "expr model results sim network loops"

static const struct {
    const char *folder, *may_include;
} layers[] = {
    {"expr", ""},
    {"model", "expr"},
    {"results", ""},
    {"sim", "expr model results network"},
    {"network", "expr model results"},
    {"loops", "expr model results sim"},
    {"run", BELOW_RUN},
    {"formats", "expr model results"},
    {"draw", "expr model results loops"},
    {"cli", BELOW_RUN " run formats draw"},
    {"app", BELOW_RUN " run formats draw gtk gdk gsk adwaita.h gtksourceview"},
};

static gboolean is_among(const char *word, const char *words)
{
    g_auto(GStrv) each = g_strsplit(words, " ", -1);
    return g_strv_contains((const char *const *)each, word);
}

static const char *allowed_in(const char *folder)
{
    for (guint i = 0; i < G_N_ELEMENTS(layers); i++) {
        if (g_str_equal(layers[i].folder, folder))
            return layers[i].may_include;
    }
    return NULL;
}

/* The first include in `text` that a file of this layer may not have, or NULL. */
static char *first_breach(const char *layer, const char *text)
{
    g_autoptr(GRegex) include =
        g_regex_new("^\\s*#\\s*include\\s*([<\"])([^/>\"]+)([^>\"]*)", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        const char *head = parts[2];
        gboolean governed = *parts[1] == '"'
                                ? !g_str_equal(head, "config.h")
                                : allowed_in(head) || is_among(head, allowed_in("app"));
        gboolean is_own = g_str_equal(head, layer);
        gboolean intrudes = !is_own && strstr(parts[0], "-private.h");
        if (governed && (intrudes || (!is_own && !is_among(head, allowed_in(layer)))))
            return g_strdup(parts[0]);
    }
    return NULL;
}

static guint check_tree(const char *layer, const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder) {
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
        g_autofree char *breach = first_breach(layer, text);
        if (breach)
            g_test_fail_printf("%s: %s", path, breach);
        return 1;
    }
    guint n_files = 0;
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        n_files += check_tree(layer, child);
    }
    return n_files;
}

static void test_sources(void)
{
    g_autofree char *src = g_test_build_filename(G_TEST_DIST, "..", "src", NULL);
    g_autoptr(GDir) top = g_dir_open(src, 0, NULL);
    guint n_files = 0;
    for (const char *name; (name = g_dir_read_name(top));) {
        g_autofree char *path = g_build_filename(src, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR))
            continue;
        g_assert_nonnull(allowed_in(name));
        n_files += check_tree(name, path);
    }
    g_assert_cmpuint(n_files, >, 50);
}

static void test_breaches_are_seen(void)
{
    static const char *const wrong[][2] = {
        {"model", "#include \"sim/sim.h\""},   {"draw", "#include <gtk/gtk.h>"},
        {"cli", "#  include <adwaita.h>"},     {"app", "#include \"cli/commands.h\""},
        {"expr", "#include \"../app/app.h\""}, {"sim", "#include \"model/model-private.h\""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_autofree char *breach = first_breach(wrong[i][0], wrong[i][1]);
        g_assert_nonnull(breach);
    }
    g_assert_null(first_breach("sim", "#include \"model/model.h\"\n#include <glib/gi18n.h>"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layers/sources", test_sources);
    g_test_add_func("/layers/breaches-are-seen", test_breaches_are_seen);
    return g_test_run();
}
