/* Several runs of one program side by side, a row at a time. Each gives the very bits that it would
 * give as an OxSim, whatever its neighbours do. It belongs to one thread.
 *
 *     while (ox_lanes_next(lanes))
 *         for (guint lane = 0; lane < n_lanes; lane++)
 *             if (ox_lanes_has_row(lanes, lane))
 *                 use(ox_lanes_time(lanes, lane), ox_lanes_column(lanes, column)[lane]);
 */
#pragma once

#include "sim/program.h"

#define OX_MAX_LANES 16

typedef struct OxLanes OxLanes;

/* As ox_sim_new(), for from 1 to OX_MAX_LANES runs, whose inputs may differ in any way. */
OxLanes *ox_lanes_new(OxProgram *program, const OxRunInputs *const *inputs, guint n_lanes);
void ox_lanes_free(OxLanes *lanes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxLanes, ox_lanes_free)

/* Moves every run to its next row. FALSE if none has one. */
gboolean ox_lanes_next(OxLanes *lanes);

/* FALSE once that run is over or has failed; its time and values then mean nothing. */
gboolean ox_lanes_has_row(const OxLanes *lanes, guint lane);
gboolean ox_lanes_is_saved_row(const OxLanes *lanes, guint lane);
double ox_lanes_time(const OxLanes *lanes, guint lane);

/* If TRUE, every run has a row, and they have had the same times and saved the same rows so far. */
gboolean ox_lanes_share_clock(const OxLanes *lanes);

/* A column's present value in each run; lent until the next call on the lanes. */
const double *ox_lanes_column(OxLanes *lanes, guint column);

/* Lent: why that run ended early, or NULL. */
const OxProblem *ox_lanes_failure(const OxLanes *lanes, guint lane);
