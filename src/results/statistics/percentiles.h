/* Percentiles of many streams of numbers, each in a fixed amount of memory. Different threads may
 * add to different streams.
 *
 * A stream keeps its first OX_EXACT_PERCENTILES values, so that far its percentiles are exact.
 * Then every other one of them becomes a mark, and values are only counted: at a mark, or between
 * two. Only order is used, so neither the level nor the scale of the values matters, and a value
 * that comes often stays exact. A percentile lies between the same two marks as the true one. If
 * the values come in random order, these are about 0.2% of all values apart. */
#pragma once

#include <glib.h>

#define OX_EXACT_PERCENTILES 1024U

typedef struct OxPercentiles OxPercentiles;

/* The memory of one stream that is given up to `most_values`. */
gsize ox_percentiles_stream_bytes(guint most_values);

OxPercentiles *ox_percentiles_new(gsize n_streams, guint most_values);
void ox_percentiles_free(OxPercentiles *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxPercentiles, ox_percentiles_free)

/* Adds up to OX_EXACT_PERCENTILES values. It is quicker with many at a time, and the result is the
 * same. One that is not finite is not counted. */
void ox_percentiles_add(OxPercentiles *self, gsize index, const double *values, guint n_values);

/* The value at `share` × (count − 1) among the sorted values, with a straight line between
 * neighbours, as in a spreadsheet. NAN if there are none. */
double ox_percentiles_get(const OxPercentiles *self, gsize index, double share);
