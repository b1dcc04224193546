#include "sim/special.h"

#include <math.h>

double ox_quantum(double x, double size)
{
    return size <= 0 ? x : size * trunc(x / size);
}

double ox_root(double x, double n)
{
    return x < 0 && fabs(fmod(n, 2)) == 1 ? -pow(-x, 1 / n) : pow(x, 1 / n);
}

/* lgamma() writes to a global, which runs on two threads would race for. */
double ox_log_gamma(double x)
{
    int sign;
    return lgamma_r(x, &sign);
}

/* Either product overflows within about a thousand terms, which ends the loop. */
static double falling_product(double n, double r, int divides)
{
    double product = 1;

    if (!(n >= 0 && r >= 0))
        return NAN;
    if (r > n)
        return 0;
    for (int i = 1; i <= r && isfinite(product); i++)
        product = product * (n - r + i) / (divides ? i : 1);
    return product;
}

double ox_permutations(double n, double r)
{
    return falling_product(round(n), round(r), 0);
}

double ox_combinations(double n, double r)
{
    n = round(n);
    r = round(r);
    return falling_product(n, r <= n && n - r < r ? n - r : r, 1);
}
