/* The step's tape for all lanes, from the same operations as a single run's. */
#include "sim/lanes/wide.h"
#include "sim/operations.h"

#define AT(slot) (values + WIDTH * (gsize)(slot))

/* All operands are read first, so that a choice between them needs no branch. */
#define A a
#define B b
#define C c
#define OLD old
#define COMPUTE(result)                                                                            \
    {                                                                                              \
        G_GNUC_UNUSED const double a = as[lane], b = bs[lane], c = cs[lane], old = to[lane];       \
        to[lane] = (result);                                                                       \
    }
#define RUN_GROUP(opcode, loop)                                                                    \
    case opcode:                                                                                   \
        for (; op < end; op++) {                                                                   \
            const double *as = AT(op->a), *bs = AT(op->b), *cs = AT(op->c);                        \
            double *to = AT(op->to);                                                               \
            loop                                                                                   \
        }                                                                                          \
        return TRUE;
#define RUN_IN_ALL_LANES(opcode, result) RUN_GROUP(opcode, EACH_LANE(lane) COMPUTE(result))
#define RUN_IN_MEMBERS(opcode, result)                                                             \
    RUN_GROUP(opcode, {                                                                            \
        OxLaneSet twins = find_twins(values, op, members);                                         \
        OX_EACH_IN_SET(lane, members & ~twins)                                                     \
            COMPUTE(result)                                                                        \
        copy_to_twins(to, members, twins);                                                         \
    })

/* The members after the first, if an operation reads the same bits in all lanes; else none. That is
 * so wherever the numbers that differ between runs have no say, and one call then does for all. */
static OxLaneSet find_twins(const double *values, const OxOp *op, OxLaneSet members)
{
    const OxSlot slots[] = {op->a, op->b, op->c, op->to};

    for (guint i = 0; i < G_N_ELEMENTS(slots); i++)
        if (!is_same_in_all_lanes(AT(slots[i])))
            return 0;
    return members & (members - 1);
}

static void copy_to_twins(double *to, OxLaneSet members, OxLaneSet twins)
{
    if (!twins)
        return;
    double result = to[__builtin_ctz(members)];
    EACH_LANE(lane) {
        to[lane] = result;
    }
}

/* Like the next, FALSE if the opcode is not of its kind. */
static inline __attribute__((always_inline)) gboolean
run_arithmetic(double *values, guint opcode, const OxOp *op, const OxOp *end)
{
    switch (opcode) {
        ARITHMETIC_OPERATIONS(RUN_IN_ALL_LANES)
    default:
        return FALSE;
    }
}

static OUT_OF_LINE gboolean run_calls(double *values, OxLaneSet members, guint opcode,
                                      const OxOp *op, const OxOp *end)
{
    switch (opcode) {
        CALLING_OPERATIONS(RUN_IN_MEMBERS)
    default:
        return FALSE;
    }
}

/* Only a lane's own sim has its tables and its kernels' blocks side by side. */
#undef B
#undef C
#define B own[op->b]
#define C own[op->c]
#define RETURN_RESULT(opcode, result)                                                              \
    case opcode:                                                                                   \
        return (result);
#define RETURN_FROM_BLOCK(opcode, result)                                                          \
    case opcode:                                                                                   \
        for (OxSlot slot = op->b; slot <= op->c; slot++)                                           \
            own[slot] = AT(slot)[lane];                                                            \
        return (result);

static double compute_in_sim(const OxBundle *bundle, guint lane, guint opcode, const OxOp *op)
{
    const double *values = bundle->values, a = AT(op->a)[lane], old = AT(op->to)[lane];
    double *own = bundle->states[lane]->values;

    switch (opcode) {
        READING_OPERATIONS(RETURN_RESULT)
        BLOCK_OPERATIONS(RETURN_FROM_BLOCK)
    default:
        g_assert_not_reached();
    }
}

static OUT_OF_LINE void run_in_sims(OxBundle *bundle, guint opcode, const OxOp *op, const OxOp *end)
{
    for (; op < end; op++) {
        OX_EACH_IN_SET(lane, bundle->members) {
            ox_bundle_slot(bundle, op->to)[lane] = compute_in_sim(bundle, lane, opcode, op);
        }
    }
}

void WIDE(ox_run_tape)(OxBundle *bundle)
{
    const OxTape *tape = &bundle->tape;
    const OxOp *op = (gconstpointer)tape->ops->data;
    OxSegments *segments = bundle->segments;

    OX_EACH(const OxOpGroup, group, tape->groups) {
        const OxOp *end = op + group->n_ops;
        if (group->opcode == OX_FN_LOOKUP) {
            WIDE(ox_read_tables)(bundle, segments, op, end);
            segments += group->n_ops;
        } else if (!run_arithmetic(bundle->values, group->opcode, op, end) &&
                   !run_calls(bundle->values, bundle->members, group->opcode, op, end)) {
            run_in_sims(bundle, group->opcode, op, end);
        }
        op = end;
    }
}
