#include "sim/discrete.h"

#include "expr/draws.h"
#include "expr/number.h"

#include <float.h>
#include <glib/gi18n.h>

/* The rounding that a step can add to a level, as a share of all that was summed. */
#define STEP_ROUNDING (8 * DBL_EPSILON)

static gboolean report(const OxState *state, OxId owner, const char *limit, double value,
                       GPtrArray *problems)
{
    char time[OX_NUMBER_SIZE], shown[OX_NUMBER_SIZE];

    ox_problems_add(problems, OX_SEVERITY_ERROR, ox_owner_element(state->program, owner),
                    /* Translators: the third is such as "a probability must be from 0 to 1". */
                    _("“%s” cannot be drawn at time %s: %s, and it is %s."),
                    ox_owner_name(state->program, owner),
                    ox_number_show(time, state->values[OX_SLOT_TIME], 10), _(limit),
                    ox_number_show(shown, value, 10))
        ->time = state->values[OX_SLOT_TIME];
    return TRUE;
}

static gboolean is_used(const OxState *state, const OxDraw *draw)
{
    guint column = state->program->owner_columns[draw->owner];
    return !draw->is_optional || !isfinite(state->values[OX_SLOT_COLUMNS + column]);
}

gboolean ox_state_report_draws(const OxState *state, GPtrArray *problems)
{
    const double *values = state->values;

    OX_EACH(const OxChance, chance, state->program->chances) {
        double hazard = values[chance->hazard];
        if (hazard < 0 && isfinite(hazard))
            return report(state, chance->owner, N_("the chance of leaving cannot be below 0"),
                          hazard, problems);
    }
    OX_EACH(const OxDraw, draw, state->program->draws) {
        const double args[] = {values[draw->args[0]], values[draw->args[1]]};
        OxDrawFault fault = ox_draw_fault(draw->function, args);
        if (fault.limit && isfinite(args[fault.arg]) && is_used(state, draw))
            return report(state, draw->owner, fault.limit, args[fault.arg], problems);
    }
    return FALSE;
}

void ox_state_mend_counts(OxState *state)
{
    const OxProgram *program = state->program;
    double *values = state->values, *summed = state->slopes;
    if (program->counted_levels->len == 0)
        return;

    for (guint i = 0; i < program->levels->len; i++)
        summed[i] = fabs(state->levels[i]);
    OX_EACH(const OxPipe, pipe, program->pipes) {
        double amount = fabs(values[pipe->rate]) * values[OX_SLOT_DT];
        summed[pipe->from] += amount;
        summed[pipe->to] += amount;
    }
    OX_EACH(const guint, index, program->counted_levels) {
        double *level = &values[state->slots[*index]], whole = round(*level) + 0.0;
        if (fabs(*level - whole) <= STEP_ROUNDING * summed[*index])
            *level = whole;
    }
}
