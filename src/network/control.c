/* Chooses the steps of a run. */
#include "network/transient-private.h"

#include <float.h>
#include <glib/gi18n.h>

#define LEAST_FACTOR 0.2
#define GREATEST_FACTOR 5.0
#define SAFETY 0.8

/* A linear network keeps its step, and so its factors, unless this much is to be gained. */
#define WORTHWHILE_FACTOR 1.3

/* After Newton's method has failed, so many steps grow by no more than this. */
#define WARY_STEPS 8
#define WARY_FACTOR 1.5

/* As shares of the run, of the step before a breakpoint, and of a sine's period. */
#define FIRST_SHARE 1e-4
#define LONGEST_SHARE 0.1
#define LONGEST_SHARE_WITH_TIMED_LAWS 0.002
#define RESTART_SHARE 0.1
#define SINE_SHARE 0.125

/* Radau's cubic misses a sine by this share of its height, times the fourth power of the step as a
 * share of the period. */
#define CUBIC_MISS 1.2

#define SLACKS_IN_SHORTEST_STEP 32
#define MAX_FORCED_STEPS 100

static const OxSolverSettings *settings_of(const OxTransient *transient)
{
    return &transient->accuracy.settings;
}

double ox_transient_slack(const OxTransient *transient, double time)
{
    const OxSolverSettings *settings = settings_of(transient);
    double span = fmin(settings->stop - settings->start, G_MAXFLOAT);
    return 8 * DBL_EPSILON * fmax(fmax(fabs(time), fabs(settings->start)), span / 1024) + DBL_MIN;
}

static void note_easing(OxTransient *transient, const OxBend *bend)
{
    OxAccuracy *accuracy = &transient->accuracy;
    guint part = ox_system_owner(transient->system, bend->unknown);
    gboolean is_orifice = bend->kind == OX_BEND_ORIFICE;
    guint *count = is_orifice ? &accuracy->n_smoothed : &accuracy->n_straightened;
    if (transient->was_eased[part])
        return;
    transient->was_eased[part] = TRUE;
    if (++*count == 1)
        *(is_orifice ? &accuracy->smoothed_orifice : &accuracy->straightened_diode) =
            ox_network_part(transient->network, part)->id;
}

static void note_last_point(OxTransient *transient)
{
    const double *point = ox_track_last(&transient->track);
    double share = ox_track_share(&transient->track, settings_of(transient));
    for (guint i = 1; i <= transient->system->n_unknowns; i++) {
        OxHistory *history = &transient->histories[i];
        history->least = MIN(history->least, point[i]);
        history->greatest = MAX(history->greatest, point[i]);
        history->mean += share * fabs(point[i]);
    }
    OX_EACH(const OxBend, bend, transient->system->bends)
        if (ox_bend_is_eased(bend, ox_term_value(bend->inputs[0], point)))
            note_easing(transient, bend);
}

/* The estimate of the error cannot be left to see to this: where a source floats between diodes
 * that block, the rounding that is allowed at its ends hides what is wrong between them. */
static double sine_share(const OxSolverSettings *settings)
{
    gboolean reads_cubic = settings->method == OX_METHOD_RADAU && !settings->fixed_step;
    return reads_cubic ? fmin(SINE_SHARE, pow(settings->rtol / CUBIC_MISS, 0.25)) : SINE_SHARE;
}

/* Nothing tells when a law that reads the time will change, so it is looked at often. */
static double longest_step(const OxTransient *transient)
{
    const OxSolverSettings *settings = settings_of(transient);
    double span = settings->stop > settings->start ? settings->stop - settings->start : 1;
    double longest = settings->fixed_step ? settings->step : LONGEST_SHARE * span;
    OX_EACH(const OxBend, bend, transient->system->bends)
        if (bend->law && !settings->fixed_step && ox_formula_reads(bend->law, OX_LEAF_TIME)->len)
            longest = LONGEST_SHARE_WITH_TIMED_LAWS * span;
    OX_EACH(const OxDrive, drive, transient->system->drives)
        if (drive->wave == OX_WAVE_SINE && drive->height != 0 && transient->piece >= drive->start)
            longest = fmin(longest, sine_share(settings) * fabs(drive->period));
    return longest;
}

static double shortest_step(const OxTransient *transient, double time)
{
    return SLACKS_IN_SHORTEST_STEP * ox_transient_slack(transient, time);
}

double ox_transient_least_steps(const OxTransient *transient, double time)
{
    double least = 0, shortest = shortest_step(transient, time);
    OX_EACH(const OxDrive, drive, transient->system->drives) {
        double from = fmax(transient->track.end, drive->start), to = time, step = drive->period;
        if (drive->wave == OX_WAVE_SINE && drive->height != 0)
            step = sine_share(settings_of(transient)) * fabs(drive->period);
        else if (drive->wave != OX_WAVE_PULSE)
            continue;
        else if (drive->n_periods >= 0)
            to = fmin(time, drive->start + drive->n_periods * drive->period);
        least = fmax(least, (to - from) / fmax(step, shortest));
    }
    return least;
}

void ox_transient_begin_piece(OxTransient *transient)
{
    const OxSolverSettings *settings = settings_of(transient);
    transient->piece = transient->track.end + ox_transient_slack(transient, transient->track.end);
    transient->breaking = HUGE_VAL;
    OX_EACH(const OxDrive, drive, transient->system->drives)
        transient->breaking =
            fmin(transient->breaking, ox_drive_next_break(drive, transient->piece));
    transient->longest = longest_step(transient);
    gboolean is_first = transient->length == 0;
    if (settings->fixed_step)
        transient->length = transient->longest * (is_first ? 1 : RESTART_SHARE);
    else if (is_first)
        transient->length = FIRST_SHARE / LONGEST_SHARE * transient->longest;
    else
        transient->length =
            fmax(RESTART_SHARE * transient->length, FIRST_SHARE * transient->longest);
    transient->n_damped = !is_first || !settings->fixed_step;
    note_last_point(transient);
}

/* The next time that a step must not pass. */
static double landing(const OxTransient *transient, double time)
{
    const OxSolverSettings *settings = settings_of(transient);
    double slack = ox_transient_slack(transient, transient->track.end);
    double after = transient->track.end + slack, next = HUGE_VAL;
    if (settings->fixed_step)
        next = settings->start +
               (floor((after - settings->start) / settings->step) + 1) * settings->step;
    else if (settings->method != OX_METHOD_RADAU)
        next = time;
    if (settings->stop > after)
        next = fmin(next, settings->stop);
    return transient->breaking <= next + slack ? transient->breaking : next;
}

static gboolean switches_a_junction(const OxStep *step)
{
    const double *from = ox_track_last(step->past), *to = ox_track_last(step->next);
    OX_EACH(const OxBend, bend, step->system->bends)
        if (bend->kind == OX_BEND_JUNCTION && ox_term_value(bend->inputs[0], from) > 0 &&
            ox_term_value(bend->inputs[0], to) < 0)
            return TRUE;
    return FALSE;
}

/* Gives the power of the step that its error goes by. The trapezoidal rule would ring for ever
 * after a diode cuts a current off, so that step and the next are damped. */
static guint try_step(OxTransient *transient, OxStep *step, gboolean is_forced)
{
    const OxSolverSettings *settings = settings_of(transient);
    if (settings->method == OX_METHOD_RADAU && !is_forced) {
        ox_radau_step(&transient->radau, step);
        return OX_RADAU_ERROR_ORDER;
    }
    gboolean is_doubled = !settings->fixed_step && !is_forced;
    if (settings->method == OX_METHOD_TRAPEZOIDAL && !transient->n_damped && !is_forced) {
        ox_theta_step(transient->thetas, step, FALSE, is_doubled);
        if (step->error > 1 || !switches_a_junction(step))
            return 3;
        transient->n_damped = 2;
    }
    ox_theta_step(transient->thetas, step, TRUE, is_doubled);
    return 2;
}

static void accept(OxTransient *transient, const OxStep *step, double end)
{
    OxAccuracy *accuracy = &transient->accuracy;
    OxTrack done = transient->spare;
    transient->spare = transient->track;
    transient->track = done;
    transient->track.end = end;
    transient->n_damped -= transient->n_damped > 0;
    transient->n_wary -= transient->n_wary > 0;
    accuracy->least_step =
        accuracy->n_steps++ ? fmin(accuracy->least_step, step->length) : step->length;
    accuracy->greatest_step = fmax(accuracy->greatest_step, step->length);
    note_last_point(transient);
}

static double growth(const OxTransient *transient, const OxStep *step, guint order)
{
    if (settings_of(transient)->fixed_step)
        return step->error > 1 ? 0.5 : step->is_retry ? 1 : 1 / RESTART_SHARE;
    if (step->outcome.kind != OX_SOLVED)
        return 0.3;
    double factor = SAFETY * pow(step->error, -1.0 / order);
    double most = step->is_retry ? 1 : transient->n_wary ? WARY_FACTOR : GREATEST_FACTOR;
    factor = CLAMP(factor, LEAST_FACTOR, most);
    gboolean is_linear = step->system->bends->len == 0;
    return is_linear && factor > 0.9 && factor < WORTHWHILE_FACTOR ? 1 : factor;
}

/* Sets the step's length and gives its end. A length that differs only by rounding stays as it is,
 * and so do the factors; and no sliver is left before a landing. */
static double fit_step(const OxTransient *transient, OxStep *step, double target)
{
    double now = transient->track.end, left = target - now;
    if (fabs(left - transient->length) <= ox_transient_slack(transient, target))
        step->length = transient->length;
    else if (left < transient->length)
        step->length = left;
    else {
        step->length = left < 1.2 * transient->length ? left / 2 : transient->length;
        return now + step->length;
    }
    return target;
}

static gboolean give_up(OxTransient *transient, const OxStep *step, guint restless_part)
{
    if (step->outcome.kind != OX_SOLVED)
        ox_outcome_blame(step->outcome, transient->network, transient->problems);
    else
        ox_network_blame_one(transient->network, restless_part,
                             _("The values at %s change faster than any step can follow. They may "
                               "be growing without bound, or switching back and forth."),
                             transient->problems);
    return FALSE;
}

/* A jump within a law, or a transient that is over before the time can change, is not resolved by
 * any step. The shortest is then forced through with backward Euler. */
gboolean ox_transient_step(OxTransient *transient, double time)
{
    OxStep step = {transient->system,
                   settings_of(transient),
                   &transient->track,
                   &transient->spare,
                   .piece = transient->piece,
                   .histories = transient->histories,
                   .n_iterations = &transient->accuracy.n_iterations};
    double target = landing(transient, time);
    double shortest = shortest_step(transient, transient->track.end);
    for (;; step.is_retry = TRUE) {
        gboolean is_forced = step.is_retry && step.length <= shortest;
        guint restless_part = step.outcome.part;
        transient->length = fmax(fmin(transient->length, transient->longest), shortest);
        double end = fit_step(transient, &step, target);
        guint order = try_step(transient, &step, is_forced);
        if (is_forced && (step.error > 1 || ++transient->n_forced > MAX_FORCED_STEPS))
            return give_up(transient, &step, restless_part);
        double proposed = step.length * growth(transient, &step, order);
        gboolean was_cut_short = step.error <= 1 && step.length < transient->length;
        transient->length = was_cut_short ? fmax(proposed, transient->length) : proposed;
        if (step.error <= 1) {
            if (step.length > 1e4 * shortest)
                transient->n_forced = 0;
            accept(transient, &step, end);
            return TRUE;
        }
        transient->accuracy.n_rejected++;
        if (step.outcome.kind != OX_SOLVED)
            transient->n_wary = WARY_STEPS;
    }
}
