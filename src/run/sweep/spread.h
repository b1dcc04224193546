/* The distributions that a number may have over many runs. Nothing here owns anything. */
#pragma once

#include "model/item.h"

/* As in OxUncertainty. */
typedef struct {
    OxSpread kind;
    double low, high, centre, sd;
    gboolean whole; /* only whole numbers are given */
} OxDistribution;

/* The error is a sentence about the numbers, which does not say whose they are. */
gboolean ox_distribution_check(const OxDistribution *distribution, GError **error);

/* The value that this share of all values is below. A normal distribution ends about six standard
 * deviations from its centre. */
double ox_distribution_value(const OxDistribution *spread, double place);
