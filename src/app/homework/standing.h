/* A button for a corner of the canvas, with the tally of the checks and whether the model is
 * locked. It leads to the checks, and is hidden while there is nothing to say. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_standing_new(OxDocument *document);
