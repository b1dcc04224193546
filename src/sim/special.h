/* Mathematics that the C library lacks. Outside its domain each function gives NAN. */
#pragma once

/* `x` cut toward zero to a multiple of `size`; `x` itself unless that is above 0. */
double ox_quantum(double x, double size);

/* A negative number has odd roots. */
double ox_root(double x, double n);
double ox_log_gamma(double x);

/* Both round their arguments to whole numbers. */
double ox_permutations(double n, double r);
double ox_combinations(double n, double r);
