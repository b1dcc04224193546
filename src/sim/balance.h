/* The sums by which a gate decides whether it must cut, for single runs and for lanes. All are of
 * rates. */
#pragma once

#include <float.h>
#include <glib.h>

/* A flow with a positive use asks for room, and one with a negative use gives some. */
static inline double ox_balance_asked(double use)
{
    return use > 0 ? use : 0;
}

static inline double ox_balance_given(double use)
{
    return ox_balance_asked(-use);
}

/* Up to a floor (side 1) or a ceiling (side -1); negative beyond it. */
static inline double ox_balance_room(double side, double level, double bound, double dt)
{
    return side * (level - bound) / dt;
}

/* What is given counts at a floor or a ceiling, and not at a machine's port. */
static inline double ox_balance_available(double room, double given)
{
    return MAX(0, room + given);
}

/* Without the allowance for rounding, a gate might find its own cut too small. */
static inline gboolean ox_balance_is_short(double asked, double available, double n_ends)
{
    return asked - available > asked * n_ends * DBL_EPSILON + DBL_MIN;
}
