#include "results/columns.h"

#include "results/shared.h"

struct OxColumns {
    OxShares shares;
    GStringChunk *texts; /* of the names, which are many and short */
    GPtrArray *names;
    GArray *elements;       /* guint32 */
    GHashTable *by_element; /* to the column plus one */
};

OxColumns *ox_columns_new(void)
{
    OxColumns *columns = g_new0(OxColumns, 1);

    ox_shares_init(&columns->shares);
    columns->texts = g_string_chunk_new(4096);
    columns->names = g_ptr_array_new();
    columns->elements = g_array_new(FALSE, FALSE, sizeof(guint32));
    columns->by_element = g_hash_table_new(NULL, NULL);
    return columns;
}

OxColumns *ox_columns_ref(OxColumns *columns)
{
    ox_shares_add(&columns->shares);
    return columns;
}

void ox_columns_unref(OxColumns *columns)
{
    if (!ox_shares_drop(&columns->shares))
        return;
    g_string_chunk_free(columns->texts);
    g_ptr_array_unref(columns->names);
    g_array_unref(columns->elements);
    g_hash_table_unref(columns->by_element);
    g_free(columns);
}

void ox_columns_add(OxColumns *columns, const char *name, guint32 element)
{
    g_ptr_array_add(columns->names, g_string_chunk_insert(columns->texts, name));
    g_array_append_val(columns->elements, element);
    if (element != 0 && ox_columns_find(columns, element) < 0)
        g_hash_table_insert(columns->by_element, GUINT_TO_POINTER(element),
                            GUINT_TO_POINTER(columns->names->len));
}

guint ox_columns_count(const OxColumns *columns)
{
    return columns->names->len;
}

const char *ox_columns_name(const OxColumns *columns, guint column)
{
    return g_ptr_array_index(columns->names, column);
}

guint32 ox_columns_element(const OxColumns *columns, guint column)
{
    return g_array_index(columns->elements, guint32, column);
}

int ox_columns_find(const OxColumns *columns, guint32 element)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(columns->by_element, GUINT_TO_POINTER(element))) - 1;
}

/* They are side by side, so their end is found by halving. */
guint ox_columns_n_cells(const OxColumns *columns, guint32 element)
{
    int first = ox_columns_find(columns, element);
    if (first < 0)
        return 0;
    guint inside = first, beyond = ox_columns_count(columns);
    while (beyond - inside > 1) {
        guint middle = inside + (beyond - inside) / 2;
        *(ox_columns_element(columns, middle) == element ? &inside : &beyond) = middle;
    }
    return beyond - first;
}
