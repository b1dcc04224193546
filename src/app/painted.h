/* For widgets that are painted anew with cairo many times a second. */
#pragma once

#include <gtk/gtk.h>

/* Covers the widget. GTK would record the painting and play it back, which takes longer than
 * painting an image does, and leaves the painter no pixels to shade itself. */
void ox_snapshot_append_painting(GtkSnapshot *snapshot, GtkWidget *widget,
                                 void (*paint)(GtkWidget *widget, cairo_t *cr));
