#include "sim/probe.h"

#include "expr/draws.h"
#include "sim/program-private.h"

#include <string.h>

/* Judging an element takes its operations times its inputs; one that takes more is left out. */
#define MOST_ELEMENT_COST 250000
#define NUDGE 1e-6
/* As a share of the values concerned: anything less may be rounding. */
#define ROUNDING 1e-12

/* The operations of one element, which can be run again on other inputs. */
typedef struct {
    OxId element;
    OxSlot result;
    OxTape tape;
    guint first_input, n_inputs;
    double peak;
} Part;

typedef struct {
    OxSlot slot;
    double before; /* at the last look */
} Input;

typedef struct {
    OxOp op;
    guint first_overrun; /* of the two that all readings of a table share */
} Reading;

struct OxProbe {
    const OxProgram *program;
    GArray *parts;
    GArray *inputs, *effects; /* side by side */
    GArray *readings;
    GHashTable *tables; /* from a table's first slot to its first overrun plus one */
    GArray *overruns;
    double *scratch, *spare; /* each as long as the values */
    double links_cost;
    gboolean jumps;
};

/* The column that a slot was made for, or -1. */
static int column_of(const OxProbe *probe, OxSlot slot)
{
    OxId owner = probe->program->owners[slot];
    return owner ? (int)probe->program->owner_columns[owner] : -1;
}

static OxId owner_of(const OxProbe *probe, OxSlot slot)
{
    OxId owner = probe->program->owners[slot];
    return owner ? ox_owner_element(probe->program, owner) : 0;
}

/* The table of functions begins with the tests of truth. */
static gboolean can_jump(guint opcode, const OxOp *op)
{
    return opcode <= OX_FN_AT_LEAST || opcode == OX_FN_IF || opcode == OX_FN_MOD ||
           opcode == OX_FN_INT || opcode == OX_FN_ROUND || opcode == OX_FN_TRUNC ||
           opcode == OX_FN_REM || opcode == OX_FN_QUANTUM || opcode == OX_FN_LOOKUP_BACKWARD ||
           opcode == OX_FN_LOOKUP_FORWARD || opcode == OX_OP_HOLD || op->a == OX_SLOT_JUMP_TIME;
}

static void add_table(OxProbe *probe, const OxOp *op)
{
    OxId element = owner_of(probe, op->b);
    OxOverrun ends[] = {{element, FALSE, NAN, NAN}, {element, TRUE, NAN, NAN}};
    gpointer table = GUINT_TO_POINTER(op->b);

    if (!g_hash_table_contains(probe->tables, table)) {
        g_hash_table_insert(probe->tables, table, GUINT_TO_POINTER(probe->overruns->len + 1));
        g_array_append_vals(probe->overruns, ends, G_N_ELEMENTS(ends));
    }
    Reading reading = {*op, GPOINTER_TO_UINT(g_hash_table_lookup(probe->tables, table)) - 1};
    g_array_append_val(probe->readings, reading);
}

/* A draw may go either way when it is nudged, so it is judged by what rises with its mean. */
static guint stand_in_for_draw(guint distribution, OxOp *op)
{
    gboolean swaps = distribution == OX_FN_PARETO || distribution == OX_FN_WEIBULL;

    *op = (OxOp){op->to, swaps ? op->c : op->b, swaps ? op->b : op->c};
    switch (distribution) {
    case OX_FN_BINOMIAL:
    case OX_FN_GAMMA:
        return OX_FN_MULTIPLY;
    case OX_FN_BETA:
    case OX_FN_NEGBINOMIAL:
    case OX_FN_PARETO:
        return OX_FN_DIVIDE;
    case OX_FN_RANDOM:
        return OX_FN_ADD;
    case OX_FN_GEOMETRIC:
        return OX_FN_NEGATE;
    default:
        return OX_OP_COPY;
    }
}

/* What a step holds is let go here, or no nudge would get through it. */
static void add_op(OxTape *tape, guint opcode, OxOp op)
{
    if (opcode == OX_OP_HOLD) {
        op = (OxOp){op.to, op.b};
        opcode = OX_OP_COPY;
    } else if (ox_function_is_draw(opcode) && !ox_opcode_reads_table(opcode)) {
        opcode = stand_in_for_draw(opcode, &op);
    }
    g_array_append_vals(tape->groups, &(OxOpGroup){opcode, 1}, 1);
    g_array_append_val(tape->ops, op);
}

/* Gives each operation to the part of the element that it was made for. */
static void share_out(OxProbe *probe, const OxTape *tape)
{
    const OxOp *op = (gconstpointer)tape->ops->data;
    OX_EACH(const OxOpGroup, group, tape->groups) {
        for (guint i = 0; i < group->n_ops; i++, op++) {
            int column = column_of(probe, op->to);
            if (column < 0)
                continue;
            Part *part = &g_array_index(probe->parts, Part, column);
            add_op(&part->tape, group->opcode, *op);
            probe->jumps |= can_jump(group->opcode, op);
            if (group->opcode == OX_FN_LOOKUP && owner_of(probe, op->b))
                add_table(probe, op);
        }
    }
}

static gboolean computes(const Part *part, OxSlot slot)
{
    OX_EACH(const OxOp, op, part->tape.ops) {
        if (op->to == slot)
            return TRUE;
    }
    return FALSE;
}

/* `seen_by` has, for each slot, the last column that was found to read it. */
static void find_inputs(OxProbe *probe, Part *part, OxSlot *seen_by)
{
    OxSlot own = OX_SLOT_COLUMNS + (part - (Part *)(gpointer)probe->parts->data);
    part->first_input = probe->inputs->len;
    const OxOpGroup *group = (gconstpointer)part->tape.groups->data;
    OX_EACH(const OxOp, op, part->tape.ops) {
        const OxSlot operands[] = {op->a, op->b, op->c};
        guint n_values = ox_opcode_reads_table((group++)->opcode) ? 1 : G_N_ELEMENTS(operands);
        for (guint i = 0; i < n_values; i++) {
            OxId source = owner_of(probe, operands[i]);
            gboolean is_input = source == part->element
                                    ? operands[i] - OX_SLOT_COLUMNS < probe->parts->len
                                    : source != 0;
            if (!is_input || seen_by[operands[i]] == own)
                continue;
            seen_by[operands[i]] = own;
            Input input = {operands[i], NAN};
            OxEffect effect = {source, part->element, NAN, NAN};
            g_array_append_val(probe->inputs, input);
            g_array_append_val(probe->effects, effect);
        }
    }
    part->n_inputs = probe->inputs->len - part->first_input;
    double cost = (double)part->n_inputs * part->tape.ops->len;
    if (cost > MOST_ELEMENT_COST || !computes(part, part->result))
        part->n_inputs = 0;
    else
        probe->links_cost += 8 * cost;
}

static void add_parts(OxProbe *probe)
{
    const OxProgram *program = probe->program;
    for (guint i = 0; i < ox_columns_count(program->columns); i++) {
        Part part = {ox_columns_element(program->columns, i),
                     OX_SLOT_COLUMNS + i,
                     {ox_array_new(sizeof(OxOpGroup)), ox_array_new(sizeof(OxOp))}};
        g_array_append_val(probe->parts, part);
    }
    share_out(probe, &program->constants);
    share_out(probe, &program->step.tape);

    /* What a store's rule gives is the next step's value. */
    OX_EACH(const OxPipeline, pipeline, program->pipelines) {
        if (pipeline->out - OX_SLOT_COLUMNS < probe->parts->len)
            g_array_index(probe->parts, Part, pipeline->out - OX_SLOT_COLUMNS).result =
                pipeline->feed;
    }
    g_autofree OxSlot *seen_by = g_new0(OxSlot, program->numbers->len);
    OX_EACH(Part, part, probe->parts) {
        find_inputs(probe, part, seen_by);
    }
}

OxProbe *ox_probe_new(const OxProgram *program)
{
    OxProbe *probe = g_new(OxProbe, 1);
    *probe = (OxProbe){
        .program = program,
        .parts = ox_array_new(sizeof(Part)),
        .inputs = ox_array_new(sizeof(Input)),
        .effects = ox_array_new(sizeof(OxEffect)),
        .readings = ox_array_new(sizeof(Reading)),
        .tables = g_hash_table_new(NULL, NULL),
        .overruns = ox_array_new(sizeof(OxOverrun)),
        .scratch = g_new(double, program->numbers->len),
        .spare = g_new(double, program->numbers->len),
        .links_cost = program->numbers->len,
        .jumps = program->pipelines->len > 0 || program->memories->len > 0,
    };
    add_parts(probe);
    return probe;
}

void ox_probe_free(OxProbe *probe)
{
    OX_EACH(Part, part, probe->parts) {
        ox_tape_clear(&part->tape);
    }
    GArray *arrays[] = {probe->parts, probe->inputs, probe->effects, probe->readings,
                        probe->overruns};
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_hash_table_unref(probe->tables);
    g_free(probe->scratch);
    g_free(probe->spare);
    g_free(probe);
}

static const double *values_of(const OxSim *sim)
{
    return ox_sim_row(sim) - OX_SLOT_COLUMNS;
}

void ox_probe_watch_tables(OxProbe *probe, const OxSim *sim)
{
    const double *values = values_of(sim);
    OX_EACH(const Reading, reading, probe->readings) {
        const OxOp *table = &reading->op;
        double x = values[table->a], low = values[table->b], high = values[table->c - 1];
        double allowance = ROUNDING * fmax(fabs(low), fabs(high));
        gboolean above = x > high + allowance;
        if (!above && !(x < low - allowance))
            continue;
        OxOverrun *overrun =
            &g_array_index(probe->overruns, OxOverrun, reading->first_overrun + above);
        overrun->since = fmin(overrun->since, ox_sim_time(sim));
        overrun->farthest = (above ? fmax : fmin)(overrun->farthest, x);
    }
}

static double result_with(const OxProbe *probe, const Part *part, OxSlot input, double value)
{
    double kept = probe->scratch[input];
    probe->scratch[input] = value;
    ox_tape_run(&part->tape, probe->scratch);
    probe->scratch[input] = kept;
    return probe->scratch[part->result];
}

/* How the result answers to more of an input. A switch is flat wherever it is nudged, so there the
 * input's move since the last look stands in. */
static double response(const OxProbe *probe, const Part *part, const Input *input)
{
    double x = probe->scratch[input->slot], nudge = NUDGE * (x != 0 ? fabs(x) : NUDGE);
    double rise = result_with(probe, part, input->slot, x + nudge) -
                  result_with(probe, part, input->slot, x - nudge);
    if (rise != 0 || !islessgreater(x, input->before))
        return rise;
    return result_with(probe, part, input->slot, fmax(x, input->before)) -
           result_with(probe, part, input->slot, fmin(x, input->before));
}

/* A link from a flow reads what really flowed, not what was asked for. Draws are held, as one made
 * afresh may go either way by chance. */
static void load(OxProbe *probe, const double *values)
{
    memcpy(probe->scratch, values, probe->program->numbers->len * sizeof(double));
    probe->scratch[OX_SLOT_ROW_KEY] = NAN;
    OX_EACH(const OxFlowRead, read, probe->program->step.flow_reads) {
        probe->scratch[read->request] = values[read->rate];
    }
}

static void watch_part(OxProbe *probe, Part *part, double time)
{
    part->peak = fmax(part->peak, fabs(probe->scratch[part->result]));
    for (guint i = part->first_input; i < part->first_input + part->n_inputs; i++) {
        Input *input = &g_array_index(probe->inputs, Input, i);
        OxEffect *effect = &g_array_index(probe->effects, OxEffect, i);
        double rise = response(probe, part, input);
        if (rise > ROUNDING * part->peak)
            effect->raised = fmin(effect->raised, time);
        else if (rise < -ROUNDING * part->peak)
            effect->lowered = fmin(effect->lowered, time);
        input->before = probe->scratch[input->slot];
    }
}

/* A part's trials must not reach those who read it, so what it writes is swapped out and back. */
static void copy_outputs(const Part *part, double *to, const double *from)
{
    OX_EACH(const OxOp, op, part->tape.ops) {
        to[op->to] = from[op->to];
    }
}

void ox_probe_watch_links(OxProbe *probe, const OxSim *sim)
{
    load(probe, values_of(sim));
    OX_EACH(Part, part, probe->parts) {
        if (part->n_inputs == 0)
            continue;
        copy_outputs(part, probe->spare, probe->scratch);
        watch_part(probe, part, ox_sim_time(sim));
        copy_outputs(part, probe->scratch, probe->spare);
    }
}

double ox_probe_step_cost(const OxProbe *probe)
{
    const OxProgram *program = probe->program;
    return (double)program->step.tape.ops->len + program->levels->len + program->pipes->len +
           4.0 * program->ends->len + probe->parts->len;
}

double ox_probe_links_cost(const OxProbe *probe)
{
    return probe->links_cost;
}

gboolean ox_probe_finds_jumps(const OxProbe *probe)
{
    return probe->jumps;
}

const GArray *ox_probe_overruns(const OxProbe *probe)
{
    return probe->overruns;
}

const GArray *ox_probe_effects(const OxProbe *probe)
{
    return probe->effects;
}

/* A delay of order 0 has a chain too, which nothing reads. */
GArray *ox_probe_find_lags(const OxProbe *probe, const OxSim *sim)
{
    GArray *lags = ox_array_new(sizeof(OxLag));
    OX_EACH(const OxChain, chain, probe->program->chains) {
        OxLag lag = {ox_owner_element(probe->program, chain->owner), chain->last - OX_SLOT_COLUMNS};
        if (values_of(sim)[chain->idle] == 0)
            g_array_append_val(lags, lag);
    }
    return lags;
}
