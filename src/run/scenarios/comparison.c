#include "run/scenarios/comparison.h"

#include "model/cell-numbers.h"
#include "model/charts.h"
#include "model/lookups.h"
#include "model/network/quantities/quantity.h"
#include "model/predictions/veil.h"

#include <glib/gi18n.h>

/* What a case's outcomes are read from. */
typedef struct {
    const OxResults *results; /* or NULL */
    gboolean is_whole;
} Source;

static void clear_row(gpointer data)
{
    OxComparedRow *row = data;
    g_free(row->name);
    g_free(row->values);
}

static GArray *new_rows(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(OxComparedRow));
    g_array_set_clear_func(rows, clear_row);
    return rows;
}

static gboolean is_present(const OxComparison *self, guint place)
{
    return place == self->n_cases - 1;
}

static void list_cases(OxComparison *self, const OxModel *model)
{
    const GPtrArray *scenarios = ox_model_items(model, OX_ITEM_SCENARIO);
    self->cases = g_new0(OxCase, scenarios->len + 2);
    self->cases[self->n_cases++].name = g_strdup(_("Saved values"));
    OX_FOR_EACH(OxScenario, scenario, scenarios) {
        if (scenario->baseline)
            self->baseline = self->n_cases;
        self->cases[self->n_cases++] = (OxCase){g_strdup(scenario->name), scenario->item.id};
    }
    self->cases[self->n_cases++].name = g_strdup(_("Present sliders"));
}

/* The input's values, which are NAN where a case leaves it as saved. */
static double *input_values(OxComparison *self, GHashTable *known, const OxAssignment *change)
{
    g_autofree char *id = g_strdup_printf("%u %s", change->element, change->key);
    double *values = g_hash_table_lookup(known, id);
    if (values)
        return values;
    OxComparedRow row = {change->element, change->key, NULL, g_new(double, self->n_cases)};
    for (guint i = 0; i < self->n_cases; i++)
        row.values[i] = NAN;
    g_array_append_val(self->inputs, row);
    g_hash_table_insert(known, g_steal_pointer(&id), row.values);
    return row.values;
}

/* A cell that a case leaves alone goes with its whole array. */
static void fill_in_input(const OxComparison *self, const OxModel *model, GHashTable *known,
                          const OxComparedRow *row)
{
    g_autofree char *id =
        g_strdup_printf("%u %.*s", row->element, (int)strcspn(row->key, "["), row->key);
    const double *of_array = g_hash_table_lookup(known, id);
    double saved = ox_model_get_number(model, row->element, row->key);
    for (guint i = 0; i < self->n_cases; i++)
        if (isnan(row->values[i]))
            row->values[i] = of_array && !isnan(of_array[i]) ? of_array[i] : saved;
}

static int by_element(gconstpointer a, gconstpointer b)
{
    const OxComparedRow *first = a, *second = b;
    return first->element == second->element  ? strcmp(first->key, second->key)
           : first->element < second->element ? -1
                                              : 1;
}

static void list_inputs(OxComparison *self, const OxModel *model, OxSession *session)
{
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint place = 1; place < self->n_cases; place++) {
        g_autoptr(GArray) changes = is_present(self, place)
                                        ? ox_session_dup_overrides(session)
                                        : ox_scenario_changes(model, self->cases[place].scenario);
        for (guint i = 0; i < changes->len; i++) {
            const OxAssignment *change = &g_array_index(changes, OxAssignment, i);
            input_values(self, known, change)[place] = change->value;
        }
    }
    g_array_sort(self->inputs, by_element);
    for (guint i = 0; i < self->inputs->len; i++)
        fill_in_input(self, model, known, ox_compared_row(self->inputs, i));
}

static gboolean is_on_sliders(const OxComparison *self, guint place)
{
    for (guint i = 0; i < self->inputs->len; i++) {
        const double *values = ox_compared_row(self->inputs, i)->values;
        if (!ox_numbers_match(values[place], values[self->n_cases - 1]))
            return FALSE;
    }
    return TRUE;
}

/* While a rerun is on its way, the run on show is either the last whole one or a growing one. */
static gboolean is_shown_whole(OxSession *session, const OxResults *results)
{
    if (!results || ox_session_was_stopped(session))
        return FALSE;
    double last = ox_results_time(results, ox_results_n_rows(results) - 1);
    return !ox_session_is_busy(session) ||
           last + ox_session_get_dt(session) > ox_results_stop(results);
}

static Source *list_sources(OxComparison *self, OxSession *session, const OxScenarioRuns *runs)
{
    Source *sources = g_new(Source, self->n_cases);
    for (guint place = 0; place < self->n_cases; place++) {
        OxCase *one = &self->cases[place];
        gboolean present = is_present(self, place);
        const OxResults *results = present ? ox_session_get_results(session)
                                           : ox_scenario_runs_results(runs, one->scenario);
        one->has_failed = present ? ox_session_get_failure(session) != NULL
                                  : ox_scenario_runs_failure(runs, one->scenario) != NULL;
        sources[place] =
            (Source){results, !one->has_failed && (!present || is_shown_whole(session, results))};
        self->is_thinned |= results && ox_results_stride(results) > 1;
    }
    return sources;
}

static double value_at(const OxResults *results, guint column, double time)
{
    gsize last = ox_results_n_rows(results) - 1;
    double end = ox_results_time(results, last);
    double slack = last > 0 ? (end - ox_results_time(results, last - 1)) / 2 : 0;
    if (time > end + slack || time < ox_results_time(results, 0))
        return NAN;
    return ox_results_value(results, ox_results_row_at(results, time), column);
}

static int column_of(const OxResults *results, OxSeries series)
{
    int first = results ? ox_results_column_of(results, series.element) : -1;
    if (first < 0 || series.cell >= ox_results_n_cells(results, series.element))
        return -1;
    return first + (int)series.cell;
}

static double measure_run(const OxComparison *self, const Source *source, guint column)
{
    if (self->measure == OX_MEASURE_AT_CURSOR)
        return value_at(source->results, column, self->cursor);
    if (!source->is_whole)
        return NAN;
    gsize n_rows = ox_results_n_rows(source->results);
    if (self->measure == OX_MEASURE_FINAL)
        return ox_results_value(source->results, n_rows - 1, column);
    double low, high;
    if (!ox_results_range(source->results, column, 0, n_rows, &low, &high))
        return NAN;
    return self->measure == OX_MEASURE_LOWEST ? low : high;
}

/* Two roundings of a zero would otherwise be compared, and differ by so many per cent. */
static double measure_outcome(const OxComparison *self, const Source *source, guint column)
{
    double value = measure_run(self, source, column), low, high;
    if (self->is_physical && ox_results_range(source->results, column, 0,
                                              ox_results_n_rows(source->results), &low, &high))
        return ox_quantity_drop_rounding(value, low, high);
    return value;
}

static gboolean differ(const double *values, guint count)
{
    double first = NAN;
    for (guint i = 0; i < count; i++) {
        first = isnan(first) ? values[i] : first;
        if (!isnan(values[i]) && values[i] != first)
            return TRUE;
    }
    return FALSE;
}

static void add_outcome(OxComparison *self, const Source *sources, OxSeries series,
                        gboolean only_if_differing)
{
    g_autofree double *values = g_new(double, self->n_cases);
    const char *name = NULL;
    for (guint i = 0; i < self->n_cases; i++) {
        int column = column_of(sources[i].results, series);
        values[i] = column < 0 ? (double)NAN : measure_outcome(self, &sources[i], column);
        name = column < 0 ? name : ox_results_column_name(sources[i].results, column);
    }
    if (!name || (only_if_differing && !differ(values, self->n_cases)))
        return;
    OxComparedRow row = {series.element, NULL, g_strdup(name), g_steal_pointer(&values)};
    g_array_append_val(self->outcomes, row);
}

static void list_charted(OxComparison *self, const OxModel *model, const Source *sources)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(model);
    OX_FOR_EACH(OxChart, chart, charts) {
        g_autoptr(GArray) list = ox_chart_series(model, chart, NULL);
        for (guint i = 0; i < list->len; i++) {
            OxSeries series = g_array_index(list, OxSeries, i);
            if (g_hash_table_add(seen, g_strdup_printf("%u %u", series.element, series.cell)))
                add_outcome(self, sources, series, FALSE);
        }
    }
}

static void list_all(OxComparison *self, const OxModel *model, const Source *sources)
{
    g_autofree gboolean *is_input = g_new0(gboolean, ox_model_id_limit(model));
    for (guint i = 0; i < self->inputs->len; i++) {
        const OxComparedRow *input = ox_compared_row(self->inputs, i);
        is_input[input->element] |= g_str_equal(input->key, "value");
    }
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        OxId id = element->item.id;
        guint n_cells = 0;
        for (guint i = 0; i < self->n_cases && n_cells == 0; i++)
            if (column_of(sources[i].results, (OxSeries){id, 0}) >= 0)
                n_cells = ox_results_n_cells(sources[i].results, id);
        for (guint cell = 0; cell < n_cells && !is_input[id] && !ox_element_is_lookup(element);
             cell++)
            add_outcome(self, sources, (OxSeries){id, cell}, TRUE);
    }
}

static void drop_hidden(GArray *outcomes, const OxModel *model)
{
    g_autoptr(GHashTable) hidden = ox_model_dup_hidden(model);
    for (guint i = outcomes->len; hidden && i-- > 0;)
        if (ox_hidden_has(hidden, ox_compared_row(outcomes, i)->element))
            g_array_remove_index(outcomes, i);
}

OxComparison *ox_comparison_new(const OxModel *model, OxSession *session,
                                const OxScenarioRuns *runs, OxMeasure measure, OxOutcomes outcomes)
{
    OxComparison *self = g_new(OxComparison, 1);
    *self = (OxComparison){.inputs = new_rows(),
                           .outcomes = new_rows(),
                           .measure = measure,
                           .is_physical = ox_model_settings(model)->network,
                           .cursor = ox_session_get_cursor(session)};
    list_cases(self, model);
    list_inputs(self, model, session);
    for (guint place = 0; place < self->n_cases; place++)
        self->cases[place].is_on_sliders = is_on_sliders(self, place);
    g_autofree Source *sources = list_sources(self, session, runs);
    (outcomes == OX_OUTCOMES_ALL ? list_all : list_charted)(self, model, sources);
    drop_hidden(self->outcomes, model);
    return self;
}

void ox_comparison_free(OxComparison *comparison)
{
    for (guint i = 0; i < comparison->n_cases; i++)
        g_free(comparison->cases[i].name);
    g_free(comparison->cases);
    g_array_unref(comparison->inputs);
    g_array_unref(comparison->outcomes);
    g_free(comparison);
}
