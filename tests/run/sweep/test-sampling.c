/* The hypercube and the distributions. */
#include "run/sweep/hypercube.h"
#include "run/sweep/spread.h"
#include "sim/variates.h"

#include <gsl/gsl_statistics_double.h>

static void test_one_run_in_each_part(void)
{
    const guint sizes[] = {1, 2, 3, 7, 63, 64, 65, 200, 1024, 1025, 5000};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree guint *hits = g_new0(guint, sizes[i]);
        for (guint run = 0; run < sizes[i]; run++) {
            double place = ox_hypercube_place(ox_key_mix(1, i), run, sizes[i]);
            g_assert_true(place > 0 && place < 1);
            g_assert_cmpuint(hits[(guint)(place * sizes[i])]++, ==, 0);
        }
    }
}

/* Independent permutations have correlations whose mean square is 1 / (n − 1). */
static void test_independent(void)
{
    enum {
        N_RUNS = 100,
        N_PAIRS = 400
    };
    double between_inputs = 0, with_order = 0, with_next = 0;
    for (guint pair = 0; pair < N_PAIRS; pair++) {
        double a[N_RUNS], b[N_RUNS], order[N_RUNS];
        for (guint run = 0; run < N_RUNS; run++) {
            a[run] = ox_hypercube_place(ox_key_mix(pair, 0), run, N_RUNS);
            b[run] = ox_hypercube_place(ox_key_mix(pair, 1), run, N_RUNS);
            order[run] = run;
        }
        between_inputs += pow(gsl_stats_correlation(a, 1, b, 1, N_RUNS), 2);
        with_order += pow(gsl_stats_correlation(a, 1, order, 1, N_RUNS), 2);
        with_next += pow(gsl_stats_correlation(a, 1, a + 1, 1, N_RUNS - 1), 2);
    }
    g_assert_cmpfloat_with_epsilon(between_inputs / N_PAIRS * (N_RUNS - 1), 1, 0.25);
    g_assert_cmpfloat_with_epsilon(with_order / N_PAIRS * (N_RUNS - 1), 1, 0.25);
    g_assert_cmpfloat_with_epsilon(with_next / N_PAIRS * (N_RUNS - 1), 1, 0.25);
}

static void assert_value(OxDistribution distribution, double place, double wanted)
{
    g_assert_true(ox_distribution_check(&distribution, NULL));
    g_assert_cmpfloat_with_epsilon(ox_distribution_value(&distribution, place), wanted, 1e-6);
}

static void test_values(void)
{
    assert_value((OxDistribution){OX_SPREAD_UNIFORM, 2, 6}, 0.25, 3);
    assert_value((OxDistribution){OX_SPREAD_UNIFORM, 2, 2}, 0.25, 2);
    assert_value((OxDistribution){OX_SPREAD_LOG_UNIFORM, 0.01, 100}, 0.75, 10);
    assert_value((OxDistribution){OX_SPREAD_TRIANGULAR, 0, 4, 1}, 1.0 / 16, 0.5);
    assert_value((OxDistribution){OX_SPREAD_TRIANGULAR, 0, 4, 1}, 11.0 / 12, 3);
    assert_value((OxDistribution){OX_SPREAD_TRIANGULAR, 4, 4, 4}, 0.5, 4);
    assert_value((OxDistribution){OX_SPREAD_NORMAL, NAN, NAN, 10, 2}, 0.975, 10 + 2 * 1.959964);
    assert_value((OxDistribution){OX_SPREAD_NORMAL, 10, NAN, 10, 2}, 0.95, 10 + 2 * 1.959964);
    assert_value((OxDistribution){OX_SPREAD_NORMAL, NAN, 10, 10, 2}, 0.05, 10 - 2 * 1.959964);

    /* Far out, a tail is nearly exponential, at the rate of its distance. */
    OxDistribution tail = {OX_SPREAD_NORMAL, 20, NAN, 0, 1};
    g_assert_cmpfloat_with_epsilon(ox_distribution_value(&tail, 0.5), 20 + G_LN2 / 20, 2e-4);
}

static void test_whole_numbers_alike(void)
{
    OxDistribution order = {OX_SPREAD_UNIFORM, 0.5, 3, .whole = TRUE};
    guint hits[4] = {0};
    for (guint run = 0; run < 30; run++)
        hits[(guint)ox_distribution_value(&order, ox_hypercube_place(7, run, 30))]++;
    g_assert_cmpmem(hits, sizeof hits, ((guint[]){0, 10, 10, 10}), sizeof hits);
    g_assert_cmpfloat(ox_distribution_value(&order, 1), ==, 3);
}

static void test_faults(void)
{
    const struct {
        OxDistribution distribution;
        const char *words;
    } faults[] = {
        {{OX_SPREAD_UNIFORM, 2, 1}, "above the highest"},
        {{OX_SPREAD_UNIFORM, 2, NAN}, "needs a lowest and a highest"},
        {{OX_SPREAD_UNIFORM, -1e308, 1e308}, "below 1e300"},
        {{OX_SPREAD_UNIFORM, 1.2, 1.8, .whole = TRUE}, "whole numbers"},
        {{OX_SPREAD_LOG_UNIFORM, 0, 1}, "above 0"},
        {{OX_SPREAD_TRIANGULAR, 0, 1, 2}, "likeliest"},
        {{OX_SPREAD_TRIANGULAR, 0, 1, NAN}, "likeliest"},
        {{OX_SPREAD_NORMAL, NAN, NAN, 1, NAN}, "needs a mean"},
        {{OX_SPREAD_NORMAL, NAN, NAN, 1, 0}, "above 0"},
        {{OX_SPREAD_NORMAL, 100, 200, 1, 1}, "too far"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(ox_distribution_check(&faults[i].distribution, &error));
        g_assert_nonnull(strstr(error->message, faults[i].words));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sampling/one-run-in-each-part", test_one_run_in_each_part);
    g_test_add_func("/sampling/independent", test_independent);
    g_test_add_func("/sampling/values", test_values);
    g_test_add_func("/sampling/whole-numbers-alike", test_whole_numbers_alike);
    g_test_add_func("/sampling/faults", test_faults);
    return g_test_run();
}
