/* What a fit does, and says, when the data, the ranges or the model stand in its way. */
#include "run/fit/fitting.h"

#include "run/fit/remarks.h"

#include <gsl/gsl_errno.h>
#include <gsl/gsl_vector.h>

static char *name_slider(const OxElement *element, const char *key)
{
    return g_strdup(element->name);
}

/* The pattern is for all the remarks, one a line. */
static void assert_says(const OxFit *fit, const OxModel *model, guint count, const char *pattern)
{
    g_autoptr(GPtrArray) remarks = ox_fit_dup_remarks(fit, model, name_slider);
    g_autoptr(GString) text = g_string_new(NULL);
    OX_FOR_EACH(OxProblem, remark, remarks)
        g_string_append_printf(text, "%s\n", remark->message);
    if (remarks->len != count || !g_pattern_match_simple(pattern, text->str))
        g_error("wanted %u like “%s”, got “%s”", count, pattern, text->str);
}

static OxModel *observed_line(void)
{
    OxModel *model = build_line();
    observe(model, "y", 1, 0.3, 1);
    return model;
}

/* With the slope held at an end, the best intercept is the mean of what is left. */
static void test_the_end_of_a_range(void)
{
    for (int top = FALSE; top <= TRUE; top++) {
        g_autoptr(OxModel) model = build_line();
        observe(model, "y", 5, 0, 1);
        unsettle(model, "a", "value", 0, -10, 10);
        unsettle(model, "b", "value", top ? 0.1 : 0.9, top ? 0 : 0.6, top ? 0.4 : 1);
        g_autoptr(OxFit) fit = fit_all(model);
        g_assert_cmpfloat(fit->sliders[1].value, ==, top ? 0.4 : 0.6);
        g_assert_cmpfloat(fit->sliders[0].value, ==, top ? 4 : 2);
        g_assert_true(isnan(fit->sliders[1].error));
        assert_says(fit, model, 1, top ? "“b” ended at the top*" : "“b” ended at the bottom*");
    }
}

static void test_never_worse_than_the_start(void)
{
    g_autoptr(OxModel) model = observed_line();
    unsettle(model, "b", "value", 0.5, 1, 2);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpint(fit->outcome, ==, OX_FIT_NO_BETTER);
    assert_says(fit, model, 1, "“b” stands outside its range*");
}

static void test_no_effect(void)
{
    g_autoptr(OxModel) model = observed_line();
    add_constant(model, "unused", 1);
    add_constant(model, "cancels", 1);
    build_formula(model, "y", "(a + b * TIME) * cancels / cancels");
    unsettle(model, "unused", "value", 0.123456789, 0, 1);
    unsettle(model, "cancels", "value", 1.7, 1, 3);
    g_autoptr(OxFit) idle = fit_all(model);
    g_assert_cmpint(idle->outcome, ==, OX_FIT_NO_BETTER);

    unsettle(model, "b", "value", 1, 0, 2);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat(fit->sliders[0].value, ==, 0.123456789);
    g_assert_cmpfloat(fit->sliders[1].value, ==, 1.7);
    g_assert_cmpfloat_with_epsilon(fit->sliders[2].value, 0.5, 3 * fit->sliders[2].error);
    assert_says(fit, model, 2, "“unused” has no effect*“cancels” has no effect*");
}

static void test_sliders_that_cannot_be_told_apart(void)
{
    g_autoptr(OxModel) model = observed_line();
    add_constant(model, "c", 1);
    build_formula(model, "y", "a + b * c * TIME");
    unsettle(model, "a", "value", 1, 0, 10);
    unsettle(model, "b", "value", 1, 0, 2);
    g_autoptr(OxFit) alone = fit_all(model);
    assert_says(alone, model, 0, "");

    unsettle(model, "c", "value", 1.5, 0, 3);
    g_autoptr(OxFit) fit = fit_all(model);
    assert_says(fit, model, 1, "These data cannot tell “b” apart from “c”*");
    g_assert_true(isnan(fit->sliders[1].error) && isnan(fit->sliders[2].error));
    g_assert_cmpfloat_with_epsilon(fit->sliders[1].value * fit->sliders[2].value,
                                   alone->sliders[1].value, 1e-3);
    g_assert_cmpfloat_with_epsilon(fit->sliders[0].error, alone->sliders[0].error, 1e-5);
}

static void test_sliders_that_are_nearly_alike(void)
{
    static const OxPoint points[] = {{10, 8.3}, {10.1, 7.7}, {10.2, 8.4}, {10.3, 8.0}, {10.4, 8.3}};
    g_autoptr(OxModel) model = build_line();
    add_data(model, "y", points, G_N_ELEMENTS(points));
    unsettle(model, "a", "value", 1, -100, 100);
    unsettle(model, "b", "value", 1, -10, 10);
    g_autoptr(OxFit) fit = fit_all(model);
    assert_says(fit, model, 1, "These data cannot tell “a” apart from “b”*");
}

static void test_a_vague_slider(void)
{
    static const OxPoint points[] = {{0, 1}, {0, 5}, {0, 2}, {0, 4}};
    g_autoptr(OxModel) model = build_line();
    add_data(model, "y", points, G_N_ELEMENTS(points));
    unsettle(model, "a", "value", 2.5, 2, 4);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat_with_epsilon(fit->sliders[0].error, sqrt(10.0 / 3 / 4), 1e-6);
    assert_says(fit, model, 1, "The data say little about “a”*");
}

static void test_too_few_points(void)
{
    static const OxPoint points[] = {{4, 5}, {8, 7}};
    for (guint count = 1; count <= 2; count++) {
        g_autoptr(OxModel) model = build_line();
        add_data(model, "y", points, count);
        unsettle(model, "a", "value", 1, -10, 10);
        unsettle(model, "b", "value", 2, -5, 5);
        g_autoptr(OxFit) fit = fit_all(model);
        g_assert_cmpfloat(fit->series[0].after.rmse, <, 1e-6);
        g_assert_true(isnan(fit->sliders[0].error) && isnan(fit->sliders[1].error));
        assert_says(fit, model, 1, count == 1 ? "*fewer points than*" : "*only as many points*");
    }
}

static void test_a_random_model(void)
{
    g_autoptr(OxModel) model = observed_line();
    build_formula(model, "noise", "NORMAL(0, 0.2)");
    unsettle(model, "b", "value", 1, 0, 2);
    g_autoptr(OxFit) untouched = fit_all(model);
    assert_says(untouched, model, 0, "");

    build_formula(model, "y", "a + b * TIME + noise");
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat_with_epsilon(fit->sliders[0].value, 0.5, 0.03);
    assert_says(fit, model, 1, "The model is random*");
}

static void test_a_slider_that_acts_in_steps(void)
{
    g_autoptr(OxModel) model = build_line();
    add_constant(model, "when", 12.5);
    build_formula(model, "y", "IF TIME > when THEN a ELSE 0");
    observe(model, "y", 1, 0.1, 2);
    unsettle(model, "when", "value", 3.5, 0, 20);
    unsettle(model, "a", "value", 1, 0, 10);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat(floor(fit->sliders[0].value), ==, 12);
    g_assert_true(isnan(fit->sliders[0].error));
    g_assert_cmpfloat_with_epsilon(fit->sliders[1].value, 3, 3 * fit->sliders[1].error);
    assert_says(fit, model, 1, "The run follows “when” in steps*");
}

/* A time of 0 is in the range, but is no value that the rule allows. */
static void test_a_whole_number(void)
{
    g_autoptr(OxModel) model = build_line();
    build_time(model, 20, 0.125, OX_METHOD_EULER);
    OxId lag = build_converter(model, "lag", "smooth", 6);
    build_link(model, "a", "lag", OX_SIGN_PLUS);
    ox_model_set_number(model, lag, "order", 4);
    ox_model_set_number(model, lag, "initial", 0);
    observe(model, "lag", 4, 0.02, 3);
    unsettle(model, "lag", "order", 1, 0.5, 9.5);
    unsettle(model, "lag", "time", 2, 0, 20);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat(fit->sliders[0].value, ==, 4);
    g_assert_cmpfloat_with_epsilon(fit->sliders[1].value, 6, 0.1);
    assert_says(fit, model, 1, "The run follows “lag” in steps*");
}

static void test_a_model_that_lacks_something(void)
{
    g_autoptr(OxModel) model = build_line();
    build_formula(model, "y", "a + TIME * TIME / 20");
    observe(model, "y", 1, 0.1, 4);
    build_formula(model, "y", "a + b * TIME");
    unsettle(model, "b", "value", 0.1, 0, 2);
    g_autoptr(OxFit) fit = fit_all(model);
    assert_says(fit, model, 1, "The run stays above or below “y”*");
}

static void test_data_that_are_left_out(void)
{
    static const OxPoint points[] = {{-1, 99}, {0, 3}, {7, 6.5}, {20, 13}, {20.5, 99}, {30, 99}};
    g_autoptr(OxModel) model = build_line();
    build_dimension(model, "Site", "north south");
    add_constant(model, "array", 1);
    build_array(model, "array", "Site");
    add_data(model, "array[east]", points, G_N_ELEMENTS(points));
    unsettle(model, "b", "value", 1, 0, 2);
    g_autoptr(OxFit) nothing = ask_all(model);
    g_assert_false(ox_fit_check(nothing, NULL));

    add_data(model, "y", points, G_N_ELEMENTS(points));
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpuint(fit->n_points, ==, 3);
    g_assert_cmpfloat(fit->sliders[0].value, ==, 0.5);
    assert_says(fit, model, 2,
                "“array[east]” is left out*3 points lie outside the run, from time 0 to 20*");
}

/* The run fails for every b below 0.45, which is most of the range and the start. */
static void test_runs_that_fail(void)
{
    g_autoptr(OxModel) model = observed_line();
    build_formula(model, "trap", "SQRT(b - 0.45)");
    unsettle(model, "b", "value", 0, -2, 0.7);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_true(isinf(fit->error_before) && isnan(fit->series[0].before.rmse));
    g_assert_cmpfloat_with_epsilon(fit->sliders[0].value, 0.5, 3 * fit->sliders[0].error);
    assert_says(fit, model, 0, "");

    unsettle(model, "b", "value", 0, -2, 0.4);
    g_autoptr(OxFit) hopeless = fit_all(model);
    g_assert_cmpint(hopeless->outcome, ==, OX_FIT_FAILED);
    assert_says(hopeless, model, 1, "*“trap”*");
}

/* Ending at once would leave no points to miss, if the points beyond the end were left out. */
static void test_runs_that_stop_early(void)
{
    static const OxPoint points[] = {{0, 3}, {4, 5}, {8, 7}, {14, 8}, {20, 8}};
    g_autoptr(OxModel) model = build_line();
    OxId full = build_formula(model, "full", "y - 7.9");
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, stop_when, full);
    add_data(model, "y", points, G_N_ELEMENTS(points));
    unsettle(model, "b", "value", 9, 0, 10);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat(fit->sliders[0].value, ==, 0.5);
    assert_says(fit, model, 1, "The run ends at time 10.*");
}

/* Trials with a step near 0 would never end. */
static void test_a_slider_that_sets_the_step(void)
{
    g_autoptr(OxModel) model = build_decay();
    build_time(model, 10, 1, OX_METHOD_EULER);
    observe(model, "Tank", 1, 1, 1);
    add_constant(model, "step", 1);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, dt_from, build_id(model, "step"));
    unsettle(model, "step", "value", 0.5, 1e-6, 2);
    g_autoptr(OxFit) fit = fit_all(model);
    g_assert_cmpfloat_with_epsilon(fit->sliders[0].value, 1, 0.2);
}

static void test_effort_is_bounded(void)
{
    g_autoptr(OxModel) model = observed_line();
    unsettle(model, "a", "value", 1, 0, 10);
    unsettle(model, "b", "value", 1, 0, 2);
    g_autoptr(OxFit) fit = ask_all(model);
    fit->budget = 0;
    answer(fit);
    g_assert_cmpuint(fit->n_runs, <, 100);
    g_assert_cmpint(fit->outcome, ==, OX_FIT_IMPROVED);
    assert_says(fit, model, 1, "The search reached its limit*");
}

/* Not even the first run is finished. */
static void test_cancelling(void)
{
    g_autoptr(OxModel) model = observed_line();
    unsettle(model, "b", "value", 1, 0, 2);
    g_autoptr(OxFit) fit = ask_all(model);
    atomic_bool cancelled = TRUE;
    ox_fit_compute(fit, &cancelled);
    g_assert_cmpuint(fit->n_runs, <=, 2);
    g_assert_true(isinf(fit->error_before));
    g_assert_cmpfloat(fit->sliders[0].value, ==, 1);
}

static void test_too_many_sliders(void)
{
    g_autoptr(OxModel) model = observed_line();
    for (guint i = 0; i <= OX_FIT_MOST_SLIDERS; i++) {
        g_autofree char *name = g_strdup_printf("c%u", i);
        add_constant(model, name, 1);
        unsettle(model, name, "value", 1, 0, 2);
        g_autoptr(OxFit) fit = ask_all(model);
        g_assert_cmpint(ox_fit_check(fit, NULL), ==, i < OX_FIT_MOST_SLIDERS);
        if (i + 1 == OX_FIT_MOST_SLIDERS)
            assert_says(answer(fit), model, i + 2, "*fewer points*“c29” has no effect*");
    }
}

static void test_extreme_numbers(void)
{
    static const double sizes[] = {0, 1e-300, 1e-9, 1e150, 1.7e308};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        for (guint k = 1; k < G_N_ELEMENTS(sizes); k++) {
            const OxPoint points[] = {{0, sizes[i]}, {1, -sizes[i]}, {2, sizes[i]}};
            g_autoptr(OxModel) model = build_line();
            add_data(model, "y", points, G_N_ELEMENTS(points));
            unsettle(model, "a", "value", 0, -sizes[k], sizes[k]);
            unsettle(model, "b", "value", sizes[k], 0, sizes[k]);
            ox_fit_free(fit_all(model));
        }
    }
}

static void test_gsl_does_not_abort(void)
{
    double numbers[3] = {0};
    gsl_vector_view two = gsl_vector_view_array(numbers, 2),
                    one = gsl_vector_view_array(numbers, 1);
    g_assert_cmpint(gsl_vector_add(&two.vector, &one.vector), ==, GSL_EBADLEN);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fit/the-end-of-a-range", test_the_end_of_a_range);
    g_test_add_func("/fit/never-worse-than-the-start", test_never_worse_than_the_start);
    g_test_add_func("/fit/no-effect", test_no_effect);
    g_test_add_func("/fit/sliders-that-cannot-be-told-apart",
                    test_sliders_that_cannot_be_told_apart);
    g_test_add_func("/fit/sliders-that-are-nearly-alike", test_sliders_that_are_nearly_alike);
    g_test_add_func("/fit/a-vague-slider", test_a_vague_slider);
    g_test_add_func("/fit/too-few-points", test_too_few_points);
    g_test_add_func("/fit/a-random-model", test_a_random_model);
    g_test_add_func("/fit/a-slider-that-acts-in-steps", test_a_slider_that_acts_in_steps);
    g_test_add_func("/fit/a-whole-number", test_a_whole_number);
    g_test_add_func("/fit/a-model-that-lacks-something", test_a_model_that_lacks_something);
    g_test_add_func("/fit/data-that-are-left-out", test_data_that_are_left_out);
    g_test_add_func("/fit/runs-that-fail", test_runs_that_fail);
    g_test_add_func("/fit/runs-that-stop-early", test_runs_that_stop_early);
    g_test_add_func("/fit/a-slider-that-sets-the-step", test_a_slider_that_sets_the_step);
    g_test_add_func("/fit/effort-is-bounded", test_effort_is_bounded);
    g_test_add_func("/fit/cancelling", test_cancelling);
    g_test_add_func("/fit/too-many-sliders", test_too_many_sliders);
    g_test_add_func("/fit/extreme-numbers", test_extreme_numbers);
    g_test_add_func("/fit/gsl-does-not-abort", test_gsl_does_not_abort);
    return g_test_run();
}
