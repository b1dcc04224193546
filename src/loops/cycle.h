/* Turns a cycle of the signed graph, as indices (guint) of its arcs, into a loop. */
#pragma once

#include "loops/graph.h"
#include "loops/loops.h"

OxSign ox_cycle_sign(const OxSignedGraph *graph, const GArray *cycle);
OxPolarity ox_polarity_of_sign(OxSign sign);

/* A loop without a label, for g_free(). `readings` is a cache that loops of one model can share: a
 * byte for each id, zero at first. For a graph of only the links that are read, the model and the
 * cache may both be NULL. */
OxLoop *ox_loop_of_cycle(const OxModel *model, const OxSignedGraph *graph, const GArray *cycle,
                         guint8 *readings);
