#include "run/checks/shapes.h"

#include "expr/expr.h"

#include <math.h>

#define MARGIN 0.02
#define NOISY_MARGIN 0.1
#define NOISY_SWING 0.2 /* a stock adds up its draws, and so wanders further than they jitter */
#define ROUNDING 1e-10
#define MOST_NOISY_POINTS 100
#define FEWEST_TURNS 3

/* For independent normal draws this is 8 standard deviations, which 100 of them all but never
 * span. */
#define JITTERS 4

typedef struct {
    const double *values;
    gsize count;
    double margin;
    double swing; /* the margin for turns */
} Curve;

/* Of the peaks of a curve, or of the troughs as the peaks of its mirror image. */
typedef struct {
    guint count;
    double first, highest_other;
} Peaks;

/* A peak is more than a swing above a point before it and a point after it. */
static Peaks find_peaks(const Curve *curve, double up)
{
    Peaks peaks = {0, NAN, -HUGE_VAL};
    gboolean rising = FALSE;
    double extreme = up * curve->values[0];
    for (gsize i = 1; i < curve->count; i++) {
        double value = up * curve->values[i];
        if (rising ? value > extreme : value < extreme)
            extreme = value;
        if (fabs(value - extreme) <= curve->swing)
            continue;
        if (rising && peaks.count++ == 0)
            peaks.first = extreme;
        else if (rising)
            peaks.highest_other = fmax(peaks.highest_other, extreme);
        rising = !rising;
        extreme = value;
    }
    return peaks;
}

static gboolean stands_out(const Curve *curve, const Peaks *peaks, double up)
{
    double ends = fmax(up * curve->values[0], up * curve->values[curve->count - 1]);
    return peaks->count > 0 && peaks->first - fmax(ends, peaks->highest_other) > curve->margin;
}

static gboolean rests_at_end(const Curve *curve)
{
    gsize first = (curve->count - 1) * 3 / 4;
    OxRange extent = ox_range_of(curve->values + first, curve->count - first);
    return extent.high - extent.low <= curve->margin;
}

static OxShapes judge(const Curve *curve)
{
    Peaks peaks = find_peaks(curve, 1), troughs = find_peaks(curve, -1);
    double gain = curve->values[curve->count - 1] - curve->values[0];
    OxShapes shapes = {.moves = TRUE, .n_turns = peaks.count + troughs.count};
    shapes.grows = shapes.n_turns == 0 && gain > curve->margin;
    shapes.falls = shapes.n_turns == 0 && -gain > curve->margin;
    shapes.settles = rests_at_end(curve);
    shapes.oscillates = shapes.n_turns >= FEWEST_TURNS;
    /* A dip before a rise is no overshoot, though a boom before a collapse is. */
    shapes.overshoots =
        stands_out(curve, &peaks, 1) || (-gain > curve->margin && stands_out(curve, &troughs, -1));
    return shapes;
}

/* How much the step from one value to the next changes, on average: next to nothing if smooth. */
static double jitter_of(const double *values, gsize count)
{
    double sum = 0;
    for (gsize i = 2; i < count; i++)
        sum += fabs((values[i] - values[i - 1]) - (values[i - 1] - values[i - 2]));
    return count > 2 ? sum / (double)(count - 2) : 0;
}

/* The means of `n_means` stretches of about equal length. */
static double *smooth(const double *values, gsize count, gsize n_means)
{
    double *means = g_new0(double, n_means);
    for (gsize i = 0; i < n_means; i++) {
        gsize first = i * count / n_means, end = (i + 1) * count / n_means;
        for (gsize row = first; row < end; row++)
            means[i] += values[row] / (double)(end - first);
    }
    return means;
}

OxShapes ox_shapes_of(const double *values, gsize count, gboolean noisy)
{
    g_return_val_if_fail(count > 0, (OxShapes){0});
    gsize stretch = noisy ? 1 + (count - 1) / MOST_NOISY_POINTS : 1;
    g_autofree double *means = stretch > 1 ? smooth(values, count, count / stretch) : NULL;
    Curve curve = {means ? means : values, count / stretch};
    OxRange extent = ox_range_of(curve.values, curve.count);
    double range = extent.high - extent.low;
    curve.margin = fmax(range * (noisy ? NOISY_MARGIN : MARGIN),
                        ROUNDING * fmax(fabs(extent.low), fabs(extent.high)));
    if (noisy)
        curve.margin =
            fmax(curve.margin, JITTERS * jitter_of(values, count) / sqrt((double)stretch));
    curve.swing = fmax(curve.margin, noisy ? NOISY_SWING * range : 0);
    return range > curve.margin ? judge(&curve) : (OxShapes){0};
}
