/* A solid line with round joins, shaded straight into pixels by their distance from it. cairo makes
 * a polygon of a stroke and sorts its edges, which for a chart's series takes many times as long.
 */
#pragma once

#include "model/item.h"

#include <cairo.h>

/* Whether a ribbon would look as a stroke does: a plain pen, on an image that is not distorted. */
gboolean ox_ribbon_can_stand_in(cairo_t *cr);

/* With the context's source, width and clip, and round ends. An unset point is a gap. */
void ox_ribbon_paint(cairo_t *cr, const OxPoint *points, gsize n_points);
