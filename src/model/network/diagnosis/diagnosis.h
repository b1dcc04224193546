/* What keeps a network from being solved, as far as can be told without solving it. The work is
 * linear in the network. Nothing is refused that Modelica would accept. */
#pragma once

#include "model/problem.h"

/* Adds to `problems`. ox_model_check() calls it. */
void ox_network_diagnose(const OxModel *model, GPtrArray *problems);

/* Only whether the plain numbers of a part, which may be a draft, are there and possible. */
void ox_check_part_numbers(const OxElement *part, GPtrArray *problems);
