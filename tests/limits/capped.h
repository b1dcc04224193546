/* Runs oxbow-cli with caps on what it may use. The system ends it past the cap on processor time,
 * which a busy machine does not bring nearer, and refuses it memory or file space past the others.
 */
#pragma once

#include <glib.h>

typedef struct {
    guint seconds;    /* of processor time in an optimised build; more are allowed in others */
    guint megabytes;  /* of memory; not under ASan, which reserves terabytes */
    guint file_bytes; /* 0 for no cap */
} Caps;

typedef struct {
    int status; /* of the exit, or the signal's number negated */
    char *errors;
    double seconds, megabytes;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* `arguments` are separated by spaces, and their paths start from `folder`. Output is discarded. */
Outcome capped_run(const char *folder, const char *arguments, Caps caps);

/* Caps this process, or with a NULL lifts the caps. The seconds count from now. */
void capped_self(const Caps *caps);
