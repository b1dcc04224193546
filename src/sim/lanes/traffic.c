#include "sim/lanes/traffic.h"

#define ADD(list, ...)                                                                             \
    g_array_append_vals(list, (const OxSlot[]){__VA_ARGS__},                                       \
                        G_N_ELEMENTS(((const OxSlot[]){__VA_ARGS__})))

static GArray *new_list(void)
{
    return ox_array_new(sizeof(OxSlot));
}

static void list_delays(OxTraffic *traffic, const OxProgram *program)
{
    GArray *fed = traffic->chores[OX_CHORE_FEED].reads;
    GArray *given = traffic->chores[OX_CHORE_GIVE].writes;

    OX_EACH(const OxPipeline, pipeline, program->pipelines) {
        ADD(fed, pipeline->feed);
        ADD(given, pipeline->out);
    }
    OX_EACH(const OxMemory, memory, program->memories) {
        ADD(fed, memory->feed, memory->time, memory->extra, memory->out);
        ADD(given, memory->out);
    }
    traffic->has_chore[OX_CHORE_FEED] = traffic->has_chore[OX_CHORE_GIVE] = given->len > 0;
}

static void list_machines(OxTraffic *traffic, const OxProgram *program)
{
    const OxExchange *exchange = &traffic->chores[OX_CHORE_MACHINES];

    OX_EACH(const OxMachine, machine, program->machines) {
        ADD(exchange->reads, machine->capacity, machine->n_steps, machine->zone_start,
            machine->zone_end, machine->n_fill_steps);
        ADD(exchange->writes, machine->level, machine->due, machine->leakable,
            machine->leakable_due, machine->is_oven ? machine->intake : OX_SLOT_ZERO);
        g_array_append_vals(exchange->writes, machine->tallies, OX_N_PORTS);
    }
    g_array_append_vals(exchange->reads, exchange->writes->data, exchange->writes->len);
    traffic->has_chore[OX_CHORE_MACHINES] = program->machines->len > 0;
}

static void list_counts(OxTraffic *traffic, const OxState *state)
{
    const OxExchange *exchange = &traffic->chores[OX_CHORE_COUNTS];
    if (state->program->counted_levels->len == 0)
        return;

    OX_EACH(const OxPipe, pipe, state->program->pipes) {
        ADD(exchange->reads, pipe->rate);
    }
    OX_EACH(const guint, level, state->program->counted_levels) {
        ADD(exchange->reads, state->slots[*level]);
        ADD(exchange->writes, state->slots[*level]);
    }
    traffic->has_chore[OX_CHORE_COUNTS] = TRUE;
}

/* Only the limiter uses the causes and extras of ends, so they never leave the sim. */
static void list_cutting(const OxExchange *exchange, const OxProgram *program)
{
    OX_EACH(const OxGate, gate, program->gates) {
        ADD(exchange->reads, gate->bound);
    }
    OX_EACH(const OxEnd, end, program->ends) {
        ADD(exchange->reads, end->request, end->rate);
        ADD(exchange->writes, end->rate);
    }
    OX_EACH(const OxFlowRead, read, program->step.flow_reads) {
        ADD(exchange->reads, read->value, read->rate);
    }
}

static void list_watched(GArray *watched, const OxProgram *program)
{
    ADD(watched, program->controls.stop, program->controls.dt, program->controls.save_every);
    if (program->stop_when >= 0)
        ADD(watched, OX_SLOT_COLUMNS + program->stop_when);
    OX_EACH(const OxChance, chance, program->chances) {
        ADD(watched, chance->hazard);
    }
    OX_EACH(const OxDraw, draw, program->draws) {
        ADD(watched, draw->args[0], draw->args[1],
            OX_SLOT_COLUMNS + program->owner_columns[draw->owner]);
    }
}

static gboolean *find_varying(const OxTraffic *traffic, const OxState *state)
{
    gboolean *varies = g_new0(gboolean, state->n_values);

    varies[OX_SLOT_TIME] = varies[OX_SLOT_JUMP_TIME] = varies[OX_SLOT_ROW_KEY] = TRUE;
    OX_EACH(const OxOp, op, state->program->step.tape.ops) {
        varies[op->to] = TRUE;
    }
    for (guint i = OX_CLOUD + 1; i < state->n_levels; i++)
        varies[state->slots[i]] = TRUE;
    for (OxChore chore = 0; chore < OX_N_CHORES; chore++) {
        OX_EACH(const OxSlot, slot, traffic->chores[chore].writes) {
            varies[*slot] = *slot != OX_SLOT_ZERO;
        }
    }
    return varies;
}

/* Leaves each slot that varies in the list once. `varies` is as it was afterwards. */
static void thin_list(GArray *list, gboolean *varies)
{
    guint n_kept = 0;

    OX_EACH(const OxSlot, slot, list) {
        if (varies[*slot])
            g_array_index(list, OxSlot, n_kept++) = *slot;
        varies[*slot] = FALSE;
    }
    g_array_set_size(list, n_kept);
    OX_EACH(const OxSlot, slot, list) {
        varies[*slot] = TRUE;
    }
}

static void thin_exchange(const OxExchange *exchange, gboolean *varies)
{
    thin_list(exchange->reads, varies);
    thin_list(exchange->writes, varies);
}

static void list_varying(OxTraffic *traffic, const OxState *state, const gboolean *varies)
{
    for (OxSlot slot = 0; slot < state->n_values; slot++)
        if (varies[slot])
            g_array_append_val(traffic->varying, slot);
}

/* How many of its first operands make the result not finite if they are not. */
static guint count_telling_operands(guint opcode)
{
    if (opcode == OX_FN_ADD || opcode == OX_FN_SUBTRACT || opcode == OX_FN_MULTIPLY)
        return 2;
    return opcode == OX_FN_DIVIDE || opcode == OX_OP_COPY;
}

static gboolean must_be_finite(const OxState *state, OxSlot slot)
{
    guint column = slot - OX_SLOT_COLUMNS;
    return column < state->n_columns && !state->program->has_gaps[column];
}

/* The slots that are surely finite if some column that is computed from them is. */
static gboolean *find_vouched_for(const OxState *state)
{
    const OxTape *tape = &state->program->step.tape;
    gboolean *is_vouched_for = g_new0(gboolean, state->n_values);
    g_autofree gboolean *may_be_cut = g_new0(gboolean, state->n_values);
    guint index = tape->ops->len;

    OX_EACH(const OxEnd, end, state->program->ends) {
        may_be_cut[end->rate] = TRUE;
    }
    for (guint i = tape->groups->len; i-- > 0;) {
        OxOpGroup group = g_array_index(tape->groups, OxOpGroup, i);
        guint n_telling = count_telling_operands(group.opcode);
        while (group.n_ops-- > 0) {
            OxOp op = g_array_index(tape->ops, OxOp, --index);
            gboolean tells =
                !may_be_cut[op.to] && (is_vouched_for[op.to] || must_be_finite(state, op.to));
            is_vouched_for[op.a] |= tells && n_telling >= 1;
            is_vouched_for[op.b] |= tells && n_telling >= 2;
        }
    }
    return is_vouched_for;
}

static void list_checked(OxTraffic *traffic, const OxState *state)
{
    g_autofree gboolean *is_vouched_for = find_vouched_for(state);

    OX_EACH(const OxSlot, slot, traffic->varying) {
        if (must_be_finite(state, *slot) && !is_vouched_for[*slot])
            g_array_append_val(traffic->checked, *slot);
    }
}

void ox_traffic_init(OxTraffic *traffic, const OxState *state)
{
    *traffic = (OxTraffic){new_list(), new_list(), new_list(), {new_list(), new_list()}};
    for (OxChore chore = 0; chore < OX_N_CHORES; chore++)
        traffic->chores[chore] = (OxExchange){new_list(), new_list()};
    list_delays(traffic, state->program);
    list_machines(traffic, state->program);
    list_counts(traffic, state);
    list_cutting(&traffic->cutting, state->program);
    list_watched(traffic->watched, state->program);

    g_autofree gboolean *varies = find_varying(traffic, state);
    list_varying(traffic, state, varies);
    list_checked(traffic, state);
    thin_list(traffic->watched, varies);
    thin_exchange(&traffic->cutting, varies);
    for (OxChore chore = 0; chore < OX_N_CHORES; chore++)
        thin_exchange(&traffic->chores[chore], varies);
}

static void clear_exchange(const OxExchange *exchange)
{
    g_array_unref(exchange->reads);
    g_array_unref(exchange->writes);
}

void ox_traffic_clear(OxTraffic *traffic)
{
    g_array_unref(traffic->varying);
    g_array_unref(traffic->checked);
    g_array_unref(traffic->watched);
    clear_exchange(&traffic->cutting);
    for (OxChore chore = 0; chore < OX_N_CHORES; chore++)
        clear_exchange(&traffic->chores[chore]);
}
