#include "draw/diagram/excerpt.h"

#include "draw/circuit/pieces.h"
#include "draw/diagram/brush.h"

static void keep(GHashTable *kept, OxId id)
{
    g_hash_table_add(kept, GUINT_TO_POINTER(id));
}

/* No link or pipe is left pointing at nothing. */
static void keep_ends(const OxScene *scene, GHashTable *kept)
{
    OX_FOR_EACH(OxArrow, arrow, scene->arrows) {
        if (ox_id_set_has(kept, arrow->shown.id)) {
            keep(kept, arrow->from->shown.id);
            keep(kept, arrow->to->shown.id);
        }
    }
    OX_FOR_EACH(OxStrand, strand, scene->strands) {
        if (ox_id_set_has(kept, strand->shown.id)) {
            keep(kept, strand->pins[0].part);
            keep(kept, strand->pins[1].part);
        }
    }
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (picture->pipe && ox_id_set_has(kept, picture->shown.id)) {
            keep(kept, picture->stocks[0]);
            keep(kept, picture->stocks[1]);
        }
    }
}

static void keep_joins(const OxScene *scene, GHashTable *kept)
{
    OX_FOR_EACH(OxArrow, arrow, scene->arrows) {
        if (ox_id_set_has(kept, arrow->from->shown.id) && ox_id_set_has(kept, arrow->to->shown.id))
            keep(kept, arrow->shown.id);
    }
    OX_FOR_EACH(OxStrand, strand, scene->strands) {
        if (ox_id_set_has(kept, strand->pins[0].part) && ox_id_set_has(kept, strand->pins[1].part))
            keep(kept, strand->shown.id);
    }
}

static void drop_others(GPtrArray *parts, GHashTable *kept)
{
    guint n_kept = 0;
    for (guint i = 0; i < parts->len; i++) {
        const OxShown *shown = parts->pdata[i];
        if (ox_id_set_has(kept, shown->id))
            parts->pdata[n_kept++] = parts->pdata[i];
    }
    g_ptr_array_set_size(parts, (int)n_kept);
}

static void cut_down(OxScene *scene, GHashTable *kept)
{
    ox_scene_forget(scene);
    drop_others(scene->pictures, kept);
    drop_others(scene->arrows, kept);
    drop_others(scene->cards, kept);
    drop_others(scene->strands, kept);
    ox_scene_trace_nodes(scene);
    OX_FOR_PARTS(OxPicture, picture, scene->pictures) {
        for (guint i = picture->starts ? picture->starts->len : 0; i-- > 0;)
            if (!ox_id_set_has(kept, g_array_index(picture->starts, OxStartArrow, i).source))
                g_array_remove_index(picture->starts, i);
    }
}

/* What is drawn for a step: its link, or else the flow whose pipe it runs along. */
static OxId step_item(const OxLoopStep *step)
{
    return step->link ? step->link : step->element;
}

static gboolean keeps_loop(GHashTable *kept, const OxLoop *loop)
{
    for (guint i = 0; i < loop->length; i++)
        if (!ox_id_set_has(kept, step_item(&loop->steps[i])))
            return FALSE;
    return TRUE;
}

void ox_scene_keep_items(OxScene *scene, const GArray *ids, const OxLoopList *loops)
{
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) all = g_array_copy((GArray *)ids);
    for (guint i = 0; i < ids->len; i++)
        ox_scene_add_members(scene, g_array_index(ids, OxId, i), all);
    for (guint i = 0; i < all->len; i++)
        keep(kept, g_array_index(all, OxId, i));
    keep_ends(scene, kept);
    keep_joins(scene, kept);
    cut_down(scene, kept);
    for (guint i = scene->badges->len; i-- > 0;) {
        const OxBadge *badge = scene->badges->pdata[i];
        if (!keeps_loop(kept, ox_loop_list_find(loops, badge->label)))
            g_ptr_array_remove_index(scene->badges, i);
    }
}

gboolean ox_scene_shows_loop(const OxScene *scene, const OxLoop *loop)
{
    g_autoptr(OxBadge) badge = ox_badge_new(scene, loop);
    return badge && !badge->route;
}

void ox_scene_keep_loop(OxScene *scene, const OxLoop *loop)
{
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < loop->length; i++)
        keep(kept, step_item(&loop->steps[i]));
    keep_ends(scene, kept);
    cut_down(scene, kept);
    for (guint i = scene->badges->len; i-- > 0;) {
        const OxBadge *badge = scene->badges->pdata[i];
        if (!g_str_equal(badge->label, loop->label))
            g_ptr_array_remove_index(scene->badges, i);
    }
}

static gboolean is_junction(const OxPicture *picture)
{
    return ox_picture_is_part(picture) && ox_picture_role(picture) == OX_ROLE_JUNCTION;
}

/* Says whether any junction went, which may leave the next one at a dead end. */
static gboolean drop_dead_ends(const OxScene *scene, GHashTable *kept)
{
    g_autofree guint *n_wires = g_new0(guint, scene->slots->len);
    gboolean dropped = FALSE;
    OX_FOR_EACH(OxStrand, strand, scene->strands) {
        n_wires[strand->pins[0].part] += ox_id_set_has(kept, strand->pins[1].part);
        n_wires[strand->pins[1].part] += ox_id_set_has(kept, strand->pins[0].part);
    }
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (is_junction(picture) && n_wires[picture->shown.id] < 2)
            dropped |= g_hash_table_remove(kept, GUINT_TO_POINTER(picture->shown.id));
    }
    return dropped;
}

static void keep_pictures(const OxScene *scene, GHashTable *kept, GHashTable *revealed)
{
    GHashTableIter iter;
    gpointer id;
    g_hash_table_iter_init(&iter, revealed);
    while (g_hash_table_iter_next(&iter, &id, NULL))
        keep(kept, ox_scene_drawn_as(scene, GPOINTER_TO_UINT(id)));
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (is_junction(picture) || ox_id_set_has(revealed, picture->element->item.id))
            keep(kept, picture->shown.id);
    }
    while (drop_dead_ends(scene, kept))
        continue;
}

static GHashTable *find_joined(const OxScene *scene, GHashTable *kept)
{
    GHashTable *joined = g_hash_table_new(NULL, NULL);
    OX_FOR_EACH(OxArrow, arrow, scene->arrows) {
        if (ox_id_set_has(kept, arrow->shown.id))
            keep(joined, arrow->shown.id);
    }
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (!ox_picture_is_ghost(picture) && ox_id_set_has(kept, picture->shown.id))
            keep(joined, picture->shown.id);
    }
    keep_ends(scene, joined);
    return joined;
}

/* Of an element's pictures, a ghost that nothing leads to yet would only be clutter. */
static void drop_spare_ghosts(const OxScene *scene, GHashTable *kept)
{
    g_autoptr(GHashTable) joined = find_joined(scene, kept);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (ox_id_set_has(joined, picture->shown.id))
            keep(seen, picture->element->item.id);
    }
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (!ox_id_set_has(joined, picture->shown.id) &&
            !g_hash_table_add(seen, GUINT_TO_POINTER(picture->element->item.id)))
            g_hash_table_remove(kept, GUINT_TO_POINTER(picture->shown.id));
    }
}

static void drop_open_pipes(OxScene *scene, GHashTable *kept)
{
    OX_FOR_PARTS(OxPicture, flow, scene->pictures) {
        for (guint end = 0; flow->pipe && end < 2; end++) {
            if (flow->stocks[end] && !ox_id_set_has(kept, flow->stocks[end]))
                g_clear_pointer(&flow->pipe, g_array_unref);
        }
    }
}

static gboolean is_revealed(const OxLoop *loop, GHashTable *revealed)
{
    for (guint i = 0; i < loop->length; i++)
        if (!ox_id_set_has(revealed, loop->steps[i].element))
            return FALSE;
    return TRUE;
}

static OxBox kept_bounds(const OxScene *scene, GHashTable *kept)
{
    OxBox bounds = OX_NO_BOX;
    GHashTableIter iter;
    gpointer id;
    g_hash_table_iter_init(&iter, kept);
    while (g_hash_table_iter_next(&iter, &id, NULL))
        bounds = ox_box_union(bounds, ox_scene_item_bounds(scene, GPOINTER_TO_UINT(id)));
    OX_FOR_EACH(OxBadge, badge, scene->badges)
        bounds = ox_box_union(bounds, ox_badge_bounds(badge));
    if (scene->strands->len > 0) {
        bounds.left -= OX_READING_REACH;
        bounds.right += OX_READING_REACH;
    }
    return bounds;
}

void ox_scene_keep_revealed(OxScene *scene, GHashTable *revealed, const OxLoopList *loops)
{
    g_autoptr(GHashTable) kept = g_hash_table_new(NULL, NULL);
    keep_pictures(scene, kept, revealed);
    keep_joins(scene, kept);
    drop_spare_ghosts(scene, kept);
    cut_down(scene, kept);
    drop_open_pipes(scene, kept);
    for (guint i = scene->badges->len; i-- > 0;) {
        const OxBadge *badge = scene->badges->pdata[i];
        if (!is_revealed(ox_loop_list_find(loops, badge->label), revealed))
            g_ptr_array_remove_index(scene->badges, i);
    }
    scene->bounds = kept_bounds(scene, kept);
}
