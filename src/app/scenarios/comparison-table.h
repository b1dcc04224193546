/* A comparison as a table on screen. Only the rows near those in sight have widgets. */
#pragma once

#include "app/document.h"
#include "run/scenarios/comparison.h"

#include <adwaita.h>

#define OX_TYPE_COMPARISON_TABLE (ox_comparison_table_get_type())
G_DECLARE_FINAL_TYPE(OxComparisonTable, ox_comparison_table, OX, COMPARISON_TABLE, AdwBin)

GtkWidget *ox_comparison_table_new(OxDocument *document);

/* Takes over the comparison. Call it after every edit, before the model is asked about its rows. */
void ox_comparison_table_show(OxComparisonTable *self, OxComparison *comparison);
