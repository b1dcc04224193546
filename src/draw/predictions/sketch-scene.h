/* The scene of the chart that a prediction is sketched on. It is fed with runs, fitted, painted and
 * exported like any other, and shows its one series only once that is revealed. */
#pragma once

#include "draw/chart/scene.h"

/* NULL if the prediction's curve is gone. */
OxChartScene *ox_sketch_scene_new(const OxModel *model, const OxPrediction *prediction);

/* Shows another state of the same prediction, such as a draft that is being drawn on. */
void ox_sketch_scene_set_prediction(OxChartScene *scene, const OxPrediction *prediction);

/* The marked point from which the curve sets out; OX_NOWHERE until there is a run. */
OxPoint ox_sketch_scene_start(const OxChartScene *scene);

/* The axis that the learner is given: the author's, or else a generous one for the baseline, so
 * that moving a slider does not move it. */
OxExtent ox_sketch_scene_range(const OxChartScene *scene);

/* That axis, widened to hold the start, the sketch, and the run if that is revealed. */
OxExtent ox_sketch_scene_extent(const OxChartScene *scene);

/* A round range with ample room for a curve, which tells little of how far it goes. If the curve
 * stays near its start, the range does not tell which way it goes either. */
OxExtent ox_generous_range(OxExtent curve, double start);
