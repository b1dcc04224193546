/* One step, by Euler's method, by Heun's (RK2) or by the classical Runge-Kutta method (RK4),
 * written once for any number of runs side by side. The file that includes this first defines
 *
 *     WIDTH            how many runs there are
 *     EACH_LANE(lane)  a loop over them
 *     Runs             a struct with an OxState's program, n_levels, slots and plumbing, and with
 *                      its values, levels, slopes and slope_sums, in which each entry is WIDTH
 * numbers
 *
 * and then the two functions that are declared below. */
#pragma once

#include "sim/state.h"

#include <string.h>

/* Runs the step's tape and limits the flows. */
static void evaluate(Runs *);
static inline void do_chore(Runs *, OxChore);

/* The numbers of all runs for one entry. */
#define AT(array, index) ((array) + WIDTH * (gsize)(index))

static void find_stage_slopes(const Runs *runs, double *slopes)
{
    const OxPlumbing *plumbing = &runs->plumbing;

    for (gsize i = 0; i < plumbing->n_stages; i++) {
        const OxChainStage *stage = &plumbing->stages[i];
        const double *before = AT(runs->values, stage->before);
        const double *value = AT(runs->values, stage->value), *time = AT(runs->values, stage->time);
        double *slope = AT(slopes, runs->n_levels - plumbing->n_stages + i);
        EACH_LANE(lane) {
            slope[lane] = (before[lane] - value[lane]) / time[lane];
        }
    }
}

/* The sum starts from 0, so that the order of its two terms cannot decide a zero's sign. */
static inline double net_rate(double in, double out)
{
    return 0 + in - out;
}

/* Of all levels but those of the mains before `first`. */
static void find_slopes_from(const Runs *runs, gsize first, double *slopes)
{
    const OxPlumbing *plumbing = &runs->plumbing;

    for (gsize i = first; i < plumbing->n_mains; i++) {
        const OxMains *mains = &plumbing->mains[i];
        const double *in = AT(runs->values, mains->in), *out = AT(runs->values, mains->out);
        double *slope = AT(slopes, mains->level);
        EACH_LANE(lane) {
            slope[lane] = net_rate(in[lane], out[lane]);
        }
    }
    for (gsize i = 0; i < plumbing->n_branches; i++) {
        const OxBranch *branch = &plumbing->branches[i];
        const double *rate = AT(runs->values, branch->rate), sign = branch->sign;
        double *slope = AT(slopes, branch->level);
        EACH_LANE(lane) {
            slope[lane] += sign * rate[lane];
        }
    }
    find_stage_slopes(runs, slopes);
}

static void find_slopes(const Runs *runs, double *slopes)
{
    find_slopes_from(runs, 0, slopes);
}

/* Puts a stock back on a bound that rounding alone has carried it over since it was committed. */
static void mend_rounding(Runs *runs)
{
    OX_EACH(const OxGate, gate, runs->program->gates) {
        const double *bounds = AT(runs->values, gate->bound);
        const double *committed = AT(runs->levels, gate->level);
        double *stock = AT(runs->values, gate->stock), side = gate->side;
        EACH_LANE(lane) {
            double bound = bounds[lane], level = stock[lane], before = committed[lane];
            gboolean has_crossed = side * (level - bound) < 0 && side * (before - bound) >= 0;
            /* Vectors are quicker without this branch, and a single run with it. */
            if (WIDTH > 1 || has_crossed)
                stock[lane] = has_crossed && isfinite(level) ? bound : level;
        }
    }
}

/* Sets the values to where the committed levels would be after `span` at these slopes. */
static void project(Runs *runs, const double *slopes, const double *restrict span)
{
    for (guint i = OX_CLOUD + 1; i < runs->n_levels; i++) {
        const double *level = AT(runs->levels, i), *slope = AT(slopes, i);
        double *value = AT(runs->values, runs->slots[i]);
        EACH_LANE(lane) {
            value[lane] = level[lane] + span[lane] * slope[lane];
        }
    }
    mend_rounding(runs);
}

static void move_by_euler(Runs *runs)
{
    find_slopes(runs, runs->slopes);
    project(runs, runs->slopes, AT(runs->values, OX_SLOT_DT));
}

/* The stages after the first, each of which starts out along the slopes of the one before. */
typedef struct {
    guint n_stages;
    struct {
        double reach, weight;
    } stages[3];
    double total_weight; /* with the first stage's 1 */
} Tableau;

static const Tableau heun = {1, {{1, 1}}, 2};
static const Tableau classical = {3, {{0.5, 2}, {0.5, 2}, {1, 1}}, 6};

static void add_to_slope_sums(Runs *runs, double weight)
{
    for (guint i = OX_CLOUD + 1; i < runs->n_levels; i++) {
        const double *slope = AT(runs->slopes, i);
        double *sum = AT(runs->slope_sums, i);
        EACH_LANE(lane) {
            sum[lane] += weight * slope[lane];
        }
    }
}

static void move_by_stages(Runs *runs, const Tableau *tableau)
{
    const double *dt = AT(runs->values, OX_SLOT_DT);
    double *time = AT(runs->values, OX_SLOT_TIME), *key = AT(runs->values, OX_SLOT_ROW_KEY);
    double row_time[WIDTH], span[WIDTH];

    EACH_LANE(lane) {
        row_time[lane] = time[lane];
        key[lane] = (double)NAN;
    }
    find_slopes(runs, runs->slope_sums);
    for (guint stage = 0; stage < tableau->n_stages; stage++) {
        EACH_LANE(lane) {
            span[lane] = tableau->stages[stage].reach * dt[lane];
            time[lane] = row_time[lane] + span[lane];
        }
        project(runs, stage == 0 ? runs->slope_sums : runs->slopes, span);
        evaluate(runs);
        find_slopes(runs, runs->slopes);
        add_to_slope_sums(runs, tableau->stages[stage].weight);
    }
    EACH_LANE(lane) {
        span[lane] = dt[lane] / tableau->total_weight;
    }
    project(runs, runs->slope_sums, span);
}

static void commit(Runs *runs)
{
    for (guint i = OX_CLOUD + 1; i < runs->n_levels; i++) {
        const double *value = AT(runs->values, runs->slots[i]);
        double *level = AT(runs->levels, i);
        EACH_LANE(lane) {
            level[lane] = value[lane];
        }
    }
}

static inline void follow_slope(Runs *runs, gsize index, OxSlot slot, const double *restrict dt)
{
    const double *slope = AT(runs->slopes, index);
    double *level = AT(runs->levels, index), *value = AT(runs->values, slot);

    EACH_LANE(lane) {
        value[lane] = level[lane] = level[lane] + dt[lane] * slope[lane];
    }
}

/* Moves by Euler's method and commits, in one pass over most levels. */
static void move_straight(Runs *runs)
{
    const OxPlumbing *plumbing = &runs->plumbing;
    double dt[WIDTH];

    memcpy(dt, AT(runs->values, OX_SLOT_DT), sizeof dt);
    find_slopes_from(runs, plumbing->n_simple, runs->slopes);
#pragma GCC unroll 4
    for (gsize i = 0; i < plumbing->n_simple; i++) {
        const OxMains *mains = &plumbing->mains[i];
        const double *in = AT(runs->values, mains->in), *out = AT(runs->values, mains->out);
        double *level = AT(runs->levels, mains->level), *value = AT(runs->values, mains->value);
        EACH_LANE(lane) {
            value[lane] = level[lane] = level[lane] + dt[lane] * net_rate(in[lane], out[lane]);
        }
    }
    for (gsize i = plumbing->n_simple; i < plumbing->n_mains; i++)
        follow_slope(runs, plumbing->mains[i].level, plumbing->mains[i].value, dt);
    for (gsize i = runs->n_levels - plumbing->n_stages; i < runs->n_levels; i++)
        follow_slope(runs, i, runs->slots[i], dt);
}

static void move_and_mend(Runs *runs, OxMethod method)
{
    if (method == OX_METHOD_EULER)
        move_by_euler(runs);
    else
        move_by_stages(runs, method == OX_METHOD_RK2 ? &heun : &classical);
    if (runs->program->machines->len > 0) {
        do_chore(runs, OX_CHORE_MACHINES);
        mend_rounding(runs);
    }
    do_chore(runs, OX_CHORE_COUNTS);
    commit(runs);
}

/* Moves from a row that has been evaluated to the levels of the next, which has not. */
static void take_step(Runs *runs, OxMethod method)
{
    const OxProgram *program = runs->program;
    gboolean may_need_mending =
        program->gates->len > 0 || program->machines->len > 0 || program->counted_levels->len > 0;

    do_chore(runs, OX_CHORE_FEED);
    if (method == OX_METHOD_EULER && !may_need_mending)
        move_straight(runs);
    else
        move_and_mend(runs, method);
    do_chore(runs, OX_CHORE_GIVE);
}
