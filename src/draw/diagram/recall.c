/* Remembers the model that a scene shows, to tell when things in it have only been moved. A drag's
 * update can then leave alone all that is not near them. */
#include "draw/diagram/digest.h"
#include "draw/diagram/parts.h"
#include "model/fields.h"

/* With more, looking round each takes as long as going through everything. */
#define MOST_MOVED 500

/* Whether it is on the view both before and after, and only its geometry differs. */
static gboolean has_only_moved(const OxScene *scene, const OxItem *before, const OxItem *after)
{
    const OxSlot *slot = ox_scene_slot(scene, after->id);
    if (!slot || !slot->shown || slot->shown->item != before ||
        ox_item_compare(before, after) & ~OX_CHANGE_LAYOUT)
        return FALSE;
    switch (after->type) {
    case OX_ITEM_ELEMENT:
        return ox_point_is_set(((const OxElement *)after)->at);
    case OX_ITEM_GHOST:
        return ox_point_is_set(((const OxGhost *)after)->at) &&
               ((const OxGhost *)after)->element == ((const OxGhost *)before)->element;
    case OX_ITEM_NOTE:
        return ox_point_is_set(((const OxNote *)after)->at) &&
               ((const OxNote *)after)->view == scene->view;
    default:
        return FALSE;
    }
}

/* Makes `known` the same as `items`. FALSE if they differed in more than moves. */
static gboolean recall_items(const OxScene *scene, GPtrArray *known, const GPtrArray *items,
                             GPtrArray *moved)
{
    gboolean only_moved = known->len == items->len;
    g_ptr_array_set_size(known, (int)items->len);
    for (guint i = 0; i < items->len; i++) {
        if (known->pdata[i] == items->pdata[i])
            continue;
        only_moved = only_moved && moved->len < MOST_MOVED &&
                     has_only_moved(scene, known->pdata[i], items->pdata[i]);
        if (only_moved)
            g_ptr_array_add(moved, items->pdata[i]);
        ox_item_unref(known->pdata[i]);
        known->pdata[i] = (gpointer)ox_item_ref(items->pdata[i]);
    }
    return only_moved;
}

static guint64 digest_loops(const OxLoopList *loops)
{
    guint64 digest = 0;
    for (guint i = 0; loops && i < loops->loops->len; i++) {
        const OxLoop *loop = loops->loops->pdata[i];
        for (guint step = 0; step < loop->length; step++)
            digest = ox_digest_add(digest, (guint64)loop->steps[step].element << 32 |
                                               loop->steps[step].link);
        digest = ox_digest_add(digest, 0);
    }
    return digest;
}

static void drop_item(gpointer item)
{
    ox_item_unref(item);
}

GPtrArray *ox_scene_recall(OxScene *scene, const OxModel *model, OxId view, const OxLoopList *loops)
{
    g_autoptr(GPtrArray) moved = g_ptr_array_new();
    guint64 loops_digest = digest_loops(loops);
    /* Wires, and links into modules, are laid afresh each time. */
    gboolean only_moved = view == scene->view && loops_digest == scene->known_loops &&
                          !scene->has_modules && !ox_model_settings(model)->network;
    scene->known_loops = loops_digest;
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++) {
        if (!scene->known[type])
            scene->known[type] = g_ptr_array_new_with_free_func(drop_item);
        only_moved &= recall_items(scene, scene->known[type], ox_model_items(model, type), moved);
    }
    return only_moved ? g_steal_pointer(&moved) : NULL;
}

void ox_scene_forget(OxScene *scene)
{
    for (OxItemType type = 0; type < OX_N_ITEM_TYPES; type++)
        g_clear_pointer(&scene->known[type], g_ptr_array_unref);
}
