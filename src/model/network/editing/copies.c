#include "model/network/editing/copies.h"

#include "model/network/editing/editing.h"

static OxId other_end(const OxWire *wire, OxId part)
{
    return wire->from == part ? wire->to : wire->from;
}

/* A junction that was not asked for comes along only if it joins two things that do. */
static void leave_dead_ends(const OxModel *model, Share *shares, GArray *pending,
                            const gboolean *unasked)
{
    for (guint i = 0; i < pending->len; i++) {
        OxId junction = g_array_index(pending, OxId, i), last = 0;
        if (!unasked[junction] || shares[junction] != TAKE)
            continue;
        g_autoptr(GPtrArray) wires = ox_model_referrers(model, junction, OX_ITEM_WIRE);
        guint count = 0;
        OX_FOR_EACH(OxWire, wire, wires) {
            if (shares[other_end(wire, junction)] == TAKE) {
                last = other_end(wire, junction);
                count++;
            }
        }
        if (count < 2) {
            shares[junction] = LEAVE;
            g_array_append_val(pending, last);
        }
    }
}

void ox_network_share_wires(const OxModel *model, Share *shares)
{
    g_autofree gboolean *unasked = g_new0(gboolean, ox_model_id_limit(model));
    g_autoptr(GArray) junctions = g_array_new(FALSE, FALSE, sizeof(OxId));

    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (ox_part_is_junction(part) && shares[part->item.id] != TAKE) {
            shares[part->item.id] = TAKE;
            unasked[part->item.id] = TRUE;
            g_array_append_vals(junctions, &part->item.id, 1);
        }
    }
    leave_dead_ends(model, shares, junctions, unasked);
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE))
        shares[wire->item.id] =
            shares[wire->from] == TAKE && shares[wire->to] == TAKE ? TAKE : LEAVE;
}

static char *dup_stem(const char *name)
{
    gsize length = strlen(name);

    while (length > 1 && g_ascii_isdigit(name[length - 1]))
        length--;
    return g_strndup(name, length);
}

GHashTable *ox_network_fresh_names(const OxModel *model, const OxModel *source)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    OX_FOR_EACH(OxElement, part, ox_model_items(source, OX_ITEM_ELEMENT)) {
        if (!ox_model_find(model, part->name))
            continue;
        char *stem = dup_stem(part->name), *name = NULL;
        guint number = GPOINTER_TO_UINT(g_hash_table_lookup(counts, stem));
        do {
            g_free(name);
            name = g_strdup_printf("%s%u", stem, ++number);
        } while (ox_model_find(model, name) || ox_model_find(source, name));
        g_hash_table_insert(counts, stem, GUINT_TO_POINTER(number));
        g_hash_table_insert(names, part->name, name);
    }
    return names;
}
