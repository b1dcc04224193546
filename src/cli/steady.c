/* oxbow-cli steady: a network's operating point. */
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/overrides.h"
#include "cli/vars.h"
#include "formats/digits.h"
#include "formats/table.h"
#include "run/network/drift.h"
#include "sim/network.h"

#include <glib/gi18n.h>

static void write_values(FILE *stream, const OxColumns *columns, const GArray *chosen,
                         const double *row)
{
    g_autoptr(GString) line = g_string_new(NULL);
    fputs("name,value\n", stream);
    for (guint i = 0; i < chosen->len; i++) {
        guint column = g_array_index(chosen, guint, i);
        char digits[OX_NUMBER_SIZE];
        int length = (int)ox_digits_write(digits, row[column]);
        ox_table_append_text(g_string_truncate(line, 0), ox_columns_name(columns, column));
        fprintf(stream, "%s,%.*s\n", line->str, length, digits);
    }
}

static gboolean write_steady(const OxInput *input, char **names, gboolean with_starts,
                             const char *path)
{
    g_autoptr(OxProgram) program = ox_input_compile(input);
    if (!program)
        return FALSE;
    g_autoptr(OxRunInputs) inputs = ox_run_inputs_new(program, input->model);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autofree double *row = ox_program_solve_steady(program, inputs, with_starts, problems);
    const OxColumns *columns = ox_program_columns(program);
    if (row && !with_starts)
        ox_check_at_rest(input->model, columns, row, problems);
    g_auto(OxOutput) output = {0};
    if (!ox_input_report_all(input, problems) || !row || !ox_output_open(&output, path))
        return FALSE;
    g_autoptr(GArray) chosen = ox_option_dup_columns(input->model, columns, names);
    write_values(output.stream, columns, chosen, row);
    return ox_output_finish(&output);
}

OxExit ox_command_steady(const OxCommand *command, char **argv)
{
    g_auto(OxOverrides) overrides = {0};
    g_auto(GStrv) names = NULL;
    g_autofree char *path = NULL;
    gboolean with_starts = FALSE;
    const GOptionEntry options[] = {
        OX_NUMBER_OPTIONS(overrides),
        {"var", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &names,
         N_("Print only this variable; may be repeated"), N_("NAME")},
        {"initial", 0, 0, G_OPTION_ARG_NONE, &with_starts, N_("Impose the parts’ start values")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = ox_options_parse_with_output(command, options, argv, &path);
    if (!files)
        return OX_EXIT_USAGE;

    g_auto(OxInput) input = {0};
    if (!ox_input_open(&input, files[0]))
        return OX_EXIT_FAULT;
    if (!ox_model_settings(input.model)->network) {
        ox_input_refuse(&input, _("Only a network has an operating point, and this is none. "
                                  "“oxbow-cli run” shows where its stocks settle."));
        return OX_EXIT_FAULT;
    }
    if (!ox_cli_overrides_apply(&overrides, input.model) ||
        !ox_option_check_vars(input.model, names))
        return OX_EXIT_USAGE;
    return write_steady(&input, names, with_starts, path) ? OX_EXIT_DONE : OX_EXIT_FAULT;
}
