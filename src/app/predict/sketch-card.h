/* A prediction among the charts: the pad, and beside it the question, the verdict and the buttons.
 */
#pragma once

#include "app/predict/sketch-pad.h"

#define OX_TYPE_SKETCH_CARD (ox_sketch_card_get_type())
G_DECLARE_FINAL_TYPE(OxSketchCard, ox_sketch_card, OX, SKETCH_CARD, GtkBox)

/* Its owner updates it after every edit, or removes it if the prediction's curve is gone. */
GtkWidget *ox_sketch_card_new(OxDocument *document, OxId prediction);
void ox_sketch_card_update(OxSketchCard *self);
OxId ox_sketch_card_get_prediction(OxSketchCard *self);
