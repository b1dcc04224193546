/* The author's side of one prediction: its question, its axis and how much it hides. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

#define OX_TYPE_PREDICTION_FORM (ox_prediction_form_get_type())
G_DECLARE_FINAL_TYPE(OxPredictionForm, ox_prediction_form, OX, PREDICTION_FORM, GtkBox)

/* The document must outlive it. Its owner shows it anew after edits, while the prediction lasts. */
GtkWidget *ox_prediction_form_new(OxDocument *document, OxId prediction);
void ox_prediction_form_show(OxPredictionForm *self);
OxId ox_prediction_form_get_prediction(OxPredictionForm *self);
void ox_prediction_form_ask(OxPredictionForm *self);
