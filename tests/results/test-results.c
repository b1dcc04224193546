#include "results/writer.h"

#include <math.h>

/* Two columns: the row's number, and a wave with a gap now and then. */
static OxResults *new_results(void)
{
    g_autoptr(OxColumns) columns = ox_columns_new();

    ox_columns_add(columns, "count", 7);
    ox_columns_add(columns, "wave", 3);
    return ox_results_new(columns, 0, 50, 2);
}

static double wave_at(gsize row)
{
    if (row % 97 == 5)
        return row % 2 ? HUGE_VAL : (double)NAN;
    return (double)row * sin((double)row);
}

static void append_rows(OxResults *results, gsize n_rows)
{
    for (gsize row = ox_results_n_rows(results); n_rows > 0; n_rows--, row++)
        ox_results_append(results, (double)row / 2, (double[]){(double)row, wave_at(row)});
}

static void test_rows_and_columns(void)
{
    g_autoptr(OxResults) results = new_results();

    append_rows(results, 10000);
    g_assert_cmpuint(ox_results_n_rows(results), ==, 10000);
    g_assert_cmpint(ox_results_column_of(results, 3), ==, 1);
    g_assert_cmpint(ox_results_column_of(results, 4), ==, -1);
    g_assert_cmpstr(ox_results_column_name(results, 1), ==, "wave");
    g_assert_cmpfloat(ox_results_value(results, 9999, 1), ==, wave_at(9999));
    g_assert_cmpuint(ox_results_row_at(results, -5), ==, 0);
    g_assert_cmpuint(ox_results_row_at(results, 10.2), ==, 20);
    g_assert_cmpuint(ox_results_row_at(results, 10.3), ==, 21);
    g_assert_cmpuint(ox_results_row_at(results, 1e9), ==, 9999);
}

static void assert_range_is_true(const OxResults *results, gsize first, gsize end)
{
    double least = HUGE_VAL, greatest = -HUGE_VAL, low, high;

    for (gsize row = first; row < end; row++) {
        double value = ox_results_value(results, row, 1);
        least = isfinite(value) ? fmin(least, value) : least;
        greatest = isfinite(value) ? fmax(greatest, value) : greatest;
    }
    g_assert_cmpint(ox_results_range(results, 1, first, end, &low, &high), ==, least <= greatest);
    g_assert_true(least > greatest || (low == least && high == greatest));
}

static void test_ranges(void)
{
    g_autoptr(OxResults) results = new_results();
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    append_rows(results, 70000);
    assert_range_is_true(results, 5, 6);
    assert_range_is_true(results, 9, 9);
    assert_range_is_true(results, 0, 70000);
    for (guint i = 0; i < 200; i++) {
        gsize first = g_rand_int_range(rand, 0, 35000);
        assert_range_is_true(results, first, first + (g_rand_int_range(rand, 0, 35000) >> i % 12));
    }
}

/* Columns are summarised in strips of several widths, and each must leave out what is not finite.
 */
static void test_ranges_of_many_columns(void)
{
    static const double oddities[] = {(double)NAN, HUGE_VAL, -HUGE_VAL};
    static const guint widths[] = {7, 8, 13, 32, 75};
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);

    for (const guint *width = widths; width < widths + G_N_ELEMENTS(widths); width++) {
        g_autoptr(OxColumns) columns = ox_columns_new();
        for (guint column = 0; column < *width; column++)
            ox_columns_add(columns, "x", 0);
        g_autoptr(OxResults) results = ox_results_new(columns, 0, 1, 1);
        double row[75], lows[75] = {0}, highs[75] = {0};
        for (guint n_rows = 1; n_rows <= 1100; n_rows++) {
            for (guint column = 0; column < *width; column++) {
                double value = n_rows == 1 ? 0 : g_rand_double_range(rand, -1, 1) * n_rows;
                guint odd = n_rows == 1 ? G_MAXUINT : (guint)g_rand_int_range(rand, 0, 400);
                row[column] = odd < G_N_ELEMENTS(oddities) ? oddities[odd] : value;
                lows[column] = fmin(lows[column], isfinite(row[column]) ? value : 0);
                highs[column] = fmax(highs[column], isfinite(row[column]) ? value : 0);
            }
            ox_results_append(results, n_rows, row);
            for (guint column = 0; n_rows % 32 == 0 && column < *width; column++) {
                double low = NAN, high = NAN;
                g_assert_true(ox_results_range(results, column, 0, n_rows, &low, &high));
                g_assert_cmpfloat(low, ==, lows[column]);
                g_assert_cmpfloat(high, ==, highs[column]);
            }
        }
    }
}

static void test_branching(void)
{
    static const gsize cuts[] = {0, 1, 2048, 5000};

    for (guint i = 0; i < G_N_ELEMENTS(cuts); i++) {
        OxResults *trunk = new_results();
        append_rows(trunk, 6000);
        g_autoptr(OxResults) branch = ox_results_new_from(trunk, cuts[i], 1);

        ox_results_append(branch, (double)cuts[i] / 2, (double[]){-1, 1e9});
        append_rows(branch, 3000);
        g_assert_cmpfloat(ox_results_value(trunk, cuts[i], 0), ==, (double)cuts[i]);
        assert_range_is_true(trunk, 0, 6000);
        ox_results_unref(trunk);
        for (gsize row = 0; row < ox_results_n_rows(branch); row++)
            g_assert_cmpfloat(ox_results_value(branch, row, 0), ==,
                              row == cuts[i] ? -1 : (double)row);
        assert_range_is_true(branch, 0, cuts[i] + 3001);
    }
}

static void test_stride(void)
{
    g_assert_cmpuint(ox_results_stride_for(10, 1000, OX_RESULTS_MAX_BYTES), ==, 1);
    g_assert_cmpuint(ox_results_stride_for(10, 0, 0), ==, 1);

    guint64 n_rows = 100000000 / ox_results_stride_for(99, 100000000, 1000000) + 1;
    g_assert_cmpuint(n_rows * 800, <=, 1000000);
    g_assert_cmpuint(n_rows * 800, >, 900000);
}

#define N_STREAMED 100000

static gpointer write_rows(gpointer results)
{
    append_rows(results, N_STREAMED);
    return NULL;
}

static void test_reading_while_writing(void)
{
    g_autoptr(OxResults) results = new_results();
    GThread *writer = g_thread_new("writer", write_rows, results);

    for (gsize n_rows = 0; n_rows < N_STREAMED; g_thread_yield()) {
        double low, high;
        n_rows = ox_results_n_rows(results);
        g_autoptr(OxResults) branch = ox_results_new_from(results, n_rows, 1);
        g_assert_cmpint(ox_results_range(branch, 0, 0, n_rows, &low, &high), ==, n_rows > 0);
        g_assert_true(n_rows == 0 || (low == 0 && high == (double)n_rows - 1));
        g_assert_true(n_rows == 0 || ox_results_value(results, n_rows - 1, 0) == high);
    }
    g_thread_join(writer);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/results/rows-and-columns", test_rows_and_columns);
    g_test_add_func("/results/ranges", test_ranges);
    g_test_add_func("/results/ranges-of-many-columns", test_ranges_of_many_columns);
    g_test_add_func("/results/branching", test_branching);
    g_test_add_func("/results/stride", test_stride);
    g_test_add_func("/results/reading-while-writing", test_reading_while_writing);
    return g_test_run();
}
