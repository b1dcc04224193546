/* What the Fit page shows and does, without its widgets: the ticks, the error as the sliders stand,
 * and the fit in hand or last made. It lives on the main thread, and references its document.
 *
 * Signals, neither with arguments:
 *   "changed"     anything that it tells; only while it is watched
 *   "progressed"  the fit in hand got further */
#pragma once

#include "app/document.h"
#include "run/fit/fit.h"

#define OX_TYPE_FITTER (ox_fitter_get_type())
G_DECLARE_FINAL_TYPE(OxFitter, ox_fitter, OX, FITTER, GObject)

OxFitter *ox_fitter_new(OxDocument *document);
const OxModel *ox_fitter_get_model(OxFitter *self);
OxSession *ox_fitter_get_session(OxFitter *self);

/* Only while it is watched does it measure the error. A fit goes on either way. */
void ox_fitter_watch(OxFitter *self, gboolean watched);

/* A new array of the sliders, or of the observations that have an element. */
GPtrArray *ox_fitter_dup_candidates(OxFitter *self, OxItemType type);
gboolean ox_fitter_is_ticked(OxFitter *self, const OxItem *item);
void ox_fitter_tick(OxFitter *self, OxId item, gboolean ticked);

/* Whether a fit can begin; if not, the error says what to do. */
gboolean ox_fitter_check(OxFitter *self, GError **error);

/* A fit ends playback. If it finds better values, it saves them in one undo step, and with them
 * those of all other moved sliders, on which they depend. It stops, having changed nothing, when
 * anything that it is about changes. */
void ox_fitter_start(OxFitter *self);
void ox_fitter_stop(OxFitter *self);
gboolean ox_fitter_is_fitting(OxFitter *self);
double ox_fitter_get_progress(OxFitter *self);

/* Lent until the next "changed". The last fit for as long as all stays as it left it; else the
 * latest measurement, which has no sliders and may be a moment behind; else NULL. */
const OxFit *ox_fitter_get_findings(OxFitter *self);

/* Lent as long: how the last fit ended, while that is of interest; else NULL. */
const char *ox_fitter_get_news(OxFitter *self);
