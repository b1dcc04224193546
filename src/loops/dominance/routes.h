/* The scores of arcs and loops, from those of a web's edges. The strongest path stands for an arc,
 * and the strongest way once round for a loop through arrays. The roster and the web must outlive
 * the routes. */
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

/* Lent, by arc. Between arrays it is the strongest of the cells' links. */
const OxStrength *ox_routes_arcs(const OxRoutes *routes);

OxStrength ox_routes_score(OxRoutes *routes, const OxCircuit *circuit);
