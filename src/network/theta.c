/* Backward Euler and the trapezoidal rule. Both say what an unknown's rate is at the end of a step,
 * so a step is an instant with one more line for each rate. */
#include "network/stepping.h"

#include <float.h>

/* The last lines have three terms each, whose factors are set for each step. */
static OxInstant *new_instant(OxSystem *system)
{
    OxInstant *instant = ox_instant_new(system, 1);
    g_autofree guint8 *is_solved = g_new0(guint8, instant->n_free);
    const OxBend *bend = (gconstpointer)system->bends->data;
    for (guint i = 1, n_bent = 0; i <= system->n_unknowns; i++) {
        gboolean is_bent = n_bent < system->bends->len && bend[n_bent].unknown == i;
        ox_instant_add_equation(instant, i, is_bent ? &bend[n_bent++] : NULL, 0);
        is_solved[i] = TRUE;
    }
    OX_EACH(const OxTerm, rate, system->rates)
        is_solved[rate->a] = is_solved[rate->b] = TRUE;
    for (guint i = 1, rate = system->stride + 1; i <= system->n_unknowns; i++, rate++) {
        if (!is_solved[rate])
            continue;
        ox_instant_write(instant, (OxTerm){1, rate, 0});
        ox_instant_write(instant, (OxTerm){0, i, instant->before + i});
        ox_instant_write(instant, (OxTerm){0, instant->before + rate, 0});
        ox_instant_end_line(instant, (OxLine){.part = ox_system_owner(system, i)});
    }
    ox_instant_close(instant, is_solved);
    return instant;
}

/* From one point to another, which is `share` of the step later and ends at `end` of it. */
static gboolean solve(OxInstant **instant, OxStep *step, gboolean is_damped, double share,
                      double end, const double *from, double *to)
{
    if (!*instant)
        *instant = new_instant(step->system);
    for (guint line = step->system->n_unknowns; line < (*instant)->lines->len; line++) {
        OxTerm *terms = ox_sums_at(&(*instant)->sums, line);
        terms[1].k = (is_damped ? -1 : -2) / (share * step->length);
        terms[2].k = is_damped ? 0 : 1;
    }
    ox_instant_begin(*instant, from, (OxMoment){step->past->end + end * step->length, step->piece},
                     TRUE);
    OxNewton newton = {OX_NEWTON_STEP_SHARE * OX_NEWTON_RTOL, OX_NEWTON_STEP_SHARE * OX_NEWTON_ATOL,
                       FALSE, step->n_iterations};
    step->outcome = ox_instant_solve(*instant, &newton);
    ox_instant_get_point(*instant, to);
    return step->outcome.kind == OX_SOLVED;
}

/* Only states are compared: all else follows from them, as the steps land on the rows. */
static void compare(OxStep *step, const double *whole, const double *halves, guint order)
{
    OX_EACH(const OxStore, store, step->system->stores) {
        if (!(store->flags & OX_STORE_IS_STATE))
            continue;
        OxTerm state = {1, store->term.a, store->term.b};
        double scale = fmax(ox_step_scale(step, state.a, halves[state.a]),
                            ox_step_scale(step, state.b, halves[state.b]));
        double rounding = 16 * DBL_EPSILON * (fabs(halves[state.a]) + fabs(halves[state.b]));
        double error = fabs(ox_term_value(state, whole) - ox_term_value(state, halves)) /
                       ((1U << order) - 1) /
                       (step->settings->rtol * scale + step->settings->atol + rounding + DBL_MIN);
        if (error > step->error) {
            step->error = error;
            step->outcome.part = store->part;
        }
    }
}

/* A single step is read with a parabola through the start of the one before, if that was alike. */
static void begin_track(OxStep *step, gboolean is_doubled)
{
    const OxTrack *past = step->past;
    OxTrack *next = step->next;
    guint n_kept =
        !is_doubled && past->n_points > 1 && -past->leads[past->n_points - 2] >= step->length / 16
            ? 2
            : 1;
    memcpy(next->points, ox_track_point(past, past->n_points - n_kept),
           sizeof(double) * n_kept * past->size);
    next->n_points = 0;
    for (guint i = past->n_points - n_kept; i < past->n_points; i++)
        next->leads[next->n_points++] = past->leads[i] - step->length;
    if (is_doubled)
        next->leads[next->n_points++] = -step->length / 2;
    next->leads[next->n_points++] = 0;
}

void ox_theta_step(OxInstant *instants[2], OxStep *step, gboolean is_damped, gboolean is_doubled)
{
    const double *start = ox_track_last(step->past);
    begin_track(step, is_doubled);
    double *middle = ox_track_point(step->next, 1), *end = ox_track_last(step->next);
    double *whole = is_doubled ? ox_track_point(step->next, OX_TRACK_POINTS - 1) : end;
    step->error = HUGE_VAL;
    if (!solve(&instants[0], step, is_damped, 1, 1, start, whole))
        return;
    if (is_doubled && (!solve(&instants[1], step, is_damped, 0.5, 0.5, start, middle) ||
                       !solve(&instants[1], step, is_damped, 0.5, 1, middle, end)))
        return;
    step->error = 0;
    if (is_doubled)
        compare(step, whole, end, is_damped ? 1 : 2);
}
