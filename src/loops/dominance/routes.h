/* The scores of arcs and loops, from those of a web's edges. The strongest path stands for an arc.
 * In arrays, ways from different cells that meet in one cell add up, and the cell where a loop is
 * strongest stands for it. The roster and the web must outlive the routes. */
#pragma once

#include "loops/dominance/roster.h"
#include "sim/scores/web.h"

typedef struct OxRoutes OxRoutes;

OxRoutes *ox_routes_new(const OxRoster *roster, const OxWeb *web);
void ox_routes_free(OxRoutes *routes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxRoutes, ox_routes_free)

/* Finds how a loop passes through arrays, which must be known before it is scored. */
void ox_routes_survey(OxRoutes *routes, OxCircuit *circuit);

/* About how many operations it takes to score a loop that was surveyed. */
double ox_routes_cost(const OxRoutes *routes, const OxCircuit *circuit);

/* Borrows the web's scores for a step. */
void ox_routes_update(OxRoutes *routes, const OxStrength *edge_scores);

/* Lent, by arc. For an arc of an array it is only a bound on the size. */
const OxStrength *ox_routes_arcs(const OxRoutes *routes);

OxStrength ox_routes_score(OxRoutes *routes, const OxCircuit *circuit);
