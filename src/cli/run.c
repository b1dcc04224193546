/* oxbow-cli run: rows go out as they are computed, so a run of any length needs no memory. */
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/overrides.h"
#include "cli/progress.h"
#include "cli/vars.h"
#include "formats/csv.h"
#include "model/lookups.h"
#include "run/sweep/sweep.h"

#include <glib/gi18n.h>
#include <unistd.h>

typedef struct {
    const OxOutput *output;
    OxCsvWriter *csv;
} Destination;

static gboolean write_row(const OxSim *sim, gpointer data)
{
    const Destination *destination = data;
    if (ox_sim_is_saved_row(sim))
        ox_csv_writer_add(destination->csv, ox_sim_time(sim), ox_sim_row(sim));
    return ox_output_is_sound(destination->output);
}

static GArray *choose_columns(const OxModel *model, const OxColumns *columns, char **names)
{
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(guint));
    ox_option_choose_vars(model, columns, names, chosen);
    for (guint i = 0; !names && i < ox_columns_count(columns); i++) {
        if (!ox_element_is_lookup(ox_model_element(model, ox_columns_element(columns, i))))
            g_array_append_val(chosen, i);
    }
    return chosen;
}

static gboolean write_run(const OxInput *input, char **names, const char *path)
{
    g_autoptr(OxProgram) program = ox_input_compile(input);
    g_auto(OxOutput) output = {0};
    if (!program || !ox_output_open(&output, path))
        return FALSE;
    ox_output_catch_interrupts(&output);
    if (isatty(fileno(output.stream)))
        ox_progress_suppress();

    const OxColumns *columns = ox_program_columns(program);
    g_autoptr(GArray) chosen = choose_columns(input->model, columns, names);
    g_autoptr(OxCsvWriter) csv = ox_csv_writer_new(output.stream, columns, chosen);
    Destination destination = {&output, csv};
    if (!ox_input_simulate(input, program, write_row, &destination) && ox_output_is_sound(&output))
        return FALSE;
    return ox_output_finish(&output);
}

OxExit ox_command_run(const OxCommand *command, char **argv)
{
    g_auto(OxOverrides) overrides = {0};
    g_auto(GStrv) names = NULL;
    g_autofree char *path = NULL, *run_text = NULL;
    const GOptionEntry options[] = {
        OX_OVERRIDE_OPTIONS(overrides),
        {"var", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names,
         N_("Print only this element; may be repeated"), N_("NAME")},
        {"run", 0, 0, G_OPTION_ARG_FILENAME, &run_text,
         N_("Draw at random as this run of a sweep does"), "N"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &path, N_("Write to this file"), N_("FILE")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = ox_options_parse(command, options, argv);
    guint64 run = 0;
    if (!files || !ox_output_check_path(path, files[0]) ||
        !ox_option_whole_number("--run", run_text, 0, OX_MOST_RUNS, &run))
        return OX_EXIT_USAGE;

    g_auto(OxInput) input = {0};
    if (!ox_input_open(&input, files[0]))
        return OX_EXIT_FAULT;
    input.run = run;
    if (!ox_cli_overrides_apply(&overrides, input.model) ||
        !ox_option_check_vars(input.model, names))
        return OX_EXIT_USAGE;
    return write_run(&input, names, path) ? OX_EXIT_DONE : OX_EXIT_FAULT;
}
