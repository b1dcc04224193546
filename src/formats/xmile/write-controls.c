/* Charts and sliders, in two columns beside the main view's diagram. */
#include "formats/xmile/writer.h"
#include "model/cell-numbers.h"
#include "model/chart-series.h"
#include "model/charts.h"
#include "model/edit.h"
#include "model/explorations.h"

#include <glib/gi18n.h>

#define GAP 20.0
#define COLUMN_WIDTH 80
static const OxPoint chart_size = {420, 260}, slider_size = {200, 60}, readout_size = {200, 40};

typedef struct {
    OxXmileWriter *writer;
    xmlNode *view;
    OxPoint at;
    guint uid;
} Column;

static xmlNode *add_control(Column *column, const char *tag, OxPoint size)
{
    xmlNode *node = ox_xml_add(column->view, tag);
    ox_xml_set_number(node, "x", column->at.x);
    ox_xml_set_number(node, "y", column->at.y);
    ox_xml_set_number(node, "width", size.x);
    ox_xml_set_number(node, "height", size.y);
    column->at.y += size.y + GAP;
    return node;
}

static xmlNode *add_pad(Column *column, const char *tag, const OxChart *chart)
{
    xmlNode *container = add_control(column, "stacked_container", chart_size);
    xmlNode *pad = ox_xml_add(container, tag);
    ox_xml_set_number(container, "uid", column->uid++);
    ox_xml_set(pad, "title", chart->title);
    return pad;
}

/* `subscript` may be NULL. */
static char *name_entity(const Column *column, const OxElement *element, const char *identifier,
                         const char *subscript)
{
    g_autofree char *name = ox_xmile_qualify(column->writer, 0, element->module, identifier);
    return subscript ? g_strdup_printf("%s[%s]", name, subscript) : g_steal_pointer(&name);
}

/* The names of what a chart draws. */
static GPtrArray *name_series(const Column *column, const OxChart *chart)
{
    const OxXmileWriter *writer = column->writer;
    g_autoptr(GArray) series = ox_chart_series(writer->model, chart, NULL);
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < series->len; i++) {
        OxSeries one = g_array_index(series, OxSeries, i);
        const OxXmileVariable *variable = &writer->variables[one.element];
        const OxItem *cell = variable->cells ? variable->cells->pdata[one.cell] : NULL;
        if (variable->node)
            g_ptr_array_add(names, name_entity(column, ox_model_element(writer->model, one.element),
                                               variable->identifier,
                                               cell ? writer->cells[cell->id].subscript : NULL));
    }
    return names;
}

static void add_graph(Column *column, const OxChart *chart, const GPtrArray *series)
{
    xmlNode *graph = add_pad(column, "graph", chart);
    ox_xml_set(graph, "type", chart->kind == OX_CHART_PHASE ? "scatter" : "time_series");
    ox_xml_set(graph, "left_axis_multi_scale", chart->separate_scales ? "true" : "false");
    for (guint i = 0; i < series->len; i++) {
        xmlNode *plot = ox_xml_add(graph, "plot");
        ox_xml_set_number(plot, "index", i);
        ox_xml_set(plot, "title", series->pdata[i]);
        ox_xml_add_named(plot, "entity", series->pdata[i]);
    }
}

static void add_table(Column *column, const OxChart *chart, const GPtrArray *series)
{
    xmlNode *table = add_pad(column, "table", chart);
    ox_xml_set_number(table, "column_width", COLUMN_WIDTH);
    ox_xml_set(table, "report_interval", "DT");
    ox_xml_set(ox_xml_add(table, "item"), "type", "time");
    OX_FOR_EACH(char, name, series)
        ox_xml_add_named(ox_xml_add(table, "item"), "entity", name);
}

static void add_readouts(Column *column, const OxChart *chart, const GPtrArray *series)
{
    OX_FOR_EACH(char, name, series) {
        xmlNode *display = add_control(column, "numeric_display", readout_size);
        ox_xml_set_number(display, "uid", column->uid++);
        ox_xml_set(display, "show_name", "true");
        ox_xml_add_named(display, "entity", name);
    }
}

static void add_chart(Column *column, const OxChart *chart)
{
    static void (*const adders[])(Column *, const OxChart *, const GPtrArray *) = {
        [OX_CHART_TIME] = add_graph,
        [OX_CHART_PHASE] = add_graph,
        [OX_CHART_READOUT] = add_readouts,
        [OX_CHART_TABLE] = add_table,
    };
    g_autoptr(GPtrArray) series = name_series(column, chart);
    if (series->len > 0 && chart->kind < G_N_ELEMENTS(adders))
        adders[chart->kind](column, chart, series);
}

/* That of the cell which the slider moves; NULL if it moves no single one. */
static const char *find_subscript(const OxXmileWriter *writer, const OxElement *element,
                                  const char *key)
{
    const GPtrArray *flat_cells = writer->variables[element->item.id].cells;
    g_autoptr(OxCells) cells = ox_cells_new(writer->model, element);
    int cell = cells && flat_cells && ox_number_key_is_of_cell(key)
                   ? ox_cells_of_key(cells, element, key)
                   : -1;
    return cell < 0 ? NULL : writer->cells[((const OxItem *)flat_cells->pdata[cell])->id].subscript;
}

static void add_slider(Column *column, const OxSlider *slider)
{
    const OxXmileWriter *writer = column->writer;
    const OxElement *element = ox_model_element(writer->model, slider->element);
    const char *helper = g_hash_table_lookup(writer->slid, slider);
    if (!helper && !ox_xmile_is_own_number(element, slider->number))
        return;
    g_autofree char *name = name_entity(
        column, element, helper ? helper : writer->variables[slider->element].identifier,
        find_subscript(writer, element, slider->number));
    xmlNode *node = add_control(column, "slider", slider_size);
    ox_xml_set_number(node, "min", slider->low);
    ox_xml_set_number(node, "max", slider->high);
    ox_xml_add_named(node, "entity", name);
}

gboolean ox_xmile_is_own_number(const OxElement *element, const char *key)
{
    if (element->kind == OX_STOCK)
        return g_str_has_prefix(key, "initial");
    return g_str_has_prefix(key, "value") && element->form == OX_FORM_PLAIN && !element->per_step;
}

void ox_xmile_write_controls(OxXmileWriter *writer, xmlNode *view, OxPoint at, guint uid)
{
    if (!ox_model_wants_to_run(writer->model))
        return;
    if (ox_model_has_explorations(writer->model))
        ox_problems_add(writer->problems, OX_SEVERITY_NOTE, 0,
                        _("Scenarios, the ranges of many runs and data are kept in the file, but "
                          "only Oxbow reads them."));
    Column column = {writer, view, at, uid};
    g_autoptr(GPtrArray) charts = ox_model_shown_charts(writer->model);
    OX_FOR_EACH(OxChart, chart, charts)
        add_chart(&column, chart);
    column.at = (OxPoint){at.x + chart_size.x + GAP, at.y};
    OX_FOR_EACH(OxSlider, slider, ox_model_items(writer->model, OX_ITEM_SLIDER))
        add_slider(&column, slider);
}
