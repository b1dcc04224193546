/* Whether any loop of a sign passes through an element, however many loops the model has. */
#pragma once

#include "loops/graph.h"

typedef enum {
    OX_LOOP_ABSENT,
    OX_LOOP_PRESENT,
    OX_LOOP_UNDECIDED, /* the search ran out of effort, as it can in a graph built to defeat it */
} OxLoopAnswer;

/* OX_SIGN_PLUS asks for a reinforcing loop, OX_SIGN_MINUS for a balancing one, and OX_SIGN_UNKNOWN
 * for any, also over links without a sign. */
OxLoopAnswer ox_loop_search(const OxSignedGraph *graph, OxId through, OxSign sign);
