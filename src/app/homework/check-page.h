/* The Checks tab: the model's checks with their verdicts, the lock, and the way to marking. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_check_page_new(OxDocument *document);
