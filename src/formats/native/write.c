/* The layout of an .oxbow file: one item a line, and names for those that have none. */
#include "formats/native/keys.h"
#include "formats/native/native.h"
#include "formats/native/writer.h"
#include "model/modules.h"
#include "model/tables.h"

/* Counts each name apart, so that a new ghost of one element renumbers no other's. */
static char *next_handle(GHashTable *uses, const char *name)
{
    char *handle = NULL;
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(uses, name));
    do {
        g_free(handle);
        handle = g_strdup_printf("%s #%u", name, ++count);
    } while (g_hash_table_contains(uses, handle));
    g_hash_table_insert(uses, g_strdup(name), GUINT_TO_POINTER(count));
    g_hash_table_insert(uses, g_strdup(handle), NULL);
    return handle;
}

static void assign_handles(OxNativeWriter *writer)
{
    g_autoptr(GHashTable) uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GPtrArray *views = ox_model_items(writer->model, OX_ITEM_VIEW);
    OX_FOR_EACH(OxView, view, views) {
        if (view->name && !g_hash_table_contains(uses, view->name)) {
            g_hash_table_insert(uses, g_strdup(view->name), NULL);
            writer->handles[view->item.id] = g_strdup(view->name);
        } else {
            writer->handles[view->item.id] = next_handle(uses, view->name ? view->name : "view");
        }
    }
    const GPtrArray *ghosts = ox_model_items(writer->model, OX_ITEM_GHOST);
    OX_FOR_EACH(OxGhost, ghost, ghosts)
        writer->handles[ghost->item.id] =
            next_handle(uses, ox_model_element(writer->model, ghost->element)->name);
    OX_FOR_EACH(OxNote, note, ox_model_items(writer->model, OX_ITEM_NOTE)) {
        g_autoptr(GPtrArray) steps =
            ox_model_referrers(writer->model, note->item.id, OX_ITEM_SLIDE);
        if (steps->len > 0)
            writer->handles[note->item.id] = next_handle(uses, "note");
    }
}

static void print_key(GString *out, const char *key)
{
    g_autoptr(json_object) name = json_object_new_string(key);
    g_string_append(out, ",\n  ");
    ox_json_print(out, name);
    g_string_append(out, ": ");
}

static void print_settings(const OxNativeWriter *writer, GString *out)
{
    g_autoptr(json_object) object = ox_native_new_settings(writer);
    json_object_object_foreach(object, key, value) {
        print_key(out, key);
        ox_json_print(out, value);
    }
}

static void print_list(const OxNativeWriter *writer, GString *out, OxItemType type)
{
    g_autoptr(GPtrArray) modules =
        type == OX_ITEM_MODULE ? ox_model_modules_outside_in(writer->model) : NULL;
    const GPtrArray *items = modules ? modules : ox_model_items(writer->model, type);
    if (items->len == 0 && type != OX_ITEM_ELEMENT)
        return;
    print_key(out, ox_item_class(type)->key);
    g_string_append_c(out, '[');
    for (guint i = 0; i < items->len; i++) {
        g_autoptr(json_object) object = ox_native_new_item(writer, items->pdata[i]);
        g_string_append(out, i ? ",\n    " : "\n    ");
        ox_json_print(out, object);
    }
    g_string_append(out, items->len ? "\n  ]" : "]");
}

static void print_tables(const OxNativeWriter *writer, GString *out)
{
    const GPtrArray *tables = ox_model_items(writer->model, OX_ITEM_TABLE);
    if (tables->len == 0)
        return;
    print_key(out, ox_item_class(OX_ITEM_TABLE)->key);
    OX_FOR_EACH(OxTable, table, tables) {
        g_autoptr(json_object) name = json_object_new_string(table->name);
        json_object *pairs = ox_native_new_points(table->points);
        g_autoptr(json_object) points = pairs ? pairs : json_object_new_array();
        g_string_append(out, table == tables->pdata[0] ? "{\n    " : ",\n    ");
        ox_json_print(out, name);
        g_string_append(out, ": ");
        ox_json_print(out, points);
    }
    g_string_append(out, "\n  }");
}

GBytes *ox_native_write(const OxModel *model, GPtrArray *problems)
{
    OxId limit = ox_model_id_limit(model);
    OxNativeWriter writer = {model, g_new0(char *, limit)};
    assign_handles(&writer);

    GString *out = g_string_new(NULL);
    g_string_printf(out, "{\n  \"format\": \"%s\",\n  \"version\": %d", OX_NATIVE_FORMAT,
                    OX_NATIVE_VERSION);
    print_settings(&writer, out);
    print_tables(&writer, out);
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++)
        if (ox_item_type_is_listed(type))
            print_list(&writer, out, type);
    g_string_append(out, "\n}\n");

    for (OxId id = 0; id < limit; id++)
        g_free(writer.handles[id]);
    g_free(writer.handles);
    return g_string_free_to_bytes(out);
}
