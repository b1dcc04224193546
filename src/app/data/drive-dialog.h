/* Asks which element a series of data is to drive, and says what that changes. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

void ox_drive_dialog_show(GtkWindow *parent, OxDocument *document, OxId observation);
