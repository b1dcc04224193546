#include "sim/finite.h"

#include "expr/number.h"

#include <glib/gi18n.h>

/* Two numbers, which every processor that matters adds at once. */
typedef double Pair __attribute__((vector_size(2 * sizeof(double)), aligned(sizeof(double))));

/* A sum is finite only if all its terms are. Several sums need not wait for each other. */
gboolean ox_state_is_surely_finite(const OxState *state)
{
    const double *value = state->values + OX_SLOT_COLUMNS, *end = value + state->n_columns;
    Pair a = {0}, b = {0}, c = {0}, d = {0};

    for (; end - value >= 8; value += 8) {
        const Pair *pairs = (const Pair *)value;
        a += pairs[0];
        b += pairs[1];
        c += pairs[2];
        d += pairs[3];
    }
    Pair all = (a + b) + (c + d);
    double sum = all[0] + all[1];
    while (value < end)
        sum += *value++;
    return isfinite(sum);
}

gboolean ox_state_report_not_finite(const OxState *state, const OxPhase *blame, GPtrArray *problems)
{
    const OxProgram *program = state->program;
    const double *row = state->values + OX_SLOT_COLUMNS, now = state->values[OX_SLOT_TIME];
    char time[OX_NUMBER_SIZE];
    guint first = state->n_columns;

    for (guint i = 0; i < state->n_columns; i++)
        if (!isfinite(row[i]) && !program->has_gaps[i] &&
            (first == state->n_columns || blame->depths[i] < blame->depths[first]))
            first = i;
    if (first == state->n_columns)
        return FALSE;
    ox_problems_add(problems, OX_SEVERITY_ERROR, ox_columns_element(program->columns, first),
                    isnan(row[first]) ? _("“%s” is not a number at time %s. Look for zero divided "
                                          "by zero, or a root or logarithm of a negative number.")
                                      : _("“%s” is infinite at time %s. Look for a division by "
                                          "zero, or for growth without a limit."),
                    ox_columns_name(program->columns, first), ox_number_show(time, now, 10))
        ->time = now;
    return TRUE;
}
