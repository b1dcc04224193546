#include "sim/slopes/calm.h"

#define OP(name, a, b) compute(calmer, OX_FN_##name, a, b)
#define NUMBER(number) add_slot(calmer->calm, number)

typedef struct {
    OxCalm *calm;
    const OxProgram *program;
    OxInstruction *makers; /* for each of the program's slots: what computed it, so far */
    GHashTable *chances;   /* the flows whose rule is chance */
} Calmer;

static OxSlot add_slot(OxCalm *calm, double value)
{
    g_array_append_val(calm->values, value);
    return calm->values->len - 1;
}

static void append(Calmer *calmer, guint opcode, OxOp op)
{
    OxInstruction instruction = {opcode, op};
    g_array_append_val(calmer->calm->instructions, instruction);
}

static OxSlot compute(Calmer *calmer, guint opcode, OxSlot a, OxSlot b)
{
    OxSlot to = NUMBER(0);
    append(calmer, opcode, (OxOp){to, a, b});
    return to;
}

/* FALSE if the opcode is not one of the distributions of variates.c. */
static gboolean add_mean(Calmer *calmer, guint distribution, OxSlot a, OxSlot b, OxSlot *mean)
{
    switch (distribution) {
    case OX_FN_BERNOULLI:
    case OX_FN_EXPRND:
    case OX_FN_LOGISTIC:
    case OX_FN_LOGNORMAL:
    case OX_FN_NORMAL:
    case OX_FN_POISSON:
        *mean = a;
        return TRUE;
    case OX_FN_BINOMIAL:
    case OX_FN_GAMMA:
        *mean = OP(MULTIPLY, a, b);
        return TRUE;
    case OX_FN_RANDOM:
        *mean = OP(DIVIDE, OP(ADD, a, b), NUMBER(2));
        return TRUE;
    case OX_FN_BETA:
        *mean = OP(DIVIDE, a, OP(ADD, a, b));
        return TRUE;
    case OX_FN_GEOMETRIC:
        *mean = OP(DIVIDE, NUMBER(1), a);
        return TRUE;
    case OX_FN_NEGBINOMIAL:
        *mean = OP(DIVIDE, a, b);
        return TRUE;
    case OX_FN_PARETO: /* infinite up to a shape of 1 */
        *mean = OP(DIVIDE, OP(MULTIPLY, a, b), OP(MAX, OP(SUBTRACT, a, NUMBER(1)), OX_SLOT_ZERO));
        return TRUE;
    case OX_FN_TRIANGULAR:
        *mean = OP(DIVIDE, OP(ADD, a, NUMBER(1)), NUMBER(3));
        return TRUE;
    case OX_FN_WEIBULL:
        *mean = OP(MULTIPLY, b, OP(EXP, OP(GAMMA_LN, OP(DIVIDE, OP(ADD, a, NUMBER(1)), a), 0), 0));
        return TRUE;
    default:
        return FALSE;
    }
}

/* A draw within limits gets the mean that it would have without; what follows keeps it within. */
static gboolean replace_draw(Calmer *calmer, guint opcode, OxOp op)
{
    if (opcode == OX_OP_DRAW_WITHIN) {
        opcode = (guint)g_array_index(calmer->calm->values, double, op.b);
        op = (OxOp){op.to, op.a, op.b + 1, op.b + 2};
    }
    OxSlot mean;
    if (!add_mean(calmer, opcode, op.b, op.c, &mean))
        return FALSE;
    append(calmer, OX_OP_COPY, (OxOp){op.to, mean});
    g_array_append_val(calmer->calm->means, op.to);
    return TRUE;
}

/* The mean of a toss is its probability, which would always count as true. */
static gboolean replace_choice(Calmer *calmer, guint opcode, OxOp op)
{
    if (opcode != OX_FN_IF || calmer->makers[op.a].opcode != OX_FN_BERNOULLI)
        return FALSE;
    append(calmer, OX_FN_ADD, (OxOp){op.to, op.c, OP(MULTIPLY, op.a, OP(SUBTRACT, op.b, op.c))});
    return TRUE;
}

/* A chance flow rounds its stock, plus an allowance, down to whole individuals. Between whole
 * numbers that would make a staircase of the field. */
static gboolean replace_head_count(Calmer *calmer, guint opcode, OxOp op)
{
    if (opcode != OX_FN_INT || calmer->makers[op.a].opcode != OX_FN_ADD ||
        !g_hash_table_contains(calmer->chances, GUINT_TO_POINTER(calmer->program->owners[op.to])))
        return FALSE;
    append(calmer, OX_OP_COPY, (OxOp){op.to, calmer->makers[op.a].op.a});
    return TRUE;
}

static void take(Calmer *calmer, guint opcode, OxOp op)
{
    calmer->makers[op.to] = (OxInstruction){opcode, op};
    OxOp still = op;
    OxSlot *operands[] = {&still.a, &still.b, &still.c};
    for (guint i = 0; i < G_N_ELEMENTS(operands); i++)
        if (*operands[i] == OX_SLOT_TIME)
            *operands[i] = calmer->calm->time;
    if (!replace_draw(calmer, opcode, still) &&
        !replace_choice(calmer, opcode, (OxOp){op.to, op.a, still.b, still.c}) &&
        !replace_head_count(calmer, opcode, op))
        append(calmer, opcode, still);
}

OxCalm ox_calm_new(const OxState *state)
{
    const OxProgram *program = state->program;
    OxCalm calm = {ox_array_new(sizeof(double)), ox_array_new(sizeof(OxInstruction)),
                   ox_array_new(sizeof(OxSlot))};
    g_array_append_vals(calm.values, state->values, program->numbers->len);
    calm.time = add_slot(&calm, state->values[OX_SLOT_TIME]);

    g_autofree OxInstruction *makers = g_new0(OxInstruction, program->numbers->len);
    g_autoptr(GHashTable) chances = g_hash_table_new(NULL, NULL);
    OX_EACH(const OxChance, chance, program->chances) {
        g_hash_table_add(chances, GUINT_TO_POINTER(chance->owner));
    }
    Calmer calmer = {&calm, program, makers, chances};
    const OxOp *op = (gconstpointer)program->step.tape.ops->data;
    OX_EACH(const OxOpGroup, group, program->step.tape.groups) {
        for (guint i = 0; i < group->n_ops; i++)
            take(&calmer, group->opcode, *op++);
    }
    return calm;
}

void ox_calm_clear(OxCalm *calm)
{
    g_array_unref(calm->values);
    g_array_unref(calm->instructions);
    g_array_unref(calm->means);
}
