/* The lists from which a step's loop and scenario are chosen. Each is a GtkDropDown whose first
 * entry is none. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

/* Adds a row with a title to a grid, and lends the list. */
GtkWidget *ox_step_choice_add(GtkGrid *grid, int row, const char *title);

/* Both hide the row if there is nothing to choose from. */
void ox_step_choice_show_loop(GtkWidget *list, OxDocument *document, const OxSlide *slide);
void ox_step_choice_show_scenario(GtkWidget *list, const OxModel *model, const OxSlide *slide);

/* What is chosen in a list that was made from `items`; NULL for none. */
gconstpointer ox_step_choice_get(GtkWidget *list, const GPtrArray *items);
