/* For tooltips that are set again and again. GTK asks the display where the pointer is whenever one
 * is set, even to the text that it has, and waits for the answer. */
#pragma once

#include <gtk/gtk.h>

static inline void ox_widget_update_tooltip(GtkWidget *widget, const char *text)
{
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) != 0)
        gtk_widget_set_tooltip_text(widget, text);
}
