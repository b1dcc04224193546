/* Sharing out by priority. Each party has a curve, which says how much of its quantity it demands,
 * or supplies, at each price. A curve of no known shape, or with a NAN in it, gives NAN. */
#pragma once

#include <glib.h>

/* A quantity, and the first three numbers of one of Vensim's priority profiles. */
typedef struct {
    double quantity;
    double shape; /* an OxMarketShape, plus 10 for whole numbers only */
    double priority, width;
} OxCurve;

typedef enum {
    OX_CURVE_FIXED,
    OX_CURVE_RECTANGULAR,
    OX_CURVE_TRIANGULAR,
    OX_CURVE_NORMAL,
    OX_CURVE_EXPONENTIAL,
} OxMarketShape;

double ox_curve_demand(const OxCurve *curve, double price);
double ox_curve_supply(const OxCurve *curve, double price);

/* The price at which as much is supplied as is demanded. */
double ox_market_price(const OxCurve *demands, guint n_demands, const OxCurve *supplies,
                       guint n_supplies);

/* Shares that add up to what is available, or to all the demands if those are less. */
void ox_allocate(const OxCurve *demands, guint count, double available, double *shares);
