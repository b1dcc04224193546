/* The order in which a story that is made for the user goes through a model. The caller owns the
 * arrays. */
#pragma once

#include "loops/loops.h"

/* A class follows about this many steps. Loops that the author named may go beyond it. */
#define OX_USUAL_STEPS_TOLD 8U
#define OX_MOST_LOOPS_TOLD 24U

/* loop-order.c. The loops worth a step (OxLoop, lent by the list): first the engine of growth, and
 * then each time the one that joins on to what is there and adds least. Named loops go first. */
GPtrArray *ox_loops_in_teaching_order(const OxLoopList *loops, const OxModel *model);

/* spread.c. The elements (OxId), outwards from a source, a stock or a first cause, so that each
 * joins on to those before it. A network's junctions are left out. */
GArray *ox_elements_in_teaching_order(const OxModel *model);
