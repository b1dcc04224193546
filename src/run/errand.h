/* Work on a thread of its own, of which only the newest request matters. A newer request cancels
 * the work in hand, and begins when that has ended, so there is never a second thread and nothing
 * waits. An errand lives on the main thread, whose main loop must turn; an idle one costs nothing.
 */
#pragma once

#include "model/model.h"

#include <stdatomic.h>

/* All but `compute` are called on the main thread, and never in the middle of a gesture, when the
 * model may be ahead of its program. They may make requests, but not free the errand. */
typedef struct {
    /* Gathers all that the work needs; NULL if there is nothing to do. */
    gpointer (*begin)(gpointer owner);
    /* Returns soon after `cancelled` is set. */
    void (*compute)(gpointer work, const atomic_bool *cancelled);
    /* Optional: called again and again while `compute` runs, unless that was cancelled. */
    void (*look)(gpointer owner, gpointer work);
    /* Not called for work that was cancelled. The errand is no longer busy. */
    void (*finish)(gpointer owner, gpointer work);
    GDestroyNotify free;
    /* Optional, for work with a flag of its own: called as `cancelled` is set, at any time. */
    void (*interrupt)(gpointer work);
} OxErrandKind;

typedef struct OxErrand OxErrand;

/* The kind, the model and the owner must outlive it. */
OxErrand *ox_errand_new(const OxErrandKind *kind, const OxModel *model, gpointer owner);

/* Cancels the work in hand and waits for its thread. */
void ox_errand_free(OxErrand *errand);

/* Begins afresh once no further request has come for so long. */
void ox_errand_request(OxErrand *errand, guint delay_ms);

/* The same, but work in hand that is younger than a moment may finish first. So quick work keeps
 * up with a dragged slider instead of being cancelled at every move. */
void ox_errand_follow(OxErrand *errand);

void ox_errand_cancel(OxErrand *errand);

/* Work was asked for, and is neither finished nor cancelled. */
gboolean ox_errand_is_busy(const OxErrand *errand);

/* The work in hand has taken long enough for the user to be told of it. */
gboolean ox_errand_is_slow(const OxErrand *errand);
