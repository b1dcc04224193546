/* What the session's own files share. */
#pragma once

#include "run/overrides.h"
#include "run/track.h"

/* All that listeners can ask about, as they were last told it. It references the baseline and the
 * owners of the results and the failure, so that what was lent lasts until the next signal. */
typedef struct {
    OxRun *run;
    GPtrArray *compile_problems;
    OxResults *results, *baseline;
    gsize n_rows, n_baseline_rows;
    double cursor, speed, dt;
    guint n_plans, n_baselines, slider_moves, n_marks_in_force, flags;
    const OxProblem *failure;
} OxSessionView;

/* What has been found out about the inside of one run. It starts out zeroed. */
typedef struct {
    OxRun *run;
    OxReplay replay;
    double time;             /* of the row that the replay was last sent to */
    GArray *holds_at_cursor; /* NULL if it did not get there */
    const OxSim *furthest;
    GArray *holds; /* up to `furthest` */
} OxSessionInside;

void ox_session_inside_clear(OxSessionInside *inside);

struct _OxSession {
    GObject parent;
    const OxModel *model;
    gboolean ready;
    OxProgram *program;
    GPtrArray *compile_problems;

    OxOverrides overrides;
    guint n_plans, slider_moves;
    OxTrack live, baseline;

    /* Both are NULL unless a scenario is the baseline; the plan also if the model cannot run. */
    char *baseline_name;
    OxPlan *baseline_plan;
    guint n_baselines; /* how often either has changed */

    double cursor; /* NAN while it rests at the end */
    gboolean in_playback, playing;
    guint steps_owed; /* asked for before their rows were there */
    double speed;
    gint64 last_tick;
    gboolean clock_runs; /* `last_tick` is of this spell of playing */

    OxSessionView told;
    OxSessionInside inside;
};

/* Asks for the runs that the sliders and marks now call for. */
void ox_session_rerun(OxSession *self);

/* Emits the signals for whatever has changed. Every public call that changes anything ends so. */
void ox_session_announce(OxSession *self);

/* Moves the cursor as play and step require. */
void ox_session_advance(OxSession *self, gint64 now);

/* The sliders keep the values that they have at the cursor. */
void ox_session_end_playback(OxSession *self);

/* Ends playback if it stands at the run's end, where a change would have no time left to act. */
void ox_session_end_spent_playback(OxSession *self);

/* When a change made now takes effect: -INFINITY outside playback. */
double ox_session_time_of_change(OxSession *self);
