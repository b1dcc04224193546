/* Evaluation with flows cut to the caps at their ends. The caller owns the values and levels. */
#pragma once

#include "sim/program-private.h"

/* Runs the phase's tape and limits the flows, so that a step of dt from the committed `levels`
 * crosses no bound. With NULL levels, the stocks' own values are those. FALSE if no flow had to be
 * cut. */
gboolean ox_limiter_evaluate(const OxProgram *program, const OxPhase *phase, double *values,
                             const double *levels);

/* What follows the tape. */
gboolean ox_limiter_limit(const OxProgram *program, const OxPhase *phase, double *values,
                          const double *levels);

/* The parts of that. Cutting touches only dt and the slots of gates and ends.
 * It may leave links from flows stale, and settling them runs the tape again. */
gboolean ox_limiter_cut(const OxProgram *program, double *values, const double *levels);
gboolean ox_limiter_has_stale_reads(const OxPhase *phase, const double *values);
void ox_limiter_settle_reads(const OxProgram *program, const OxPhase *phase, double *values,
                             const double *levels);
