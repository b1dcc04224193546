/* A sortable table with a row for each marked file and a column for each check.
 *
 * Signals:
 *   "selected"  another row, or none
 *   "chosen"    the selected row was double-clicked, or Enter pressed on it */
#pragma once

#include "run/checks/marks.h"

#include <adwaita.h>

#define OX_TYPE_MARKS_TABLE (ox_marks_table_get_type())
G_DECLARE_FINAL_TYPE(OxMarksTable, ox_marks_table, OX, MARKS_TABLE, AdwBin)

/* References the checks. */
GtkWidget *ox_marks_table_new(GPtrArray *checks);

/* Takes over the mark. */
void ox_marks_table_add(OxMarksTable *self, OxFileMark *mark);

/* Lent; or NULL. */
const OxFileMark *ox_marks_table_get_selected(OxMarksTable *self);
