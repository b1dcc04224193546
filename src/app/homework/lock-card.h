/* Says whether the model is locked, and locks it or, after asking, unlocks it. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_lock_card_new(OxDocument *document);
