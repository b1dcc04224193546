/* Decides what must come along when some items are copied out of a model. */
#include "model/formula.h"
#include "model/graft-dimensions.h"
#include "model/graft-modules.h"
#include "model/graft-private.h"
#include "model/modules.h"
#include "model/network/editing/copies.h"
#include "model/network/wiring.h"
#include "model/views.h"

static void need_name(Share *shares, OxId element)
{
    if (shares[element] == LEAVE)
        shares[element] = TAKE_NAME;
}

/* What lies outside the root would otherwise be taken for something of that name within it. */
static void share_outsiders(const OxModel *model, OxId root, Share *shares)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        const GArray *mentions = shares[element->item.id] == TAKE ? element->mentions : NULL;
        for (guint i = 0; mentions && i < mentions->len; i++) {
            const OxElement *named =
                ox_model_find_key(model, g_array_index(mentions, OxMention, i).key);
            if (named && !ox_module_is_within(model, named->module, root))
                need_name(shares, named->item.id);
        }
    }
}

static void share_dependants(const OxModel *model, Share *shares)
{
    OX_FOR_EACH(OxGhost, ghost, ox_model_items(model, OX_ITEM_GHOST)) {
        if (shares[ghost->item.id] == TAKE)
            need_name(shares, ghost->element);
    }
    OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK)) {
        if (shares[link->from_ghost ? link->from_ghost : link->from] == TAKE &&
            shares[link->to_ghost ? link->to_ghost : link->to] == TAKE)
            shares[link->item.id] = TAKE;
        if (shares[link->item.id] == TAKE) {
            need_name(shares, link->from);
            need_name(shares, link->to);
        }
    }
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (shares[element->item.id] == TAKE && element->rule.table)
            shares[element->rule.table] = TAKE;
    }
    /* These drop out later if an element of theirs stays behind. */
    OX_FOR_EACH(OxItem, note, ox_model_items(model, OX_ITEM_LOOP_NOTE))
        shares[note->id] = TAKE;
    OX_FOR_EACH(OxItem, slider, ox_model_items(model, OX_ITEM_SLIDER))
        shares[slider->id] = TAKE;
}

static void share_dimensions(const OxModel *model, Share *shares)
{
    g_autoptr(GPtrArray) taken = g_ptr_array_new();
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        if (shares[element->item.id] == TAKE)
            g_ptr_array_add(taken, (gpointer)element);
    g_autoptr(GPtrArray) needed = ox_graft_needed_dimensions(model, taken);
    OX_FOR_EACH(OxItem, dimension, needed)
        shares[dimension->id] = TAKE;
}

OxModel *ox_model_extract(const OxModel *model, const OxId *items, guint n_items)
{
    g_autofree Share *shares = g_new0(Share, ox_model_id_limit(model));
    gboolean is_network = ox_model_settings(model)->network;
    OxModel *part = is_network ? ox_network_model_new() : ox_model_new();

    g_autoptr(GArray) all = ox_graft_gather(model, items, n_items);
    OxId root = n_items ? ox_view_module(model, ox_model_view_of(model, items[0])) : 0;
    for (guint i = 0; i < all->len; i++)
        shares[g_array_index(all, OxId, i)] = TAKE;
    share_outsiders(model, root, shares);
    share_dependants(model, shares);
    share_dimensions(model, shares);
    if (is_network)
        ox_network_share_wires(model, shares);
    OX_MODEL_SET(part, OxSettings, OX_SETTINGS_ID, sketch, ox_model_settings(model)->sketch);
    ox_graft_shares(part, model, shares, root);
    return part;
}
