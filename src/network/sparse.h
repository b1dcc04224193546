/* Square sparse matrices, real or complex, factored by KLU. A pattern is analysed once and never
 * changes, so threads share it. A matrix belongs to one thread. */
#pragma once

#include <glib.h>

typedef struct OxPattern OxPattern;
typedef struct OxSparse OxSparse;

typedef struct {
    guint row, column; /* from 1; an entry with a 0 in it is thrown away */
} OxEntry;

/* Entries may repeat. `slots` is given the place of each among a matrix's values. */
OxPattern *ox_pattern_new(guint size, const OxEntry *entries, guint n_entries, guint *slots);
void ox_pattern_unref(OxPattern *pattern);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxPattern, ox_pattern_unref)
guint ox_pattern_n_slots(const OxPattern *pattern);

/* The rows in an order of elimination that fills in little; `turn` counts from 0. */
guint ox_pattern_row_in_turn(const OxPattern *pattern, guint turn);

OxSparse *ox_sparse_new(OxPattern *pattern, gboolean is_complex);

/* One that will pivot, and so round, just as the original does. Both take NULL. */
OxSparse *ox_sparse_copy(const OxSparse *matrix);
void ox_sparse_free(OxSparse *matrix);

/* Lends the values to be filled in, all nil; complex ones are pairs. */
double *ox_sparse_clear(OxSparse *matrix);

/* Keeps the factors if the values are as before, and the pivots while they are sound. Gives 0, or
 * if the matrix is singular a column at fault. */
guint ox_sparse_factor(OxSparse *matrix);

/* In place, for vectors whose element 0 is not used. */
void ox_sparse_solve(OxSparse *matrix, double *vector);
void ox_sparse_solve_transposed(OxSparse *matrix, double *vector);

/* Turns the sizes of the terms that each equation of a real matrix adds up into about how far
 * rounding them moves each unknown. `spare` is as long, and is overwritten. */
void ox_sparse_spread_rounding(OxSparse *matrix, double *sizes, double *spare);

/* The next factoring chooses its pivots as a new matrix would. */
void ox_sparse_forget(OxSparse *matrix);
