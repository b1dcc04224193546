/* A line on standard error that follows a long run, if that is a terminal. */
#pragma once

#include "sim/sim.h"

typedef struct {
    guint64 stride; /* rows between looks at the clock; 0 without a terminal */
    guint64 rows;
    gint64 due;
    int shown; /* the length of the line on the screen */
} OxProgress;

/* `width` is the number of values in a row. */
OxProgress ox_progress_start(guint width);
void ox_progress_update(OxProgress *progress, const OxSim *sim);

/* For other work than one run: the share of it that is done, from 0 to 1. */
void ox_progress_show(OxProgress *progress, double share);
void ox_progress_finish(OxProgress *progress);

/* Turns progress off, for results that go to the same terminal and show their own. */
void ox_progress_suppress(void);
