/* Finding which loops drive the run of one plan. It is set up on the model's thread, and then needs
 * nothing of the model, so that any one thread may compute it. */
#pragma once

#include "loops/dominance/dominance.h"
#include "run/plan.h"

#include <stdatomic.h>

typedef struct OxScoring OxScoring;

/* Quick; it copies what it needs. The plan's program and `known` must be of the model as it is now.
 * The loops of `known` that run keep their labels, and further ones are numbered on after them. */
OxScoring *ox_scoring_new(const OxModel *model, const OxPlan *plan, const OxLoopList *known);
void ox_scoring_free(OxScoring *scoring);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxScoring, ox_scoring_free)

/* Call it once. It returns soon after `cancelled` is set. */
void ox_scoring_compute(OxScoring *scoring, const atomic_bool *cancelled);

/* From 0 to 1. Another thread may ask meanwhile. */
double ox_scoring_progress(const OxScoring *scoring);

/* The rest are lent, once it is computed. NULL if it was cancelled or there is a refusal. A run
 * that fails on the way has the shares up to there. */
OxDominance *ox_scoring_result(const OxScoring *scoring);

/* Why there is no result, as a plain sentence; or NULL. */
const char *ox_scoring_refusal(const OxScoring *scoring);

/* Why the run failed, at its start or later; or NULL. */
const OxProblem *ox_scoring_failure(const OxScoring *scoring);
