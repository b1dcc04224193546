/* The cells of an array, counted from 0 with the last dimension running fastest.
 *
 * A pattern picks cells with one label for each dimension, spelled as in formulas: a member, a
 * subrange or `*`, as in `north, *`. Returned strings and arrays are the caller's.
 *
 * The cells of a network's part are its variables, and have no axes. A pattern is then a variable's
 * exact name or `*`, no pattern picks just the first, and a title is "R1.p.v". An output is one
 * plain column, and a parameter or a junction has none. */
#pragma once

#include "model/model.h"

typedef struct OxCells OxCells;

/* NULL if the element is no array, or has a dimension that is unknown, empty or too large. The
 * cells borrow the model, and are good until a dimension is edited. */
OxCells *ox_cells_new(const OxModel *model, const OxElement *element);
void ox_cells_free(OxCells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxCells, ox_cells_free)

guint ox_cells_count(const OxCells *cells);
guint ox_cells_n_axes(const OxCells *cells);
const OxDimension *ox_cells_dimension(const OxCells *cells, guint axis);
const char *ox_cells_member(const OxCells *cells, guint cell, guint axis);

/* The pattern of just this cell. */
char *ox_cells_pattern(const OxCells *cells, guint cell);

/* For people: "North, 18 to 64", and "Population[North, 18 to 64]". */
char *ox_cells_label(const OxCells *cells, guint cell);
char *ox_cells_title(const OxCells *cells, guint cell, const char *name);

/* The cells (guint) that the labels pick, in the labels' own order. A NULL pattern picks all. */
GArray *ox_cells_pick(const OxCells *cells, const char *pattern);
GArray *ox_cells_pick_labels(const OxCells *cells, const char *const *labels);

/* The one cell that a pattern picks, or -1. */
int ox_cells_find(const OxCells *cells, const char *pattern);

/* The cell that has the same members as `cell` of `other`, by the names of the dimensions. For a
 * dimension that `other` lacks it takes the first member, and for an unknown member the last. */
guint ox_cells_nearest(const OxCells *cells, const OxCells *other, guint cell);

/* Splits "name[a, b]" into the name, which it returns, and the pattern: NULL if there is none. */
char *ox_cells_split(const char *text, char **pattern);

/* "name[a, b]" or "R1.v"; with no pattern, the name. */
char *ox_cells_join(const OxElement *element, const char *pattern);

/* The part that "R1.p.v" starts with, lending what follows its point; else NULL for both. */
const OxElement *ox_cells_find_part(const OxModel *model, const char *text, const char **pattern);

/* Whether a run has any value of it. */
gboolean ox_element_has_columns(const OxElement *element);
