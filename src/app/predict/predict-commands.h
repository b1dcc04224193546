/* The edits of a document's predictions, each one step that can be undone. */
#pragma once

#include "app/document.h"
#include "model/predictions/predictions.h"

/* The author's edits are off in a locked model. Sketching and revealing never are. */
gboolean ox_predict_may_author(OxDocument *document);

OxId ox_predict_hide(OxDocument *document, OxSeries series);
void ox_predict_remove(OxDocument *document, OxId prediction);

/* Reveals a hidden one, and hides a revealed one for a new sketch. */
void ox_predict_toggle(OxDocument *document, OxId prediction);
void ox_predict_clear(OxDocument *document, OxId prediction);

/* Takes over a draft. `label` names the step. */
void ox_predict_put(OxDocument *document, OxPrediction *draft, const char *label);
