/* Percentiles over time of a sweep's columns. A run that failed is in none of them, and one that
 * stopped early only until it stopped. They borrow their sweep, and one thread owns them. */
#pragma once

#include "run/sweep/batch.h"

#define OX_N_BAND_EDGES 5

/* 5, 25, 50, 75 and 95. */
extern const guint ox_band_percents[OX_N_BAND_EDGES];

typedef struct OxBands OxBands;

/* How many times a sweep may keep, if the bands of its columns are to fit in so much memory. */
guint ox_bands_most_times(const OxSweep *sweep, gsize bytes);

/* They share out their work among at most so many threads; 0 is one for each processor. */
OxBands *ox_bands_new(const OxSweep *sweep, guint n_threads);
void ox_bands_free(OxBands *bands);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxBands, ox_bands_free)

void ox_bands_add(OxBands *bands, const OxBatch *batch);

/* Call it before reading percentiles, unless all the sweep's runs are in. */
void ox_bands_settle(OxBands *bands);

/* How many of the sweep's times any run has reached; and how many runs reached one of them. */
guint ox_bands_n_times(const OxBands *bands);
guint ox_bands_n_runs(const OxBands *bands, guint time);

/* NAN if no run had a finite value there. */
double ox_bands_get(const OxBands *bands, guint time, guint column, guint edge);
