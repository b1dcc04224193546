/* Works out the phase plane of a plan. It touches no model, so any thread may do it, and its work
 * is bounded however large the model is, but for running the plan up to the time asked for. */
#pragma once

#include "results/plane.h"
#include "run/plan.h"

#include <stdatomic.h>

#define OX_PLANE_MOST_PATHS 12

typedef struct {
    OxPlaneAxis axes[2];
    double time; /* all but the two stocks is held as in the row nearest this */
    OxPair starts[OX_PLANE_MOST_PATHS];
    guint n_starts;
} OxPlaneRequest;

/* A new plane, which is not to be shown if `cancelled` (or NULL) was set meanwhile. */
OxPlane *ox_plane_new(const OxPlan *plan, const OxPlaneRequest *request,
                      const atomic_bool *cancelled);
void ox_plane_free(OxPlane *plane);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxPlane, ox_plane_free)
