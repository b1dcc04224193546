#include "sim/lanes/bundle.h"

#include "sim/lanes/tailor.h"
#include "sim/limiter.h"
#include "sim/sim-private.h"

/* A step takes as long however many lanes are in use, and fewer runs than this are quicker alone.
 */
#define FEWEST_MEMBERS 3

static gboolean is_worth_bundling(OxLaneSet lanes)
{
    return __builtin_popcount(lanes) >= FEWEST_MEMBERS;
}

/* HISTORY evaluates each run's row again, as often as that run needs. */
static gboolean recalls_history(const OxProgram *program)
{
    OX_EACH(const OxMemory, memory, program->memories) {
        if (memory->function == OX_FN_HISTORY)
            return TRUE;
    }
    return FALSE;
}

static gboolean step_alike(const OxSim *sim, const OxSim *other)
{
    const OxState *state = ox_sim_state(sim);
    const double *other_values = ox_sim_state(other)->values;

    OX_EACH(const OxChain, chain, state->program->chains) {
        if ((guint)state->values[chain->order] != (guint)other_values[chain->order])
            return FALSE;
    }
    return sim->method == other->method;
}

/* The largest set of runs that have one method, and the same stages in their smooths and delays. */
static OxLaneSet choose_members(OxSim *const *sims, OxLaneSet candidates)
{
    OxLaneSet best = 0;

    while (candidates) {
        OxLaneSet alike = 0;
        OX_EACH_IN_SET(lane, candidates) {
            if (step_alike(sims[__builtin_ctz(candidates)], sims[lane]))
                alike |= 1U << lane;
        }
        best = __builtin_popcount(alike) > __builtin_popcount(best) ? alike : best;
        candidates &= ~alike;
    }
    return best;
}

static double *new_entries(gsize count)
{
    return g_aligned_alloc(count, OX_MAX_LANES * sizeof(double), OX_LANE_ALIGNMENT);
}

static double *interleave(const double *const *sources, gsize count)
{
    double *entries = new_entries(count);

    for (gsize i = 0; i < count; i++)
        for (gsize lane = 0; lane < OX_MAX_LANES; lane++)
            entries[i * OX_MAX_LANES + lane] = sources[lane][i];
    return entries;
}

/* Empty lanes start as copies of a member, so that every lane has the orders of the chains. */
static void load_members(OxBundle *bundle, const OxState *first)
{
    const double *values[OX_MAX_LANES], *levels[OX_MAX_LANES];

    for (guint lane = 0; lane < OX_MAX_LANES; lane++) {
        const OxState *state = bundle->states[lane] ? bundle->states[lane] : first;
        values[lane] = state->values;
        levels[lane] = state->levels;
    }
    bundle->values = interleave(values, first->n_values);
    bundle->levels = interleave(levels, first->n_levels);
}

/* Whether nothing but a value that is not finite can set one run's clock apart from the others',
 * and nothing but the tape reads it. */
static gboolean can_share_clock(const OxBundle *bundle, const OxSim *leader)
{
    const OxProgram *program = bundle->program;

    OX_EACH_IN_SET(lane, bundle->members) {
        if (!ox_sim_keeps_pace(bundle->sims[lane], leader))
            return FALSE;
    }
    return bundle->traffic.watched->len == 0 && program->stop_when < 0 &&
           program->draws->len == 0 && program->chances->len == 0 && program->memories->len == 0 &&
           program->machines->len == 0;
}

OxBundle *ox_bundle_new(const OxEngine *engine, OxSim *const *sims, OxLaneSet candidates)
{
    OxLaneSet members = choose_members(sims, candidates);
    if (!is_worth_bundling(members))
        return NULL;
    OxSim *leader = sims[__builtin_ctz(members)];
    const OxState *first = ox_sim_state(leader);
    if (recalls_history(first->program))
        return NULL;

    OxBundle *bundle = g_new(OxBundle, 1);
    *bundle = (OxBundle){
        .program = first->program,
        .engine = engine,
        .method = leader->method,
        .slopes = new_entries(first->n_levels),
        .slope_sums = new_entries(first->n_levels),
        .n_levels = first->n_levels,
        .slots = first->slots,
        .plumbing = first->plumbing,
        .members = members,
    };
    OX_EACH_IN_SET(lane, members) {
        bundle->sims[lane] = sims[lane];
        bundle->states[lane] = &sims[lane]->state;
    }
    load_members(bundle, first);
    ox_traffic_init(&bundle->traffic, first);
    bundle->tape = ox_bundle_tailor_tape(bundle);
    bundle->segments = g_aligned_alloc0(ox_tape_count_lookups(&bundle->tape), sizeof(OxSegments),
                                        OX_LANE_ALIGNMENT);
    bundle->pacer = can_share_clock(bundle, leader) ? leader : NULL;
    return bundle;
}

void ox_bundle_free(OxBundle *bundle)
{
    if (!bundle)
        return;
    g_aligned_free(bundle->values);
    g_aligned_free(bundle->levels);
    g_aligned_free(bundle->slopes);
    g_aligned_free(bundle->slope_sums);
    g_aligned_free(bundle->segments);
    ox_tape_clear(&bundle->tape);
    ox_traffic_clear(&bundle->traffic);
    g_free(bundle);
}

static void copy_to_sim(const OxBundle *bundle, guint lane, const GArray *slots)
{
    double *values = bundle->states[lane]->values;

    OX_EACH(const OxSlot, slot, slots) {
        values[*slot] = ox_bundle_slot(bundle, *slot)[lane];
    }
}

static void copy_levels_to_sim(const OxBundle *bundle, guint lane)
{
    double *levels = bundle->states[lane]->levels;

    for (gsize i = 0; i < bundle->n_levels; i++)
        levels[i] = bundle->levels[i * OX_MAX_LANES + lane];
}

static void copy_from_sim(OxBundle *bundle, guint lane, const GArray *slots)
{
    const double *values = bundle->states[lane]->values;

    OX_EACH(const OxSlot, slot, slots) {
        ox_bundle_slot(bundle, *slot)[lane] = values[*slot];
    }
}

void ox_bundle_do_chore(OxBundle *bundle, OxChore chore)
{
    const OxExchange *exchange = &bundle->traffic.chores[chore];
    if (!bundle->traffic.has_chore[chore])
        return;

    OX_EACH_IN_SET(lane, bundle->members) {
        copy_to_sim(bundle, lane, exchange->reads);
        if (chore == OX_CHORE_COUNTS)
            copy_levels_to_sim(bundle, lane);
        ox_state_do_chore(bundle->states[lane], chore);
        copy_from_sim(bundle, lane, exchange->writes);
    }
}

static void cut_flows_in(OxBundle *bundle, guint lane)
{
    const OxProgram *program = bundle->program;
    const OxState *state = bundle->states[lane];

    copy_to_sim(bundle, lane, bundle->traffic.cutting.reads);
    copy_levels_to_sim(bundle, lane);
    ox_limiter_cut(program, state->values, state->levels);
    copy_from_sim(bundle, lane, bundle->traffic.cutting.writes);
    if (!ox_limiter_has_stale_reads(&program->step, state->values))
        return;

    copy_to_sim(bundle, lane, bundle->traffic.varying);
    ox_limiter_settle_reads(program, &program->step, state->values, state->levels);
    copy_from_sim(bundle, lane, bundle->traffic.varying);
}

void ox_bundle_cut_flows(OxBundle *bundle, OxLaneSet lanes)
{
    OX_EACH_IN_SET(lane, lanes & bundle->members) {
        cut_flows_in(bundle, lane);
    }
}

static void release(OxBundle *bundle, guint lane)
{
    copy_to_sim(bundle, lane, bundle->traffic.varying);
    copy_levels_to_sim(bundle, lane);
    bundle->members &= ~(1U << lane);
}

static void tick(OxBundle *bundle, guint lane)
{
    const double *values = bundle->states[lane]->values;

    ox_sim_tick(bundle->sims[lane]);
    for (OxSlot slot = OX_SLOT_TIME; slot <= OX_SLOT_ROW_KEY; slot++)
        ox_bundle_slot(bundle, slot)[lane] = values[slot];
}

/* A sim needs the whole row to say what is not finite, or to start again with other times. */
static gboolean accept_row(OxBundle *bundle, guint lane, gboolean is_finite)
{
    copy_to_sim(bundle, lane, bundle->traffic.watched);
    if (!is_finite || ox_sim_asks_for_other_times(bundle->sims[lane]))
        release(bundle, lane);
    return ox_sim_accept_row(bundle->sims[lane], is_finite);
}

static OxLaneSet accept_rows(OxBundle *bundle, OxLaneSet not_finite)
{
    OxLaneSet with_rows = 0;

    OX_EACH_IN_SET(lane, bundle->members) {
        if (accept_row(bundle, lane, !(not_finite >> lane & 1)))
            with_rows |= 1U << lane;
    }
    OX_EACH_IN_SET(lane, is_worth_bundling(bundle->members) ? 0 : bundle->members) {
        release(bundle, lane);
    }
    return with_rows;
}

static OxLaneSet next_by_own_clocks(OxBundle *bundle)
{
    OX_EACH_IN_SET(lane, bundle->members) {
        if (!ox_sim_may_step(bundle->sims[lane]))
            bundle->members &= ~(1U << lane);
    }
    if (!bundle->members)
        return 0;

    bundle->engine->step(bundle);
    OX_EACH_IN_SET(lane, bundle->members) {
        tick(bundle, lane);
    }
    bundle->engine->evaluate(bundle);
    return accept_rows(bundle, bundle->engine->find_not_finite(bundle));
}

static void stop_sharing_clock(OxBundle *bundle)
{
    OX_EACH_IN_SET(lane, bundle->members) {
        ox_sim_catch_up(bundle->sims[lane], bundle->pacer);
    }
    bundle->pacer = NULL;
}

static OxLaneSet next_by_shared_clock(OxBundle *bundle)
{
    OxSim *pacer = bundle->pacer;

    bundle->engine->step(bundle);
    ox_sim_tick(pacer);
    for (OxSlot slot = OX_SLOT_TIME; slot <= OX_SLOT_ROW_KEY; slot++) {
        double value = pacer->state.values[slot];
        for (guint lane = 0; lane < OX_MAX_LANES; lane++)
            ox_bundle_slot(bundle, slot)[lane] = value;
    }
    bundle->engine->evaluate(bundle);

    OxLaneSet not_finite = bundle->engine->find_not_finite(bundle) & bundle->members;
    if (not_finite) {
        stop_sharing_clock(bundle);
        return accept_rows(bundle, not_finite);
    }
    ox_sim_decide_saving(pacer);
    return bundle->members;
}

OxLaneSet ox_bundle_next(OxBundle *bundle)
{
    if (bundle->pacer && !ox_sim_may_step(bundle->pacer))
        stop_sharing_clock(bundle);
    return bundle->pacer ? next_by_shared_clock(bundle) : next_by_own_clocks(bundle);
}
