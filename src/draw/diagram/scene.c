#include "draw/diagram/parts.h"

#include "draw/circuit/pieces.h"
#include "model/edit.h"
#include "model/modules.h"
#include "model/notation.h"

static void shown_free(OxShown *shown)
{
    if (shown->item->type == OX_ITEM_WIRE) {
        g_clear_pointer(&((OxStrand *)shown)->route, g_array_unref);
    } else if (shown->item->type != OX_ITEM_LINK && shown->item->type != OX_ITEM_NOTE) {
        OxPicture *picture = (OxPicture *)shown;
        ox_item_unref(picture->element);
        g_clear_pointer(&picture->pipe, g_array_unref);
        g_clear_pointer(&picture->starts, g_array_unref);
    }
    ox_text_clear(&shown->text);
    ox_item_unref(shown->item);
    g_free(shown);
}

static void slot_clear(gpointer data)
{
    OxSlot *slot = data;
    g_clear_pointer(&slot->shown, shown_free);
}

OxScene *ox_scene_new(void)
{
    OxScene *scene = g_new0(OxScene, 1);
    scene->family = g_strdup("Sans");
    scene->slots = g_array_new(FALSE, TRUE, sizeof(OxSlot));
    g_array_set_clear_func(scene->slots, slot_clear);
    scene->pictures = g_ptr_array_new();
    scene->arrows = g_ptr_array_new();
    scene->cards = g_ptr_array_new();
    scene->badges = g_ptr_array_new_with_free_func((GDestroyNotify)ox_badge_free);
    scene->strands = g_ptr_array_new();
    scene->tracings = g_ptr_array_new_with_free_func((GDestroyNotify)ox_tracing_free);
    scene->phrases = ox_phrases_new();
    scene->space = ox_space_new();
    scene->bounds = OX_NO_BOX;
    return scene;
}

static void clear_sign_texts(OxScene *scene)
{
    for (guint i = 0; i < G_N_ELEMENTS(scene->sign_texts); i++)
        ox_text_clear(&scene->sign_texts[i]);
}

void ox_scene_free(OxScene *scene)
{
    if (!scene)
        return;
    ox_scene_forget(scene);
    clear_sign_texts(scene);
    g_array_unref(scene->slots);
    g_ptr_array_unref(scene->pictures);
    g_ptr_array_unref(scene->arrows);
    g_ptr_array_unref(scene->cards);
    g_ptr_array_unref(scene->badges);
    g_ptr_array_unref(scene->strands);
    g_ptr_array_unref(scene->tracings);
    g_hash_table_unref(scene->phrases);
    ox_space_free(scene->space);
    g_clear_object(&scene->context);
    g_free(scene->family);
    g_free(scene);
}

void ox_scene_set_font_family(OxScene *scene, const char *family)
{
    family = family && *family ? family : "Sans";
    if (!g_str_equal(family, scene->family))
        ox_scene_forget(scene);
    ox_text_set(&scene->family, family);
}

OxSlot *ox_scene_slot(const OxScene *scene, OxId id)
{
    return id < scene->slots->len ? &g_array_index(scene->slots, OxSlot, id) : NULL;
}

static gpointer find_shown(const OxScene *scene, OxId id, OxItemType type)
{
    const OxSlot *slot = ox_scene_slot(scene, id);
    OxShown *shown = slot ? slot->shown : NULL;
    return shown && shown->seen == scene->listed && shown->item->type == type ? shown : NULL;
}

OxPicture *ox_scene_picture(const OxScene *scene, OxId id)
{
    OxPicture *original = find_shown(scene, id, OX_ITEM_ELEMENT);
    OxPicture *module = find_shown(scene, id, OX_ITEM_MODULE);
    return original ? original : module ? module : find_shown(scene, id, OX_ITEM_GHOST);
}

OxArrow *ox_scene_arrow(const OxScene *scene, OxId id)
{
    return find_shown(scene, id, OX_ITEM_LINK);
}

OxCard *ox_scene_card(const OxScene *scene, OxId id)
{
    return find_shown(scene, id, OX_ITEM_NOTE);
}

OxStrand *ox_scene_strand(const OxScene *scene, OxId id)
{
    return find_shown(scene, id, OX_ITEM_WIRE);
}

static void drop_shown(OxScene *scene, OxSlot *slot)
{
    ox_space_release(scene->space, slot->shown->id);
    slot_clear(slot);
}

void ox_shown_take(const OxScene *scene, OxShown *shown, gconstpointer item)
{
    if (shown->item == item)
        return;
    ox_item_unref(shown->item);
    shown->item = ox_item_ref(item);
    shown->id = shown->item->id;
    shown->changed = scene->update;
}

gpointer ox_scene_show(OxScene *scene, GPtrArray *list, gconstpointer item, gsize size)
{
    const OxItem *current = item;
    OxSlot *slot = ox_scene_slot(scene, current->id);
    if (slot->shown && slot->shown->item->type != current->type)
        drop_shown(scene, slot);
    if (!slot->shown)
        slot->shown = g_malloc0(size);
    OxShown *shown = slot->shown;
    ox_shown_take(scene, shown, current);
    shown->seen = scene->update;
    g_ptr_array_add(list, shown);
    return shown;
}

static void drop_unseen(OxScene *scene)
{
    for (OxId id = 0; id < scene->slots->len; id++) {
        OxSlot *slot = ox_scene_slot(scene, id);
        if (slot->shown && slot->shown->seen != scene->update)
            drop_shown(scene, slot);
    }
}

static void start_afresh(OxScene *scene)
{
    scene->begun = scene->update + 1;
    g_array_set_size(scene->slots, 0);
    g_ptr_array_set_size(scene->badges, 0);
    g_hash_table_remove_all(scene->phrases);
    clear_sign_texts(scene);
    ox_space_free(scene->space);
    scene->space = ox_space_new();
    g_clear_object(&scene->context);
    scene->context = ox_text_context_new(scene->family);
}

static gboolean has_family(PangoContext *context, const char *family)
{
    return context && g_str_equal(family, pango_font_description_get_family(
                                              pango_context_get_font_description(context)));
}

static gboolean is_tangled(const OxModel *model)
{
    guint n_links = ox_model_items(model, OX_ITEM_LINK)->len;
    return n_links > 250 && n_links > 3 * ox_model_items(model, OX_ITEM_ELEMENT)->len;
}

/* Takes in what bears on every part. */
static void begin_update(OxScene *scene, const OxModel *model, OxId view)
{
    const OxSettings *settings = ox_model_settings(model);
    gboolean running = ox_model_wants_to_run(model);
    if (!has_family(scene->context, scene->family) || scene->sketch != settings->sketch ||
        scene->running != running || scene->names_only != settings->names_only ||
        scene->tangled != is_tangled(model))
        start_afresh(scene);
    scene->view = view;
    scene->module = ox_view_module(model, view);
    scene->sketch = settings->sketch;
    scene->running = running;
    scene->names_only = settings->names_only;
    scene->tangled = is_tangled(model);
    scene->notation = settings->notation;
    scene->listed = ++scene->update;
    for (guint i = 0; i < G_N_ELEMENTS(scene->sign_texts); i++)
        ox_text_shape(&scene->sign_texts[i], scene->context, ox_sign_symbol(i, OX_NOTATION_LETTERS),
                      (OxTextStyle){.size = 14.5, .wrap = 40, .bold = TRUE});

    g_array_set_size(scene->slots, MAX(scene->slots->len, ox_model_id_limit(model)));
    for (OxId id = 0; id < scene->slots->len; id++) {
        ox_scene_slot(scene, id)->pictures = NULL;
        ox_scene_slot(scene, id)->leads_off_view = FALSE;
        ox_scene_slot(scene, id)->drawn_as = 0;
    }
    g_ptr_array_set_size(scene->pictures, 0);
    g_ptr_array_set_size(scene->arrows, 0);
    g_ptr_array_set_size(scene->cards, 0);
    g_ptr_array_set_size(scene->strands, 0);
    ox_space_settle(scene->space);
}

static OxBox whole_bounds(const OxScene *scene)
{
    const GPtrArray *lists[] = {scene->pictures, scene->arrows, scene->cards, scene->strands};
    OxBox bounds = OX_NO_BOX;
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        OX_FOR_EACH(OxShown, shown, lists[i])
            bounds = ox_box_union(bounds, shown->bounds);
    }
    OX_FOR_EACH(OxBadge, badge, scene->badges)
        bounds = ox_box_union(bounds, ox_badge_bounds(badge));
    return bounds;
}

static void list_parts(OxScene *scene, const OxModel *model, OxId view)
{
    begin_update(scene, model, view);
    ox_scene_collect_pictures(scene, model);
    ox_scene_collect_modules(scene, model);
    ox_scene_collect_cards(scene, model);
    ox_scene_collect_arrows(scene, model);
    ox_scene_collect_crossings(scene, model);
    if (ox_model_settings(model)->network)
        ox_scene_collect_network(scene, model);
    drop_unseen(scene);
}

static void follow_moves(OxScene *scene, const OxModel *model, const GPtrArray *moved)
{
    scene->update++;
    ox_space_settle(scene->space);
    OX_FOR_EACH(OxItem, item, moved)
        ox_scene_follow_move(scene, model, item);
}

void ox_scene_update(OxScene *scene, const OxModel *model, OxId view, const OxLoopList *loops)
{
    g_autoptr(GPtrArray) moved = ox_scene_recall(scene, model, view, loops);
    if (moved)
        follow_moves(scene, model, moved);
    else
        list_parts(scene, model, view);
    ox_scene_lay_pipes(scene);
    ox_scene_lay_wires(scene);
    ox_scene_lay_arrows(scene, model, loops);
    ox_scene_place_signs(scene);
    ox_scene_place_names(scene);
    ox_scene_place_marks(scene, model);
    ox_scene_place_badges(scene, model, loops);
    scene->bounds = whole_bounds(scene);
    /* The values of a run are placed as they are painted, and a fitted view must hold them. */
    if (scene->strands->len > 0) {
        scene->bounds.left -= OX_READING_REACH;
        scene->bounds.right += OX_READING_REACH;
    }
}
