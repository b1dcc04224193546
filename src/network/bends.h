/* The laws that are not linear. Each gives an unknown of its own from one or two inputs, so that
 * all else in a network is linear. */
#pragma once

#include "network/formula.h"

/* k × (values[a] − values[b]). Differences come first, so that a large level costs no digits. */
typedef struct {
    double k;
    guint a, b;
} OxTerm;

static inline double ox_term_value(OxTerm term, const double *values)
{
    return term.k * (values[term.a] - values[term.b]);
}

static inline double ox_terms_sum(const OxTerm *term, const OxTerm *end, const double *values)
{
    double sum = 0;
    for (; term < end; term++)
        sum += ox_term_value(*term, values);
    return sum;
}

typedef enum {
    OX_BEND_JUNCTION,  /* size × (exp(a / width) − 1), straight beyond the exponent `limit` */
    OX_BEND_ORIFICE,   /* a / √(size × √(a² + width²)) */
    OX_BEND_RADIATION, /* size × ((b + a)⁴ − b⁴) */
    OX_BEND_PRODUCT,   /* a × b */
    OX_BEND_LAW,
} OxBendKind;

typedef struct {
    OxBendKind kind;
    double size, width, limit;
    double leak; /* this times the first input is added */
    const OxFormula *law;
    const double *numbers; /* that the law reads */
    OxTerm inputs[2];
    guint unknown;
} OxBend;

typedef struct {
    double value, slopes[2];
} OxTangent;

OxTangent ox_bend_tangent(const OxBend *bend, double a, double b, double time);

/* How fast the value changes while the inputs stand still. */
double ox_bend_drift(const OxBend *bend, double a, double time);

/* How far a junction's voltage may go in one iteration without overshooting its exponential. */
double ox_bend_limit(const OxBend *bend, double from, double to);

/* Whether the law is used where it is smoothed or straightened. */
gboolean ox_bend_is_eased(const OxBend *bend, double a);
