/* The courses of sources in time. Each is smooth in pieces, with breakpoints between them. */
#pragma once

#include "model/network/components.h"

typedef struct {
    OxWave wave;
    double height, offset, start;
    double duration;                 /* of a ramp, or of each pulse */
    double period, phase, n_periods; /* a sine's period may be infinite */
    guint part;
} OxDrive;

typedef struct {
    double time;
    double piece; /* a time within the piece that is meant, which settles it at a breakpoint */
} OxMoment;

/* The value, or a derivative of it. */
double ox_drive_value(const OxDrive *drive, OxMoment moment, guint order);

/* The first breakpoint after a time; infinite if there is none. */
double ox_drive_next_break(const OxDrive *drive, double after);
