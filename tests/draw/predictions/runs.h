/* A model's run, for tests of what is drawn from it. */
#pragma once

#include "run/run.h"
#include "support/build.h"

static inline OxResults *run_whole(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxProgram) program = ox_program_compile(model, problems);
    g_assert_nonnull(program);
    OxRun *run = ox_run_new(ox_plan_new(program, model), NULL);
    ox_run_compute(run);
    g_assert_null(ox_run_failure(run));
    OxResults *results = ox_results_ref(ox_run_results(run));
    ox_run_unref(run);
    return results;
}

/* Level starts at 80, is filled by a steady tap and drained by a share of itself, for 40 days. */
static inline OxModel *build_tub(double tap, double share)
{
    OxModel *model = ox_model_new();
    build_stock(model, "Level", 80);
    build_flow(model, "tap", NULL, "Level", "constant", tap);
    build_flow(model, "drain", "Level", NULL, "proportional", share);
    build_link(model, "Level", "drain", OX_SIGN_PLUS);
    build_time(model, 40, 0.25, OX_METHOD_RK4);
    OxSettings *settings = ox_item_copy(ox_model_settings(model));
    ox_text_set(&settings->time_unit, "day");
    ox_model_put(model, settings);
    return model;
}
