/* The sidebar's other face: scenarios, many runs, data and fitting, under tabs of their own. */
#pragma once

#include "app/document.h"

#include <gtk/gtk.h>

GtkWidget *ox_explore_page_new(OxDocument *document);

/* "scenarios", "sweep", "data" or "fit". */
void ox_explore_page_show(GtkWidget *page, const char *tab);
