/* The form in which one check is made or changed. It shows the check's sentence and its verdict
 * while it is filled in, and edits the model only when it is saved.
 *
 * Signals:
 *   "done" (gboolean saved)  it has no further use */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

#define OX_TYPE_CHECK_FORM (ox_check_form_get_type())
G_DECLARE_FINAL_TYPE(OxCheckForm, ox_check_form, OX, CHECK_FORM, GtkBox)

/* With no check, for a new one about the selection. */
GtkWidget *ox_check_form_new(OxDocument *document, const OxCheck *check);
