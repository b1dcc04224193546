/* The writer fills in a row and its summaries and only then raises the count of rows, so a reader
 * that stays below the count never meets a write.
 *
 * The summaries are further levels of rows: one at level n + 1 holds the least and the greatest
 * value of OX_BLOCK_ROWS at level n. */
#include "results/block.h"
#include "results/row-store.h"
#include "results/shared.h"
#include "results/stretch.h"
#include "results/veiled.h"
#include "results/writer.h"

#include <math.h>
#include <string.h>

#define N_LEVELS 5

struct OxResults {
    OxShares shares;
    OxColumns *columns;
    guint n_columns;
    double start, stop;
    guint64 stride;
    OxResults *whole;   /* that has the rows: itself, unless it is veiled */
    GHashTable *hidden; /* the elements that are veiled, or NULL */
    atomic_size_t n_rows;
    /* Level 0 has the values, then the time. The others have the least values, then the greatest.
     */
    OxRowStore levels[N_LEVELS];
};

guint64 ox_results_row_bytes(guint n_columns)
{
    guint64 own_bytes = ((guint64)n_columns + 1) * sizeof(double);
    return own_bytes + 2 * own_bytes / (OX_BLOCK_ROWS - 1) + 1;
}

guint64 ox_results_stride_for(guint n_columns, guint64 n_steps, guint64 max_bytes)
{
    guint64 n_rows = max_bytes / ox_results_row_bytes(n_columns);

    /* The first row is kept as well as those that the steps lead to. */
    guint64 n_strides = MAX(n_rows, 2) - 1;
    return MAX(1, (n_steps + n_strides - 1) / n_strides);
}

OxResults *ox_results_new(OxColumns *columns, double start, double stop, guint64 stride)
{
    OxResults *results = g_new0(OxResults, 1);

    ox_shares_init(&results->shares);
    results->columns = ox_columns_ref(columns);
    results->n_columns = ox_columns_count(columns);
    results->start = start;
    results->stop = stop;
    results->stride = stride;
    results->whole = results;
    for (guint i = 0; i < N_LEVELS; i++)
        ox_row_store_init(&results->levels[i],
                          i == 0 ? results->n_columns + 1 : MAX(1, 2 * results->n_columns));
    return results;
}

OxResults *ox_results_new_from(const OxResults *other, gsize n_rows, guint64 stride)
{
    OxResults *results = ox_results_new(other->columns, other->start, other->stop, stride);
    gsize n_there = ox_results_n_rows(other);

    n_rows = MIN(n_rows, n_there);
    for (guint i = 0; i < N_LEVELS; i++)
        ox_row_store_begin_as(&results->levels[i], &other->levels[i],
                              n_rows >> (i * OX_BLOCK_BITS));
    atomic_store_explicit(&results->n_rows, n_rows, memory_order_release);
    return results;
}

OxResults *ox_results_dup_veiled(const OxResults *whole, GHashTable *hidden)
{
    if (!whole || !hidden)
        return whole ? ox_results_ref((OxResults *)whole) : NULL;
    OxResults *results = ox_results_new(whole->columns, whole->start, whole->stop, whole->stride);
    results->whole = ox_results_ref(whole->whole);
    results->hidden = g_hash_table_ref(hidden);
    return results;
}

OxResults *ox_results_ref(OxResults *results)
{
    ox_shares_add(&results->shares);
    return results;
}

void ox_results_unref(OxResults *results)
{
    if (!ox_shares_drop(&results->shares))
        return;
    for (guint i = 0; i < N_LEVELS; i++)
        ox_row_store_clear(&results->levels[i]);
    if (results->hidden) {
        g_hash_table_unref(results->hidden);
        ox_results_unref(results->whole);
    }
    ox_columns_unref(results->columns);
    g_free(results);
}

/* Where a row's greatest values start. A plain row is its own least and greatest. */
static gsize greatest_offset(const OxResults *results, guint level)
{
    return level == 0 ? 0 : results->n_columns;
}

static void summarise(OxResults *results, guint level, gsize row)
{
    OxBlock block = {results->n_columns, greatest_offset(results, level - 1)};

    for (gsize i = 0; i < OX_BLOCK_ROWS; i++)
        block.rows[i] = ox_row_store_at(&results->levels[level - 1], row * OX_BLOCK_ROWS + i);
    ox_block_summarise(&block, ox_row_store_add(&results->levels[level], row));
}

void ox_results_append(OxResults *results, double time, const double *values)
{
    gsize n_rows = atomic_load_explicit(&results->n_rows, memory_order_relaxed);
    double *row = ox_row_store_add(&results->levels[0], n_rows++);

    if (results->n_columns > 0)
        memcpy(row, values, results->n_columns * sizeof *values);
    row[results->n_columns] = time;
    for (gsize level = 1, below = n_rows; level < N_LEVELS && below % OX_BLOCK_ROWS == 0; level++) {
        below /= OX_BLOCK_ROWS;
        summarise(results, level, below - 1);
    }
    atomic_store_explicit(&results->n_rows, n_rows, memory_order_release);
}

guint ox_results_n_columns(const OxResults *results)
{
    return results->n_columns;
}

const char *ox_results_column_name(const OxResults *results, guint column)
{
    return ox_columns_name(results->columns, column);
}

static gboolean is_veiled(const OxResults *results, guint32 element)
{
    return results->hidden && g_hash_table_contains(results->hidden, GUINT_TO_POINTER(element));
}

guint ox_results_n_cells(const OxResults *results, guint32 element)
{
    return is_veiled(results, element) ? 0 : ox_columns_n_cells(results->columns, element);
}

int ox_results_column_of(const OxResults *results, guint32 element)
{
    return is_veiled(results, element) ? -1 : ox_columns_find(results->columns, element);
}

gsize ox_results_n_rows(const OxResults *results)
{
    return atomic_load_explicit(&results->whole->n_rows, memory_order_acquire);
}

double ox_results_time(const OxResults *results, gsize row)
{
    return ox_results_value(results, row, results->n_columns);
}

double ox_results_value(const OxResults *results, gsize row, guint column)
{
    return ox_row_store_at(&results->whole->levels[0], row)[column];
}

void ox_results_read_stretch(const OxResults *results, guint column, gsize first, gsize count,
                             double *values)
{
    const OxRowStore *store = &results->whole->levels[0];
    gsize in_chunk = (gsize)1 << store->chunk_bits, width = store->width;
    for (gsize done = 0; done < count;) {
        const double *value = ox_row_store_at(store, first + done) + column;
        gsize length = MIN(count - done, in_chunk - (first + done) % in_chunk);
        for (gsize i = 0; i < length; i++)
            values[done + i] = value[i * width];
        done += length;
    }
}

gsize ox_results_row_at(const OxResults *results, double time)
{
    gsize before = 0, after = ox_results_n_rows(results) - 1;

    while (after - before > 1) {
        gsize middle = before + (after - before) / 2;
        if (ox_results_time(results, middle) <= time)
            before = middle;
        else
            after = middle;
    }
    return time - ox_results_time(results, before) <= ox_results_time(results, after) - time
               ? before
               : after;
}

double ox_results_start(const OxResults *results)
{
    return results->start;
}

double ox_results_stop(const OxResults *results)
{
    gsize n_rows = ox_results_n_rows(results);
    double last = n_rows ? ox_results_time(results, n_rows - 1) : results->stop;
    return MAX(last, results->stop);
}

guint64 ox_results_stride(const OxResults *results)
{
    return results->stride;
}

/* The highest level with a row that starts at `first` and does not pass `end`. */
static guint widest_level(gsize first, gsize end)
{
    guint level = 0;

    for (gsize span = OX_BLOCK_ROWS;
         level + 1 < N_LEVELS && first % span == 0 && first + span <= end; span *= OX_BLOCK_ROWS)
        level++;
    return level;
}

gboolean ox_results_range(const OxResults *results, guint column, gsize first, gsize end,
                          double *low, double *high)
{
    gsize n_rows = ox_results_n_rows(results);
    double least = HUGE_VAL, greatest = -HUGE_VAL;

    end = MIN(end, n_rows);
    while (first < end) {
        guint level = widest_level(first, end), bits = level * OX_BLOCK_BITS;
        const double *row = ox_row_store_at(&results->whole->levels[level], first >> bits);
        ox_range_widen(&least, &greatest, row[column],
                       row[greatest_offset(results, level) + column]);
        first += (gsize)1 << bits;
    }
    if (least > greatest)
        return FALSE;
    *low = least;
    *high = greatest;
    return TRUE;
}
