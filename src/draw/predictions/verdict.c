#include "draw/predictions/verdict.h"

#include "expr/points.h"
#include "model/predictions/sketch.h"

/* Of a longer run only every so many rows are read, which is still far finer than a hand draws. */
#define MOST_ROWS 20000

typedef struct {
    double time, sketched, actual;
} Sample;

typedef struct {
    const GArray *sketch;
    const OxResults *run;
    guint column;
    gboolean stepped;
    GArray *samples;
} Sampler;

static void add_sample(const Sampler *sampler, double time, double actual)
{
    Sample sample = {time, ox_sketch_value(sampler->sketch, time), actual};
    if (isfinite(sample.sketched) && isfinite(actual))
        g_array_append_val(sampler->samples, sample);
}

static OxPoint read_row(const Sampler *sampler, gsize row)
{
    return (OxPoint){ox_results_time(sampler->run, row),
                     ox_results_value(sampler->run, row, sampler->column)};
}

/* Both curves at every corner of either, so that between two samples both are straight. */
static void take_samples(const Sampler *sampler)
{
    gsize n_rows = ox_results_n_rows(sampler->run), stride = n_rows / MOST_ROWS + 1;
    OxPoint before = read_row(sampler, 0);
    add_sample(sampler, before.x, before.y);
    guint corner = 0;
    for (gsize row = 0; row + 1 < n_rows;) {
        row = MIN(row + stride, n_rows - 1);
        OxPoint after = read_row(sampler, row);
        double reached = sampler->stepped ? before.y : after.y;
        for (; corner < sampler->sketch->len; corner++) {
            double time = g_array_index(sampler->sketch, OxPoint, corner).x;
            if (time >= after.x)
                break;
            if (time > before.x)
                add_sample(sampler, time, ox_line_at(time, before.x, before.y, after.x, reached));
        }
        if (reached != after.y)
            add_sample(sampler, after.x, reached);
        add_sample(sampler, after.x, after.y);
        before = after;
    }
}

static const Sample *sample_at(const GArray *samples, guint index)
{
    return &g_array_index(samples, Sample, index);
}

static double gap_of(const Sample *sample)
{
    return sample->sketched - sample->actual;
}

/* `side` is 1 for above and -1 for below. */
static OxExtent find_worst_span(const GArray *samples, double side, double tolerance,
                                guint *n_spans)
{
    OxExtent worst = OX_NO_EXTENT, span = OX_NO_EXTENT;
    double worst_area = 0, area = 0;
    for (guint i = 1; i < samples->len; i++) {
        const Sample *a = sample_at(samples, i - 1), *b = sample_at(samples, i);
        double before = side * gap_of(a) - tolerance, after = side * gap_of(b) - tolerance;
        if (before <= 0 && after <= 0)
            continue;
        double crossing = a->time + (b->time - a->time) * before / (before - after);
        double from = before > 0 ? a->time : crossing;
        if (before <= 0 || i == 1) {
            span.low = from;
            area = 0;
            ++*n_spans;
        }
        span.high = after > 0 ? b->time : crossing;
        area += (span.high - from) * (tolerance + (fmax(before, 0) + fmax(after, 0)) / 2);
        if (area > worst_area) {
            worst_area = area;
            worst = span;
        }
    }
    return worst;
}

static double find_peak(const GArray *samples, gboolean of_sketch, double prominence)
{
    double lowest = INFINITY;
    OxPoint top = OX_NOWHERE;
    for (guint i = 0; i < samples->len; i++) {
        const Sample *sample = sample_at(samples, i);
        double value = of_sketch ? sample->sketched : sample->actual;
        lowest = fmin(lowest, value);
        if (isnan(top.y) ? value > lowest + prominence : value > top.y)
            top = (OxPoint){sample->time, value};
        if (value < top.y - prominence)
            return top.x;
    }
    return NAN;
}

OxVerdict ox_sketch_judge(const GArray *sketch, const OxResults *run, guint column,
                          gboolean stepped, double tolerance)
{
    g_autoptr(GArray) samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    if (ox_sketch_is_drawn(sketch) && ox_results_n_rows(run) > 0)
        take_samples(&(Sampler){sketch, run, column, stepped, samples});
    if (samples->len < 2)
        return (OxVerdict){OX_NO_EXTENT, OX_NO_EXTENT, OX_NO_EXTENT, 0, NAN, NAN, NAN, NAN, NAN};

    const Sample *widest = sample_at(samples, 0);
    for (guint i = 1; i < samples->len; i++)
        if (fabs(gap_of(sample_at(samples, i))) > fabs(gap_of(widest)))
            widest = sample_at(samples, i);
    guint n_spans = 0;
    OxExtent too_high = find_worst_span(samples, 1, tolerance, &n_spans);
    OxExtent too_low = find_worst_span(samples, -1, tolerance, &n_spans);
    return (OxVerdict){
        .compared = {sample_at(samples, 0)->time, sample_at(samples, samples->len - 1)->time},
        .too_high = too_high,
        .too_low = too_low,
        .n_spans = n_spans,
        .gap_time = widest->time,
        .gap_sketched = widest->sketched,
        .gap_actual = widest->actual,
        .sketched_peak = find_peak(samples, TRUE, 2 * tolerance),
        .actual_peak = find_peak(samples, FALSE, 2 * tolerance),
    };
}
