#include "network/stepping.h"

/* The product over all nodes but two, for node `own`. */
static double factors(const double *nodes, guint n, guint own, guint left_out, double at)
{
    double product = 1;
    for (guint i = 0; i < n; i++)
        if (i != own && i != left_out)
            product *= (at - nodes[i]) / (nodes[own] - nodes[i]);
    return product;
}

void ox_polynomial_weights(const double *nodes, guint n, double at, double *weights)
{
    for (guint own = 0; own < n; own++)
        weights[own] = factors(nodes, n, own, own, at);
}

void ox_polynomial_slope_weights(const double *nodes, guint n, double at, double *weights)
{
    for (guint own = 0; own < n; own++) {
        weights[own] = 0;
        for (guint i = 0; i < n; i++)
            if (i != own)
                weights[own] += factors(nodes, n, own, i, at) / (nodes[own] - nodes[i]);
    }
}

/* By differences from the last point, so that what is constant comes out exactly. */
void ox_track_read(const OxTrack *track, double lead, guint n_values, double *point)
{
    double weights[OX_TRACK_POINTS] = {0};
    const double *points[OX_TRACK_POINTS - 1], *last = ox_track_last(track);
    ox_polynomial_weights(track->leads, track->n_points, lead, weights);
    for (guint i = 0; i < G_N_ELEMENTS(points); i++)
        points[i] = ox_track_point(track, MIN(i, track->n_points - 1));
    for (guint i = 0; i < n_values; i++)
        point[i] = last[i] +
                   (weights[0] * (points[0][i] - last[i]) + weights[1] * (points[1][i] - last[i]) +
                    weights[2] * (points[2][i] - last[i]));
}

double ox_track_share(const OxTrack *track, const OxSolverSettings *settings)
{
    double span = MAX(settings->stop, track->end) - settings->start;
    return span > 0 ? -track->leads[0] / span : 0;
}
