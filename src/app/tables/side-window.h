/* What the windows share that stay open beside a document's window, and are transient for it. */
#pragma once

#include <gtk/gtk.h>

/* Escape closes it, and the keys for undo, redo and save act on the document. */
void ox_side_window_bind_keys(GtkWidgetClass *class);
