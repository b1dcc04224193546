/* The shape of a curve. No verdict depends on its unit, its zero or the number of its rows: all
 * movements are measured against a margin, which is a share of the curve's own range. */
#pragma once

#include <glib.h>

typedef struct {
    gboolean moves; /* by more than the margin; a curve that does not has no shape */
    gboolean grows, falls, settles, oscillates, overshoots;
    guint n_turns; /* peaks and troughs from which it comes back by more than the margin */
} OxShapes;

/* Of finite values at even steps, at least one. Those of a model with random draws are `noisy`:
 * they are smoothed first, and their margin is wider. */
OxShapes ox_shapes_of(const double *values, gsize count, gboolean noisy);
