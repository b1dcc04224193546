#include "draw/diagram/brush.h"

#define DIMMED_STRENGTH 0.32

/* Selections, handles and marks reach this far beyond an item's bounds. */
#define CLIP_MARGIN 16.0

static void light_loop(OxBrush *brush, const OxLoop *loop)
{
    brush->in_loop = g_hash_table_new(NULL, NULL);
    brush->loop_pipes = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < loop->length; i++) {
        const OxLoopStep *step = &loop->steps[i];
        g_hash_table_add(brush->in_loop,
                         GUINT_TO_POINTER(ox_scene_drawn_as(brush->scene, step->element)));
        if (step->link)
            g_hash_table_add(brush->in_loop,
                             GUINT_TO_POINTER(ox_scene_drawn_as(brush->scene, step->link)));
        else
            g_hash_table_add(brush->loop_pipes, GUINT_TO_POINTER(step->element));
    }
}

static void light_modules(OxBrush *brush, GHashTable *lit)
{
    GHashTableIter iter;
    gpointer id;
    brush->lit_stand_ins = g_hash_table_new(NULL, NULL);
    g_hash_table_iter_init(&iter, lit);
    while (g_hash_table_iter_next(&iter, &id, NULL))
        g_hash_table_add(brush->lit_stand_ins,
                         GUINT_TO_POINTER(ox_scene_drawn_as(brush->scene, GPOINTER_TO_UINT(id))));
}

static void find_rows(OxBrush *brush)
{
    const OxPaintOptions *options = brush->options;
    brush->n_rows = ox_results_n_rows(options->results);
    if (brush->n_rows == 0)
        return;
    if (options->limited && !isnan(options->limit))
        brush->n_rows = ox_results_row_at(options->results, options->limit) + 1;
    brush->row = brush->n_rows - 1;
    if (!isnan(options->time)) {
        gsize row = ox_results_row_at(options->results, options->time);
        brush->row = MIN(brush->row, row);
    }
}

OxBrush ox_brush_start(cairo_t *cr, const OxScene *scene, const OxPaintOptions *options)
{
    OxBrush brush = {cr, scene, options, options->theme, options->zoom > 0 ? options->zoom : 1};
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_clip_extents(cr, &brush.clip.left, &brush.clip.top, &brush.clip.right,
                       &brush.clip.bottom);
    brush.clip = ox_box_grow(brush.clip, CLIP_MARGIN);
    if (options->results)
        find_rows(&brush);
    /* Guides and previews are never lit. */
    if (!scene)
        return brush;
    if (options->lit_loop)
        light_loop(&brush, options->lit_loop);
    else if (options->lit && scene->has_modules)
        light_modules(&brush, options->lit);
    brush.pulls = ox_pulls_new(&brush);
    return brush;
}

void ox_sight_clear(OxSight *sight)
{
    g_clear_pointer(&sight->cards, g_ptr_array_unref);
    g_clear_pointer(&sight->arrows, g_ptr_array_unref);
    g_clear_pointer(&sight->pictures, g_ptr_array_unref);
    g_clear_pointer(&sight->badges, g_ptr_array_unref);
    g_clear_pointer(&sight->extra_badge, ox_badge_free);
}

void ox_brush_finish(OxBrush *brush)
{
    g_clear_pointer(&brush->pulls, g_hash_table_unref);
    g_clear_pointer(&brush->in_loop, g_hash_table_unref);
    g_clear_pointer(&brush->loop_pipes, g_hash_table_unref);
    g_clear_pointer(&brush->lit_stand_ins, g_hash_table_unref);
    ox_sight_clear(&brush->sight);
    cairo_restore(brush->cr);
}

OxId ox_brush_only_selected(const OxBrush *brush)
{
    GHashTable *selection = brush->options->selection;
    if (!selection || g_hash_table_size(selection) != 1)
        return 0;
    g_autoptr(GList) keys = g_hash_table_get_keys(selection);
    return GPOINTER_TO_UINT(keys->data);
}

gboolean ox_brush_dims(const OxBrush *brush, OxId id)
{
    GHashTable *lit = brush->in_loop ? brush->in_loop : brush->options->lit;
    return lit && g_hash_table_size(lit) > 0 && !ox_id_set_has(lit, id) &&
           !ox_id_set_has(brush->lit_stand_ins, id);
}

gboolean ox_brush_picks_out(const OxBrush *brush, OxId id)
{
    return ox_brush_glow(brush, id) > 0 || ox_id_set_has(brush->in_loop, id) ||
           ox_id_set_has(brush->options->lit, id);
}

double ox_brush_glow(const OxBrush *brush, OxId id)
{
    if (ox_id_set_has(brush->options->selection, id) || brush->options->target == id)
        return brush->theme->high_contrast ? 0.6 : 0.38;
    return brush->options->hover.item == id ? 0.16 : 0;
}

OxRgb ox_brush_colour(const OxBrush *brush, OxColour chosen, OxRgb usual)
{
    return chosen == OX_COLOUR_NONE ? usual : brush->theme->named[chosen];
}

OxRgb ox_brush_ground(const OxBrush *brush, OxPoint at)
{
    OxRgb ground = brush->theme->paper;
    OX_FOR_EACH(OxCard, card, brush->scene->cards) {
        const OxNote *note = ox_card_note(card);
        if (note->frame && ox_box_contains(card->box, at))
            ground = ox_rgb_mix(ground, ox_brush_colour(brush, note->colour, brush->theme->muted),
                                OX_FRAME_TINT);
    }
    return ground;
}

void ox_brush_tint(const OxBrush *brush, OxRgb colour, double strength)
{
    if (brush->dimmed)
        strength *= brush->theme->high_contrast ? 1.5 * DIMMED_STRENGTH : DIMMED_STRENGTH;
    ox_set_source(brush->cr, ox_rgb_mix(brush->theme->paper, colour, strength), 1);
}

void ox_brush_take_pen(const OxBrush *brush, OxRgb colour, double width)
{
    ox_brush_tint(brush, colour, 1);
    cairo_set_line_width(brush->cr, MAX(width, 0.7 / brush->zoom));
}

void ox_brush_stroke(const OxBrush *brush, OxRgb colour, double width)
{
    ox_brush_take_pen(brush, colour, width);
    cairo_stroke(brush->cr);
}

void ox_brush_outline(const OxBrush *brush, OxRgb colour, double width)
{
    ox_brush_tint(brush, colour, 0);
    cairo_fill_preserve(brush->cr);
    ox_brush_stroke(brush, colour, width);
}

void ox_brush_halo(const OxBrush *brush, OxRgb colour, double strength, double width)
{
    if (strength <= 0)
        return;
    ox_set_source(brush->cr, colour, strength);
    cairo_set_line_width(brush->cr, width);
    cairo_stroke_preserve(brush->cr);
}

void ox_brush_text(const OxBrush *brush, const OxText *text, OxPoint centre, OxRgb colour)
{
    if (brush->zoom >= OX_ZOOM_FOR_TEXT) {
        ox_brush_tint(brush, colour, 1);
        ox_text_show(text, brush->cr, centre);
        return;
    }
    /* A bar shows that there is text, at a fraction of the cost. */
    ox_brush_tint(brush, colour, 0.35);
    cairo_rectangle(brush->cr, centre.x - text->size.x / 2, centre.y - text->size.y / 2 + 5,
                    text->size.x, text->size.y - 10);
    cairo_fill(brush->cr);
}

void ox_brush_grip(const OxBrush *brush, OxPoint at)
{
    ox_path_circle(brush->cr, at, 4 / brush->zoom);
    ox_brush_outline(brush, brush->theme->accent, 1.6 / brush->zoom);
}

void ox_path_circle(cairo_t *cr, OxPoint centre, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void ox_path_outline(cairo_t *cr, OxOutline outline)
{
    OxBox core = ox_box_grow(outline.box, -outline.radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, core.right, core.top, outline.radius, -G_PI_2, 0);
    cairo_arc(cr, core.right, core.bottom, outline.radius, 0, G_PI_2);
    cairo_arc(cr, core.left, core.bottom, outline.radius, G_PI_2, G_PI);
    cairo_arc(cr, core.left, core.top, outline.radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void ox_path_polygon(cairo_t *cr, const OxPoint *points, guint n_points)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < n_points; i++)
        cairo_line_to(cr, points[i].x, points[i].y);
    cairo_close_path(cr);
}

void ox_path_line(cairo_t *cr, OxPoint from, OxPoint to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

/* As Bézier curves, since the centre of a nearly straight arc is beyond cairo's range. */
void ox_path_continue_arc(cairo_t *cr, const OxArc *arc)
{
    double turn = fabs(arc->curvature) * arc->length;
    guint n_curves = (guint)(turn / (G_PI / 3)) + 1;
    double length = arc->length / n_curves, quarter = turn / n_curves / 4;
    double arm = length / 3 * (quarter > 1e-9 ? tan(quarter) / quarter : 1);
    OxPoint start = arc->start;
    for (guint i = 1; i <= n_curves; i++) {
        OxPoint end = ox_arc_point(arc, i * length);
        OxPoint first = ox_point_step(start, ox_arc_heading(arc, (i - 1) * length), arm);
        OxPoint second = ox_point_step(end, ox_arc_heading(arc, i * length), -arm);
        cairo_curve_to(cr, first.x, first.y, second.x, second.y, end.x, end.y);
        start = end;
    }
}

void ox_path_arc(cairo_t *cr, const OxArc *arc)
{
    cairo_move_to(cr, arc->start.x, arc->start.y);
    ox_path_continue_arc(cr, arc);
}

void ox_path_valve(cairo_t *cr, OxPoint centre, OxPoint heading)
{
    for (int side = -1; side <= 1; side += 2) {
        OxPoint base = ox_point_step(centre, ox_point_left(heading), side * OX_VALVE_RADIUS);
        ox_path_polygon(cr,
                        (OxPoint[]){centre, ox_point_step(base, heading, -0.78 * OX_VALVE_RADIUS),
                                    ox_point_step(base, heading, 0.78 * OX_VALVE_RADIUS)},
                        3);
    }
}
