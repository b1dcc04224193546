/* oxbow-cli bench: the time from a file to its first results, and that of a rerun. Each run starts
 * from nothing but the program, and stores its rows in new results such as the window draws. */
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/vars.h"
#include "results/writer.h"

#include <glib/gi18n.h>
#include <gsl/gsl_statistics_double.h>

/* Reruns go on for this long, within these numbers. */
#define RERUN_MS 500
#define FEWEST_RERUNS 7
#define MOST_RERUNS 2000

typedef struct {
    const OxInput *input;
    OxProgram *program;
    OxColumns *kept;
    const GArray *chosen; /* guint: the program's columns that are kept; NULL for all */
    double row_bytes;
    gsize n_rows; /* of the last run */
} Bench;

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static OxColumns *new_kept_columns(OxColumns *all, const GArray *chosen)
{
    if (!chosen)
        return ox_columns_ref(all);
    OxColumns *kept = ox_columns_new();
    for (guint i = 0; i < chosen->len; i++)
        ox_columns_add(kept, ox_columns_name(all, g_array_index(chosen, guint, i)), 0);
    return kept;
}

static const double *kept_values(const Bench *bench, const OxSim *sim, double *room)
{
    if (!bench->chosen)
        return ox_sim_row(sim);
    for (guint i = 0; i < bench->chosen->len; i++)
        room[i] = ox_sim_value(sim, g_array_index(bench->chosen, guint, i));
    return room;
}

/* The window would keep fewer rows, but that is not the run whose time was asked for. */
static gboolean check_room(const Bench *bench, double n_rows)
{
    if (n_rows * bench->row_bytes <= (double)OX_RESULTS_MAX_BYTES)
        return TRUE;
    ox_input_refuse(bench->input, _("The results need more than the limit of 2 GB of memory. Keep "
                                    "fewer of them with --var."));
    return FALSE;
}

static gboolean store_rows(Bench *bench, OxSim *sim, OxResults *results)
{
    g_autofree double *room = g_new(double, bench->chosen ? bench->chosen->len : 0);

    for (bench->n_rows = 0; ox_sim_next(sim);) {
        if (!ox_sim_is_saved_row(sim))
            continue;
        if (!check_room(bench, (double)++bench->n_rows))
            return FALSE;
        ox_results_append(results, ox_sim_time(sim), kept_values(bench, sim, room));
    }
    if (ox_sim_failure(sim))
        ox_input_report(bench->input, ox_sim_failure(sim));
    return !ox_sim_failure(sim);
}

/* FALSE after printing why the run did not end well. */
static gboolean run_once(Bench *bench)
{
    g_autoptr(OxRunInputs) inputs = ox_run_inputs_new(bench->program, bench->input->model);
    g_autoptr(OxSim) sim = ox_sim_new(bench->program, inputs);
    g_autoptr(OxResults) results = ox_results_new(bench->kept, inputs->start, inputs->stop, 1);
    double n_foreseen = (inputs->stop - inputs->start) / fmax(inputs->dt, inputs->save_every);

    return check_room(bench, n_foreseen) && store_rows(bench, sim, results);
}

/* A run does the same every time, so after a first that ended well none fails. */
static double time_reruns(Bench *bench)
{
    double times[MOST_RERUNS], began = now_ms();
    gsize count = 0;

    while (count < FEWEST_RERUNS || (count < MOST_RERUNS && now_ms() - began < RERUN_MS)) {
        double start = now_ms();
        run_once(bench);
        times[count++] = now_ms() - start;
    }
    return gsl_stats_median(times, 1, count);
}

static gboolean write_times(const OxInput *input, char **names, double began)
{
    g_autoptr(OxProgram) program = ox_input_compile(input);
    if (!program)
        return FALSE;
    OxColumns *columns = ox_program_columns(program);
    g_autoptr(GArray) chosen = names ? ox_option_dup_columns(input->model, columns, names) : NULL;
    g_autoptr(OxColumns) kept = new_kept_columns(columns, chosen);
    Bench bench = {input, program, kept, chosen,
                   (double)ox_results_row_bytes(ox_columns_count(kept))};
    if (!run_once(&bench))
        return FALSE;

    double open_ms = now_ms() - began, run_ms = time_reruns(&bench);
    g_auto(OxOutput) output = {0};
    if (!ox_output_open(&output, NULL))
        return FALSE;
    fprintf(output.stream,
            "{\"open_ms\": %.3f, \"run_ms\": %.6f, \"rows\": %zu, \"columns\": %u}\n", open_ms,
            run_ms, bench.n_rows, ox_columns_count(kept));
    return ox_output_finish(&output);
}

OxExit ox_command_bench(const OxCommand *command, char **argv)
{
    g_auto(GStrv) names = NULL;
    const GOptionEntry options[] = {
        {"var", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names,
         N_("Keep only this element, or variable of a part; may be repeated"), N_("NAME")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = ox_options_parse(command, options, argv);
    if (!files)
        return OX_EXIT_USAGE;

    double began = now_ms();
    g_auto(OxInput) input = {0};
    if (!ox_input_open(&input, files[0]))
        return OX_EXIT_FAULT;
    if (!ox_option_check_vars(input.model, names))
        return OX_EXIT_USAGE;
    return write_times(&input, names, began) ? OX_EXIT_DONE : OX_EXIT_FAULT;
}
