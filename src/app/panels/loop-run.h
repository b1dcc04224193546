/* What the list of loops says of the run: each loop's share, whether it is cut, and the switch that
 * shows the shares. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

/* Each hides its widget where it does not apply. */
void ox_loop_show_share(GtkWidget *label, OxDocument *document, const OxLoop *loop);
void ox_loop_show_cut(GtkWidget *button, OxDocument *document, const OxLoop *loop);

/* Adds or removes the chart of shares. It is there while the model runs and has loops. */
GtkWidget *ox_shares_toggle_new(OxDocument *document);
