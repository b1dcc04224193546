#include "cli/sweep-tables.h"

#include "formats/digits.h"
#include "formats/table.h"

#include <glib/gi18n.h>

static const char *const outcome_names[OX_N_OUTCOMES] = {"final", "min", "max"};

void ox_sweep_table_clear(OxSweepTable *table)
{
    g_string_free(table->line, TRUE);
    g_clear_pointer(&table->bands, ox_bands_free);
    g_clear_pointer(&table->influence, ox_influence_free);
}

/* Each cell is followed by a comma, and the last of those becomes the end of the line. */
static void add_text(OxSweepTable *table, const char *text)
{
    ox_table_append_text(table->line, text);
    g_string_append_c(table->line, ',');
}

static void add_empty(OxSweepTable *table)
{
    g_string_append_c(table->line, ',');
}

static void add_number(OxSweepTable *table, double value)
{
    char digits[OX_NUMBER_SIZE];
    guint length = ox_digits_write(digits, value);
    g_string_append_c(g_string_append_len(table->line, digits, length), ',');
}

static void end_line(OxSweepTable *table)
{
    table->line->str[table->line->len - 1] = '\n';
    fwrite(table->line->str, 1, table->line->len, table->stream);
    g_string_truncate(table->line, 0);
}

static char *dup_heading(const OxSweep *sweep, guint column, const char *suffix)
{
    const OxColumns *columns = ox_program_columns(sweep->plan->program);
    return g_strconcat(ox_columns_name(columns, g_array_index(sweep->columns, guint, column)), ".",
                       suffix, NULL);
}

static guint count_outcomes(const OxSweep *sweep)
{
    return OX_N_OUTCOMES * sweep->columns->len;
}

static char *dup_outcome_heading(const OxSweep *sweep, guint outcome)
{
    return dup_heading(sweep, outcome / OX_N_OUTCOMES, outcome_names[outcome % OX_N_OUTCOMES]);
}

static void begin_runs(OxSweepTable *table)
{
    add_text(table, "run");
    for (guint i = 0; i < table->sweep->varied->len; i++)
        add_text(table, ox_sweep_varied(table->sweep, i)->name);
    for (guint i = 0; i < count_outcomes(table->sweep); i++) {
        g_autofree char *heading = dup_outcome_heading(table->sweep, i);
        add_text(table, heading);
    }
    end_line(table);
}

static void take_runs(OxSweepTable *table, const OxBatch *batch)
{
    for (const OxSweepRun *run = batch->runs; run < batch->runs + batch->n_runs; run++) {
        add_number(table, run->number);
        for (guint i = 0; i < table->sweep->varied->len; i++)
            add_number(table, run->values[i]);
        for (guint i = 0; i < count_outcomes(table->sweep); i++) {
            if (run->failure)
                add_empty(table);
            else
                add_number(table, run->outcomes[i]);
        }
        end_line(table);
    }
}

const OxSweepTableKind ox_table_of_runs = {begin_runs, take_runs, NULL,
                                           N_("Their outcomes are left empty."),
                                           N_("Their final values are those at their own end.")};

static void begin_bands(OxSweepTable *table)
{
    table->bands = ox_bands_new(table->sweep, table->n_threads);
}

static void take_bands(OxSweepTable *table, const OxBatch *batch)
{
    ox_bands_add(table->bands, batch);
}

static void end_bands(OxSweepTable *table)
{
    guint n_edges = OX_N_BAND_EDGES * table->sweep->columns->len;
    add_text(table, "time");
    for (guint i = 0; i < n_edges; i++) {
        g_autofree char *suffix = g_strdup_printf("p%u", ox_band_percents[i % OX_N_BAND_EDGES]);
        g_autofree char *heading = dup_heading(table->sweep, i / OX_N_BAND_EDGES, suffix);
        add_text(table, heading);
    }
    add_text(table, "runs");
    end_line(table);
    for (guint time = 0; time < ox_bands_n_times(table->bands); time++) {
        add_number(table, g_array_index(table->sweep->times, double, time));
        for (guint i = 0; i < n_edges; i++)
            add_number(table,
                       ox_bands_get(table->bands, time, i / OX_N_BAND_EDGES, i % OX_N_BAND_EDGES));
        add_number(table, ox_bands_n_runs(table->bands, time));
        end_line(table);
    }
}

const OxSweepTableKind ox_table_of_bands = {
    begin_bands, take_bands, end_bands, N_("They are left out of the bands."),
    N_("The bands at each time are of the runs that were still going.")};

static void begin_ranking(OxSweepTable *table)
{
    table->influence = ox_influence_new(table->sweep->varied->len, count_outcomes(table->sweep));
}

static void take_ranking(OxSweepTable *table, const OxBatch *batch)
{
    ox_batch_add_influence(batch, table->influence);
}

static void write_effect(OxSweepTable *table, const char *outcome, const char *input, double share,
                         const char *trend)
{
    add_text(table, outcome);
    add_text(table, input);
    add_number(table, round(share * 1e4) / 1e4);
    add_text(table, trend);
    end_line(table);
}

static void write_ranking(OxSweepTable *table, guint outcome)
{
    static const char *const trends[] = {
        [OX_TREND_NONE] = "none", [OX_TREND_RISING] = "rising", [OX_TREND_FALLING] = "falling",
        [OX_TREND_HUMP] = "hump", [OX_TREND_DIP] = "dip",       [OX_TREND_MIXED] = "mixed"};
    static const char *const reasons[] = {
        [OX_RANKING_TOO_FEW] = N_("Too few runs were sound."),
        [OX_RANKING_CONSTANT] = N_("It is the same in every run."),
        [OX_RANKING_NOT_FINITE] = N_("In some runs it is no number, or too large.")};
    g_autofree OxRanking *ranking = ox_influence_rank(table->influence, outcome);
    g_autofree char *heading = dup_outcome_heading(table->sweep, outcome);
    if (ranking->state != OX_RANKING_FOUND) {
        g_autoptr(GPtrArray) notes = ox_problems_new();
        ox_input_report(table->input,
                        ox_problems_add(notes, OX_SEVERITY_NOTE, 0, _("“%s” is not ranked. %s"),
                                        heading, _(reasons[ranking->state])));
        return;
    }
    for (guint i = 0; i < ranking->n_effects; i++) {
        const OxInputEffect *effect = &ranking->effects[i];
        write_effect(table, heading, ox_sweep_varied(table->sweep, effect->input)->name,
                     effect->share, trends[effect->trend]);
    }
    write_effect(table, heading, "", ranking->rest, "rest");
}

static void end_ranking(OxSweepTable *table)
{
    fputs("outcome,input,share,trend\n", table->stream);
    for (guint i = 0; i < count_outcomes(table->sweep); i++)
        write_ranking(table, i);
}

const OxSweepTableKind ox_table_of_ranking = {begin_ranking, take_ranking, end_ranking,
                                              N_("They are left out of the ranking."),
                                              N_("Their final values are those at their own end.")};
