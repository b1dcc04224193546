/* The record of what held flows back, which has an entry for each end at each gate, and the rest of
 * what inside.h tells. */
#include "model/forms.h"
#include "sim/inside.h"
#include "sim/state.h"

static guint part_at(const double *values, double time)
{
    double share = (time - values[OX_SLOT_START]) / (values[OX_SLOT_STOP] - values[OX_SLOT_START]);
    return (guint)fmin(fmax(share * OX_HOLD_PARTS, 0), OX_HOLD_PARTS - 1);
}

static inline gboolean is_held_at(const OxProgram *program, guint index, const double *values)
{
    const OxEnd *end = &g_array_index(program->ends, OxEnd, index);
    double asked = values[end->request];

    return fabs(asked - values[end->rate]) > OX_LEAST_HOLD * fabs(asked) &&
           values[end->cause] == index;
}

/* The time that follows the present row and that it stands for. */
typedef struct {
    double length;
    guint first_part, last_part;
} Span;

static Span span_of(const double *values, double length)
{
    double time = values[OX_SLOT_TIME], hair = OX_STEP_ALLOWANCE * length;
    return (Span){length, part_at(values, time + hair), part_at(values, time + length - hair)};
}

static inline void note(OxHold *hold, const OxEnd *end, const double *values, Span span)
{
    hold->last = values[OX_SLOT_TIME];
    if (hold->duration == 0)
        hold->first = hold->last;
    hold->asked = fabs(values[end->request]);
    hold->got = fabs(values[end->rate]);
    hold->duration += span.length;
    hold->amount += (hold->asked - hold->got) * span.length;
    for (guint part = span.first_part; part <= span.last_part; part++)
        hold->parts[part / 8] |= 1U << (part % 8);
}

void ox_state_note_holds(OxState *state)
{
    if (!state->is_cut)
        return;

    const GArray *ends = state->program->ends;
    Span span = span_of(state->values, state->values[OX_SLOT_DT]);
    for (guint i = 0; i < ends->len; i++)
        if (is_held_at(state->program, i, state->values))
            note(&state->holds[i], &g_array_index(ends, OxEnd, i), state->values, span);
}

static int compare_holds(gconstpointer first, gconstpointer second)
{
    const OxHold *a = first, *b = second;

    if (a->flow != b->flow)
        return a->flow < b->flow ? -1 : 1;
    return (a->duration < b->duration) - (a->duration > b->duration);
}

static void add_holds_at(GArray *holds, const OxSim *sim, const OxGate *gate)
{
    const OxState *state = ox_sim_state(sim);
    Span span = span_of(state->values, ox_sim_is_last_row(sim) ? 0 : ox_sim_dt(sim));

    for (guint i = gate->first_end; i < gate->first_end + gate->n_ends; i++) {
        const OxEnd *end = &g_array_index(state->program->ends, OxEnd, i);
        OxHold hold = state->holds[i];
        hold.flow = ox_owner_element(state->program, end->flow);
        hold.by = ox_owner_element(state->program, gate->owner);
        hold.reason = gate->reason;
        hold.now = !ox_sim_failure(sim) && is_held_at(state->program, i, state->values);
        if (hold.now)
            note(&hold, end, state->values, span);
        if (hold.now || hold.duration > 0)
            g_array_append_val(holds, hold);
    }
}

static gboolean is_same_hold(const OxHold *a, const OxHold *b)
{
    return a->by == b->by && a->reason == b->reason;
}

/* The cells of an array are told of as one: the one held longest, with the others' times. */
static void merge_cells(GArray *holds)
{
    OxHold *all = (OxHold *)(gpointer)holds->data;
    guint n_kept = 0;
    for (guint i = 0, first = 0; i < holds->len; i++) {
        first = all[first].flow == all[i].flow ? first : n_kept;
        guint twin = first;
        while (twin < n_kept && !is_same_hold(&all[twin], &all[i]))
            twin++;
        if (twin == n_kept) {
            all[n_kept++] = all[i];
            continue;
        }
        if (all[i].last > all[twin].last) {
            all[twin].last = all[i].last;
            all[twin].asked = all[i].asked;
            all[twin].got = all[i].got;
        }
        all[twin].now |= all[i].now;
        all[twin].first = fmin(all[twin].first, all[i].first);
        all[twin].amount += all[i].amount;
        for (guint byte = 0; byte < sizeof all[i].parts; byte++)
            all[twin].parts[byte] |= all[i].parts[byte];
    }
    g_array_set_size(holds, n_kept);
}

GArray *ox_sim_holds(const OxSim *sim)
{
    GArray *holds = ox_array_new(sizeof(OxHold));

    OX_EACH(const OxGate, gate, ox_sim_state(sim)->program->gates) {
        if (gate->reason != OX_NO_HOLD)
            add_holds_at(holds, sim, gate);
    }
    g_array_sort(holds, compare_holds);
    merge_cells(holds);
    return holds;
}

gboolean ox_sim_load(const OxSim *sim, OxId element, OxLoad *load)
{
    const OxState *state = ox_sim_state(sim);
    const OxMachineState *inside = state->machines;

    OX_EACH(const OxMachine, machine, state->program->machines) {
        if (machine->owner == element && inside->dt > 0 && !ox_sim_failure(sim)) {
            *load = ox_machine_load(state->program, machine, inside, state->values);
            return TRUE;
        }
        inside++;
    }
    return FALSE;
}
