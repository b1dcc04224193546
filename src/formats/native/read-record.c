#include "formats/native/reader.h"

#include <glib/gi18n.h>

#define MAX_UNKNOWN_KEY_WARNINGS 50
#define USUAL_KEYS 16

gboolean ox_record_open(OxRecord *record, OxNativeReader *reader, const char *key,
                        json_object *value)
{
    *record = (OxRecord){reader, value, g_ptr_array_sized_new(USUAL_KEYS)};
    return json_object_is_type(value, json_type_object) ||
           OX_NATIVE_FAIL(reader, value, _("“%s” needs an object in braces here."), key);
}

void ox_record_clear(OxRecord *record)
{
    g_clear_pointer(&record->taken, g_ptr_array_unref);
}

/* A hand-written file may capitalise a key; the exact spelling comes first. Most keys that are
 * asked for are absent, which a look at the initials of the few present shows sooner than hashing.
 */
json_object *ox_record_take(OxRecord *record, const char *key)
{
    json_object_object_foreach(record->json, spelling, value) {
        if ((*spelling ^ *key) & ~('a' - 'A') || g_ascii_strcasecmp(spelling, key) != 0)
            continue;
        json_object *exact;
        gboolean is_outdone =
            strcmp(spelling, key) != 0 && json_object_object_get_ex(record->json, key, &exact);
        g_ptr_array_add(record->taken, is_outdone ? (gpointer)key : spelling);
        return is_outdone ? exact : value;
    }
    return NULL;
}

gboolean ox_record_require(OxRecord *record, const char *key)
{
    return ox_record_take(record, key) ||
           OX_NATIVE_FAIL(record->reader, record->json, _("The key “%s” is missing."), key);
}

static void warn_of_unknown_key(OxRecord *record, const char *key, json_object *value)
{
    OxNativeReader *reader = record->reader;
    if (g_str_equal(key, "$schema") ||
        g_hash_table_size(reader->warned) >= MAX_UNKNOWN_KEY_WARNINGS ||
        !g_hash_table_add(reader->warned, (gpointer)key))
        return;
    ox_problems_add_at(reader->problems, OX_SEVERITY_WARNING,
                       ox_json_line(reader->json, value ? value : record->json),
                       _("The key “%s” means nothing here. It is kept, but has no effect."), key);
}

void ox_record_keep_unknown(OxRecord *record, char **extra)
{
    g_autoptr(json_object) unknown = NULL;
    json_object_object_foreach(record->json, key, value) {
        if (g_ptr_array_find_with_equal_func(record->taken, key, g_str_equal, NULL))
            continue;
        warn_of_unknown_key(record, key, value);
        if (!unknown)
            unknown = json_object_new_object();
        json_object_object_add(unknown, key, json_object_get(value));
    }
    if (unknown) {
        g_autoptr(GString) text = g_string_new(NULL);
        ox_json_print(text, unknown);
        ox_text_set(extra, text->str);
    }
}

gboolean ox_record_read(OxRecord *record, const char *key, OxFieldType type, gpointer member)
{
    const OxField field = {.key = key, .type = type};
    return ox_native_read_value(record->reader, &field, ox_record_take(record, key), member);
}

gboolean ox_record_read_fields(OxRecord *record, OxItem *draft, const char *group)
{
    const OxItemClass *class = ox_item_class(draft->type);
    for (const OxField *field = class->fields; field < class->fields + class->n_fields; field++) {
        const char *key = ox_field_key_in(field, group);
        if (!key || !ox_field_is_plain(field, draft))
            continue;
        /* The first view and the top level have no name to give. */
        if (field->vital && field->target != OX_ITEM_VIEW && field->target != OX_ITEM_MODULE &&
            !ox_record_require(record, key))
            return FALSE;
        if (!ox_native_read_value(record->reader, field, ox_record_take(record, key),
                                  G_STRUCT_MEMBER_P(draft, field->offset)))
            return FALSE;
    }
    return TRUE;
}
