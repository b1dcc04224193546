/* The small public functions that every row calls are marked inline, as position-independent code
 * would otherwise call them even from here. */
#include "sim/sim-private.h"

#include "expr/number.h"
#include "model/readiness.h"
#include "sim/discrete.h"
#include "sim/limiter.h"
#include "sim/network.h"
#include "sim/variates.h"

#include <glib/gi18n.h>

/* As a share of dt: far more than the rounding in a time, and far less than anyone would mean. */
#define JUMP_ALLOWANCE 1e-6

/* How often a row is evaluated again for HISTORY calls that ask each other. */
#define MOST_RECALLS 16

struct OxSim {
    OxProgram *program;
    OxState state;
    OxTransient *transient; /* of a network, whose state is then only the clock */
    OxMethod method;
    guint n_columns;
    double run_key; /* of the seed and the run's number */
    gboolean started;

    /* Time is counted, not summed: from the start, or from the last change of dt. */
    double origin;
    guint64 steps_to_origin, step, last_step;
    double dt_share; /* of what an element asks for */

    /* Likewise, saved rows are counted from the one at which their interval changed. */
    double save_origin, save_every, n_saved;
    gboolean is_saved;

    GPtrArray *problems;
};

static void set_clock(OxSim *sim)
{
    double *values = sim->state.values;

    values[OX_SLOT_TIME] = ox_sim_time(sim);
    values[OX_SLOT_JUMP_TIME] = values[OX_SLOT_TIME] + JUMP_ALLOWANCE * ox_sim_dt(sim);
    values[OX_SLOT_ROW_KEY] =
        sim->program->draws->len > 0 ? ox_key_mix(sim->run_key, (double)ox_sim_steps_done(sim)) : 0;
}

static void count_to_stop(OxSim *sim)
{
    double stop = sim->state.values[OX_SLOT_STOP], dt = ox_sim_dt(sim);
    double steps = sim->transient ? ox_network_count_rows(sim->origin, stop, dt)
                                  : round((stop - sim->origin) / dt);
    sim->last_step = (guint64)fmax((double)sim->step, steps);
}

static void count_from(OxSim *sim, double origin, double dt)
{
    sim->origin = origin;
    sim->steps_to_origin += sim->step;
    sim->step = 0;
    sim->state.values[OX_SLOT_DT] = dt;
    count_to_stop(sim);
    set_clock(sim);
}

OxSim *ox_sim_new(OxProgram *program, const OxRunInputs *inputs)
{
    g_assert(inputs->n_parameters == ox_program_n_parameters(program));

    OxSim *sim = g_new0(OxSim, 1);
    sim->program = ox_program_ref(program);
    sim->method = inputs->method;
    sim->run_key = ox_key_mix(inputs->seed, inputs->run);
    sim->n_columns = ox_columns_count(program->columns);
    sim->problems = ox_problems_new();
    ox_state_init(&sim->state, program);
    sim->dt_share = inputs->dt_share;
    ox_program_load_inputs(program, inputs, sim->state.values);
    if (program->network) {
        OxSolverSettings settings = ox_run_inputs_solver_settings(inputs);
        sim->transient = ox_transient_new(program->network, &settings, inputs->parameters);
    }
    count_from(sim, inputs->start, inputs->dt);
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

/* Of the values that are not finite, names the one that the others may have come from. FALSE if all
 * of them are meant. */
static gboolean report_not_finite(OxSim *sim, const OxPhase *phase)
{
    const double *row = ox_sim_row(sim);
    char time[OX_NUMBER_SIZE];
    guint first = sim->n_columns;

    for (guint i = 0; i < sim->n_columns; i++)
        if (!isfinite(row[i]) && !sim->program->has_gaps[i] &&
            (first == sim->n_columns || phase->depths[i] < phase->depths[first]))
            first = i;
    if (first == sim->n_columns)
        return FALSE;
    ox_problems_add(
        sim->problems, OX_SEVERITY_ERROR, ox_columns_element(sim->program->columns, first),
        isnan(row[first]) ? _("“%s” is not a number at time %s. Look for zero divided "
                              "by zero, or a root or logarithm of a negative number.")
                          : _("“%s” is infinite at time %s. Look for a division by "
                              "zero, or for growth without a limit."),
        ox_columns_name(sim->program->columns, first), ox_number_show(time, ox_sim_time(sim), 10))
        ->time = ox_sim_time(sim);
    return TRUE;
}

static void evaluate(OxSim *sim)
{
    OxState *state = &sim->state;
    guint n_recalls = 0;

    do
        state->is_cut =
            ox_limiter_evaluate(sim->program, &sim->program->step, state->values, state->levels);
    while (n_recalls++ < MOST_RECALLS &&
           ox_memories_recall(sim->program, state->memories, state->values));
}

/* `blame` is the phase whose order tells causes from effects. */
static gboolean check_row(OxSim *sim, gboolean is_finite, const OxPhase *blame)
{
    if (ox_state_report_draws(&sim->state, sim->problems))
        return FALSE;
    return is_finite || !report_not_finite(sim, blame);
}

static gboolean is_row_finite(const OxSim *sim)
{
    const double *row = ox_sim_row(sim);
    gboolean finite = TRUE;

    for (guint i = 0; i < sim->n_columns; i++)
        finite &= isfinite(row[i]) != 0;
    return finite;
}

static gboolean evaluate_afresh(OxSim *sim, const OxPhase *blame)
{
    ox_tape_run(&sim->program->constants, sim->state.values);
    if (!ox_machines_fit(sim->program, sim->state.machines, sim->state.values, sim->problems))
        return FALSE;
    evaluate(sim);
    return check_row(sim, is_row_finite(sim), blame);
}

/* `old_dt` is the step in which they were filled. A stop that an element decides may move away. */
static gboolean fit_pipelines(OxSim *sim, double old_dt)
{
    guint64 n_steps = sim->program->controls.stop ? OX_MAX_STEPS : sim->last_step;
    return ox_state_fit_pipelines(&sim->state, old_dt, n_steps, sim->problems);
}

/* Whether the rest of a run can be done, with the times that elements have asked for. */
static gboolean check_times(OxSim *sim, double now, double stop, double dt)
{
    const OxControls *controls = &sim->program->controls;
    g_autoptr(GError) error = NULL;
    char time[OX_NUMBER_SIZE];

    if (ox_time_check(dt > 0 ? now - dt * (double)ox_sim_steps_done(sim) : now, stop, dt, &error))
        return TRUE;
    OxSlot blamed = dt > 0 && controls->stop ? controls->stop
                    : controls->dt           ? controls->dt
                                             : controls->start;
    OxId element = sim->program->owners[blamed];
    ox_problems_add(sim->problems, OX_SEVERITY_ERROR, element,
                    _("At time %s, “%s” asks for a run that cannot be done. %s"),
                    ox_number_show(time, now, 10), ox_owner_name(sim->program, element),
                    error->message)
        ->time = now;
    return FALSE;
}

static gboolean change_dt(OxSim *sim, double dt)
{
    double old_dt = ox_sim_dt(sim);

    count_from(sim, ox_sim_time(sim), dt);
    return !sim->started || sim->transient ||
           (fit_pipelines(sim, old_dt) && evaluate_afresh(sim, &sim->program->step));
}

static double stop_asked_for(const OxSim *sim)
{
    OxSlot source = sim->program->controls.stop;
    return sim->state.values[source ? source : OX_SLOT_STOP];
}

static double dt_asked_for(const OxSim *sim)
{
    OxSlot source = sim->program->controls.dt;
    return source ? sim->state.values[source] * sim->dt_share : ox_sim_dt(sim);
}

inline gboolean ox_sim_asks_for_other_times(const OxSim *sim)
{
    return stop_asked_for(sim) != sim->state.values[OX_SLOT_STOP] ||
           dt_asked_for(sim) != ox_sim_dt(sim);
}

/* Takes the stop and the step that the evaluated row asks for. */
static gboolean follow_controls(OxSim *sim)
{
    if (!ox_sim_asks_for_other_times(sim))
        return TRUE;

    double now = ox_sim_time(sim), stop = stop_asked_for(sim), dt = dt_asked_for(sim);
    if (!check_times(sim, now, fmax(now, stop), dt))
        return FALSE;
    sim->state.values[OX_SLOT_STOP] = stop;
    if (dt != ox_sim_dt(sim))
        return change_dt(sim, dt);
    count_to_stop(sim);
    return evaluate_afresh(sim, &sim->program->step);
}

/* A row is saved if it is the nearest to a time that is due, or the first after it. Each saved row
 * decides the interval to the next. */
static void decide_saving(OxSim *sim)
{
    OxSlot source = sim->program->controls.save_every;
    double every = sim->state.values[source ? source : OX_SLOT_SAVE_EVERY], now = ox_sim_time(sim);
    double reach = now + (0.5 - JUMP_ALLOWANCE) * ox_sim_dt(sim) - sim->save_origin;
    double n_due = sim->save_every > 0 ? floor(reach / sim->save_every) : sim->n_saved + 1;

    sim->is_saved = n_due > sim->n_saved;
    if (!sim->is_saved)
        return;
    sim->n_saved = n_due;
    if (every != sim->save_every) {
        sim->save_origin = now;
        sim->save_every = every;
        sim->n_saved = 0;
    }
}

static gboolean start_clock(OxSim *sim)
{
    const OxControls *controls = &sim->program->controls;
    double *values = sim->state.values;
    if (!controls->start && !controls->stop && !controls->dt)
        return TRUE;

    ox_program_settle_clock(sim->program, values, sim->dt_share);
    if (!check_times(sim, values[OX_SLOT_START], values[OX_SLOT_STOP], values[OX_SLOT_DT]))
        return FALSE;
    count_from(sim, values[OX_SLOT_START], values[OX_SLOT_DT]);
    return TRUE;
}

static gboolean start(OxSim *sim)
{
    OxState *state = &sim->state;

    sim->started = TRUE;
    if (!start_clock(sim))
        return FALSE;
    ox_limiter_evaluate(sim->program, &sim->program->start, state->values, NULL);
    return ox_state_start_levels(state, sim->problems) &&
           ox_memories_start(sim->program, state->memories, state->values, sim->problems) &&
           fit_pipelines(sim, ox_sim_dt(sim)) && evaluate_afresh(sim, &sim->program->start);
}

static gboolean close_row(OxSim *sim)
{
    if (!follow_controls(sim))
        return FALSE;
    decide_saving(sim);
    return TRUE;
}

gboolean ox_sim_may_step(OxSim *sim)
{
    return !ox_sim_failure(sim) && !ox_sim_is_last_row(sim) &&
           ox_memories_have_room(sim->program, sim->state.memories, sim->problems);
}

void ox_sim_tick(OxSim *sim)
{
    sim->step++;
    set_clock(sim);
}

gboolean ox_sim_accept_row(OxSim *sim, gboolean is_finite)
{
    return check_row(sim, is_finite, &sim->program->step) && close_row(sim);
}

static gboolean next_of_network(OxSim *sim)
{
    if (ox_sim_failure(sim) || ox_sim_is_last_row(sim))
        return FALSE;
    sim->step += sim->started;
    sim->started = TRUE;
    if (!ox_transient_advance(sim->transient, ox_sim_time(sim)))
        return FALSE;
    decide_saving(sim);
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
    return ox_sim_accept_row(sim, is_row_finite(sim));
}

OxState *ox_sim_edit_state(OxSim *sim)
{
    return &sim->state;
}

OxMethod ox_sim_method(const OxSim *sim)
{
    return sim->method;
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

inline double ox_sim_time(const OxSim *sim)
{
    if (!sim->transient)
        return sim->origin + (double)sim->step * ox_sim_dt(sim);
    return sim->step == sim->last_step
               ? sim->state.values[OX_SLOT_STOP]
               : ox_network_row_time(sim->origin, ox_sim_dt(sim), sim->step);
}

inline guint64 ox_sim_steps_done(const OxSim *sim)
{
    return sim->steps_to_origin + sim->step;
}

guint64 ox_sim_steps_left(const OxSim *sim)
{
    return sim->last_step - sim->step;
}

inline gboolean ox_sim_is_last_row(const OxSim *sim)
{
    int stop_when = sim->program->stop_when;

    return sim->started &&
           (sim->step == sim->last_step || (stop_when >= 0 && ox_sim_value(sim, stop_when) > 0));
}

gboolean ox_sim_is_saved_row(const OxSim *sim)
{
    return sim->is_saved || ox_sim_is_last_row(sim);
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
    return evaluate_afresh(sim, &sim->program->step) && fit_pipelines(sim, ox_sim_dt(sim)) &&
           follow_controls(sim);
}

gboolean ox_sim_set_dt(OxSim *sim, double dt)
{
    if (ox_sim_failure(sim))
        return FALSE;
    sim->dt_share *= dt / ox_sim_dt(sim);
    return change_dt(sim, dt);
}

inline double ox_sim_dt(const OxSim *sim)
{
    return sim->state.values[OX_SLOT_DT];
}

inline const OxProblem *ox_sim_failure(const OxSim *sim)
{
    if (sim->transient)
        return ox_transient_failure(sim->transient);
    return sim->problems->len > 0 ? g_ptr_array_index(sim->problems, 0) : NULL;
}
