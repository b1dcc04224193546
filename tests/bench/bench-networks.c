/* Oxbow beside ngspice, whole command against whole command: processor time, peak memory, and the
 * greatest error against a solution that neither has a part in.
 *
 * Oxbow is timed at its default settings, and at the loosest tolerance that is as accurate as
 * ngspice. */
#include "harness.h"
#include "network-cases.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

typedef struct {
    double seconds, megabytes, error;
} Figures;

static Figures measure(const char *const *command)
{
    BenchCost cost = bench_command(command, NULL);
    return (Figures){cost.processor_ms / 1e3, cost.megabytes};
}

static void keep_faster(Figures *best, Figures other)
{
    if (other.seconds < best->seconds)
        *best = other;
}

/* Both write a heading, and then the time and the outputs on each line. */
static double greatest_error(const char *path, const Case *problem)
{
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        g_error("%s was not written", path);
    char *at = text + strcspn(text, "\n");
    double greatest = 0;
    for (guint row = 0; row <= N_INTERVALS; row++) {
        if (fabs(g_ascii_strtod(at, &at) - STOP * row / N_INTERVALS) > 1e-9)
            g_error("%s lacks row %u", path, row);
        for (guint i = 0; i < N_OUTPUTS; i++) {
            double error = fabs(g_ascii_strtod(at + 1, &at) - problem->exact[row][i]);
            greatest = error <= greatest ? greatest : error;
        }
    }
    return greatest;
}

static void write_file(const char *path, const GString *text)
{
    if (!g_file_set_contents(path, text->str, (gssize)text->len, NULL))
        g_error("%s cannot be written", path);
}

static Figures measure_ngspice(const Case *problem)
{
    Figures figures = measure((const char *[]){"ngspice", "-b", "network.cir", NULL});
    figures.error = greatest_error("ngspice.txt", problem);
    return figures;
}

/* With no tolerance, at the default settings. */
static Figures measure_oxbow(const char *cli, const Case *problem, const char *tolerance)
{
    Figures figures = measure((const char *[]){
        cli, "run", "network.oxbow", "--var", problem->variables[0], "--var", problem->variables[1],
        "-o", "oxbow.csv", tolerance ? "--rtol" : NULL, tolerance, NULL});
    figures.error = greatest_error("oxbow.csv", problem);
    return figures;
}

static const char *loosest_tolerance(const char *cli, const Case *problem, double error)
{
    static const char *const tolerances[] = {"1e-1", "5e-2", "2e-2", "1e-2", "5e-3",
                                             "2e-3", "1e-3", "1e-4", "1e-5", "1e-6"};
    for (guint i = 0; i < G_N_ELEMENTS(tolerances); i++)
        if (measure_oxbow(cli, problem, tolerances[i]).error <= error)
            return tolerances[i];
    g_error("%s: no tolerance is as accurate as ngspice", problem->title);
}

static void compare(const char *cli, Case *problem)
{
    const guint *nodes = problem->outputs;
    g_string_append_printf(
        problem->spice,
        ".save v(%u) v(%u)\n.control\nset wr_singlescale\nset wr_vecnames\n"
        "tran %g %g\nlinearize\nwrdata ngspice.txt v(%u) v(%u)\nquit\n.endc\n.end\n",
        nodes[0], nodes[1], STOP / N_INTERVALS, STOP, nodes[0], nodes[1]);
    write_file("network.cir", problem->spice);
    write_file("network.oxbow", problem->native);
    Figures theirs = measure_ngspice(problem), equal = {HUGE_VAL}, usual = {HUGE_VAL};
    const char *tolerance = loosest_tolerance(cli, problem, theirs.error);
    /* By turns, so that all three meet the same load. */
    for (guint round = 0; round < BENCH_ROUNDS; round++) {
        keep_faster(&theirs, measure_ngspice(problem));
        keep_faster(&equal, measure_oxbow(cli, problem, tolerance));
        keep_faster(&usual, measure_oxbow(cli, problem, NULL));
    }
    printf("| %s | %.3f | %.0e | %.3f | %.0e | %s | %.3f | %.0e | %.0f | %.0f |\n", problem->title,
           theirs.seconds, theirs.error, equal.seconds, equal.error, tolerance, usual.seconds,
           usual.error, theirs.megabytes, usual.megabytes);
    fflush(stdout);
    case_free(problem);
}

int main(void)
{
    g_autofree char *ngspice = g_find_program_in_path("ngspice");
    g_autofree char *cli = g_canonicalize_filename(bench_cli(), NULL);
    g_autofree char *folder = bench_scratch_file(".");
    if (!ngspice) {
        puts("There is no ngspice to compare with");
        return BENCH_SKIPPED;
    }
    if (chdir(folder) != 0)
        g_error("%s cannot be entered", folder);
    puts("| Network | ngspice, s | Error, V | Oxbow as accurate, s | Error, V | `--rtol` "
         "| Oxbow by default, s | Error, V | ngspice, MB | Oxbow, MB |");
    compare(cli, case_new_bridge());
    for (guint n_nodes = 100; n_nodes <= 10000; n_nodes *= 10) {
        compare(cli, case_new_ladder(n_nodes, FALSE));
        compare(cli, case_new_ladder(n_nodes, TRUE));
    }
    return 0;
}
