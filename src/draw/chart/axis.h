/* An axis: the span of values that a chart shows, and its round ticks. */
#pragma once

#include "expr/number.h"

#include <math.h>

#define OX_AXIS_MAX_TICKS 24

/* Both ends are NAN when there is nothing in it. */
typedef struct {
    double low, high;
} OxExtent;

#define OX_NO_EXTENT ((OxExtent){NAN, NAN})

typedef struct {
    double low, high; /* finite, and low < high */
    gboolean log;
    guint n_ticks;
    double ticks[OX_AXIS_MAX_TICKS];
    const char *unit; /* lent: the SI unit that labels are written with; or NULL */
} OxAxis;

OxExtent ox_extent_join(OxExtent a, OxExtent b);

/* An axis that holds the data between round ends, with about `intervals` steps or fewer. A log
 * axis needs data above zero, and is linear otherwise. */
OxAxis ox_axis_around(OxExtent data, gboolean log, guint intervals);

/* An axis over just this span, as for time or a zoom. */
OxAxis ox_axis_over(OxExtent span, gboolean log, guint intervals);

/* How far along the axis a value lies: 0 at the low end and 1 at the high. NAN if it has no place,
 * as zero has none on a log axis. */
double ox_axis_share(const OxAxis *axis, double value);
double ox_axis_value(const OxAxis *axis, double share);

/* A tick's text, with enough digits to tell it from its neighbours. */
const char *ox_axis_label(char buffer[OX_NUMBER_SIZE], const OxAxis *axis, guint tick);

/* The nearest multiple of a power of ten, without binary dust: 0.3, not 0.30000000000000004. */
double ox_round_to_power(double value, int power);
