/* What defines an element, as plain text for the caller to free. */
#pragma once

#include "model/model.h"

/* It starts with the element's name: "cooling = 0.1 × (Coffee − Room)", "Coffee starts at 90.",
 * "R1: Resistor, resistance 1 kΩ". */
char *ox_element_dup_definition(const OxModel *model, const OxElement *element);

/* Sentences on what else bears on its value, such as a stock's flows and limits; or NULL. */
char *ox_element_dup_particulars(const OxModel *model, const OxElement *element);

/* "0 → 1;  5 → 0.4". Of many points only the first and the last are told. */
char *ox_points_dup_words(const GArray *points);
