/* The card of one series on the Data page. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

/* The document must outlive the card. */
GtkWidget *ox_series_card_new(OxDocument *document, OxId observation);
OxId ox_series_card_get_id(GtkWidget *card);

/* Its series must be in the model. */
void ox_series_card_refresh(GtkWidget *widget);

/* "12 points, from 0 to 40 years", for the caller to free. */
char *ox_points_dup_summary(const OxModel *model, const GArray *points);
