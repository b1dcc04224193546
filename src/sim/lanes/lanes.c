/* Every run has a sim, which makes its first row. Those that can then go on as a bundle, and the
 * rest alone. */
#include "sim/lanes/lanes.h"

#include "sim/lanes/bundle.h"

struct OxLanes {
    const OxEngine *engine;
    OxSim *sims[OX_MAX_LANES];
    guint n_lanes;
    gboolean started, is_network;
    OxLaneSet with_rows;
    OxBundle *bundle; /* or NULL */
    double column[OX_MAX_LANES];
};

OxLanes *ox_lanes_new_with_engine(const OxEngine *engine, OxProgram *program,
                                  const OxRunInputs *const *inputs, guint n_lanes)
{
    g_assert(n_lanes >= 1 && n_lanes <= OX_MAX_LANES);

    OxLanes *lanes = g_new0(OxLanes, 1);
    lanes->engine = engine;
    lanes->n_lanes = n_lanes;
    lanes->is_network = ox_program_is_network(program);
    for (guint lane = 0; lane < n_lanes; lane++)
        lanes->sims[lane] = ox_sim_new(program, inputs[lane]);
    return lanes;
}

OxLanes *ox_lanes_new(OxProgram *program, const OxRunInputs *const *inputs, guint n_lanes)
{
    return ox_lanes_new_with_engine(ox_engine_at(ox_engine_count() - 1), program, inputs, n_lanes);
}

void ox_lanes_free(OxLanes *lanes)
{
    if (!lanes)
        return;
    ox_bundle_free(lanes->bundle);
    for (guint lane = 0; lane < lanes->n_lanes; lane++)
        ox_sim_free(lanes->sims[lane]);
    g_free(lanes);
}

static OxLaneSet bundled(const OxLanes *lanes)
{
    return lanes->bundle ? lanes->bundle->members : 0;
}

gboolean ox_lanes_next(OxLanes *lanes)
{
    OxLaneSet alone =
        lanes->started ? lanes->with_rows & ~bundled(lanes) : (1U << lanes->n_lanes) - 1;

    lanes->with_rows = lanes->bundle ? ox_bundle_next(lanes->bundle) : 0;
    OX_EACH_IN_SET(lane, alone) {
        if (ox_sim_next(lanes->sims[lane]))
            lanes->with_rows |= 1U << lane;
    }
    if (!lanes->started && !lanes->is_network)
        lanes->bundle = ox_bundle_new(lanes->engine, lanes->sims, lanes->with_rows);
    lanes->started = TRUE;
    return lanes->with_rows != 0;
}

guint ox_lanes_count_bundled(const OxLanes *lanes)
{
    return (guint)__builtin_popcount(lanes->with_rows & bundled(lanes));
}

gboolean ox_lanes_has_row(const OxLanes *lanes, guint lane)
{
    return (lanes->with_rows >> lane & 1) != 0;
}

gboolean ox_lanes_share_clock(const OxLanes *lanes)
{
    return bundled(lanes) == (1U << lanes->n_lanes) - 1 && lanes->bundle && lanes->bundle->pacer;
}

static const OxSim *clock_of(const OxLanes *lanes, guint lane)
{
    return bundled(lanes) >> lane & 1 && lanes->bundle->pacer ? lanes->bundle->pacer
                                                              : lanes->sims[lane];
}

gboolean ox_lanes_is_saved_row(const OxLanes *lanes, guint lane)
{
    return ox_sim_is_saved_row(clock_of(lanes, lane));
}

double ox_lanes_time(const OxLanes *lanes, guint lane)
{
    return ox_sim_time(clock_of(lanes, lane));
}

const double *ox_lanes_column(OxLanes *lanes, guint column)
{
    OxLaneSet alone = lanes->with_rows & ~bundled(lanes);

    if (bundled(lanes)) {
        const double *values = ox_bundle_slot(lanes->bundle, OX_SLOT_COLUMNS + column);
        if (!alone)
            return values;
        memcpy(lanes->column, values, sizeof lanes->column);
    }
    OX_EACH_IN_SET(lane, alone) {
        lanes->column[lane] = ox_sim_value(lanes->sims[lane], column);
    }
    return lanes->column;
}

const OxProblem *ox_lanes_failure(const OxLanes *lanes, guint lane)
{
    return ox_sim_failure(lanes->sims[lane]);
}
