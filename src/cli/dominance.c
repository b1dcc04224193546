/* oxbow-cli dominance: each loop's share in each step, with notes on what the table cannot say. */
#include "cli/input.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/overrides.h"
#include "cli/progress.h"
#include "formats/csv.h"
#include "run/dominance/scoring.h"
#include "run/errand.h"

#include <glib/gi18n.h>

typedef struct {
    OxScoring *scoring;
    OxProgress progress;
} Job;

static gpointer begin(gpointer owner)
{
    return ((Job *)owner)->scoring;
}

static void compute(gpointer work, const atomic_bool *cancelled)
{
    ox_scoring_compute(work, cancelled);
}

static void look(gpointer owner, gpointer work)
{
    ox_progress_show(&((Job *)owner)->progress, ox_scoring_progress(work));
}

static void finish(gpointer owner, gpointer work)
{
    ox_progress_finish(&((Job *)owner)->progress);
}

static void keep(gpointer work)
{
}

static void compute_with_progress(OxScoring *scoring, const OxModel *model)
{
    static const OxErrandKind kind = {begin, compute, look, finish, keep};
    Job job = {scoring, ox_progress_start(0)};
    OxErrand *errand = ox_errand_new(&kind, model, &job);

    ox_errand_request(errand, 0);
    while (ox_errand_is_busy(errand))
        g_main_context_iteration(NULL, TRUE);
    ox_errand_free(errand);
}

static void note_further(GPtrArray *notes, const OxLoop *loop, const OxModel *model)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i <= loop->length; i++) {
        OxId id = loop->steps[i < loop->length ? i : 0].element;
        g_string_append_printf(names, "%s%s", i ? " → " : "", ox_model_element(model, id)->name);
    }
    ox_problems_add(notes, OX_SEVERITY_NOTE, 0, _("%s is the loop %s."), loop->label, names->str);
}

/* The labels of the approximate loops that do, or do not, mix cells; NULL if there are none. */
static char *list_approximate(const OxDominance *dominance, gboolean mixes_cells)
{
    GString *labels = g_string_new(NULL);

    for (guint i = 0; i < dominance->loops->loops->len; i++) {
        const OxLoop *loop = dominance->loops->loops->pdata[i];
        const OxLoopStanding *standing = &dominance->standings[i];
        if (standing->approximate && standing->mixes_cells == mixes_cells)
            g_string_append_printf(labels, "%s%s", labels->len ? ", " : "", loop->label);
    }
    return g_string_free(labels, labels->len == 0);
}

static void note_approximate(GPtrArray *notes, const OxDominance *dominance)
{
    g_autofree char *delayed = list_approximate(dominance, FALSE);
    g_autofree char *mixing = list_approximate(dominance, TRUE);

    if (delayed)
        ox_problems_add(notes, OX_SEVERITY_NOTE, 0,
                        _("A loop through a conveyor, an oven, a pipeline or the like has an "
                          "approximate share: %s."),
                        delayed);
    if (mixing)
        ox_problems_add(notes, OX_SEVERITY_NOTE, 0,
                        _("A loop that leads from one cell of an array to another has an "
                          "approximate share: %s."),
                        mixing);
}

static gboolean is_at_rest(const OxDominance *dominance)
{
    for (guint i = 0; i < dominance->loops->loops->len; i++)
        if (dominance->standings[i].weight > 0)
            return FALSE;
    return ox_results_n_rows(dominance->shares) > 0;
}

static void note_summary(GPtrArray *notes, const OxDominance *dominance)
{
    guint n_loops = dominance->loops->loops->len;
    guint64 stride = ox_results_stride(dominance->shares);

    if (n_loops == 0)
        ox_problems_add(notes, OX_SEVERITY_NOTE, 0, _("No loops run in this model."));
    else if (is_at_rest(dominance))
        ox_problems_add(notes, OX_SEVERITY_NOTE, 0,
                        _("No loop drives this run, as in an equilibrium, so all shares are 0."));
    if (!dominance->loops->complete)
        ox_problems_add(notes, OX_SEVERITY_NOTE, 0,
                        _("There are too many loops to list, so this list is partial. It has the "
                          "shortest and the strongest that a search found, %u in all, and shares "
                          "are of their sum."),
                        n_loops);
    if (stride > 1)
        ox_problems_add(notes, OX_SEVERITY_NOTE, 0,
                        _("The run is long, so only one step in %lu is scored."), (gulong)stride);
}

static void report_notes(const OxInput *input, const OxDominance *dominance,
                         const OxLoopList *known)
{
    g_autoptr(GPtrArray) notes = ox_problems_new();

    OX_FOR_EACH(OxLoop, loop, dominance->loops->loops) {
        if (!ox_loop_list_find(known, loop->label))
            note_further(notes, loop, input->model);
    }
    note_approximate(notes, dominance);
    note_summary(notes, dominance);
    ox_input_report_all(input, notes);
}

static void write_shares(const OxOutput *output, const OxResults *shares)
{
    guint n_loops = ox_results_n_columns(shares);
    g_autoptr(OxColumns) columns = ox_columns_new();
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree double *values = g_new(double, n_loops);

    for (guint i = 0; i < n_loops; i++) {
        ox_columns_add(columns, ox_results_column_name(shares, i), 0);
        g_array_append_val(chosen, i);
    }
    g_autoptr(OxCsvWriter) csv = ox_csv_writer_new(output->stream, columns, chosen);
    for (gsize row = 0; row < ox_results_n_rows(shares) && ox_output_is_sound(output); row++) {
        for (guint i = 0; i < n_loops; i++)
            values[i] = ox_results_value(shares, row, i);
        ox_csv_writer_add(csv, ox_results_time(shares, row), values);
    }
}

/* As with `run`, a run that fails prints the rows before that, but replaces no file. */
static gboolean write_result(const OxInput *input, const OxScoring *scoring,
                             const OxLoopList *known, const char *path)
{
    const OxDominance *dominance = ox_scoring_result(scoring);
    const OxProblem *failure = ox_scoring_failure(scoring);
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_auto(OxOutput) output = {0};

    if (dominance) {
        if (!ox_output_open(&output, path))
            return FALSE;
        ox_output_catch_interrupts(&output);
        write_shares(&output, dominance->shares);
        report_notes(input, dominance, known);
    }
    if (failure)
        ox_problems_share(problems, failure);
    else if (!dominance)
        ox_problems_add(problems, OX_SEVERITY_ERROR, 0, "%s", ox_scoring_refusal(scoring));
    return ox_input_report_all(input, problems) && ox_output_finish(&output);
}

OxExit ox_command_dominance(const OxCommand *command, char **argv)
{
    g_auto(OxOverrides) overrides = {0};
    g_autofree char *path = NULL;
    const GOptionEntry options[] = {
        OX_OVERRIDE_OPTIONS(overrides),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = ox_options_parse_with_output(command, options, argv, &path);
    if (!files)
        return OX_EXIT_USAGE;

    g_auto(OxInput) input = {0};
    if (!ox_input_open(&input, files[0]) || !ox_input_check_is_causal(&input))
        return OX_EXIT_FAULT;
    /* Before any number is changed, so that the labels are those of `loops`. */
    g_autoptr(OxLoopList) known = ox_loops_find(input.model, OX_LOOPS_DEFAULT_MAX, 0);
    if (!ox_cli_overrides_apply(&overrides, input.model))
        return OX_EXIT_USAGE;
    g_autoptr(OxProgram) program = ox_input_compile(&input);
    if (!program)
        return OX_EXIT_FAULT;

    g_autoptr(OxPlan) plan = ox_plan_new(program, input.model);
    g_autoptr(OxScoring) scoring = ox_scoring_new(input.model, plan, known);
    compute_with_progress(scoring, input.model);
    return write_result(&input, scoring, known, path) ? OX_EXIT_DONE : OX_EXIT_FAULT;
}
