/* Scenarios, uncertainties and observations, as they pass from one model to another. */
#pragma once

#include "model/model.h"

/* The id in the receiving model of one of the source's elements, or 0. */
typedef OxId (*OxElementMap)(OxId element, gconstpointer data);

/* Adds those of `source` that `model` lacks. Scenarios of one name become one, in which the values
 * that are there already stay. */
void ox_model_adopt_explorations(OxModel *model, const OxModel *source, OxElementMap map,
                                 gconstpointer data);

gboolean ox_model_has_explorations(const OxModel *model);

/* How a number varies over many runs, or NULL. */
const OxUncertainty *ox_model_uncertainty_of(const OxModel *model, OxId element, const char *key);
