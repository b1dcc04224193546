#include "sim/compiler.h"

OxSlot ox_compiler_add(OxCompiler *compiler, OxNodeKind kind, OxSlot operand)
{
    OxNode node = {kind, OX_OP_COPY, {operand}, compiler->element ? compiler->element->item.id : 0};

    g_array_append_val(compiler->nodes, node);
    return compiler->nodes->len - 1;
}

static OxSlot add_leaf(OxCompiler *compiler, OxNodeKind kind, double number)
{
    OxSlot slot = ox_compiler_add(compiler, kind, OX_SLOT_ZERO);

    g_array_set_size(compiler->program->numbers, slot + 1);
    g_array_index(compiler->program->numbers, double, slot) = number;
    return slot;
}

OxSlot ox_compiler_add_number(OxCompiler *compiler, double number)
{
    return add_leaf(compiler, OX_NODE_GIVEN, number);
}

OxSlot ox_compiler_add_op(OxCompiler *compiler, guint opcode, OxSlot a, OxSlot b, OxSlot c)
{
    OxSlot slot = ox_compiler_add(compiler, OX_NODE_COMPUTED, a);
    OxNode *node = ox_compiler_node(compiler, slot);

    node->opcode = opcode;
    node->operands[1] = b;
    node->operands[2] = c;
    return slot;
}

OxSlot ox_compiler_add_active(OxCompiler *compiler, OxSlot active, OxSlot initial)
{
    OxSlot slot = ox_compiler_add(compiler, OX_NODE_ACTIVE, active);

    ox_compiler_node(compiler, slot)->operands[1] = initial;
    return slot;
}

OxSlot ox_compiler_integrate(OxCompiler *compiler, OxSlot state, OxSlot rate)
{
    OxProgram *program = compiler->program;
    OxPipe pipe = {rate, OX_CLOUD, program->levels->len};

    g_array_append_val(program->levels, state);
    g_array_append_val(program->pipes, pipe);
    return state;
}

static OxSlot read_present(OxCompiler *compiler, OxId element)
{
    const OxPlace *place = &compiler->places[element];
    if (!place->request)
        return place->value;

    OxFlowRead read = {.request = place->request, .rate = place->value};
    read.override = add_leaf(compiler, OX_NODE_SUPPLIED, NAN);
    read.value = ox_compiler_add_op(compiler, OX_OP_OVERRIDE, read.request, read.override, 0);
    g_array_append_val(compiler->flow_reads, read);
    return read.value;
}

/* What an array's cells share has the array for its origin, but is not the array. */
gboolean ox_compiler_holds(const OxCompiler *compiler, OxId from, OxId to)
{
    OX_FOR_EACH(OxLink, link, compiler->held) {
        OxOrigin source = ox_expansion_origin(compiler->expansion, from);
        if (link->from == source.element &&
            link->to == ox_expansion_origin(compiler->expansion, to).element &&
            ox_expansion_cell(compiler->expansion, source.element, source.cell) == from)
            return TRUE;
    }
    return FALSE;
}

OxSlot ox_compiler_add_read(OxCompiler *compiler, OxId element)
{
    OxSlot value = read_present(compiler, element);
    return ox_compiler_holds(compiler, element, compiler->element->item.id)
               ? ox_compiler_add(compiler, OX_NODE_FROZEN, value)
               : value;
}

GArray *ox_compiler_needs(const OxCompiler *compiler, gboolean at_start)
{
    GArray *arcs = ox_array_new(sizeof(OxArc));

    for (OxSlot slot = 0; slot < compiler->nodes->len; slot++) {
        const OxNode node = ox_compiler_node_in(compiler, slot, at_start);
        if (!at_start && (node.kind == OX_NODE_STATE || node.kind == OX_NODE_FROZEN))
            continue;
        for (guint i = 0; i < G_N_ELEMENTS(node.operands); i++)
            if (node.operands[i] != OX_SLOT_ZERO)
                ox_arcs_add(arcs, slot, node.operands[i]);
    }
    return arcs;
}
