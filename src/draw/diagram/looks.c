#include "draw/diagram/looks.h"

/* In pixels: a grip, and the soft edge of anything. */
#define GRIP_REACH 6.0
#define SOFT_EDGE 2.0

/* The most that a glow, a sign or a small mark stands out from an item's bounds. */
#define TRIMMINGS 12.0
#define HOLD_REACH 30.0

typedef struct {
    const OxBrush *brush;
    OxSerials serials;
    GArray *looks;
} Survey;

/* For values without padding. */
#define ADD(digest, value) ox_digest_bytes(digest, &(value), sizeof(value))
#define ADD_ALL(digest, ...)                                                                       \
    ox_digest_bytes(digest, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}))

static guint64 add_set(guint64 digest, GHashTable *set)
{
    if (!set)
        return ox_digest_add(digest, 0);
    GHashTableIter iter;
    gpointer id;
    guint64 sum = 1;
    g_hash_table_iter_init(&iter, set);
    while (g_hash_table_iter_next(&iter, &id, NULL))
        sum += ox_digest_add(0, GPOINTER_TO_UINT(id));
    return ox_digest_add(digest, sum);
}

static guint64 add_ground(guint64 digest, const OxBrush *brush, OxPoint at)
{
    OxRgb ground = ox_brush_ground(brush, at);
    return ADD(digest, ground);
}

static void note_in(const Survey *survey, OxCoat coat, gconstpointer part, OxBox reach,
                    guint64 digest)
{
    OxLook look = {ox_box_grow(reach, SOFT_EDGE / survey->brush->zoom), digest, part, coat};
    g_array_append_val(survey->looks, look);
}

static void note(const Survey *survey, gconstpointer part, OxBox reach, guint64 digest)
{
    note_in(survey, OX_COAT_FIGURES, part, reach, digest);
}

static guint64 digest_shown(const OxBrush *brush, const OxShown *shown)
{
    guint64 digest = ADD_ALL(0, shown->id, shown->changed, ox_brush_glow(brush, shown->id),
                             ox_id_set_has(brush->options->selection, shown->id),
                             brush->options->editing == shown->id);
    return ADD(digest, shown->bounds);
}

static void note_arrow(const Survey *survey, const OxArrow *arrow)
{
    const OxBrush *brush = survey->brush;
    const OxLink *link = ox_arrow_link(arrow);
    const OxHit *hover = &brush->options->hover;
    OxPull pull = ox_brush_pull(brush, link->item.id);
    gboolean picked_out = link->faint && (ox_brush_picks_out(brush, link->from) ||
                                          ox_brush_picks_out(brush, link->to));
    guint64 digest =
        ADD_ALL(digest_shown(brush, &arrow->shown), arrow->sign.x, arrow->sign.y, arrow->unread,
                arrow->n_links, pull.share, pull.leader ? 1.0 + pull.leader->polarity : 0,
                picked_out, hover->part == OX_PART_SIGN && hover->item == link->item.id,
                ox_brush_is_held(brush, link->item.id), ox_crowd_manner(brush, arrow));
    note_in(survey, OX_COAT_GROUND, arrow, ox_box_grow(arrow->shown.bounds, TRIMMINGS), digest);
}

static guint64 digest_picture(const OxBrush *brush, const OxPicture *picture)
{
    guint64 digest =
        ADD_ALL(digest_shown(brush, &picture->shown), ox_brush_dims_picture(brush, picture),
                brush->options->refused && brush->options->target == picture->shown.id,
                picture->name_crossed, picture->comment_mark.x, picture->comment_mark.y,
                picture->off_view_mark.x, picture->off_view_mark.y);
    digest = ADD(ADD(digest, picture->outline), picture->name);
    if (picture->name_crossed)
        digest = add_ground(digest, brush, ox_box_centre(picture->name));
    for (guint i = 0; picture->starts && i < picture->starts->len; i++) {
        const OxStartArrow *start = &g_array_index(picture->starts, OxStartArrow, i);
        digest = ADD(ADD(digest, start->arc), start->source);
    }
    return digest;
}

static void note_problem(const Survey *survey, const OxPicture *picture)
{
    OxSeverity severity;
    if (!ox_brush_find_problem(survey->brush, picture, &severity))
        return;
    OxPoint at = ox_scene_problem_place(survey->brush->scene, picture);
    note(survey, picture, ox_box_around(at, 2 * TRIMMINGS, 2 * TRIMMINGS),
         ADD_ALL(0, at.x, at.y, severity));
}

static void note_level(const Survey *survey, const OxPicture *stock)
{
    const OxBrush *brush = survey->brush;
    const OxPaintOptions *options = brush->options;
    guint64 serial =
        stock->element->form == OX_FORM_PLAIN ? survey->serials.run : survey->serials.painting;
    note(survey, stock, stock->outline.box,
         ADD_ALL(serial, (double)brush->n_rows, (double)brush->row,
                 (double)ox_results_n_rows(options->results),
                 ox_brush_ceiling(brush, stock->element),
                 ox_scene_slot(brush->scene, stock->element->item.id)->series));
}

static void note_flow(const Survey *survey, const OxPicture *flow)
{
    OxHold hold;
    double share;
    if (ox_brush_find_hold(survey->brush, flow, &hold, &share))
        note(survey, flow, ox_box_around(ox_picture_centre(flow), 2 * HOLD_REACH, 2 * HOLD_REACH),
             ADD_ALL(0, hold.by, hold.reason, hold.now, share));
    if (flow->pipe && survey->brush->options->flowing)
        note_in(survey, OX_COAT_GROUND, flow, flow->shown.bounds, survey->serials.painting);
}

static void note_picture(const Survey *survey, const OxPicture *picture)
{
    OxBox reach = ox_box_grow(picture->shown.bounds, TRIMMINGS);
    guint64 digest = digest_picture(survey->brush, picture);
    gboolean is_far = survey->brush->zoom < OX_ZOOM_FOR_SYMBOLS;
    if (is_far || picture->pipe || picture->starts)
        note_in(survey, OX_COAT_GROUND, picture, reach, digest);
    if (is_far)
        return;
    note(survey, picture, reach, digest);
    note_problem(survey, picture);
    if (survey->brush->n_rows == 0)
        return;
    if (picture->symbol == OX_SYMBOL_STOCK)
        note_level(survey, picture);
    else if (picture->symbol == OX_SYMBOL_VALVE)
        note_flow(survey, picture);
}

static void note_badge(const Survey *survey, const OxBadge *badge)
{
    const OxBrush *brush = survey->brush;
    PangoLayout *name = badge->name_text.layout;
    guint64 digest = ADD_ALL(0, badge->at.x, badge->at.y, badge->polarity, badge->clockwise,
                             ox_brush_share(brush, badge->label),
                             name && brush->options->editing == badge->note);
    digest =
        add_ground(ox_digest_bytes(digest, badge->label, strlen(badge->label)), brush, badge->at);
    if (name) {
        const char *text = pango_layout_get_text(name);
        digest = add_ground(ox_digest_bytes(digest, text, strlen(text)), brush,
                            ox_badge_name_place(badge));
    }
    /* A large share makes it grow. */
    note(survey, badge, ox_box_grow(ox_badge_bounds(badge), OX_BADGE_RADIUS + 2), digest);
}

static void note_handles(const Survey *survey)
{
    const OxBrush *brush = survey->brush;
    const OxSlot *slot = ox_scene_slot(brush->scene, ox_brush_only_selected(brush));
    if (slot && slot->shown)
        note(survey, NULL, ox_box_grow(slot->shown->bounds, GRIP_REACH / brush->zoom),
             ox_digest_add(digest_shown(brush, slot->shown), brush->options->hidden));
    OxPoint at = ox_scene_link_handle(brush->scene, brush->options->handle_of);
    if (ox_point_is_set(at))
        note(survey, NULL, ox_box_around(at, 2 * TRIMMINGS, 2 * TRIMMINGS),
             ADD_ALL(0, at.x, at.y, brush->options->hover.part == OX_PART_LINK_HANDLE));
}

static guint64 digest_common(const OxBrush *brush)
{
    const OxPaintOptions *options = brush->options;
    guint64 digest = ADD_ALL(0, brush->zoom, options->screen_scale, brush->scene->notation,
                             brush->scene->begun, options->only_lit_links, options->comments);
    digest = add_set(add_set(ADD(digest, *brush->theme), options->lit), brush->lit_stand_ins);
    digest = add_set(add_set(digest, brush->in_loop), brush->loop_pipes);
    if (!options->lit_loop)
        return digest;
    return ox_digest_bytes(ox_digest_add(digest, options->lit_loop->polarity),
                           options->lit_loop->label, strlen(options->lit_loop->label));
}

gboolean ox_brush_paints_whole(const OxBrush *brush)
{
    OX_FOR_EACH(OxPicture, picture, brush->sight.pictures)
        if (ox_picture_is_part(picture))
            return TRUE;
    return brush->scene->strands->len > 0;
}

guint64 ox_brush_list_looks(const OxBrush *brush, OxSerials serials, GArray *looks)
{
    if (ox_brush_paints_whole(brush))
        return ox_digest_add(0, serials.painting);
    Survey survey = {brush, serials, looks};
    OX_FOR_EACH(OxCard, card, brush->sight.cards)
        note_in(&survey, OX_COAT_GROUND, card, ox_box_grow(card->shown.bounds, TRIMMINGS),
                digest_shown(brush, &card->shown));
    OX_FOR_EACH(OxArrow, arrow, brush->sight.arrows)
        note_arrow(&survey, arrow);
    OX_FOR_EACH(OxPicture, picture, brush->sight.pictures)
        note_picture(&survey, picture);
    OX_FOR_EACH(OxBadge, badge, brush->sight.badges)
        note_badge(&survey, badge);
    note_handles(&survey);
    return digest_common(brush);
}
