#include "sim/memories.h"

#include "expr/points.h"
#include "model/forms.h"
#include "model/readiness.h"
#include "results/writer.h"

#include <glib/gi18n.h>

/* The lists of delays and histories hold these, by rising time. */
typedef struct {
    double time, value;
} Entry;

static double *numbers_of(const OxMemoryState *state)
{
    return (gpointer)state->numbers->data;
}

static Entry *entries_of(const OxMemoryState *state)
{
    return (Entry *)(gpointer)state->numbers->data;
}

static guint n_entries(const OxMemoryState *state)
{
    return state->numbers->len / 2;
}

/* The index of the first entry that is not spent and is after `time`. */
static guint find_after(const OxMemoryState *state, double time)
{
    guint low = state->n_spent, high = n_entries(state);

    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (entries_of(state)[middle].time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* When what enters now comes out: after a whole number of steps, and at least one. */
static double due_time(const OxMemory *memory, const double *values)
{
    double dt = values[OX_SLOT_DT];
    return values[OX_SLOT_TIME] +
           dt * fmax(1, floor(values[memory->time] / dt + 0.5 + OX_STEP_ALLOWANCE));
}

static void start_delay(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    state->amount = values[memory->out];
    state->until = due_time(memory, values);
}

/* Spends the entries that are due in the next row, and gives their sum; NAN if there are none. */
static double take_due(OxMemoryState *state, const double *values)
{
    guint end = find_after(state, values[OX_SLOT_TIME] + 1.5 * values[OX_SLOT_DT]);
    double sum = end > state->n_spent ? 0 : (double)NAN;

    for (; state->n_spent < end; state->n_spent++)
        sum += entries_of(state)[state->n_spent].value;
    if (state->n_spent > n_entries(state) / 2) {
        g_array_remove_range(state->numbers, 0, 2 * state->n_spent);
        state->n_spent = 0;
    }
    return sum;
}

/* Inputs that fall due together are added up, and a row in which none does gets `extra`. */
static double feed_material(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    const Entry entry = {due_time(memory, values), values[memory->feed]};

    g_array_insert_vals(state->numbers, 2 * find_after(state, entry.time), &entry, 2);
    double due = take_due(state, values);
    if (values[OX_SLOT_TIME] + 1.5 * values[OX_SLOT_DT] < state->until)
        return state->amount + (isnan(due) ? 0 : due);
    return isnan(due) ? values[memory->extra] : due;
}

/* An input replaces those that it catches up with, and the output is held through a gap. */
static double feed_information(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    const Entry entry = {due_time(memory, values), values[memory->feed]};
    double dt = values[OX_SLOT_DT];

    g_array_set_size(state->numbers, 2 * find_after(state, entry.time - dt / 2));
    g_array_append_vals(state->numbers, &entry, 2);
    guint end = find_after(state, values[OX_SLOT_TIME] + 1.5 * dt);
    double out = end > state->n_spent ? entries_of(state)[end - 1].value : values[memory->out];
    take_due(state, values);
    return out;
}

static double feed_history(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    const Entry entry = {values[OX_SLOT_TIME], values[memory->feed]};

    g_array_append_vals(state->numbers, &entry, 2);
    return values[memory->out];
}

static guint order_of(const OxMemory *memory, const double *values)
{
    return (guint)values[memory->extra];
}

static void fill(OxMemoryState *state, guint count, double number)
{
    for (guint i = 0; i < count; i++)
        g_array_append_val(state->numbers, number);
}

static void start_smooth(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    fill(state, order_of(memory, values), values[memory->out]);
}

static double feed_smooth(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    guint order = order_of(memory, values);
    double *stages = numbers_of(state);
    double share = values[OX_SLOT_DT] * order / values[memory->time];

    for (guint i = order; i-- > 0;)
        stages[i] += share * ((i > 0 ? stages[i - 1] : values[memory->feed]) - stages[i]);
    return stages[order - 1];
}

/* Each stage's content times the order, and then the delay's time in each of the last steps. */
static void start_stages(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    fill(state, order_of(memory, values), values[memory->out] * values[memory->time]);
    fill(state, order_of(memory, values), values[memory->time]);
}

/* As in Vensim, a change of time reaches one more stage with each step, but the output at once. */
static double feed_stages(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    guint order = order_of(memory, values);
    double *stages = numbers_of(state), *times = stages + order;
    double inflow = values[memory->feed];

    memmove(times + 1, times, (order - 1) * sizeof *times);
    times[0] = values[memory->time];
    for (guint i = 0; i < order; i++) {
        double outflow = stages[i] / times[i];
        stages[i] += (inflow - outflow) * order * values[OX_SLOT_DT];
        inflow = outflow;
    }
    return stages[order - 1] / times[0];
}

static void start_differences(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    fill(state, order_of(memory, values), 0);
}

/* Keeps the input's backward differences, from order 0 up. Their sum carries it one step on. */
static double feed_differences(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    double difference = values[memory->feed], sum = 0;

    for (guint i = 0; i < state->numbers->len; i++) {
        double before = numbers_of(state)[i];
        sum += numbers_of(state)[i] = difference;
        difference -= before;
    }
    return sum;
}

/* The mean stream of each earlier period, the oldest first. */
static void start_periods(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    fill(state, order_of(memory, values), values[memory->out] / values[memory->extra]);
    state->until = values[OX_SLOT_TIME] + values[memory->time];
}

static double feed_periods(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    double dt = values[OX_SLOT_DT], sum = 0;

    state->amount += values[memory->feed] * dt;
    if (values[OX_SLOT_TIME] + 1.5 * dt <= state->until)
        return values[memory->out];
    fill(state, 1, state->amount / values[memory->time]);
    g_array_remove_index(state->numbers, 0);
    state->amount = 0;
    state->until += values[memory->time];
    for (guint i = 0; i < state->numbers->len; i++)
        sum += numbers_of(state)[i];
    return sum;
}

/* How far along its table a profile gets in a step. */
static double profile_stride(const OxMemory *memory, const double *values)
{
    const double *first = &values[memory->first], *last = &values[memory->last];
    return (ox_table_mean(first, last) - *first) * values[OX_SLOT_DT] /
           fmax(values[memory->time], 0);
}

static double count_profile_steps(const OxMemory *memory, const double *values)
{
    double span = values[memory->last - 1] - values[memory->first];
    return fmax(1, ceil(span / profile_stride(memory, values) - 0.5));
}

/* Adds a rate to the coming rows, in the shape of the profile stretched to a mean of the delay's
 * time. FALSE if the profile has no area, or is too long to keep. */
static gboolean spread(const OxMemory *memory, OxMemoryState *state, const double *values,
                       double rate)
{
    const double *first = &values[memory->first], *last = &values[memory->last];
    double area = ox_table_area(last[-1], first, last), passed = 0;
    double stride = profile_stride(memory, values), n_steps = count_profile_steps(memory, values);

    if (!(area > 0) || isnan(values[memory->time]))
        return FALSE;
    if (n_steps > OX_MAX_VALUES) {
        state->is_too_long = TRUE;
        return FALSE;
    }
    g_array_set_size(state->numbers, MAX(state->numbers->len, (guint)n_steps));
    for (guint i = 0; i < (guint)n_steps; i++) {
        double reached = ox_table_area(fmin(*first + (i + 1.5) * stride, last[-1]), first, last);
        numbers_of(state)[i] += rate * (reached - passed) / area;
        passed = reached;
    }
    return TRUE;
}

/* What is on its way came from an input that grew steadily, and that gives the initial output. */
static void start_profile(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    double shrinking = exp(-values[memory->extra] * values[OX_SLOT_DT]), due = 0;

    spread(memory, state, values, 1);
    for (guint i = state->numbers->len; i-- > 0;) {
        double later = due;
        due = numbers_of(state)[i] + shrinking * later;
        numbers_of(state)[i] = later;
    }
    for (guint i = 0; i < state->numbers->len; i++)
        numbers_of(state)[i] *= values[memory->out] / due;
}

static double feed_profile(const OxMemory *memory, OxMemoryState *state, const double *values)
{
    if (!spread(memory, state, values, values[memory->feed]))
        return NAN;
    double out = numbers_of(state)[0];
    g_array_remove_index(state->numbers, 0);
    return out;
}

static const struct {
    void (*start)(const OxMemory *memory, OxMemoryState *state, const double *values);
    double (*feed)(const OxMemory *memory, OxMemoryState *state, const double *values);
    gboolean has_order;
} kinds[OX_N_FUNCTIONS] = {
    [OX_FN_DELAY_INFORMATION] = {NULL, feed_information},
    [OX_FN_DELAY_MATERIAL] = {start_delay, feed_material},
    [OX_FN_HISTORY] = {NULL, feed_history},
    [OX_FN_DELAY_N] = {start_stages, feed_stages, TRUE},
    [OX_FN_SMOOTH_N] = {start_smooth, feed_smooth, TRUE},
    [OX_FN_DELAY_PROFILE] = {start_profile, feed_profile},
    [OX_FN_DEPRECIATE_STRAIGHTLINE] = {start_periods, feed_periods, TRUE},
    [OX_FN_DERIVN] = {start_differences, feed_differences, TRUE},
};

OxMemoryState *ox_memories_new(const OxProgram *program)
{
    OxMemoryState *states = g_new0(OxMemoryState, program->memories->len);

    for (guint i = 0; i < program->memories->len; i++)
        states[i].numbers = ox_array_new(sizeof(double));
    return states;
}

OxMemoryState *ox_memories_copy(const OxProgram *program, const OxMemoryState *states)
{
    OxMemoryState *copy = g_memdup2(states, program->memories->len * sizeof *states);

    for (guint i = 0; i < program->memories->len; i++)
        copy[i].numbers = g_array_copy(states[i].numbers);
    return copy;
}

void ox_memories_free(const OxProgram *program, OxMemoryState *states)
{
    for (guint i = 0; i < program->memories->len; i++)
        g_array_unref(states[i].numbers);
    g_free(states);
}

gsize ox_memories_size(const OxProgram *program, const OxMemoryState *states)
{
    gsize size = 0;

    for (guint i = 0; i < program->memories->len; i++)
        size += states[i].numbers->len;
    return size;
}

static gboolean refuse_profile(const OxProgram *program, const OxMemory *memory,
                               GPtrArray *problems)
{
    ox_problems_add(problems, OX_SEVERITY_ERROR, ox_owner_element(program, memory->owner),
                    _("The delay in “%s” takes the model over the limit of 2,000,000 values. Use a "
                      "larger dt."),
                    ox_owner_name(program, memory->owner));
    return FALSE;
}

gboolean ox_memories_start(const OxProgram *program, OxMemoryState *states, const double *values,
                           GPtrArray *problems)
{
    double n_stages = 0;

    OX_EACH(const OxMemory, memory, program->memories) {
        double order = kinds[memory->function].has_order ? values[memory->extra] : 0;
        n_stages += order;
        if (!(order >= 0 && n_stages <= OX_MAX_VALUES)) {
            ox_problems_add(problems, OX_SEVERITY_ERROR, ox_owner_element(program, memory->owner),
                            _("The order in “%s” is below 0, is not a number, or takes the model "
                              "over the limit of 2,000,000 values."),
                            ox_owner_name(program, memory->owner));
            return FALSE;
        }
        if (memory->function == OX_FN_DELAY_PROFILE &&
            (n_stages += count_profile_steps(memory, values)) > OX_MAX_VALUES)
            return refuse_profile(program, memory, problems);
        if (kinds[memory->function].start)
            kinds[memory->function].start(memory, states, values);
        states++;
    }
    return TRUE;
}

gboolean ox_memories_have_room(const OxProgram *program, const OxMemoryState *states,
                               GPtrArray *problems)
{
    guint longest = 0;

    for (guint i = 0; i < program->memories->len; i++)
        if (states[i].is_too_long)
            return refuse_profile(program, &g_array_index(program->memories, OxMemory, i),
                                  problems);
    if (ox_memories_size(program, states) <= OX_RESULTS_MAX_BYTES / sizeof(double))
        return TRUE;
    for (guint i = 0; i < program->memories->len; i++)
        longest = states[i].numbers->len > states[longest].numbers->len ? i : longest;
    OxId owner = g_array_index(program->memories, OxMemory, longest).owner;
    ox_problems_add(problems, OX_SEVERITY_ERROR, ox_owner_element(program, owner),
                    _("What “%s” remembers needs more than the limit of 2 GB of memory. Use a "
                      "larger dt."),
                    ox_owner_name(program, owner));
    return FALSE;
}

void ox_memories_feed(const OxProgram *program, OxMemoryState *states, const double *values)
{
    OX_EACH(const OxMemory, memory, program->memories) {
        states->out = kinds[memory->function].feed(memory, states, values);
        states++;
    }
}

void ox_memories_give(const OxProgram *program, const OxMemoryState *states, double *values)
{
    OX_EACH(const OxMemory, memory, program->memories) {
        values[memory->out] = (states++)->out;
    }
}

/* From the nearest row, which for a time to come is the present one. */
static double recall(const OxMemory *memory, const OxMemoryState *state, const double *values)
{
    double time = values[memory->time];
    guint after = find_after(state, time);
    const Entry now = {values[OX_SLOT_TIME], values[memory->feed]};
    const Entry *later = after < n_entries(state) ? &entries_of(state)[after] : &now;
    const Entry *earlier = after > 0 ? &entries_of(state)[after - 1] : later;

    if (isnan(time))
        return time;
    return time - earlier->time <= later->time - time ? earlier->value : later->value;
}

gboolean ox_memories_recall(const OxProgram *program, const OxMemoryState *states, double *values)
{
    gboolean changed = FALSE;

    OX_EACH(const OxMemory, memory, program->memories) {
        if (memory->function == OX_FN_HISTORY) {
            double value = recall(memory, states, values);
            changed |= value != values[memory->out];
            values[memory->out] = value;
        }
        states++;
    }
    return changed;
}
