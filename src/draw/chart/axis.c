#include "draw/chart/axis.h"

#include "model/network/quantities/quantity.h"

#include <float.h>

/* Differences smaller than this share of the values are rounding, and are drawn flat. */
#define FLAT 1e-11
/* Keeps an axis's length and its step within what a double holds. */
#define LARGEST 1e307
#define SMALLEST 1e-300
#define SLACK 1e-9
/* Data may pass a round end by this share of a step, a pixel or so, without costing a whole one. */
#define OVERHANG 0.01

OxExtent ox_extent_join(OxExtent a, OxExtent b)
{
    return (OxExtent){fmin(a.low, b.low), fmax(a.high, b.high)};
}

double ox_round_to_power(double value, int power)
{
    char text[2 * OX_NUMBER_SIZE];
    double count = round(value / pow(10, power));
    if (!(fabs(count) < 1e17))
        return value;
    g_snprintf(text, sizeof text, "%" G_GINT64_FORMAT "e%d", (gint64)count, power);
    return g_ascii_strtod(text, NULL);
}

/* The least of 1, 2 and 5 times a power of ten that is not below `least`. */
static double round_step(double least)
{
    double power = pow(10, floor(log10(least)));
    double digits = least / power - SLACK;
    return power * (digits <= 1 ? 1 : digits <= 2 ? 2 : digits <= 5 ? 5 : 10);
}

static double multiple(double count, double step)
{
    return ox_round_to_power(count * step, (int)floor(log10(step) + SLACK));
}

/* Gives an empty or flat span some height, and keeps an extreme one within reach. */
static OxExtent make_drawable(OxExtent span)
{
    if (isnan(span.low) || isnan(span.high))
        return (OxExtent){0, 1};
    span = (OxExtent){CLAMP(span.low, -LARGEST, LARGEST), CLAMP(span.high, -LARGEST, LARGEST)};
    double size = fmax(fabs(span.low), fabs(span.high));
    if (size < SMALLEST)
        return (OxExtent){0, 1};
    if (span.high - span.low > fmax(size * FLAT, SMALLEST))
        return span;
    return span.low > 0 ? (OxExtent){0, size * 1.25} : (OxExtent){-size * 1.25, 0};
}

static void add_tick(OxAxis *axis, double value)
{
    double share = ox_axis_share(axis, value);
    if (share >= -SLACK && share <= 1 + SLACK && axis->n_ticks < OX_AXIS_MAX_TICKS)
        axis->ticks[axis->n_ticks++] = value;
}

static void add_even_ticks(OxAxis *axis, double step)
{
    double first = floor(axis->low / step);
    for (guint i = 0; i <= OX_AXIS_MAX_TICKS; i++)
        add_tick(axis, multiple(first + i, step));
}

static double power_of_ten(double power)
{
    return ox_round_to_power(pow(10, power), (int)power);
}

static void add_log_ticks(OxAxis *axis, guint intervals)
{
    double decades = log10(axis->high) - log10(axis->low);
    if (decades < 1 - SLACK) {
        add_even_ticks(axis, round_step((axis->high - axis->low) / intervals));
        return;
    }
    double step = fmax(1, round_step(decades / intervals));
    double first = floor(log10(axis->low) / step);
    for (guint i = 0; i <= OX_AXIS_MAX_TICKS; i++) {
        double power = power_of_ten((first + i) * step);
        add_tick(axis, power);
        if (decades * 3 <= intervals + 1) {
            add_tick(axis, 2 * power);
            add_tick(axis, 5 * power);
        }
    }
}

static guint bound_intervals(guint intervals)
{
    return CLAMP(intervals, 2, OX_AXIS_MAX_TICKS - 4);
}

OxAxis ox_axis_over(OxExtent span, gboolean log, guint intervals)
{
    intervals = bound_intervals(intervals);
    span = make_drawable(span);
    OxAxis axis = {span.low, span.high, log && span.low > 0};
    if (axis.log)
        add_log_ticks(&axis, intervals);
    else
        add_even_ticks(&axis, round_step((span.high - span.low) / intervals));
    return axis;
}

static OxAxis log_axis_around(OxExtent data, guint intervals)
{
    double low = floor(log10(CLAMP(data.low, SMALLEST, LARGEST / 10)) + SLACK);
    double high = ceil(log10(CLAMP(data.high, SMALLEST, LARGEST)) - SLACK);
    if (high <= low) {
        low--;
        high++;
    }
    OxAxis axis = {power_of_ten(low), power_of_ten(high), TRUE};
    add_log_ticks(&axis, intervals);
    return axis;
}

OxAxis ox_axis_around(OxExtent data, gboolean log, guint intervals)
{
    intervals = bound_intervals(intervals);
    if (log && data.low > 0)
        return log_axis_around(data, intervals);

    data = make_drawable(data);
    /* Zero is worth showing unless it would squeeze the data. */
    if (data.low > 0 && data.low < data.high / 3)
        data.low = 0;
    if (data.high < 0 && data.high > data.low / 3)
        data.high = 0;
    double step = round_step((data.high - data.low) / (intervals + OVERHANG));
    OxAxis axis = {multiple(floor(data.low / step + OVERHANG), step),
                   multiple(ceil(data.high / step - OVERHANG), step)};
    add_even_ticks(&axis, step);
    return axis;
}

double ox_axis_share(const OxAxis *axis, double value)
{
    if (!isfinite(value) || (axis->log && value <= 0))
        return NAN;
    if (axis->log)
        return (log(value) - log(axis->low)) / (log(axis->high) - log(axis->low));
    return (value - axis->low) / (axis->high - axis->low);
}

double ox_axis_value(const OxAxis *axis, double share)
{
    if (axis->log)
        return exp(log(axis->low) + share * (log(axis->high) - log(axis->low)));
    return axis->low + share * (axis->high - axis->low);
}

/* The ticks of a linear axis share one prefix. FALSE if there is no room for the unit. */
static gboolean label_quantity(char buffer[OX_NUMBER_SIZE], const OxAxis *axis, double value)
{
    double size =
        axis->log ? value : fmax(fabs(axis->ticks[0]), fabs(axis->ticks[axis->n_ticks - 1]));
    OxMultiple multiple = ox_quantity_multiple(size, axis->unit);
    char number[OX_NUMBER_SIZE];
    ox_number_show(number, value / multiple.factor, DBL_DIG - 1);
    return g_snprintf(buffer, OX_NUMBER_SIZE, "%s %s", number, multiple.symbol) < OX_NUMBER_SIZE;
}

const char *ox_axis_label(char buffer[OX_NUMBER_SIZE], const OxAxis *axis, guint tick)
{
    double value = axis->ticks[tick];
    if (axis->unit && value != 0 && label_quantity(buffer, axis, value))
        return buffer;
    /* Nobody can count a long row of zeros, and it takes the plot's room. */
    if (fmax(fabs(axis->low), fabs(axis->high)) >= 1e9 && fabs(value) >= 1e6 &&
        fmod(value, 1e6) == 0) {
        int digits = MIN((int)log10(fabs(value)) - 5, DBL_DIG);
        g_snprintf(buffer, OX_NUMBER_SIZE, "%.*g", digits, value);
        return buffer;
    }
    /* Ticks are round, so most of these digits are zeros that are not written. */
    return ox_number_show(buffer, value, DBL_DIG);
}
