/* A button that shows an element, or a cell of an array, and offers the others or none.
 *
 * Signals:
 *   "chosen"  the user chose another; never emitted by ox_series_button_set() */
#pragma once

#include "model/chart-series.h"

#include <gtk/gtk.h>

#define OX_TYPE_SERIES_BUTTON (ox_series_button_get_type())
G_DECLARE_FINAL_TYPE(OxSeriesButton, ox_series_button, OX, SERIES_BUTTON, GtkBox)

typedef gboolean (*OxOffersFunc)(const OxModel *model, const OxElement *element);

/* `title` is its accessible name, and `none` what it says for element 0. `offers` may be NULL, for
 * all. The model and `none` are borrowed. */
GtkWidget *ox_series_button_new(const OxModel *model, const char *title, const char *none,
                                OxOffersFunc offers);
void ox_series_button_set(OxSeriesButton *self, OxSeries series);
OxSeries ox_series_button_get(OxSeriesButton *self);
