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
    OX_FOR_EACH(OxArrow, arrow, scene->arrows) {
        if (ox_id_set_has(kept, arrow->from->shown.id) && ox_id_set_has(kept, arrow->to->shown.id))
            keep(kept, arrow->shown.id);
    }
    OX_FOR_EACH(OxStrand, strand, scene->strands) {
        if (ox_id_set_has(kept, strand->pins[0].part) && ox_id_set_has(kept, strand->pins[1].part))
            keep(kept, strand->shown.id);
    }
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
