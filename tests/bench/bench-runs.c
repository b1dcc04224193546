/* Single runs and a sweep, beside a peer that compiles each model to C. The two take turns, so that
 * both meet the same load. */
#include "harness.h"

#include <math.h>

#define SWEEP_RUNS 20000
#define SWEEP_VARIABLE "population"

/* The peer takes long to compile a model, and each round is itself a median. */
#define ROUNDS 3

static void compare_runs(const char *work, const char *path, double target)
{
    double ours = NAN, theirs = NAN;

    for (guint round = 0; round < ROUNDS; round++) {
        theirs = fmin(theirs, bench_peer(path, NULL).run_ms);
        ours = fmin(ours, bench_oxbow(path, NULL).run_ms);
    }
    bench_row(work, "ms", ours, theirs, target);
}

/* The whole command counts, from reading the file to printing a row for each run. */
static void compare_sweep(const char *world3)
{
    const char *const sweep[] = {bench_cli(),
                                 "sweep",
                                 world3,
                                 "--threads=2",
                                 "--runs",
                                 G_STRINGIFY(SWEEP_RUNS),
                                 "--var",
                                 SWEEP_VARIABLE,
                                 "--vary=initial nonrenewable resources=5e11:2e12",
                                 "--vary=life expectancy normal=26:30",
                                 "--vary=industrial capital output ratio 1=2.8:3.2",
                                 NULL};
    double on_clock = NAN, in_processor = NAN, theirs = NAN;

    for (guint round = 0; round < ROUNDS; round++) {
        theirs = fmin(theirs, bench_peer(world3, SWEEP_VARIABLE).run_ms);
        BenchCost cost = bench_command(sweep, NULL);
        on_clock = fmin(on_clock, cost.clock_ms / SWEEP_RUNS);
        in_processor = fmin(in_processor, cost.processor_ms / SWEEP_RUNS);
    }
    bench_row("World3, a sweep on two cores, one variable kept, a run", "ms", on_clock, theirs,
              0.25);
    bench_row("  processor time of both cores", "ms", in_processor, theirs, NAN);
}

int main(void)
{
    g_autofree char *world3 = bench_shared_file("cases/large/world3.mdl");
    g_autofree char *chain = bench_write_chain(1000);

    if (world3)
        compare_runs("World3, one run, every variable kept", world3, 1);
    compare_runs("A chain of 1,000 stocks, every variable kept", chain, 0.33);
    if (world3)
        compare_sweep(world3);
    return 0;
}
