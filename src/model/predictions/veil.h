/* Which elements' values must not be shown while predictions wait to be revealed.
 *
 * A curve is given away by whatever follows from it: an outflow of a tenth of the level has the
 * level's shape. So a prediction hides all that its element affects, which in a network is
 * everything, unless it is to be hidden `alone`. An array or a part is hidden as a whole. */
#pragma once

#include "model/model.h"

gboolean ox_model_has_hidden(const OxModel *model);
gboolean ox_model_hides(const OxModel *model, OxId element);

/* The set of their ids, by GUINT_TO_POINTER(), for the caller to free; NULL if there are none. */
GHashTable *ox_model_dup_hidden(const OxModel *model);

static inline gboolean ox_hidden_has(GHashTable *hidden, OxId element)
{
    return hidden && g_hash_table_contains(hidden, GUINT_TO_POINTER(element));
}
