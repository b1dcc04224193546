/* Gates are swept until none has more asked of it than it can give. A flow only ever lies between 0
 * and its request, and a cut is made to the one rate that both ends use, so material is conserved.
 */
#include "sim/limiter.h"

#include "sim/balance.h"

/* In a ring, cuts can chase each other for ever, each smaller than the last. After this many sweeps
 * a gate in a ring that is still short stops counting on what arrives in the step, which settles
 * it; after twice as many, any gate does. */
#define PATIENCE 64

/* How often a tape is run again for links from flows that are cut one because of another. */
#define MAX_PASSES 32

/* How often room that was left over is offered again. Each time reaches one stock further. */
#define MAX_OFFERS 64

/* A gate that has less than this share of its room left has none. */
#define NO_ROOM 1e-12

typedef struct {
    const OxProgram *program;
    double *values;
    const double *levels;
    gboolean has_spare; /* a gate that has cut may have room left */
} Limiter;

/* Rates at one gate. */
typedef struct {
    double room;      /* by itself */
    double available; /* with what the step's other flows add to it */
    double asked;
} Balance;

static inline const OxEnd *first_end(const Limiter *limiter, const OxGate *gate)
{
    return &g_array_index(limiter->program->ends, OxEnd, gate->first_end);
}

#define EACH_END(end, limiter, gate)                                                               \
    for (const OxEnd *(end) = first_end(limiter, gate), *end##_stop = (end) + (gate)->n_ends;      \
         (end) < end##_stop; (end)++)

static inline double index_of(const Limiter *limiter, const OxEnd *end)
{
    return (double)(end - &g_array_index(limiter->program->ends, OxEnd, 0));
}

static inline Balance balance_at(const Limiter *limiter, const OxGate *gate)
{
    const double *values = limiter->values;
    double asked = 0, given = 0;

    EACH_END(end, limiter, gate)
    {
        double use = end->use * values[end->rate];
        asked += ox_balance_asked(use);
        given += ox_balance_given(use);
    }
    if (gate->side == 0)
        return (Balance){values[gate->bound], MAX(0, values[gate->bound]), asked};

    double level = limiter->levels ? limiter->levels[gate->level] : values[gate->stock];
    double room = ox_balance_room(gate->side, level, values[gate->bound], values[OX_SLOT_DT]);
    return (Balance){room, ox_balance_available(room, given), asked};
}

/* Divides what is available among the flows' rates, or else among their extras. */
static void serve(Limiter *limiter, const OxGate *gate, Balance balance, gboolean extras)
{
    double *values = limiter->values, left = balance.available;

    EACH_END(end, limiter, gate)
    {
        OxSlot slot = extras ? end->extra : end->rate;
        double asked = end->use * values[slot];
        if (!(asked > 0))
            continue;
        if (!gate->by_priority || asked > left) {
            limiter->has_spare |= values[end->rate] != values[end->request] &&
                                  values[end->cause] != index_of(limiter, end);
            values[end->cause] = index_of(limiter, end);
            values[slot] = gate->by_priority ? end->use * left
                                             : values[slot] / balance.asked * balance.available;
        } else {
            limiter->has_spare = TRUE; /* It is served in full, and may yet be cut elsewhere. */
        }
        left = MAX(0, left - asked);
    }
}

/* TRUE if it had to cut. */
static gboolean limit_at(Limiter *limiter, const OxGate *gate, guint sweep)
{
    Balance balance = balance_at(limiter, gate);

    if (!ox_balance_is_short(balance.asked, balance.available, gate->n_ends))
        return FALSE;
    if (sweep >= (gate->in_ring ? PATIENCE : 2 * PATIENCE)) {
        balance.available = MAX(0, balance.room);
        limiter->has_spare = TRUE;
    }
    serve(limiter, gate, balance, FALSE);
    return TRUE;
}

/* TRUE if any flow was cut. Every other sweep goes in reverse, for flows that run backwards. */
static gboolean sweep_gates(Limiter *limiter)
{
    const GArray *gates = limiter->program->gates;

    for (guint sweep = 0;; sweep++) {
        gboolean cut = FALSE;
        for (guint i = 0; i < gates->len; i++)
            cut |= limit_at(
                limiter, &g_array_index(gates, OxGate, sweep % 2 ? gates->len - 1 - i : i), sweep);
        if (!cut)
            return sweep > 0;
    }
}

/* Takes the extras from flows at gates with no room left, and puts them down to those gates. */
static void refuse_extras(const Limiter *limiter, gboolean only_by_cause)
{
    double *values = limiter->values;

    OX_EACH(const OxGate, gate, limiter->program->gates) {
        Balance balance = balance_at(limiter, gate);
        if (balance.asked < balance.available * (1 - NO_ROOM))
            continue;
        EACH_END(end, limiter, gate)
        {
            if (end->use * values[end->extra] > 0 &&
                (!only_by_cause || values[end->cause] == index_of(limiter, end))) {
                values[end->extra] = 0;
                values[end->cause] = index_of(limiter, end);
            }
        }
    }
}

static void limit_extras_at(Limiter *limiter, const OxGate *gate)
{
    Balance now = balance_at(limiter, gate),
            extra = {.available = MAX(0, now.available - now.asked)};

    EACH_END(end, limiter, gate)
    extra.asked += MAX(0, end->use * limiter->values[end->extra]);
    if (extra.asked > extra.available)
        serve(limiter, gate, extra, TRUE);
}

/* Gives flows back as much of their cuts as both their ends have room for; FALSE if that is none. A
 * flow keeps its cause for as long as that gate is in its way. */
static gboolean offer_room(Limiter *limiter)
{
    const OxProgram *program = limiter->program;
    double *values = limiter->values;
    gboolean raised = FALSE;

    OX_EACH(const OxEnd, end, program->ends) {
        values[end->extra] = values[end->request] - values[end->rate];
    }
    refuse_extras(limiter, TRUE);
    refuse_extras(limiter, FALSE);
    OX_EACH(const OxGate, gate, program->gates) {
        limit_extras_at(limiter, gate);
    }
    OX_EACH(const OxEnd, end, program->ends) {
        double extra = values[end->extra], cut = values[end->request] - values[end->rate];
        if (!islessgreater(extra, 0))
            continue;
        values[end->rate] = extra == cut ? values[end->request] : values[end->rate] + extra;
        values[end->extra] = 0;
        raised = TRUE;
    }
    return raised;
}

/* TRUE if any flow was cut. A flow that is cut at its other end leaves its share of a gate unused,
 * and the rest get that: otherwise an oven with one empty feeder would never fill. */
static gboolean limit_flows(Limiter *limiter)
{
    limiter->has_spare = FALSE;
    gboolean cut = sweep_gates(limiter);
    guint offers = limiter->has_spare ? MAX_OFFERS : 0;

    while (offers > 0 && offer_room(limiter))
        offers--;
    return cut;
}

static gboolean is_stale(const OxFlowRead *read, const double *values)
{
    return islessgreater(values[read->value], values[read->rate]);
}

/* Lets links see the cuts that were made; TRUE if any had not. A link from a flow that is not cut
 * follows the request, so a correction runs down a whole chain of them in one pass. */
static gboolean override_reads(const GArray *reads, double *values, gboolean give_up)
{
    gboolean any_stale = FALSE;

    OX_EACH(const OxFlowRead, read, reads) {
        gboolean stale = is_stale(read, values);
        gboolean is_cut = values[read->rate] != values[read->request];
        values[read->override] = is_cut && !(stale && give_up) ? values[read->rate] : (double)NAN;
        any_stale |= stale;
    }
    return any_stale;
}

/* Each pass makes at least one more link right. One that is never right feeds its own flow's limit
 * by way of a flow that runs backwards, which compiling could not foresee: it reads the request. */
static void settle_reads(Limiter *limiter, const OxPhase *phase)
{
    double *values = limiter->values;
    guint last = MIN(phase->flow_reads->len, MAX_PASSES);

    for (guint pass = 0; pass <= last; pass++) {
        if (!override_reads(phase->flow_reads, values, pass == last))
            break;
        ox_tape_run(&phase->tape, values);
        limit_flows(limiter);
    }
    OX_EACH(const OxFlowRead, read, phase->flow_reads) {
        values[read->override] = NAN;
    }
}

gboolean ox_limiter_cut(const OxProgram *program, double *values, const double *levels)
{
    return limit_flows(&(Limiter){program, values, levels});
}

gboolean ox_limiter_has_stale_reads(const OxPhase *phase, const double *values)
{
    OX_EACH(const OxFlowRead, read, phase->flow_reads) {
        if (is_stale(read, values))
            return TRUE;
    }
    return FALSE;
}

void ox_limiter_settle_reads(const OxProgram *program, const OxPhase *phase, double *values,
                             const double *levels)
{
    settle_reads(&(Limiter){program, values, levels}, phase);
}

gboolean ox_limiter_limit(const OxProgram *program, const OxPhase *phase, double *values,
                          const double *levels)
{
    if (program->gates->len == 0 || !ox_limiter_cut(program, values, levels))
        return FALSE;
    ox_limiter_settle_reads(program, phase, values, levels);
    return TRUE;
}

gboolean ox_limiter_evaluate(const OxProgram *program, const OxPhase *phase, double *values,
                             const double *levels)
{
    ox_tape_run(&phase->tape, values);
    return ox_limiter_limit(program, phase, values, levels);
}
