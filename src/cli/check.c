/* oxbow-cli check: opens, checks and runs each model, then makes the check on trust. What is wrong
 * goes to standard error; the rest of the findings, or with --csv all of it, are the results, with
 * the verdicts of the model's own checks. With --against it marks the files instead: see mark.h. */
#include "cli/input.h"
#include "cli/mark.h"
#include "cli/options.h"
#include "cli/output.h"
#include "expr/language.h"
#include "expr/number.h"
#include "formats/table.h"
#include "model/edit.h"
#include "model/units.h"
#include "run/checks/judge.h"
#include "run/checks/words.h"
#include "run/network/accuracy.h"
#include "run/trust.h"

#include <glib/gi18n.h>

typedef struct {
    const OxInput *input;
    const OxTrust *trust;               /* NULL if the model did not run */
    const GPtrArray *checks, *verdicts; /* NULL if it did not open */
} Outcome;

static OxTrust *check_trust(const OxInput *input, OxProgram *program)
{
    g_autoptr(OxSim) sim = ox_input_new_sim(input, program);
    ox_input_simulate(input, program, sim, NULL, NULL);
    if (ox_program_is_network(program))
        return ox_trust_new_for_network(input->model, sim);
    OxPlan *plan = ox_plan_new(program, input->model);
    g_autoptr(OxTrial) trial = ox_trial_new(input->model, plan);
    ox_plan_free(plan);
    ox_trial_compute(trial);
    OxTrust *trust = ox_trust_new(input->model, trial, ox_sim_failure(sim));
    ox_input_report_all(input, trust->problems);
    return trust;
}

static void write_text(FILE *stream, const Outcome *outcome)
{
    if (outcome->trust)
        ox_input_write_trust(outcome->input, outcome->trust, stream);
    if (outcome->verdicts && outcome->verdicts->len > 0)
        ox_cli_write_verdicts(stream, outcome->input->path, outcome->checks, outcome->verdicts);
}

static void append_number(GString *row, double number)
{
    char digits[OX_NUMBER_SIZE];
    g_string_append_printf(row, ",%s", isfinite(number) ? ox_number_write(digits, number) : "");
}

static void write_row(FILE *stream, const OxInput *input, const char *check,
                      const OxFinding *finding)
{
    static const char *const statuses[] = {[OX_SEVERITY_ERROR] = "error",
                                           [OX_SEVERITY_WARNING] = "warning",
                                           [OX_SEVERITY_NOTE] = "note"};
    const OxProblem *problem = finding->problem;
    const OxElement *element =
        input->model ? ox_model_element(input->model, problem->element) : NULL;
    guint line = ox_lines_locate(input->lines, problem);
    g_autofree char *message = ox_input_one_line(problem->message);
    g_autoptr(GString) row = g_string_new(NULL);
    ox_table_append_text(row, input->path);
    append_number(row, line ? line : (double)NAN);
    g_string_append_printf(row, ",%s,%s,", check,
                           finding->passed ? "ok" : statuses[problem->severity]);
    ox_table_append_text(row, element ? element->name : "");
    append_number(row, problem->time);
    append_number(row, finding->value);
    ox_table_append_text(g_string_append_c(row, ','), message);
    fprintf(stream, "%s\n", row->str);
}

static void write_verdict(FILE *stream, const OxInput *input, const OxCheck *check,
                          const OxVerdict *verdict)
{
    g_autofree char *heading = ox_check_heading(check);
    g_autofree char *message = g_strjoin(" ", heading, verdict->reason, NULL);
    const OxElement *element = check->names ? ox_model_find(input->model, check->names) : NULL;
    const OxProblem problem = {OX_SEVERITY_ERROR, message, element ? element->item.id : 0,
                               .time = check->time};
    write_row(
        stream, input, "homework",
        &(OxFinding){.problem = &problem, .passed = verdict->passed, .value = verdict->value});
}

static void write_csv(FILE *stream, const Outcome *outcome)
{
    const OxTrust *trust = outcome->trust;
    OX_FOR_EACH(OxProblem, problem, outcome->input->reported) {
        if (!trust || !g_ptr_array_find(trust->sentences, problem, NULL))
            write_row(stream, outcome->input, "model",
                      &(OxFinding){.problem = problem, .value = NAN});
    }
    for (guint i = 0; trust && i < trust->findings->len; i++) {
        const OxFinding *finding = trust->findings->pdata[i];
        write_row(stream, outcome->input, ox_topic_key(finding->topic), finding);
    }
    for (guint i = 0; outcome->verdicts && i < outcome->verdicts->len; i++)
        write_verdict(stream, outcome->input, outcome->checks->pdata[i],
                      outcome->verdicts->pdata[i]);
}

/* Whether the file is sound. A check that fails only clears `all_pass`. */
static gboolean check_file(const char *path, FILE *stream, gboolean as_csv, gboolean *all_pass)
{
    g_auto(OxInput) input = {0};
    /* A causal-loop diagram is complete without rules. */
    gboolean runs = ox_input_open(&input, path) && ox_model_wants_to_run(input.model);
    if (runs)
        ox_input_report_all(&input, ox_model_unit_problems(input.model));
    g_autoptr(OxProgram) program = runs ? ox_input_compile(&input) : NULL;
    g_autoptr(OxTrust) trust = program ? check_trust(&input, program) : NULL;
    const GPtrArray *checks = input.model ? ox_model_items(input.model, OX_ITEM_CHECK) : NULL;
    g_autoptr(GPtrArray) verdicts = checks ? ox_checks_judge(checks, input.model, NULL) : NULL;
    *all_pass &= !checks || ox_verdicts_count_passed(verdicts) == checks->len;
    (as_csv ? write_csv : write_text)(stream, &(Outcome){&input, trust, checks, verdicts});
    fflush(stream);
    return input.model && !ox_problems_first_error(input.reported);
}

static OxExit check_files(char **files, const char *path, gboolean as_csv)
{
    g_auto(OxOutput) output = {0};
    if (!ox_output_open(&output, path))
        return OX_EXIT_FAULT;
    if (as_csv)
        fputs("file,line,check,status,element,time,value,message\n", output.stream);
    gboolean sound = TRUE, all_pass = TRUE;
    for (char **file = files; *file; file++)
        sound &= check_file(*file, output.stream, as_csv, &all_pass);
    return sound && ox_output_finish(&output) && all_pass ? OX_EXIT_DONE : OX_EXIT_FAULT;
}

OxExit ox_command_check(const OxCommand *command, char **argv)
{
    gboolean as_csv = FALSE;
    g_autofree char *path = NULL, *teacher = NULL;
    const GOptionEntry options[] = {
        {"against", 0, 0, G_OPTION_ARG_FILENAME, &teacher,
         N_("Mark the files with the checks of this model"), N_("FILE")},
        {"csv", 0, 0, G_OPTION_ARG_NONE, &as_csv,
         N_("Print a row for every finding, or with --against for every file")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = ox_options_parse_with_output(command, options, argv, &path);
    if (!files || (teacher && !ox_output_check_path(path, teacher)))
        return OX_EXIT_USAGE;
    if (as_csv)
        ox_language_abandon();
    return teacher ? ox_cli_mark(files, teacher, path, as_csv) : check_files(files, path, as_csv);
}
