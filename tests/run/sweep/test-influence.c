/* Shares of variance, against functions whose shares are known. */
#include "results/statistics/influence.h"
#include "run/sweep/hypercube.h"
#include "sim/variates.h"

#include <math.h>

#define N_INPUTS 3

/* The place after the inputs' is for chance. */
typedef double (*Function)(const double *x);

static OxRanking *rank(Function function, guint n_runs, guint seed)
{
    g_autoptr(OxInfluence) influence = ox_influence_new(N_INPUTS, 1);
    for (guint run = 0; run < n_runs; run++) {
        double places[N_INPUTS + 1];
        for (guint i = 0; i <= N_INPUTS; i++)
            places[i] = ox_hypercube_place(ox_key_mix(seed, i), run, n_runs);
        ox_influence_add(influence, places, (double[]){function(places)});
    }
    return ox_influence_rank(influence, 0);
}

static void assert_effect(const OxRanking *ranking, guint place, OxInputEffect wanted,
                          double tolerance)
{
    g_assert_cmpuint(ranking->effects[place].input, ==, wanted.input);
    g_assert_cmpfloat_with_epsilon(ranking->effects[place].share, wanted.share, tolerance);
    g_assert_cmpint(ranking->effects[place].trend, ==, wanted.trend);
}

static double linear(const double *x)
{
    return 1e9 + 1e-2 * (x[0] - 3 * x[1] + 2 * x[2]);
}

static void test_linear(void)
{
    for (guint seed = 0; seed < 10; seed++) {
        g_autofree OxRanking *ranking = rank(linear, 200, seed);
        assert_effect(ranking, 0, (OxInputEffect){1, 9.0 / 14, OX_TREND_FALLING}, 0.001);
        assert_effect(ranking, 1, (OxInputEffect){2, 4.0 / 14, OX_TREND_RISING}, 0.001);
        assert_effect(ranking, 2, (OxInputEffect){0, 1.0 / 14, OX_TREND_RISING}, 0.001);
        g_assert_cmpfloat(ranking->rest, <, 1e-6);
    }
}

static double ishigami(const double *x)
{
    double a = G_PI * (2 * x[0] - 1), b = G_PI * (2 * x[1] - 1), c = G_PI * (2 * x[2] - 1);
    return sin(a) + 7 * pow(sin(b), 2) + 0.1 * pow(c, 4) * sin(a);
}

static void test_ishigami(void)
{
    double first = pow(1 + 0.1 * pow(G_PI, 4) / 5, 2) / 2, second = 49.0 / 8;
    double together = 0.01 * pow(G_PI, 8) * 8 / 225, total = first + second + together;
    for (guint seed = 0; seed < 3; seed++) {
        g_autofree OxRanking *ranking = rank(ishigami, 10000, seed);
        assert_effect(ranking, 0, (OxInputEffect){1, second / total, OX_TREND_MIXED}, 0.015);
        g_assert_cmpfloat_with_epsilon(ranking->effects[1].share, first / total, 0.015);
        assert_effect(ranking, 2, (OxInputEffect){2, 0, OX_TREND_NONE}, 0.002);
        g_assert_cmpfloat_with_epsilon(ranking->rest, together / total, 0.015);
    }
}

/* The variances are 1/180 for a parabola, 1/4 for the step and 1/12 for chance. */
static double curved(const double *x)
{
    return 9 * x[0] * (1 - x[0]) - 3 * x[1] * (1 - x[1]) + (x[2] > 0.5) + x[3];
}

static void test_curves_and_chance(void)
{
    double total = 81.0 / 180 + 9.0 / 180 + 0.25 + 1.0 / 12;
    for (guint seed = 0; seed < 5; seed++) {
        g_autofree OxRanking *ranking = rank(curved, 2000, seed);
        assert_effect(ranking, 0, (OxInputEffect){0, 81.0 / 180 / total, OX_TREND_HUMP}, 0.025);
        assert_effect(ranking, 1, (OxInputEffect){2, 0.25 / total, OX_TREND_RISING}, 0.025);
        assert_effect(ranking, 2, (OxInputEffect){1, 9.0 / 180 / total, OX_TREND_DIP}, 0.025);
        g_assert_cmpfloat_with_epsilon(ranking->rest, 1.0 / 12 / total, 0.025);
    }
}

static double chance(const double *x)
{
    return x[N_INPUTS];
}

static void test_chance_is_not_credited(void)
{
    double rest = 0;
    guint n_trends = 0;
    for (guint seed = 0; seed < 50; seed++) {
        g_autofree OxRanking *ranking = rank(chance, 200, seed);
        rest += ranking->rest / 50;
        n_trends += ranking->effects[0].trend != OX_TREND_NONE;
    }
    g_assert_cmpfloat(rest, >, 0.96);
    g_assert_cmpuint(n_trends, <=, 2);
}

static double constant(const double *x)
{
    return 0.1;
}

static double gappy(const double *x)
{
    return sqrt(x[0] - 0.1);
}

static void test_nothing_to_rank(void)
{
    g_autofree OxRanking *few = rank(linear, ox_influence_samples_needed(N_INPUTS) - 1, 1);
    g_autofree OxRanking *enough = rank(linear, ox_influence_samples_needed(N_INPUTS), 1);
    g_autofree OxRanking *same = rank(constant, 100, 1), *gaps = rank(gappy, 100, 1);
    g_assert_cmpint(few->state, ==, OX_RANKING_TOO_FEW);
    g_assert_cmpint(enough->state, ==, OX_RANKING_FOUND);
    g_assert_cmpint(same->state, ==, OX_RANKING_CONSTANT);
    g_assert_cmpint(gaps->state, ==, OX_RANKING_NOT_FINITE);
}

/* As when nearly all runs fail. */
static void test_sliver_of_a_range(void)
{
    g_autoptr(OxInfluence) influence = ox_influence_new(2, 1);
    for (guint run = 0; run < 2000; run++) {
        double places[] = {ox_hypercube_place(1, run, 2000) / 50, ox_hypercube_place(2, run, 2000)};
        ox_influence_add(influence, places, (double[]){100 * places[0] - places[1]});
    }
    g_autofree OxRanking *ranking = ox_influence_rank(influence, 0);
    assert_effect(ranking, 0, (OxInputEffect){0, 0.8, OX_TREND_RISING}, 0.001);
    assert_effect(ranking, 1, (OxInputEffect){1, 0.2, OX_TREND_FALLING}, 0.001);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/influence/linear", test_linear);
    g_test_add_func("/influence/ishigami", test_ishigami);
    g_test_add_func("/influence/curves-and-chance", test_curves_and_chance);
    g_test_add_func("/influence/chance-is-not-credited", test_chance_is_not_credited);
    g_test_add_func("/influence/nothing-to-rank", test_nothing_to_rank);
    g_test_add_func("/influence/sliver-of-a-range", test_sliver_of_a_range);
    return g_test_run();
}
