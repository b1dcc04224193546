/* The search for the strongest loops in those parts of a roster that have too many to list. It
 * looks at many moments of a run, each time starting from the loops that it has. The roster and the
 * routes must outlive it. */
#pragma once

#include "loops/dominance/routes.h"

typedef struct OxHunt OxHunt;

/* It holds the loops of those parts until it is finished. They must have been surveyed. */
OxHunt *ox_hunt_new(OxRoster *roster, OxRoutes *routes);

/* Searches the step that the routes were updated for, in about `effort` operations. `span` is how
 * much of the run it stands for. */
void ox_hunt_look(OxHunt *hunt, double span, gint64 effort);

/* Leaves each part with its known loops, those that led at some moment, and those with the greatest
 * shares over the run, up to OX_MOST_LISTED_LOOPS. It frees the hunt. */
void ox_hunt_finish(OxHunt *hunt);
