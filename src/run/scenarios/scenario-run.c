#include "run/scenarios/scenario-run.h"

#include "model/readiness.h"
#include "model/scenarios/scenarios.h"
#include "results/writer.h"
#include "sim/sim.h"

/* Values that the model would refuse as its own, such as a delay of no time, make no run. */
static char *find_refusal(const OxModel *model, OxId scenario)
{
    g_autoptr(OxModel) changed = ox_model_copy(model);
    ox_model_adopt_scenario(changed, scenario);
    g_autoptr(GPtrArray) problems = ox_model_check(changed);
    const OxProblem *error = ox_problems_first_error(problems);
    return error ? g_strdup(error->message) : NULL;
}

static void step_through(OxScenarioRun *run, const atomic_bool *cancelled)
{
    const OxPlan *plan = run->plan;
    g_autoptr(OxSim) sim = ox_sim_new(plan->program, plan->inputs);
    run->results = ox_results_new(ox_program_columns(plan->program), plan->inputs->start,
                                  plan->inputs->stop, run->stride);
    for (guint64 steps_to_row = 0; !*cancelled && ox_sim_next(sim);) {
        if ((steps_to_row == 0 && ox_sim_is_saved_row(sim)) || ox_sim_is_last_row(sim)) {
            ox_results_append(run->results, ox_sim_time(sim), ox_sim_row(sim));
            steps_to_row = run->stride;
        }
        steps_to_row -= steps_to_row > 0;
    }
    if (ox_sim_failure(sim))
        run->failure = g_strdup(ox_sim_failure(sim)->message);
}

void ox_scenario_run_compute(OxScenarioRun *run, const OxModel *model, const atomic_bool *cancelled)
{
    run->failure = run->scenario ? find_refusal(model, run->scenario) : NULL;
    if (!run->failure)
        step_through(run, cancelled);
}

void ox_scenario_run_forget(OxScenarioRun *run)
{
    g_clear_pointer(&run->results, ox_results_unref);
    g_clear_pointer(&run->failure, g_free);
}

void ox_scenario_run_clear(gpointer run)
{
    ox_scenario_run_forget(run);
    g_clear_pointer(&((OxScenarioRun *)run)->plan, ox_plan_free);
}
