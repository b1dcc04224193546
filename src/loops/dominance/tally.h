/* Makes a roster's loops into a dominance, a row at a time. The roster and the routes must outlive
 * the tally. */
#pragma once

#include "loops/dominance/dominance.h"
#include "loops/dominance/routes.h"

typedef struct OxTally OxTally;

/* The known loops come first, as they were listed. The rest follow, shortest first, and are
 * numbered on after them. The span and the stride are passed on to the shares. */
OxTally *ox_tally_new(const OxRoster *roster, OxRoutes *routes, double start, double stop,
                      guint64 stride);

/* The shares in the step that the routes were updated for. `span` is how much of the run it stands
 * for. */
void ox_tally_add(OxTally *tally, double time, double span);

/* Frees the tally. The caller owns a reference to the result. */
OxDominance *ox_tally_finish(OxTally *tally);
