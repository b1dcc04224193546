/* A model for tests that interrupt work: quick as it is built, and endless after one edit. */
#pragma once

#include "draw/layout/place.h"
#include "results/results.h"
#include "run/fit/fitting.h"

/* The decay, with data from a rate of 0.3 and a slider that now stands at 0.5. A chain of
 * variables makes each step dear, and gives a layout something to do. */
static inline OxModel *build_laden_decay(void)
{
    OxModel *model = build_decay();
    build_formula(model, "load0", "Tank");
    for (int i = 1; i <= 10; i++) {
        g_autofree char *name = g_strdup_printf("load%d", i);
        g_autofree char *text =
            g_strdup_printf("SIN(COS(SIN(load%d))) + COS(SIN(COS(load%d)))", i - 1, i / 2);
        build_formula(model, name, text);
    }
    build_formula(model, "leak", "Tank * rate + load10 * 1e-12");
    observe(model, "Tank", 4, 0, 1);
    unsettle(model, "rate", "value", 0.5, 0, 1);
    ox_layout_place_missing(model);
    return model;
}

/* One step of the history, after which a run has 80 million steps and takes minutes. */
static inline void lengthen(OxModel *model)
{
    ox_model_begin(model, "Lengthen");
    build_time(model, 10, 1.25e-7, OX_METHOD_RK4);
    ox_model_commit(model);
}

static inline double last_level(const OxModel *model, const OxResults *run)
{
    return ox_results_value(run, ox_results_n_rows(run) - 1,
                            ox_results_column_of(run, build_id(model, "Tank")));
}
