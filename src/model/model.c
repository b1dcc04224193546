#include "model/model-private.h"

#include "expr/name.h"
#include "model/expansion.h"
#include "model/macro-body.h"

static guint hash_link(gconstpointer data)
{
    const OxLink *link = data;
    return link->from * 2654435761U + link->to;
}

static gboolean same_ends(gconstpointer a, gconstpointer b)
{
    const OxLink *first = a, *second = b;
    return first->from == second->from && first->to == second->to;
}

static OxModel *new_empty(void)
{
    OxModel *model = g_new0(OxModel, 1);
    model->slots = g_ptr_array_new();
    model->referrers = g_ptr_array_new();
    model->places = g_array_new(FALSE, TRUE, sizeof(guint));
    for (guint type = 0; type < OX_N_ITEM_TYPES; type++)
        model->items[type] = g_ptr_array_new();
    model->names = g_hash_table_new(ox_key_hash, g_str_equal);
    model->modules = g_hash_table_new(g_str_hash, g_str_equal);
    model->macros = g_hash_table_new(g_str_hash, g_str_equal);
    model->links = g_hash_table_new(hash_link, same_ends);
    model->history = ox_history_new();
    return model;
}

void ox_model_reserve_ids(OxModel *model, OxId limit)
{
    if (limit <= model->slots->len)
        return;
    g_ptr_array_set_size(model->slots, limit);
    g_ptr_array_set_size(model->referrers, limit);
    g_array_set_size(model->places, limit);
}

OxModel *ox_model_new(void)
{
    OxModel *model = new_empty();
    ox_model_reserve_ids(model, OX_SETTINGS_ID);
    ox_model_put(model, ox_item_new(OX_ITEM_SETTINGS));
    return model;
}

OxModel *ox_model_copy(const OxModel *model)
{
    OxModel *copy = new_empty();
    ox_model_reserve_ids(copy, model->slots->len);
    for (OxId id = 1; id < model->slots->len; id++)
        ox_model_store(copy, id, ox_model_item(model, id));
    return copy;
}

void ox_model_free(OxModel *model)
{
    if (!model)
        return;
    ox_history_free(model->history);
    g_clear_pointer(&model->expansion, ox_expansion_free);
    g_clear_pointer(&model->units, ox_units_free);
    g_hash_table_unref(model->names);
    g_hash_table_unref(model->modules);
    g_hash_table_unref(model->macros);
    g_clear_pointer(&model->macro_facts, g_hash_table_unref);
    g_hash_table_unref(model->links);
    for (guint type = 0; type < OX_N_ITEM_TYPES; type++)
        g_ptr_array_unref(model->items[type]);
    for (OxId id = 0; id < model->slots->len; id++) {
        ox_item_unref(model->slots->pdata[id]);
        if (model->referrers->pdata[id])
            g_array_unref(model->referrers->pdata[id]);
    }
    g_ptr_array_unref(model->slots);
    g_ptr_array_unref(model->referrers);
    g_array_unref(model->places);
    g_free(model);
}

const OxItem *ox_model_item(const OxModel *model, OxId id)
{
    return id < model->slots->len ? model->slots->pdata[id] : NULL;
}

gconstpointer ox_model_get(const OxModel *model, OxItemType type, OxId id)
{
    const OxItem *item = ox_model_item(model, id);
    return item && item->type == type ? item : NULL;
}

const OxElement *ox_model_element(const OxModel *model, OxId id)
{
    return ox_model_get(model, OX_ITEM_ELEMENT, id);
}

const OxLink *ox_model_link(const OxModel *model, OxId id)
{
    return ox_model_get(model, OX_ITEM_LINK, id);
}

const OxSettings *ox_model_settings(const OxModel *model)
{
    return model->slots->pdata[OX_SETTINGS_ID];
}

const GPtrArray *ox_model_items(const OxModel *model, OxItemType type)
{
    return model->items[type];
}

OxId ox_model_id_limit(const OxModel *model)
{
    return model->slots->len;
}

const OxElement *ox_model_find_key(const OxModel *model, const char *key)
{
    return g_hash_table_lookup(model->names, key);
}

char *ox_model_name_key(const OxModel *model, const char *name)
{
    return ox_model_settings(model)->network ? g_strstrip(g_strdup(name)) : ox_name_key(name);
}

const OxElement *ox_model_find(const OxModel *model, const char *name)
{
    g_autofree char *key = ox_model_name_key(model, name);
    return ox_model_find_key(model, key);
}

const OxLink *ox_model_find_link(const OxModel *model, OxId from, OxId to)
{
    return g_hash_table_lookup(model->links, &(OxLink){.from = from, .to = to});
}

const OxSlider *ox_model_find_slider(const OxModel *model, OxId element, const char *number)
{
    g_autoptr(GPtrArray) sliders = ox_model_referrers(model, element, OX_ITEM_SLIDER);
    OX_FOR_EACH(OxSlider, slider, sliders) {
        if (g_strcmp0(slider->number, number) == 0)
            return slider;
    }
    return NULL;
}

static GHashTable *index_of(const OxModel *model, const OxItem *module_or_macro)
{
    return module_or_macro->type == OX_ITEM_MODULE ? model->modules : model->macros;
}

/* While a step is undone, another item may already have taken this one's name or ends. */
static void unindex(OxModel *model, const OxItem *item)
{
    char **key = ox_item_own_key((OxItem *)item);
    if (key && g_hash_table_lookup(index_of(model, item), *key) == item)
        g_hash_table_remove(index_of(model, item), *key);
    const OxElement *element = (const OxElement *)item;
    if (item->type == OX_ITEM_ELEMENT && ox_model_find_key(model, element->key) == element)
        g_hash_table_remove(model->names, element->key);
    if (item->type == OX_ITEM_LINK && g_hash_table_lookup(model->links, item) == item)
        g_hash_table_remove(model->links, item);
}

static void index_item(OxModel *model, const OxItem *item)
{
    char **key = ox_item_own_key((OxItem *)item);
    if (key)
        g_hash_table_replace(index_of(model, item), *key, (gpointer)item);
    if (item->type == OX_ITEM_ELEMENT)
        g_hash_table_replace(model->names, ((const OxElement *)item)->key, (gpointer)item);
    if (item->type == OX_ITEM_LINK)
        g_hash_table_add(model->links, (gpointer)item);
}

/* Expanding a large array takes a while, and a formula's links only show what it says. */
static gboolean changes_cells(const OxModel *model, const OxItem *old, const OxItem *item)
{
    const OxLink *before = (const OxLink *)old, *after = (const OxLink *)item;
    if (old && item && item->type == OX_ITEM_LINK && before->to == after->to) {
        const OxElement *target = ox_model_element(model, after->to);
        if (target && target->formula)
            return FALSE;
    }
    return (ox_item_compare(old, item) & (OX_CHANGE_NUMBERS | OX_CHANGE_STRUCTURE)) != 0;
}

void ox_model_store(OxModel *model, OxId id, const OxItem *item)
{
    const OxItem *old = ox_model_item(model, id);
    if (old == item)
        return;
    if (model->expansion && changes_cells(model, old, item))
        g_clear_pointer(&model->expansion, ox_expansion_free);
    if (model->units && ox_item_compare(old, item) & ~OX_CHANGE_LAYOUT)
        g_clear_pointer(&model->units, ox_units_free);
    if ((item ? item : old)->type == OX_ITEM_MACRO)
        g_clear_pointer(&model->macro_facts, g_hash_table_unref);
    ox_model_update_lists(model, id, old, item);
    if (old)
        unindex(model, old);
    if (item)
        index_item(model, item);
    model->slots->pdata[id] = (gpointer)ox_item_ref(item);
    ox_item_unref(old);
}

static void replace(OxModel *model, OxId id, const OxItem *item)
{
    ox_history_record(model->history, id, ox_model_item(model, id), item);
    ox_model_store(model, id, item);
}

/* The item that already has this one's name or ends. */
static const OxItem *rival_of(const OxModel *model, const OxItem *item)
{
    if (item->type == OX_ITEM_ELEMENT)
        return g_hash_table_lookup(model->names, ((const OxElement *)item)->key);
    return item->type == OX_ITEM_LINK ? g_hash_table_lookup(model->links, item) : NULL;
}

OxId ox_model_put(OxModel *model, gpointer draft)
{
    OxItem *item = draft;
    ox_item_derive(model, item);
    const OxItem *rival = rival_of(model, item);
    g_return_val_if_fail(!rival || rival->id == item->id, 0);
    if (!item->id) {
        item->id = ox_model_id_limit(model);
        ox_model_reserve_ids(model, item->id + 1);
    }
    OxId id = item->id;
    /* The settings' unknown keys are not compared, so they are always stored. */
    if (id == OX_SETTINGS_ID || ox_item_compare(ox_model_item(model, id), item))
        replace(model, id, item);
    ox_item_unref(item);
    return id;
}

void ox_model_put_flat(OxModel *model, OxElement *draft)
{
    draft->mentions = draft->formula ? ox_mentions_new(model, draft->formula) : NULL;
    draft->makes_calls = draft->formula && ox_expr_makes_calls(draft->formula);
    ox_model_store(model, draft->item.id, &draft->item);
    ox_item_unref(draft);
}

/* Recursion goes only as deep as a chain of vital fields: a view, its ghosts, their links; or
 * modules within modules. */
void ox_model_remove(OxModel *model, OxId id)
{
    if (id == OX_SETTINGS_ID || !ox_model_item(model, id))
        return;
    const OxModule *module = ox_model_get(model, OX_ITEM_MODULE, id);
    OxId page = module ? module->page : 0;
    replace(model, id, NULL);
    const GArray *ids = model->referrers->pdata[id];
    while (ids && ids->len > 0) {
        OxId referrer = g_array_index(ids, OxId, ids->len - 1);
        OxItem *draft = ox_item_copy(ox_model_item(model, referrer));
        if (ox_item_forget(draft, id)) {
            ox_model_put(model, draft);
        } else {
            ox_item_unref(draft);
            ox_model_remove(model, referrer);
        }
    }
    if (page)
        ox_model_remove_page(model, page);
}
