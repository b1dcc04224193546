/* A fit finds the numbers that made its data, and knows how well it has found them. */
#include "run/fit/fitting.h"

#include "model/cell-formulas.h"

/* The truth is within a few standard errors, and those are a small share of it. */
static void assert_recovers(const OxModel *model, const double *truths, guint count, double share)
{
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpint(fit->outcome, ==, OX_FIT_IMPROVED);
    g_assert_false(fit->is_random || fit->is_cut_short);
    g_assert_cmpuint(fit->n_sliders, ==, count);
    for (guint i = 0; i < count; i++) {
        const OxFitSlider *slider = &fit->sliders[i];
        g_test_message("%g ± %g for %g, %u runs", slider->value, slider->error, truths[i],
                       fit->n_runs);
        g_assert_cmpint(slider->verdict, ==, OX_FIT_FOUND);
        g_assert_cmpfloat_with_epsilon(slider->value, truths[i], 3.5 * slider->error);
        g_assert_cmpfloat(slider->error, <, share * truths[i]);
    }
    for (guint i = 0; i < fit->n_series; i++)
        g_assert_false(fit->series[i].has_pattern);
}

static void test_decay_and_its_initial_level(void)
{
    g_autoptr(OxModel) model = build_decay();
    observe(model, "Tank", 2, 2, 1);
    const double truths[] = {unsettle(model, "rate", "value", 0, 0, 2),
                             unsettle(model, "Tank", "initial", 500, 0, 500)};
    assert_recovers(model, truths, G_N_ELEMENTS(truths), 0.03);
}

static void test_logistic(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    build_time(model, 30, 0.25, OX_METHOD_RK4);
    build_stock(model, "Yeast", 10);
    add_constant(model, "r", 0.4);
    add_constant(model, "K", 660);
    add_flow(model, "growth", NULL, "Yeast", "r * Yeast * (1 - Yeast / K)");
    observe(model, "Yeast", 4, 12, 2);
    const double truths[] = {unsettle(model, "r", "value", 0.05, 0, 2),
                             unsettle(model, "K", "value", 3000, 0, 5000)};
    assert_recovers(model, truths, G_N_ELEMENTS(truths), 0.02);
}

static void test_bass(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    build_time(model, 20, 0.25, OX_METHOD_RK4);
    build_stock(model, "Adopters", 0);
    add_constant(model, "p", 0.01);
    add_constant(model, "q", 0.45);
    add_constant(model, "m", 2e6);
    add_flow(model, "sales", NULL, "Adopters", "(p + q * Adopters / m) * (m - Adopters)");
    observe(model, "sales", 2, 6000, 3);
    const double truths[] = {unsettle(model, "p", "value", 0.3, 0, 1),
                             unsettle(model, "q", "value", 0.1, 0, 1),
                             unsettle(model, "m", "value", 1e5, 1e4, 1e7)};
    assert_recovers(model, truths, G_N_ELEMENTS(truths), 0.06);
}

static void test_sir(void)
{
    g_autoptr(OxModel) model = ox_model_new();
    build_time(model, 60, 0.5, OX_METHOD_RK4);
    build_stock(model, "S", 997);
    build_stock(model, "I", 3);
    add_constant(model, "beta", 0.0005);
    add_constant(model, "days", 6);
    add_flow(model, "infection", "S", "I", "beta * S * I");
    add_flow(model, "recovery", "I", NULL, "I / days");
    observe(model, "I", 2, 8, 4);
    const double truths[] = {unsettle(model, "beta", "value", 0.00001, 0, 0.01),
                             unsettle(model, "days", "value", 2, 0, 30)};
    assert_recovers(model, truths, G_N_ELEMENTS(truths), 0.02);
}

/* Three cycles, from starts that have half as many, or several times more. */
static void test_predators_from_far_away(void)
{
    static const double starts[][4] = {{0.45, 0.002, 0.004, 0.25}, {0.02, 0.018, 0.0003, 0.01}};
    for (guint i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(OxModel) model = build_predator_and_prey();
        build_time(model, 300, 2, OX_METHOD_RK4);
        observe(model, "Prey", 3, 3, 5 + i);
        observe(model, "Predators", 3, 1, 15 + i);
        const double truths[] = {unsettle(model, "birth rate", "value", starts[i][0], 0, 0.5),
                                 unsettle(model, "catch rate", "value", starts[i][1], 0, 0.02),
                                 unsettle(model, "feeding rate", "value", starts[i][2], 0, 0.005),
                                 unsettle(model, "death rate", "value", starts[i][3], 0, 0.3)};
        assert_recovers(model, truths, G_N_ELEMENTS(truths), 0.06);
    }
}

static void test_the_period_of_a_wave(void)
{
    g_autoptr(OxModel) model = build_line();
    build_time(model, 100, 0.5, OX_METHOD_EULER);
    build_formula(model, "y", "b * SIN(6.283185307 * TIME / a)");
    observe(model, "y", 1, 0.1, 6);
    const double truths[] = {unsettle(model, "a", "value", 17, 2, 40),
                             unsettle(model, "b", "value", 2, 0, 5)};
    assert_recovers(model, truths, G_N_ELEMENTS(truths), 0.03);
}

static void test_a_cell(void)
{
    g_autoptr(OxModel) model = build_decay();
    build_dimension(model, "Site", "north south west");
    build_array(model, "Tank", "Site");
    build_array(model, "leak", "Site");
    g_assert_true(ox_model_set_cell(model, build_array(model, "rate", "Site"), 1, "0.7", NULL));
    observe(model, "Tank[south]", 2, 1, 7);
    const double truths[] = {unsettle(model, "rate", "value[south]", 0.1, 0, 2),
                             unsettle(model, "Tank", "initial[south]", 20, 0, 200)};
    g_assert_cmpfloat(truths[0], ==, 0.7);
    assert_recovers(model, truths, G_N_ELEMENTS(truths), 0.03);
}

/* The points lie between the rows, at uneven times, and a line is interpolated exactly. */
static void test_against_linear_regression(void)
{
    for (guint seed = 1; seed <= 10; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        OxPoint points[19];
        guint n = 3 + seed * 8 / 5;
        double x = 0, y = 0, xx = 0, xy = 0, yy = 0;
        for (guint i = 0; i < n; i++) {
            double time = (i + g_rand_double(random)) * 20 / n;
            points[i] = (OxPoint){time, 3 + 0.5 * time + draw_noise(random, 0.4)};
            x += points[i].x / n;
            y += points[i].y / n;
        }
        for (guint i = 0; i < n; i++) {
            xx += (points[i].x - x) * (points[i].x - x);
            xy += (points[i].x - x) * (points[i].y - y);
            yy += (points[i].y - y) * (points[i].y - y);
        }
        double left = yy - xy * xy / xx, s = sqrt(left / (n - 2));
        const double values[] = {y - xy / xx * x, xy / xx};
        const double errors[] = {s * sqrt(1.0 / n + x * x / xx), s / sqrt(xx)};

        g_autoptr(OxModel) model = build_line();
        add_data(model, "y", points, n);
        unsettle(model, "a", "value", -7, -10, 10);
        unsettle(model, "b", "value", 4, -5, 5);
        g_autoptr(OxFit) fit = fit_all(model);
        for (guint i = 0; i < 2; i++) {
            g_assert_cmpfloat_with_epsilon(fit->sliders[i].value, values[i], 0.01 * errors[i]);
            g_assert_cmpfloat_with_epsilon(fit->sliders[i].error, errors[i], 1e-5 * errors[i]);
        }
        g_assert_cmpfloat_with_epsilon(fit->series[0].after.rmse, sqrt(left / n), 1e-6);
        g_assert_cmpfloat_with_epsilon(fit->series[0].after.r2, 1 - left / yy, 1e-6);
        g_assert_cmpfloat_with_epsilon(fit->error_after, sqrt(left / yy), 1e-6);
    }
}

/* One series is long, large and clean, and the other short, small and noisy. The errors are right
 * if the misses, counted in standard errors, have a variance of 1. */
static void test_errors_hold_for_unlike_series(void)
{
    const guint n_fits = 100;
    double sum = 0;
    for (guint seed = 0; seed < n_fits; seed++) {
        g_autoptr(OxModel) model = build_line();
        build_time(model, 40, 1, OX_METHOD_EULER);
        build_formula(model, "z", "1000 * b * TIME");
        observe(model, "z", 1, 50, 100 + seed);
        observe(model, "y", 2, 1, 500 + seed);
        double truth = unsettle(model, "b", "value", 1, 0, 2);
        g_autoptr(OxFit) fit = fit_all(model);
        sum += pow((fit->sliders[0].value - truth) / fit->sliders[0].error, 2);
    }
    g_assert_cmpfloat_with_epsilon(sum / n_fits, 1.1, 0.4);
}

/* One series says that a is 2, and a longer one in other units that it is 4. */
static void test_series_have_the_same_say(void)
{
    static const OxPoint few[] = {{0, 2}, {10, 7}};
    static const OxPoint many[] = {{0, 4e6}, {0, 4e6}, {0, 4e6}, {10, 9e6}, {10, 9e6}, {10, 9e6}};
    g_autoptr(OxModel) model = build_line();
    build_formula(model, "z", "y * 1e6");
    add_data(model, "y", few, G_N_ELEMENTS(few));
    add_data(model, "z", many, G_N_ELEMENTS(many));
    unsettle(model, "a", "value", 9, 0, 10);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat(fit->sliders[0].value, ==, 3);
    g_assert_cmpfloat_with_epsilon(fit->series[0].before.rmse, 7, 1e-9);
    g_assert_cmpfloat_with_epsilon(fit->series[0].after.rmse, 1, 1e-9);
    g_assert_cmpfloat_with_epsilon(fit->series[1].after.rmse, 1e6, 1e-3);
}

/* The spreads are 2.5 and 4, so the best a is the mean of 2 and 4 weighted by 1 / spread². */
static void test_a_single_point_does_not_rule(void)
{
    static const OxPoint two[] = {{0, 2}, {10, 7}}, one = {0, 4};
    g_autoptr(OxModel) model = build_line();
    add_data(model, "y", two, G_N_ELEMENTS(two));
    add_data(model, "y", &one, 1);
    unsettle(model, "a", "value", 9, 0, 10);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat_with_epsilon(fit->sliders[0].value, (2 * 16 + 4 * 6.25) / 22.25, 0.005);
    g_assert_true(isnan(fit->series[1].after.r2));
}

static void test_exact_data_give_round_numbers(void)
{
    g_autoptr(OxModel) model = build_decay();
    observe(model, "Tank", 8, 0, 1);
    unsettle(model, "rate", "value", 1.7, 0, 2);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat(fit->sliders[0].value, ==, 0.3);
    g_assert_cmpint(fit->sliders[0].verdict, ==, OX_FIT_FOUND);
}

static void test_it_repeats_and_then_rests(void)
{
    g_autoptr(OxModel) model = build_decay();
    observe(model, "Tank", 4, 3, 8);
    unsettle(model, "rate", "value", 1, 0, 2);
    g_autoptr(OxFit) first = fit_all(model);
    g_autoptr(OxFit) again =
        ox_fit_new(model, first->plan, ox_model_items(model, OX_ITEM_OBSERVATION),
                   ox_model_items(model, OX_ITEM_SLIDER));
    answer(again);
    g_assert_true(ox_fit_matches(first, again));
    g_assert_cmpfloat(first->sliders[0].value, ==, again->sliders[0].value);

    ox_model_set_number(model, build_id(model, "rate"), "value", first->sliders[0].value);
    g_autoptr(OxFit) next = fit_all(model);
    g_assert_cmpint(next->outcome, ==, OX_FIT_NO_BETTER);
    g_assert_cmpfloat(next->error_before, ==, first->error_after);
    g_assert_cmpfloat(next->sliders[0].error, ==, first->sliders[0].error);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fit/decay-and-its-initial-level", test_decay_and_its_initial_level);
    g_test_add_func("/fit/logistic", test_logistic);
    g_test_add_func("/fit/bass", test_bass);
    g_test_add_func("/fit/sir", test_sir);
    g_test_add_func("/fit/predators-from-far-away", test_predators_from_far_away);
    g_test_add_func("/fit/the-period-of-a-wave", test_the_period_of_a_wave);
    g_test_add_func("/fit/a-cell", test_a_cell);
    g_test_add_func("/fit/against-linear-regression", test_against_linear_regression);
    g_test_add_func("/fit/errors-hold-for-unlike-series", test_errors_hold_for_unlike_series);
    g_test_add_func("/fit/series-have-the-same-say", test_series_have_the_same_say);
    g_test_add_func("/fit/a-single-point-does-not-rule", test_a_single_point_does_not_rule);
    g_test_add_func("/fit/exact-data-give-round-numbers", test_exact_data_give_round_numbers);
    g_test_add_func("/fit/it-repeats-and-then-rests", test_it_repeats_and_then_rests);
    return g_test_run();
}
