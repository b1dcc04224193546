/* The side of results that the one writing thread uses. The caller owns a reference to new ones. */
#pragma once

#include "results/columns.h"
#include "results/results.h"

#define OX_RESULTS_MAX_BYTES G_GUINT64_CONSTANT(2000000000)

/* What a row takes, with its time and its share of the summaries. */
guint64 ox_results_row_bytes(guint n_columns);

/* The least stride with which the rows of `n_steps` steps fit in `max_bytes`. */
guint64 ox_results_stride_for(guint n_columns, guint64 n_steps, guint64 max_bytes);

/* Empty results. The span and the stride are only passed on to readers: the writer chooses which
 * rows to append, and there may be any number of them. */
OxResults *ox_results_new(OxColumns *columns, double start, double stop, guint64 stride);

/* Results that begin as the first `n_rows` of `other`, for a change in mid-run. Quick, as most of
 * the rows are shared. Any thread may call it, even while `other` grows. */
OxResults *ox_results_new_from(const OxResults *other, gsize n_rows, guint64 stride);

/* Copies a value for each column, and shows the row to readers. Times must rise. */
void ox_results_append(OxResults *results, double time, const double *values);
