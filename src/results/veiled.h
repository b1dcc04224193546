/* A run in which some elements cannot be found, for painters that are not to show them. */
#pragma once

#include "results/results.h"

/* A new reference to the rows of `whole`, now and as they grow. The elements in `hidden`, a set of
 * ids by GUINT_TO_POINTER() that is referenced, have no columns in it. Either may be NULL; without
 * a run it gives NULL. It is for reading only. */
OxResults *ox_results_dup_veiled(const OxResults *whole, GHashTable *hidden);
