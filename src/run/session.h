/* The running side of an open model: its program, sliders, baseline, cursor and playback.
 * It lives on the main thread, hands work to the worker, and never waits for it.
 *
 * Signals, none with arguments:
 *   "plan-changed"     the program or its numbers; what is derived from them is out of date
 *   "results-changed"  other results, or more rows in them
 *   "cursor-changed"   the cursor's time
 *   "sliders-changed"  a slider's present value
 *   "state-changed"    readiness, busy, playing, speed, dt, failure, or the need for ticks */
#pragma once

#include "model/problem.h"
#include "model/scenarios/scenarios.h"
#include "results/results.h"
#include "run/plan.h"

#include <glib-object.h>

#define OX_TYPE_SESSION (ox_session_get_type())
G_DECLARE_FINAL_TYPE(OxSession, ox_session, OX, SESSION, GObject)

/* The session only reads the model, and only within calls made to it. */
OxSession *ox_session_new(const OxModel *model);

/* Compiles or reruns as the change requires. A model that is not ready has no results. */
void ox_session_update(OxSession *self, OxChange change, gboolean ready);

/* While ticks are needed, call ox_session_tick() on every frame, with the frame's time in
 * microseconds. It picks up the worker's rows, moves playback on, and emits the signals. */
gboolean ox_session_needs_ticks(OxSession *self);
void ox_session_tick(OxSession *self, gint64 now);

/* New plans for the caller, or NULL if the model cannot run: that of the run on show or on its way,
 * with the marks of playback; and one in which the sliders' present values hold from the start. */
OxPlan *ox_session_dup_plan(OxSession *self);
OxPlan *ox_session_dup_slider_plan(OxSession *self);

/* Likewise with a scenario's numbers, or for 0 the saved ones, wherever the sliders are. */
OxPlan *ox_session_dup_scenario_plan(OxSession *self, OxId scenario);

/* Lent until the next "results-changed"; NULL if there are none. The last run stays on show until
 * a short rerun is whole, so charts never flicker; a long one is shown as it grows. */
OxResults *ox_session_get_results(OxSession *self);

/* The run with the saved numbers, or with those of the scenario that is the baseline, while any
 * slider is away from them at any time; else NULL. The name is that scenario's, or NULL. */
OxResults *ox_session_get_baseline(OxSession *self);
const char *ox_session_get_baseline_name(OxSession *self);

/* Why the run ended early or could not start, or NULL. */
const OxProblem *ox_session_get_failure(OxSession *self);

/* A run is being computed. Stopping it keeps the rows so far. */
gboolean ox_session_is_busy(OxSession *self);
double ox_session_get_progress(OxSession *self);
void ox_session_stop(OxSession *self);
gboolean ox_session_was_stopped(OxSession *self);

/* Sliders override an element's number without editing the model. Outside playback a change reruns
 * the whole span, as at playback's end. Earlier in playback it acts from the cursor and leaves a
 * mark. An override ends when its slider goes or the model's own number is edited. */
double ox_session_get_number(OxSession *self, OxId element, const char *key);
void ox_session_set_number(OxSession *self, OxId element, const char *key, double value);
gboolean ox_session_is_overridden(OxSession *self, OxId element, const char *key);
gboolean ox_session_has_overrides(OxSession *self);
void ox_session_revert_number(OxSession *self, OxId element, const char *key);
void ox_session_revert_all(OxSession *self);

/* Sets several numbers with one rerun. Replacing also puts all others back to their saved values.
 */
void ox_session_set_numbers(OxSession *self, const OxAssignment *numbers, guint count);
void ox_session_replace_numbers(OxSession *self, const OxAssignment *numbers, guint count);

/* A new array of OxAssignment: the numbers that are overridden at the cursor. */
GArray *ox_session_dup_overrides(OxSession *self);

/* The one cursor that all charts and the canvas share. Until it is moved it rests at the end. */
double ox_session_get_cursor(OxSession *self);

/* The start and the stop: the model's numbers, or what its elements asked for in the run on show.
 */
OxRange ox_session_get_span(OxSession *self);

void ox_session_set_cursor(OxSession *self, double time);

/* Playback begins with play or step, from the cursor or, if that is at the end, from the start. It
 * lasts until reset or an edit. Meanwhile only the rows up to the cursor are to be shown. Reset
 * puts the cursor at the start and runs the whole span from the sliders as they are now. */
void ox_session_play(OxSession *self);
void ox_session_pause(OxSession *self);
void ox_session_step(OxSession *self);
void ox_session_reset(OxSession *self);
gboolean ox_session_is_playing(OxSession *self);
gboolean ox_session_in_playback(OxSession *self);

/* At speed 1 the whole span plays in ten seconds. */
double ox_session_get_speed(OxSession *self);
void ox_session_set_speed(OxSession *self, double speed);

/* The step in force at the cursor. Setting it is for playback only, and lasts until reset. */
double ox_session_get_dt(OxSession *self);
gboolean ox_session_set_dt(OxSession *self, double dt, GError **error);

/* A change made during playback. With no element, `value` is the new dt. */
typedef struct {
    double time;
    OxId element;
    const char *key; /* interned */
    double value;
} OxMark;

/* OxMark, by rising time. */
const GArray *ox_session_get_marks(OxSession *self);
