/* A model's lists of items, all by rising id: those of each type, and those that refer to each
 * item. Replacing an item takes the same time however long they are. */
#include "model/model-private.h"

/* Where `id` is, or belongs, among `length` rising ids. */
static guint place_of(OxId id, gconstpointer list, guint length,
                      OxId (*id_at)(gconstpointer, guint))
{
    if (length == 0 || id_at(list, length - 1) < id)
        return length;
    guint low = 0, high = length;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (id_at(list, middle) < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static OxId plain_id_at(gconstpointer ids, guint index)
{
    return ((const OxId *)ids)[index];
}

static OxId item_id_at(gconstpointer items, guint index)
{
    return ((const OxItem *const *)items)[index]->id;
}

static GArray *referrers_of(const OxModel *model, OxId id)
{
    return id < model->referrers->len ? model->referrers->pdata[id] : NULL;
}

/* A much-read constant has thousands of links, and the model may have hardly any ghosts. */
static GPtrArray *find_among_few(const GPtrArray *items, const GArray *ids)
{
    GPtrArray *found = g_ptr_array_new();
    OX_FOR_EACH(OxItem, item, items) {
        guint place = place_of(item->id, ids->data, ids->len, plain_id_at);
        if (place < ids->len && g_array_index(ids, OxId, place) == item->id)
            g_ptr_array_add(found, (gpointer)item);
    }
    return found;
}

GPtrArray *ox_model_referrers(const OxModel *model, OxId id, OxItemType type)
{
    const GArray *ids = referrers_of(model, id);
    if (ids && model->items[type]->len < ids->len / g_bit_storage(ids->len))
        return find_among_few(model->items[type], ids);
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; ids && i < ids->len; i++) {
        gconstpointer item = ox_model_get(model, type, g_array_index(ids, OxId, i));
        if (item)
            g_ptr_array_add(found, (gpointer)item);
    }
    return found;
}

static GPtrArray *links_at(const OxModel *model, OxId element, gboolean inbound)
{
    GPtrArray *links = g_ptr_array_new();
    const GArray *ids = referrers_of(model, element);
    for (guint i = 0; ids && i < ids->len; i++) {
        const OxLink *link = ox_model_link(model, g_array_index(ids, OxId, i));
        if (link && (inbound ? link->to : link->from) == element)
            g_ptr_array_add(links, (gpointer)link);
    }
    return links;
}

GPtrArray *ox_model_links_into(const OxModel *model, OxId element)
{
    return links_at(model, element, TRUE);
}

GPtrArray *ox_model_links_from(const OxModel *model, OxId element)
{
    return links_at(model, element, FALSE);
}

static void add_referrer(const OxItem *item, OxId target, gpointer data)
{
    OxModel *model = data;
    g_return_if_fail(target < model->referrers->len);
    if (!referrers_of(model, target))
        model->referrers->pdata[target] = g_array_new(FALSE, FALSE, sizeof(OxId));
    GArray *ids = referrers_of(model, target);
    guint place = place_of(item->id, ids->data, ids->len, plain_id_at);
    if (place == ids->len || g_array_index(ids, OxId, place) != item->id)
        g_array_insert_val(ids, place, item->id);
}

static void remove_referrer(const OxItem *item, OxId target, gpointer model)
{
    GArray *ids = referrers_of(model, target);
    guint place = place_of(item->id, ids->data, ids->len, plain_id_at);
    if (place < ids->len && g_array_index(ids, OxId, place) == item->id)
        g_array_remove_index(ids, place);
}

/* What many refer to has a long list, which an edit that keeps its targets need not shift. */
static void update_referrers(OxModel *model, const OxItem *old, const OxItem *item)
{
    if (old && item && ox_item_has_same_targets(old, item))
        return;
    if (old)
        ox_item_foreach_target(old, remove_referrer, model);
    if (item)
        ox_item_foreach_target(item, add_referrer, model);
}

static void update_list(OxModel *model, OxId id, const OxItem *old, const OxItem *item)
{
    GPtrArray *items = model->items[(item ? item : old)->type];
    guint *place = &g_array_index(model->places, guint, id);
    if (!old || *place >= items->len || items->pdata[*place] != old)
        *place = place_of(id, items->pdata, items->len, item_id_at);
    if (!item)
        g_ptr_array_remove_index(items, *place);
    else if (!old)
        g_ptr_array_insert(items, (int)*place, (gpointer)item);
    else
        items->pdata[*place] = (gpointer)item;
}

void ox_model_update_lists(OxModel *model, OxId id, const OxItem *old, const OxItem *item)
{
    update_list(model, id, old, item);
    update_referrers(model, old, item);
}
