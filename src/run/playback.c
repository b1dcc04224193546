/* The session's cursor. Playing only moves it over rows that are computed ahead of it. */
#include "run/session-private.h"

#define SECONDS_FOR_SPAN 10.0

static double last_row_time(const OxResults *results)
{
    return ox_results_time(results, ox_results_n_rows(results) - 1);
}

OxRange ox_session_get_span(OxSession *self)
{
    const OxSettings *settings = ox_model_settings(self->model);
    const OxResults *results = ox_session_get_results(self);
    return (OxRange){results && settings->start_from ? ox_results_start(results) : settings->start,
                     results && settings->stop_from ? ox_results_stop(results) : settings->stop};
}

/* The last row's time once no more rows are to come, and until then the stop time. */
static double end_time(OxSession *self)
{
    const OxResults *results = ox_session_get_results(self);
    double stop = ox_session_get_span(self).high;
    if (!results)
        return stop;
    return self->live.coming ? fmax(stop, last_row_time(results)) : last_row_time(results);
}

double ox_session_get_cursor(OxSession *self)
{
    const OxResults *results = ox_session_get_results(self);
    if (isnan(self->cursor))
        return results ? last_row_time(results) : end_time(self);
    double cursor = fmax(self->cursor, ox_session_get_span(self).low);
    return self->in_playback ? cursor : fmin(cursor, end_time(self));
}

void ox_session_set_cursor(OxSession *self, double time)
{
    double end = end_time(self);
    self->cursor = fmin(fmax(time, ox_session_get_span(self).low), end);
    if (!self->in_playback && self->cursor == end)
        self->cursor = NAN;
    self->steps_owed = 0;
    ox_session_announce(self);
}

static gsize rows_until(const OxResults *results, double time)
{
    return ox_rows_before(results, nextafter(time, HUGE_VAL));
}

/* The row that the cursor has reached, unless the rows on show have yet to catch up with it. */
double ox_session_time_of_change(OxSession *self)
{
    if (!self->in_playback)
        return -HUGE_VAL;
    const OxResults *results = ox_session_get_results(self);
    double cursor = ox_session_get_cursor(self);
    gsize n_rows = results ? rows_until(results, cursor) : 0;
    if (n_rows == 0 || (n_rows == ox_results_n_rows(results) && self->live.coming))
        return cursor;
    double time = ox_results_time(results, n_rows - 1);
    guint n_marks = ox_overrides_marks_until(&self->overrides, cursor);
    return n_marks ? fmax(time, g_array_index(self->overrides.marks, OxMark, n_marks - 1).time)
                   : time;
}

static void take_owed_steps(OxSession *self)
{
    const OxResults *results = ox_session_get_results(self);
    for (; self->steps_owed > 0 && results && ox_track_is_current(&self->live);
         self->steps_owed--) {
        gsize next = rows_until(results, self->cursor);
        if (next >= ox_results_n_rows(results))
            break;
        self->cursor = ox_results_time(results, next);
    }
    if (!self->live.coming)
        self->steps_owed = 0;
}

static void play_on(OxSession *self, double seconds)
{
    OxRange span = ox_session_get_span(self);
    const OxResults *results = ox_session_get_results(self);
    double reach = results ? last_row_time(results) : self->cursor;
    double rate = self->speed * (span.high - span.low) / SECONDS_FOR_SPAN;
    self->cursor = fmax(self->cursor, fmin(self->cursor + rate * seconds, reach));
    if (!self->live.coming && self->cursor >= reach) {
        self->cursor = reach;
        self->playing = FALSE;
    }
}

void ox_session_advance(OxSession *self, gint64 now)
{
    take_owed_steps(self);
    if (self->playing)
        play_on(self, self->clock_runs ? (double)(now - self->last_tick) / G_USEC_PER_SEC : 0);
    self->last_tick = now;
    self->clock_runs = self->playing;
}

static void enter_playback(OxSession *self, gboolean rewind_at_end)
{
    double cursor = ox_session_get_cursor(self);
    gboolean at_end = isnan(self->cursor) || cursor >= end_time(self);
    self->cursor = at_end && rewind_at_end ? ox_session_get_span(self).low : cursor;
    self->in_playback = TRUE;
    if (!self->live.shown || !ox_run_is_whole(self->live.shown))
        ox_session_rerun(self); /* goes on with a run that was stopped */
}

void ox_session_play(OxSession *self)
{
    if (!self->program || self->playing)
        return;
    enter_playback(self, TRUE);
    self->playing = TRUE;
    self->clock_runs = FALSE;
    ox_session_announce(self);
}

void ox_session_pause(OxSession *self)
{
    self->playing = FALSE;
    self->steps_owed = 0;
    ox_session_announce(self);
}

void ox_session_step(OxSession *self)
{
    if (!self->program)
        return;
    enter_playback(self, !self->in_playback);
    self->playing = FALSE;
    self->steps_owed++;
    take_owed_steps(self);
    ox_session_announce(self);
}

void ox_session_end_playback(OxSession *self)
{
    ox_overrides_flatten(&self->overrides, ox_session_get_cursor(self));
    self->in_playback = self->playing = FALSE;
    self->steps_owed = 0;
}

/* A run that failed is not over: a change at its last row may let it go on. */
void ox_session_end_spent_playback(OxSession *self)
{
    if (!self->in_playback || self->playing || ox_session_get_failure(self) ||
        ox_session_get_cursor(self) < end_time(self))
        return;
    ox_session_end_playback(self);
    self->cursor = NAN;
}

void ox_session_reset(OxSession *self)
{
    ox_session_end_playback(self);
    self->cursor = ox_session_get_span(self).low;
    ox_session_rerun(self);
    ox_session_announce(self);
}

gboolean ox_session_is_playing(OxSession *self)
{
    return self->playing;
}

gboolean ox_session_in_playback(OxSession *self)
{
    return self->in_playback;
}

double ox_session_get_speed(OxSession *self)
{
    return self->speed;
}

void ox_session_set_speed(OxSession *self, double speed)
{
    g_return_if_fail(speed > 0 && isfinite(speed));
    self->speed = speed;
    ox_session_announce(self);
}
