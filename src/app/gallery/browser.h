/* The examples as cards in sections, under a field that searches them. Each card is a button whose
 * widget name is its example's name. Giving the browser the focus gives it to that field.
 *
 * Signals:
 *   "chosen" (const char *)  the name of an example to open */
#pragma once

#include <gtk/gtk.h>

GtkWidget *ox_browser_new(void);
