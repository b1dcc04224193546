#include "sim/slopes/slice.h"

#include "model/digraph.h"
#include "sim/regroup.h"
#include "sim/slopes/calm.h"

typedef struct {
    const OxProgram *whole;
    const OxCalm *calm;
    const guint *levels;
    OxProgram *slice;
    gboolean *is_needed; /* for each slot, and then for each gate */
} Slicer;

static guint level_in_slice(const Slicer *slicer, guint level)
{
    return level == slicer->levels[0]   ? OX_FIRST_OF_TWO
           : level == slicer->levels[1] ? OX_FIRST_OF_TWO + 1
                                        : OX_CLOUD;
}

static OxSlot slot_of_level(const OxProgram *program, guint level)
{
    return g_array_index(program->levels, OxSlot, level);
}

/* Every other stock becomes a cloud, so it stays as it is. */
static void take_pipes(const Slicer *slicer)
{
    const OxSlot slots[] = {OX_SLOT_ZERO, slot_of_level(slicer->whole, slicer->levels[0]),
                            slot_of_level(slicer->whole, slicer->levels[1])};
    g_array_append_vals(slicer->slice->levels, slots, G_N_ELEMENTS(slots));
    OX_EACH(const OxPipe, pipe, slicer->whole->pipes) {
        OxPipe kept = {pipe->rate, level_in_slice(slicer, pipe->from),
                       level_in_slice(slicer, pipe->to)};
        if (kept.from != OX_CLOUD || kept.to != OX_CLOUD)
            g_array_append_val(slicer->slice->pipes, kept);
    }
}

static void add_need(GArray *needs, guint from, guint to)
{
    OxArc arc = {from, to};
    g_array_append_val(needs, arc);
}

/* A flow needs the gates that may cut it, and they need all the flows that meet them. */
static GArray *list_needs(const Slicer *slicer)
{
    const OxProgram *whole = slicer->whole;
    GArray *needs = ox_array_new(sizeof(OxArc));
    OX_EACH(const OxInstruction, instruction, slicer->calm->instructions) {
        add_need(needs, instruction->op.to, instruction->op.a);
        add_need(needs, instruction->op.to, instruction->op.b);
        add_need(needs, instruction->op.to, instruction->op.c);
    }
    OX_EACH(const OxFlowRead, read, whole->step.flow_reads) {
        add_need(needs, read->value, read->rate);
    }
    guint node = slicer->calm->values->len;
    OX_EACH(const OxGate, gate, whole->gates) {
        add_need(needs, node, gate->bound);
        add_need(needs, node, gate->stock);
        for (guint i = 0; i < gate->n_ends; i++) {
            OxSlot rate = g_array_index(whole->ends, OxEnd, gate->first_end + i).rate;
            add_need(needs, rate, node);
            add_need(needs, node, rate);
        }
        node++;
    }
    return needs;
}

static gboolean *find_needed(const Slicer *slicer)
{
    guint n_nodes = slicer->calm->values->len + slicer->whole->gates->len;
    g_autoptr(GArray) needs = list_needs(slicer);
    g_autoptr(OxDigraph) graph = ox_digraph_new(n_nodes, needs);
    g_autoptr(GArray) queue = ox_array_new(sizeof(guint));
    gboolean *is_needed = g_new0(gboolean, n_nodes);
    OX_EACH(const OxPipe, pipe, slicer->slice->pipes) {
        g_array_append_val(queue, pipe->rate);
    }
    for (guint i = 0; i < queue->len; i++) {
        guint node = g_array_index(queue, guint, i);
        if (!is_needed[node])
            g_array_append_vals(queue, graph->targets + graph->first[node],
                                graph->first[node + 1] - graph->first[node]);
        is_needed[node] = TRUE;
    }
    return is_needed;
}

static void take_step(const Slicer *slicer)
{
    OxPhase *step = &slicer->slice->step;
    step->tape = ox_tape_new();
    OX_EACH(const OxInstruction, instruction, slicer->calm->instructions) {
        if (slicer->is_needed[instruction->op.to])
            ox_tape_append(&step->tape, instruction->opcode, instruction->op);
    }
    OX_EACH(const OxFlowRead, read, slicer->whole->step.flow_reads) {
        if (slicer->is_needed[read->value])
            g_array_append_vals(step->flow_reads, read, 1);
    }
}

/* A held stock still limits its flows, so its gate gets a level that no pipe reaches. */
static void take_gates(const Slicer *slicer)
{
    OxProgram *slice = slicer->slice;
    const gboolean *is_needed = slicer->is_needed + slicer->calm->values->len;
    OX_EACH(const OxGate, gate, slicer->whole->gates) {
        if (!*is_needed++)
            continue;
        OxGate kept = *gate;
        kept.level = level_in_slice(slicer, gate->level);
        if (kept.level == OX_CLOUD) {
            kept.level = slice->levels->len;
            g_array_append_val(slice->levels, kept.stock);
        }
        kept.first_end = slice->ends->len;
        g_array_append_vals(
            slice->ends, &g_array_index(slicer->whole->ends, OxEnd, gate->first_end), gate->n_ends);
        g_array_append_val(slice->gates, kept);
    }
}

static void note_other(const Slicer *slicer, OxSlot slot, OxPlaneHeld *held)
{
    held->others = TRUE;
    held->matters |= slot != OX_SLOT_ZERO && slicer->is_needed[slot];
}

static OxPlaneHeld find_held(const Slicer *slicer)
{
    const OxProgram *whole = slicer->whole;
    OxPlaneHeld held = {0};
    held.time = slicer->is_needed[slicer->calm->time] || slicer->is_needed[OX_SLOT_JUMP_TIME];
    held.matters = held.time;
    for (guint level = OX_CLOUD + 1; level < whole->levels->len; level++)
        if (level_in_slice(slicer, level) == OX_CLOUD)
            note_other(slicer, slot_of_level(whole, level), &held);
    OX_EACH(const OxChain, chain, whole->chains) {
        note_other(slicer, chain->last, &held);
    }
    OX_EACH(const OxPipeline, pipeline, whole->pipelines) {
        note_other(slicer, pipeline->out, &held);
    }
    OX_EACH(const OxMemory, memory, whole->memories) {
        note_other(slicer, memory->out, &held);
    }
    OX_EACH(const OxMachine, machine, whole->machines) {
        note_other(slicer, machine->due, &held);
        note_other(slicer, machine->leakable, &held);
    }
    OX_EACH(const OxSlot, mean, slicer->calm->means) {
        held.draws |= slicer->is_needed[*mean];
    }
    return held;
}

OxProgram *ox_slice_new(const OxState *state, const guint levels[2], OxPlaneHeld *held)
{
    g_auto(OxCalm) calm = ox_calm_new(state);
    Slicer slicer = {state->program, &calm, levels, ox_program_new()};
    g_array_append_vals(slicer.slice->numbers, calm.values->data, calm.values->len);
    take_pipes(&slicer);
    slicer.is_needed = find_needed(&slicer);
    take_step(&slicer);
    slicer.slice->quick_step = ox_tape_regroup(&slicer.slice->step.tape, calm.values->len);
    take_gates(&slicer);
    *held = find_held(&slicer);
    g_free(slicer.is_needed);
    return slicer.slice;
}
