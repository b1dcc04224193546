#include "sim/market.h"

#include <float.h>
#include <math.h>

#define WHOLE_SHAPES 10

/* So many widths from its priority, every curve is flat to the last digit. */
#define REACH 40

/* A share that rounding leaves this little short of a whole number counts as that number. */
#define WHOLE_ALLOWANCE 1e-9

typedef struct {
    const OxCurve *demands, *supplies;
    guint n_demands, n_supplies;
    double available; /* at any price */
} Market;

typedef struct {
    double low, high;
} Prices;

static gboolean is_whole(const OxCurve *curve)
{
    return curve->shape >= WHOLE_SHAPES;
}

static double shape_of(const OxCurve *curve)
{
    return trunc(curve->shape) - (is_whole(curve) ? WHOLE_SHAPES : 0);
}

static gboolean is_sound(const OxCurve *curve)
{
    return isfinite(curve->quantity) && isfinite(curve->priority) && isfinite(curve->width) &&
           shape_of(curve) >= OX_CURVE_FIXED && shape_of(curve) <= OX_CURVE_EXPONENTIAL;
}

/* The area under a shape beyond a distance, in widths, from its middle. */
static double tail(OxMarketShape shape, double distance)
{
    double rest = fmax(0.5 - distance, 0);
    switch (shape) {
    case OX_CURVE_RECTANGULAR:
        return rest;
    case OX_CURVE_TRIANGULAR:
        return 2 * rest * rest;
    case OX_CURVE_NORMAL:
        return erfc(distance / G_SQRT2) / 2;
    default:
        return exp(-distance) / 2;
    }
}

/* `lead` is how far the price is on the good side of the priority. No width makes a step. */
static double amount_at(const OxCurve *curve, double lead)
{
    if (!is_sound(curve) || isnan(lead))
        return NAN;
    OxMarketShape shape = (OxMarketShape)shape_of(curve);
    double quantity = fmax(curve->quantity, 0);
    if (shape == OX_CURVE_FIXED)
        return quantity;
    double beyond = tail(shape, lead == 0 ? 0 : fabs(lead) / fmax(curve->width, 0));
    return quantity * (lead > 0 ? 1 - beyond : beyond);
}

double ox_curve_demand(const OxCurve *curve, double price)
{
    return amount_at(curve, curve->priority - price);
}

double ox_curve_supply(const OxCurve *curve, double price)
{
    return amount_at(curve, price - curve->priority);
}

static double shortage(const Market *market, double price)
{
    double sum = -market->available;
    for (guint i = 0; i < market->n_demands; i++)
        sum += ox_curve_demand(&market->demands[i], price);
    for (guint i = 0; i < market->n_supplies; i++)
        sum -= ox_curve_supply(&market->supplies[i], price);
    return sum;
}

static void widen(Prices *prices, const OxCurve *curves, guint count)
{
    for (guint i = 0; i < count; i++) {
        const OxCurve *curve = &curves[i];
        double reach = curve->width > 0 ? REACH * curve->width : 1 + fabs(curve->priority);
        prices->low = fmin(prices->low, curve->priority - reach);
        prices->high = fmax(prices->high, curve->priority + reach);
    }
}

/* Two prices as close as rounding allows, with a shortage at the lower and none at the higher. If
 * there is always a shortage, or never, they lie where the curves have gone flat. */
static Prices find_balance(const Market *market)
{
    Prices prices = {HUGE_VAL, -HUGE_VAL};
    widen(&prices, market->demands, market->n_demands);
    widen(&prices, market->supplies, market->n_supplies);
    if (isnan(shortage(market, prices.low)))
        return (Prices){NAN, NAN};
    for (int i = 0; i < DBL_MANT_DIG + 8; i++) {
        double middle = prices.low / 2 + prices.high / 2;
        *(shortage(market, middle) > 0 ? &prices.low : &prices.high) = middle;
    }
    return prices;
}

double ox_market_price(const OxCurve *demands, guint n_demands, const OxCurve *supplies,
                       guint n_supplies)
{
    return find_balance(&(Market){demands, supplies, n_demands, n_supplies, 0}).high;
}

static double whole_part(double share)
{
    return floor(share + WHOLE_ALLOWANCE);
}

/* Each whole-number share in turn takes over the fraction that those before it have left. */
static void make_whole(const OxCurve *demands, guint count, double *shares)
{
    double left = 0;
    for (guint i = 0; i < count; i++) {
        if (!is_whole(&demands[i]))
            continue;
        double due = shares[i] + left;
        shares[i] = fmin(whole_part(due), whole_part(fmax(demands[i].quantity, 0)));
        left = due - shares[i];
    }
}

/* Going part of the way between the demands at the two prices makes the total exact, even where a
 * curve is a step. Fixed demands that cannot all be met are cut alike. */
static void ration(const Market *market, double *shares)
{
    Prices prices = find_balance(market);
    double above = shortage(market, prices.low), below = shortage(market, prices.high);
    double way = above > 0 && below < 0 ? below / (below - above) : 0;
    double cut = below > 0 ? market->available / (market->available + below) : 1;

    for (guint i = 0; i < market->n_demands; i++) {
        double least = ox_curve_demand(&market->demands[i], prices.high);
        shares[i] = cut * least + way * (ox_curve_demand(&market->demands[i], prices.low) - least);
    }
}

void ox_allocate(const OxCurve *demands, guint count, double available, double *shares)
{
    Market market = {demands, NULL, count, 0, available < 0 ? 0 : available};
    double lack = shortage(&market, -HUGE_VAL);

    if (lack > 0 && market.available > 0) {
        ration(&market, shares);
    } else {
        for (guint i = 0; i < count; i++)
            shares[i] = isnan(lack) ? lack : lack > 0 ? 0 : fmax(demands[i].quantity, 0);
    }
    if (!isnan(lack))
        make_whole(demands, count, shares);
}
