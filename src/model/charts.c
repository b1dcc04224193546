#include "model/charts.h"

#include "model/cells.h"
#include "model/network/default-series.h"

#define MOST_DEFAULT_CHARTS 3

static OxChart *new_chart(OxChartKind kind)
{
    OxChart *chart = ox_item_new(OX_ITEM_CHART);
    chart->kind = kind;
    return chart;
}

static gboolean has_two_stocks(const OxModel *model)
{
    guint count = 0;
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        count += element->kind == OX_STOCK;
    return count >= 2;
}

/* The first chart has the first unit by default. */
static void add_further_units(GPtrArray *charts, const OxModel *model)
{
    g_autoptr(GArray) list = ox_network_default_series(model);
    guint next = ox_series_end_of_unit(model, list, 0);
    while (next < list->len && charts->len < MOST_DEFAULT_CHARTS) {
        OxChart *chart = new_chart(OX_CHART_TIME);
        for (guint end = ox_series_end_of_unit(model, list, next); next < end; next++)
            ox_chart_append_series(chart, model, g_array_index(list, OxSeries, next));
        g_ptr_array_add(charts, chart);
    }
}

static void drop_chart(gpointer chart)
{
    ox_item_unref(chart);
}

GPtrArray *ox_model_shown_charts(const OxModel *model)
{
    GPtrArray *charts = g_ptr_array_new_with_free_func(drop_chart);
    OX_FOR_EACH(OxChart, chart, ox_model_items(model, OX_ITEM_CHART))
        g_ptr_array_add(charts, (gpointer)ox_item_ref(chart));
    if (charts->len > 0)
        return charts;

    g_ptr_array_add(charts, new_chart(OX_CHART_TIME));
    if (ox_model_settings(model)->network)
        add_further_units(charts, model);
    else if (has_two_stocks(model))
        g_ptr_array_add(charts, new_chart(OX_CHART_PHASE));
    return charts;
}

int ox_model_find_chart(const OxModel *model, OxChartKind kind)
{
    const GPtrArray *charts = ox_model_items(model, OX_ITEM_CHART);
    for (guint place = 0; place < charts->len; place++)
        if (((const OxChart *)charts->pdata[place])->kind == kind)
            return (int)place;
    return -1;
}

const GPtrArray *ox_model_adopt_charts(OxModel *model)
{
    g_autoptr(GPtrArray) shown = ox_model_shown_charts(model);
    OX_FOR_EACH(OxChart, chart, shown)
        if (chart->item.id == 0)
            ox_model_put(model, ox_item_copy(chart));
    return ox_model_items(model, OX_ITEM_CHART);
}

OxChart *ox_model_draft_chart(OxModel *model, guint place)
{
    return ox_item_copy(g_ptr_array_index(ox_model_adopt_charts(model), place));
}

OxId ox_model_add_chart(OxModel *model, OxChartKind kind)
{
    ox_model_adopt_charts(model);
    return ox_model_put(model, new_chart(kind));
}

void ox_model_remove_chart(OxModel *model, guint place)
{
    const OxChart *chart = g_ptr_array_index(ox_model_adopt_charts(model), place);
    ox_model_remove(model, chart->item.id);
}

/* A draft whose series are written out, even if they were the defaults. */
static OxChart *draft_with_series(OxModel *model, guint place)
{
    OxChart *draft = ox_model_draft_chart(model, place);
    if (draft->series && draft->series->len > 0)
        return draft;
    g_autoptr(GArray) list = ox_chart_series(model, draft, NULL);
    for (guint i = 0; i < list->len; i++) {
        OxSeries series = g_array_index(list, OxSeries, i);
        if (ox_model_settings(model)->network)
            ox_chart_append_series(draft, model, series);
        else if (series.cell == 0)
            ox_chart_append(draft, series.element, NULL);
    }
    return draft;
}

static GArray *list_with(const OxModel *model, const OxChart *chart, OxSeries series,
                         gboolean shown)
{
    GArray *list = ox_chart_series(model, chart, NULL);
    int position = ox_series_find(list, series);
    if (shown && position < 0)
        g_array_append_val(list, series);
    else if (!shown && position >= 0)
        g_array_remove_index(list, position);
    return list;
}

static void write_out(OxChart *draft, const OxModel *model, const GArray *list)
{
    g_clear_pointer(&draft->series, g_array_unref);
    ox_text_set(&draft->cells, NULL);
    for (guint i = 0; i < list->len; i++)
        ox_chart_append_series(draft, model, g_array_index(list, OxSeries, i));
}

static gboolean lists_whole(const OxChart *chart, OxId element)
{
    g_auto(GStrv) patterns = ox_chart_dup_patterns(chart);
    for (guint i = 0; patterns[i]; i++)
        if (g_array_index(chart->series, OxId, i) == element && !*patterns[i])
            return TRUE;
    return FALSE;
}

/* The others keep their order, and with it their colours. */
static void show_variable(OxModel *model, guint place, OxSeries series, gboolean shown)
{
    OxChart *draft = ox_model_draft_chart(model, place);
    g_autoptr(GArray) list = list_with(model, draft, series, shown);
    write_out(draft, model, list);
    ox_model_put(model, draft);
}

void ox_model_show_series(OxModel *model, guint place, OxId element, gboolean shown)
{
    if (shown && ox_model_settings(model)->network) {
        show_variable(model, place, (OxSeries){element}, TRUE);
        return;
    }
    OxChart *draft = draft_with_series(model, place);
    if (!shown || !lists_whole(draft, element)) {
        ox_chart_forget(draft, element);
        if (shown)
            ox_chart_append(draft, element, NULL);
    }
    ox_model_put(model, draft);
}

/* Lists the element's cells among `list`: as the whole array, if that draws the same. */
static void append_cells(OxChart *draft, const OxCells *cells, OxId element, const GArray *list)
{
    guint count = ox_cells_count(cells), n_listed = 0;
    g_autofree gboolean *listed = g_new0(gboolean, count);
    for (guint i = 0; i < list->len; i++) {
        if (g_array_index(list, OxSeries, i).element == element) {
            listed[g_array_index(list, OxSeries, i).cell] = TRUE;
            n_listed++;
        }
    }
    if (n_listed == count && count <= ox_chart_most_cells(draft->kind)) {
        ox_chart_append(draft, element, NULL);
        return;
    }
    for (guint cell = 0; cell < count; cell++) {
        g_autofree char *pattern = listed[cell] ? ox_cells_pattern(cells, cell) : NULL;
        if (pattern)
            ox_chart_append(draft, element, pattern);
    }
}

void ox_model_show_cell(OxModel *model, guint place, OxSeries series, gboolean shown)
{
    if (ox_model_settings(model)->network) {
        show_variable(model, place, series, shown);
        return;
    }
    g_autoptr(OxCells) cells = ox_cells_new(model, ox_model_element(model, series.element));
    if (!cells) {
        ox_model_show_series(model, place, series.element, shown);
        return;
    }
    OxChart *draft = draft_with_series(model, place);
    g_autoptr(GArray) list = list_with(model, draft, series, shown);
    ox_chart_forget(draft, series.element);
    append_cells(draft, cells, series.element, list);
    ox_model_put(model, draft);
}

void ox_model_set_phase_axis(OxModel *model, guint place, guint axis, OxSeries series)
{
    OxChart *draft = ox_model_draft_chart(model, place);
    g_autoptr(GArray) list = ox_chart_series(model, draft, NULL);
    if (list->len == 2) {
        OxSeries *axes = &g_array_index(list, OxSeries, 0);
        if (axes[1 - axis].element == series.element && axes[1 - axis].cell == series.cell)
            axes[1 - axis] = axes[axis];
        axes[axis] = series;
        write_out(draft, model, list);
    }
    ox_model_put(model, draft);
}
