/* The table of what differs between the scenarios, in a window of its own. It is not modal, so that
 * the sliders and the cursor stay in reach, and it follows them. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

/* Opens it, or raises the one that is open. */
void ox_comparison_window_show(OxDocument *document, GtkWindow *parent);
