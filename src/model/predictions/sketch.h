/* A curve drawn by hand: OxPoint by rising time, joined by straight lines. It may be NULL. */
#pragma once

#include "model/item.h"

/* Whether it is a line, and not nothing or a mere point. */
static inline gboolean ox_sketch_is_drawn(const GArray *sketch)
{
    return sketch && sketch->len > 1;
}

/* The first and the last time of one that has a point. */
double ox_sketch_start(const GArray *sketch);
double ox_sketch_end(const GArray *sketch);

/* NAN beyond its ends. */
double ox_sketch_value(const GArray *sketch, double time);

/* Draws a line, in either direction, in place of whatever lay between those two times. */
void ox_sketch_draw(GArray **sketch, OxPoint from, OxPoint to);
