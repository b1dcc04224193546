/* What conveyors and ovens have in common. */
#include "sim/machines.h"

#include "model/readiness.h"

#include <glib/gi18n.h>

/* As a share of what was due: less than this left behind is rounding, and not material. */
#define CRUMB 1e-14

static const OxMachineKind *kind_of(const OxMachine *machine)
{
    if (machine->is_oven)
        return &ox_oven_kind;
    return machine->has_slats ? &ox_slats_kind : &ox_conveyor_kind;
}

OxMachineState *ox_machines_copy(const OxProgram *program, const OxMachineState *states)
{
    OxMachineState *copies = g_memdup2(states, program->machines->len * sizeof *states);

    for (guint i = 0; i < program->machines->len; i++)
        copies[i].parcels = g_memdup2(states[i].parcels, states[i].n_parcels * sizeof(OxParcel));
    return copies;
}

void ox_machines_free(const OxProgram *program, OxMachineState *states)
{
    for (guint i = 0; i < program->machines->len; i++)
        g_free(states[i].parcels);
    g_free(states);
}

static gboolean check_machines(const OxProgram *program, const double *values, GPtrArray *problems)
{
    double n_slots = 0;

    OX_EACH(const OxMachine, machine, program->machines) {
        const char *name = ox_owner_name(program, machine->owner);
        n_slots += machine->is_oven ? 0 : values[machine->n_steps];
        if (!(n_slots <= OX_MAX_VALUES)) {
            ox_problems_add(problems, OX_SEVERITY_ERROR, ox_owner_element(program, machine->owner),
                            _("The conveyor “%s” needs a slot for each step of its transit time, "
                              "which takes the model over the limit of 2,000,000 values."),
                            name);
            return FALSE;
        }
        if (values[machine->level] < 0) {
            ox_problems_add(problems, OX_SEVERITY_ERROR, ox_owner_element(program, machine->owner),
                            _("“%s” cannot start with less than nothing in it."), name);
            return FALSE;
        }
    }
    return TRUE;
}

gboolean ox_machines_fit(const OxProgram *program, OxMachineState *states, double *values,
                         GPtrArray *problems)
{
    if (!check_machines(program, values, problems))
        return FALSE;

    OX_EACH(const OxMachine, machine, program->machines) {
        const OxMachineKind *kind = kind_of(machine);
        (states->dt > 0 ? kind->refit : kind->start)(machine, states, values);
        states->dt = values[OX_SLOT_DT];
        kind->offer(machine, states++, values);
    }
    return TRUE;
}

static void advance(const OxMachine *machine, OxMachineState *state, double *values)
{
    double under_way = kind_of(machine)->advance(machine, state, values);
    double left = state->waiting + values[machine->tallies[OX_PORT_OUTPUT]];
    double level = values[machine->level];

    state->waiting = left > CRUMB * state->waiting ? left : 0;
    for (OxPort port = 0; port < OX_N_PORTS; port++) {
        level += values[machine->tallies[port]];
        values[machine->tallies[port]] = 0;
    }
    if (isfinite(level))
        level = isnan(under_way) ? fmax(0, level) : state->waiting + under_way;
    values[machine->level] = level;
    kind_of(machine)->offer(machine, state, values);
}

void ox_machines_advance(const OxProgram *program, OxMachineState *states, double *values)
{
    OX_EACH(const OxMachine, machine, program->machines) {
        advance(machine, states++, values);
    }
}

OxLoad ox_machine_load(const OxProgram *program, const OxMachine *machine,
                       const OxMachineState *state, const double *values)
{
    OxLoad load = {.total = values[machine->level]};
    double offered = values[machine->output], refused = offered;

    OX_EACH(const OxPipe, pipe, program->pipes) {
        if (g_array_index(program->levels, OxSlot, pipe->from) == machine->tallies[OX_PORT_OUTPUT])
            refused -= values[pipe->rate];
    }
    load.waiting = refused > OX_LEAST_HOLD * offered ? refused * values[OX_SLOT_DT] : 0;
    kind_of(machine)->describe(machine, state, values, &load);
    return load;
}
