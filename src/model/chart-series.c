#include "model/chart-series.h"

#include "expr/function.h"
#include "model/cells.h"
#include "model/lookups.h"
#include "model/network/components.h"
#include "model/network/default-series.h"
#include "model/units.h"

#define MAX_DEFAULT_SERIES 8

static guint count_series(const OxChart *chart)
{
    return chart->series ? chart->series->len : 0;
}

GStrv ox_chart_dup_patterns(const OxChart *chart)
{
    g_auto(GStrv) lines = g_strsplit_set(chart->cells ? chart->cells : "", "\n", -1);
    guint n_lines = g_strv_length(lines);
    GStrv patterns = g_new0(char *, count_series(chart) + 1);
    for (guint i = 0; i < count_series(chart); i++)
        patterns[i] = g_strdup(i < n_lines ? lines[i] : "");
    return patterns;
}

void ox_chart_append(OxChart *draft, OxId element, const char *pattern)
{
    if (!draft->series)
        draft->series = g_array_new(FALSE, FALSE, sizeof(OxId));
    if (pattern && *pattern) {
        g_autoptr(GString) lines = g_string_new(draft->cells);
        guint line = 0;
        for (const char *at = lines->str; *at; at++)
            line += *at == '\n';
        for (; line < draft->series->len; line++)
            g_string_append_c(lines, '\n');
        g_autofree char *flat = g_strdelimit(g_strdup(pattern), "\n", ' ');
        ox_text_set(&draft->cells, g_string_append(lines, flat)->str);
    }
    g_array_append_val(draft->series, element);
}

static void edit_series(OxChart *draft, OxPatternFunc edit, gpointer data)
{
    g_auto(GStrv) patterns = ox_chart_dup_patterns(draft);
    g_autoptr(GArray) ids = g_steal_pointer(&draft->series);
    ox_text_set(&draft->cells, NULL);
    for (guint i = 0; patterns[i]; i++) {
        OxId element = g_array_index(ids, OxId, i);
        g_autofree char *pattern = edit(element, patterns[i], data);
        if (pattern)
            ox_chart_append(draft, element, pattern);
    }
}

static char *unless_of(OxId element, const char *pattern, gpointer gone)
{
    return element == GPOINTER_TO_UINT(gone) ? NULL : g_strdup(pattern);
}

void ox_chart_forget(OxChart *draft, OxId element)
{
    edit_series(draft, unless_of, GUINT_TO_POINTER(element));
}

void ox_model_edit_patterns(OxModel *model, OxPatternFunc edit, gpointer data)
{
    OX_FOR_EACH(OxChart, chart, ox_model_items(model, OX_ITEM_CHART)) {
        if (!chart->cells)
            continue;
        OxChart *draft = ox_item_copy(chart);
        edit_series(draft, edit, data);
        ox_model_put(model, draft);
    }
    OX_FOR_EACH(OxObservation, measured, ox_model_items(model, OX_ITEM_OBSERVATION)) {
        if (!measured->cell || !measured->element)
            continue;
        OxObservation *draft = ox_item_copy(measured);
        g_autofree char *pattern = edit(measured->element, measured->cell, data);
        ox_text_set(&draft->cell, pattern);
        draft->element = pattern ? measured->element : 0;
        ox_model_put(model, draft);
    }
    /* One whose cell is dropped keeps its sketch, and is listed as gone. */
    OX_FOR_EACH(OxPrediction, prediction, ox_model_items(model, OX_ITEM_PREDICTION)) {
        g_autofree char *pattern =
            prediction->cell ? edit(prediction->element, prediction->cell, data) : NULL;
        if (!pattern)
            continue;
        OxPrediction *draft = ox_item_copy(prediction);
        ox_text_set(&draft->cell, pattern);
        ox_model_put(model, draft);
    }
}

/* An element's name may itself hold brackets, so each of them is tried as the start of the cells.
 */
gboolean ox_chart_append_named(OxChart *draft, const OxModel *model, const char *name)
{
    const char *variable;
    const OxElement *part = ox_cells_find_part(model, name, &variable);
    const OxElement *element = part ? part : ox_model_find(model, name);
    g_autofree char *pattern = g_strdup(variable);
    const char *open = g_str_has_suffix(name, "]") ? strchr(name, '[') : NULL;
    for (; open && !element; open = strchr(open + 1, '[')) {
        g_autofree char *bare = g_strndup(name, open - name);
        element = ox_model_find(model, bare);
        if (element)
            pattern = g_strndup(open + 1, strlen(open) - 2);
    }
    if (element)
        ox_chart_append(draft, element->item.id, pattern);
    return element != NULL;
}

static int find_among(const GArray *list, guint count, OxSeries wanted)
{
    for (guint i = 0; i < count; i++) {
        OxSeries series = g_array_index(list, OxSeries, i);
        if (series.element == wanted.element && series.cell == wanted.cell)
            return (int)i;
    }
    return -1;
}

int ox_series_find(const GArray *list, OxSeries wanted)
{
    return find_among(list, list->len, wanted);
}

const char *ox_series_units(const OxModel *model, OxSeries series)
{
    const OxComponent *component = ox_part_component(ox_model_element(model, series.element));
    return component && component->role != OX_ROLE_OUTPUT &&
                   series.cell < ox_component_n_variables(component)
               ? ox_component_variable(component, series.cell)->unit
               : ox_element_units(model, series.element);
}

guint ox_chart_most_cells(OxChartKind kind)
{
    return kind == OX_CHART_TIME ? OX_MOST_CELL_LINES : OX_MOST_CELL_COLUMNS;
}

typedef struct {
    const OxModel *model;
    OxChartKind kind;
    GArray *list;
    guint n_left_out;
    gboolean second_cells; /* a phase plot may take two cells of one array */
} Listing;

/* Only a phase plot may have the same on both axes. The cells of one series all differ, so they are
 * held only against the `earlier` ones. */
static void add_series(const Listing *listing, OxSeries series, guint earlier, gboolean is_default)
{
    if ((listing->kind == OX_CHART_PHASE && !is_default) ||
        find_among(listing->list, earlier, series) < 0)
        g_array_append_val(listing->list, series);
}

static void add_cells(Listing *listing, const OxElement *element, const char *pattern,
                      gboolean is_default)
{
    guint earlier = listing->list->len;
    g_autoptr(OxCells) cells = ox_cells_new(listing->model, element);
    if (!cells) {
        if (ox_element_has_columns(element))
            add_series(listing, (OxSeries){element->item.id}, earlier, is_default);
        return;
    }
    g_autoptr(GArray) picked = ox_cells_pick(cells, *pattern ? pattern : NULL);
    guint most = listing->kind == OX_CHART_PHASE ? 1U + listing->second_cells
                                                 : ox_chart_most_cells(listing->kind);
    for (guint i = 0; i < MIN(picked->len, most); i++)
        add_series(listing, (OxSeries){element->item.id, g_array_index(picked, guint, i)}, earlier,
                   is_default);
    if (picked->len > most && listing->kind != OX_CHART_PHASE)
        listing->n_left_out += picked->len - most;
}

/* Other programs keep their run settings as elements, which are nothing to look at. */
static gboolean is_clock(const OxModel *model, const OxElement *element)
{
    static const guint readers[] = {OX_FN_STARTTIME, OX_FN_STOPTIME, OX_FN_DT, OX_FN_SAVEPER};
    const OxSettings *run = ox_model_settings(model);
    OxId id = element->item.id;
    if (element->kind != OX_CONVERTER)
        return FALSE;
    for (guint i = 0; element->formula && i < G_N_ELEMENTS(readers); i++)
        if (element->formula->function == ox_function_get(readers[i]))
            return TRUE;
    return id == run->start_from || id == run->stop_from || id == run->dt_from ||
           id == run->save_from;
}

static void fill_with(Listing *listing, OxElementKind kind, guint wanted)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(listing->model, OX_ITEM_ELEMENT)) {
        if (listing->list->len >= wanted)
            return;
        if (element->kind == kind && !ox_element_is_lookup(element) &&
            !is_clock(listing->model, element))
            add_cells(listing, element, "", TRUE);
    }
}

/* Lines share an axis, so they are those of the first unit. */
static void fill_with_variables(const Listing *listing)
{
    g_autoptr(GArray) defaults = ox_network_default_series(listing->model);
    guint count = listing->kind == OX_CHART_TIME
                      ? ox_series_end_of_unit(listing->model, defaults, 0)
                      : defaults->len;
    for (guint i = 0; i < count; i++)
        add_series(listing, g_array_index(defaults, OxSeries, i), listing->list->len, TRUE);
}

GArray *ox_chart_series(const OxModel *model, const OxChart *chart, guint *n_left_out)
{
    Listing listing = {model, chart->kind, g_array_new(FALSE, FALSE, sizeof(OxSeries))};
    g_auto(GStrv) patterns = ox_chart_dup_patterns(chart);
    for (guint i = 0; patterns[i]; i++)
        add_cells(&listing, ox_model_element(model, g_array_index(chart->series, OxId, i)),
                  patterns[i], FALSE);

    gboolean phase = chart->kind == OX_CHART_PHASE;
    if (phase && chart->field) {
        /* A field needs two stocks, so another cell of an array comes before any flow. */
        fill_with(&listing, OX_STOCK, 2);
        listing.second_cells = TRUE;
    }
    guint least = phase ? 2 : chart->kind != OX_CHART_DOMINANCE;
    if (ox_model_settings(model)->network && listing.list->len < least)
        fill_with_variables(&listing);
    for (OxElementKind kind = OX_STOCK; kind <= OX_CONVERTER && listing.list->len < least; kind++)
        fill_with(&listing, kind, phase ? 2 : MAX_DEFAULT_SERIES);
    if (phase && listing.list->len > 2)
        g_array_set_size(listing.list, 2);
    if (n_left_out)
        *n_left_out = listing.n_left_out;
    return listing.list;
}

void ox_chart_append_series(OxChart *draft, const OxModel *model, OxSeries series)
{
    g_autoptr(OxCells) cells = ox_cells_new(model, ox_model_element(model, series.element));
    g_autofree char *pattern = cells ? ox_cells_pattern(cells, series.cell) : NULL;
    ox_chart_append(draft, series.element, pattern);
}

gboolean ox_series_pick(const OxModel *model, OxId id, const char *pattern, gboolean or_first,
                        OxSeries *series)
{
    const OxElement *element = ox_model_element(model, id);
    if (!element || !ox_element_has_columns(element))
        return FALSE;
    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    int cell = cells && (pattern || !or_first) ? ox_cells_find(cells, pattern) : 0;
    if (cell >= 0)
        *series = (OxSeries){id, cell};
    return cell >= 0;
}
