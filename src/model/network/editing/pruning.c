/* Takes away junctions that are no longer needed. */
#include "model/network/editing/paths.h"

static guint count_wires(const OxModel *model, OxId junction)
{
    g_autoptr(GPtrArray) wires = ox_model_referrers(model, junction, OX_ITEM_WIRE);

    return wires->len;
}

/* A junction that always had one wire is the end of a wire that is still being drawn. */
static gboolean is_spent(const OxModel *model, const OxModel *before, const OxElement *junction)
{
    OxId id = junction->item.id;
    guint now = count_wires(model, id);
    guint earlier = ox_model_item(before, id) ? count_wires(before, id) : 0;

    return !junction->comment && (now == 2 ? earlier != 2 : now < 2 && now < earlier);
}

static gboolean are_wired(const OxModel *model, OxPin one, OxPin other)
{
    g_autoptr(GPtrArray) wires = ox_network_wires_at(model, one);
    gboolean wired = ox_pin_equal(one, other);

    OX_FOR_EACH(OxWire, wire, wires)
        wired |= ox_pin_equal(ox_wire_end(model, wire, 0), other) ||
                 ox_pin_equal(ox_wire_end(model, wire, 1), other);
    return wired;
}

/* Adds its neighbours to `pending`, as they may be spent in turn. */
static void remove_junction(OxModel *model, OxRoutes routes, OxId junction, GArray *pending)
{
    g_autoptr(GPtrArray) wires = ox_model_referrers(model, junction, OX_ITEM_WIRE);
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    OxPin ends[2] = {{0}};

    for (guint i = 0; i < wires->len; i++) {
        const OxWire *wire = wires->pdata[i];
        guint far = wire->from == junction;
        g_autoptr(GArray) half = ox_path_of(model, routes, wire, i == 0 ? far : !far);
        g_array_append_vals(path, half->data, half->len);
        ends[i] = ox_wire_end(model, wire, far);
        g_array_append_val(pending, ends[i].part);
    }
    gboolean bridges = wires->len == 2 && ends[0].part != junction && ends[1].part != junction;
    ox_model_remove(model, junction);
    if (bridges && !are_wired(model, ends[0], ends[1]))
        ox_path_lay(model, ends[0], ends[1], path);
}

void ox_network_prune(OxModel *model, OxRoutes routes, const OxModel *before)
{
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(OxId));

    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT))
        g_array_append_vals(pending, &part->item.id, ox_part_is_junction(part) ? 1 : 0);
    for (guint i = 0; i < pending->len; i++) {
        const OxElement *part = ox_model_element(model, g_array_index(pending, OxId, i));
        if (ox_part_is_junction(part) && is_spent(model, before, part))
            remove_junction(model, routes, part->item.id, pending);
    }
}
