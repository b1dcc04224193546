/* One scenario's run, and what it is made from. It owns its members. */
#pragma once

#include "results/results.h"
#include "run/plan.h"

#include <stdatomic.h>

typedef struct {
    OxId scenario;
    OxPlan *plan;
    guint64 stride; /* steps for each row kept */
    OxResults *results;
    char *failure;
} OxScenarioRun;

/* Fills in the results, the failure or both. The model is the calling thread's own. */
void ox_scenario_run_compute(OxScenarioRun *run, const OxModel *model,
                             const atomic_bool *cancelled);

/* Forgetting drops what was computed, and clearing the plan too. */
void ox_scenario_run_forget(OxScenarioRun *run);
void ox_scenario_run_clear(gpointer run);
