/* Processor time for each run of a model: alone, and in lanes with each instruction set.
 *
 *     bench-lanes [FILE…]
 *
 * Without a file it takes World3 and a chain of 1,000 stocks.
 */
#include "formats/formats.h"
#include "harness.h"
#include "model/readiness.h"
#include "sim/lanes/engines.h"
#include "sim/sim.h"

#include <math.h>
#include <stdio.h>

#define N_BATCHES 10

/* How far each run's constants lie from the model's, as a share. */
#define SPREAD 0.05

typedef struct {
    OxProgram *program;
    OxRunInputs *inputs[OX_MAX_LANES];
} Work;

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
static void measure(const Work *work, const OxEngine *engine)
{
    double least = HUGE_VAL, sums[OX_MAX_LANES] = {0}, total = 0;

    for (guint round = 0; round < BENCH_ROUNDS; round++) {
        double start = bench_processor_ms();
        for (guint batch = 0; batch < N_BATCHES; batch++) {
            if (engine)
                run_in_lanes(work, engine, sums);
            else
                run_alone(work, sums);
        }
        least = fmin(least, bench_processor_ms() - start);
    }
    for (guint lane = 0; lane < OX_MAX_LANES; lane++)
        total += sums[lane];
    printf("%-8s %9.4f ms a run   sum %.17g\n", engine ? engine->name : "alone",
           least / (N_BATCHES * OX_MAX_LANES), total);
}

static void measure_file(const char *path)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(OxModel) model = ox_format_open(path, problems);
    if (model)
        g_ptr_array_extend_and_steal(problems, ox_model_check(model));
    g_autoptr(OxProgram) program =
        ox_problems_first_error(problems) ? NULL : ox_program_compile(model, problems);
    if (!program)
        g_error("%s", ox_problems_first_error(problems)->message);
    puts(path);

    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    Work work = {program};
    for (guint lane = 0; lane < OX_MAX_LANES; lane++) {
        work.inputs[lane] = ox_run_inputs_new(program, model);
        work.inputs[lane]->run = lane;
        vary_constants(model, program, work.inputs[lane], rand);
    }
    measure(&work, NULL);
    for (guint i = 0; i < ox_engine_count(); i++)
        measure(&work, ox_engine_at(i));
    for (guint lane = 0; lane < OX_MAX_LANES; lane++)
        ox_run_inputs_free(work.inputs[lane]);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        measure_file(argv[i]);
    if (argc > 1)
        return 0;

    g_autofree char *world3 = bench_shared_file("cases/large/world3.mdl");
    g_autofree char *chain = bench_write_chain(1000);
    if (world3)
        measure_file(world3);
    measure_file(chain);
    return 0;
}
