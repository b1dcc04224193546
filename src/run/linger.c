#include "run/linger.h"

#include "run/session-private.h"

#define NAP_MICROSECONDS 100

static gboolean is_worth_waiting_for(const OxTrack *track)
{
    return ox_track_is_busy(track) && !track->timed && !ox_run_is_over(track->coming);
}

void ox_session_linger(OxSession *self, gint64 longest)
{
    gint64 deadline = g_get_monotonic_time() + longest;
    while ((is_worth_waiting_for(&self->live) || is_worth_waiting_for(&self->baseline)) &&
           g_get_monotonic_time() < deadline)
        g_usleep(NAP_MICROSECONDS);
}
