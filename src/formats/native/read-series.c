/* A chart's series: the names of elements, perhaps with cells in brackets. */
#include "formats/native/reader.h"

#include "model/cells.h"
#include "model/chart-series.h"

#include <glib/gi18n.h>

static void check_cells(OxNativeReader *reader, const OxChart *chart, json_object *list)
{
    g_auto(GStrv) patterns = ox_chart_dup_patterns(chart);
    for (guint i = 0; patterns[i]; i++) {
        if (!*patterns[i])
            continue;
        const OxElement *element =
            ox_model_element(reader->model, g_array_index(chart->series, OxId, i));
        g_autoptr(OxCells) cells = ox_cells_new(reader->model, element);
        g_autoptr(GArray) picked = cells ? ox_cells_pick(cells, patterns[i]) : NULL;
        if (!picked || picked->len == 0)
            ox_problems_add_at(reader->problems, OX_SEVERITY_WARNING,
                               ox_json_line(reader->json, json_object_array_get_idx(list, i)),
                               ox_model_settings(reader->model)->network
                                   ? _("“%s” has no variable “%s” for the chart to show.")
                                   : _("“%s” has no cell [%s] for the chart to show."),
                               element->name, patterns[i]);
    }
}

gboolean ox_native_read_series(OxRecord *record, OxChart *draft)
{
    static const OxField field = {.key = "series", .type = OX_FIELD_TEXT};
    OxNativeReader *reader = record->reader;
    json_object *list = ox_record_take(record, field.key);
    if (list && !json_object_is_type(list, json_type_array))
        return OX_NATIVE_FAIL(reader, list, _("“%s” must be a list in square brackets."),
                              field.key);
    for (guint i = 0; list && i < json_object_array_length(list); i++) {
        json_object *entry = json_object_array_get_idx(list, i);
        g_autofree char *name = NULL;
        if (!entry)
            return OX_NATIVE_FAIL(reader, list, _("The list “%s” must not hold null."), field.key);
        if (!ox_native_read_value(reader, &field, entry, &name))
            return FALSE;
        if (!name || !ox_chart_append_named(draft, reader->model, name))
            return OX_NATIVE_FAIL(reader, entry, _("There is no element named “%s”."),
                                  name ? name : "");
    }
    check_cells(reader, draft, list);
    return TRUE;
}
