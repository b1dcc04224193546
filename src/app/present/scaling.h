/* Widgets that draw their one child larger or smaller than it is laid out. */
#pragma once

#include <gtk/gtk.h>

/* magnifier.c. Lays its child out for a small screen and enlarges that to the room that it gets,
 * so that type, lines and handles are as large on any projector. */
GtkWidget *ox_magnifier_new(GtkWidget *child);

/* Gives a child all this room, with everything in it drawn at a scale. */
void ox_widget_allocate_scaled(GtkWidget *child, int width, int height, double scale);

/* caption.c. As high as the longest of its texts needs, up to a few lines, so that what lies below
 * holds still. A longer text is set smaller. The first of several lines is a heading. It copies
 * the texts (char *, or NULL for none). */
GtkWidget *ox_caption_new(const GPtrArray *texts);
void ox_caption_show(GtkWidget *caption, guint place);
