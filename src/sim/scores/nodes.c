/* Which of a program's slots are the variables that links are scored between. */
#include "sim/scores/web-private.h"

/* What several cells share, such as the sum of an array, counts as part of each one's formula. Past
 * this many operations it is a variable of its own, or the work would grow as the square. */
#define MOST_SHARED_OPS 64

static guint place(OxWeaver *weaver, OxScoreNode scored)
{
    OxWeb *web = weaver->web;
    guint *node = &weaver->node_of[scored.slot];

    if (*node == OX_NO_NODE) {
        *node = web->nodes->len;
        g_array_set_size(web->nodes, *node + 1);
        g_array_set_size(web->scored, *node + 1);
    }
    *ox_web_scored(web, *node) = scored;
    g_array_index(web->nodes, OxWebNode, *node).has_memory =
        scored.kind != OX_SCORE_FORMULA && scored.kind != OX_SCORE_OUTPUT;
    web->looks_back |= scored.kind == OX_SCORE_STORE;
    return *node;
}

static void place_computed(OxWeaver *weaver, OxSlot slot)
{
    if (weaver->node_of[slot] == OX_NO_NODE && weaver->makers[slot].rank)
        place(weaver, (OxScoreNode){OX_SCORE_FORMULA, slot, slot});
}

void ox_weaver_find_makers(OxWeaver *weaver)
{
    const OxPhase *step = &weaver->web->program->step;
    const OxOp *op = (gconstpointer)step->tape.ops->data;
    guint64 rank = 0;

    OX_EACH(const OxOpGroup, group, step->tape.groups) {
        for (guint i = 0; i < group->n_ops; i++, op++)
            weaver->makers[op->to] = (OxMaker){++rank * OX_RANK_SPACING, group->opcode, *op};
    }
    OX_EACH(const OxFlowRead, read, step->flow_reads) {
        weaver->makers[read->value].opcode = OX_OP_COPY;
        weaver->makers[read->value].op = (OxOp){read->value, read->rate};
    }
}

static void place_columns(OxWeaver *weaver)
{
    const OxColumns *columns = weaver->web->program->columns;

    for (guint i = 0; i < ox_columns_count(columns); i++) {
        place(weaver, (OxScoreNode){OX_SCORE_FORMULA, OX_SLOT_COLUMNS + i, OX_SLOT_COLUMNS + i});
        g_array_index(weaver->web->nodes, OxWebNode, i).element = ox_columns_element(columns, i);
    }
}

/* A limited flow's formula gives its request. A link that reads that still comes from the flow. */
static void place_requests(OxWeaver *weaver)
{
    const OxProgram *program = weaver->web->program;
    g_autofree OxSlot *rate_of = g_new0(OxSlot, program->numbers->len);

    OX_EACH(const OxEnd, end, program->ends) {
        OxScoreNode *flow = ox_web_scored(weaver->web, weaver->node_of[end->rate]);
        flow->result = end->request;
        rate_of[end->request] = end->rate;
    }
    for (OxSlot slot = 0; slot < program->numbers->len; slot++) {
        const OxMaker *maker = &weaver->makers[slot];
        if (maker->opcode == OX_OP_OVERRIDE && rate_of[maker->op.a] &&
            weaver->node_of[slot] == OX_NO_NODE)
            weaver->node_of[slot] = weaver->node_of[rate_of[maker->op.a]];
    }
}

/* By slot: the machine whose level or tally it is. */
static const OxMachine **map_machines(const OxProgram *program)
{
    const OxMachine **machines = g_new0(const OxMachine *, program->numbers->len);

    OX_EACH(const OxMachine, machine, program->machines) {
        machines[machine->level] = machine;
        for (OxPort port = 0; port < OX_N_PORTS; port++)
            machines[machine->tallies[port]] = machine;
    }
    return machines;
}

static guint place_stock(OxWeaver *weaver, OxSlot slot, const OxMachine *machine)
{
    if (slot == OX_SLOT_ZERO)
        return OX_NO_NODE;
    return place(weaver, (OxScoreNode){OX_SCORE_STOCK, machine ? machine->level : slot,
                                       .approximate = machine != NULL});
}

static void place_pipes(OxWeaver *weaver)
{
    const OxProgram *program = weaver->web->program;
    const OxSlot *levels = (gconstpointer)program->levels->data;
    g_autofree const OxMachine **machines = map_machines(program);
    g_autofree guint *n_outputs = g_new0(guint, program->levels->len);

    OX_EACH(const OxPipe, pipe, program->pipes) {
        n_outputs[pipe->from]++;
    }
    OX_EACH(const OxPipe, pipe, program->pipes) {
        OxSlot from = levels[pipe->from], to = levels[pipe->to];
        if (to && !machines[to] && weaver->node_of[to] >= ox_columns_count(program->columns)) {
            place(weaver, (OxScoreNode){OX_SCORE_INTEGRAL, to, pipe->rate});
            continue;
        }
        OxScorePipe scored = {pipe->rate, place_stock(weaver, from, machines[from]),
                              place_stock(weaver, to, machines[to])};
        if (machines[from] && from == machines[from]->tallies[OX_PORT_OUTPUT]) {
            scored.machine = machines[from];
            scored.n_outputs = n_outputs[pipe->from];
            place(weaver, (OxScoreNode){OX_SCORE_OUTPUT, pipe->rate, scored.machine->level,
                                        .approximate = TRUE});
        }
        g_array_append_val(weaver->web->pipes, scored);
    }
}

static void place_staged(OxWeaver *weaver, OxScoreNode lag)
{
    lag.first_stage = weaver->web->n_stages;
    weaver->web->n_stages += lag.order;
    place(weaver, lag);
}

/* By the slot of a chain's last stage: where that is divided by the time of a stage. */
static OxSlot *map_outflows(const OxWeaver *weaver)
{
    const OxProgram *program = weaver->web->program;
    g_autofree OxSlot *times = g_new0(OxSlot, program->numbers->len);
    OxSlot *outflows = g_new0(OxSlot, program->numbers->len);

    OX_EACH(const OxChain, chain, program->chains) {
        times[chain->last] = chain->stage_time;
    }
    for (OxSlot slot = 0; slot < program->numbers->len; slot++) {
        const OxMaker *maker = &weaver->makers[slot];
        if (maker->opcode == OX_FN_DIVIDE && maker->op.b && times[maker->op.a] == maker->op.b)
            outflows[maker->op.a] = slot;
    }
    return outflows;
}

/* A material delay is compiled as a smooth of its input × the time of a stage, divided by that time
 * again. It is scored as the stocks and flows that this stands for. */
static void place_chains(OxWeaver *weaver)
{
    const OxProgram *program = weaver->web->program;
    g_autofree OxSlot *outflows = map_outflows(weaver);
    guint level = program->levels->len;

    OX_EACH(const OxChain, chain, program->chains) {
        OxScoreNode lag = {OX_SCORE_SMOOTH, chain->last,
                           chain->feed,     chain->stage_time,
                           .source = level, .order = (guint)weaver->state->values[chain->order]};
        const OxMaker *feed = &weaver->makers[chain->feed];
        if (outflows[chain->last] && feed->rank) {
            lag.kind = OX_SCORE_DELAY;
            lag.slot = outflows[chain->last];
            lag.result = feed->op.a;
        }
        place_staged(weaver, lag);
        level += lag.order;
    }
}

/* A delay of a higher order has a pipeline too, which has no length and is not read. */
static void place_pipelines(OxWeaver *weaver)
{
    OX_EACH(const OxPipeline, pipeline, weaver->web->program->pipelines) {
        place(weaver, (OxScoreNode){pipeline->time ? OX_SCORE_PIPELINE : OX_SCORE_STORE,
                                    pipeline->out, pipeline->feed, pipeline->time,
                                    .approximate = weaver->state->values[pipeline->time] > 0});
    }
}

static OxScoreKind kind_of_memory(OxFunctionId function)
{
    switch (function) {
    case OX_FN_SMOOTH_N:
        return OX_SCORE_SMOOTH;
    case OX_FN_DELAY_N:
        return OX_SCORE_DELAY;
    case OX_FN_DELAY_INFORMATION:
    case OX_FN_DELAY_MATERIAL:
    case OX_FN_DELAY_PROFILE:
        return OX_SCORE_PIPELINE;
    default:
        return OX_SCORE_ECHO;
    }
}

static void place_memories(OxWeaver *weaver)
{
    guint index = 0;

    OX_EACH(const OxMemory, memory, weaver->web->program->memories) {
        OxScoreNode lag = {kind_of_memory(memory->function),
                           memory->out,
                           memory->feed,
                           memory->time,
                           .in_memory = TRUE,
                           .source = index++};
        lag.approximate = lag.kind == OX_SCORE_PIPELINE || lag.kind == OX_SCORE_ECHO;
        lag.order = lag.approximate ? 0 : (guint)weaver->state->values[memory->extra];
        place_staged(weaver, lag);
    }
}

static void place_arguments(OxWeaver *weaver)
{
    for (guint i = 0, n_nodes = weaver->web->nodes->len; i < n_nodes; i++) {
        const OxScoreNode lag = *ox_web_scored(weaver->web, i);
        if (lag.kind < OX_SCORE_SMOOTH)
            continue;
        place_computed(weaver, lag.result);
        place_computed(weaver, lag.time);
    }
}

/* A kernel's results are not in its own slot, so it cannot be a variable. */
static gboolean is_kernel(const OxWeaver *weaver, OxSlot slot)
{
    while (weaver->makers[slot].opcode == OX_OP_COPY)
        slot = weaver->makers[slot].op.a;
    return weaver->makers[slot].opcode == OX_OP_KERNEL;
}

static void place_shared(OxWeaver *weaver)
{
    const OxProgram *program = weaver->web->program;
    g_autofree guint *sizes = g_new0(guint, program->numbers->len);

    OX_EACH(const OxOp, on_tape, program->step.tape.ops) {
        const OxOp *op = &weaver->makers[on_tape->to].op;
        const OxSlot operands[] = {op->a, op->b, op->c};
        guint size = 1;
        for (guint i = 0; i < G_N_ELEMENTS(operands); i++) {
            OxSlot slot = operands[i];
            if (sizes[slot] > MOST_SHARED_OPS && program->owners[slot] != program->owners[op->to] &&
                !is_kernel(weaver, slot))
                place_computed(weaver, slot);
            size += weaver->node_of[slot] == OX_NO_NODE ? sizes[slot] : 0;
        }
        sizes[op->to] = MIN(size, MOST_SHARED_OPS + 1);
    }
}

void ox_weaver_place_nodes(OxWeaver *weaver)
{
    place_columns(weaver);
    place_requests(weaver);
    place_pipes(weaver);
    place_chains(weaver);
    place_pipelines(weaver);
    place_memories(weaver);
    place_arguments(weaver);
    place_shared(weaver);
}
