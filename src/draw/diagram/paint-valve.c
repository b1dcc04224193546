/* What a valve tells of who decides its flow: a leak, an imposed output, and being held back. */
#include "draw/diagram/brush.h"

#include "model/forms.h"

#define HOLD_RADIUS 8.0
#define HOLD_OFFSET 19.0 /* from the valve's centre, towards what holds the flow */

static const OxElement *source_of(const OxScene *scene, const OxPicture *flow)
{
    const OxPicture *stock = ox_scene_picture(scene, flow->stocks[0]);
    return stock ? stock->element : NULL;
}

static gboolean is_leak(const OxScene *scene, const OxPicture *flow)
{
    const OxElement *source = source_of(scene, flow);
    return flow->element->leak && (!source || source->form == OX_FORM_CONVEYOR);
}

static void path_drop(cairo_t *cr, OxPoint centre)
{
    cairo_move_to(cr, centre.x, centre.y - OX_VALVE_RADIUS);
    cairo_arc(cr, centre.x, centre.y + 3.5, 8.5, -G_PI / 5.5, G_PI + G_PI / 5.5);
    cairo_close_path(cr);
}

/* An output has no tap to turn, only a ring that it passes through. */
static void path_outlet(cairo_t *cr, OxPoint centre, OxPoint heading)
{
    OxPoint back = ox_point_step(centre, heading, -2), left = ox_point_left(heading);
    OxPoint tip = ox_point_step(centre, heading, 3), end = ox_point_step(back, left, -4.5);
    ox_path_circle(cr, centre, OX_VALVE_RADIUS - 2);
    ox_path_line(cr, ox_point_step(back, left, 4.5), tip);
    ox_path_line(cr, tip, end);
}

void ox_path_flow_symbol(cairo_t *cr, const OxScene *scene, const OxPicture *flow)
{
    if (is_leak(scene, flow))
        path_drop(cr, ox_picture_centre(flow));
    else if (ox_element_is_machine(source_of(scene, flow)))
        path_outlet(cr, ox_picture_centre(flow), flow->heading);
    else
        ox_path_valve(cr, ox_picture_centre(flow), flow->heading);
}

/* An empty cup where there is nothing to take, and a pause sign where the way is barred. */
static void path_reason(cairo_t *cr, OxPoint at, OxHoldReason reason)
{
    if (reason == OX_HOLD_FLOOR) {
        ox_path_line(cr, (OxPoint){at.x - 3.2, at.y - 3}, (OxPoint){at.x - 2.4, at.y + 3});
        cairo_line_to(cr, at.x + 2.4, at.y + 3);
        cairo_line_to(cr, at.x + 3.2, at.y - 3);
        return;
    }
    for (int side = -1; side <= 1; side += 2)
        ox_path_line(cr, (OxPoint){at.x + 1.9 * side, at.y - 3.5},
                     (OxPoint){at.x + 1.9 * side, at.y + 3.5});
}

/* Solid while the flow is held. At other times it is hollow, and its rim shows for how much of the
 * run it is. */
static void paint_hold(const OxBrush *brush, OxPoint at, const OxHold *hold, double share)
{
    cairo_t *cr = brush->cr;
    const OxTheme *theme = brush->theme;
    OxRgb colour = hold->reason == OX_HOLD_FLOOR ? theme->line : theme->named[OX_COLOUR_ORANGE];
    ox_path_circle(cr, at, HOLD_RADIUS);
    ox_brush_halo(brush, theme->paper, 1, 3.5);
    ox_brush_tint(brush, colour, hold->now ? 1 : 0);
    cairo_fill_preserve(cr);
    ox_brush_stroke(brush, colour, 0.7);
    cairo_arc(cr, at.x, at.y, HOLD_RADIUS - 0.6, -G_PI_2, 2 * G_PI * share - G_PI_2);
    ox_brush_stroke(brush, colour, 2.2);
    path_reason(cr, at, hold->reason);
    ox_brush_stroke(brush, hold->now ? theme->paper : colour,
                    hold->reason == OX_HOLD_FLOOR ? 1.4 : 1.9);
}

gboolean ox_brush_find_hold(const OxBrush *brush, const OxPicture *flow, OxHold *hold,
                            double *share)
{
    const OxInside *inside = &brush->options->inside;
    return inside->run && brush->n_rows > 0 && flow->symbol == OX_SYMBOL_VALVE &&
           ox_results_column_of(brush->options->results, flow->element->item.id) >= 0 &&
           inside->hold(inside->run, flow->element->item.id, hold, share);
}

void ox_paint_hold_mark(const OxBrush *brush, const OxPicture *flow)
{
    OxHold hold;
    double share;
    if (!ox_brush_find_hold(brush, flow, &hold, &share))
        return;
    double offset = hold.by == flow->element->to ? HOLD_OFFSET : -HOLD_OFFSET;
    paint_hold(brush, ox_point_step(ox_picture_centre(flow), flow->heading, offset), &hold, share);
}
