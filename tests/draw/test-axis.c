#include "draw/chart/axis.h"

#include <float.h>

static void assert_labels(OxAxis axis, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < axis.n_ticks; i++) {
        char label[OX_NUMBER_SIZE];
        g_string_append_printf(text, "%s%s", i ? " " : "", ox_axis_label(label, &axis, i));
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_round_ticks(void)
{
    assert_labels(ox_axis_around((OxExtent){9, 150}, FALSE, 5), "0 50 100 150");
    assert_labels(ox_axis_around((OxExtent){0.02, 0.39}, FALSE, 4), "0 0.1 0.2 0.3 0.4");
    assert_labels(ox_axis_around((OxExtent){-0.7, 0.9}, FALSE, 4), "-1 -0.5 0 0.5 1");
    assert_labels(ox_axis_around((OxExtent){1000.1, 1000.3}, FALSE, 2), "1000.1 1000.2 1000.3");
    assert_labels(ox_axis_around((OxExtent){0, 1.4e12}, FALSE, 3), "0 5e+11 1e+12 1.5e+12");
    assert_labels(ox_axis_around((OxExtent){0, 1.4e9}, FALSE, 3), "0 5e+08 1e+09 1.5e+09");
    assert_labels(ox_axis_over((OxExtent){1987, 2031}, FALSE, 5), "1990 2000 2010 2020 2030");
}

static void test_flat_and_empty(void)
{
    assert_labels(ox_axis_around(OX_NO_EXTENT, FALSE, 2), "0 0.5 1");
    assert_labels(ox_axis_around((OxExtent){0, 0}, FALSE, 2), "0 0.5 1");
    assert_labels(ox_axis_around((OxExtent){20, 20 + 1e-14}, FALSE, 3), "0 10 20 30");
    assert_labels(ox_axis_around((OxExtent){-20, -20}, FALSE, 3), "-30 -20 -10 0");
}

static void test_log(void)
{
    OxAxis axis = ox_axis_around((OxExtent){0.3, 700}, TRUE, 5);
    assert_labels(axis, "0.1 1 10 100 1000");
    g_assert_cmpfloat_with_epsilon(ox_axis_share(&axis, 10), 0.5, 1e-12);
    g_assert_true(isnan(ox_axis_share(&axis, -1)));
    assert_labels(ox_axis_around((OxExtent){12, 60}, TRUE, 5), "10 20 50 100");
    g_assert_false(ox_axis_around((OxExtent){-5, -1}, TRUE, 5).log);
}

static void assert_sane(const OxAxis *axis)
{
    g_assert_true(isfinite(axis->high - axis->low));
    g_assert_cmpfloat(axis->low, <, axis->high);
    g_assert_cmpuint(axis->n_ticks, >=, 1);
    for (guint i = 1; i < axis->n_ticks; i++) {
        char label[OX_NUMBER_SIZE], before[OX_NUMBER_SIZE];
        g_assert_cmpfloat(axis->ticks[i - 1], <, axis->ticks[i]);
        g_assert_cmpstr(ox_axis_label(label, axis, i), !=, ox_axis_label(before, axis, i - 1));
    }
}

static void test_any_extent(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 5000; i++) {
        double low = g_rand_double_range(rand, -1, 1) * pow(10, g_rand_int_range(rand, -280, 280));
        double high = low + fabs(low) * pow(10, g_rand_double_range(rand, -17, 12));
        OxAxis axis = ox_axis_around((OxExtent){low, high}, g_rand_boolean(rand),
                                     g_rand_int_range(rand, 0, 30));
        assert_sane(&axis);
        g_assert_cmpfloat(ox_axis_share(&axis, low), >=, -0.011);
        g_assert_cmpfloat(ox_axis_share(&axis, high), <=, 1.011);
    }
    const OxExtent extremes[] = {
        {-DBL_MAX, DBL_MAX}, {DBL_MAX, DBL_MAX}, {DBL_TRUE_MIN, DBL_MIN}, {DBL_MIN, DBL_MAX}};
    for (guint i = 0; i < 2 * G_N_ELEMENTS(extremes); i++) {
        OxAxis axis = ox_axis_around(extremes[i / 2], i % 2 == 1, 5);
        assert_sane(&axis);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/axis/round-ticks", test_round_ticks);
    g_test_add_func("/axis/flat-and-empty", test_flat_and_empty);
    g_test_add_func("/axis/log", test_log);
    g_test_add_func("/axis/any-extent", test_any_extent);
    return g_test_run();
}
