/* Shows how a table of data is read, lets that be corrected, and adds its series to the model. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

/* Both copy their last argument. */
void ox_preview_dialog_show_file(GtkWindow *parent, OxDocument *document, const char *path);
void ox_preview_dialog_show_text(GtkWindow *parent, OxDocument *document, const char *text);
