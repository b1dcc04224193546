/* What slope.c knows of one node, from what it knows of its arguments. */
#pragma once

#include "expr/slope.h"

/* What a node's fact rests on, besides those of its arguments. */
typedef struct {
    OxRange range; /* of a name */
    gboolean is_chosen;
    gboolean reads_table, has_curve;
    OxCurve curve;
} OxSlopeGiven;

/* The range may come out as NAN. */
OxSlopeFact ox_slope_of_node(const OxExpr *node, const OxSlopeFact *args,
                             const OxSlopeGiven *given);
