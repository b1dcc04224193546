/* The accuracy note of a network's run. It is a report of the check on trust, but needs no trial:
 * the solver has kept count as it went. */
#pragma once

#include "run/trust.h"

/* Of a run of this model that is over. The report shares its failure, if it has one. */
OxTrust *ox_trust_new_for_network(const OxModel *model, const OxSim *sim);
