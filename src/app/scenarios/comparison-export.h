/* A comparison as a table for spreadsheets, with all the digits. */
#pragma once

#include "run/scenarios/comparison.h"

/* A column for each case, then one for each case's change from the baseline. Names stay text. The
 * caller frees it. */
GString *ox_comparison_print(const OxComparison *comparison, const OxModel *model, char separator);
