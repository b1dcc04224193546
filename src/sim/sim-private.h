/* The parts of ox_sim_next() after the first row, for lanes, which step and evaluate many runs at
 * once and leave each run's clock, saving and failures to its sim. */
#pragma once

#include "sim/sim.h"
#include "sim/state.h"

/* Lent. */
OxState *ox_sim_edit_state(OxSim *sim);
OxMethod ox_sim_method(const OxSim *sim);

/* FALSE if the run is over, or has failed. */
gboolean ox_sim_may_step(OxSim *sim);

/* After a step, sets the slots of the clock for the next row. */
void ox_sim_tick(OxSim *sim);

/* Whether the evaluated row wants another stop time or dt. */
gboolean ox_sim_asks_for_other_times(const OxSim *sim);

/* Takes the evaluated row as the present one; FALSE if the run fails there. While the row is finite
 * and asks for no other times, it reads only the slots of the clock, the controls and the draws. */
gboolean ox_sim_accept_row(OxSim *sim, gboolean is_finite);
