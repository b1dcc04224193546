/* A node's formula is the operations between it and other nodes. An input's slice is those of them
 * that it reaches, so a formula with many inputs is not computed whole for each. */
#include "sim/scores/web-private.h"

/* Operations traced and kept, which bounds both time and memory. */
#define MOST_EFFORT 8e6

typedef struct {
    GArray *computed, *inputs; /* OxSlot */
} Trace;

static void clear_trace(Trace *trace)
{
    g_array_unref(trace->computed);
    g_array_unref(trace->inputs);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Trace, clear_trace)

static void meet(OxWeaver *weaver, Trace *trace, OxSlot slot)
{
    if (weaver->seen[slot] == weaver->n_traces)
        return;
    weaver->seen[slot] = weaver->n_traces;
    if (weaver->node_of[slot] != OX_NO_NODE)
        g_array_append_val(trace->inputs, slot);
    else if (weaver->makers[slot].rank)
        g_array_append_val(trace->computed, slot);
}

static Trace trace_formula(OxWeaver *weaver, guint node)
{
    const OxScoreNode *scored = ox_web_scored(weaver->web, node);
    Trace trace = {ox_array_new(sizeof(OxSlot)), ox_array_new(sizeof(OxSlot))};

    weaver->n_traces++;
    if (scored->kind != OX_SCORE_FORMULA || scored->result != scored->slot)
        meet(weaver, &trace, scored->result);
    else if (weaver->makers[scored->slot].rank)
        g_array_append_val(trace.computed, scored->slot);
    for (guint i = 0; i < trace.computed->len; i++) {
        const OxOp *op = &weaver->makers[g_array_index(trace.computed, OxSlot, i)].op;
        meet(weaver, &trace, op->a);
        meet(weaver, &trace, op->b);
        meet(weaver, &trace, op->c);
    }
    weaver->effort += trace.computed->len;
    return trace;
}

GArray *ox_weaver_find_inputs(OxWeaver *weaver, guint node)
{
    g_auto(Trace) trace = trace_formula(weaver, node);
    return g_array_ref(trace.inputs);
}

gboolean ox_weaver_is_spent(const OxWeaver *weaver)
{
    return weaver->effort > MOST_EFFORT;
}

void ox_web_add_op(OxTape *tape, guint opcode, OxOp op)
{
    g_array_append_vals(tape->groups, &(OxOpGroup){opcode, 1}, 1);
    g_array_append_val(tape->ops, op);
}

/* Most draws follow their numbers smoothly while the key stays. These are made by trial and error,
 * and would jump about. FALSE for any other operation. */
static gboolean add_mean(const OxWeb *web, OxTape *tape, const OxMaker *draw, OxSlot mean)
{
    OxSlot b = draw->op.b, c = draw->op.c;

    switch (draw->opcode) {
    case OX_FN_POISSON:
        ox_web_add_op(tape, OX_OP_COPY, (OxOp){mean, b});
        return TRUE;
    case OX_FN_BINOMIAL:
    case OX_FN_GAMMA:
        ox_web_add_op(tape, OX_FN_MULTIPLY, (OxOp){mean, b, c});
        return TRUE;
    case OX_FN_GEOMETRIC:
        ox_web_add_op(tape, OX_FN_DIVIDE, (OxOp){mean, web->one, b});
        return TRUE;
    case OX_FN_NEGBINOMIAL:
        ox_web_add_op(tape, OX_FN_DIVIDE, (OxOp){mean, b, c});
        return TRUE;
    case OX_FN_BETA:
        ox_web_add_op(tape, OX_FN_ADD, (OxOp){mean, b, c});
        ox_web_add_op(tape, OX_FN_DIVIDE, (OxOp){mean, b, mean});
        return TRUE;
    default:
        return FALSE;
    }
}

/* Such a draw is held at its distance from its mean. */
static void add_maker(OxWeaver *weaver, OxSlot slot)
{
    OxWeb *web = weaver->web;
    const OxMaker *maker = &weaver->makers[slot];
    OxSlot mean = weaver->spares[slot] ? weaver->spares[slot] : web->n_slots, distance = mean + 1;

    if (!add_mean(web, &web->slices, maker, mean)) {
        ox_web_add_op(&web->slices, maker->opcode, maker->op);
        return;
    }
    ox_web_add_op(&web->slices, OX_FN_ADD, (OxOp){slot, mean, distance});
    if (weaver->spares[slot])
        return;
    weaver->spares[slot] = mean;
    web->n_slots += 2;
    add_mean(web, &web->opening, maker, mean);
    ox_web_add_op(&web->opening, OX_FN_SUBTRACT, (OxOp){distance, slot, mean});
}

static int compare_ranks(gconstpointer first, gconstpointer second, gpointer data)
{
    const OxMaker *makers = data;
    guint64 a = makers[*(const OxSlot *)first].rank, b = makers[*(const OxSlot *)second].rank;
    return (a > b) - (a < b);
}

/* From each place in a trace, the operations first, to the operations that read it. */
static OxDigraph *map_readers(OxWeaver *weaver, const Trace *trace)
{
    g_autoptr(GArray) arcs = ox_array_new(sizeof(OxArc));
    guint n_places = 0;

    OX_EACH(const OxSlot, slot, trace->computed) {
        weaver->place[*slot] = n_places++;
    }
    OX_EACH(const OxSlot, slot, trace->inputs) {
        weaver->place[*slot] = n_places++;
    }
    for (guint reader = 0; reader < trace->computed->len; reader++) {
        const OxOp *op = &weaver->makers[g_array_index(trace->computed, OxSlot, reader)].op;
        const OxSlot operands[] = {op->a, op->b, op->c};
        for (guint i = 0; i < G_N_ELEMENTS(operands); i++) {
            if (weaver->makers[operands[i]].rank || weaver->node_of[operands[i]] != OX_NO_NODE)
                g_array_append_vals(arcs, &(OxArc){weaver->place[operands[i]], reader}, 1);
        }
    }
    return ox_digraph_new(n_places, arcs);
}

static void slice_input(OxWeaver *weaver, const Trace *trace, const OxDigraph *readers,
                        OxScoreInput *input)
{
    g_autoptr(GArray) reached = ox_array_new(sizeof(OxSlot));
    OxSlot from = input->slot;

    weaver->n_traces++;
    for (guint next = 0;; from = g_array_index(reached, OxSlot, next++)) {
        guint place = weaver->place[from];
        for (guint i = readers->first[place]; i < readers->first[place + 1]; i++) {
            OxSlot slot = g_array_index(trace->computed, OxSlot, readers->targets[i]);
            if (weaver->seen[slot] != weaver->n_traces)
                g_array_append_val(reached, slot);
            weaver->seen[slot] = weaver->n_traces;
        }
        if (next == reached->len)
            break;
    }
    g_array_sort_with_data(reached, compare_ranks, weaver->makers);
    input->first_op = weaver->web->slices.ops->len;
    OX_EACH(const OxSlot, slot, reached) {
        add_maker(weaver, *slot);
    }
    input->n_ops = weaver->web->slices.ops->len - input->first_op;
    weaver->effort += input->n_ops;
}

void ox_weaver_slice(OxWeaver *weaver, guint node)
{
    const OxWebNode *target = &g_array_index(weaver->web->nodes, OxWebNode, node);
    g_auto(Trace) trace = trace_formula(weaver, node);
    g_autoptr(OxDigraph) readers = map_readers(weaver, &trace);

    for (guint i = 0; i < target->n_edges && !ox_weaver_is_spent(weaver); i++)
        slice_input(weaver, &trace, readers,
                    &g_array_index(weaver->web->inputs, OxScoreInput, target->first_edge + i));
}

void ox_web_run_slice(OxWeb *web, const OxScoreInput *input)
{
    if (input->n_ops == 0)
        return;
    GArray groups = {(char *)&g_array_index(web->slices.groups, OxOpGroup, input->first_op),
                     input->n_ops};
    GArray ops = {(char *)&g_array_index(web->slices.ops, OxOp, input->first_op), input->n_ops};
    ox_tape_run(&(OxTape){&groups, &ops}, web->before);
}
