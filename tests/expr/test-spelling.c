#include "expr/expr.h"
#include "expr/name.h"
#include "expr/number.h"

#include <math.h>
#include <string.h>

static gboolean same_name(const char *a, const char *b)
{
    g_autofree char *key = ox_name_key(a), *other = ox_name_key(b);
    return g_str_equal(key, other);
}

static void test_keys(void)
{
    g_assert_true(same_name(" Birth \n rate_", "BIRTH__RATE"));
    g_assert_true(same_name("birth\\nrate", "birth\u00a0rate"));
    g_assert_true(same_name("CAFÉ", "cafe\u0301"));
    g_assert_true(same_name("Größe", "GRÖSSE"));
    g_assert_false(same_name("birth rate", "birthrate"));
    g_assert_false(same_name("birth rate", "birth\u2003rate"));
}

/* Such a name takes a quicker way than its decomposed spelling does. */
static void test_latin_keys(void)
{
    for (gunichar letter = 0xa1; letter < 0x180; letter++) {
        g_autoptr(GString) name = g_string_append_unichar(g_string_new("aB"), letter);
        g_autofree char *decomposed = g_utf8_normalize(name->str, -1, G_NORMALIZE_NFD);
        g_autofree char *folded = g_utf8_casefold(decomposed, -1);
        g_autofree char *expected = g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
        g_autofree char *key = ox_name_key(name->str);
        g_assert_cmpstr(key, ==, expected);
    }
}

static void test_identifiers_read_back(void)
{
    static const char *const names[] = {
        "birth rate", "2nd",      "a-b",  "Else", "say \"hi\"", "a\\b",
        "{x}",        "× factor", "人口", "a.b",  "$",
    };

    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *identifier = ox_name_to_identifier(names[i]);
        g_autoptr(OxExpr) expr = ox_expr_parse(identifier, NULL, NULL);
        g_assert_true(expr && expr->kind == OX_EXPR_NAME && same_name(expr->name, names[i]));
    }
}

static void test_numbers_for_files(void)
{
    static const char *const refused[] = {"", "-", ".", "1,5", " 1", "1e", "0x10", "nan", "1e999"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    char buffer[OX_NUMBER_SIZE];
    double read;

    g_assert_cmpstr(ox_number_write(buffer, 0.1), ==, "0.1");
    g_assert_cmpstr(ox_number_write(buffer, 0.1 + 0.2), ==, "0.30000000000000004");
    g_assert_cmpstr(ox_number_write(buffer, -0.0), ==, "0");
    for (guint i = 0; i < 2000; i++) {
        double value = ldexp(g_rand_double_range(rand, -1, 1), g_rand_int_range(rand, -1000, 1000));
        g_assert_true(ox_number_read(ox_number_write(buffer, value), &read));
        g_assert_cmpfloat(read, ==, value);
    }
    for (guint i = 0; i < G_N_ELEMENTS(refused); i++)
        g_assert_false(ox_number_read(refused[i], &read));
}

static void test_numbers_shown(void)
{
    char buffer[OX_NUMBER_SIZE];

    g_assert_cmpstr(ox_number_show(buffer, G_PI, 3), ==, "3.14");
    g_assert_cmpstr(ox_number_show(buffer, 999.7, 3), ==, "1000");
    g_assert_cmpstr(ox_number_show(buffer, -1234567.8, 3), ==, "-1234568");
    g_assert_cmpstr(ox_number_show(buffer, 1.2345e12, 3), ==, "1.23e+12");
    g_assert_cmpstr(ox_number_show(buffer, G_PI, 0), ==, "3.141592653589793");
}

static void test_numbers_typed(void)
{
    static const struct {
        const char *text;
        double value;
        const char *reason;
    } cases[] = {
        {" 2,5 ", 2.5},
        {"−0.5", -0.5},
        {"0,125", 0.125},
        {"1.000", 1},
        {"1,5e3", 1500},
        {"1,000", 0, "two numbers"},
        {"1,000.5", 0, "thousands"},
        {"1 000", 0, "thousands"},
        {"ten", 0, "not a number"},
        {" ", 0, "Type a number"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        double value = 0;
        g_assert_cmpint(ox_number_read_typed(cases[i].text, &value, &error), ==, !cases[i].reason);
        g_assert_cmpfloat(value, ==, cases[i].value);
        g_assert_true(!cases[i].reason || strstr(error->message, cases[i].reason));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/spelling/keys", test_keys);
    g_test_add_func("/spelling/latin-keys", test_latin_keys);
    g_test_add_func("/spelling/identifiers-read-back", test_identifiers_read_back);
    g_test_add_func("/spelling/numbers-for-files", test_numbers_for_files);
    g_test_add_func("/spelling/numbers-shown", test_numbers_shown);
    g_test_add_func("/spelling/numbers-typed", test_numbers_typed);
    return g_test_run();
}
