/* The sign of a formula's link, by interval arithmetic: each node gets the range of its value and
 * the ways in which it may move as the chosen name rises. */
#include "expr/slope-rules.h"

#include "expr/array-function.h"

#include <math.h>

typedef OxMoves Moves;
typedef OxSlopeFact Fact;

#define STAYS OX_MOVES_NOT
#define RISES OX_MOVES_UP
#define FALLS OX_MOVES_DOWN
#define EITHER OX_MOVES_EITHER

static const OxRange anything = {-HUGE_VAL, HUGE_VAL};

/* The moves of a thing times a factor within `range`. */
static Moves scaled(Moves moves, OxRange range)
{
    Moves opposite = (moves & RISES ? FALLS : STAYS) | (moves & FALLS ? RISES : STAYS);

    /* A factor that is zero for now is taken for positive: it is a slider's lower end. */
    return (range.high > 0 || range.low >= 0 ? moves : STAYS) | (range.low < 0 ? opposite : STAYS);
}

static Fact negated(Fact a)
{
    return (Fact){{-a.range.high, -a.range.low}, scaled(a.moves, (OxRange){-1, -1})};
}

static Fact sum(Fact a, Fact b)
{
    return (Fact){{a.range.low + b.range.low, a.range.high + b.range.high}, a.moves | b.moves};
}

static Fact either(Fact a, Fact b)
{
    return (Fact){{fmin(a.range.low, b.range.low), fmax(a.range.high, b.range.high)},
                  a.moves | b.moves};
}

/* An infinite end is only approached, so zero times it is zero. */
static double times(double a, double b)
{
    return a == 0 || b == 0 ? 0 : a * b;
}

/* At a moment of a run most ranges are single values. */
static inline OxRange over_corners(double (*operation)(double, double), OxRange x, OxRange y)
{
    double a = operation(x.low, y.low);
    if (x.low == x.high && y.low == y.high && x.low != 0)
        return (OxRange){a, a};
    double b = operation(x.low, y.high), c = operation(x.high, y.low),
           d = operation(x.high, y.high);
    return (OxRange){fmin(fmin(a, b), fmin(c, d)), fmax(fmax(a, b), fmax(c, d))};
}

static Fact product(Fact a, Fact b)
{
    OxRange x = a.range, y = b.range;
    return (Fact){over_corners(times, x, y), scaled(a.moves, y) | scaled(b.moves, x)};
}

static Fact reciprocal(Fact a)
{
    if (a.range.low < 0 && a.range.high > 0)
        return (Fact){anything, a.moves ? EITHER : STAYS};

    OxRange size = {1 / fabs(a.range.high), 1 / fabs(a.range.low)};
    return (Fact){a.range.low >= 0 ? size : (OxRange){-size.low, -size.high}, negated(a).moves};
}

static Fact power(Fact base, Fact exponent)
{
    OxRange x = base.range, y = exponent.range;

    if (x.low < 0)
        return (Fact){anything, base.moves | exponent.moves ? EITHER : STAYS};
    x.low = fabs(x.low);
    return (Fact){over_corners(pow, x, y),
                  scaled(base.moves, y) | scaled(exponent.moves, (OxRange){x.low - 1, x.high - 1})};
}

static Fact natural_log(Fact a)
{
    return (Fact){{log(fmax(a.range.low, 0)), log(a.range.high)}, a.moves};
}

static Fact logarithm(Fact x, Fact base)
{
    return product(natural_log(x), reciprocal(natural_log(base)));
}

/* Whether the value is other than zero. */
static Fact truth(Fact a)
{
    return (Fact){{0, 1}, scaled(a.moves, a.range)};
}

static Fact choice(Fact condition, Fact then, Fact otherwise)
{
    Fact fact = either(then, otherwise);
    fact.moves |= scaled(truth(condition).moves, sum(then, negated(otherwise)).range);
    return fact;
}

static Fact extreme(const Fact *args, guint n_args, double (*pick)(double, double))
{
    Fact fact = args[0];

    for (guint i = 1; i < n_args; i++)
        fact = (Fact){
            {pick(fact.range.low, args[i].range.low), pick(fact.range.high, args[i].range.high)},
            fact.moves | args[i].moves};
    return fact;
}

/* Whether the value is a mean of what the rising arguments are or were. */
static gboolean is_lag(const OxFunction *function)
{
    OxFunctionId id = ox_function_id(function);
    return function->reads && !ox_function_reads_table(function) && id != OX_FN_TREND &&
           id != OX_FN_TREND_ABS && id != OX_FN_FORCST && id != OX_FN_DERIVN;
}

static Fact from_table(const OxFunction *function, const Fact *args, guint n_args)
{
    Fact fact = {function->range, STAYS};
    gboolean keeps_sign = is_lag(function);

    for (guint i = 0; i < n_args; i++) {
        char slope = ox_function_slope(function, i);
        fact.moves |=
            scaled(args[i].moves, (OxRange){slope == '+' ? 1 : -1, slope == '-' ? -1 : 1});
        if (slope == '+' && args[i].range.low < 0)
            keeps_sign = FALSE;
    }
    /* A lag of what is never negative is never negative. */
    if (keeps_sign)
        fact.range.low = 0;
    return fact;
}

static Fact of_call(const OxFunction *function, const Fact *args, guint n_args)
{
    const Fact zero = {{0, 0}, STAYS};

    switch (ox_function_id(function)) {
    case OX_FN_ADD:
        return sum(args[0], args[1]);
    case OX_FN_SUBTRACT:
        return sum(args[0], negated(args[1]));
    case OX_FN_NEGATE:
        return negated(args[0]);
    case OX_FN_MULTIPLY:
        return product(args[0], args[1]);
    case OX_FN_DIVIDE:
        return product(args[0], reciprocal(args[1]));
    case OX_FN_DIVIDE_OR_ZERO:
    case OX_FN_SAFEDIV:
    case OX_FN_XIDZ:
    case OX_FN_ZIDZ:
        return either(product(args[0], reciprocal(args[1])), n_args > 2 ? args[2] : zero);
    case OX_FN_GAME:
        return args[0];
    case OX_FN_STEP:
    case OX_FN_STEP_NEAREST:
        return either(
            (Fact){args[0].range, args[0].moves | scaled(negated(args[1]).moves, args[0].range)},
            zero);
    case OX_FN_LOG:
        return logarithm(args[0], args[1]);
    case OX_FN_POWER:
        return power(args[0], args[1]);
    case OX_FN_AND:
    case OX_FN_OR:
        return either(truth(args[0]), truth(args[1]));
    case OX_FN_NOT:
        return (Fact){function->range, negated(truth(args[0])).moves};
    case OX_FN_IF:
        return choice(args[0], args[1], args[2]);
    case OX_FN_ABS:
        return (Fact){function->range, truth(args[0]).moves};
    case OX_FN_MAX:
        return extreme(args, n_args, fmax);
    case OX_FN_MIN:
        return extreme(args, n_args, fmin);
    default:
        return from_table(function, args, n_args);
    }
}

/* A higher table gives higher values. Which way x goes is up to the curve. */
static Fact of_lookup(const OxExpr *call, const Fact *args, OxCurve curve)
{
    OxFunctionId id = ox_function_id(call->function);
    OxRange way = {curve.direction > 0 ? 1 : -1, curve.direction < 0 ? -1 : 1};
    if (id == OX_FN_LOOKUP_AREA) {
        Moves width =
            args[call->n_args - 1].moves | (call->n_args > 2 ? negated(args[1]).moves : STAYS);
        return (Fact){anything, args[0].moves | scaled(width, curve.range)};
    }
    if (id == OX_FN_LOOKUP_INVERT)
        return (Fact){anything, scaled(negated(args[0]).moves | args[1].moves, way)};
    return (Fact){id == OX_FN_LOOKUP_EXTRAPOLATE ? anything : curve.range,
                  args[0].moves | scaled(args[1].moves, way)};
}

static Fact any_of(const Fact *args, guint n_args)
{
    Fact fact = args[0];

    for (guint i = 1; i < n_args; i++)
        fact = either(fact, args[i]);
    return fact;
}

static Moves unsteady(const Fact *args, guint n_args)
{
    return n_args > 0 && any_of(args, n_args).moves ? EITHER : STAYS;
}

static Fact of_named_call(const OxExpr *call, const Fact *args)
{
    const OxArrayFunction *function = ox_array_function_find(call->key);
    OxArrayResult result = function ? function->result : OX_ARRAY_OTHER;
    Fact terms = call->n_args > 0 ? any_of(args, call->n_args) : (Fact){anything, STAYS};

    if (result == OX_ARRAY_AMONG)
        return terms;
    if (result == OX_ARRAY_TOTAL || (result == OX_ARRAY_PRODUCT && terms.range.low >= 0))
        return (Fact){{terms.range.low < 0 ? -HUGE_VAL : 0, terms.range.high > 0 ? HUGE_VAL : 0},
                      terms.moves};
    if (result == OX_ARRAY_COUNT)
        return (Fact){{1, HUGE_VAL}, STAYS};
    return (Fact){anything, terms.moves ? EITHER : STAYS};
}

static Fact of_other(const OxExpr *node, const Fact *args)
{
    if (node->kind == OX_EXPR_NAMED_CALL)
        return of_named_call(node, args);
    if (node->kind == OX_EXPR_CASES)
        return any_of(args, node->n_args);
    if (node->kind == OX_EXPR_CASE)
        return args[node->n_args - 1];
    return (Fact){anything, unsteady(args, node->n_args)};
}

Fact ox_slope_of_node(const OxExpr *node, const Fact *args, const OxSlopeGiven *given)
{
    if (node->kind == OX_EXPR_NUMBER)
        return (Fact){{node->number, node->number}, STAYS};
    if (node->kind == OX_EXPR_NAME)
        return (Fact){given->range,
                      (given->is_chosen ? RISES : STAYS) | unsteady(args, node->n_args)};
    if (given->reads_table)
        return given->has_curve ? of_lookup(node, args, given->curve)
                                : from_table(node->function, args, node->n_args);
    if (node->kind == OX_EXPR_CALL)
        return of_call(node->function, args, node->n_args);
    return of_other(node, args);
}
