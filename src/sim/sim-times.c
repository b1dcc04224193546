/* A run's times: counting its rows, choosing those to save, and following the elements that decide
 * its start, stop and step. As in sim.c, what every row calls is marked inline. */
#include "expr/number.h"
#include "model/readiness.h"
#include "sim/network.h"
#include "sim/sim-private.h"
#include "sim/variates.h"

#include <glib/gi18n.h>

/* As a share of dt: far more than the rounding in a time, and far less than anyone would mean. */
#define JUMP_ALLOWANCE 1e-6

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
    double steps = sim->transient ? ox_network_count_rows(sim->pace.origin, stop, dt)
                                  : round((stop - sim->pace.origin) / dt);
    sim->pace.last_step = (guint64)fmax((double)sim->pace.step, steps);
}

void ox_sim_count_from(OxSim *sim, double origin, double dt)
{
    sim->pace.origin = origin;
    sim->pace.steps_to_origin += sim->pace.step;
    sim->pace.step = 0;
    sim->state.values[OX_SLOT_DT] = dt;
    count_to_stop(sim);
    set_clock(sim);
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

    ox_sim_count_from(sim, ox_sim_time(sim), dt);
    return !sim->started || sim->transient ||
           (ox_sim_fit_pipelines(sim, old_dt) && ox_sim_evaluate_afresh(sim, &sim->program->step));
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
gboolean ox_sim_follow_controls(OxSim *sim)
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
    return ox_sim_evaluate_afresh(sim, &sim->program->step);
}

/* A row is saved if it is the nearest to a time that is due, or the first after it. Each saved row
 * decides the interval to the next. */
void ox_sim_decide_saving(OxSim *sim)
{
    OxSlot source = sim->program->controls.save_every;
    double every = sim->state.values[source ? source : OX_SLOT_SAVE_EVERY], now = ox_sim_time(sim);
    double reach = now + (0.5 - JUMP_ALLOWANCE) * ox_sim_dt(sim) - sim->pace.save_origin;
    double n_due =
        sim->pace.save_every > 0 ? floor(reach / sim->pace.save_every) : sim->pace.n_saved + 1;

    sim->pace.is_saved = n_due > sim->pace.n_saved;
    if (!sim->pace.is_saved)
        return;
    sim->pace.n_saved = n_due;
    if (every != sim->pace.save_every) {
        sim->pace.save_origin = now;
        sim->pace.save_every = every;
        sim->pace.n_saved = 0;
    }
}

gboolean ox_sim_start_clock(OxSim *sim)
{
    const OxControls *controls = &sim->program->controls;
    double *values = sim->state.values;
    if (!controls->start && !controls->stop && !controls->dt)
        return TRUE;

    ox_program_settle_clock(sim->program, values, sim->dt_share);
    if (!check_times(sim, values[OX_SLOT_START], values[OX_SLOT_STOP], values[OX_SLOT_DT]))
        return FALSE;
    ox_sim_count_from(sim, values[OX_SLOT_START], values[OX_SLOT_DT]);
    return TRUE;
}

void ox_sim_tick(OxSim *sim)
{
    sim->pace.step++;
    set_clock(sim);
}

inline double ox_sim_time(const OxSim *sim)
{
    if (!sim->transient)
        return sim->pace.origin + (double)sim->pace.step * ox_sim_dt(sim);
    return sim->pace.step == sim->pace.last_step
               ? sim->state.values[OX_SLOT_STOP]
               : ox_network_row_time(sim->pace.origin, ox_sim_dt(sim), sim->pace.step);
}

inline guint64 ox_sim_steps_done(const OxSim *sim)
{
    return sim->pace.steps_to_origin + sim->pace.step;
}

guint64 ox_sim_steps_left(const OxSim *sim)
{
    return sim->pace.last_step - sim->pace.step;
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

static gboolean is_same_number(double a, double b)
{
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

gboolean ox_sim_keeps_pace(const OxSim *sim, const OxSim *other)
{
    const OxPace *a = &sim->pace, *b = &other->pace;

    return is_same_number(a->origin, b->origin) && ox_sim_dt(sim) == ox_sim_dt(other) &&
           a->steps_to_origin == b->steps_to_origin && a->step == b->step &&
           a->last_step == b->last_step && a->save_origin == b->save_origin &&
           is_same_number(a->save_every, b->save_every) && a->n_saved == b->n_saved;
}

void ox_sim_catch_up(OxSim *sim, const OxSim *other)
{
    sim->pace = other->pace;
    set_clock(sim);
}
