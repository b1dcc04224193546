/* Numbers as a spreadsheet shows them, in any country's way: 1,234.5 or 1.234,5 or 1 234,5. */
#pragma once

#include <glib.h>

/* Whether a cell is meant as a number, even one that cannot be read, and not as a heading. */
gboolean ox_cell_looks_like_number(const char *cell);

/* The decimal mark, '.' or ',', that cells (char *) prove; 0 if they prove neither or both. */
char ox_cells_decimal_mark(const GPtrArray *cells);

/* With no mark, the cell is read as if the user had typed it. */
gboolean ox_cell_read_number(const char *cell, char mark, double *value, GError **error);

/* FALSE unless `mark` is its only decimal mark, and the other at most groups thousands. */
gboolean ox_cell_read_strictly(const char *cell, char mark, double *value);
