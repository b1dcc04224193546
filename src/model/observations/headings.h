/* What the heading of a column of data says. Returned strings are the caller's. */
#pragma once

#include "model/chart-series.h"

/* Splits "Mass (kg)" or "Mass [kg]" into the name, which it returns, and what is in the brackets:
 * NULL if there are none. */
char *ox_heading_split(const char *heading, char **bracketed);

/* The element or the cell that a heading names, as in "Population[North] (people)"; element 0 if
 * there is none. `units`, if given, gets what the heading has left over, or NULL. */
OxSeries ox_model_match_heading(const OxModel *model, const char *heading, char **units);
