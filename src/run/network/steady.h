/* A network's operating point for the sliders as they are, kept up to date in the background while
 * it is shown. It lives on the main thread, and costs nothing while it is not.
 *
 * Signal "changed": whether it is shown or busy, its results or its failure. */
#pragma once

#include "run/session.h"

#define OX_TYPE_STEADY (ox_steady_get_type())
G_DECLARE_FINAL_TYPE(OxSteady, ox_steady, OX, STEADY, GObject)

/* References the session. The model is the session's, and must outlive it. */
OxSteady *ox_steady_new(OxSession *session, const OxModel *model);

gboolean ox_steady_is_shown(OxSteady *self);
void ox_steady_set_shown(OxSteady *self, gboolean shown);

/* Lent until the next "changed": one row at the start time, with the columns of a run. NULL unless
 * it is shown and was found. While it is busy, they may be of earlier numbers, but never of another
 * structure. */
OxResults *ox_steady_get_results(OxSteady *self);

/* Likewise: why there is no operating point, or NULL. */
const OxProblem *ox_steady_get_failure(OxSteady *self);
gboolean ox_steady_is_busy(OxSteady *self);
