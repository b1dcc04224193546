/* Scenarios, with the values that the file keeps inside them. */
#include "formats/native/reader.h"

#include "model/cell-numbers.h"
#include "model/scenarios/number-names.h"
#include "model/scenarios/scenarios.h"

#include <glib/gi18n.h>

typedef struct {
    OxNativeReader *reader;
    OxId scenario;
    const char *name; /* of the entry in "values" */
} Entry;

static gboolean read_value(const Entry *entry, OxId element, const char *key, json_object *value)
{
    OxNativeReader *reader = entry->reader;
    const OxField field = {.key = entry->name, .type = OX_FIELD_NUMBER};
    OxAssignment assignment = {element, key};
    if (!ox_native_read_value(reader, &field, value, &assignment.value))
        return FALSE;
    const char *scenario = ox_model_scenario(reader->model, entry->scenario)->name;
    if (ox_scenario_find_value(reader->model, entry->scenario, element, key))
        return OX_NATIVE_FAIL(reader, value, _("The scenario “%s” has two values for “%s”."),
                              scenario, entry->name);
    if (!ox_model_can_assign(reader->model, element, key))
        ox_problems_add_at(reader->problems, OX_SEVERITY_WARNING, ox_json_line(reader->json, value),
                           _("“%s” has no number “%s”. Its value in the scenario “%s” is kept, but "
                             "has no effect."),
                           entry->name, key, scenario);
    ox_scenario_set_value(reader->model, entry->scenario, assignment);
    return TRUE;
}

/* "cooling.factor": 0.2 */
static gboolean read_named(const Entry *entry, json_object *value)
{
    OxId element = 0;
    g_autoptr(GError) error = NULL;
    g_autofree char *key = ox_number_name_read(entry->reader->model, entry->name, &element, &error);
    return key ? read_value(entry, element, key, value)
               : OX_NATIVE_FAIL(entry->reader, value, "%s", error->message);
}

/* "cooling": {"factor": 0.2} */
static gboolean read_nested(const Entry *entry, json_object *numbers)
{
    const OxModel *model = entry->reader->model;
    const OxElement *element = ox_model_find(model, entry->name);
    if (!element)
        return OX_NATIVE_FAIL(entry->reader, numbers, _("There is no element named “%s”."),
                              entry->name);
    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    json_object_object_foreach(numbers, number, value) {
        if (!*number)
            return OX_NATIVE_FAIL(entry->reader, numbers, _("“%s” has no number “%s”."),
                                  element->name, number);
        int cell = cells ? ox_cells_of_key(cells, element, number) : -1;
        g_autofree char *key =
            cell < 0 ? g_strdup(number) : ox_cells_number_key(cells, element, cell);
        if (value && !read_value(entry, element->item.id, key, value))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_values(OxNativeReader *reader, OxId scenario, json_object *values)
{
    g_auto(OxRecord) record = {0};
    if (!ox_record_open(&record, reader, ox_item_class(OX_ITEM_SCENARIO_VALUE)->key, values))
        return FALSE;
    json_object_object_foreach(values, name, value) {
        const Entry entry = {reader, scenario, name};
        gboolean is_nested = json_object_is_type(value, json_type_object);
        if (value && !(is_nested ? read_nested : read_named)(&entry, value))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_scenario(OxRecord *record, const OxScenario *draft)
{
    const OxModel *model = record->reader->model;
    g_autoptr(GError) error = NULL;
    if (!ox_model_check_room_for_scenario(model, &error) ||
        !ox_scenario_check_name(model, 0, draft->name ? draft->name : "", &error))
        return OX_NATIVE_FAIL(record->reader, record->json, "%s", error->message);
    const OxScenario *baseline = ox_model_scenario(model, ox_model_baseline(model));
    if (baseline && draft->baseline)
        return OX_NATIVE_FAIL(record->reader, ox_record_take(record, "baseline"),
                              _("“%s” and “%s” cannot both be the baseline."), baseline->name,
                              draft->name);
    return TRUE;
}

gboolean ox_native_read_scenario(OxRecord *record, OxItemType type)
{
    OxNativeReader *reader = record->reader;
    g_autoptr(OxItem) draft = ox_item_new(type);
    if (!ox_record_read_fields(record, draft, NULL) || !check_scenario(record, (gpointer)draft))
        return FALSE;
    json_object *values = ox_record_take(record, ox_item_class(OX_ITEM_SCENARIO_VALUE)->key);
    ox_record_keep_unknown(record, &draft->extra);
    OxId id = ox_model_put(reader->model, g_steal_pointer(&draft));
    ox_lines_set(reader->lines, id, ox_json_line(reader->json, record->json));
    return !values || read_values(reader, id, values);
}
