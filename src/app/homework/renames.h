/* What becomes of checks when an element that they name is renamed. For whoever has edited a check
 * in this window they follow, as part of the rename. Anyone else may be a learner, whose file will
 * be marked by the old name: they are told, and the checks follow only on request. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

/* The notice with that request, which is hidden while there is nothing to say. It does the work. */
GtkWidget *ox_rename_notice_new(OxDocument *document);
void ox_rename_notice_meet_author(GtkWidget *notice);
