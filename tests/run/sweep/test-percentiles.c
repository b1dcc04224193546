/* Percentiles in fixed memory, against those of the sorted values. */
#include "results/statistics/percentiles.h"

#include <gsl/gsl_sort_double.h>
#include <gsl/gsl_statistics_double.h>
#include <math.h>

static const double shares[] = {0, 0.05, 0.25, 0.5, 0.75, 0.95, 1};

typedef double (*Shape)(double place);

static double even(double place)
{
    return 10 * place - 3;
}

static double narrow(double place)
{
    return 1e9 + 1e-2 * place;
}

static double decades(double place)
{
    return pow(10, 200 * place - 100);
}

static double two_camps(double place)
{
    return place < 0.3 ? place * 1e-6 - 1e300 : 5 + place;
}

static double counts(double place)
{
    return floor(7 * place * place);
}

static const Shape shapes[] = {even, narrow, decades, two_camps, counts};

/* Gives the values, sorted. */
static double *fill(OxPercentiles *percentiles, gsize stream, Shape shape, guint count, guint seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    double *values = g_new(double, count);
    for (guint i = 0; i < count; i++)
        values[i] = shape(g_rand_double(random));
    for (guint i = 0; i < count; i += 7)
        ox_percentiles_add(percentiles, stream, values + i, MIN(7, count - i));
    gsl_sort(values, 1, count);
    return values;
}

static void test_exact_while_few(void)
{
    const guint sizes[] = {1, 2, 3, 20, 1000, OX_EXACT_PERCENTILES};
    for (guint size = 0; size < G_N_ELEMENTS(sizes); size++) {
        g_autoptr(OxPercentiles) percentiles =
            ox_percentiles_new(G_N_ELEMENTS(shapes), sizes[size]);
        for (guint shape = 0; shape < G_N_ELEMENTS(shapes); shape++) {
            g_autofree double *sorted = fill(percentiles, shape, shapes[shape], sizes[size], size);
            for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
                double wanted =
                    gsl_stats_quantile_from_sorted_data(sorted, 1, sizes[size], shares[i]);
                g_assert_cmpfloat(fabs(ox_percentiles_get(percentiles, shape, shares[i]) - wanted),
                                  <=, 1e-15 * fabs(wanted));
            }
        }
    }
}

/* How far, as a share of all values, a value is from having this share below it. */
static double rank_error(const double *sorted, guint count, double value, double share)
{
    guint below = 0, up_to = 0;
    for (guint i = 0; i < count; i++) {
        below += sorted[i] < value;
        up_to += sorted[i] <= value;
    }
    return fmax(0, fmax((double)below / count - share, share - (double)up_to / count));
}

static void test_close_when_many(void)
{
    const guint sizes[] = {OX_EXACT_PERCENTILES + 1, 3000, 40000};
    double worst = 0, sum = 0;
    guint n_errors = 0;
    for (guint round = 0; round < 60; round++) {
        guint count = sizes[round % G_N_ELEMENTS(sizes)];
        g_autoptr(OxPercentiles) percentiles = ox_percentiles_new(1, count);
        g_autofree double *sorted =
            fill(percentiles, 0, shapes[round % G_N_ELEMENTS(shapes)], count, round);
        g_assert_cmpfloat(ox_percentiles_get(percentiles, 0, 0), ==, sorted[0]);
        g_assert_cmpfloat(ox_percentiles_get(percentiles, 0, 1), ==, sorted[count - 1]);
        for (guint i = 1; i + 1 < G_N_ELEMENTS(shares); i++, n_errors++) {
            double error =
                rank_error(sorted, count, ox_percentiles_get(percentiles, 0, shares[i]), shares[i]);
            worst = fmax(worst, error);
            sum += error;
        }
    }
    g_test_message("error of rank: mean %g, worst %g", sum / n_errors, worst);
    g_assert_cmpfloat(sum / n_errors, <, 0.0005);
    g_assert_cmpfloat(worst, <, 0.005);
}

static void test_counts_stay_whole(void)
{
    g_autoptr(OxPercentiles) percentiles = ox_percentiles_new(1, 20001);
    g_autofree double *sorted = fill(percentiles, 0, counts, 20001, 5);
    for (guint i = 0; i <= 16; i++)
        g_assert_cmpfloat(ox_percentiles_get(percentiles, 0, i / 16.0), ==, sorted[i * 1250]);
}

static void test_gaps(void)
{
    g_autoptr(OxPercentiles) percentiles = ox_percentiles_new(1, 4);
    ox_percentiles_add(percentiles, 0, (double[]){NAN, HUGE_VAL}, 2);
    g_assert_true(isnan(ox_percentiles_get(percentiles, 0, 0.5)));
    ox_percentiles_add(percentiles, 0, (double[]){-G_MAXDOUBLE, G_MAXDOUBLE}, 2);
    g_assert_cmpfloat(ox_percentiles_get(percentiles, 0, 1), ==, G_MAXDOUBLE);
    g_assert_cmpfloat(ox_percentiles_get(percentiles, 0, 0.5), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/percentiles/exact-while-few", test_exact_while_few);
    g_test_add_func("/percentiles/close-when-many", test_close_when_many);
    g_test_add_func("/percentiles/counts-stay-whole", test_counts_stay_whole);
    g_test_add_func("/percentiles/gaps", test_gaps);
    return g_test_run();
}
