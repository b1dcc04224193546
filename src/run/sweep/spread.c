#include "run/sweep/spread.h"

#include "expr/error.h"

#include <glib/gi18n.h>
#include <gsl/gsl_cdf.h>

#define NORMAL_TAIL 1e-9

/* Further out, the share of a normal distribution is too small for a double. */
#define MOST_DEVIATIONS 30

/* Values that are no larger can be added and subtracted. */
#define LARGEST 1e300

static const char *find_normal_fault(const OxDistribution *normal)
{
    if (isnan(normal->centre) || isnan(normal->sd))
        return _("A normal distribution needs a mean and a standard deviation.");
    if (normal->sd <= 0)
        return _("The standard deviation must be above 0.");
    if (normal->low - normal->centre > MOST_DEVIATIONS * normal->sd ||
        normal->centre - normal->high > MOST_DEVIATIONS * normal->sd)
        return _("The lowest and highest values are too far from the mean for any run to reach.");
    return NULL;
}

static const char *find_fault(const OxDistribution *spread)
{
    if (fmax(fmax(fabs(spread->low), fabs(spread->high)), fmax(fabs(spread->centre), spread->sd)) >
        LARGEST)
        return _("The numbers must be below 1e300.");
    if (spread->low > spread->high)
        return _("The lowest value is above the highest.");
    if (spread->whole && ceil(spread->low) > spread->high)
        return _("It takes whole numbers, and the range has none.");
    if (spread->kind == OX_SPREAD_NORMAL)
        return find_normal_fault(spread);
    if (isnan(spread->low) || isnan(spread->high))
        return _("It needs a lowest and a highest value.");
    if (spread->kind == OX_SPREAD_LOG_UNIFORM && spread->low <= 0)
        return _("A log-uniform range must lie above 0.");
    if (spread->kind == OX_SPREAD_TRIANGULAR &&
        !(spread->centre >= spread->low && spread->centre <= spread->high))
        return _("It needs a likeliest value between the lowest and the highest.");
    return NULL;
}

gboolean ox_distribution_check(const OxDistribution *distribution, GError **error)
{
    const char *fault = find_fault(distribution);
    if (fault)
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, fault);
    return !fault;
}

/* Whole numbers at the ends are as likely as the others. */
static double uniform_value(const OxDistribution *spread, double place)
{
    if (!spread->whole)
        return place == 1 ? spread->high : spread->low + place * (spread->high - spread->low);
    double first = ceil(spread->low);
    return first + floor(place * (floor(spread->high) - first + 1));
}

static double triangular_value(const OxDistribution *spread, double place)
{
    double width = spread->high - spread->low;
    double peak = width > 0 ? (spread->centre - spread->low) / width : 0;
    return place < peak ? spread->low + width * sqrt(place * peak)
                        : spread->high - width * sqrt((1 - place) * (1 - peak));
}

/* Shares near 1 have no digits left, so a range above the mean is mirrored to below it. */
static double standard_normal_value(double low, double high, double place)
{
    double side = low > 0 ? -1 : 1;
    double from = gsl_cdf_ugaussian_P(side * low), to = gsl_cdf_ugaussian_P(side * high);
    return side * gsl_cdf_ugaussian_Pinv(from * (1 - place) + to * place);
}

static double normal_value(const OxDistribution *spread, double place)
{
    double low = fmax((spread->low - spread->centre) / spread->sd, -2.0 * MOST_DEVIATIONS);
    double high = fmin((spread->high - spread->centre) / spread->sd, 2.0 * MOST_DEVIATIONS);
    return spread->centre + spread->sd * standard_normal_value(
                                             low, high, CLAMP(place, NORMAL_TAIL, 1 - NORMAL_TAIL));
}

static double log_uniform_value(const OxDistribution *spread, double place)
{
    return exp(log(spread->low) * (1 - place) + log(spread->high) * place);
}

double ox_distribution_value(const OxDistribution *spread, double place)
{
    static double (*const values[])(const OxDistribution *, double) = {
        [OX_SPREAD_UNIFORM] = uniform_value,
        [OX_SPREAD_TRIANGULAR] = triangular_value,
        [OX_SPREAD_NORMAL] = normal_value,
        [OX_SPREAD_LOG_UNIFORM] = log_uniform_value,
    };
    double value = values[spread->kind](spread, place);
    if (spread->whole)
        return fmin(fmax(round(value), ceil(spread->low)), floor(spread->high)) + 0.0;
    return fmin(fmax(value, spread->low), spread->high);
}
