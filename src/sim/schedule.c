/* The last stage: the graph's nodes are sorted by depth, then by opcode, into tapes. */
#include "sim/compiler.h"
#include "sim/regroup.h"

#include <glib/gi18n.h>

typedef struct {
    guint depth, opcode;
    OxSlot slot;
} Entry;

static gboolean refuse_cycle(const OxCompiler *compiler, OxSlot slot)
{
    OxId owner = ox_compiler_node(compiler, slot)->owner;

    ox_problems_add(compiler->problems, OX_SEVERITY_ERROR, owner,
                    _("“%s” cannot be computed, because it needs its own value."),
                    ox_model_element(compiler->model, owner)->name);
    return FALSE;
}

/* Every slot after those that it needs. */
static gboolean sort_slots(const OxCompiler *compiler, gboolean at_start, OxSlot *order)
{
    g_autoptr(GArray) arcs = ox_compiler_needs(compiler, at_start);
    g_autoptr(OxDigraph) graph = ox_digraph_new(compiler->nodes->len, arcs);
    guint n_parts;
    g_autofree guint *parts = ox_digraph_parts(graph, &n_parts);

    OX_EACH(const OxArc, arc, arcs) {
        if (parts[arc->from] == parts[arc->to])
            return refuse_cycle(compiler, arc->from);
    }
    for (OxSlot slot = 0; slot < compiler->nodes->len; slot++)
        order[parts[slot]] = slot;
    return TRUE;
}

/* Without such a node a step has fewer needs than the start, whose order then serves for both. */
static gboolean has_active_nodes(const OxCompiler *compiler)
{
    OX_EACH(const OxNode, node, compiler->nodes) {
        if (node->kind == OX_NODE_ACTIVE)
            return TRUE;
    }
    return FALSE;
}

static gboolean is_computed(const OxNode *node, gboolean at_start)
{
    if (node->kind == OX_NODE_STATE || node->kind == OX_NODE_FROZEN)
        return at_start;
    return node->kind == OX_NODE_COMPUTED || node->kind == OX_NODE_CAPPED;
}

/* 0 for a slot that the phase does not compute. */
static guint *find_depths(const OxCompiler *compiler, const OxSlot *order, gboolean at_start)
{
    guint *depths = g_new0(guint, compiler->nodes->len);

    for (guint i = 0; i < compiler->nodes->len; i++) {
        const OxNode node = ox_compiler_node_in(compiler, order[i], at_start);
        const OxSlot *operands = node.operands;
        guint deepest = MAX(depths[operands[0]], depths[operands[1]]);
        if (is_computed(&node, at_start))
            depths[order[i]] = 1 + MAX(deepest, depths[operands[2]]);
    }
    return depths;
}

static gboolean *find_varying(const OxCompiler *compiler, const OxSlot *order)
{
    gboolean *varies = g_new0(gboolean, compiler->nodes->len);

    for (guint i = 0; i < compiler->nodes->len; i++) {
        const OxNode node = ox_compiler_node_in(compiler, order[i], FALSE);
        const OxSlot *operands = node.operands;
        if (node.kind == OX_NODE_COMPUTED)
            varies[order[i]] = varies[operands[0]] || varies[operands[1]] || varies[operands[2]];
        else
            varies[order[i]] = node.kind != OX_NODE_GIVEN && node.kind != OX_NODE_FROZEN;
    }
    return varies;
}

/* A stock or a flow that is not finite is always a fault. */
static gboolean *find_gaps(const OxCompiler *compiler, const OxSlot *order)
{
    g_autofree gboolean *reached = g_new0(gboolean, compiler->nodes->len);
    guint n_columns = ox_columns_count(compiler->program->columns);
    gboolean *has_gaps = g_new0(gboolean, n_columns);

    for (guint i = 0; i < compiler->nodes->len; i++) {
        const OxNode *node = ox_compiler_node(compiler, order[i]);
        const OxSlot *operands = node->operands;
        reached[order[i]] = node->opcode == OX_FN_NAN || reached[operands[0]] ||
                            reached[operands[1]] || reached[operands[2]];
    }
    for (guint i = 0; i < n_columns; i++) {
        OxId owner = ox_compiler_node(compiler, OX_SLOT_COLUMNS + i)->owner;
        has_gaps[i] = reached[OX_SLOT_COLUMNS + i] &&
                      ox_model_element(compiler->model, owner)->kind == OX_CONVERTER;
    }
    return has_gaps;
}

static int compare_entries(gconstpointer first, gconstpointer second)
{
    const Entry *a = first, *b = second;
    return a->depth != b->depth ? (a->depth > b->depth) - (a->depth < b->depth)
                                : (int)a->opcode - (int)b->opcode;
}

/* A tape of the slots with a depth; given `varies`, only of those for which it is `wanted`. Only
 * the start's tape is built without. */
static OxTape build_tape(const OxCompiler *compiler, const guint *depths, const gboolean *varies,
                         gboolean wanted)
{
    g_autoptr(GArray) entries = ox_array_new(sizeof(Entry));
    OxTape tape = ox_tape_new();

    for (OxSlot slot = 0; slot < compiler->nodes->len; slot++) {
        Entry entry = {depths[slot], ox_compiler_node(compiler, slot)->opcode, slot};
        if (entry.depth > 0 && (!varies || varies[slot] == wanted))
            g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_entries);
    OX_EACH(const Entry, entry, entries) {
        const OxNode node = ox_compiler_node_in(compiler, entry->slot, !varies);
        ox_tape_append(&tape, node.opcode,
                       (OxOp){entry->slot, node.operands[0], node.operands[1], node.operands[2]});
    }
    return tape;
}

gboolean ox_compiler_schedule(OxCompiler *compiler)
{
    OxProgram *program = compiler->program;
    g_autofree OxSlot *order = g_new0(OxSlot, compiler->nodes->len);
    if (!sort_slots(compiler, TRUE, order))
        return FALSE;

    g_autofree guint *start_depths = find_depths(compiler, order, TRUE);
    if (has_active_nodes(compiler) && !sort_slots(compiler, FALSE, order))
        return FALSE;
    g_autofree guint *step_depths = find_depths(compiler, order, FALSE);
    g_autofree gboolean *varies = find_varying(compiler, order);
    gsize size = ox_columns_count(program->columns) * sizeof(guint);

    program->start.tape = build_tape(compiler, start_depths, NULL, FALSE);
    program->constants = build_tape(compiler, step_depths, varies, FALSE);
    program->step.tape = build_tape(compiler, step_depths, varies, TRUE);
    program->quick_step = ox_tape_regroup(&program->step.tape, compiler->nodes->len);
    program->start.depths = g_memdup2(start_depths + OX_SLOT_COLUMNS, size);
    program->step.depths = g_memdup2(step_depths + OX_SLOT_COLUMNS, size);
    program->has_gaps = find_gaps(compiler, order);
    program->owners = g_new(OxId, compiler->nodes->len);
    for (OxSlot slot = 0; slot < compiler->nodes->len; slot++)
        program->owners[slot] = ox_compiler_node(compiler, slot)->owner;
    return TRUE;
}
