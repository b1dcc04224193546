/* Trial runs. Each is compared with the points as it passes them, so only two rows are kept. */
#include "run/fit/fit-private.h"

#include "expr/number.h"
#include "model/rules-numbers.h"
#include "sim/lanes/lanes.h"
#include "sim/probe.h"

#include <glib/gi18n.h>

/* What a row costs even in an empty model, in operations. */
#define ROW_OVERHEAD 40
#define MOST_RUNS 50000
/* However long a run is, a fit may take so many steps downhill. */
#define FEWEST_STEPS 12
/* A slider that sets dt may ask for a run without end; one with this many times the rows fails. */
#define LONGEST_TRIAL 100
/* Of a step: a point this near to a row is on it, which matters where a value jumps. */
#define ON_THE_ROW 1e-6

/* One series in one run. */
/* Roughly what the solver spends on a row of a network, for each variable that it has. */
#define COST_OF_VARIABLE 50.0

typedef struct {
    guint n_passed;
    double before, now; /* in the last two rows */
} Thread;

typedef struct {
    OxFitGuess *guess;
    double *residuals; /* or NULL */
    Thread *threads;
    double time_before, time; /* of the last two rows; NAN until there are such */
    gboolean is_over;
    gboolean ended_early;
    char *failure;
} Trial;

static double steps_of(const OxRunInputs *inputs)
{
    return (inputs->stop - inputs->start) / inputs->dt + 1;
}

static double step_cost(const OxPlan *plan)
{
    if (ox_program_is_network(plan->program))
        return COST_OF_VARIABLE * ox_columns_count(ox_program_columns(plan->program));
    g_autoptr(OxProbe) probe = ox_probe_new(plan->program);
    OxMethod method = plan->inputs->method;
    return (method == OX_METHOD_RK4   ? 4
            : method == OX_METHOD_RK2 ? 2
                                      : 1) *
           ox_probe_step_cost(probe);
}

OxFitRunner ox_fit_runner(OxFit *fit, const atomic_bool *cancelled)
{
    const OxRunInputs *inputs = fit->plan->inputs;
    double row = step_cost(fit->plan) + ROW_OVERHEAD + fit->n_series;
    double algebra = (double)fit->n_points * (ROW_OVERHEAD + 2 * fit->n_sliders);
    double affordable = fmin(fit->budget / (steps_of(inputs) * row + algebra), MOST_RUNS);
    return (OxFitRunner){fit, cancelled, HUGE_VAL,
                         (guint)fmax(affordable, FEWEST_STEPS * (fit->n_sliders + 1))};
}

static void fail(Trial *trial, const char *reason)
{
    trial->guess->cost = HUGE_VAL;
    trial->is_over = TRUE;
    if (!trial->failure)
        trial->failure = g_strdup(reason);
}

static OxRunInputs *inputs_for(const OxFit *fit, Trial *trial, guint other_draws)
{
    OxRunInputs *inputs = ox_run_inputs_copy(fit->plan->inputs);
    inputs->run += other_draws;
    for (guint i = 0; i < fit->n_sliders; i++) {
        const OxFitSlider *slider = &fit->sliders[i];
        double value = trial->guess->values[i];
        if (slider->parameter < 0 || isnan(value))
            continue;
        if (slider->rule && !ox_rule_number_allows(slider->rule, value))
            fail(trial, NULL);
        else
            inputs->parameters[slider->parameter] = value;
    }
    return inputs;
}

static double interpolate(const Trial *trial, const Thread *thread, double time)
{
    double share = (time - trial->time_before) / (trial->time - trial->time_before);
    return share < 1 - ON_THE_ROW ? thread->before + share * (thread->now - thread->before)
                                  : thread->now;
}

static void fail_at_point(const OxFit *fit, Trial *trial, const OxFitSeries *series, double time)
{
    char shown[OX_NUMBER_SIZE];
    g_autofree char *reason =
        g_strdup_printf(_("At time %s, “%s” has no value that can be compared with the data."),
                        ox_number_show(shown, time, 8),
                        ox_columns_name(ox_program_columns(fit->plan->program), series->column));
    fail(trial, reason);
}

/* Compares the points up to a time. Those beyond the last row meet that row's value. */
static void pass_points(const OxFitRunner *runner, Trial *trial, double until)
{
    const OxFit *fit = runner->fit;
    gboolean any_left = FALSE;
    for (guint i = 0; i < fit->n_series; i++) {
        const OxFitSeries *series = &fit->series[i];
        Thread *thread = &trial->threads[i];
        for (; thread->n_passed < series->n_points; thread->n_passed++) {
            guint place = series->first + thread->n_passed;
            OxPoint point = fit->points[place];
            if (point.x > until || point.x > runner->horizon) {
                any_left |= point.x <= runner->horizon;
                break;
            }
            double residual = (interpolate(trial, thread, point.x) - point.y) * series->weight;
            trial->guess->cost += residual * residual;
            if (!isfinite(trial->guess->cost)) {
                fail_at_point(fit, trial, series, point.x);
                return;
            }
            if (trial->residuals)
                trial->residuals[place] = residual;
        }
    }
    trial->is_over = !any_left;
}

static void read_row(const OxFit *fit, OxLanes *lanes, Trial *trials, guint n_trials)
{
    for (guint i = 0; i < fit->n_series; i++) {
        if (fit->series[i].n_points == 0)
            continue;
        const double *column = ox_lanes_column(lanes, fit->series[i].column);
        for (guint lane = 0; lane < n_trials; lane++) {
            Thread *thread = &trials[lane].threads[i];
            if (ox_lanes_has_row(lanes, lane))
                *thread = (Thread){thread->n_passed, thread->now, column[lane]};
        }
    }
}

static void follow(const OxFitRunner *runner, const OxLanes *lanes, guint lane, Trial *trial)
{
    if (ox_lanes_has_row(lanes, lane)) {
        trial->time_before = trial->time;
        trial->time = ox_lanes_time(lanes, lane);
        double step = isnan(trial->time_before) ? 0 : trial->time - trial->time_before;
        pass_points(runner, trial, trial->time + ON_THE_ROW * step);
    } else if (ox_lanes_failure(lanes, lane)) {
        fail(trial, ox_lanes_failure(lanes, lane)->message);
    } else {
        /* The last row is the one nearest to the stop, and may fall a little short of it. */
        const OxRunInputs *inputs = runner->fit->plan->inputs;
        trial->ended_early = trial->time < inputs->stop - inputs->dt * (0.5 + ON_THE_ROW);
        pass_points(runner, trial, HUGE_VAL);
    }
}

static void run_lanes(const OxFitRunner *runner, OxLanes *lanes, Trial *trials, guint n_trials)
{
    /* Measuring has no such bound, as it follows the one run that is on show. */
    double most_rows =
        runner->most_runs ? LONGEST_TRIAL * steps_of(runner->fit->plan->inputs) : HUGE_VAL;
    gboolean any_left = TRUE;
    for (guint64 n_rows = 0; any_left; n_rows++) {
        ox_lanes_next(lanes);
        read_row(runner->fit, lanes, trials, n_trials);
        any_left = FALSE;
        for (guint lane = 0; lane < n_trials; lane++) {
            Trial *trial = &trials[lane];
            if (!trial->is_over && (*runner->cancelled || (double)n_rows > most_rows))
                fail(trial, NULL);
            if (!trial->is_over)
                follow(runner, lanes, lane, trial);
            any_left |= !trial->is_over;
        }
    }
}

/* The caller frees each trial's failure. */
static void run_trials(OxFitRunner *runner, Trial *trials, guint n_trials, guint other_draws)
{
    OxFit *fit = runner->fit;
    g_autofree Thread *threads = g_new0(Thread, (gsize)n_trials * fit->n_series);
    OxRunInputs *inputs[OX_MAX_LANES];
    for (guint lane = 0; lane < n_trials; lane++) {
        Trial *trial = &trials[lane];
        trial->threads = threads + (gsize)lane * fit->n_series;
        trial->time_before = trial->time = NAN;
        trial->guess->cost = 0;
        if (trial->residuals)
            memset(trial->residuals, 0, fit->n_points * sizeof(double));
        inputs[lane] = inputs_for(fit, trial, other_draws);
    }
    g_autoptr(OxLanes) lanes =
        ox_lanes_new(fit->plan->program, (const OxRunInputs *const *)inputs, n_trials);
    run_lanes(runner, lanes, trials, n_trials);
    for (guint lane = 0; lane < n_trials; lane++)
        ox_run_inputs_free(inputs[lane]);
    fit->n_runs += n_trials;
    if (runner->most_runs)
        fit->progress = fmax(fit->progress, fmin(1, (double)fit->n_runs / runner->most_runs));
}

void ox_fit_try(OxFitRunner *runner, OxFitGuess *guesses, guint n_guesses, double *residuals)
{
    for (guint first = 0; first < n_guesses; first += OX_MAX_LANES) {
        guint n_trials = MIN(n_guesses - first, OX_MAX_LANES);
        Trial trials[OX_MAX_LANES];
        for (gsize i = 0; i < n_trials; i++) {
            trials[i] = (Trial){&guesses[first + i]};
            if (residuals)
                trials[i].residuals = residuals + (first + i) * runner->fit->n_points;
        }
        run_trials(runner, trials, n_trials, 0);
        for (guint i = 0; i < n_trials; i++)
            g_free(trials[i].failure);
    }
}

void ox_fit_try_and_note(OxFitRunner *runner, OxFitGuess *guess, double *residuals)
{
    Trial trial = {guess};
    trial.residuals = residuals;
    run_trials(runner, &trial, 1, 0);
    runner->fit->ended_at = trial.ended_early ? trial.time : (double)NAN;
    if (!runner->fit->failure)
        runner->fit->failure = g_steal_pointer(&trial.failure);
    g_free(trial.failure);
}

gboolean ox_fit_depends_on_draws(OxFitRunner *runner, OxFitGuess guess, const double *residuals)
{
    g_autofree double *others = g_new(double, runner->fit->n_points);
    Trial trial = {&guess, others};
    run_trials(runner, &trial, 1, 1);
    g_free(trial.failure);
    gboolean differ = FALSE;
    for (guint i = 0; i < runner->fit->n_points; i++)
        differ |= others[i] != residuals[i];
    return differ;
}
