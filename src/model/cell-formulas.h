/* What each cell of an array has of its own: an entry of a LIST, a case, or the number or formula
 * that all share. Edits rewrite only that part of the text; the caller opens the transaction. */
#pragma once

#include "model/cells.h"

typedef struct {
    const OxExpr *expr; /* NULL if no case covers the cell */
    OxSpan span;        /* in the element's formula */
} OxCellFormula;

/* An OxCellFormula for each cell, for the caller to free; NULL without a formula that parses. */
GArray *ox_cell_formulas(const OxCells *cells, const OxElement *element);

/* NAN unless it is a plain number. */
double ox_cell_formula_number(const OxCellFormula *formula);

/* Whether it is a constant, or its formula is a LIST or has cases. For a stock, its start. */
gboolean ox_element_is_by_cell(const OxElement *element);

/* The texts of such an element's first `most` cells, for the caller to free. */
GStrv ox_cells_dup_texts(const OxCells *cells, const OxElement *element, guint most);

/* Gives one cell a number or a formula, and leaves the others as they are. */
gboolean ox_model_set_cell(OxModel *model, OxId element, guint cell, const char *text,
                           GError **error);

/* The cells (guint) that a CELLS node stands for; with NULL, all. The caller frees them. */
GArray *ox_cells_of_node(const OxCells *cells, const OxExpr *node);

/* The cells that the entries of a LIST in a case (or with NULL, in the whole formula) are for, or
 * NULL if their numbers differ. */
GArray *ox_cells_of_list(const OxCells *cells, const OxExpr *one_case, const OxExpr *list);
gboolean ox_expr_is_list(const OxExpr *expr);

/* The text of each argument (OxSpan) of a LIST, or of each subscript of a NAME, parentheses
 * included. The caller frees them. */
GArray *ox_expr_argument_spans(const char *text, const OxExpr *call);

/* The text with each case on a line of its own, for the caller to free. */
char *ox_cases_lay_out(const char *text);
