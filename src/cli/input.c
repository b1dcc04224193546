#include "cli/input.h"

#include "cli/progress.h"
#include "expr/number.h"
#include "formats/formats.h"
#include "model/readiness.h"
#include "run/signs.h"

#include <glib/gi18n.h>
#include <stdio.h>

gboolean ox_input_open(OxInput *input, const char *path)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    *input = (OxInput){path, NULL, ox_lines_new(), ox_problems_new()};
    input->model = ox_format_open_located(path, input->lines, problems);
    if (input->model)
        ox_opening_finish(input->model, ox_format_for_path(path)->has_equations);
    return ox_input_report_all(input, problems) && input->model;
}

void ox_input_clear(OxInput *input)
{
    g_clear_pointer(&input->model, ox_model_free);
    g_clear_pointer(&input->lines, g_hash_table_unref);
    g_clear_pointer(&input->reported, g_ptr_array_unref);
}

char *ox_input_one_line(const char *text)
{
    char *line = g_strdup(text);
    for (char *at = line; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    return line;
}

void ox_input_report(const OxInput *input, const OxProblem *problem)
{
    static const char *const prefixes[] = {
        [OX_SEVERITY_WARNING] = N_("warning: "),
        [OX_SEVERITY_NOTE] = N_("note: "),
    };
    const char *prefix = prefixes[problem->severity] ? _(prefixes[problem->severity]) : "";
    guint line = input->lines ? ox_lines_locate(input->lines, problem) : problem->line;

    g_autofree char *message = ox_input_one_line(problem->message);

    if (input->reported)
        ox_problems_share(input->reported, problem);
    if (line)
        fprintf(stderr, "%s:%u: %s%s\n", input->path, line, prefix, message);
    else
        fprintf(stderr, "%s: %s%s\n", input->path, prefix, message);
}

gboolean ox_input_report_all(const OxInput *input, const GPtrArray *problems)
{
    OX_FOR_EACH(OxProblem, problem, problems)
        ox_input_report(input, problem);
    return !ox_problems_first_error(problems);
}

void ox_input_refuse(const OxInput *input, const char *message)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    ox_input_report(input, ox_problems_add(problems, OX_SEVERITY_ERROR, 0, "%s", message));
}

gboolean ox_input_check_is_causal(const OxInput *input)
{
    if (!ox_model_settings(input->model)->network)
        return TRUE;
    ox_input_refuse(input,
                    _("This is a network. Its wires have no direction of cause, so it has no "
                      "feedback loops to list or compare."));
    return FALSE;
}

OxProgram *ox_input_compile(const OxInput *input)
{
    g_autoptr(GPtrArray) problems = ox_model_check(input->model);
    OxProgram *program =
        ox_problems_first_error(problems) ? NULL : ox_program_compile(input->model, problems);
    ox_input_report_all(input, problems);
    return program;
}

static void report_early_end(const OxInput *input, const OxSim *sim)
{
    const OxElement *element =
        ox_model_element(input->model, ox_model_settings(input->model)->stop_when);
    g_autoptr(GPtrArray) notes = ox_problems_new();
    char time[OX_NUMBER_SIZE];
    ox_input_report(input,
                    ox_problems_add(notes, OX_SEVERITY_NOTE, element->item.id,
                                    _("The run ended at time %s, because “%s” was above 0."),
                                    ox_number_show(time, ox_sim_time(sim), 10), element->name));
}

OxSim *ox_input_new_sim(const OxInput *input, OxProgram *program)
{
    g_autoptr(OxRunInputs) inputs = ox_run_inputs_new(program, input->model);
    inputs->run = input->run;
    return ox_sim_new(program, inputs);
}

void ox_input_simulate(const OxInput *input, OxProgram *program, OxSim *sim, OxSimFunc use,
                       gpointer data)
{
    OxProgress progress = ox_progress_start(ox_columns_count(ox_program_columns(program)));
    gboolean wanted = TRUE;
    while (wanted && ox_sim_next(sim)) {
        wanted = !use || use(sim, data);
        ox_progress_update(&progress, sim);
    }
    ox_progress_finish(&progress);

    if (ox_sim_failure(sim))
        ox_input_report(input, ox_sim_failure(sim));
    else if (ox_sim_is_last_row(sim) && ox_sim_steps_left(sim) > 0)
        report_early_end(input, sim);
}

void ox_input_write_trust(const OxInput *input, const OxTrust *trust, FILE *stream)
{
    g_autofree char *method = ox_trust_describe_settings(ox_model_settings(input->model));
    fprintf(stream, "%s: %s · %s\n", input->path, method, trust->summary);
    OX_FOR_EACH(OxFinding, finding, trust->findings) {
        g_autofree char *line = ox_input_one_line(finding->problem->message);
        if (!g_ptr_array_find(input->reported, finding->problem, NULL))
            fprintf(stream, "  %s\n", line);
    }
}
