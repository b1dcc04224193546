/* Reads many rows of one column at once, for those who go through a whole run. */
#pragma once

#include "results/results.h"

/* The rows must all be there. */
void ox_results_read_stretch(const OxResults *results, guint column, gsize first, gsize count,
                             double *values);
