/* Which charts a model shows, and what is in them. A model without chart items shows default ones,
 * which become items at the first edit, so charts are addressed by their place among those shown.
 * The caller of an edit opens the transaction. */
#pragma once

#include "model/chart-series.h"

/* The OxChart to show, of which there is at least one. The caller frees the array, which keeps its
 * charts alive. A default chart's id is 0. */
GPtrArray *ox_model_shown_charts(const OxModel *model);

/* The place of the first chart of a kind that is an item, or -1. */
int ox_model_find_chart(const OxModel *model, OxChartKind kind);

/* Turns the default charts into items, and lends the list of items. */
const GPtrArray *ox_model_adopt_charts(OxModel *model);

/* A draft of the chart at this place, to be changed and handed to ox_model_put(). */
OxChart *ox_model_draft_chart(OxModel *model, guint place);
OxId ox_model_add_chart(OxModel *model, OxChartKind kind);
void ox_model_remove_chart(OxModel *model, guint place);

/* Adds a series or takes it out. A chart that loses its last goes back to its defaults. */
void ox_model_show_series(OxModel *model, guint place, OxId element, gboolean shown);

/* The same for one cell of an array. */
void ox_model_show_cell(OxModel *model, guint place, OxSeries series, gboolean shown);

/* Puts a series on a phase plot's x axis (0) or y axis (1). If it was on the other, they swap. */
void ox_model_set_phase_axis(OxModel *model, guint place, guint axis, OxSeries series);
