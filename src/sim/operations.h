/* What each operation of a tape makes of the operands A, B and C of one run, and of OLD, its own
 * last result. Whoever runs tapes defines those four, for a single run or for a lane.
 * OX_FN_LOOKUP is in no list, as it remembers where it was; see pieces.h. */
#pragma once

#include "expr/operations.h"
#include "expr/points.h"
#include "sim/kernels.h"
#include "sim/special.h"
#include "sim/tape.h"
#include "sim/variates.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

/* Vensim takes a divisor that is smaller than this for zero. */
#define LEAST_DIVISOR 1e-6

static inline double is_due(double since, double interval, double width)
{
    return since >= 0 && (interval > 0 ? fmod(since, interval) : since) < width;
}

#define DRAW(function) (isnan(A) ? OLD : ox_variate(function, A, B, C))

/* Those that a processor can do for several runs at once, and to any numbers without harm. */
#define ARITHMETIC_OPERATIONS(X)                                                                   \
    OX_ARITHMETIC_FUNCTIONS(X)                                                                     \
    X(OX_FN_XIDZ, fabs(B) < LEAST_DIVISOR ? C : A / B)                                             \
    X(OX_OP_COPY, A)                                                                               \
    X(OX_OP_OVERRIDE, isnan(B) ? A : B)                                                            \
    X(OX_OP_HOLD, isnan(A) ? OLD : B)

#define CALLING_OPERATIONS(X)                                                                      \
    OX_ELEMENTARY_FUNCTIONS(X)                                                                     \
    X(OX_FN_GAMMA_LN, ox_log_gamma(A))                                                             \
    X(OX_FN_COMBINATIONS, ox_combinations(A, B))                                                   \
    X(OX_FN_PERMUTATIONS, ox_permutations(A, B))                                                   \
    X(OX_FN_INVNORM, gsl_cdf_ugaussian_Pinv(A))                                                    \
    X(OX_FN_NORMALCDF, erfc(-A / G_SQRT2) / 2)                                                     \
    X(OX_FN_QUANTUM, ox_quantum(A, B))                                                             \
    X(OX_FN_ROOTN, ox_root(A, B))                                                                  \
    X(OX_FN_BETA, DRAW(OX_FN_BETA))                                                                \
    X(OX_FN_EXPRND, DRAW(OX_FN_EXPRND))                                                            \
    X(OX_FN_GAMMA, DRAW(OX_FN_GAMMA))                                                              \
    X(OX_FN_GEOMETRIC, DRAW(OX_FN_GEOMETRIC))                                                      \
    X(OX_FN_LOGISTIC, DRAW(OX_FN_LOGISTIC))                                                        \
    X(OX_FN_LOGNORMAL, DRAW(OX_FN_LOGNORMAL))                                                      \
    X(OX_FN_NEGBINOMIAL, DRAW(OX_FN_NEGBINOMIAL))                                                  \
    X(OX_FN_PARETO, DRAW(OX_FN_PARETO))                                                            \
    X(OX_FN_TRIANGULAR, DRAW(OX_FN_TRIANGULAR))                                                    \
    X(OX_FN_WEIBULL, DRAW(OX_FN_WEIBULL))                                                          \
    X(OX_FN_BERNOULLI, DRAW(OX_FN_BERNOULLI))                                                      \
    X(OX_FN_BINOMIAL, DRAW(OX_FN_BINOMIAL))                                                        \
    X(OX_FN_NORMAL, DRAW(OX_FN_NORMAL))                                                            \
    X(OX_FN_POISSON, DRAW(OX_FN_POISSON))                                                          \
    X(OX_FN_RANDOM, DRAW(OX_FN_RANDOM))                                                            \
    X(OX_OP_EXPM1, expm1(A))                                                                       \
    X(OX_OP_KEY, isnan(A) ? A : ox_key_mix(A, B))                                                  \
    X(OX_OP_IS_DUE, is_due(A, B, C))

/* These read slots that lie side by side from B on, and that no operation has as its result. */
#define READING_OPERATIONS(X)                                                                      \
    X(OX_FN_LOOKUP_AREA, ox_table_area(A, &B, &C))                                                 \
    X(OX_FN_LOOKUP_BACKWARD, ox_table_backward(A, &B, &C))                                         \
    X(OX_FN_LOOKUP_EXTRAPOLATE, ox_table_extrapolate(A, &B, &C))                                   \
    X(OX_FN_LOOKUP_FORWARD, ox_table_forward(A, &B, &C))                                           \
    X(OX_FN_LOOKUP_INVERT, ox_table_invert(A, &B, &C))                                             \
    X(OX_FN_LOOKUP_SLOPE, ox_table_slope(A, &B, &C))                                               \
    X(OX_FN_RANDOM_LOOKUP, ox_table_reach_area(A, &B, &C))                                         \
    X(OX_OP_PICK, ox_kernel_pick(&B, A))

/* These read the slots from B to C, into which other operations have copied their arguments. */
#define BLOCK_OPERATIONS(X)                                                                        \
    X(OX_OP_KERNEL, ox_kernel_run((OxKernel)A, &B, &C))                                            \
    X(OX_OP_DRAW_WITHIN, isnan(A) ? OLD : ox_variate_within(A, &B))
