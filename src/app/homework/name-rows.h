/* Edits one of a check's lists, with a row for each line: a name that is typed or picked from the
 * model, and for a changed setting its value.
 *
 * Signals:
 *   "edited"  by the user */
#pragma once

#include "model/model.h"

#include <gtk/gtk.h>

#define OX_TYPE_NAME_ROWS (ox_name_rows_get_type())
G_DECLARE_FINAL_TYPE(OxNameRows, ox_name_rows, OX, NAME_ROWS, GtkBox)

/* The model must outlive it. */
GtkWidget *ox_name_rows_new(const OxModel *model, gboolean with_values);

/* A list of names always has a row, if only an empty one. */
void ox_name_rows_set_text(OxNameRows *self, const char *lines);

/* For the caller to free. Rows without a name are left out. */
char *ox_name_rows_dup_text(OxNameRows *self);

/* Adds an empty row, and gives it the keys. */
void ox_name_rows_add(OxNameRows *self);
