/* Ways to read a table. Its points lie side by side as x, y, x, y…, by rising x, from the first x
 * at `first` to the last y at `last`. Two points at one x make a jump. */
#pragma once

/* Vensim's number for missing data. It is finite, so that models can test for it. */
#define OX_NOT_AVAILABLE (-0x1p110)

typedef double (*OxTableReader)(double x, const double *first, const double *last);

/* At x, the straight line through two points. */
static inline double ox_line_at(double x, double x0, double y0, double x1, double y1)
{
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0);
}

/* Straight lines between the points, with the ends held, or with the end lines carried on. */
double ox_table_interpolate(double x, const double *first, const double *last);
double ox_table_extrapolate(double x, const double *first, const double *last);

/* The y of the point at x, or else of the one before or after it. The ends are held. */
double ox_table_backward(double x, const double *first, const double *last);
double ox_table_forward(double x, const double *first, const double *last);

/* The least x that gives y, or OX_NOT_AVAILABLE. */
double ox_table_invert(double y, const double *first, const double *last);

/* The area from the first point to x, with the ends held; and the x within the table at which that
 * much has been passed. */
double ox_table_area(double x, const double *first, const double *last);
double ox_table_reach_area(double area, const double *first, const double *last);

/* The x on which the area between the ends balances. */
double ox_table_mean(const double *first, const double *last);

/* With the end lines carried on. At a point it is the mean of both sides, and at a jump
 * OX_NOT_AVAILABLE. */
double ox_table_slope(double x, const double *first, const double *last);
