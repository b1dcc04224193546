#include "run/sweep/batch.h"

/* As a share of a step, for the rounding in a time. */
#define STEP_ALLOWANCE 1e-6

#define ROWS_BETWEEN_REPORTS 256

OxBatch *ox_batch_new(const OxSweep *sweep, guint most_runs)
{
    OxBatch *batch = g_new0(OxBatch, 1);
    batch->sweep = sweep;
    batch->most_runs = most_runs;
    batch->paths = g_new(double, (gsize)sweep->times->len * sweep->columns->len * most_runs);
    for (OxSweepRun *run = batch->runs; run < batch->runs + most_runs; run++) {
        run->places = g_new(double, sweep->varied->len);
        run->values = g_new(double, sweep->varied->len);
        run->outcomes = g_new(double, OX_N_OUTCOMES * sweep->columns->len);
    }
    return batch;
}

void ox_batch_free(OxBatch *batch)
{
    for (OxSweepRun *run = batch->runs; run < batch->runs + batch->most_runs; run++) {
        g_free(run->places);
        g_free(run->values);
        g_free(run->outcomes);
        g_free(run->failure);
    }
    g_free(batch->paths);
    g_free(batch);
}

/* The runs in hand, and what each is to give of its present row. */
typedef struct {
    OxBatch *batch;
    OxLanes *lanes;
    OxRunInputs *inputs[OX_MAX_LANES];
    double now[OX_MAX_LANES]; /* of the last row that was looked at */
    gboolean is_saved[OX_MAX_LANES];
    guint first_time[OX_MAX_LANES]; /* the row stands for the times from this up to `n_times` */
} Running;

static double time_at(const OxSweep *sweep, guint index)
{
    return index < sweep->times->len ? g_array_index(sweep->times, double, index) : HUGE_VAL;
}

static OxRunInputs *prepare(OxBatch *batch, guint lane, guint number)
{
    const OxSweep *sweep = batch->sweep;
    OxSweepRun *run = &batch->runs[lane];
    run->number = number;
    g_clear_pointer(&run->failure, g_free);
    for (guint i = 0; i < sweep->varied->len; i++) {
        run->places[i] = ox_sweep_place(sweep, number, i);
        run->values[i] = ox_sweep_value(sweep, i, run->places[i]);
    }
    for (guint i = 0; i < OX_N_OUTCOMES * sweep->columns->len; i++)
        run->outcomes[i] = NAN;

    OxRunInputs *inputs = ox_sweep_dup_inputs(sweep, number, run->values);
    double start = inputs->start - STEP_ALLOWANCE * inputs->dt;
    for (run->n_times = 0; time_at(sweep, run->n_times) < start; run->n_times++)
        for (guint column = 0; column < sweep->columns->len; column++)
            ox_batch_values(batch, run->n_times, column)[lane] = NAN;
    return inputs;
}

/* A run whose steps are not the sweep's gives its first row that is not before a time. FALSE if
 * nothing of the row is wanted. */
static gboolean look_at_row(Running *running, guint lane)
{
    OxSweepRun *run = &running->batch->runs[lane];
    running->first_time[lane] = run->n_times;
    running->is_saved[lane] = FALSE;
    if (!ox_lanes_has_row(running->lanes, lane))
        return FALSE;
    running->is_saved[lane] = ox_lanes_is_saved_row(running->lanes, lane);
    running->now[lane] = ox_lanes_time(running->lanes, lane);
    double reach = running->now[lane] + STEP_ALLOWANCE * running->inputs[lane]->dt;
    while (time_at(running->batch->sweep, run->n_times) <= reach)
        run->n_times++;
    return running->is_saved[lane] || run->n_times > running->first_time[lane];
}

/* A gap in the values, NAN, is neither the least nor the greatest. */
static void note_value(double *outcomes, double value)
{
    double least = outcomes[OX_OUTCOME_MIN], greatest = outcomes[OX_OUTCOME_MAX];
    outcomes[OX_OUTCOME_FINAL] = value;
    outcomes[OX_OUTCOME_MIN] = value < least || isnan(least) ? value : least;
    outcomes[OX_OUTCOME_MAX] = value > greatest || isnan(greatest) ? value : greatest;
}

/* Runs that share a clock have the same to give. */
static gboolean look_at_rows(Running *running)
{
    OxBatch *batch = running->batch;
    gboolean wanted = look_at_row(running, 0), is_shared = ox_lanes_share_clock(running->lanes);

    for (guint lane = 1; !is_shared && lane < batch->n_runs; lane++)
        wanted |= look_at_row(running, lane);
    for (guint lane = 1; is_shared && lane < batch->n_runs; lane++) {
        running->now[lane] = running->now[0];
        running->is_saved[lane] = running->is_saved[0];
        running->first_time[lane] = running->first_time[0];
        batch->runs[lane].n_times = batch->runs[0].n_times;
    }
    return wanted;
}

static void take_row(Running *running)
{
    OxBatch *batch = running->batch;
    const GArray *columns = batch->sweep->columns;
    gboolean wanted = look_at_rows(running);
    for (guint column = 0; wanted && column < columns->len; column++) {
        const double *row = ox_lanes_column(running->lanes, g_array_index(columns, guint, column));
        for (guint lane = 0; lane < batch->n_runs; lane++) {
            const OxSweepRun *run = &batch->runs[lane];
            if (running->is_saved[lane])
                note_value(run->outcomes + OX_N_OUTCOMES * column, row[lane]);
            for (guint time = running->first_time[lane]; time < run->n_times; time++)
                ox_batch_values(batch, time, column)[lane] = row[lane];
        }
    }
}

static void report_progress(const Running *running)
{
    double furthest = 0;
    for (guint lane = 0; lane < running->batch->n_runs; lane++) {
        const OxRunInputs *inputs = running->inputs[lane];
        furthest =
            fmax(furthest, (running->now[lane] - inputs->start) / (inputs->stop - inputs->start));
    }
    running->batch->progress = fmin(furthest, 1);
}

static void note_ending(const Running *running, guint lane)
{
    OxSweepRun *run = &running->batch->runs[lane];
    const OxRunInputs *inputs = running->inputs[lane];
    const OxProblem *failure = ox_lanes_failure(running->lanes, lane);
    run->failure = failure ? g_strdup(failure->message) : NULL;
    run->culprit = failure ? failure->element : 0;
    run->stopped_early =
        !failure && running->now[lane] < inputs->stop - (0.5 + STEP_ALLOWANCE) * inputs->dt;
}

gboolean ox_batch_run(OxBatch *batch, guint first, guint n_runs, const atomic_bool *stop)
{
    Running running = {batch};
    batch->n_runs = n_runs;
    for (guint lane = 0; lane < n_runs; lane++)
        running.inputs[lane] = prepare(batch, lane, first + lane);
    running.lanes = ox_lanes_new(batch->sweep->plan->program,
                                 (const OxRunInputs *const *)running.inputs, n_runs);
    for (guint row = 1; !*stop && ox_lanes_next(running.lanes); row++) {
        take_row(&running);
        if (row % ROWS_BETWEEN_REPORTS == 0)
            report_progress(&running);
    }
    for (guint lane = 0; lane < n_runs; lane++) {
        note_ending(&running, lane);
        ox_run_inputs_free(running.inputs[lane]);
    }
    ox_lanes_free(running.lanes);
    batch->progress = 1;
    return !*stop;
}

void ox_batch_add_influence(const OxBatch *batch, OxInfluence *influence)
{
    for (const OxSweepRun *run = batch->runs; run < batch->runs + batch->n_runs; run++)
        if (!run->failure)
            ox_influence_add(influence, run->places, run->outcomes);
}

void ox_endings_add(OxEndings *endings, const OxBatch *batch)
{
    for (const OxSweepRun *run = batch->runs; run < batch->runs + batch->n_runs; run++) {
        endings->n_runs++;
        endings->n_stopped_early += run->stopped_early;
        if (run->failure && endings->n_failed++ == 0)
            endings->first_failure = g_strdup(run->failure);
    }
}

void ox_endings_clear(OxEndings *endings)
{
    g_clear_pointer(&endings->first_failure, g_free);
}
