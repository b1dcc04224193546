#include "network/sparse.h"

#include "results/shared.h"

#include <float.h>
#include <math.h>
#include <suitesparse/klu.h>

#define PIVOT_THRESHOLD 0.1

/* Pivots are chosen anew once an entry has changed by so much against the one they were made for.
 */
#define STALE_RATIO 30
#define ROUNDINGS 4

struct OxPattern {
    OxShares shares;
    int size, *starts, *rows;
    klu_symbolic *symbolic;
};

struct OxSparse {
    OxPattern *pattern;
    gboolean is_complex;
    gsize n_values;
    double *values;
    double *factored, *pivoted; /* the values that the factors and their pivots are of */
    gboolean has_factors;       /* though a copy has yet to make them */
    klu_numeric *numeric;
    klu_common common;
};

static gboolean is_kept(OxEntry entry)
{
    return entry.row && entry.column;
}

/* The entries that are kept, column by column; `ends` is given where each column ends. */
static guint *sort_by_column(guint size, const OxEntry *entries, guint n_entries, guint *ends)
{
    guint *sorted = g_new0(guint, n_entries + 1);
    for (guint i = 0; i < n_entries; i++)
        ends[entries[i].column] += is_kept(entries[i]);
    for (guint column = 0; column < size; column++)
        ends[column + 1] += ends[column];
    for (guint i = 0; i < n_entries; i++)
        if (is_kept(entries[i]))
            sorted[ends[entries[i].column - 1]++] = i;
    return sorted;
}

OxPattern *ox_pattern_new(guint size, const OxEntry *entries, guint n_entries, guint *slots)
{
    g_autofree guint *ends = g_new0(guint, size + 1);
    g_autofree guint *sorted = sort_by_column(size, entries, n_entries, ends);
    g_autofree int *slot_of_row = g_new0(int, size + 1);
    OxPattern *pattern = g_new0(OxPattern, 1);
    ox_shares_init(&pattern->shares);
    pattern->size = (int)size;
    pattern->starts = g_new0(int, size + 1);
    pattern->rows = g_new(int, n_entries + 1);
    for (guint i = 0; i < n_entries; i++)
        slots[i] = 0;
    int count = 0;
    for (guint column = 0, at = 0; column < size; pattern->starts[++column] = count) {
        for (; at < ends[column]; at++) {
            guint row = entries[sorted[at]].row;
            if (slot_of_row[row] <= pattern->starts[column]) {
                pattern->rows[count] = (int)row - 1;
                slot_of_row[row] = ++count;
            }
            slots[sorted[at]] = slot_of_row[row];
        }
    }
    pattern->rows = g_renew(int, pattern->rows, count + 1);
    klu_common common;
    klu_defaults(&common);
    if (size > 0)
        pattern->symbolic = klu_analyze(pattern->size, pattern->starts, pattern->rows, &common);
    if (size > 0 && !pattern->symbolic)
        g_error("KLU ran out of memory");
    return pattern;
}

void ox_pattern_unref(OxPattern *pattern)
{
    if (!ox_shares_drop(&pattern->shares))
        return;
    klu_common common;
    klu_defaults(&common);
    klu_free_symbolic(&pattern->symbolic, &common);
    g_free(pattern->starts);
    g_free(pattern->rows);
    g_free(pattern);
}

guint ox_pattern_n_slots(const OxPattern *pattern)
{
    return pattern->starts[pattern->size] + 1;
}

guint ox_pattern_row_in_turn(const OxPattern *pattern, guint turn)
{
    return pattern->symbolic->P[turn] + 1;
}

OxSparse *ox_sparse_new(OxPattern *pattern, gboolean is_complex)
{
    OxSparse *matrix = g_new0(OxSparse, 1);
    ox_shares_add(&pattern->shares);
    matrix->pattern = pattern;
    matrix->is_complex = is_complex;
    matrix->n_values = (gsize)ox_pattern_n_slots(pattern) * (is_complex ? 2 : 1);
    matrix->values = g_new0(double, 3 * matrix->n_values);
    matrix->factored = matrix->values + matrix->n_values;
    matrix->pivoted = matrix->factored + matrix->n_values;
    klu_defaults(&matrix->common);
    matrix->common.tol = PIVOT_THRESHOLD;
    return matrix;
}

OxSparse *ox_sparse_copy(const OxSparse *matrix)
{
    if (!matrix)
        return NULL;
    OxSparse *copy = ox_sparse_new(matrix->pattern, matrix->is_complex);
    memcpy(copy->values, matrix->values, 3 * matrix->n_values * sizeof(double));
    copy->has_factors = matrix->has_factors;
    return copy;
}

/* KLU frees real and complex factors alike. */
static void drop_factors(OxSparse *matrix)
{
    klu_free_numeric(&matrix->numeric, &matrix->common);
}

void ox_sparse_free(OxSparse *matrix)
{
    if (!matrix)
        return;
    drop_factors(matrix);
    ox_pattern_unref(matrix->pattern);
    g_free(matrix->values);
    g_free(matrix);
}

double *ox_sparse_clear(OxSparse *matrix)
{
    return memset(matrix->values, 0, matrix->n_values * sizeof(double));
}

/* Slot 0 takes what is thrown away. */
static gsize first_value(const OxSparse *matrix)
{
    return matrix->is_complex ? 2 : 1;
}

static gboolean pivot(OxSparse *matrix)
{
    const OxPattern *pattern = matrix->pattern;
    drop_factors(matrix);
    matrix->numeric = (matrix->is_complex ? klu_z_factor : klu_factor)(
        pattern->starts, pattern->rows, matrix->pivoted + first_value(matrix), pattern->symbolic,
        &matrix->common);
    return matrix->numeric != NULL;
}

static gboolean have_pivots_held(OxSparse *matrix)
{
    const OxPattern *pattern = matrix->pattern;
    for (gsize i = first_value(matrix); i < matrix->n_values; i++) {
        double now = fabs(matrix->factored[i]), then = fabs(matrix->pivoted[i]);
        if (now > STALE_RATIO * then || then > STALE_RATIO * now)
            return FALSE;
    }
    return (matrix->is_complex ? klu_z_refactor : klu_refactor)(
        pattern->starts, pattern->rows, matrix->factored + first_value(matrix), pattern->symbolic,
        matrix->numeric, &matrix->common);
}

static gboolean are_same(const OxSparse *matrix, const double *a, const double *b)
{
    for (gsize i = first_value(matrix); i < matrix->n_values; i++)
        if (a[i] != b[i])
            return FALSE;
    return TRUE;
}

guint ox_sparse_factor(OxSparse *matrix)
{
    gsize n_bytes = matrix->n_values * sizeof(double);
    if (matrix->pattern->size == 0)
        return 0;
    if (matrix->has_factors && !matrix->numeric && pivot(matrix) &&
        !are_same(matrix, matrix->factored, matrix->pivoted))
        have_pivots_held(matrix);
    if (matrix->has_factors && are_same(matrix, matrix->values, matrix->factored))
        return 0;
    memcpy(matrix->factored, matrix->values, n_bytes);
    /* Going back to the pivots' own values pivots again, so that a copy can tell what was done. */
    if (matrix->has_factors && !are_same(matrix, matrix->factored, matrix->pivoted) &&
        have_pivots_held(matrix))
        return 0;
    memcpy(matrix->pivoted, matrix->values, n_bytes);
    matrix->has_factors = pivot(matrix);
    return matrix->has_factors ? 0
                               : CLAMP(matrix->common.singular_col + 1, 1, matrix->pattern->size);
}

void ox_sparse_solve(OxSparse *matrix, double *vector)
{
    const OxPattern *pattern = matrix->pattern;
    if (pattern->size > 0)
        (matrix->is_complex ? klu_z_solve
                            : klu_solve)(pattern->symbolic, matrix->numeric, pattern->size, 1,
                                         vector + first_value(matrix), &matrix->common);
}

void ox_sparse_solve_transposed(OxSparse *matrix, double *vector)
{
    const OxPattern *pattern = matrix->pattern;
    if (pattern->size > 0)
        klu_tsolve(pattern->symbolic, matrix->numeric, pattern->size, 1, vector + 1,
                   &matrix->common);
}

/* Errors of one sign add up where a group of nodes floats; scattered ones do where those cancel. */
void ox_sparse_spread_rounding(OxSparse *matrix, double *sizes, double *spare)
{
    guint size = matrix->pattern->size;
    for (guint i = 1; i <= size; i++)
        spare[i] = sizes[i] * ((double)(i * 2654435761U) / G_MAXINT32 - 1);
    ox_sparse_solve(matrix, sizes);
    ox_sparse_solve(matrix, spare);
    for (guint i = 1; i <= size; i++)
        sizes[i] = ROUNDINGS * DBL_EPSILON * (fabs(sizes[i]) + fabs(spare[i]));
}

void ox_sparse_forget(OxSparse *matrix)
{
    matrix->has_factors = FALSE;
}
