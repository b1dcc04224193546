/* Paints a diagram seen from so far that symbols are specks: plain lines and boxes, which cairo
 * draws many times faster than curves and outlines. */
#include "draw/circuit/painters.h"

static void set_ink(OxBrush *brush, const OxShown *shown, OxId lit_as, OxRgb usual, double strength)
{
    gboolean selected = ox_id_set_has(brush->options->selection, shown->id);
    brush->dimmed = ox_brush_dims(brush, lit_as);
    ox_brush_tint(brush, selected ? brush->theme->accent : usual, selected ? 1 : strength);
}

static void fill_box(const OxBrush *brush, OxBox box)
{
    /* On whole pixels, for which cairo needs no rasteriser. */
    cairo_user_to_device(brush->cr, &box.left, &box.top);
    cairo_user_to_device(brush->cr, &box.right, &box.bottom);
    OxPoint corner = {round(box.left), round(box.top)};
    OxPoint size = {MAX(round(box.right - box.left), 1), MAX(round(box.bottom - box.top), 1)};
    cairo_device_to_user(brush->cr, &corner.x, &corner.y);
    cairo_device_to_user_distance(brush->cr, &size.x, &size.y);
    cairo_rectangle(brush->cr, corner.x, corner.y, size.x, size.y);
    cairo_fill(brush->cr);
}

static void paint_link(OxBrush *brush, const OxArrow *arrow)
{
    const OxArc *arc = &arrow->arc;
    double sag = fabs(arc->curvature) * arc->length * arc->length / 8 * brush->zoom;
    guint n_lines = (guint)MIN(sqrt(sag), 15) + 1;
    cairo_move_to(brush->cr, arc->start.x, arc->start.y);
    for (guint i = 1; i <= n_lines; i++) {
        OxPoint point = ox_arc_point(arc, arc->length * i / n_lines);
        cairo_line_to(brush->cr, point.x, point.y);
    }
    set_ink(brush, &arrow->shown, arrow->shown.id,
            ox_brush_colour(brush, ox_arrow_link(arrow)->colour, brush->theme->line), 0.6);
    cairo_stroke(brush->cr);
}

static void paint_picture(OxBrush *brush, const OxPicture *picture)
{
    const GArray *pipe = picture->pipe;
    OxRgb colour = ox_brush_colour(brush, picture->element->colour, brush->theme->ink);
    set_ink(brush, &picture->shown, picture->element->item.id, colour, 0.55);
    for (guint i = 0; pipe && i + 1 < pipe->len; i++) {
        OxBox line = ox_box_spanning(OX_PIPE_POINT(pipe, i), OX_PIPE_POINT(pipe, i + 1));
        fill_box(brush, ox_box_grow(line, OX_PIPE_HALF_WIDTH));
    }
    if (!ox_picture_is_part(picture)) {
        fill_box(brush, picture->outline.box);
        return;
    }
    fill_box(brush, picture->fitting.body);
    OX_EACH_PORT(terminal, picture->fitting.shown)
        fill_box(brush, ox_picture_lead(picture, terminal));
}

static void paint_wire(OxBrush *brush, const OxStrand *strand)
{
    const GArray *route = strand->route;
    set_ink(brush, &strand->shown, strand->shown.id, ox_theme_domain(brush->theme, strand->domain),
            0.55);
    for (guint i = 0; i + 1 < route->len; i++)
        fill_box(brush, ox_box_spanning(OX_PIPE_POINT(route, i), OX_PIPE_POINT(route, i + 1)));
}

void ox_paint_from_afar(OxBrush *brush)
{
    cairo_set_antialias(brush->cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_line_join(brush->cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_width(brush->cr, 0.7 / brush->zoom);
    if (brush->sight.crowd.is_there) {
        ox_paint_crowd(brush);
    } else {
        OX_FOR_EACH(OxArrow, arrow, brush->sight.arrows)
            paint_link(brush, arrow);
    }
    OX_FOR_EACH(OxStrand, strand, brush->scene->strands) {
        if (ox_box_meets(strand->shown.bounds, brush->clip))
            paint_wire(brush, strand);
    }
    OX_FOR_EACH(OxPicture, picture, brush->sight.pictures)
        paint_picture(brush, picture);
}
