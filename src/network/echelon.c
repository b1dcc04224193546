#include "network/echelon.h"

#include <math.h>

#define PRIME G_GUINT64_CONSTANT(4294967291)
#define SEED 1

typedef guint32 Residue;

typedef struct {
    guint place;
    Residue value;
} Cell;

/* Its cells, which leave out the pivot, add up to the pivot's unknown. None of them is the pivot of
 * an earlier row. */
typedef struct {
    guint pivot, first, end;
} Row;

struct OxEchelon {
    guint n_places;
    GArray *rows, *cells;
    guint *row_after; /* for each place, its row plus one, or 0 */
    int *n_expected;
    Residue *freedom; /* a solution with nil on the right, and the free unknowns at random */

    /* The equation that is being reduced. */
    Residue *sum;
    guint8 *is_touched;
    guint *touched, n_touched;
    guint *heap, n_heaped; /* the rows that have yet to be put into it, earliest on top */
};

static Residue times(guint64 a, guint64 b)
{
    return (Residue)(a * b % PRIME);
}

static Residue plus(guint64 a, guint64 b)
{
    return (Residue)(a + b >= PRIME ? a + b - PRIME : a + b);
}

static Residue negated(Residue a)
{
    return a ? (Residue)(PRIME - a) : 0;
}

static Residue power(Residue base, guint64 exponent)
{
    Residue result = 1;
    for (; exponent && base != 1; exponent /= 2, base = times(base, base))
        if (exponent % 2)
            result = times(result, base);
    return result;
}

static Residue residue_of(double number)
{
    if (fabs(number) == 1)
        return number > 0 ? 1 : negated(1);
    int exponent = 0;
    guint64 digits = (guint64)ldexp(frexp(fabs(number), &exponent), 53);
    exponent -= 53;
    Residue size = times(digits % PRIME, power(exponent < 0 ? (PRIME + 1) / 2 : 2, ABS(exponent)));
    return number < 0 ? negated(size) : size;
}

OxEchelon *ox_echelon_new(guint n_places)
{
    OxEchelon *echelon = g_new0(OxEchelon, 1);
    echelon->n_places = n_places;
    echelon->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    echelon->cells = g_array_new(FALSE, FALSE, sizeof(Cell));
    echelon->row_after = g_new0(guint, n_places);
    echelon->n_expected = g_new0(int, n_places);
    echelon->freedom = g_new0(Residue, n_places);
    echelon->sum = g_new0(Residue, n_places);
    echelon->is_touched = g_new0(guint8, n_places);
    echelon->touched = g_new0(guint, n_places);
    echelon->heap = g_new0(guint, n_places);
    return echelon;
}

void ox_echelon_free(OxEchelon *echelon)
{
    if (!echelon)
        return;
    g_array_unref(echelon->rows);
    g_array_unref(echelon->cells);
    g_free(echelon->row_after);
    g_free(echelon->n_expected);
    g_free(echelon->freedom);
    g_free(echelon->sum);
    g_free(echelon->is_touched);
    g_free(echelon->touched);
    g_free(echelon->heap);
    g_free(echelon);
}

static guint unknown_or_nil(const OxEchelon *echelon, guint place)
{
    return place < echelon->n_places ? place : 0;
}

static void count_term(OxEchelon *echelon, OxTerm term, int change)
{
    echelon->n_expected[unknown_or_nil(echelon, term.a)] += change;
    echelon->n_expected[unknown_or_nil(echelon, term.b)] += change;
}

void ox_echelon_expect(OxEchelon *echelon, OxTerm term)
{
    count_term(echelon, term, 1);
}

static void push_row(OxEchelon *echelon, guint row)
{
    guint at = echelon->n_heaped++;
    for (; at > 0 && echelon->heap[(at - 1) / 2] > row; at = (at - 1) / 2)
        echelon->heap[at] = echelon->heap[(at - 1) / 2];
    echelon->heap[at] = row;
}

static const Row *pop_row(OxEchelon *echelon)
{
    guint *heap = echelon->heap, top = heap[0], last = heap[--echelon->n_heaped], at = 0;
    for (guint child = 1; child < echelon->n_heaped; at = child, child = 2 * at + 1) {
        child += child + 1 < echelon->n_heaped && heap[child + 1] < heap[child];
        if (heap[child] >= last)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return &g_array_index(echelon->rows, Row, top);
}

static void accumulate(OxEchelon *echelon, guint place, Residue value)
{
    if (place == 0)
        return;
    echelon->sum[place] = plus(echelon->sum[place], value);
    if (echelon->is_touched[place])
        return;
    echelon->is_touched[place] = TRUE;
    echelon->touched[echelon->n_touched++] = place;
    if (echelon->row_after[place])
        push_row(echelon, echelon->row_after[place] - 1);
}

static void reduce(OxEchelon *echelon)
{
    while (echelon->n_heaped > 0) {
        const Row *row = pop_row(echelon);
        Residue factor = echelon->sum[row->pivot];
        echelon->sum[row->pivot] = 0;
        for (guint i = row->first; factor && i < row->end; i++) {
            Cell cell = g_array_index(echelon->cells, Cell, i);
            accumulate(echelon, cell.place, times(factor, cell.value));
        }
    }
}

static guint choose_pivot(const OxEchelon *echelon)
{
    guint best = 0;
    for (guint i = 0; i < echelon->n_touched; i++) {
        guint place = echelon->touched[i];
        if (echelon->sum[place] &&
            (!best || echelon->n_expected[place] < echelon->n_expected[best]))
            best = place;
    }
    return best;
}

static void keep_row(OxEchelon *echelon, guint pivot)
{
    Row row = {pivot, echelon->cells->len};
    Residue divisor = negated(echelon->sum[pivot]), factor = 0;
    for (guint i = 0; i < echelon->n_touched; i++) {
        guint place = echelon->touched[i];
        if (!echelon->sum[place] || place == pivot)
            continue;
        if (!factor)
            factor = divisor == negated(1) ? divisor : power(divisor, PRIME - 2);
        g_array_append_vals(echelon->cells, &(Cell){place, times(factor, echelon->sum[place])}, 1);
    }
    row.end = echelon->cells->len;
    g_array_append_val(echelon->rows, row);
    echelon->row_after[pivot] = echelon->rows->len;
}

gboolean ox_echelon_add(OxEchelon *echelon, const OxTerm *terms, guint n_terms)
{
    for (const OxTerm *term = terms; term < terms + n_terms; term++) {
        Residue value = residue_of(term->k);
        count_term(echelon, *term, -1);
        accumulate(echelon, unknown_or_nil(echelon, term->a), value);
        accumulate(echelon, unknown_or_nil(echelon, term->b), negated(value));
    }
    reduce(echelon);
    guint pivot = choose_pivot(echelon);
    if (pivot)
        keep_row(echelon, pivot);
    while (echelon->n_touched > 0) {
        guint place = echelon->touched[--echelon->n_touched];
        echelon->sum[place] = echelon->is_touched[place] = 0;
    }
    return pivot != 0;
}

gboolean ox_echelon_has_pivot(const OxEchelon *echelon, guint place)
{
    return echelon->row_after[place] != 0;
}

void ox_echelon_survey(OxEchelon *echelon)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
    for (guint place = 1; place < echelon->n_places; place++)
        if (!echelon->row_after[place])
            echelon->freedom[place] = (Residue)(g_rand_int(random) % PRIME);
    for (guint index = echelon->rows->len; index-- > 0;) {
        const Row *row = &g_array_index(echelon->rows, Row, index);
        Residue sum = 0;
        for (guint i = row->first; i < row->end; i++) {
            Cell cell = g_array_index(echelon->cells, Cell, i);
            sum = plus(sum, times(cell.value, echelon->freedom[cell.place]));
        }
        echelon->freedom[row->pivot] = sum;
    }
}

gboolean ox_echelon_determines(const OxEchelon *echelon, const OxTerm *terms, guint n_terms)
{
    Residue sum = 0;
    for (const OxTerm *term = terms; term < terms + n_terms; term++) {
        Residue difference = plus(echelon->freedom[unknown_or_nil(echelon, term->a)],
                                  negated(echelon->freedom[unknown_or_nil(echelon, term->b)]));
        if (difference)
            sum = plus(sum, times(residue_of(term->k), difference));
    }
    return sum == 0;
}
