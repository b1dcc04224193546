/* oxbow-cli sweep: rows go out in order as the runs end, so any number of them needs no memory. */
#include "cli/options.h"
#include "cli/output.h"
#include "cli/overrides.h"
#include "cli/progress.h"
#include "cli/sweep-tables.h"
#include "cli/sweep-vary.h"
#include "cli/vars.h"
#include "run/sweep/crew.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define MOST_BAND_BYTES 256000000
#define MOST_FAILURES_TOLD 5

typedef struct {
    OxOverrides overrides;
    GStrv vary, names;
    char *runs, *shard, *threads, *path;
    gboolean bands, ranking;

    /* Read from those. */
    guint64 n_runs, n_threads, shard_number, n_shards;
} Options;

static void clear_options(Options *options)
{
    ox_cli_overrides_clear(&options->overrides);
    g_strfreev(options->vary);
    g_strfreev(options->names);
    g_free(options->runs);
    g_free(options->shard);
    g_free(options->threads);
    g_free(options->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static gboolean read_shard(Options *options)
{
    options->shard_number = options->n_shards = 1;
    if (!options->shard)
        return TRUE;
    if (options->bands || options->ranking)
        return ox_usage_error(_("%s cannot be used with --shard: it needs all the runs at once, "
                                "and the results of shards could not be joined."),
                              options->bands ? "--bands" : "--ranking");
    g_autofree char *valid = g_utf8_make_valid(options->shard, -1);
    g_auto(GStrv) parts = g_strsplit(valid, "/", -1);
    return (g_strv_length(parts) == 2 &&
            g_ascii_string_to_unsigned(parts[1], 10, 1, OX_MOST_RUNS, &options->n_shards, NULL) &&
            g_ascii_string_to_unsigned(parts[0], 10, 1, options->n_shards, &options->shard_number,
                                       NULL)) ||
           ox_usage_error(_("--shard needs K/N, with K from 1 to N, not “%s”."), valid);
}

static gboolean read_options(Options *options)
{
    if (!options->runs)
        return ox_usage_error(_("Say how many runs to make with --runs N."));
    if (!options->names)
        return ox_usage_error(_("Name the elements to report with --var NAME."));
    if (options->bands && options->ranking)
        return ox_usage_error(_("--bands and --ranking print different tables. Choose one."));
    return ox_option_whole_number("--runs", options->runs, 1, OX_MOST_RUNS, &options->n_runs) &&
           ox_option_whole_number("--threads", options->threads, 1, OX_MOST_THREADS,
                                  &options->n_threads) &&
           read_shard(options);
}

static gboolean check_ranking(const OxSweep *sweep)
{
    guint n_inputs = sweep->varied->len, needed = ox_influence_samples_needed(n_inputs);
    if (n_inputs == 0 || n_inputs > OX_MOST_RANKED_INPUTS)
        return ox_usage_error(_("--ranking needs from 1 to %u varied numbers."),
                              OX_MOST_RANKED_INPUTS);
    return sweep->n_runs >= needed ||
           ox_usage_error(_("--ranking needs at least %u runs for so many varied numbers."),
                          needed);
}

/* An element may decide it, and is then asked at the start. */
static double time_between_rows(const OxModel *model, const OxPlan *plan)
{
    int column =
        ox_columns_find(ox_program_columns(plan->program), ox_model_settings(model)->save_from);
    g_autoptr(OxSim) sim = ox_sim_new(plan->program, plan->inputs);
    return column >= 0 && ox_sim_next(sim) ? ox_sim_row(sim)[column] : plan->inputs->save_every;
}

static gboolean prepare_bands(const OxInput *input, OxSweep *sweep)
{
    guint most = ox_bands_most_times(sweep, MOST_BAND_BYTES), megabytes = MOST_BAND_BYTES / 1000000;
    if (most < 2)
        return ox_usage_error(_("The bands of so many columns would take more than %u MB."),
                              megabytes);
    guint64 thinning =
        ox_sweep_keep_times(sweep, time_between_rows(input->model, sweep->plan), most);
    g_autoptr(GPtrArray) notes = ox_problems_new();
    if (thinning > 1)
        ox_problems_add(notes, OX_SEVERITY_NOTE, 0,
                        _("One row in %u is printed, so that the bands fit in %u MB."),
                        (guint)thinning, megabytes);
    return ox_input_report_all(input, notes);
}

typedef struct {
    const OxSweepTableKind *kind;
    OxSweepTable *table;
    OxEndings *endings;
    const OxOutput *output;
    OxProgress progress;
} Printing;

static void tell_failures(Printing *printing, const OxBatch *batch)
{
    guint n_told = printing->endings->n_failed;
    for (const OxSweepRun *run = batch->runs; run < batch->runs + batch->n_runs; run++) {
        if (!run->failure || n_told++ >= MOST_FAILURES_TOLD)
            continue;
        g_autoptr(GPtrArray) problems = ox_problems_new();
        ox_progress_finish(&printing->progress);
        ox_input_report(printing->table->input,
                        ox_problems_add(problems, OX_SEVERITY_WARNING, run->culprit,
                                        _("Run %u failed. %s"), run->number, run->failure));
    }
}

static void take(const OxBatch *batch, gpointer data)
{
    Printing *printing = data;
    tell_failures(printing, batch);
    ox_endings_add(printing->endings, batch);
    printing->kind->take(printing->table, batch);
}

static gboolean go_on(double share, gpointer data)
{
    Printing *printing = data;
    ox_progress_show(&printing->progress, share);
    return ox_output_is_sound(printing->output);
}

/* A shard whose runs all failed still has its rows of the whole. */
static gboolean tell_endings(const Printing *printing, gboolean is_shard)
{
    const OxEndings *endings = printing->endings;
    g_autoptr(GPtrArray) problems = ox_problems_new();
    if (endings->n_failed == endings->n_runs && !is_shard)
        ox_problems_add(problems, OX_SEVERITY_ERROR, 0, _("Every run failed."));
    else if (endings->n_failed > 0)
        ox_problems_add(problems, OX_SEVERITY_WARNING, 0, _("%u of %u runs failed. %s"),
                        endings->n_failed, endings->n_runs, _(printing->kind->of_failed));
    if (endings->n_stopped_early > 0)
        ox_problems_add(problems, OX_SEVERITY_NOTE, 0, _("%u of %u runs stopped early. %s"),
                        endings->n_stopped_early, endings->n_runs, _(printing->kind->of_stopped));
    return ox_input_report_all(printing->table->input, problems);
}

static gboolean print_sweep(const Options *options, const OxInput *input, const OxSweep *sweep)
{
    g_auto(OxOutput) output = {0};
    if (!ox_output_open(&output, options->path))
        return FALSE;
    ox_output_catch_interrupts(&output);
    const OxSweepTableKind *kind = options->bands     ? &ox_table_of_bands
                                   : options->ranking ? &ox_table_of_ranking
                                                      : &ox_table_of_runs;
    if (!kind->end && isatty(fileno(output.stream)))
        ox_progress_suppress();

    g_auto(OxSweepTable) table = {input, sweep, output.stream, g_string_new(NULL),
                                  options->n_threads};
    g_auto(OxEndings) endings = {0};
    Printing printing = {kind, &table, &endings, &output, ox_progress_start(0)};
    guint before = options->n_runs * (options->shard_number - 1) / options->n_shards;
    guint last = options->n_runs * options->shard_number / options->n_shards;
    kind->begin(&table);
    gboolean whole =
        ox_crew_run(sweep, &(OxCrewOrder){before + 1, last - before, options->n_threads, 0, take,
                                          go_on, &printing});
    ox_progress_finish(&printing.progress);
    if (whole && !tell_endings(&printing, options->n_shards > 1))
        return FALSE;
    if (whole && kind->end)
        kind->end(&table);
    return ox_output_finish(&output) && whole;
}

static OxExit sweep_model(const Options *options, const OxInput *input)
{
    g_autoptr(OxModel) unchanged = ox_model_copy(input->model);
    if (!ox_cli_overrides_apply(&options->overrides, input->model) ||
        !ox_option_check_vars(input->model, options->names))
        return OX_EXIT_USAGE;
    g_autoptr(GArray) variations = ox_variations_read(input->model, options->vary);
    if (!variations)
        return OX_EXIT_USAGE;
    g_autoptr(OxProgram) program = ox_input_compile(input);
    if (!program)
        return OX_EXIT_FAULT;

    g_autoptr(OxSweep) sweep = ox_sweep_new(ox_plan_new(program, input->model), options->n_runs);
    ox_option_choose_vars(input->model, ox_program_columns(program), options->names,
                          sweep->columns);
    if (!ox_variations_apply(variations, input, unchanged, sweep))
        return options->vary ? OX_EXIT_USAGE : OX_EXIT_FAULT;
    if ((options->bands && !prepare_bands(input, sweep)) ||
        (options->ranking && !check_ranking(sweep)))
        return OX_EXIT_USAGE;
    return print_sweep(options, input, sweep) ? OX_EXIT_DONE : OX_EXIT_FAULT;
}

OxExit ox_command_sweep(const OxCommand *command, char **argv)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"runs", 0, 0, G_OPTION_ARG_FILENAME, &options.runs, N_("Make this many runs"), "N"},
        {"vary", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.vary,
         N_("Vary a number evenly, or as log-uniform:LOW:HIGH, triangular:LOW:PEAK:HIGH or "
            "normal:MEAN:SD[:LOW:HIGH]; without any, the model’s saved ranges apply"),
         N_("NAME=LOW:HIGH")},
        {"var", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.names,
         N_("Report this element; may be repeated"), N_("NAME")},
        {"bands", 0, 0, G_OPTION_ARG_NONE, &options.bands, N_("Print percentiles over time")},
        {"ranking", 0, 0, G_OPTION_ARG_NONE, &options.ranking,
         N_("Print how much each varied number matters")},
        {"shard", 0, 0, G_OPTION_ARG_FILENAME, &options.shard,
         N_("Make only the Kth of N parts of the runs"), "K/N"},
        {"threads", 0, 0, G_OPTION_ARG_FILENAME, &options.threads,
         N_("Use at most this many processors"), "N"},
        OX_OVERRIDE_OPTIONS(options.overrides),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = ox_options_parse_with_output(command, entries, argv, &options.path);
    if (!files || !read_options(&options))
        return OX_EXIT_USAGE;
    g_auto(OxInput) input = {0};
    return ox_input_open(&input, files[0]) ? sweep_model(&options, &input) : OX_EXIT_FAULT;
}
