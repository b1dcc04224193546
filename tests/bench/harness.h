/* What the benchmarks share: their inputs, timed commands, the peer, and rows of figures. Whatever
 * goes wrong ends the program. Texts that are returned are the caller's to free.
 *
 * `meson test --benchmark` sets OXBOW_CLI. World3 and the peer are in the folder that OXBOW_SHARED
 * names, or else in `shared` beside the checkout, and may be missing. */
#pragma once

#include <glib.h>

/* Other work on the machine only ever adds time, so the least of these counts. */
#define BENCH_ROUNDS 5

/* The exit status of a benchmark that lacks what it needs. */
#define BENCH_SKIPPED 77

/* Lent: the path of oxbow-cli. */
const char *bench_cli(void);

/* Such as "cases/large/world3.mdl". NULL, after saying so, if it is not there. */
char *bench_shared_file(const char *name);

/* A path in a folder that is removed, with the files in it, when the program ends. */
char *bench_scratch_file(const char *name);

/* Writes a Vensim model and gives its path: stocks s1, s2… that each drain into the next through
 * the flows f1, f2…, for 1,000 steps. */
char *bench_write_chain(guint n_stocks);

/* Of the calling thread. */
double bench_processor_ms(void);

typedef struct {
    double clock_ms, processor_ms, megabytes;
} BenchCost;

/* Runs a command, which must succeed. What it prints is dropped if `printed` is NULL. */
BenchCost bench_command(const char *const *command, char **printed);

/* As `oxbow-cli bench` prints them. */
typedef struct {
    double open_ms, run_ms;
} BenchTimes;

/* With one variable kept, or all if that is NULL. Without a peer its times are NAN. */
BenchTimes bench_oxbow(const char *path, const char *variable);
BenchTimes bench_peer(const char *path, const char *variable);

/* Prints a figure beside what it is measured against, their ratio, and the most that the ratio
 * should be. Either of the last two may be NAN. A missed target is no failure. */
void bench_row(const char *work, const char *unit, double figure, double against, double target);
