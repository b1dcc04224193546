/* Finds points that satisfy all the equations, those hidden in their derivatives too: at the start,
 * and after a breakpoint. Both give FALSE after adding an error to `problems`. */
#pragma once

#include "network/instant.h"

typedef enum {
    OX_BEGIN_STEADY,  /* the operating point */
    OX_BEGIN_IMPOSED, /* the same, as far as the values imposed leave room */
    OX_BEGIN_COLD,    /* the values imposed, and then the guesses */
} OxBeginning;

gboolean ox_settle_start(OxSystem *system, OxBeginning beginning, OxMoment moment, double *point,
                         guint64 *n_iterations, GPtrArray *problems);

/* Keeps the states of `point`. Those that a source forces to jump share out their charge or their
 * momentum. `kept` is NULL at first, and is the caller's to keep for the next time and to free. */
gboolean ox_settle_again(OxSystem *system, OxInstant **kept, OxMoment moment, double *point,
                         guint64 *n_iterations, GPtrArray *problems);
