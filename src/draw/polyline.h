/* Lines through many points, of which cairo is given only those that show: its time goes by their
 * number, and a smooth curve needs few. */
#pragma once

#include "model/item.h"

#include <cairo.h>

/* In pixels: how far a line may miss a point. cairo allows itself twice that on a curve. */
#define OX_POLYLINE_TOLERANCE 0.05

/* Strokes from point to point, with round ends and joins. An unset point is a gap. The tolerance is
 * in user space. */
void ox_stroke_polyline(cairo_t *cr, const GArray *points, double tolerance);
