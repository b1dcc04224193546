/* Shorthand for tests of fitting: models, data made from them, and fits of all their sliders. */
#pragma once

#include "model/cell-numbers.h"
#include "model/edit.h"
#include "model/points-edit.h"
#include "model/readiness.h"
#include "model/table-edit.h"
#include "run/fit/fit.h"
#include "sim/sim.h"
#include "support/build.h"

static inline OxPlan *plan_of(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_model_check(model);
    if (ox_problems_first_error(problems))
        g_error("%s", ox_problems_first_error(problems)->message);
    g_autoptr(OxProgram) program = ox_program_compile(model, problems);
    g_assert_nonnull(program);
    return ox_plan_new(program, model);
}

/* `column` is an element's name, or "name[cell]". */
static inline OxId add_data(OxModel *model, const char *column, const OxPoint *points, guint count)
{
    OxObservation *draft = ox_item_new(OX_ITEM_OBSERVATION);
    g_autofree char *name = ox_cells_split(column, &draft->cell);
    draft->name = g_strdup(column);
    draft->element = build_id(model, name);
    draft->points = g_array_append_vals(ox_points_new(), points, count);
    return ox_model_put(model, draft);
}

static inline double draw_noise(GRand *random, double sd)
{
    double radius = sqrt(-2 * log(1 - g_rand_double(random)));
    return sd * radius * cos(2 * G_PI * g_rand_double(random));
}

/* Data from the model as it is now: every so many rows of a column, with normal noise. */
static inline OxId observe(OxModel *model, const char *column, guint every, double sd, guint seed)
{
    g_autoptr(OxPlan) plan = plan_of(model);
    g_autoptr(OxSim) sim = ox_sim_new(plan->program, plan->inputs);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GArray) points = ox_points_new();
    guint place = 0;
    while (!g_str_equal(ox_columns_name(ox_program_columns(plan->program), place), column))
        place++;
    while (ox_sim_next(sim)) {
        OxPoint point = {ox_sim_time(sim), ox_sim_row(sim)[place] + draw_noise(random, sd)};
        if (ox_sim_steps_done(sim) % every == 0)
            g_array_append_val(points, point);
    }
    return add_data(model, column, (gpointer)points->data, points->len);
}

/* Gives a number a slider and another value, and returns the value that it had. */
static inline double unsettle(OxModel *model, const char *name, const char *key, double start,
                              double low, double high)
{
    OxId element = build_id(model, name), slider = ox_model_add_slider(model, element, key);
    double truth = ox_model_get_number(model, element, key);
    OX_MODEL_SET(model, OxSlider, slider, low, low);
    OX_MODEL_SET(model, OxSlider, slider, high, high);
    ox_model_set_number(model, element, key, start);
    return truth;
}

static inline OxFit *ask_all(const OxModel *model)
{
    g_autoptr(OxPlan) plan = plan_of(model);
    return ox_fit_new(model, plan, ox_model_items(model, OX_ITEM_OBSERVATION),
                      ox_model_items(model, OX_ITEM_SLIDER));
}

/* Also checks what holds for every fit. */
static inline OxFit *answer(OxFit *fit)
{
    atomic_bool cancelled = FALSE;
    ox_fit_compute(fit, &cancelled);
    g_assert_cmpfloat(fit->error_after, <=, fit->error_before);
    g_assert_cmpfloat(fit->progress, ==, 1);
    for (const OxFitSlider *slider = fit->sliders; slider < fit->sliders + fit->n_sliders; slider++)
        if (fit->outcome == OX_FIT_IMPROVED)
            g_assert_true(slider->value >= slider->low && slider->value <= slider->high);
        else
            g_assert_cmpfloat(slider->value, ==, slider->start);
    return fit;
}

static inline OxFit *fit_all(const OxModel *model)
{
    return answer(ask_all(model));
}

static inline void add_constant(OxModel *model, const char *name, double value)
{
    build_converter(model, name, "constant", value);
}

static inline void add_flow(OxModel *model, const char *name, const char *from, const char *to,
                            const char *formula)
{
    build_flow(model, name, from, to, NULL, 0);
    build_formula(model, name, formula);
}

/* Tank starts at 100, and loses `rate`, 0.3, of itself in each of 10 units of time. */
static inline OxModel *build_decay(void)
{
    OxModel *model = ox_model_new();
    build_time(model, 10, 0.125, OX_METHOD_RK4);
    build_stock(model, "Tank", 100);
    add_constant(model, "rate", 0.3);
    add_flow(model, "leak", "Tank", NULL, "Tank * rate");
    return model;
}

/* y = a + b × time, with a = 3 and b = 0.5, from time 0 to 20 in steps of 1. */
static inline OxModel *build_line(void)
{
    OxModel *model = ox_model_new();
    build_time(model, 20, 1, OX_METHOD_EULER);
    add_constant(model, "a", 3);
    add_constant(model, "b", 0.5);
    build_formula(model, "y", "a + b * TIME");
    return model;
}
