/* What copying items needs to know of networks. */
#pragma once

#include "model/graft-private.h"

/* Takes the wires between the parts that are taken, and the junctions on their way. */
void ox_network_share_wires(const OxModel *model, Share *shares);

/* Maps each name of the source's parts that the model has too, to a name that neither has: a copy
 * of R1 is R2. The caller frees the table, which borrows the source's names. */
GHashTable *ox_network_fresh_names(const OxModel *model, const OxModel *source);
