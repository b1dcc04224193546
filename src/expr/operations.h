/* What the operators and the elementary functions make of the operands A, B and C, which whoever
 * expands these lists defines. */
#pragma once

#include "expr/function.h"

#include <math.h>

/* With the divisor's sign, as XMILE has it. */
static inline double ox_floored_mod(double a, double b)
{
    double rest = fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

/* The least and the greatest pass a NAN on, where fmin() and fmax() would hide it. */
#define OX_ARITHMETIC_FUNCTIONS(X)                                                                 \
    X(OX_FN_OR, A != 0 || B != 0)                                                                  \
    X(OX_FN_AND, A != 0 && B != 0)                                                                 \
    X(OX_FN_EQUAL, A == B)                                                                         \
    X(OX_FN_UNEQUAL, A != B)                                                                       \
    X(OX_FN_LESS, A < B)                                                                           \
    X(OX_FN_AT_MOST, A <= B)                                                                       \
    X(OX_FN_GREATER, A > B)                                                                        \
    X(OX_FN_AT_LEAST, A >= B)                                                                      \
    X(OX_FN_ADD, A + B)                                                                            \
    X(OX_FN_SUBTRACT, A - B)                                                                       \
    X(OX_FN_MULTIPLY, (A) * (B))                                                                   \
    X(OX_FN_DIVIDE, A / B)                                                                         \
    X(OX_FN_NEGATE, -A)                                                                            \
    X(OX_FN_NOT, A == 0)                                                                           \
    X(OX_FN_IF, A != 0 ? B : C)                                                                    \
    X(OX_FN_ABS, fabs(A))                                                                          \
    X(OX_FN_INT, floor(A))                                                                         \
    X(OX_FN_MAX, A > B || isnan(A) ? A : B)                                                        \
    X(OX_FN_MIN, A < B || isnan(A) ? A : B)                                                        \
    X(OX_FN_ROUND, floor(A + 0.5))                                                                 \
    X(OX_FN_SAFEDIV, B != 0 ? A / B : C)                                                           \
    X(OX_FN_SQRT, sqrt(A))                                                                         \
    X(OX_FN_TRUNC, trunc(A))

#define OX_ELEMENTARY_FUNCTIONS(X)                                                                 \
    X(OX_FN_MOD, ox_floored_mod(A, B))                                                             \
    X(OX_FN_REM, fmod(A, B))                                                                       \
    X(OX_FN_POWER, pow(A, B))                                                                      \
    X(OX_FN_ARCCOS, acos(A))                                                                       \
    X(OX_FN_ARCSIN, asin(A))                                                                       \
    X(OX_FN_ARCTAN, atan(A))                                                                       \
    X(OX_FN_COS, cos(A))                                                                           \
    X(OX_FN_COSH, cosh(A))                                                                         \
    X(OX_FN_EXP, exp(A))                                                                           \
    X(OX_FN_LN, log(A))                                                                            \
    X(OX_FN_LOG10, log10(A))                                                                       \
    X(OX_FN_SIN, sin(A))                                                                           \
    X(OX_FN_SINH, sinh(A))                                                                         \
    X(OX_FN_TAN, tan(A))                                                                           \
    X(OX_FN_TANH, tanh(A))
