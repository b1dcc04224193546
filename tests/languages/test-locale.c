/* In a German locale, people get commas and German, and files get neither. */
#include "expr/language.h"
#include "expr/number.h"
#include "formats/formats.h"
#include "loops/loops.h"
#include "model/sentence.h"
#include "support/build.h"

static void assert_typed(const char *text, double wanted)
{
    double value = 0;
    g_assert_true(ox_number_read_typed(text, &value, NULL));
    g_assert_cmpfloat(value, ==, wanted);
}

static void test_numbers(void)
{
    char text[OX_NUMBER_SIZE];
    g_assert_cmpstr(ox_number_show(text, 0.25, 0), ==, "0,25");
    g_assert_cmpstr(ox_number_show(text, 1234.5678, 6), ==, "1234,57");
    g_assert_cmpstr(ox_number_write(text, 0.25), ==, "0.25");
    assert_typed("0,25", 0.25);
    assert_typed("0.25", 0.25);
    assert_typed("1,250", 1.25);
    double value = 0;
    g_assert_false(ox_number_read_typed("1.250", &value, NULL));
}

static void test_sentence(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    build_stock(model, "Wasser", 1);
    OxId flow = build_flow(model, "Ablauf", "Wasser", NULL, "overflow", 0.5);
    build_link(model, "Wasser", "Ablauf", OX_SIGN_PLUS);
    g_autofree char *words = ox_element_describe(model, ox_model_element(model, flow));
    g_assert_cmpstr(words, ==, "Ablauf = 0,5 × Überschuss von Wasser über Schwelle");
}

static void test_suspending(void)
{
    char text[OX_NUMBER_SIZE];
    {
        G_GNUC_UNUSED g_auto(OxNoLanguage) neutral = ox_language_suspend();
        g_assert_cmpstr(ox_number_show(text, 0.25, 3), ==, "0.25");
        g_assert_cmpstr(ox_polarity_title(OX_POLARITY_BALANCING), ==, "balancing");
    }
    g_assert_cmpstr(ox_number_show(text, 0.25, 3), ==, "0,25");
    g_assert_cmpstr(ox_polarity_title(OX_POLARITY_BALANCING), ==, "ausgleichend");
}

/* NULL if the format cannot hold this model. */
static GBytes *convert(const char *path, const OxFormat *format)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model = ox_format_open(path, problems);
    g_assert_nonnull(model);
    return format->write(model, problems);
}

static void compare_conversions(const char *path)
{
    for (guint i = 0; i < ox_format_count(); i++) {
        const OxFormat *format = ox_format_at(i);
        if (!format->write)
            continue;
        g_autoptr(GBytes) german = convert(path, format);
        G_GNUC_UNUSED g_auto(OxNoLanguage) neutral = ox_language_suspend();
        g_autoptr(GBytes) english = convert(path, format);
        if (german != english && !(german && english && g_bytes_equal(german, english)))
            g_test_fail_printf("%s differs as .%s", path, format->extensions[0]);
    }
}

static void test_files(gconstpointer name)
{
    const char *folder = g_test_get_filename(G_TEST_DIST, name, NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    guint count = 0;
    for (const char *file; (file = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, file, NULL);
        if (ox_format_for_path(path)) {
            compare_conversions(path);
            count++;
        }
    }
    g_assert_cmpuint(count, >, 0);
}

int main(int argc, char **argv)
{
    g_setenv("LC_ALL", "de_DE.UTF-8", TRUE);
    g_unsetenv("LANGUAGE");
    ox_language_init();
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/locale/numbers", test_numbers);
    g_test_add_func("/locale/sentence", test_sentence);
    g_test_add_func("/locale/suspending", test_suspending);
    g_test_add_data_func("/locale/files/examples", "../data/examples", test_files);
    g_test_add_data_func("/locale/files/foreign", "languages", test_files);
    return g_test_run();
}
