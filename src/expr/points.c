#include "expr/points.h"

#include <glib.h>
#include <math.h>

enum {
    X,
    Y,
    NEXT_X,
    NEXT_Y
};

/* The last point that is not after x, or else the first. */
static inline const double *point_before(double x, const double *first, const double *last)
{
    gsize before = 0, after = (last - first) / 2 + 1;

    while (after - before > 1) {
        gsize middle = (before + after) / 2;
        if (first[2 * middle] <= x)
            before = middle;
        else
            after = middle;
    }
    return first + 2 * before;
}

static double along(const double *p, double x)
{
    return ox_line_at(x, p[X], p[Y], p[NEXT_X], p[NEXT_Y]);
}

static double slope_after(const double *p)
{
    return p[NEXT_X] > p[X] ? (p[NEXT_Y] - p[Y]) / (p[NEXT_X] - p[X]) : 0;
}

double ox_table_interpolate(double x, const double *first, const double *last)
{
    if (isnan(x))
        return x;
    if (x >= last[-1])
        return *last;
    return x < first[X] ? first[Y] : along(point_before(x, first, last), x);
}

double ox_table_extrapolate(double x, const double *first, const double *last)
{
    if (last - first > 1 && x > last[-1])
        return *last + slope_after(last - 3) * (x - last[-1]);
    if (last - first > 1 && x < first[X])
        return first[Y] + slope_after(first) * (x - first[X]);
    return ox_table_interpolate(x, first, last);
}

/* A time such as 3 × 0.1 is meant to fall on the point at 0.3. */
static double hair(double x)
{
    return isfinite(x) ? 1e-12 * fabs(x) : 0;
}

double ox_table_backward(double x, const double *first, const double *last)
{
    return isnan(x) ? x : point_before(x + hair(x), first, last)[Y];
}

double ox_table_forward(double x, const double *first, const double *last)
{
    const double *p = point_before(x, first, last);

    if (isnan(x))
        return x;
    return p[X] >= x - hair(x) || p + Y == last ? p[Y] : p[NEXT_Y];
}

double ox_table_invert(double y, const double *first, const double *last)
{
    for (const double *p = first; p < last; p += 2) {
        if (p[Y] == y)
            return p[X];
        if (p + Y < last && y > fmin(p[Y], p[NEXT_Y]) && y < fmax(p[Y], p[NEXT_Y]))
            return p[X] + (p[NEXT_X] - p[X]) * (y - p[Y]) / (p[NEXT_Y] - p[Y]);
    }
    return isnan(y) ? y : OX_NOT_AVAILABLE;
}

static double area_after(const double *p)
{
    return (p[NEXT_X] - p[X]) * (p[Y] + p[NEXT_Y]) / 2;
}

double ox_table_area(double x, const double *first, const double *last)
{
    const double *before = point_before(x, first, last);
    double area = 0;

    for (const double *p = first; p < before; p += 2)
        area += area_after(p);
    return area + (x - before[X]) * (before[Y] + ox_table_interpolate(x, first, last)) / 2;
}

double ox_table_reach_area(double area, const double *first, const double *last)
{
    if (!(area > 0))
        return isnan(area) ? area : first[X];
    for (const double *p = first; p + Y < last; p += 2) {
        if (area <= area_after(p)) {
            double height = sqrt(fmax(0, p[Y] * p[Y] + 2 * slope_after(p) * area));
            return p[X] + 2 * area / (p[Y] + height);
        }
        area -= area_after(p);
    }
    return last[-1];
}

double ox_table_mean(const double *first, const double *last)
{
    double area = 0, moment = 0;

    for (const double *p = first; p + Y < last; p += 2) {
        double width = p[NEXT_X] - p[X];
        area += area_after(p);
        moment += p[X] * area_after(p) + width * width * (p[Y] + 2 * p[NEXT_Y]) / 6;
    }
    return moment / area;
}

double ox_table_slope(double x, const double *first, const double *last)
{
    const double *p = point_before(x, first, last);

    if (isnan(x) || last - first == 1)
        return isnan(x) ? x : 0;
    if (p > first && p[X] == x && p[-2] == x)
        return OX_NOT_AVAILABLE;
    if (p + Y == last)
        return slope_after(p - 2);
    return p > first && p[X] == x ? (slope_after(p - 2) + slope_after(p)) / 2 : slope_after(p);
}
