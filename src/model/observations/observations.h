/* Series of measurements, and what they are measurements of. The caller of an edit opens the
 * transaction, and frees the strings that are returned. */
#pragma once

#include "model/chart-series.h"

/* In all the series of a model, so that its file stays within the limit of what can be opened. */
#define OX_MOST_OBSERVED_POINTS 1000000U

const OxObservation *ox_model_observation(const OxModel *model, OxId id);
guint ox_model_count_observed_points(const OxModel *model);

/* The element and the cell that it measures. FALSE if it has none, or that cell is gone. */
gboolean ox_observation_series(const OxModel *model, const OxObservation *observation,
                               OxSeries *series);

/* "Population", or "Population[North]". */
char *ox_series_dup_title(const OxModel *model, OxSeries series);

/* Whether any time chart draws it. */
gboolean ox_model_draws_series(const OxModel *model, OxSeries series);

/* A sentence if any of the points lie outside the span of a run; else NULL. */
char *ox_points_dup_span_doubt(const OxModel *model, const GArray *points);

/* Copies the points, under a name that no other series has. `measured` is as for tying. */
OxId ox_model_add_observation(OxModel *model, const char *name, const char *source,
                              const GArray *points, OxSeries measured);

/* Makes it a measurement of a series, which is charted if it was not; or, with element 0, of none.
 */
void ox_model_tie_observation(OxModel *model, OxId observation, OxSeries measured);

/* Showing it also charts what it measures. */
void ox_model_show_observation(OxModel *model, OxId observation, gboolean shown);

/* A `source` that records the date at a time of the model: "cases.csv; 2020-03-01 = 0". */
char *ox_observation_source_new(const char *file_name, const char *origin, double time);

/* The date that the newest such source gives to this time, or NULL. */
char *ox_model_dup_origin(const OxModel *model, double time);
