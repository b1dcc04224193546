/* Curves that are hidden until a learner has sketched them. The caller of an edit opens the
 * transaction. */
#pragma once

#include "model/chart-series.h"

const OxPrediction *ox_model_prediction(const OxModel *model, OxId id);

/* The element and the cell that it is about. FALSE if a run has no such curve. */
gboolean ox_prediction_series(const OxModel *model, const OxPrediction *prediction,
                              OxSeries *series);

/* The prediction of a curve, or NULL. */
const OxPrediction *ox_model_find_prediction(const OxModel *model, OxSeries series);

/* Hides a curve. One that has a prediction already keeps it, and is hidden anew. */
OxId ox_model_add_prediction(OxModel *model, OxSeries series);

/* Hides the curve again, and wipes the sketch. */
void ox_model_restart_prediction(OxModel *model, OxId prediction);
