/* One number of one element as text, spelled as for `--set`: "contact rate", "cooling.factor",
 * "People[north,old]", "town.births". Returned strings are the caller's. */
#pragma once

#include "model/model.h"

/* NULL if such a name would not read back as this number: the element no longer has the number, or
 * another element is called just that. */
char *ox_number_name(const OxModel *model, OxId element, const char *key);

/* The key of the number that is meant, and its element; or NULL with the reason. Only numbers that
 * pass ox_model_can_assign() are found. */
char *ox_number_name_read(const OxModel *model, const char *text, OxId *element, GError **error);

/* The key that what follows the point stands for: case matters only in a network. */
char *ox_number_key_read(const OxModel *model, const char *text);
