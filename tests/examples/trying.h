/* Tries an example as a learner does: opens it, moves its sliders and reads the curves. One run is
 * on show at a time, which this header owns until the next. */
#pragma once

#include "formats/formats.h"
#include "model/edit.h"
#include "model/scenarios/number-names.h"
#include "run/run.h"
#include "run/trust.h"
#include "sim/runs.h"

#define ASSERT_ABOUT(value, wanted, margin) g_assert_cmpfloat_with_epsilon(value, wanted, margin)

static struct {
    OxModel *model;
    OxRun *run;
} on_show;

static inline char *examples_folder(void)
{
    return g_test_build_filename(G_TEST_DIST, "..", "data", "examples", NULL);
}

static inline char *example_path(const char *name)
{
    g_autofree char *folder = examples_folder();
    return g_strconcat(folder, G_DIR_SEPARATOR_S, name, ".oxbow", NULL);
}

static inline void assert_no_problems(const GPtrArray *problems)
{
    const OxProblem *first = problems->len ? problems->pdata[0] : NULL;
    g_assert_cmpstr(first ? first->message : NULL, ==, NULL);
}

static inline OxModel *open_example(const char *name)
{
    g_autofree char *path = example_path(name);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    OxModel *model = ox_format_open(path, problems);
    assert_no_problems(problems);
    return model;
}

/* As "tap=5". A question may only ask for what a slider can reach. */
static inline void move_slider(OxModel *model, const char *move)
{
    g_auto(GStrv) sides = g_strsplit(move, "=", 2);
    g_autoptr(GError) error = NULL;
    OxId element = 0;
    g_autofree char *key = ox_number_name_read(model, sides[0], &element, &error);
    g_assert_no_error(error);
    double value = g_ascii_strtod(sides[1], NULL);
    const OxSlider *slider = ox_model_find_slider(model, element, key);
    g_assert_nonnull(slider);
    g_assert_cmpfloat(value, >=, slider->low);
    g_assert_cmpfloat(value, <=, slider->high);
    ox_model_set_number(model, element, key, value);
}

/* `moves` is as "tap=5, drain=2". */
static inline OxModel *open_moved(const char *name, const char *moves)
{
    OxModel *model = open_example(name);
    g_auto(GStrv) each = g_strsplit(moves, ", ", -1);
    g_test_message("%s: %s", name, moves);
    for (char **move = each; *move; move++)
        move_slider(model, *move);
    return model;
}

static inline OxTrust *judge_trust(const OxModel *model)
{
    g_autoptr(OxProgram) program = compile(model);
    g_autoptr(OxPlan) plan = ox_plan_new(program, model);
    g_autoptr(OxTrial) trial = ox_trial_new(model, plan);
    ox_trial_compute(trial);
    return ox_trust_new(model, trial, NULL);
}

/* Takes over the model. */
static inline void show_run(OxModel *model)
{
    g_clear_pointer(&on_show.run, ox_run_unref);
    g_clear_pointer(&on_show.model, ox_model_free);
    g_autoptr(OxProgram) program = compile(model);
    on_show.model = model;
    on_show.run = ox_run_new(ox_plan_new(program, model), NULL);
    ox_run_compute(on_show.run);
    g_assert_null(ox_run_failure(on_show.run));
}

/* Following an example's questions must not lead into a warning. */
static inline void try_example(const char *name, const char *moves)
{
    show_run(open_moved(name, moves));
    g_autoptr(OxTrust) trust = judge_trust(on_show.model);
    assert_no_problems(trust->problems);
}

static inline OxModel *stopping_at(OxModel *model, double stop)
{
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, stop, stop);
    return model;
}

static inline gsize count_rows(void)
{
    return ox_results_n_rows(ox_run_results(on_show.run));
}

/* A row's time as x, and the element's value as y. */
static inline OxPoint point_in(const char *name, gsize row)
{
    const OxResults *results = ox_run_results(on_show.run);
    guint column = (guint)ox_results_column_of(results, build_id(on_show.model, name));
    return (OxPoint){ox_results_time(results, row), ox_results_value(results, row, column)};
}

static inline double at(const char *name, double time)
{
    return point_in(name, ox_results_row_at(ox_run_results(on_show.run), time)).y;
}

static inline double last(const char *name)
{
    return point_in(name, count_rows() - 1).y;
}

/* The first of the highest points after `from`, or with a `sign` of -1 of the lowest. */
static inline OxPoint extreme(const char *name, double from, int sign)
{
    gsize row = ox_results_row_at(ox_run_results(on_show.run), from);
    OxPoint best = point_in(name, row);
    for (; row < count_rows(); row++)
        if (sign * point_in(name, row).y > sign * best.y)
            best = point_in(name, row);
    return best;
}

static inline OxPoint highest(const char *name, double from)
{
    return extreme(name, from, 1);
}

static inline OxPoint lowest(const char *name, double from)
{
    return extreme(name, from, -1);
}

/* The first crest after a time; its time is NAN if there is none. */
static inline OxPoint crest_after(const char *name, double time)
{
    for (gsize row = 1; row + 1 < count_rows(); row++) {
        OxPoint point = point_in(name, row);
        if (point.x > time && point.y > point_in(name, row - 1).y &&
            point.y >= point_in(name, row + 1).y)
            return point;
    }
    return (OxPoint){NAN, NAN};
}

/* When the curve first comes to a level, from either side; NAN if it never does. */
static inline double time_of(const char *name, double level)
{
    for (gsize row = 1; row < count_rows(); row++) {
        OxPoint a = point_in(name, row - 1), b = point_in(name, row);
        if (a.y != b.y && (a.y - level) * (b.y - level) <= 0)
            return a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);
    }
    return NAN;
}

static inline double mean_between(const char *name, double from, double until)
{
    const OxResults *results = ox_run_results(on_show.run);
    gsize first = ox_results_row_at(results, from), end = ox_results_row_at(results, until);
    double sum = 0;
    for (gsize row = first; row < end; row++)
        sum += point_in(name, row).y;
    return sum / (double)(end - first);
}

/* Compares every row with a closed form. */
static inline void assert_follows(const char *name, double (*curve)(double time), double margin)
{
    for (gsize row = 0; row < count_rows(); row++) {
        OxPoint point = point_in(name, row);
        ASSERT_ABOUT(point.y, curve(point.x), margin);
    }
}
