#include "run/plan.h"

#include "results/writer.h"

#define MAX_ROWS 1000000.0
#define MAX_BYTES G_GUINT64_CONSTANT(256000000)

OxPlan *ox_plan_new(OxProgram *program, const OxModel *model)
{
    OxPlan *plan = g_new(OxPlan, 1);
    *plan = (OxPlan){ox_program_ref(program), ox_run_inputs_new(program, model)};
    return plan;
}

OxPlan *ox_plan_copy(const OxPlan *plan)
{
    OxPlan *copy = g_new(OxPlan, 1);
    *copy = (OxPlan){ox_program_ref(plan->program), ox_run_inputs_copy(plan->inputs),
                     g_memdup2(plan->changes, plan->n_changes * sizeof *plan->changes),
                     plan->n_changes};
    return copy;
}

void ox_plan_free(OxPlan *plan)
{
    ox_program_unref(plan->program);
    ox_run_inputs_free(plan->inputs);
    g_free(plan->changes);
    g_free(plan);
}

void ox_plan_add_change(OxPlan *plan, OxPlannedChange change)
{
    if (change.time > plan->inputs->start) {
        plan->changes = g_renew(OxPlannedChange, plan->changes, plan->n_changes + 1);
        plan->changes[plan->n_changes++] = change;
    } else if (change.parameter == OX_PLAN_DT) {
        plan->inputs->dt_share *= change.value / plan->inputs->dt;
        plan->inputs->dt = change.value;
    } else {
        plan->inputs->parameters[change.parameter] = change.value;
        ox_run_inputs_settle(plan->inputs, plan->program);
    }
}

static gboolean solvers_match(const OxRunInputs *a, const OxRunInputs *b)
{
    return a->fixed_step == b->fixed_step && a->cold_start == b->cold_start &&
           ox_numbers_match(a->step, b->step) && ox_numbers_match(a->rtol, b->rtol) &&
           ox_numbers_match(a->atol, b->atol);
}

static gboolean inputs_match(const OxRunInputs *a, const OxRunInputs *b)
{
    for (guint i = 0; i < a->n_parameters; i++)
        if (!ox_numbers_match(a->parameters[i], b->parameters[i]))
            return FALSE;
    return a->start == b->start && a->stop == b->stop && a->dt == b->dt && a->method == b->method &&
           ox_numbers_match(a->seed, b->seed) && a->run == b->run &&
           ox_numbers_match(a->save_every, b->save_every) && solvers_match(a, b);
}

static gboolean changes_match(const OxPlannedChange *a, const OxPlannedChange *b)
{
    return a->time == b->time && a->parameter == b->parameter &&
           ox_numbers_match(a->value, b->value);
}

static double time_of_change(const OxPlan *plan, guint index)
{
    return index < plan->n_changes ? plan->changes[index].time : HUGE_VAL;
}

double ox_plan_shared_until(const OxPlan *a, const OxPlan *b)
{
    if (a->program != b->program || !inputs_match(a->inputs, b->inputs))
        return -HUGE_VAL;
    guint i = 0;
    while (i < MIN(a->n_changes, b->n_changes) && changes_match(&a->changes[i], &b->changes[i]))
        i++;
    return fmin(time_of_change(a, i), time_of_change(b, i));
}

guint64 ox_plan_stride(const OxPlan *plan, double dt)
{
    /* A tiny step is allowed for a short stretch, and the whole span at that step is boundless. */
    double steps = fmin(round((plan->inputs->stop - plan->inputs->start) / dt), 1e15);
    guint n_columns = ox_columns_count(ox_program_columns(plan->program));
    guint64 for_memory = ox_results_stride_for(n_columns, (guint64)steps, MAX_BYTES);
    return MAX(for_memory, (guint64)ceil(steps / MAX_ROWS));
}
