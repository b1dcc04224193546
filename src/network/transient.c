#include "network/settle.h"
#include "network/transient-private.h"

#include <glib/gi18n.h>

#define DEFAULT_STEPS 1000
#define MAX_STEPS 100000000

/* Between two rows: steps times unknowns, which is some seconds' work; but at least so many steps.
 */
#define WORK_PER_CALL 20000000
#define LEAST_WORK_OF_A_STEP 40
#define LEAST_STEPS_PER_CALL 5000

/* Only a row that has taken so many steps is worth asking how many more it must take. */
#define STEPS_BEFORE_FORECAST 100

OxTransient *ox_transient_new(OxNetwork *network, const OxSolverSettings *settings,
                              const double *numbers)
{
    OxTransient *transient = g_new0(OxTransient, 1);
    transient->network = ox_network_ref(network);
    transient->numbers = g_memdup2(numbers, ox_network_n_numbers(network) * sizeof *numbers);
    transient->problems = ox_problems_new();
    transient->was_eased = g_new0(guint8, network->parts->len + 1);
    transient->time = settings->start;
    transient->accuracy.settings = *settings;
    if (settings->fixed_step && !(settings->step > 0))
        transient->accuracy.settings.step = (settings->stop - settings->start) / DEFAULT_STEPS;
    return transient;
}

static gsize track_length(const OxSystem *system)
{
    return (gsize)OX_TRACK_POINTS * system->point_size;
}

/* Gives the run its room for a system, and takes over the reference. */
static void take_system(OxTransient *transient, OxSystem *system)
{
    transient->system = system;
    transient->track = (OxTrack){1, system->point_size, transient->time};
    transient->spare = transient->track;
    transient->track.points = g_new0(double, track_length(system));
    transient->spare.points = g_new0(double, track_length(system));
    transient->point = g_new0(double, system->point_size);
    transient->histories = g_new0(OxHistory, system->stride);
    transient->has_point = transient->has_computed = transient->has_row = FALSE;
}

static void drop_system(OxTransient *transient)
{
    g_clear_pointer(&transient->system, ox_system_unref);
    g_clear_pointer(&transient->radau, ox_radau_free);
    g_clear_pointer(&transient->thetas[0], ox_instant_free);
    g_clear_pointer(&transient->thetas[1], ox_instant_free);
    g_clear_pointer(&transient->restart, ox_instant_free);
    g_free(transient->track.points);
    g_free(transient->spare.points);
    g_free(transient->point);
    g_free(transient->histories);
}

OxTransient *ox_transient_copy(const OxTransient *transient)
{
    OxTransient *copy = g_memdup2(transient, sizeof *transient);
    const OxNetwork *network = ox_network_ref(copy->network);
    copy->numbers = g_memdup2(transient->numbers, ox_network_n_numbers(network) * sizeof(double));
    copy->was_eased = g_memdup2(transient->was_eased, network->parts->len + 1);
    copy->problems = ox_problems_new();
    OX_FOR_EACH(OxProblem, problem, transient->problems)
        ox_problems_share(copy->problems, problem);
    copy->row = NULL;
    copy->restart = NULL;
    if (!transient->system)
        return copy;
    take_system(copy, ox_system_ref(transient->system));
    double *points = copy->track.points;
    copy->track = transient->track;
    copy->track.points =
        memcpy(points, transient->track.points, track_length(copy->system) * sizeof(double));
    memcpy(copy->histories, transient->histories, copy->system->stride * sizeof(OxHistory));
    copy->radau = ox_radau_copy(transient->radau);
    for (guint i = 0; i < G_N_ELEMENTS(copy->thetas); i++)
        copy->thetas[i] = ox_instant_copy(transient->thetas[i]);
    return copy;
}

void ox_transient_free(OxTransient *transient)
{
    if (!transient)
        return;
    drop_system(transient);
    ox_network_unref(transient->network);
    g_ptr_array_unref(transient->problems);
    g_free(transient->numbers);
    g_free(transient->was_eased);
    g_free(transient->row);
    g_free(transient);
}

gsize ox_transient_size(const OxTransient *transient)
{
    const OxNetwork *network = transient->network;
    const OxSystem *system = transient->system;
    return ox_network_n_numbers(network) +
           (system ? 16 * (gsize)system->point_size + 9 * (gsize)ox_pattern_n_slots(system->pattern)
                   : 32 * (gsize)network->parts->len);
}

/* The problem has been added; this gives it its time. */
static gboolean fail(OxTransient *transient)
{
    OxProblem *problem = transient->problems->pdata[0];
    problem->time = transient->system ? transient->track.end : transient->time;
    if (problem->time > transient->accuracy.settings.start) {
        g_autofree char *reason = problem->message;
        problem->message =
            g_strdup_printf(_("The run stopped at time %g s. %s"), problem->time, reason);
    }
    return FALSE;
}

static OxMoment moment_after(const OxTransient *transient, double time)
{
    return (OxMoment){time, time + ox_transient_slack(transient, time)};
}

static void begin_history(OxTransient *transient)
{
    const double *point = transient->track.points;
    for (guint i = 0; i < transient->system->stride; i++)
        transient->histories[i] = (OxHistory){point[i], point[i], 0};
}

static gboolean refuse_run(OxTransient *transient)
{
    ox_problems_add(transient->problems, OX_SEVERITY_ERROR, 0,
                    _("The run takes more than the limit of %u steps. Shorten it, or allow longer "
                      "steps."),
                    MAX_STEPS);
    return FALSE;
}

static gboolean start(OxTransient *transient)
{
    OxSystem *system = ox_system_new(transient->network, transient->numbers, transient->problems);
    if (!system)
        return FALSE;
    take_system(transient, system);
    if (ox_transient_least_steps(transient, transient->accuracy.settings.stop) > MAX_STEPS)
        return refuse_run(transient);
    if (!ox_settle_start(system,
                         transient->accuracy.settings.cold_start ? OX_BEGIN_COLD : OX_BEGIN_IMPOSED,
                         moment_after(transient, transient->time), transient->track.points,
                         &transient->accuracy.n_iterations, transient->problems))
        return FALSE;
    begin_history(transient);
    ox_transient_begin_piece(transient);
    return TRUE;
}

static gboolean restart(OxTransient *transient)
{
    OxTrack *track = &transient->track;
    memmove(track->points, ox_track_last(track), track->size * sizeof(double));
    track->n_points = 1;
    track->leads[0] = 0;
    if (!ox_settle_again(transient->system, &transient->restart,
                         moment_after(transient, track->end), track->points,
                         &transient->accuracy.n_iterations, transient->problems))
        return FALSE;
    ox_transient_begin_piece(transient);
    return TRUE;
}

static gboolean refuse_row(OxTransient *transient, guint limit)
{
    ox_problems_add(transient->problems, OX_SEVERITY_ERROR, 0,
                    _("The solver takes more than the limit of %u steps from one row to the next. "
                      "Shorten the run, or ask for more rows."),
                    limit);
    return FALSE;
}

static gboolean reach(OxTransient *transient, double time)
{
    guint limit = MAX(LEAST_STEPS_PER_CALL,
                      WORK_PER_CALL / MAX(transient->system->n_unknowns, LEAST_WORK_OF_A_STEP));
    double slack = ox_transient_slack(transient, time);
    for (guint count = 0;; count++) {
        if (transient->track.end >= transient->breaking && time >= transient->track.end - slack) {
            transient->accuracy.n_breakpoints++;
            if (!restart(transient))
                return FALSE;
        }
        if (transient->track.end >= time - slack && transient->breaking > time + slack)
            return TRUE;
        if (transient->accuracy.n_steps >= MAX_STEPS)
            return refuse_run(transient);
        if (count >= limit ||
            (count == STEPS_BEFORE_FORECAST && ox_transient_least_steps(transient, time) > limit))
            return refuse_row(transient, limit);
        if (!ox_transient_step(transient, time))
            return FALSE;
    }
}

gboolean ox_transient_advance(OxTransient *transient, double time)
{
    if (ox_transient_failure(transient))
        return FALSE;
    if ((!transient->system && !start(transient)) || !reach(transient, time))
        return fail(transient);
    transient->time = time;
    transient->has_point = transient->has_computed = transient->has_row = FALSE;
    return TRUE;
}

static const double *present_point(OxTransient *transient)
{
    const OxTrack *track = &transient->track;
    if (fabs(transient->time - track->end) <= ox_transient_slack(transient, track->end))
        return ox_track_last(track);
    if (!transient->has_point)
        ox_track_read(track, transient->time - track->end, track->size, transient->point);
    transient->has_point = TRUE;
    return transient->point;
}

static const double *fill_row(OxTransient *transient, gboolean whole)
{
    if (!transient->row)
        transient->row = g_new0(double, ox_columns_count(transient->network->columns) + 1);
    if (transient->system && !(whole ? transient->has_row : transient->has_computed))
        ox_system_fill_row(transient->system, present_point(transient), transient->time, whole,
                           transient->row);
    transient->has_computed = TRUE;
    transient->has_row |= whole;
    return transient->row;
}

const double *ox_transient_row(OxTransient *transient)
{
    return fill_row(transient, TRUE);
}

double ox_transient_value(OxTransient *transient, guint column)
{
    if (!transient->system || transient->system->is_computed[column])
        return fill_row(transient, FALSE)[column];
    return ox_sums_value(&transient->system->columns, column, present_point(transient));
}

/* The nodes' unknowns stay where they are. A part's own lie together, and carry over unless the new
 * numbers give it other ones, which no part that stores anything does. */
static void carry_over(const OxSystem *old, const double *from, const OxSystem *new, double *to)
{
    guint at = old->network->n_node_unknowns + 1;
    memcpy(to, from, at * sizeof *to);
    for (guint i = at; i <= new->n_unknowns; i++) {
        while (at <= old->n_unknowns && ox_system_owner(old, at) < ox_system_owner(new, i))
            at++;
        if (at <= old->n_unknowns && ox_system_owner(old, at) == ox_system_owner(new, i))
            to[i] = from[at++];
    }
}

gboolean ox_transient_set_number(OxTransient *transient, guint index, double value)
{
    transient->numbers[index] = value;
    if (!transient->system || ox_transient_failure(transient))
        return !ox_transient_failure(transient);
    OxSystem *system = ox_system_new(transient->network, transient->numbers, transient->problems);
    if (!system) {
        ((OxProblem *)transient->problems->pdata[0])->time = transient->time;
        return FALSE;
    }
    g_autofree double *point = g_new0(double, system->point_size);
    carry_over(transient->system, present_point(transient), system, point);
    drop_system(transient);
    take_system(transient, system);
    memcpy(transient->track.points, point, system->point_size * sizeof *point);
    begin_history(transient);
    return restart(transient) || fail(transient);
}

const OxProblem *ox_transient_failure(const OxTransient *transient)
{
    return transient->problems->len > 0 ? transient->problems->pdata[0] : NULL;
}

OxAccuracy ox_transient_accuracy(const OxTransient *transient)
{
    return transient->accuracy;
}
