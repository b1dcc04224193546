#include "loops/slides/order.h"

#include "model/network/components.h"

typedef struct {
    const OxModel *model;
    GHashTable *met;
    GArray *queue;
} Spread;

static void meet(Spread *spread, OxId one, OxId other)
{
    const OxId ends[] = {one, other};
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        if (ends[i] && g_hash_table_add(spread->met, GUINT_TO_POINTER(ends[i])))
            g_array_append_val(spread->queue, ends[i]);
    }
}

static void meet_neighbours(Spread *spread, OxId id)
{
    const OxElement *element = ox_model_element(spread->model, id);
    g_autoptr(GPtrArray) flows = ox_model_referrers(spread->model, id, OX_ITEM_ELEMENT);
    g_autoptr(GPtrArray) links = ox_model_referrers(spread->model, id, OX_ITEM_LINK);
    g_autoptr(GPtrArray) wires = ox_model_referrers(spread->model, id, OX_ITEM_WIRE);
    meet(spread, element->from, element->to);
    OX_FOR_EACH(OxItem, flow, flows)
        meet(spread, flow->id, 0);
    OX_FOR_EACH(OxLink, link, links)
        meet(spread, link->from, link->to);
    OX_FOR_EACH(OxWire, wire, wires)
        meet(spread, wire->from, wire->to);
}

static gboolean has_role(const OxElement *element, OxRole role)
{
    return ox_part_component(element) && ox_part_component(element)->role == role;
}

static gboolean is_source_or_stock(const OxModel *model, const OxElement *element)
{
    return element->kind == OX_STOCK || has_role(element, OX_ROLE_ACROSS_SOURCE) ||
           has_role(element, OX_ROLE_THROUGH_SOURCE);
}

static gboolean is_first_cause(const OxModel *model, const OxElement *element)
{
    g_autoptr(GPtrArray) causes = ox_model_links_into(model, element->item.id);
    return causes->len == 0;
}

static void spread_from(Spread *spread, OxId start)
{
    guint next = spread->queue->len;
    meet(spread, start, 0);
    for (; next < spread->queue->len; next++)
        meet_neighbours(spread, g_array_index(spread->queue, OxId, next));
}

GArray *ox_elements_in_teaching_order(const OxModel *model)
{
    static gboolean (*const starts[])(const OxModel *, const OxElement *) = {is_source_or_stock,
                                                                             is_first_cause, NULL};
    g_autoptr(GHashTable) met = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(OxId));
    Spread spread = {model, met, queue};
    for (guint i = 0; i < G_N_ELEMENTS(starts); i++) {
        OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
            if (!starts[i] || starts[i](model, element))
                spread_from(&spread, element->item.id);
        }
    }
    GArray *order = g_array_new(FALSE, FALSE, sizeof(OxId));
    for (guint i = 0; i < queue->len; i++) {
        OxId id = g_array_index(queue, OxId, i);
        if (!has_role(ox_model_element(model, id), OX_ROLE_JUNCTION))
            g_array_append_val(order, id);
    }
    return order;
}
