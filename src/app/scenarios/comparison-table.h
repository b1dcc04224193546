/* A comparison as a table on screen. It begins with the baseline and the present sliders. A large
 * one is shown a page at a time, as every cell is a widget. */
#pragma once

#include "app/document.h"
#include "run/scenarios/comparison.h"

#include <gtk/gtk.h>

#define OX_TYPE_COMPARISON_TABLE (ox_comparison_table_get_type())
G_DECLARE_FINAL_TYPE(OxComparisonTable, ox_comparison_table, OX, COMPARISON_TABLE, GtkBox)

GtkWidget *ox_comparison_table_new(OxDocument *document);

/* Takes over the comparison. Call it after every edit, before the model is asked about its rows. */
void ox_comparison_table_show(OxComparisonTable *self, OxComparison *comparison);
