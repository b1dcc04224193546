/* What a user names on the command line or in a check: an element, some cells of it, or one of its
 * numbers. Texts are valid UTF-8. What gives NULL or FALSE gives the reason as a sentence, and what
 * is handed back through `picked` (guint cells, or NULL for all) and `key` is the caller's. */
#pragma once

#include "model/model.h"

const OxElement *ox_pick_element(const OxModel *model, const char *name, GError **error);

/* What a run has values of: the same, but a network's names are "R1", "R1.v" or "R1.*". */
const OxElement *ox_pick_values(const OxModel *model, const char *text, GArray **picked,
                                GError **error);

/* "name", "name.factor" or "name[a, *]". The key is NULL if none is named. */
const OxElement *ox_pick_number(const OxModel *model, const char *text, char **key, GArray **picked,
                                GError **error);

/* The unit in which a part's number is given; the key may be NULL. */
const char *ox_picked_number_unit(const OxElement *part, const char *key);

gboolean ox_picked_number_set(OxModel *model, const OxElement *element, const char *key,
                              const GArray *picked, double value, GError **error);
