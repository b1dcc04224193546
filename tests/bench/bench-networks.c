/* Oxbow beside ngspice, whole command against whole command: processor time, peak memory, and the
 * greatest error against a solution that neither has a part in.
 *
 *     bench-networks OXBOW-CLI FOLDER
 *
 * Oxbow is timed at its default settings, and at the loosest tolerance that is as accurate as
 * ngspice. The folder is left with the last files that each was given and wrote. */
#include "network-cases.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* Other work on the machine only ever adds time, so the least of these is shown. */
#define N_ROUNDS 5

typedef struct {
    double seconds, megabytes, error;
} Figures;

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static Figures measure(const char *const *command)
{
    g_autoptr(GError) error = NULL;
    struct rusage usage;
    GPid pid = 0;
    int status = 0;
    if (!g_spawn_async(NULL, (char **)command, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                           G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                       NULL, NULL, &pid, &error) ||
        wait4(pid, &status, 0, &usage) < 0 || !g_spawn_check_wait_status(status, &error))
        g_error("%s: %s", command[0], error ? error->message : "lost");
    return (Figures){seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                     (double)usage.ru_maxrss / 1024};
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
    for (guint round = 0; round < N_ROUNDS; round++) {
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

int main(int argc, char **argv)
{
    g_autofree char *cli = argc == 3 ? g_canonicalize_filename(argv[1], NULL) : NULL;
    if (!cli || g_mkdir_with_parents(argv[2], 0700) != 0 || chdir(argv[2]) != 0) {
        g_printerr("Usage: bench-networks OXBOW-CLI FOLDER\n");
        return 2;
    }
    puts("| Network | ngspice, s | Error, V | Oxbow as accurate, s | Error, V | `--rtol` "
         "| Oxbow by default, s | Error, V | ngspice, MB | Oxbow, MB |");
    compare(cli, case_new_bridge());
    for (guint n_nodes = 100; n_nodes <= 10000; n_nodes *= 10) {
        compare(cli, case_new_ladder(n_nodes, FALSE));
        compare(cli, case_new_ladder(n_nodes, TRUE));
    }
    return 0;
}
