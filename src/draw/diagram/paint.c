/* Paints a scene from the bottom up: frames, pipes, links, wires, symbols, names, badges, handles.
 */
#include "draw/circuit/painters.h"

static GPtrArray *list_in_sight(const OxBrush *brush, const GPtrArray *parts)
{
    GPtrArray *seen = g_ptr_array_new();
    OX_FOR_PARTS(OxShown, shown, parts) {
        if (ox_box_meets(shown->bounds, brush->clip) && shown->id != brush->options->hidden)
            g_ptr_array_add(seen, shown);
    }
    return seen;
}

static void look_for_badges(OxBrush *brush)
{
    const OxLoop *lit =
        brush->options->lit_loop ? brush->options->lit_loop : ox_brush_leader(brush);
    OX_FOR_PARTS(OxBadge, badge, brush->scene->badges) {
        if (ox_box_meets(ox_badge_bounds(badge), brush->clip))
            g_ptr_array_add(brush->sight.badges, badge);
    }
    if (lit && !ox_scene_badge(brush->scene, lit->label))
        brush->sight.extra_badge = ox_badge_new(brush->scene, lit);
    if (brush->sight.extra_badge)
        g_ptr_array_add(brush->sight.badges, brush->sight.extra_badge);
}

void ox_brush_look(OxBrush *brush)
{
    const OxScene *scene = brush->scene;
    brush->sight =
        (OxSight){list_in_sight(brush, scene->cards), list_in_sight(brush, scene->arrows),
                  list_in_sight(brush, scene->pictures), g_ptr_array_new()};
    brush->sight.crowd = ox_brush_judge_crowd(brush);
    if (!brush->options->hide_badges && brush->zoom >= OX_ZOOM_FOR_SYMBOLS)
        look_for_badges(brush);
}

static void paint_card(OxBrush *brush, const OxCard *card)
{
    const OxNote *note = ox_card_note(card);
    OxRgb colour = ox_brush_colour(brush, note->colour, brush->theme->muted);
    brush->dimmed = ox_brush_dims(brush, card->shown.id);
    ox_path_outline(brush->cr, (OxOutline){card->box, note->frame ? 12 : 6});
    ox_brush_halo(brush, brush->theme->accent, ox_brush_glow(brush, card->shown.id), 4);
    ox_set_source(brush->cr, colour, note->frame || brush->dimmed ? OX_FRAME_TINT : 0.11);
    if (!note->bare)
        cairo_fill_preserve(brush->cr);
    if (note->frame || (brush->theme->high_contrast && !note->bare)) {
        ox_brush_tint(brush, colour, brush->theme->high_contrast ? 1 : 0.55);
        cairo_set_line_width(brush->cr, note->emphasis ? 2.4 : 1.2);
        cairo_stroke(brush->cr);
    }
    cairo_new_path(brush->cr);
    if (brush->options->editing != card->shown.id)
        ox_brush_text(brush, &card->shown.text, ox_box_centre(card->text_box),
                      ox_brush_colour(brush,
                                      note->frame || note->bare ? note->colour : OX_COLOUR_NONE,
                                      note->frame ? brush->theme->line : brush->theme->ink));
}

static void paint_cards(OxBrush *brush, gboolean frames)
{
    OX_FOR_EACH(OxCard, card, brush->sight.cards) {
        if (!ox_card_note(card)->frame == !frames)
            paint_card(brush, card);
    }
}

/* Faint links come first and the lit loop's last, so that no pale one lies across a strong one. */
typedef enum {
    TIER_FAINT,
    TIER_USUAL,
    TIER_LIT,
    N_TIERS
} LinkTier;

static LinkTier tier_of(const OxBrush *brush, const OxArrow *arrow)
{
    if (ox_id_set_has(brush->in_loop, arrow->shown.id))
        return TIER_LIT;
    return ox_arrow_link(arrow)->faint ? TIER_FAINT : TIER_USUAL;
}

static void paint_links(OxBrush *brush, LinkTier tier)
{
    OX_FOR_EACH(OxArrow, arrow, brush->sight.arrows) {
        if (tier_of(brush, arrow) == tier)
            ox_paint_link(brush, arrow);
    }
}

/* A disc with an arrow in it, which fills when the pointer is on it. */
static void paint_link_handle(const OxBrush *brush, OxPoint at)
{
    gboolean hot = brush->options->hover.part == OX_PART_LINK_HANDLE;
    cairo_t *cr = brush->cr;
    ox_path_circle(cr, at, OX_HANDLE_RADIUS + (hot ? 1 : 0));
    ox_brush_tint(brush, brush->theme->accent, hot ? 1 : 0);
    cairo_fill_preserve(cr);
    ox_brush_stroke(brush, brush->theme->accent, 1.4);
    ox_path_line(cr, (OxPoint){at.x - 3.8, at.y}, (OxPoint){at.x + 3.4, at.y});
    ox_path_line(cr, (OxPoint){at.x + 0.4, at.y - 3}, (OxPoint){at.x + 3.4, at.y});
    cairo_line_to(cr, at.x + 0.4, at.y + 3);
    ox_brush_stroke(brush, hot ? brush->theme->paper : brush->theme->accent, 1.4);
}

static void paint_card_grips(const OxBrush *brush, const OxCard *card)
{
    for (OxPart grip = OX_PART_FIRST_GRIP; card && grip <= OX_PART_LAST_GRIP; grip++) {
        if (ox_point_is_set(ox_card_grip(card, grip)))
            ox_brush_grip(brush, ox_card_grip(card, grip));
    }
}

/* Grips on a link, pipe, note or frame that is selected alone. */
static void paint_grips(const OxBrush *brush)
{
    OxId id = ox_brush_only_selected(brush);
    const OxArc *arc = ox_scene_link_arc(brush->scene, id);
    const GArray *pipe = ox_scene_pipe(brush->scene, id);
    paint_card_grips(brush, ox_scene_card(brush->scene, id));
    if (id == brush->options->hidden || (!arc && !pipe) ||
        (arc && ox_arrow_meets_module(ox_scene_arrow(brush->scene, id))))
        return;
    ox_brush_grip(brush, arc ? arc->start : OX_PIPE_POINT(pipe, 0));
    ox_brush_grip(brush, arc ? ox_arc_point(arc, arc->length + 2) : OX_PIPE_LAST(pipe));
}

static void paint_connections(OxBrush *brush)
{
    OX_FOR_PARTS(OxPicture, picture, brush->sight.pictures) {
        if (picture->pipe)
            ox_paint_pipe(brush, picture);
        ox_paint_starts(brush, picture);
    }
    if (brush->sight.crowd.is_there) {
        ox_paint_crowd(brush);
    } else {
        for (LinkTier tier = 0; tier < N_TIERS; tier++)
            paint_links(brush, tier);
    }
    ox_paint_wires(brush);
}

static void paint_figures(OxBrush *brush)
{
    GPtrArray *pictures = brush->sight.pictures;
    OX_FOR_EACH(OxPicture, picture, pictures) {
        if (ox_picture_is_part(picture)) {
            ox_paint_part(brush, picture);
        } else {
            ox_paint_symbol(brush, picture);
            ox_paint_name(brush, picture);
        }
    }
    ox_paint_flow_dots(brush, pictures);
    ox_paint_joints(brush);
    ox_paint_ports(brush, pictures);
    ox_paint_readings(brush, pictures);
    OX_FOR_EACH(OxBadge, badge, brush->sight.badges)
        ox_paint_badge(brush, badge);
    OX_FOR_EACH(OxPicture, picture, pictures)
        ox_paint_marks(brush, picture);

    brush->dimmed = FALSE;
    paint_grips(brush);
    OxPoint handle = ox_scene_link_handle(brush->scene, brush->options->handle_of);
    if (ox_point_is_set(handle))
        paint_link_handle(brush, handle);
}

void ox_brush_paint_coat(OxBrush *brush, OxCoat coat)
{
    gboolean is_far = brush->zoom < OX_ZOOM_FOR_SYMBOLS;
    if (coat == OX_COAT_FIGURES) {
        if (!is_far)
            paint_figures(brush);
        return;
    }
    paint_cards(brush, TRUE);
    paint_cards(brush, FALSE);
    if (is_far)
        ox_paint_from_afar(brush);
    else
        paint_connections(brush);
}

void ox_brush_paint_sight(OxBrush *brush)
{
    for (OxCoat coat = 0; coat < OX_N_COATS; coat++)
        ox_brush_paint_coat(brush, coat);
}

void ox_scene_paint(const OxScene *scene, cairo_t *cr, const OxPaintOptions *options)
{
    OxBrush brush = ox_brush_start(cr, scene, options);
    ox_brush_look(&brush);
    ox_brush_paint_sight(&brush);
    ox_brush_finish(&brush);
}
