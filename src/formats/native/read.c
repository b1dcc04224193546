/* The file as a whole: its header, its lists of items, and its settings. */
#include "formats/finish.h"
#include "formats/native/native.h"
#include "formats/native/reader.h"
#include "model/tables.h"

#include <glib/gi18n.h>

typedef gboolean (*EntryReader)(OxRecord *entry, OxItemType type);

static gboolean read_header(OxRecord *file)
{
    OxNativeReader *reader = file->reader;
    json_object *format = ox_record_take(file, "format");
    if (!format || g_ascii_strcasecmp(json_object_get_string(format), OX_NATIVE_FORMAT) != 0)
        return OX_NATIVE_FAIL(reader, format ? format : file->json,
                              _("This is not an Oxbow model: it lacks \"format\": \"oxbow\"."));

    double version;
    if (!ox_record_require(file, "version") ||
        !ox_record_read(file, "version", OX_FIELD_NUMBER, &version))
        return FALSE;
    json_object *given = ox_record_take(file, "version");
    if (version > OX_NATIVE_VERSION)
        return OX_NATIVE_FAIL(reader, given,
                              _("The file is in version %s of the format, and needs a newer Oxbow. "
                                "This one reads version %d."),
                              json_object_get_string(given), OX_NATIVE_VERSION);
    if (version != OX_NATIVE_VERSION)
        return OX_NATIVE_FAIL(reader, given, _("There is no version %s of the format."),
                              json_object_get_string(given));
    return ox_record_require(file, ox_item_class(OX_ITEM_ELEMENT)->key);
}

static gboolean is_picture_of(const OxModel *model, OxId ghost, OxId element)
{
    const OxGhost *picture = ox_model_get(model, OX_ITEM_GHOST, ghost);
    return !picture || picture->element == element;
}

static gboolean check_link(OxRecord *entry, const OxLink *link)
{
    const OxModel *model = entry->reader->model;
    if (ox_model_find_link(model, link->from, link->to))
        return OX_NATIVE_FAIL(
            entry->reader, entry->json, _("There is already a link from “%s” to “%s”."),
            ox_model_element(model, link->from)->name, ox_model_element(model, link->to)->name);
    if (!is_picture_of(model, link->from_ghost, link->from) ||
        !is_picture_of(model, link->to_ghost, link->to))
        return OX_NATIVE_FAIL(
            entry->reader, entry->json,
            _("The link is drawn to a ghost of an element that it does not join."));
    return TRUE;
}

/* What the rest of the file calls a view, a ghost or a note: its "id", or else a view's name. */
static gboolean read_handle(OxRecord *entry, const OxItem *item, char **handle)
{
    if (item->type != OX_ITEM_VIEW && item->type != OX_ITEM_GHOST && item->type != OX_ITEM_NOTE)
        return TRUE;
    if (item->type == OX_ITEM_VIEW)
        *handle = g_strdup(((const OxView *)item)->name);
    if (!ox_record_read(entry, "id", OX_FIELD_TEXT, handle))
        return FALSE;
    if (*handle && g_hash_table_contains(entry->reader->handles[item->type], *handle))
        return OX_NATIVE_FAIL(entry->reader, entry->json, _("“%s” is in the list “%s” twice."),
                              *handle, ox_item_class(item->type)->key);
    return TRUE;
}

static gboolean read_item(OxRecord *entry, OxItemType type)
{
    OxNativeReader *reader = entry->reader;
    g_autoptr(OxItem) draft = ox_item_new(type);
    g_autofree char *handle = NULL;
    if (!ox_record_read_fields(entry, draft, NULL) || !read_handle(entry, draft, &handle) ||
        (type == OX_ITEM_LINK && !check_link(entry, (gconstpointer)draft)))
        return FALSE;
    if (!ox_native_check_definition(entry, draft) ||
        (type == OX_ITEM_CHART && !ox_native_read_series(entry, (OxChart *)draft)))
        return FALSE;
    if (type == OX_ITEM_PREDICTION && !ox_points_are_ordered(((const OxPrediction *)draft)->sketch))
        return OX_NATIVE_FAIL(reader, entry->json,
                              _("The points of a sketch must be in order of rising time."));
    ox_record_keep_unknown(entry, &draft->extra);

    OxId id = ox_model_put(reader->model, g_steal_pointer(&draft));
    ox_lines_set(reader->lines, id, ox_json_line(reader->json, entry->json));
    if (handle)
        g_hash_table_insert(reader->handles[type], g_steal_pointer(&handle), GUINT_TO_POINTER(id));
    return TRUE;
}

static gboolean declare_element(OxRecord *entry, OxItemType type)
{
    return ox_native_declare_element(entry);
}

static gboolean read_element(OxRecord *entry, OxItemType type)
{
    const char *name = json_object_get_string(ox_record_take(entry, "name"));
    return ox_native_read_element(entry, ox_model_find(entry->reader->model, name));
}

static gboolean read_list(OxRecord *file, OxItemType type, EntryReader read_entry)
{
    const char *key = ox_item_class(type)->key;
    json_object *list = ox_record_take(file, key);
    if (list && !json_object_is_type(list, json_type_array))
        return OX_NATIVE_FAIL(file->reader, list, _("“%s” must be a list in square brackets."),
                              key);
    for (guint i = 0; list && i < json_object_array_length(list); i++) {
        json_object *value = json_object_array_get_idx(list, i);
        if (!value)
            return OX_NATIVE_FAIL(file->reader, list, _("The list “%s” must not hold null."), key);
        g_auto(OxRecord) entry = {0};
        if (!ox_record_open(&entry, file->reader, key, value) || !read_entry(&entry, type))
            return FALSE;
    }
    return TRUE;
}

/* The types are in an order in which each refers only to itself and to those before it. */
static gboolean read_lists(OxRecord *file)
{
    static const EntryReader special[OX_N_ITEM_TYPES] = {
        [OX_ITEM_WIRE] = ox_native_read_wire, [OX_ITEM_SCENARIO] = ox_native_read_scenario};
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++) {
        if (type == OX_ITEM_ELEMENT) {
            if (!read_list(file, type, declare_element) || !read_list(file, type, read_element))
                return FALSE;
        } else if (ox_item_type_is_listed(type)) {
            if (!read_list(file, type, special[type] ? special[type] : read_item))
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_time(OxRecord *file, OxSettings *settings)
{
    json_object *value = ox_record_take(file, OX_TIME_GROUP);
    if (!value)
        return TRUE;
    g_auto(OxRecord) time = {0};
    if (!ox_record_open(&time, file->reader, OX_TIME_GROUP, value) ||
        !ox_record_read_fields(&time, &settings->item, OX_TIME_GROUP))
        return FALSE;
    ox_record_keep_unknown(&time, &settings->time_extra);
    ox_lines_set(file->reader->lines, OX_SETTINGS_ID, ox_json_line(file->reader->json, value));
    return TRUE;
}

static gboolean read_settings(OxRecord *file)
{
    g_autoptr(OxItem) draft = ox_item_copy(ox_model_settings(file->reader->model));
    if (!ox_record_read_fields(file, draft, NULL) || !read_time(file, (gpointer)draft))
        return FALSE;
    ox_record_keep_unknown(file, &draft->extra);
    ox_model_put(file->reader->model, g_steal_pointer(&draft));
    return TRUE;
}

/* This comes first, as it decides how names are matched and which lists there may be. */
static gboolean read_network_flag(OxRecord *file)
{
    static const OxItemType foreign[] = {OX_ITEM_VIEW,      OX_ITEM_MODULE, OX_ITEM_MACRO,
                                         OX_ITEM_DIMENSION, OX_ITEM_GHOST,  OX_ITEM_LINK,
                                         OX_ITEM_LOOP_NOTE};
    gboolean network = FALSE;
    if (!ox_record_read(file, "network", OX_FIELD_FLAG, &network))
        return FALSE;
    for (guint i = 0; network && i < G_N_ELEMENTS(foreign); i++) {
        const char *key = ox_item_class(foreign[i])->key;
        json_object *list = ox_record_take(file, key);
        if (json_object_is_type(list, json_type_array) && json_object_array_length(list) > 0)
            return OX_NATIVE_FAIL(file->reader, list, _("A network has no “%s”."), key);
    }
    OX_MODEL_SET(file->reader->model, OxSettings, OX_SETTINGS_ID, network, network);
    if (network)
        OX_MODEL_SET(file->reader->model, OxSettings, OX_SETTINGS_ID, method, OX_METHOD_RADAU);
    return TRUE;
}

static gboolean read_file(OxNativeReader *reader)
{
    json_object *root = reader->json->root;
    if (!json_object_is_type(root, json_type_object))
        return ox_problems_add_at(reader->problems, OX_SEVERITY_ERROR, 1,
                                  _("This is not an Oxbow model: it does not begin with a brace."));
    g_auto(OxRecord) file = {0};
    return ox_record_open(&file, reader, "", root) && read_header(&file) &&
           read_network_flag(&file) && ox_native_read_tables(&file) && read_lists(&file) &&
           read_settings(&file);
}

OxModel *ox_native_read(GBytes *bytes, OxLines *lines, GPtrArray *problems)
{
    g_autoptr(OxJson) json = ox_json_parse(bytes, problems);
    if (!json)
        return NULL;

    g_autoptr(OxModel) model = ox_model_new();
    g_autoptr(GHashTable) warned = g_hash_table_new(g_str_hash, g_str_equal);
    OxNativeReader reader = {model, json, lines, problems, .warned = warned};
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++)
        reader.handles[type] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean whole = read_file(&reader);
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++)
        g_hash_table_unref(reader.handles[type]);

    if (!whole)
        return NULL;
    ox_reading_finish(model);
    return g_steal_pointer(&model);
}
