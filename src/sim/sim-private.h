/* The inside of a sim, for the two files that make it up, and for lanes, which step and evaluate
 * many runs at once and leave each run's clock, saving and failures to its sim. */
#pragma once

#include "sim/network.h"
#include "sim/sim.h"
#include "sim/state.h"

/* How far a run has come. */
typedef struct {
    /* Time is counted, not summed: from the start, or from the last change of dt. */
    double origin;
    guint64 steps_to_origin, step, last_step;

    /* Likewise, saved rows are counted from the one at which their interval changed. */
    double save_origin, save_every, n_saved;
    gboolean is_saved;
} OxPace;

struct OxSim {
    OxProgram *program;
    OxState state;
    OxTransient *transient; /* of a network, whose state is then only the clock */
    OxMethod method;
    double run_key; /* of the seed and the run's number */
    gboolean started;
    OxPace pace;
    double dt_share; /* of what an element asks for */
    GPtrArray *problems;
};

/* What sim.c and sim-times.c do for each other. On FALSE the run has failed. */
gboolean ox_sim_evaluate_afresh(OxSim *sim, const OxPhase *blame);
gboolean ox_sim_fit_pipelines(OxSim *sim, double old_dt); /* in steps of which they were filled */
void ox_sim_count_from(OxSim *sim, double origin, double dt);
gboolean ox_sim_start_clock(OxSim *sim);
gboolean ox_sim_follow_controls(OxSim *sim);
void ox_sim_decide_saving(OxSim *sim);

/* The rest are for lanes: first the parts of ox_sim_next() after the first row. */

/* FALSE if the run is over, or has failed. */
gboolean ox_sim_may_step(OxSim *sim);

/* After a step, sets the slots of the clock for the next row. */
void ox_sim_tick(OxSim *sim);

/* Whether the evaluated row wants another stop time or dt. */
gboolean ox_sim_asks_for_other_times(const OxSim *sim);

/* Takes the evaluated row as the present one; FALSE if the run fails there. While the row is finite
 * and asks for no other times, it reads only the slots of the clock, the controls and the draws. */
gboolean ox_sim_accept_row(OxSim *sim, gboolean is_finite);

/* Whether two runs are on rows of one time, and have the same ones to come and to save unless their
 * values decide otherwise. */
gboolean ox_sim_keeps_pace(const OxSim *sim, const OxSim *other);

/* Puts the clock of a run that kept pace with another where that one's is now. */
void ox_sim_catch_up(OxSim *sim, const OxSim *other);
