/* Processor time for each run of a model: alone, and in lanes with each instruction set.
 *
 *     bench-lanes FILE [RUNS]
 */
#include "formats/formats.h"
#include "model/readiness.h"
#include "sim/lanes/engines.h"
#include "sim/sim.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

/* Other work on the machine only ever adds time, so the least of these is shown. */
#define N_ROUNDS 5

/* How far each run's constants lie from the model's, as a share. */
#define SPREAD 0.05

typedef struct {
    OxProgram *program;
    OxRunInputs *inputs[OX_MAX_LANES];
} Work;

static double processor_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Constants that decide the times of the run stay, so that all runs have the same rows. */
static void vary_constants(const OxModel *model, const OxProgram *program, OxRunInputs *inputs,
                           GRand *rand)
{
    const OxSettings *settings = ox_model_settings(model);

    for (guint i = 0; i < inputs->n_parameters; i++) {
        const OxParameter *parameter = ox_program_parameter(program, i);
        OxId id = parameter->element;
        gboolean is_time = id == settings->start_from || id == settings->stop_from ||
                           id == settings->dt_from || id == settings->save_from;
        if (!is_time &&
            (g_strcmp0(parameter->key, "value") == 0 || g_strcmp0(parameter->key, "factor") == 0))
            inputs->parameters[i] *= g_rand_double_range(rand, 1 - SPREAD, 1 + SPREAD);
    }
}

/* Like the next, it gives each run's sum of the first column, which is read as a sweep would. */
static void run_alone(const Work *work, double *sums)
{
    for (guint lane = 0; lane < OX_MAX_LANES; lane++) {
        g_autoptr(OxSim) sim = ox_sim_new(work->program, work->inputs[lane]);
        while (ox_sim_next(sim))
            sums[lane] += ox_sim_row(sim)[0];
    }
}

static void run_in_lanes(const Work *work, const OxEngine *engine, double *sums)
{
    g_autoptr(OxLanes) lanes = ox_lanes_new_with_engine(
        engine, work->program, (const OxRunInputs *const *)work->inputs, OX_MAX_LANES);

    while (ox_lanes_next(lanes)) {
        const double *values = ox_lanes_column(lanes, 0);
        for (guint lane = 0; lane < OX_MAX_LANES; lane++)
            if (ox_lanes_has_row(lanes, lane))
                sums[lane] += values[lane];
    }
}

/* With no engine, the runs go alone. Every line should show the same sum. */
static void measure(const Work *work, const OxEngine *engine, guint n_batches)
{
    double least = HUGE_VAL, sums[OX_MAX_LANES] = {0}, total = 0;

    for (guint round = 0; round < N_ROUNDS; round++) {
        double start = processor_ms();
        for (guint batch = 0; batch < n_batches; batch++) {
            if (engine)
                run_in_lanes(work, engine, sums);
            else
                run_alone(work, sums);
        }
        least = fmin(least, processor_ms() - start);
    }
    for (guint lane = 0; lane < OX_MAX_LANES; lane++)
        total += sums[lane];
    printf("%-8s %9.4f ms a run   sum %.17g\n", engine ? engine->name : "alone",
           least / (n_batches * OX_MAX_LANES), total);
}

int main(int argc, char **argv)
{
    guint64 n_runs = 800;
    if (argc < 2 || argc > 3 ||
        (argc == 3 &&
         !g_ascii_string_to_unsigned(argv[2], 10, OX_MAX_LANES, 100000000, &n_runs, NULL))) {
        g_printerr("Usage: bench-lanes FILE [RUNS, at least %d]\n", OX_MAX_LANES);
        return 2;
    }

    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model = ox_format_open(argv[1], problems);
    if (model)
        g_ptr_array_extend_and_steal(problems, ox_model_check(model));
    g_autoptr(OxProgram) program =
        ox_problems_first_error(problems) ? NULL : ox_program_compile(model, problems);
    if (!program) {
        g_printerr("%s\n", ox_problems_first_error(problems)->message);
        return 1;
    }

    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    Work work = {program};
    for (guint lane = 0; lane < OX_MAX_LANES; lane++) {
        work.inputs[lane] = ox_run_inputs_new(program, model);
        work.inputs[lane]->run = lane;
        vary_constants(model, program, work.inputs[lane], rand);
    }
    measure(&work, NULL, n_runs / OX_MAX_LANES);
    for (guint i = 0; i < ox_engine_count(); i++)
        measure(&work, ox_engine_at(i), n_runs / OX_MAX_LANES);
    for (guint lane = 0; lane < OX_MAX_LANES; lane++)
        ox_run_inputs_free(work.inputs[lane]);
    return 0;
}
