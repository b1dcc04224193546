#include "app/guide/spot.h"

#include "app/style.h"

/* In the diagram's own pixels. */
#define PIPE_LENGTH 170.0
#define SETTING_DISTANCE 75.0
#define STOCK_WIDTH 120.0
#define STOCK_HEIGHT 68.0
#define CONVERTER_SIZE 18.0

/* On the screen. */
#define GAP 7.0
#define CORNER 14.0
#define ARROW_LENGTH 11.0
#define DOT_RADIUS 5.0
#define LINK_BOW 0.55
#define TOOLS_WIDTH 80.0
#define EDGE 24.0

static OxBox on_screen(OxCanvas *canvas, OxBox box)
{
    if (ox_box_is_empty(box))
        return box;
    return ox_box_spanning(ox_canvas_to_widget(canvas, (OxPoint){box.left, box.top}),
                           ox_canvas_to_widget(canvas, (OxPoint){box.right, box.bottom}));
}

static OxBox item_box(OxCanvas *canvas, OxId item)
{
    const OxScene *scene = ox_canvas_get_scene(canvas);
    OxBox shape = ox_scene_shape_box(scene, item);
    return on_screen(canvas, ox_box_is_empty(shape) ? ox_scene_item_bounds(scene, item) : shape);
}

static OxBox room_of(OxCanvas *canvas)
{
    return (OxBox){TOOLS_WIDTH, EDGE, gtk_widget_get_width(GTK_WIDGET(canvas)) - EDGE,
                   gtk_widget_get_height(GTK_WIDGET(canvas)) - EDGE};
}

static void stroke_dashed(cairo_t *cr)
{
    static const double dashes[] = {5, 6};
    cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
    cairo_stroke(cr);
}

static void paint_ring(cairo_t *cr, OxBox box)
{
    if (ox_box_is_empty(box))
        return;
    box = ox_box_grow(box, GAP);
    double radius = fmin(CORNER, fmin(ox_box_size(box).x, ox_box_size(box).y) / 2);
    OxBox inner = ox_box_grow(box, -radius);
    cairo_arc(cr, inner.right, inner.bottom, radius, 0, G_PI_2);
    cairo_arc(cr, inner.left, inner.bottom, radius, G_PI_2, G_PI);
    cairo_arc(cr, inner.left, inner.top, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cr, inner.right, inner.top, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_close_path(cr);
    stroke_dashed(cr);
}

/* A dot where the button goes down, and an arrow to where it comes up. */
static void paint_drag(cairo_t *cr, OxPoint from, OxPoint via, OxPoint to)
{
    OxPoint along = ox_point_direction(via, to);
    OxPoint neck = ox_point_step(to, along, -ARROW_LENGTH);
    OxPoint left = ox_point_step(neck, ox_point_left(along), ARROW_LENGTH / 2);
    OxPoint right = ox_point_step(neck, ox_point_left(along), -ARROW_LENGTH / 2);
    cairo_move_to(cr, from.x, from.y);
    OxPoint first = ox_point_between(from, via, 2.0 / 3);
    OxPoint second = ox_point_between(neck, via, 2.0 / 3);
    cairo_curve_to(cr, first.x, first.y, second.x, second.y, neck.x, neck.y);
    stroke_dashed(cr);
    cairo_arc(cr, from.x, from.y, DOT_RADIUS, 0, 2 * G_PI);
    cairo_fill(cr);
    cairo_move_to(cr, to.x, to.y);
    cairo_line_to(cr, left.x, left.y);
    cairo_line_to(cr, right.x, right.y);
    cairo_fill(cr);
}

/* Water runs from left to right, unless the learner's other flow is on that side already. */
static void paint_pipe(cairo_t *cr, OxCanvas *canvas, const OxBathtub *bathtub, gboolean inwards)
{
    OxBox tub = item_box(canvas, bathtub->cast[OX_CAST_TUB]);
    OxBox other = item_box(canvas, bathtub->cast[inwards ? OX_CAST_DRAIN : OX_CAST_TAP]);
    OxPoint centre = ox_box_centre(tub);
    gboolean on_left = ox_box_is_empty(other) ? inwards : ox_box_centre(other).x > centre.x;
    OxPoint side = {on_left ? -1 : 1, 0};
    double half_width = ox_box_size(tub).x / 2;
    OxPoint inside = ox_point_step(centre, side, half_width * 0.7);
    OxPoint outside = ox_box_nearest(
        room_of(canvas),
        ox_point_step(centre, side, half_width + PIPE_LENGTH * ox_canvas_get_zoom(canvas)));
    paint_drag(cr, inwards ? outside : inside, ox_point_between(inside, outside, 0.5),
               inwards ? inside : outside);
}

static void paint_link(cairo_t *cr, OxBox from, OxBox to)
{
    if (ox_box_is_empty(from))
        return;
    OxPoint start = ox_box_centre(from), end = ox_box_centre(to);
    OxPoint via = ox_point_step(ox_point_between(start, end, 0.5),
                                ox_point_left(ox_point_subtract(end, start)), LINK_BOW);
    paint_drag(cr, ox_box_nearest(ox_box_grow(from, -GAP), via), via, ox_box_nearest(to, via));
}

/* A box round a link would take in its neighbours, so its middle is ringed. */
static OxBox place_to_click(OxCanvas *canvas, OxId item)
{
    const OxArc *arc = ox_scene_link_arc(ox_canvas_get_scene(canvas), item);
    if (!arc)
        return item_box(canvas, item);
    return ox_box_around(ox_canvas_to_widget(canvas, ox_arc_point(arc, arc->length / 2)), 2 * GAP,
                         2 * GAP);
}

static void paint_room(cairo_t *cr, OxCanvas *canvas, OxPoint centre, double width, double height)
{
    double zoom = ox_canvas_get_zoom(canvas);
    paint_ring(cr,
               ox_box_around(ox_box_nearest(room_of(canvas), centre), width * zoom, height * zoom));
}

/* High enough to stay in place when the charts open below. */
static OxPoint place_for_tub(OxCanvas *canvas)
{
    OxBox room = room_of(canvas);
    return (OxPoint){ox_box_centre(room).x, room.top + ox_box_size(room).y * 0.27};
}

static OxPoint place_for_setting(OxCanvas *canvas, OxBox tap)
{
    return ox_point_step(ox_box_centre(tap), (OxPoint){-0.8, -1},
                         SETTING_DISTANCE * ox_canvas_get_zoom(canvas));
}

void ox_guide_paint_spot(cairo_t *cr, OxCanvas *canvas, const OxBathtub *bathtub, const char *loop)
{
    const OxBathPrompt *prompt = ox_bath_prompt(bathtub->cue);
    OxBox target = item_box(canvas, bathtub->cast[prompt->to]);
    if (prompt->to != OX_CAST_NONE && ox_box_is_empty(target))
        return;
    ox_set_source(cr, ox_style_theme()->named[OX_COLOUR_PURPLE], 1);
    cairo_set_line_width(cr, 2.5);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    switch (prompt->aim) {
    case OX_AIM_FOR_TUB:
        paint_room(cr, canvas, place_for_tub(canvas), STOCK_WIDTH, STOCK_HEIGHT);
        break;
    case OX_AIM_FOR_SETTING:
        paint_room(cr, canvas, place_for_setting(canvas, target), CONVERTER_SIZE, CONVERTER_SIZE);
        break;
    case OX_AIM_INTO:
    case OX_AIM_OUT_OF:
        paint_pipe(cr, canvas, bathtub, prompt->aim == OX_AIM_INTO);
        break;
    case OX_AIM_LINK:
        paint_link(cr, item_box(canvas, bathtub->cast[prompt->from]), target);
        break;
    case OX_AIM_ITEM:
        paint_ring(cr, place_to_click(canvas, bathtub->cast[prompt->to]));
        break;
    case OX_AIM_BADGE:
        if (loop)
            paint_ring(cr,
                       on_screen(canvas, ox_scene_badge_box(ox_canvas_get_scene(canvas), loop)));
        break;
    case OX_AIM_NONE:
        break;
    }
}
