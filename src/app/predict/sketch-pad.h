/* The chart that a prediction is sketched on, and that its run is then revealed on.
 *
 * Signals:
 *   "refreshed"  its scene has other runs, or another state of the prediction */
#pragma once

#include "app/document.h"
#include "draw/chart/chart.h"

#include <gtk/gtk.h>

#define OX_TYPE_SKETCH_PAD (ox_sketch_pad_get_type())
G_DECLARE_FINAL_TYPE(OxSketchPad, ox_sketch_pad, OX, SKETCH_PAD, GtkWidget)

/* The prediction's curve must exist now and at each update, which follows every edit. */
OxSketchPad *ox_sketch_pad_new(OxDocument *document, OxId prediction);
void ox_sketch_pad_update(OxSketchPad *self);
OxDocument *ox_sketch_pad_get_document(OxSketchPad *self);

/* Lent until the next update. */
const OxChartScene *ox_sketch_pad_get_scene(OxSketchPad *self);
OxPlot ox_sketch_pad_get_plot(OxSketchPad *self);

/* Shows a stroke under way, as a draft of the prediction, which it references. NULL goes back to
 * what the model has. */
void ox_sketch_pad_show_draft(OxSketchPad *self, const OxPrediction *draft);

/* Marks the time and the value that the keys draw at, while the pad has the focus. */
void ox_sketch_pad_show_pen(OxSketchPad *self, OxPoint pen);
