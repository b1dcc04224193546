/* Where programs and runs meet the solver of networks. A network's program has the columns and the
 * numbers of its OxNetwork, the slots of the clock, and no tapes. */
#pragma once

#include "network/transient.h"
#include "sim/sim.h"

/* What ox_program_compile() does for a network. */
OxProgram *ox_program_compile_network(const OxModel *model, GPtrArray *problems);

OxSolverSettings ox_run_inputs_solver_settings(const OxRunInputs *inputs);

/* A row at the start time, for the caller: see ox_network_solve_steady(). NULL after adding an
 * error to `problems`. */
double *ox_program_solve_steady(OxProgram *program, const OxRunInputs *inputs, gboolean with_starts,
                                GPtrArray *problems);

/* How a network's run has gone so far. */
OxAccuracy ox_sim_accuracy(const OxSim *sim);

/* The rows of a network's run are `dt` apart from `origin` on, but the last is at the stop. */
double ox_network_count_rows(double origin, double stop, double dt);
double ox_network_row_time(double origin, double dt, guint64 row);
