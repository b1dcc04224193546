/* What a run shares with its methods. */
#pragma once

#include "network/instant.h"

#define OX_TRACK_POINTS 4

/* The points of a step, through which a polynomial gives the values between. */
typedef struct {
    guint n_points, size;
    double end;                    /* the time of the last */
    double leads[OX_TRACK_POINTS]; /* each one's time, less that */
    double *points;
} OxTrack;

static inline double *ox_track_point(const OxTrack *track, guint index)
{
    return track->points + (gsize)index * track->size;
}

static inline double *ox_track_last(const OxTrack *track)
{
    return ox_track_point(track, track->n_points - 1);
}

/* The weight of each of `n` nodes in a polynomial's value at a place, or in its slope. */
void ox_polynomial_weights(const double *nodes, guint n, double at, double *weights);
void ox_polynomial_slope_weights(const double *nodes, guint n, double at, double *weights);

/* The first `n_values` of the point at a time after the track's end, which is mostly negative. */
void ox_track_read(const OxTrack *track, double lead, guint n_values, double *point);

/* The share of the run that a track covers. */
double ox_track_share(const OxTrack *track, const OxSolverSettings *settings);

/* What an unknown has been so far. Its mean size is over the whole run, as if the rest were nil. */
typedef struct {
    double least, greatest, mean;
} OxHistory;

/* A step to be tried. */
typedef struct {
    OxSystem *system;
    const OxSolverSettings *settings;
    const OxTrack *past;
    OxTrack *next; /* is filled in, but for its `end` */
    double length, piece;
    const OxHistory *histories;
    gboolean is_retry;
    guint64 *n_iterations;

    /* The error as a share of what is allowed; infinite if there is no solution. */
    double error;
    OxOutcome outcome; /* its part is the one with the greatest error, even if it is solved */
} OxStep;

/* What an unknown's error is measured against, as it moves to a value: its size, but no less than
 * its mean as it passes through nil, and no more than the range that it has covered. So a
 * temperature is judged by how much it changes, and a short spike does not excuse errors ever
 * after. */
static inline double ox_step_scale(const OxStep *step, guint unknown, double value)
{
    const OxHistory *history = &step->histories[unknown];
    double range = MAX(history->greatest, value) - MIN(history->least, value);
    double size = MAX(fabs(value), history->mean);
    return MIN(size, range);
}

/* Radau IIA with three stages, of order 5. All take NULL but the step. */
typedef struct OxRadau OxRadau;

#define OX_RADAU_ERROR_ORDER 4

OxRadau *ox_radau_copy(const OxRadau *radau);
void ox_radau_free(OxRadau *radau);
void ox_radau_step(OxRadau **radau, OxStep *step);

/* Backward Euler or the trapezoidal rule, in one step or, to find the error, also in two halves.
 * The instants are NULL at first, and are the caller's to keep and to free. */
void ox_theta_step(OxInstant *instants[2], OxStep *step, gboolean is_damped, gboolean is_doubled);
