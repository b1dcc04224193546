/* Paints links with their signs, dotted arrows, and the badges of loops. */
#include "draw/diagram/brush.h"
#include "model/combine.h"

#define LINK_WIDTH 1.5
#define STRONG_WIDTH 2.6
#define PULL_WIDTH 4.2 /* is added for a share of 1 */

/* A badge's size against the usual, for a share of 0 and of 1. */
#define LEAST_BADGE 0.8
#define GREATEST_BADGE 1.45

static void fill_head(const OxBrush *brush, OxPoint tip, OxPoint heading, double length)
{
    OxPoint base = ox_point_step(tip, heading, -length), left = ox_point_left(heading);
    ox_path_polygon(brush->cr,
                    (OxPoint[]){tip, ox_point_step(base, left, 0.42 * length),
                                ox_point_step(base, heading, 0.24 * length),
                                ox_point_step(base, left, -0.42 * length)},
                    4);
    cairo_fill(brush->cr);
}

void ox_brush_arrow(const OxBrush *brush, const OxArc *arc, OxRgb colour, double width)
{
    double head = MIN(7.5 + 2 * width, arc->length);
    if (head > 0) {
        OxArc shaft = ox_arc_part(arc, 0, arc->length - 0.7 * head);
        ox_path_arc(brush->cr, &shaft);
        ox_brush_stroke(brush, colour, width);
        fill_head(brush, ox_arc_point(arc, arc->length),
                  ox_arc_heading(arc, arc->length - 0.4 * head), head);
    }
    cairo_set_dash(brush->cr, NULL, 0, 0);
}

static void paint_delay(const OxBrush *brush, const OxArc *arc, OxRgb colour, double width)
{
    OxPoint middle = ox_arc_point(arc, arc->length / 2);
    OxPoint heading = ox_arc_heading(arc, arc->length / 2), left = ox_point_left(heading);
    for (int side = -1; side <= 1; side += 2) {
        OxPoint at = ox_point_step(middle, heading, 2.75 * side);
        ox_path_line(brush->cr, ox_point_step(at, left, 7.5), ox_point_step(at, left, -7.5));
    }
    ox_brush_stroke(brush, colour, MAX(width, 1.7));
}

/* Both signs, one over the other, in a ring. */
static void paint_dispute(const OxBrush *brush, OxPoint at)
{
    ox_path_circle(brush->cr, at, OX_SIGN_RADIUS + 4);
    ox_brush_outline(brush, brush->theme->error, 1.5);
    ox_path_line(brush->cr, (OxPoint){at.x - 4, at.y - 1.8}, (OxPoint){at.x + 4, at.y - 1.8});
    ox_path_line(brush->cr, (OxPoint){at.x, at.y - 5.4}, (OxPoint){at.x, at.y + 1.8});
    ox_path_line(brush->cr, (OxPoint){at.x - 4, at.y + 4.6}, (OxPoint){at.x + 4, at.y + 4.6});
    ox_brush_stroke(brush, brush->theme->error, 1.6);
}

static void paint_sign(const OxBrush *brush, const OxArrow *arrow, OxRgb colour)
{
    const OxHit *hover = &brush->options->hover;
    OxSign sign = ox_arrow_link(arrow)->sign;
    OxPoint at = arrow->sign;
    if (hover->part == OX_PART_SIGN && hover->item == arrow->shown.id) {
        ox_path_circle(brush->cr, at, OX_SIGN_RADIUS + 3.5);
        ox_brush_tint(brush, brush->theme->accent, 0.22);
        cairo_fill(brush->cr);
    }
    if (ox_link_is_disputed(ox_arrow_link(arrow))) {
        paint_dispute(brush, at);
        return;
    }
    if (sign == OX_SIGN_UNKNOWN || brush->scene->notation == OX_NOTATION_LETTERS) {
        /* Small letters sit low in their line. */
        at.y -= sign == OX_SIGN_UNKNOWN ? 0 : 1.5;
        ox_brush_text(brush, &brush->scene->sign_texts[sign], at, colour);
        return;
    }
    ox_path_line(brush->cr, (OxPoint){at.x - 4.2, at.y}, (OxPoint){at.x + 4.2, at.y});
    if (sign == OX_SIGN_PLUS)
        ox_path_line(brush->cr, (OxPoint){at.x, at.y - 4.2}, (OxPoint){at.x, at.y + 4.2});
    ox_brush_stroke(brush, colour, 1.8);
}

static gboolean link_is_dimmed(const OxBrush *brush, const OxLink *link)
{
    if (link->faint && !ox_brush_picks_out(brush, link->item.id) &&
        !ox_brush_picks_out(brush, link->from) && !ox_brush_picks_out(brush, link->to))
        return TRUE;
    return ox_brush_dims(brush, link->item.id) &&
           (brush->in_loop || brush->options->only_lit_links || ox_brush_dims(brush, link->from) ||
            ox_brush_dims(brush, link->to));
}

void ox_paint_link(OxBrush *brush, const OxArrow *arrow)
{
    const OxLink *link = ox_arrow_link(arrow);
    if (arrow->arc.length <= 0)
        return;
    gboolean in_loop = ox_id_set_has(brush->in_loop, link->item.id);
    OxPull pull = ox_brush_pull(brush, link->item.id);
    const OxLoop *loop = in_loop ? brush->options->lit_loop : pull.leader;
    OxRgb colour = loop ? brush->theme->polarity[loop->polarity]
                        : ox_brush_colour(brush, link->colour, brush->theme->line);
    double width = in_loop || link->emphasis || arrow->n_links > 1 ? STRONG_WIDTH : LINK_WIDTH;
    width = fmax(width, LINK_WIDTH + PULL_WIDTH * pull.share);
    double glow = ox_brush_glow(brush, link->item.id);
    brush->dimmed = link_is_dimmed(brush, link);
    if (glow > 0) {
        ox_path_arc(brush->cr, &arrow->arc);
        ox_brush_halo(brush, brush->theme->accent, glow, width + 6);
        cairo_new_path(brush->cr);
    }
    if (arrow->unread)
        cairo_set_dash(brush->cr, (double[]){7, 5}, 2, 0);
    ox_brush_arrow(brush, &arrow->arc, colour, width);
    if (link->delay)
        paint_delay(brush, &arrow->arc, colour, width);
    if (brush->zoom >= OX_ZOOM_FOR_TEXT && ox_arrow_has_sign(arrow))
        paint_sign(brush, arrow, colour);
    if (ox_brush_is_held(brush, link->item.id))
        ox_paint_scissors(brush, &arrow->arc);
    ox_paint_comment_mark(brush, ox_arrow_comment_place(arrow));
}

void ox_paint_starts(OxBrush *brush, const OxPicture *stock)
{
    for (guint i = 0; stock->starts && i < stock->starts->len; i++) {
        const OxStartArrow *start = &g_array_index(stock->starts, OxStartArrow, i);
        brush->dimmed = brush->in_loop || ox_brush_dims(brush, stock->shown.id) ||
                        ox_brush_dims(brush, start->source);
        cairo_set_dash(brush->cr, (double[]){2, 3.5}, 2, 0);
        ox_brush_arrow(brush, &start->arc, brush->theme->muted, 1.2);
    }
}

static void paint_ring(const OxBrush *brush, const OxBadge *badge, gboolean is_lit)
{
    OxRgb colour = brush->theme->polarity[badge->polarity];
    ox_path_circle(brush->cr, badge->at, OX_BADGE_RADIUS);
    if (is_lit)
        ox_brush_tint(brush, colour, 0.12);
    else
        ox_set_source(brush->cr, ox_brush_ground(brush, badge->at), 1);
    cairo_fill(brush->cr);

    /* The ring is open at the top, where the arrow points across the gap. */
    double way = badge->clockwise ? 1 : -1, opening = 0.62;
    OxPoint outwards = {way * sin(opening), -cos(opening)};
    OxArc ring = {ox_point_step(badge->at, outwards, OX_BADGE_RADIUS),
                  {way * cos(opening), sin(opening)},
                  way / OX_BADGE_RADIUS,
                  (2 * G_PI - 1.35 * opening) * OX_BADGE_RADIUS};
    ox_brush_arrow(brush, &ring, colour, is_lit ? 2 : 1.5);
    ox_brush_text(brush, &badge->label_text, badge->at, colour);
}

void ox_paint_badge(OxBrush *brush, const OxBadge *badge)
{
    const OxLoop *lit = brush->options->lit_loop;
    gboolean is_lit = lit && g_str_equal(lit->label, badge->label);
    double share = ox_brush_share(brush, badge->label);
    double scale = isnan(share) ? 1 : LEAST_BADGE + (GREATEST_BADGE - LEAST_BADGE) * share;
    /* It grows upwards from its name, which has no room to give way. */
    OxPoint foot = {badge->at.x, badge->at.y + (badge->name_text.layout ? OX_BADGE_RADIUS : 0)};
    brush->dimmed = !is_lit && ox_brush_dims(brush, 0);
    cairo_save(brush->cr);
    cairo_translate(brush->cr, foot.x * (1 - scale), foot.y * (1 - scale));
    cairo_scale(brush->cr, scale, scale);
    paint_ring(brush, badge, is_lit);
    cairo_restore(brush->cr);
    if (!badge->name_text.layout || brush->options->editing == badge->note)
        return;
    OxPoint place = ox_badge_name_place(badge);
    ox_path_outline(brush->cr, (OxOutline){ox_text_box(&badge->name_text, place), 4});
    ox_set_source(brush->cr, ox_brush_ground(brush, place), 0.85);
    cairo_fill(brush->cr);
    ox_brush_text(brush, &badge->name_text, place, brush->theme->polarity[badge->polarity]);
}
