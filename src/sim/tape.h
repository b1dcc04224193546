/* Flat three-address operations over one array of values, in groups that share an opcode, so that
 * there is one dispatch for each group. A tape owns its arrays and never changes once built. */
#pragma once

#include "expr/function.h"
#include "sim/pieces.h"

/* An index into the array of values. */
typedef guint32 OxSlot;

/* The slots that every program has. A row is the slots from OX_SLOT_COLUMNS on. */
enum {
    OX_SLOT_ZERO, /* also stands for an operand that is not used */
    OX_SLOT_DT,
    OX_SLOT_START,
    OX_SLOT_STOP,
    OX_SLOT_SAVE_EVERY, /* NAN: every step */
    OX_SLOT_TIME,
    /* The row's time, held through the stages of a step, and a hair late so that a jump is never
     * missed by rounding. */
    OX_SLOT_JUMP_TIME,
    /* What the row's draws are made from; NAN in the later stages of a step, which holds them. */
    OX_SLOT_ROW_KEY,
    OX_SLOT_COLUMNS,
};

/* A pure function's opcode is its OxFunctionId. So is a draw's, which takes a key
 * before its arguments, and a lookup's, which reads at a the points that fill the slots from b to
 * c. These are the others. */
enum {
    OX_OP_COPY = OX_N_FUNCTIONS,
    OX_OP_OVERRIDE,    /* b, or a while b is NAN */
    OX_OP_HOLD,        /* b, or what it was before while the key a is NAN */
    OX_OP_DRAW_WITHIN, /* for the key a, from the slots b to c; see ox_variate_within() */
    OX_OP_IS_DUE,      /* whether a lies in the first c of an interval of b */
    OX_OP_EXPM1,
    OX_OP_KEY,    /* for one draw, from the row's key a and the stream's b */
    OX_OP_KERNEL, /* a, of the slots from b to c */
    OX_OP_PICK,   /* result a of the kernel c, whose number of results is b */
    OX_N_OPS,
};

typedef struct {
    OxSlot to, a, b, c;
} OxOp;

typedef struct {
    guint opcode;
    guint n_ops;
} OxOpGroup;

typedef struct {
    GArray *groups; /* OxOpGroup */
    GArray *ops;    /* OxOp, group after group */
} OxTape;

static inline gboolean ox_opcode_reads_table(guint opcode)
{
    return opcode < OX_N_FUNCTIONS && ox_function_reads_table(ox_function_get(opcode));
}

/* The caller clears both of these; a shared tape must not be appended to. */
OxTape ox_tape_new(void);
OxTape ox_tape_share(const OxTape *tape);

/* Operations run in order, so one may join a group that computes its operands. */
void ox_tape_append(OxTape *tape, guint opcode, OxOp op);

void ox_tape_run(const OxTape *tape, double *values);

/* The same, but quicker from the second time on. There is a piece for each OX_FN_LOOKUP, which must
 * be zero at first and whenever a table has changed; or else `pieces` is NULL. */
void ox_tape_run_on_pieces(const OxTape *tape, double *values, OxPiece *pieces);
gsize ox_tape_count_lookups(const OxTape *tape);

void ox_tape_clear(OxTape *tape);
