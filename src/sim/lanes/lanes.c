#include "sim/lanes/lanes.h"

#include "sim/sim.h"

struct OxLanes {
    guint n_lanes;
    OxSim *sims[OX_MAX_LANES];
    gboolean has_row[OX_MAX_LANES];
    double column[OX_MAX_LANES];
};

OxLanes *ox_lanes_new(OxProgram *program, const OxRunInputs *const *inputs, guint n_lanes)
{
    OxLanes *lanes = g_new0(OxLanes, 1);
    lanes->n_lanes = n_lanes;
    for (guint lane = 0; lane < n_lanes; lane++)
        lanes->sims[lane] = ox_sim_new(program, inputs[lane]);
    return lanes;
}

void ox_lanes_free(OxLanes *lanes)
{
    for (guint lane = 0; lane < lanes->n_lanes; lane++)
        ox_sim_free(lanes->sims[lane]);
    g_free(lanes);
}

gboolean ox_lanes_next(OxLanes *lanes)
{
    gboolean any = FALSE;
    for (guint lane = 0; lane < lanes->n_lanes; lane++)
        any |= lanes->has_row[lane] = ox_sim_next(lanes->sims[lane]);
    return any;
}

gboolean ox_lanes_has_row(const OxLanes *lanes, guint lane)
{
    return lanes->has_row[lane];
}

gboolean ox_lanes_is_saved_row(const OxLanes *lanes, guint lane)
{
    return ox_sim_is_saved_row(lanes->sims[lane]);
}

double ox_lanes_time(const OxLanes *lanes, guint lane)
{
    return ox_sim_time(lanes->sims[lane]);
}

const double *ox_lanes_column(OxLanes *lanes, guint column)
{
    for (guint lane = 0; lane < lanes->n_lanes; lane++)
        lanes->column[lane] = ox_sim_row(lanes->sims[lane])[column];
    return lanes->column;
}

const OxProblem *ox_lanes_failure(const OxLanes *lanes, guint lane)
{
    return ox_sim_failure(lanes->sims[lane]);
}
