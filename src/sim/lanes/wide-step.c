/* An engine: the rules of a step for all lanes at once, and the checks that tell which lanes need
 * their sims. */
#include "sim/balance.h"
#include "sim/lanes/wide.h"

typedef OxBundle Runs;

#include "sim/step-rules.h"

static inline void mark_short_lanes(const OxBundle *bundle, const OxGate *gate, double *marks)
{
    const OxEnd *ends = &g_array_index(bundle->program->ends, OxEnd, gate->first_end);
    const double *bound = AT(bundle->values, gate->bound), *dt = AT(bundle->values, OX_SLOT_DT);
    const double *level = AT(bundle->levels, gate->level);
    double asked[WIDTH] = {0}, given[WIDTH] = {0}, side = gate->side, n_ends = gate->n_ends;

    for (guint i = 0; i < gate->n_ends; i++) {
        const double *rate = AT(bundle->values, ends[i].rate), use = ends[i].use;
        EACH_LANE(lane) {
            asked[lane] += ox_balance_asked(use * rate[lane]);
            given[lane] += ox_balance_given(use * rate[lane]);
        }
    }
    EACH_LANE(lane) {
        double room = ox_balance_room(side, level[lane], bound[lane], dt[lane]);
        double at_bound = ox_balance_available(room, given[lane]), at_port = MAX(0, bound[lane]);
        double available = side == 0 ? at_port : at_bound;
        marks[lane] += ox_balance_is_short(asked[lane], available, n_ends) ? 1.0 : 0.0;
    }
}

/* The limiter changes nothing in a lane in which no gate is short. */
static void evaluate(OxBundle *bundle)
{
    double marks[WIDTH] = {0};

    WIDE(ox_run_tape)(bundle);
    OX_EACH(const OxGate, gate, bundle->program->gates) {
        mark_short_lanes(bundle, gate, marks);
    }
    ox_bundle_cut_flows(bundle, lanes_marked(marks));
}

static inline void do_chore(OxBundle *bundle, OxChore chore)
{
    ox_bundle_do_chore(bundle, chore);
}

static void step(OxBundle *bundle)
{
    take_step(bundle, bundle->method);
}

/* A sum is finite only if all its terms are, and a number times 0 is 0 only if it is finite. */
static OxLaneSet find_not_finite(const OxBundle *bundle)
{
    const OxSlot *slots = (gconstpointer)bundle->traffic.checked->data;
    double marks[WIDTH] = {0};

    /* In pairs, which halves the additions that wait for each other. */
    for (gsize i = 0, count = bundle->traffic.checked->len; i < count; i += 2) {
        const double *first = AT(bundle->values, slots[i]);
        const double *second = AT(bundle->values, slots[MIN(i + 1, count - 1)]);
        EACH_LANE(lane) {
            marks[lane] += first[lane] + second[lane];
        }
    }
    EACH_LANE(lane) {
        marks[lane] *= 0;
    }
    return lanes_marked(marks);
}

const OxEngine WIDE(ox_engine) = {G_STRINGIFY(INSTRUCTION_SET), step, evaluate, find_not_finite};
