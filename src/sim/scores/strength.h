/* The score of a link, a path or a loop. It is kept as a logarithm, as a product round a long loop
 * would overflow or vanish. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
    double log; /* of its size; -INFINITY for a score of 0 */
    gboolean negative;
} OxStrength;

#define OX_STRENGTH_NONE ((OxStrength){-HUGE_VAL})
#define OX_STRENGTH_ONE ((OxStrength){0})

static inline gboolean ox_strength_acts(OxStrength strength)
{
    return strength.log > -HUGE_VAL;
}

static inline OxStrength ox_strength_times(OxStrength a, OxStrength b)
{
    return (OxStrength){a.log + b.log, a.negative != b.negative};
}

static inline OxStrength ox_strength_stronger(OxStrength a, OxStrength b)
{
    return b.log > a.log ? b : a;
}

static inline OxStrength ox_strength_plus(OxStrength a, OxStrength b)
{
    OxStrength sum = ox_strength_stronger(a, b);
    double lesser = fmin(a.log, b.log);

    if (lesser > -HUGE_VAL)
        sum.log += log1p((a.negative == b.negative ? 1 : -1) * exp(lesser - sum.log));
    return sum;
}
