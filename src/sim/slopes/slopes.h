/* The net rates of two stocks at any pair of their levels, with all else as it is in one row of a
 * run: other stocks, delays and the clock are held, and random draws give their means. The rates
 * come from the program's own operations and limiter. Slopes copy what they need of the run, and
 * belong to one thread. */
#pragma once

#include "results/plane.h"
#include "sim/sim.h"

typedef struct OxSlopes OxSlopes;

/* Why a column cannot be one of the two, if it cannot. */
OxPlaneFault ox_slopes_check_column(const OxProgram *program, guint column);

/* The simulation is at a row, and the columns are two that pass the check. */
OxSlopes *ox_slopes_new(const OxSim *sim, const guint columns[2]);
void ox_slopes_free(OxSlopes *slopes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxSlopes, ox_slopes_free)

OxPlaneHeld ox_slopes_held(const OxSlopes *slopes);

/* Infinite where a stock has none. */
OxPair ox_slopes_floors(const OxSlopes *slopes);
OxPair ox_slopes_ceilings(const OxSlopes *slopes);

/* About how many operations one pair of rates takes. */
double ox_slopes_cost(const OxSlopes *slopes);

/* Flows that cancel but for rounding give exactly 0. */
OxPair ox_slopes_at(OxSlopes *slopes, OxPair levels);

/* The levels one step of the run's dt later. */
OxPair ox_slopes_step(OxSlopes *slopes, OxPair levels, OxMethod method);
