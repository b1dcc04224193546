/* Letting a series of data give an element its value, as a table over time. The caller opens the
 * transaction. */
#pragma once

#include "model/model.h"

/* A flow or a variable that is no array, and whose rule is its rate or its value. */
gboolean ox_element_can_be_driven(const OxModel *model, const OxElement *element);

/* Whether the element's rule is a table over time with just this series' points. */
gboolean ox_observation_drives(const OxModel *model, const OxObservation *observation,
                               const OxElement *element);

/* What driving the element, or with NULL a new variable, would change, in sentences for the caller
 * to free. */
char *ox_drive_describe(const OxModel *model, const OxObservation *observation,
                        const OxElement *element);

/* Gives the element a copy of the points, with the mean where a time repeats, and removes the links
 * into it. A series that measured nothing then measures it. With element 0 a new variable is made,
 * which has no position yet. Returns the element. */
OxId ox_model_drive(OxModel *model, OxId observation, OxId element);
