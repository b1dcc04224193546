/* From a file to its first results, and to the number of its loops, each beside a peer. The two
 * take turns, so that both meet the same load. */
#include "harness.h"

#include <math.h>
#include <stdio.h>

#define MOST_MEGABYTES 20

/* The peer takes seconds for what Oxbow does in milliseconds. */
#define PEER_ROUNDS 3

static void compare_opening(const char *world3)
{
    double ours = NAN, theirs = NAN;

    for (guint round = 0; round < PEER_ROUNDS; round++) {
        theirs = fmin(theirs, bench_peer(world3, NULL).open_ms);
        for (guint i = 0; i < BENCH_ROUNDS; i++)
            ours = fmin(ours, bench_oxbow(world3, NULL).open_ms);
    }
    bench_row("World3, from file to first result", "ms", ours, theirs, 0.01);
}

/* The processor time of networkx's counting alone, which must come to `count`. NAN without it. */
static double time_networkx(const char *links, const char *count)
{
    const char *python = g_getenv("OXBOW_PYTHON") ? g_getenv("OXBOW_PYTHON") : "python3";
    g_autofree char *found = g_find_program_in_path(python), *printed = NULL;
    if (found)
        bench_command((const char *[]){found, COUNT_LOOPS, links, NULL}, &printed);
    if (!printed || !*printed) {
        printf("Going without networkx 3.6 or later, which OXBOW_PYTHON should have\n");
        return NAN;
    }
    if (!g_str_has_prefix(printed, count))
        g_error("Oxbow counts %s, and networkx %s", count, printed);
    return g_ascii_strtod(printed + strlen(count), NULL);
}

/* Oxbow's figures are of the whole process, which reads the model with its equations. */
static void compare_counting(const char *world3)
{
    g_autofree char *links = bench_scratch_file("links.csv"), *count = NULL;
    double time = NAN, megabytes = 0;

    for (guint round = 0; round < BENCH_ROUNDS; round++) {
        g_clear_pointer(&count, g_free);
        BenchCost cost =
            bench_command((const char *[]){bench_cli(), "loops", "--count", world3, NULL}, &count);
        time = fmin(time, cost.processor_ms);
        megabytes = fmax(megabytes, cost.megabytes);
    }
    bench_command((const char *[]){bench_cli(), "convert", world3, links, NULL}, NULL);
    bench_row("World3, counting its loops", "ms", time, time_networkx(links, count), 0.03);
    bench_row("  peak memory, against the most allowed", "MB", megabytes, MOST_MEGABYTES, 1);
}

int main(void)
{
    g_autofree char *world3 = bench_shared_file("cases/large/world3.mdl");
    if (!world3)
        return BENCH_SKIPPED;
    compare_opening(world3);
    compare_counting(world3);
    return 0;
}
