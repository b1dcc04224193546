/* Which of a web's edges each arc of the signed graph stands for: those on the ways from a cell of
 * its source, through hidden nodes only, to a cell of its target. */
#pragma once

#include "loops/dominance/roster.h"
#include "sim/scores/web.h"

/* From each arc to its edges, where all the edges into a hidden node come before those out of it.
 * It sets `approximate`, by arc, for those whose score cannot be exact. */
OxDigraph *ox_tracks_find(const OxRoster *roster, const OxWeb *web, gboolean *approximate);
