/* How the controls that a lock puts out of use show it. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

/* From now on the widget is off, with the reason as its tooltip, while the model is locked. Gives
 * the widget back. */
GtkWidget *ox_off_while_locked(GtkWidget *widget, OxDocument *document);
