#include "sim/slopes/slopes.h"

#include "sim/limiter.h"
#include "sim/slopes/slice.h"

#include <float.h>

/* As a share of a stock's flows: a smaller net rate is their rounding. */
#define ROUNDING (8 * DBL_EPSILON)

/* In operations: what an evaluation takes whatever the model, and for each end of a gate. */
#define LEAST_COST 40
#define END_COST 6

struct OxSlopes {
    OxProgram *slice;
    OxState state;
    OxPlaneHeld held;
};

/* OX_CLOUD if the column is no stock. */
static guint level_of(const OxProgram *program, guint column)
{
    for (guint level = OX_CLOUD + 1; level < program->levels->len; level++)
        if (g_array_index(program->levels, OxSlot, level) == OX_SLOT_COLUMNS + column)
            return level;
    return OX_CLOUD;
}

OxPlaneFault ox_slopes_check_column(const OxProgram *program, guint column)
{
    OX_EACH(const OxMachine, machine, program->machines) {
        if (machine->level == OX_SLOT_COLUMNS + column)
            return OX_PLANE_MACHINE;
    }
    return level_of(program, column) == OX_CLOUD ? OX_PLANE_NOT_A_STOCK : OX_PLANE_SOUND;
}

OxSlopes *ox_slopes_new(const OxSim *sim, const guint columns[2])
{
    const OxState *row = ox_sim_state(sim);
    const guint levels[] = {level_of(row->program, columns[0]), level_of(row->program, columns[1])};
    OxSlopes *slopes = g_new0(OxSlopes, 1);
    slopes->slice = ox_slice_new(row, levels, &slopes->held);
    ox_state_init(&slopes->state, slopes->slice);
    /* Only a chain can make this fail, and a slice has none. */
    ox_state_start_levels(&slopes->state, NULL);
    return slopes;
}

void ox_slopes_free(OxSlopes *slopes)
{
    ox_state_clear(&slopes->state);
    ox_program_unref(slopes->slice);
    g_free(slopes);
}

OxPlaneHeld ox_slopes_held(const OxSlopes *slopes)
{
    return slopes->held;
}

static OxPair find_bounds(const OxSlopes *slopes, double side)
{
    OxPair bounds = {{-side * HUGE_VAL, -side * HUGE_VAL}};
    OX_EACH(const OxGate, gate, slopes->slice->gates) {
        if (gate->side == side && gate->level < OX_FIRST_OF_TWO + 2)
            bounds.of[gate->level - OX_FIRST_OF_TWO] = slopes->state.values[gate->bound];
    }
    return bounds;
}

OxPair ox_slopes_floors(const OxSlopes *slopes)
{
    return find_bounds(slopes, 1);
}

OxPair ox_slopes_ceilings(const OxSlopes *slopes)
{
    return find_bounds(slopes, -1);
}

double ox_slopes_cost(const OxSlopes *slopes)
{
    const OxProgram *slice = slopes->slice;
    return (double)LEAST_COST + slice->step.tape.ops->len + slice->pipes->len +
           (double)END_COST * slice->ends->len;
}

static void evaluate(OxSlopes *slopes, OxPair levels)
{
    OxState *state = &slopes->state;
    for (guint axis = 0; axis < 2; axis++) {
        guint level = OX_FIRST_OF_TWO + axis;
        state->values[state->slots[level]] = state->levels[level] = levels.of[axis];
    }
    /* The stages of a step leave it NAN, which would hold what is computed once a row. */
    state->values[OX_SLOT_ROW_KEY] = 0;
    ox_limiter_evaluate(slopes->slice, &slopes->slice->step, state->values, state->levels);
}

OxPair ox_slopes_at(OxSlopes *slopes, OxPair levels)
{
    double net[OX_FIRST_OF_TWO + 2] = {0}, gross[OX_FIRST_OF_TWO + 2] = {0};
    evaluate(slopes, levels);
    OX_EACH(const OxPipe, pipe, slopes->slice->pipes) {
        double rate = slopes->state.values[pipe->rate];
        net[pipe->from] -= rate;
        net[pipe->to] += rate;
        gross[pipe->from] += fabs(rate);
        gross[pipe->to] += fabs(rate);
    }
    OxPair rates;
    for (guint axis = 0; axis < 2; axis++) {
        guint level = OX_FIRST_OF_TWO + axis;
        rates.of[axis] = fabs(net[level]) < ROUNDING * gross[level] ? 0 : net[level];
    }
    return rates;
}

OxPair ox_slopes_step(OxSlopes *slopes, OxPair levels, OxMethod method)
{
    evaluate(slopes, levels);
    ox_state_step(&slopes->state, method);
    const double *moved = slopes->state.levels + OX_FIRST_OF_TWO;
    return (OxPair){{moved[0], moved[1]}};
}
