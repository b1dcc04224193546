/* The state of a run, for the two files that work on it. */
#pragma once

#include "network/stepping.h"
#include "network/transient.h"

struct OxTransient {
    OxNetwork *network;
    double *numbers;
    OxSystem *system; /* NULL until it has started */
    OxAccuracy accuracy;
    GPtrArray *problems;

    /* The last step, which may reach beyond the present time, and room for the next. */
    OxTrack track, spare;
    OxHistory *histories;
    guint8 *was_eased; /* for each part */

    double length;          /* to be tried next */
    double longest;         /* that the sources allow in this piece */
    double piece, breaking; /* a time within the present piece, and its end */
    guint n_damped;         /* steps to come that must be */
    guint n_wary;           /* steps to come that grow slowly */
    guint n_forced;         /* steps of late that were taken whatever their error */

    OxRadau *radau;
    OxInstant *thetas[2], *restart;

    double time;
    double *point, *row; /* at that time, as far as they have been asked for */
    gboolean has_point, has_computed, has_row;
};

/* Times closer than this are one. */
double ox_transient_slack(const OxTransient *transient, double time);

/* How many steps the sines and pulses alone ask for, from the track's end to a time. */
double ox_transient_least_steps(const OxTransient *transient, double time);

/* Notes the track's last point, from which a new piece begins. */
void ox_transient_begin_piece(OxTransient *transient);

/* Takes one step towards a time. FALSE after adding a problem. */
gboolean ox_transient_step(OxTransient *transient, double time);
