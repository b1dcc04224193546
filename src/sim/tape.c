#include "sim/tape.h"

#include "sim/operations.h"

#define A values[op->a]
#define B values[op->b]
#define C values[op->c]
#define OLD values[op->to]
#define COMPUTE_GROUP(result)                                                                      \
    for (; op < end; op++)                                                                         \
    values[op->to] = (result)
#define RUN_GROUP(opcode, result)                                                                  \
    case opcode:                                                                                   \
        COMPUTE_GROUP(result);                                                                     \
        break;

/* Among fewer divisions it is their waiting for operands that counts, and pairs wait longer. */
#define FEWEST_TO_PAIR 6

/* Two numbers, which a processor divides in the time that it takes for one. */
typedef double Pair __attribute__((vector_size(2 * sizeof(double))));

/* Stops at a division that needs the one before it, and gives the first that is left to do. */
static inline const OxOp *divide_in_pairs(double *values, const OxOp *op, const OxOp *end)
{
    for (; end - op >= 2 && op[1].a != op->to && op[1].b != op->to; op += 2) {
        Pair quotients = (Pair){A, values[op[1].a]} / (Pair){B, values[op[1].b]};
        values[op[0].to] = quotients[0];
        values[op[1].to] = quotients[1];
    }
    return op;
}

/* The two commonest opcodes are tested for first, which is quicker than the switch's jump. */
void ox_tape_run_on_pieces(const OxTape *tape, double *values, OxPiece *pieces)
{
    const OxOp *op = (gconstpointer)tape->ops->data;
    const OxOpGroup *groups = (gconstpointer)tape->groups->data;

    for (guint i = 0, n_groups = tape->groups->len; i < n_groups; i++) {
        const OxOp *end = op + groups[i].n_ops;
        if (groups[i].opcode == OX_FN_MULTIPLY) {
            COMPUTE_GROUP((A) * (B));
            continue;
        }
        if (groups[i].opcode == OX_FN_DIVIDE) {
            if (groups[i].n_ops >= FEWEST_TO_PAIR)
                op = divide_in_pairs(values, op, end);
            COMPUTE_GROUP(A / B);
            continue;
        }
        switch (groups[i].opcode) {
            ARITHMETIC_OPERATIONS(RUN_GROUP)
            CALLING_OPERATIONS(RUN_GROUP)
            READING_OPERATIONS(RUN_GROUP)
            BLOCK_OPERATIONS(RUN_GROUP)
        case OX_FN_LOOKUP:
            if (pieces)
                COMPUTE_GROUP(ox_piece_read(pieces++, A, &B, &C));
            else
                COMPUTE_GROUP(ox_table_interpolate(A, &B, &C));
            break;
        default:
            g_assert_not_reached();
        }
    }
}

void ox_tape_run(const OxTape *tape, double *values)
{
    ox_tape_run_on_pieces(tape, values, NULL);
}

gsize ox_tape_count_lookups(const OxTape *tape)
{
    const OxOpGroup *groups = (gconstpointer)tape->groups->data;
    gsize count = 0;

    for (guint i = 0; i < tape->groups->len; i++)
        count += groups[i].opcode == OX_FN_LOOKUP ? groups[i].n_ops : 0;
    return count;
}

OxTape ox_tape_new(void)
{
    return (OxTape){g_array_new(FALSE, FALSE, sizeof(OxOpGroup)),
                    g_array_new(FALSE, FALSE, sizeof(OxOp))};
}

OxTape ox_tape_share(const OxTape *tape)
{
    return (OxTape){g_array_ref(tape->groups), g_array_ref(tape->ops)};
}

void ox_tape_append(OxTape *tape, guint opcode, OxOp op)
{
    GArray *groups = tape->groups;

    if (groups->len == 0 || g_array_index(groups, OxOpGroup, groups->len - 1).opcode != opcode)
        g_array_append_vals(groups, &(OxOpGroup){opcode}, 1);
    g_array_index(groups, OxOpGroup, groups->len - 1).n_ops++;
    g_array_append_val(tape->ops, op);
}

void ox_tape_clear(OxTape *tape)
{
    g_clear_pointer(&tape->groups, g_array_unref);
    g_clear_pointer(&tape->ops, g_array_unref);
}
