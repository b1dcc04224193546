#include "network/waves.h"

static double period_start(const OxDrive *drive, double count)
{
    return drive->start + count * drive->period;
}

/* It agrees with period_start(), however the division rounds. */
static double periods_before(const OxDrive *drive, double time)
{
    double count = floor((time - drive->start) / drive->period);
    return count + (period_start(drive, count + 1) <= time) - (period_start(drive, count) > time);
}

static gboolean has_pulse(const OxDrive *drive, double count)
{
    return drive->n_periods < 0 || count < drive->n_periods;
}

/* What is above the offset, for a height of 1. */
static double shape(const OxDrive *drive, OxMoment moment, guint order)
{
    double since = moment.time - drive->start;
    if (drive->wave == OX_WAVE_SINE) {
        double speed = 2 * G_PI / drive->period, angle = speed * since + drive->phase;
        return order == 0 ? sin(angle) : pow(speed, order) * sin(angle + order * G_PI_2);
    }
    if (drive->wave == OX_WAVE_RAMP && moment.piece < drive->start + drive->duration)
        return order == 0 ? since / drive->duration : order == 1 ? 1 / drive->duration : 0;
    if (order > 0 || drive->wave != OX_WAVE_PULSE)
        return order == 0;
    double count = periods_before(drive, moment.piece);
    return has_pulse(drive, count) && moment.piece < period_start(drive, count) + drive->duration;
}

double ox_drive_value(const OxDrive *drive, OxMoment moment, guint order)
{
    double offset = order == 0 ? drive->offset : 0;
    if (drive->wave == OX_WAVE_CONSTANT || moment.piece < drive->start)
        return offset;
    return offset + drive->height * shape(drive, moment, order);
}

double ox_drive_next_break(const OxDrive *drive, double after)
{
    if (drive->wave == OX_WAVE_CONSTANT)
        return HUGE_VAL;
    if (after < drive->start)
        return drive->start;
    if (drive->wave == OX_WAVE_RAMP && after < drive->start + drive->duration)
        return drive->start + drive->duration;
    double count = drive->wave == OX_WAVE_PULSE ? periods_before(drive, after) : 0;
    if (drive->wave != OX_WAVE_PULSE || !has_pulse(drive, count))
        return HUGE_VAL;
    double fall = period_start(drive, count) + drive->duration;
    return fmin(after < fall ? fall : HUGE_VAL, period_start(drive, count + 1));
}
