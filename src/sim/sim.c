/* A run's life, row by row; its times are in sim-times.c. The small public functions that every row
 * calls are marked inline, as position-independent code would otherwise call them even from here.
 */
#include "sim/sim-private.h"

#include "model/readiness.h"
#include "sim/discrete.h"
#include "sim/finite.h"
#include "sim/limiter.h"
#include "sim/network.h"
#include "sim/variates.h"

/* How often a row is evaluated again for HISTORY calls that ask each other. */
#define MOST_RECALLS 16

OxSim *ox_sim_new(OxProgram *program, const OxRunInputs *inputs)
{
    g_assert(inputs->n_parameters == ox_program_n_parameters(program));

    OxSim *sim = g_new0(OxSim, 1);
    sim->program = ox_program_ref(program);
    sim->method = inputs->method;
    sim->run_key = ox_key_mix(inputs->seed, inputs->run);
    sim->problems = ox_problems_new();
    ox_state_init(&sim->state, program);
    sim->dt_share = inputs->dt_share;
    ox_program_load_inputs(program, inputs, sim->state.values);
    if (program->network) {
        OxSolverSettings settings = ox_run_inputs_solver_settings(inputs);
        sim->transient = ox_transient_new(program->network, &settings, inputs->parameters);
    }
    ox_sim_count_from(sim, inputs->start, inputs->dt);
    return sim;
}

OxSim *ox_sim_copy(const OxSim *sim)
{
    OxSim *copy = g_memdup2(sim, sizeof *sim);

    ox_program_ref(copy->program);
    ox_state_copy(&copy->state, &sim->state);
    copy->transient = sim->transient ? ox_transient_copy(sim->transient) : NULL;
    copy->problems = ox_problems_new();
    OX_FOR_EACH(OxProblem, problem, sim->problems) {
        ox_problems_add(copy->problems, problem->severity, problem->element, "%s", problem->message)
            ->time = problem->time;
    }
    return copy;
}

void ox_sim_free(OxSim *sim)
{
    if (!sim)
        return;
    ox_state_clear(&sim->state);
    g_clear_pointer(&sim->transient, ox_transient_free);
    ox_program_unref(sim->program);
    g_ptr_array_unref(sim->problems);
    g_free(sim);
}

static void evaluate(OxSim *sim)
{
    OxState *state = &sim->state;
    guint n_recalls = 0;

    do
        state->is_cut = ox_state_evaluate(state);
    while (n_recalls++ < MOST_RECALLS &&
           ox_memories_recall(sim->program, state->memories, state->values));
}

/* `blame` is the phase whose order tells causes from effects. */
static gboolean check_row(OxSim *sim, gboolean is_finite, const OxPhase *blame)
{
    if (ox_state_report_draws(&sim->state, sim->problems))
        return FALSE;
    return is_finite || (ox_memories_have_room(sim->program, sim->state.memories, sim->problems) &&
                         !ox_state_report_not_finite(&sim->state, blame, sim->problems));
}

gboolean ox_sim_evaluate_afresh(OxSim *sim, const OxPhase *blame)
{
    g_clear_pointer(&sim->state.pieces, g_free);
    ox_tape_run(&sim->program->constants, sim->state.values);
    if (!ox_machines_fit(sim->program, sim->state.machines, sim->state.values, sim->problems))
        return FALSE;
    evaluate(sim);
    return check_row(sim, ox_state_is_surely_finite(&sim->state), blame);
}

/* A stop that an element decides may move away. */
gboolean ox_sim_fit_pipelines(OxSim *sim, double old_dt)
{
    guint64 n_steps = sim->program->controls.stop ? OX_MAX_STEPS : sim->pace.last_step;
    return ox_state_fit_pipelines(&sim->state, old_dt, n_steps, sim->problems);
}

static gboolean start(OxSim *sim)
{
    OxState *state = &sim->state;

    sim->started = TRUE;
    if (!ox_sim_start_clock(sim))
        return FALSE;
    ox_limiter_evaluate(sim->program, &sim->program->start, state->values, NULL);
    return ox_state_start_levels(state, sim->problems) &&
           ox_memories_start(sim->program, state->memories, state->values, sim->problems) &&
           ox_sim_fit_pipelines(sim, ox_sim_dt(sim)) &&
           ox_sim_evaluate_afresh(sim, &sim->program->start);
}

static gboolean close_row(OxSim *sim)
{
    if (!ox_sim_follow_controls(sim))
        return FALSE;
    ox_sim_decide_saving(sim);
    return TRUE;
}

gboolean ox_sim_may_step(OxSim *sim)
{
    return !ox_sim_failure(sim) && !ox_sim_is_last_row(sim) &&
           ox_memories_have_room(sim->program, sim->state.memories, sim->problems);
}

gboolean ox_sim_accept_row(OxSim *sim, gboolean is_finite)
{
    return check_row(sim, is_finite, &sim->program->step) && close_row(sim);
}

static gboolean next_of_network(OxSim *sim)
{
    if (ox_sim_failure(sim) || ox_sim_is_last_row(sim))
        return FALSE;
    sim->pace.step += sim->started;
    sim->started = TRUE;
    if (!ox_transient_advance(sim->transient, ox_sim_time(sim)))
        return FALSE;
    ox_sim_decide_saving(sim);
    return TRUE;
}

gboolean ox_sim_next(OxSim *sim)
{
    if (sim->transient)
        return next_of_network(sim);
    if (!sim->started)
        return start(sim) && close_row(sim);
    if (!ox_sim_may_step(sim))
        return FALSE;
    ox_state_step(&sim->state, sim->method);
    ox_sim_tick(sim);
    evaluate(sim);
    return ox_sim_accept_row(sim, ox_state_is_surely_finite(&sim->state));
}

const OxState *ox_sim_state(const OxSim *sim)
{
    return &sim->state;
}

gsize ox_sim_size(const OxSim *sim)
{
    return sim->transient ? ox_transient_size(sim->transient) : ox_state_size(&sim->state);
}

OxAccuracy ox_sim_accuracy(const OxSim *sim)
{
    return ox_transient_accuracy(sim->transient);
}

inline const double *ox_sim_row(const OxSim *sim)
{
    return sim->transient ? ox_transient_row(sim->transient) : sim->state.values + OX_SLOT_COLUMNS;
}

inline double ox_sim_value(const OxSim *sim, guint column)
{
    return sim->transient ? ox_transient_value(sim->transient, column)
                          : sim->state.values[OX_SLOT_COLUMNS + column];
}

inline gboolean ox_sim_is_last_row(const OxSim *sim)
{
    int stop_when = sim->program->stop_when;

    return sim->started && (sim->pace.step == sim->pace.last_step ||
                            (stop_when >= 0 && ox_sim_value(sim, stop_when) > 0));
}

gboolean ox_sim_is_saved_row(const OxSim *sim)
{
    return sim->pace.is_saved || ox_sim_is_last_row(sim);
}

gboolean ox_sim_set_parameter(OxSim *sim, guint index, double value)
{
    if (ox_sim_failure(sim))
        return FALSE;
    if (sim->transient)
        return ox_transient_set_number(sim->transient, index, value);
    sim->state.values[g_array_index(sim->program->parameter_slots, OxSlot, index)] = value;
    if (!sim->started)
        return TRUE;
    /* The number may be a pipeline's time, which is known once all is evaluated. */
    return ox_sim_evaluate_afresh(sim, &sim->program->step) &&
           ox_sim_fit_pipelines(sim, ox_sim_dt(sim)) && ox_sim_follow_controls(sim);
}

inline const OxProblem *ox_sim_failure(const OxSim *sim)
{
    if (sim->transient)
        return ox_transient_failure(sim->transient);
    return sim->problems->len > 0 ? g_ptr_array_index(sim->problems, 0) : NULL;
}
