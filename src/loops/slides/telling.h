/* Makes a story for the user: loop by loop, or part by part where there are no loops. */
#pragma once

#include "loops/loops.h"

/* Replaces the model's story. The caller opens the transaction. A model without elements is left
 * with no steps. */
void ox_model_tell_story(OxModel *model, const OxLoopList *loops);

/* "Prey, births, deaths and 4 more": the names of the elements among these (OxId), for the caller
 * to free. */
char *ox_elements_dup_names(const OxModel *model, const GArray *ids);
