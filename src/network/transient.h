/* One run of a network through time. It belongs to one thread and never touches the model. */
#pragma once

#include "network/network.h"

typedef struct OxTransient OxTransient;

/* Keeps a reference to the network, and copies the rest. Nothing is solved yet. */
OxTransient *ox_transient_new(OxNetwork *network, const OxSolverSettings *settings,
                              const double *numbers);

/* One that goes on by itself from the same point, with the very same results. */
OxTransient *ox_transient_copy(const OxTransient *transient);
void ox_transient_free(OxTransient *transient);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxTransient, ox_transient_free)

/* About how many numbers a copy takes. */
gsize ox_transient_size(const OxTransient *transient);

/* Brings it to a time, no earlier than the last; the first call is for the start. The work of one
 * call is bounded. FALSE if it fails, and from then on. */
gboolean ox_transient_advance(OxTransient *transient, double time);

/* A value for each column at that time, lent until the next change. */
const double *ox_transient_row(OxTransient *transient);

/* One of those, which costs less if few are wanted. */
double ox_transient_value(OxTransient *transient, guint column);

/* Changes a number from the present time on. What is stored stays, and the rest of the row is
 * solved again. FALSE if that fails. */
gboolean ox_transient_set_number(OxTransient *transient, guint index, double value);

/* Lent: why it failed, with the parts at fault and the time; or NULL. */
const OxProblem *ox_transient_failure(const OxTransient *transient);

/* How the run has gone so far. */
typedef struct {
    OxSolverSettings settings; /* with the step filled in if it is fixed */
    guint64 n_steps, n_rejected, n_breakpoints, n_iterations;
    double least_step, greatest_step;
    /* A part whose law was used where it is smoothed or straightened, or 0; and how many were. */
    OxId smoothed_orifice, straightened_diode;
    guint n_smoothed, n_straightened;
} OxAccuracy;

OxAccuracy ox_transient_accuracy(const OxTransient *transient);
