#include "model/charted.h"

#include "model/cells.h"
#include "model/charts.h"

GArray *ox_model_charted(const OxModel *model)
{
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(model);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(OxSeries));
    OX_FOR_EACH(OxChart, chart, charts) {
        if (chart->kind != OX_CHART_TIME)
            continue;
        g_autoptr(GArray) list = ox_chart_series(model, chart, NULL);
        g_array_append_vals(all, list->data, list->len);
        if (!ox_model_settings(model)->network)
            break;
    }
    return all;
}

static OxChart *new_time_chart(void)
{
    OxChart *chart = ox_item_new(OX_ITEM_CHART);
    chart->kind = OX_CHART_TIME;
    return chart;
}

static void add_time_chart(OxModel *model, OxSeries series)
{
    OxChart *chart = new_time_chart();
    ox_chart_append_series(chart, model, series);
    ox_model_put(model, chart);
}

static void chart_variable(OxModel *model, OxSeries series)
{
    g_autoptr(GArray) charted = ox_model_charted(model);
    if (ox_series_find(charted, series) >= 0)
        return;
    const GPtrArray *charts = ox_model_adopt_charts(model);
    for (guint place = 0; place < charts->len; place++) {
        const OxChart *chart = charts->pdata[place];
        g_autoptr(GArray) list = ox_chart_series(model, chart, NULL);
        if (chart->kind == OX_CHART_TIME &&
            (list->len == 0 ||
             g_strcmp0(ox_series_units(model, series),
                       ox_series_units(model, g_array_index(list, OxSeries, 0))) == 0)) {
            ox_model_show_cell(model, place, series, TRUE);
            return;
        }
    }
    add_time_chart(model, series);
}

/* A chart goes with its last series, as it would otherwise repeat the defaults. */
static void unchart_variable(OxModel *model, OxSeries series)
{
    for (guint place = ox_model_adopt_charts(model)->len; place-- > 0;) {
        const GPtrArray *charts = ox_model_items(model, OX_ITEM_CHART);
        const OxChart *chart = charts->pdata[place];
        g_autoptr(GArray) list = ox_chart_series(model, chart, NULL);
        if (chart->kind != OX_CHART_TIME || ox_series_find(list, series) < 0)
            continue;
        if (list->len == 1 && charts->len > 1)
            ox_model_remove(model, chart->item.id);
        else
            ox_model_show_cell(model, place, series, FALSE);
    }
}

static void unchart_part(OxModel *model, OxId part)
{
    g_autoptr(GArray) charted = ox_model_charted(model);
    for (guint i = 0; i < charted->len; i++)
        if (g_array_index(charted, OxSeries, i).element == part)
            unchart_variable(model, g_array_index(charted, OxSeries, i));
}

gboolean ox_model_is_charted(const OxModel *model, OxId element)
{
    g_autoptr(GArray) list = ox_model_charted(model);
    for (guint i = 0; i < list->len; i++)
        if (g_array_index(list, OxSeries, i).element == element)
            return TRUE;
    return FALSE;
}

void ox_model_set_charted(OxModel *model, OxId element, gboolean charted)
{
    if (!ox_model_is_charted(model, element) == !charted)
        return;
    if (ox_model_settings(model)->network) {
        if (charted)
            ox_model_set_cell_charted(model, (OxSeries){element}, TRUE);
        else
            unchart_part(model, element);
        return;
    }
    ox_model_adopt_charts(model);
    int place = ox_model_find_chart(model, OX_CHART_TIME);
    if (place >= 0) {
        ox_model_show_series(model, place, element, charted);
        return;
    }
    OxChart *chart = new_time_chart();
    ox_chart_append(chart, element, NULL);
    ox_model_put(model, chart);
}

void ox_model_set_cell_charted(OxModel *model, OxSeries series, gboolean charted)
{
    if (ox_model_settings(model)->network) {
        if (ox_element_has_columns(ox_model_element(model, series.element)))
            (charted ? chart_variable : unchart_variable)(model, series);
        return;
    }
    ox_model_adopt_charts(model);
    int place = ox_model_find_chart(model, OX_CHART_TIME);
    if (place >= 0)
        ox_model_show_cell(model, place, series, charted);
    else if (charted)
        add_time_chart(model, series);
}
