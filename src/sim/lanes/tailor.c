#include "sim/lanes/tailor.h"

#include "sim/operations.h"

#include <string.h>

/* Twins are looked for in tables of 2^TABLE_BITS places, each of which remembers its last comer. */
#define TABLE_BITS 9

typedef struct {
    guint opcode;
    OxOp op;
} Instruction;

typedef struct {
    gboolean varies;
    gboolean is_pinned; /* it must be computed, and in its own place */
    OxSlot stand_in;    /* the slot that holds its value instead, or 0 */
    guint last_reader;  /* among the instructions that are kept */
} Use;

typedef struct {
    const OxBundle *bundle;
    Use *uses;    /* for each slot */
    GArray *kept; /* Instruction */
    OxSlot constants[1 << TABLE_BITS];
    Instruction computed[1 << TABLE_BITS];
} Tailor;

#define CASE(opcode, result) case opcode:

/* How many of its first operands are values that may be read from anywhere. 0 if it does more than
 * turn those into a result, as by reading its last one; it is then left as it is. */
static guint count_free_operands(guint opcode)
{
    switch (opcode) {
        ARITHMETIC_OPERATIONS(CASE)
        return opcode == OX_OP_HOLD ? 0 : 3;
    default:
        return opcode == OX_FN_LOOKUP;
    }
}

static OxSlot *operand(OxOp *op, guint index)
{
    return index == 0 ? &op->a : index == 1 ? &op->b : &op->c;
}

static void pin_all(Use *uses, const GArray *slots)
{
    OX_EACH(const OxSlot, slot, slots) {
        uses[*slot].is_pinned = TRUE;
    }
}

static void pin_what_others_read(Use *uses, const OxBundle *bundle)
{
    const OxProgram *program = bundle->program;

    for (OxSlot slot = OX_SLOT_COLUMNS + ox_columns_count(program->columns); slot-- > 0;)
        uses[slot].is_pinned = TRUE;
    OX_EACH(const OxPipe, pipe, program->pipes) {
        uses[pipe->rate].is_pinned = TRUE;
    }
    OX_EACH(const OxChain, chain, program->chains) {
        uses[chain->feed].is_pinned = uses[chain->stage_time].is_pinned = TRUE;
    }
    OX_EACH(const OxFlowRead, read, program->step.flow_reads) {
        uses[read->request].is_pinned = TRUE;
    }
    pin_all(uses, bundle->traffic.watched);
    pin_all(uses, bundle->traffic.cutting.reads);
    for (OxChore chore = 0; chore < OX_N_CHORES; chore++)
        pin_all(uses, bundle->traffic.chores[chore].reads);
}

static void pin_operation(Use *uses, guint opcode, const OxOp *op)
{
    uses[op->to].is_pinned = uses[op->a].is_pinned = TRUE;
    uses[op->b].is_pinned = uses[op->c].is_pinned = TRUE;
    if (opcode == OX_OP_KERNEL || opcode == OX_OP_DRAW_WITHIN)
        for (OxSlot slot = op->b; slot < op->c; slot++)
            uses[slot].is_pinned = TRUE;
}

static guint place_in_table(guint64 key)
{
    return (guint)(key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> (64 - TABLE_BITS));
}

/* An earlier slot with the same bits in every lane, or else this one. */
static OxSlot share_constant(Tailor *tailor, OxSlot slot)
{
    guint64 bits[OX_MAX_LANES], others[OX_MAX_LANES];

    memcpy(bits, ox_bundle_slot(tailor->bundle, slot), sizeof bits);
    OxSlot *known = &tailor->constants[place_in_table(bits[0])];
    memcpy(others, ox_bundle_slot(tailor->bundle, *known), sizeof others);
    if (memcmp(bits, others, sizeof bits) != 0)
        *known = slot;
    return *known;
}

static gboolean is_always_one(const Tailor *tailor, OxSlot slot)
{
    for (guint lane = 0; lane < OX_MAX_LANES; lane++)
        if (tailor->uses[slot].varies || ox_bundle_slot(tailor->bundle, slot)[lane] != 1)
            return FALSE;
    return TRUE;
}

/* A slot that already has the instruction's result, or 0. Models often divide by 1, for units. */
static OxSlot find_result(Tailor *tailor, Instruction instruction)
{
    guint opcode = instruction.opcode;
    OxOp op = instruction.op;
    gboolean scales = opcode == OX_FN_MULTIPLY || opcode == OX_FN_DIVIDE;
    if (opcode == OX_OP_COPY || (scales && is_always_one(tailor, op.b)))
        return op.a;

    Instruction *known = &tailor->computed[place_in_table(
        ((guint64)op.a << 40) + ((guint64)op.b << 20) + ((guint64)op.c << 8) + opcode)];
    if (known->opcode == opcode && known->op.a == op.a && known->op.b == op.b &&
        known->op.c == op.c)
        return known->op.to;
    *known = instruction;
    return 0;
}

static void consider(Tailor *tailor, Instruction instruction)
{
    Use *uses = tailor->uses, *result = &uses[instruction.op.to];
    guint n_free = count_free_operands(instruction.opcode);

    for (guint i = 0; i < n_free; i++) {
        OxSlot *slot = operand(&instruction.op, i);
        if (uses[*slot].stand_in)
            *slot = uses[*slot].stand_in;
        else if (!uses[*slot].varies && *slot != OX_SLOT_ZERO)
            *slot = share_constant(tailor, *slot);
    }
    OxSlot same = n_free > 0 ? find_result(tailor, instruction) : 0;
    if (same && !result->is_pinned) {
        result->stand_in = same;
        return;
    }
    for (guint i = 0; i < n_free; i++)
        uses[*operand(&instruction.op, i)].last_reader = tailor->kept->len;
    g_array_append_val(tailor->kept, instruction);
}

/* A result that is not pinned goes where one lay that nothing will read again in this step. */
static void reuse_slots(const Tailor *tailor)
{
    g_autofree OxSlot *vacant = g_new(OxSlot, tailor->kept->len);
    guint index = 0, n_vacant = 0;

    OX_EACH(Instruction, instruction, tailor->kept) {
        Use *result = &tailor->uses[instruction->op.to];
        if (!result->is_pinned && n_vacant > 0)
            instruction->op.to = vacant[--n_vacant];
        result->stand_in = result->is_pinned ? 0 : instruction->op.to;
        for (guint i = count_free_operands(instruction->opcode); i-- > 0;) {
            OxSlot *slot = operand(&instruction->op, i);
            Use *use = &tailor->uses[*slot];
            if (!use->stand_in)
                continue;
            *slot = use->stand_in;
            if (use->last_reader == index) {
                vacant[n_vacant++] = *slot;
                use->last_reader = G_MAXUINT; /* as it may be another of the operands too */
            }
        }
        index++;
    }
}

static void choose_instructions(Tailor *tailor, const OxTape *tape)
{
    const OxOp *op = (gconstpointer)tape->ops->data;

    OX_EACH(const OxOpGroup, group, tape->groups) {
        for (guint i = 0; count_free_operands(group->opcode) == 0 && i < group->n_ops; i++)
            pin_operation(tailor->uses, group->opcode, &op[i]);
        op += group->n_ops;
    }
    op = (gconstpointer)tape->ops->data;
    OX_EACH(const OxOpGroup, group, tape->groups) {
        for (guint i = 0; i < group->n_ops; i++)
            consider(tailor, (Instruction){group->opcode, *op++});
    }
}

OxTape ox_bundle_tailor_tape(const OxBundle *bundle)
{
    const OxTape *whole = &bundle->program->quick_step;
    /* A sim that starts again reads more of a machine's slots than the traffic lists. */
    if (bundle->program->machines->len > 0)
        return ox_tape_share(whole);

    g_autofree Use *uses = g_new0(Use, bundle->program->numbers->len + bundle->plumbing.n_stages);
    g_autoptr(GArray) kept = g_array_sized_new(FALSE, FALSE, sizeof(Instruction), whole->ops->len);
    Tailor tailor = {bundle, uses, kept};
    OX_EACH(const OxSlot, slot, bundle->traffic.varying) {
        uses[*slot].varies = TRUE;
    }
    pin_what_others_read(uses, bundle);
    choose_instructions(&tailor, whole);
    reuse_slots(&tailor);

    OxTape tape = ox_tape_new();
    OX_EACH(const Instruction, instruction, kept) {
        ox_tape_append(&tape, instruction->opcode, instruction->op);
    }
    return tape;
}
