/* oxbow-cli run: rows go out as they are computed, so a run of any length needs no memory. */
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/overrides.h"
#include "cli/progress.h"
#include "cli/vars.h"
#include "formats/csv.h"
#include "run/network/accuracy.h"
#include "run/sweep/sweep.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef struct {
    const OxOutput *output;
    OxCsvWriter *csv;
    const GArray *chosen;
    double *sparse_row; /* if just the chosen columns are worked out; else NULL */
} Destination;

static const double *values_of(const OxSim *sim, const Destination *destination)
{
    if (!destination->sparse_row)
        return ox_sim_row(sim);
    for (guint i = 0; i < destination->chosen->len; i++) {
        guint column = g_array_index(destination->chosen, guint, i);
        destination->sparse_row[column] = ox_sim_value(sim, column);
    }
    return destination->sparse_row;
}

static gboolean write_row(const OxSim *sim, gpointer data)
{
    const Destination *destination = data;
    if (ox_sim_is_saved_row(sim))
        ox_csv_writer_add(destination->csv, ox_sim_time(sim), values_of(sim, destination));
    return ox_output_is_sound(destination->output);
}

static gboolean write_run(OxInput *input, char **names, const char *path, gboolean with_note)
{
    g_autoptr(OxProgram) program = ox_input_compile(input);
    g_auto(OxOutput) output = {0};
    if (!program || !ox_output_open(&output, path))
        return FALSE;
    ox_output_catch_interrupts(&output);
    if (isatty(fileno(output.stream)))
        ox_progress_suppress();

    const OxColumns *columns = ox_program_columns(program);
    gboolean is_network = ox_program_is_network(program);
    g_autoptr(GArray) chosen = ox_option_dup_columns(input->model, columns, names);
    g_autoptr(OxCsvWriter) csv = ox_csv_writer_new(output.stream, columns, chosen);
    g_autofree double *row = is_network && names ? g_new(double, ox_columns_count(columns)) : NULL;
    Destination destination = {&output, csv, chosen, row};
    g_autoptr(OxSim) sim = ox_input_new_sim(input, program);
    /* A large network's model takes as much memory as its solver, which can then have that. */
    if (is_network && !with_note && !ox_model_settings(input->model)->stop_when)
        g_clear_pointer(&input->model, ox_model_free);
    ox_input_simulate(input, program, sim, write_row, &destination);
    if ((ox_sim_failure(sim) && ox_output_is_sound(&output)) || !ox_output_finish(&output))
        return FALSE;
    if (is_network && with_note) {
        g_autoptr(OxTrust) note = ox_trust_new_for_network(input->model, sim);
        ox_input_write_trust(input, note, stderr);
    }
    return TRUE;
}

OxExit ox_command_run(const OxCommand *command, char **argv)
{
    g_auto(OxOverrides) overrides = {0};
    g_auto(GStrv) names = NULL;
    g_autofree char *path = NULL, *run_text = NULL;
    gboolean with_note = isatty(STDERR_FILENO);
    const GOptionEntry options[] = {
        OX_OVERRIDE_OPTIONS(overrides),
        {"var", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names,
         N_("Print only this element, or variable of a part; may be repeated"), N_("NAME")},
        {"run", 0, 0, G_OPTION_ARG_FILENAME, &run_text,
         N_("Draw at random as this run of a sweep does"), "N"},
        {"accuracy", 0, 0, G_OPTION_ARG_NONE, &with_note,
         N_("Print a network’s accuracy note to standard error, even if that is no terminal")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = ox_options_parse_with_output(command, options, argv, &path);
    guint64 run = 0;
    if (!files || !ox_option_whole_number("--run", run_text, 0, OX_MOST_RUNS, &run))
        return OX_EXIT_USAGE;

    g_auto(OxInput) input = {0};
    if (!ox_input_open(&input, files[0]))
        return OX_EXIT_FAULT;
    input.run = run;
    if (!ox_cli_overrides_apply(&overrides, input.model) ||
        !ox_option_check_vars(input.model, names))
        return OX_EXIT_USAGE;
    return write_run(&input, names, path, with_note) ? OX_EXIT_DONE : OX_EXIT_FAULT;
}
