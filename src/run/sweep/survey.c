#include "run/sweep/survey.h"

#include "expr/number.h"
#include "model/charts.h"
#include "model/network/quantities/quantity.h"
#include "results/writer.h"
#include "run/sweep/bands.h"
#include "run/sweep/crew.h"

#include <glib/gi18n.h>

/* More than a chart has pixels. */
#define MOST_TIMES 2001U
#define MOST_BAND_BYTES 100000000
#define MOST_OVERLAY_VALUES 500000U

/* Findings are made so often at most, and never take more than a small part of the time. */
#define INTERVAL (G_USEC_PER_SEC / 10)
#define WORK_PER_FINDING 5

struct OxSurvey {
    OxSweep *sweep;
    OxColumns *layout; /* of the overlays, which need all cells of an array */
    GArray *places; /* guint: where in it each of the sweep's columns is, but a last ranked one */
    int ranked;     /* among the sweep's columns, or -1 */

    OxEndings endings;
    OxBands *bands;
    OxInfluence *influence;
    GArray *fan; /* OxOverlay */

    const atomic_bool *cancelled;
    gint64 due;
    guint n_published; /* runs */
    _Atomic double progress;
    OxFindings *_Atomic findings;
};

void ox_findings_free(OxFindings *findings)
{
    if (!findings)
        return;
    ox_endings_clear(&findings->endings);
    g_array_unref(findings->overlays);
    for (guint i = 0; i < OX_N_OUTCOMES; i++)
        g_free(findings->rankings[i]);
    g_free(findings);
}

GArray *ox_survey_list_series(const OxModel *model)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(OxSeries));
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(model);
    OX_FOR_EACH(OxChart, chart, charts) {
        g_autoptr(GArray) series =
            chart->kind == OX_CHART_TIME ? ox_chart_series(model, chart, NULL) : NULL;
        for (guint i = 0; series && i < series->len; i++)
            if (ox_series_find(all, g_array_index(series, OxSeries, i)) < 0)
                g_array_append_val(all, g_array_index(series, OxSeries, i));
    }
    return all;
}

/* FALSE if the program has no such column. */
static gboolean watch(OxSweep *sweep, OxSeries series)
{
    const OxColumns *columns = ox_program_columns(sweep->plan->program);
    if (series.cell >= ox_columns_n_cells(columns, series.element))
        return FALSE;
    guint column = ox_columns_find(columns, series.element) + series.cell;
    g_array_append_val(sweep->columns, column);
    return TRUE;
}

static void lay_out(OxSurvey *survey, OxSeries series)
{
    const OxColumns *columns = ox_program_columns(survey->sweep->plan->program);
    int first = ox_columns_find(columns, series.element);
    if (ox_columns_find(survey->layout, series.element) < 0)
        for (guint cell = 0; cell < ox_columns_n_cells(columns, series.element); cell++)
            ox_columns_add(survey->layout, ox_columns_name(columns, first + cell), series.element);
    guint place = ox_columns_find(survey->layout, series.element) + series.cell;
    g_array_append_val(survey->places, place);
}

OxSurvey *ox_survey_new(OxSweep *sweep, const GArray *series, OxSeries ranked)
{
    OxSurvey *survey = g_new(OxSurvey, 1);
    *survey = (OxSurvey){sweep, ox_columns_new(), g_array_new(FALSE, FALSE, sizeof(guint)), -1};
    for (guint i = 0; i < series->len; i++) {
        if (!watch(sweep, g_array_index(series, OxSeries, i)))
            continue;
        lay_out(survey, g_array_index(series, OxSeries, i));
        if (ox_series_find(series, ranked) == (int)i)
            survey->ranked = (int)sweep->columns->len - 1;
    }
    if (survey->ranked < 0 && watch(sweep, ranked))
        survey->ranked = (int)sweep->columns->len - 1;
    return survey;
}

void ox_survey_free(OxSurvey *survey)
{
    ox_findings_free(survey->findings);
    g_clear_pointer(&survey->bands, ox_bands_free);
    g_clear_pointer(&survey->influence, ox_influence_free);
    g_clear_pointer(&survey->fan, g_array_unref);
    ox_endings_clear(&survey->endings);
    g_array_unref(survey->places);
    ox_columns_unref(survey->layout);
    ox_sweep_free(survey->sweep);
    g_free(survey);
}

/* Gives one of the lines that `source` has. */
typedef double (*LineFunc)(gconstpointer source, guint time, guint column, guint line);

static OxResults *new_line(const OxSurvey *survey, guint n_times, LineFunc get,
                           gconstpointer source, guint line)
{
    const OxRunInputs *inputs = survey->sweep->plan->inputs;
    OxResults *results = ox_results_new(survey->layout, inputs->start, inputs->stop, 1);
    g_autofree double *row = g_new(double, ox_columns_count(survey->layout) + 1);
    for (guint i = 0; i < ox_columns_count(survey->layout); i++)
        row[i] = NAN;
    for (guint time = 0; time < n_times; time++) {
        for (guint i = 0; i < survey->places->len; i++)
            row[g_array_index(survey->places, guint, i)] = get(source, time, i, line);
        ox_results_append(results, g_array_index(survey->sweep->times, double, time), row);
    }
    return results;
}

static double get_edge(gconstpointer bands, guint time, guint column, guint edge)
{
    return ox_bands_get(bands, time, column, edge);
}

static double get_run(gconstpointer batch, guint time, guint column, guint lane)
{
    return ox_batch_values(batch, time, column)[lane];
}

static void add_bands(OxSurvey *survey, GArray *overlays)
{
    ox_bands_settle(survey->bands);
    guint n_times = ox_bands_n_times(survey->bands), middle = OX_N_BAND_EDGES / 2;
    if (n_times == 0)
        return;
    for (guint edge = 0; edge < middle; edge++) {
        guint other = OX_N_BAND_EDGES - 1 - edge;
        g_autoptr(OxResults) lower = new_line(survey, n_times, get_edge, survey->bands, edge);
        g_autoptr(OxResults) upper = new_line(survey, n_times, get_edge, survey->bands, other);
        g_autofree char *label =
            g_strdup_printf(_("%u–%u%%"), ox_band_percents[edge], ox_band_percents[other]);
        ox_overlays_add(overlays, (OxOverlay){OX_OVERLAY_BAND, label, lower, upper});
    }
    g_autoptr(OxResults) median = new_line(survey, n_times, get_edge, survey->bands, middle);
    ox_overlays_add(overlays, (OxOverlay){OX_OVERLAY_FAN, _("median"), median, .shade = 1,
                                          .is_statistic = TRUE});
}

/* As on the charts, a run that failed keeps its rows so far. */
static void add_to_fan(OxSurvey *survey, const OxBatch *batch, guint lane)
{
    const OxSweepRun *run = &batch->runs[lane];
    if (run->n_times == 0)
        return;
    g_autoptr(OxResults) line = new_line(survey, run->n_times, get_run, batch, lane);
    const OxVaried *varied = ox_sweep_varied(survey->sweep, 0);
    char value[OX_QUANTITY_SIZE];
    g_autofree char *label =
        g_strdup_printf("%s = %s", varied->name,
                        varied->unit ? ox_quantity_show(value, run->values[0], varied->unit, 4)
                                     : ox_number_show(value, run->values[0], 4));
    ox_overlays_add(survey->fan, (OxOverlay){OX_OVERLAY_FAN, label, line, .shade = run->places[0],
                                             .may_run_away = TRUE});
}

static void copy_fan(const GArray *fan, GArray *overlays)
{
    for (guint i = 0; i < fan->len; i++) {
        OxOverlay line = g_array_index(fan, OxOverlay, i);
        if (i > 0 && i < fan->len - 1)
            line.label = NULL;
        ox_overlays_add(overlays, line);
    }
}

static void publish(OxSurvey *survey)
{
    OxFindings *findings = g_new(OxFindings, 1);
    *findings = (OxFindings){survey->endings, ox_overlays_new(),
                             survey->endings.n_runs == survey->sweep->n_runs};
    findings->endings.first_failure = g_strdup(survey->endings.first_failure);
    if (survey->fan)
        copy_fan(survey->fan, findings->overlays);
    else
        add_bands(survey, findings->overlays);
    for (guint i = 0; survey->influence && i < OX_N_OUTCOMES; i++)
        findings->rankings[i] =
            ox_influence_rank(survey->influence, OX_N_OUTCOMES * survey->ranked + i);
    survey->n_published = survey->endings.n_runs;
    ox_findings_free(atomic_exchange(&survey->findings, findings));
}

static void take(const OxBatch *batch, gpointer data)
{
    OxSurvey *survey = data;
    ox_endings_add(&survey->endings, batch);
    for (guint lane = 0; survey->fan && lane < batch->n_runs; lane++)
        add_to_fan(survey, batch, lane);
    if (survey->bands)
        ox_bands_add(survey->bands, batch);
    if (survey->influence)
        ox_batch_add_influence(batch, survey->influence);
}

static gboolean go_on(double progress, gpointer data)
{
    OxSurvey *survey = data;
    gint64 now = g_get_monotonic_time();
    survey->progress = progress;
    if (now >= survey->due && survey->endings.n_runs > survey->n_published && !*survey->cancelled) {
        publish(survey);
        gint64 after = g_get_monotonic_time();
        survey->due = after + MAX(INTERVAL, WORK_PER_FINDING * (after - now));
    }
    return !*survey->cancelled;
}

void ox_survey_compute(OxSurvey *survey, const atomic_bool *cancelled)
{
    OxSweep *sweep = survey->sweep;
    guint n_varied = sweep->varied->len;
    guint fitting = MIN(ox_bands_most_times(sweep, MOST_BAND_BYTES),
                        MOST_OVERLAY_VALUES / (ox_columns_count(survey->layout) + 1));
    ox_sweep_keep_times(sweep, NAN, MIN(MOST_TIMES, fitting));
    if (sweep->is_fan)
        survey->fan = ox_overlays_new();
    else
        survey->bands = ox_bands_new(sweep, 0);
    if (!sweep->is_fan && survey->ranked >= 0 && n_varied > 0 && n_varied <= OX_MOST_RANKED_INPUTS)
        survey->influence = ox_influence_new(n_varied, OX_N_OUTCOMES * sweep->columns->len);

    survey->cancelled = cancelled;
    survey->due = g_get_monotonic_time() + INTERVAL;
    if (ox_crew_run(sweep, &(OxCrewOrder){1, sweep->n_runs, 0, 0, take, go_on, survey}))
        publish(survey);
}

double ox_survey_progress(const OxSurvey *survey)
{
    return survey->progress;
}

OxFindings *ox_survey_take_findings(OxSurvey *survey)
{
    return atomic_exchange(&survey->findings, NULL);
}
