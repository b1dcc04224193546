#include "sim/tape.h"

#include "sim/operations.h"

#define A values[op->a]
#define B values[op->b]
#define C values[op->c]
#define OLD values[op->to]
#define RUN_GROUP(opcode, result)                                                                  \
    case opcode:                                                                                   \
        for (; op < end; op++)                                                                     \
            values[op->to] = (result);                                                             \
        break;

void ox_tape_run(const OxTape *tape, double *values)
{
    const OxOp *op = (gconstpointer)tape->ops->data;
    const OxOpGroup *groups = (gconstpointer)tape->groups->data;

    for (guint i = 0, n_groups = tape->groups->len; i < n_groups; i++) {
        const OxOp *end = op + groups[i].n_ops;
        switch (groups[i].opcode) {
            ARITHMETIC_OPERATIONS(RUN_GROUP)
            CALLING_OPERATIONS(RUN_GROUP)
            READING_OPERATIONS(RUN_GROUP)
            LINE_OPERATION(RUN_GROUP)
            BLOCK_OPERATIONS(RUN_GROUP)
        default:
            g_assert_not_reached();
        }
    }
}

void ox_tape_clear(OxTape *tape)
{
    g_clear_pointer(&tape->groups, g_array_unref);
    g_clear_pointer(&tape->ops, g_array_unref);
}
