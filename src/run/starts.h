/* A network's start, for formats that know no operating point. */
#pragma once

#include "model/model.h"

/* Gives a network that starts at its operating point a cold start from the same state, by adding
 * guesses. Other models, and a network that cannot be solved, are left as they are. */
void ox_network_settle_starts(OxModel *model);
