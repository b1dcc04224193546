/* Charting an element without saying where, as the inspector's tick does. The caller of an edit
 * opens the transaction. */
#pragma once

#include "model/chart-series.h"

/* Whether the first time chart draws the element, or any of its cells. Charting one makes that
 * chart if there is none. A network has a time chart for each unit, and all of them count. */
gboolean ox_model_is_charted(const OxModel *model, OxId element);
void ox_model_set_charted(OxModel *model, OxId element, gboolean charted);

/* The OxSeries of that chart, for the caller to free; and a way to chart one cell there. */
GArray *ox_model_charted(const OxModel *model);
void ox_model_set_cell_charted(OxModel *model, OxSeries series, gboolean charted);
