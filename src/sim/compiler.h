/* What the stages of the compiler share. They turn a model into a graph with a node for each slot,
 * and the graph into tapes. The compiler borrows the model and the problems, and owns the rest. */
#pragma once

#include "expr/kernel.h"
#include "model/digraph.h"
#include "model/expansion.h"
#include "sim/program-private.h"

typedef enum {
    OX_NODE_GIVEN,    /* a number or a parameter */
    OX_NODE_SUPPLIED, /* written by the stepper as it goes, like the time */
    OX_NODE_COMPUTED, /* by its opcode */
    OX_NODE_CAPPED,   /* a copy of a flow's request, which the limiter then cuts */
    OX_NODE_STATE,    /* starts as its operand, and is then moved by the stepper */
    OX_NODE_FROZEN,   /* starts as its operand, and stays */
    OX_NODE_ACTIVE,   /* a copy of its first operand, but of its second while the run starts */
} OxNodeKind;

typedef struct {
    OxNodeKind kind;
    guint opcode;
    OxSlot operands[3];
    OxId owner;
} OxNode;

/* From the first point's x to the last one's y. */
typedef struct {
    OxSlot first, last;
} OxTableSlots;

/* Where an element's values are. */
typedef struct {
    OxSlot value;
    OxSlot request;      /* a flow's, if a gate may cut it */
    OxSlot cause, extra; /* likewise; see OxEnd */
    OxSlot min, max;     /* a stock's, if it has them */
    guint level;         /* a stock's */
    guint machine;       /* a conveyor's or an oven's index */
    guint n_draws;
    OxTableSlots table; /* 0 if it has none yet */
} OxPlace;

/* A number that one cell of an array may have to itself. */
typedef struct {
    OxParameter parameter;
    OxSlot given, value;
} OxCellNumber;

typedef struct {
    const OxModel *model; /* the flat one, whose ids are those of places and owners */
    GPtrArray *problems;
    OxProgram *program;
    GPtrArray *elements; /* OxElement, by key */
    OxPlace *places;     /* by id */
    GArray *nodes;
    GArray *flow_reads;
    const OxElement *element; /* the one being lowered, which owns new nodes */
    double n_macro_values;
    const OxExpansion *expansion;
    GArray *cell_numbers;
    const GPtrArray *held; /* OxLink of the document, which pass on only their first value */
} OxCompiler;

/* The stages, in order. One that returns FALSE has added an error to the problems. */
gboolean ox_compiler_lower_elements(OxCompiler *compiler);
void ox_compiler_plan_gates(OxCompiler *compiler);
void ox_compiler_plan_flow_reads(OxCompiler *compiler);
gboolean ox_compiler_schedule(OxCompiler *compiler);

/* Building the graph. */
OxSlot ox_compiler_add(OxCompiler *compiler, OxNodeKind kind, OxSlot operand);
OxSlot ox_compiler_add_number(OxCompiler *compiler, double number);
OxSlot ox_compiler_add_op(OxCompiler *compiler, guint opcode, OxSlot a, OxSlot b, OxSlot c);
OxSlot ox_compiler_add_call(OxCompiler *compiler, OxFunctionId function, const OxSlot *args,
                            guint n_args);

/* One node of a tree, given the slots of its arguments. On failure these add an error, and give
 * OX_NO_SLOT. */
#define OX_NO_SLOT G_MAXUINT32
OxSlot ox_compiler_lower_node(OxCompiler *compiler, const OxExpr *node, const OxSlot *args);
OxSlot ox_compiler_add_macro_call(OxCompiler *compiler, const OxExpr *call, const OxSlot *args);
OxSlot ox_compiler_add_active(OxCompiler *compiler, OxSlot active, OxSlot initial);

/* Makes a state a level, which a cloud fills at this rate, and returns it. */
OxSlot ox_compiler_integrate(OxCompiler *compiler, OxSlot state, OxSlot rate);

/* Tables are placed before any element is lowered. */
void ox_compiler_place_tables(OxCompiler *compiler);
OxSlot ox_compiler_add_own_table(OxCompiler *compiler, OxSlot x);

/* A call of a function that reads a table; it fails as ox_compiler_lower_node() does. */
OxSlot ox_compiler_add_lookup(OxCompiler *compiler, const OxExpr *node, const OxSlot *args);

/* A number of the element being lowered, by its key. */
OxSlot ox_compiler_add_parameter(OxCompiler *compiler, const char *key);

/* Arrays; see lower-cells.c. */
void ox_compiler_place_cells(OxCompiler *compiler);
void ox_compiler_list_cell_numbers(OxCompiler *compiler);

/* The element of the document that the one being lowered is, or is a cell of. */
OxId ox_compiler_origin(const OxCompiler *compiler);

/* In a cell of an array: `usual`, unless a run gives the cell a number of this key. */
OxSlot ox_compiler_add_cell_number(OxCompiler *compiler, const char *key, OxSlot usual);

/* Whether the link from one element of the flat model to another is among those held. */
gboolean ox_compiler_holds(const OxCompiler *compiler, OxId from, OxId to);

/* The slot from which the element being lowered reads another's value. */
OxSlot ox_compiler_add_read(OxCompiler *compiler, OxId element);

/* Conveyors and ovens. Each is placed straight after its level and defined as it is lowered; their
 * outputs are defined last, when all leaks are known. */
void ox_compiler_place_machine(OxCompiler *compiler, const OxElement *element);
void ox_compiler_define_machine(OxCompiler *compiler);
void ox_compiler_define_outputs(OxCompiler *compiler);

/* The request of the leak being lowered, from the value of its rule. */
OxSlot ox_compiler_add_leak(OxCompiler *compiler, OxSlot fraction);

/* The key of a new draw in the stream of the element being lowered. */
OxSlot ox_compiler_add_draw_key(OxCompiler *compiler);

/* Has the run report it if a draw's numbers make no sense. */
void ox_compiler_note_draw(OxCompiler *compiler, OxFunctionId function, OxSlot a, OxSlot b);

/* The count of the chance flow being lowered. Counts are defined when all hazards are known. */
OxSlot ox_compiler_add_chance(OxCompiler *compiler, OxSlot hazard);
void ox_compiler_define_chances(OxCompiler *compiler);

/* A pick is joined to its kernel's results when all elements are lowered. */
OxSlot ox_compiler_add_kernel(OxCompiler *compiler, OxKernel kernel, const OxSlot *args,
                              guint n_args);
void ox_compiler_define_picks(OxCompiler *compiler);

/* NULL if the element is no conveyor or oven. */
OxMachine *ox_compiler_machine(const OxCompiler *compiler, OxId element);
OxPort ox_compiler_port(const OxCompiler *compiler, const OxElement *flow, OxId end);

/* An OxArc from each node to each node that it needs, at the start or in a step. */
GArray *ox_compiler_needs(const OxCompiler *compiler, gboolean at_start);

static inline OxNode *ox_compiler_node(const OxCompiler *compiler, OxSlot slot)
{
    return &g_array_index(compiler->nodes, OxNode, slot);
}

/* A node as one phase computes it. */
static inline OxNode ox_compiler_node_in(const OxCompiler *compiler, OxSlot slot, gboolean at_start)
{
    OxNode node = *ox_compiler_node(compiler, slot);

    if (node.kind == OX_NODE_ACTIVE)
        return (OxNode){
            OX_NODE_COMPUTED, OX_OP_COPY, {node.operands[at_start ? 1 : 0]}, node.owner};
    return node;
}

static inline void ox_arcs_add(GArray *arcs, guint from, guint to)
{
    OxArc arc = {from, to};
    g_array_append_val(arcs, arc);
}
