/* One run of a program, a row at a time. It belongs to one thread and never touches the model.
 *
 *     while (ox_sim_next(sim))
 *         use(ox_sim_time(sim), ox_sim_row(sim));
 *     if (ox_sim_failure(sim))
 *         ...
 */
#pragma once

#include "sim/program.h"

typedef struct OxSim OxSim;

/* Keeps a reference to the program and copies the inputs, whose times must pass ox_time_check().
 * It stands before the first row. */
OxSim *ox_sim_new(OxProgram *program, const OxRunInputs *inputs);

/* A run that goes on by itself from the same point, as a checkpoint. */
OxSim *ox_sim_copy(const OxSim *sim);
void ox_sim_free(OxSim *sim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxSim, ox_sim_free)

/* About how many numbers a copy takes. */
gsize ox_sim_size(const OxSim *sim);

/* Moves to the next row. FALSE if there is none: the run is over, or it has failed. */
gboolean ox_sim_next(OxSim *sim);

/* The present row: a value for each of the program's columns, lent until the next change. */
const double *ox_sim_row(const OxSim *sim);

/* One of them. A network works out only what it is asked for. */
double ox_sim_value(const OxSim *sim, guint column);
double ox_sim_time(const OxSim *sim);

/* Steps from the first row to the present one, and from that to the row nearest the stop time. */
guint64 ox_sim_steps_done(const OxSim *sim);
guint64 ox_sim_steps_left(const OxSim *sim);

/* Whether the run ends with the present row, by the stop time or by the model's stop_when. */
gboolean ox_sim_is_last_row(const OxSim *sim);

/* Whether the present row is one to write out, by the time between saved rows. The first and the
 * last always are. */
gboolean ox_sim_is_saved_row(const OxSim *sim);

/* Changes in mid-run. The levels stay, and the rest of the present row is computed again; FALSE if
 * that fails. Before the first row they are as good as other inputs. The new dt must pass
 * ox_time_check() for the time that is left. */
gboolean ox_sim_set_parameter(OxSim *sim, guint index, double value);
gboolean ox_sim_set_dt(OxSim *sim, double dt);
double ox_sim_dt(const OxSim *sim);

/* Lent: why the run ended early, with the element and the time, as when a value stops being
 * finite. NULL if all is well. */
const OxProblem *ox_sim_failure(const OxSim *sim);
