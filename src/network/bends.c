#include "network/bends.h"

#include <math.h>

/* Within so many widths of nil, smoothing changes an orifice's flow by more than 0.25 %. */
#define SMOOTHED_WIDTHS 10
#define NUDGE 1e-9

static OxTangent junction(const OxBend *bend, double voltage)
{
    double exponent = voltage / bend->width, curved = MIN(exponent, bend->limit);
    double growth = exp(curved);
    double rise = fabs(curved) < 0.5 ? expm1(curved) : growth - 1;
    return (OxTangent){bend->size * (rise + growth * (exponent - curved)),
                       {bend->size * growth / bend->width}};
}

static OxTangent orifice(const OxBend *bend, double drop)
{
    double magnitude = fmax(hypot(drop, bend->width), G_MINDOUBLE), share = drop / magnitude;
    double conductance = 1 / sqrt(bend->size * magnitude);
    return (OxTangent){drop * conductance, {conductance * (1 - share * share / 2)}};
}

/* Continued below 0 K as an odd function, so that an iterate that strays finds no second root. */
static OxTangent radiation(const OxBend *bend, double drop, double cold)
{
    double hot = cold + drop;
    double hot_cube = fabs(hot * hot * hot), cold_cube = fabs(cold * cold * cold);
    double difference = hot > 0 && cold > 0 ? drop * (hot + cold) * (hot * hot + cold * cold)
                                            : hot * hot_cube - cold * cold_cube;
    return (OxTangent){bend->size * difference,
                       {4 * bend->size * hot_cube, 4 * bend->size * (hot_cube - cold_cube)}};
}

static OxDual evaluate_law(const OxBend *bend, double across, double time, OxLeafKind by)
{
    return ox_formula_evaluate(bend->law,
                               &(OxFormulaInputs){bend->numbers, NULL, across, time, {by}});
}

/* Where a law is level or upright at a single point, as v³ and √v are, the slope is taken beside
 * it. That steers Newton's method, and does not change what it converges to. */
static OxTangent law(const OxBend *bend, double across, double time)
{
    OxDual at = evaluate_law(bend, across, time, OX_LEAF_ACROSS);
    if (!isnormal(at.slope))
        at.slope =
            evaluate_law(bend, across + NUDGE * (1 + fabs(across)), time, OX_LEAF_ACROSS).slope;
    return (OxTangent){at.value, {isfinite(at.slope) ? at.slope : 0}};
}

OxTangent ox_bend_tangent(const OxBend *bend, double a, double b, double time)
{
    OxTangent tangent = bend->kind == OX_BEND_JUNCTION    ? junction(bend, a)
                        : bend->kind == OX_BEND_ORIFICE   ? orifice(bend, a)
                        : bend->kind == OX_BEND_RADIATION ? radiation(bend, a, b)
                        : bend->kind == OX_BEND_LAW       ? law(bend, a, time)
                                                          : (OxTangent){a * b, {b, a}};
    tangent.value += bend->leak * a;
    tangent.slopes[0] += bend->leak;
    return tangent;
}

double ox_bend_drift(const OxBend *bend, double a, double time)
{
    double drift = bend->law ? evaluate_law(bend, a, time, OX_LEAF_TIME).slope : 0;
    return isfinite(drift) ? drift : 0;
}

double ox_bend_limit(const OxBend *bend, double from, double to)
{
    double sharpest = bend->width * log(bend->width / (G_SQRT2 * bend->size));
    double base = fmax(from, sharpest);
    if (base >= bend->limit * bend->width || !(to > base + 2 * bend->width))
        return to;
    return base + bend->width * log1p((to - base) / bend->width);
}

gboolean ox_bend_is_eased(const OxBend *bend, double a)
{
    return bend->kind == OX_BEND_JUNCTION
               ? a > bend->limit * bend->width
               : bend->kind == OX_BEND_ORIFICE && a != 0 && fabs(a) < SMOOTHED_WIDTHS * bend->width;
}
