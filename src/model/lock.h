/* A locked model keeps its structure, its words and its checks. Every commit asks here, so no way
 * of editing gets round it: a transaction with any other edit than these is taken back whole.
 *
 * Free are sliders and the numbers that have one; charts, scenarios, ranges and data; the names of
 * loops, stories and predictions; the seed, the number of runs, and the lock itself. */
#pragma once

#include "model/model.h"

static inline gboolean ox_model_is_locked(const OxModel *model)
{
    return ox_model_settings(model)->locked;
}

/* Whether a locked model, which already holds `after`, may keep it. Either item may be NULL. */
gboolean ox_lock_allows(const OxModel *model, const OxItem *before, const OxItem *after);

/* Why an edit was or would be refused, as a translated sentence. */
const char *ox_lock_reason(void);

/* Called with the listener's data after a transaction was taken back for that reason. */
typedef void (*OxRefusalListener)(gpointer data);
void ox_model_set_refusal_listener(OxModel *model, OxRefusalListener listener);
