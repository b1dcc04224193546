/* Paints wires node by node, each domain in its own colour and style of line. */
#include "draw/circuit/painters.h"

#define CROSSING_GAP 2.5

typedef struct {
    double width;
    double core;      /* the width of a pale line along its middle, or 0 */
    double dashes[2]; /* of the core if there is one, else of the line; or 0 */
} Style;

static const Style styles[OX_N_DOMAINS] = {
    [OX_DOMAIN_ELECTRICAL] = {1.7},
    [OX_DOMAIN_THERMAL] = {3.4, 3.4, {1.6, 3.4}},
    [OX_DOMAIN_HYDRAULIC] = {5.4, 2.8},
    [OX_DOMAIN_TRANSLATIONAL] = {3.2},
    [OX_DOMAIN_ROTATIONAL] = {4.6, 1.2, {9, 3}},
    [OX_DOMAIN_SIGNAL] = {1.2, 0, {4, 3}},
    [OX_DOMAIN_ANY] = {1.2},
};

OxRgb ox_theme_domain(const OxTheme *theme, OxDomain domain)
{
    static const OxColour colours[OX_N_DOMAINS] = {
        [OX_DOMAIN_THERMAL] = OX_COLOUR_ORANGE,
        [OX_DOMAIN_HYDRAULIC] = OX_COLOUR_BLUE,
        [OX_DOMAIN_TRANSLATIONAL] = OX_COLOUR_GREEN,
        [OX_DOMAIN_ROTATIONAL] = OX_COLOUR_PURPLE,
    };
    if (domain == OX_DOMAIN_ELECTRICAL)
        return theme->ink;
    return colours[domain] ? theme->named[colours[domain]] : theme->line;
}

void ox_brush_wire(const OxBrush *brush, OxDomain domain, OxRgb colour, cairo_line_cap_t cap)
{
    const Style *style = &styles[domain];
    cairo_t *cr = brush->cr;
    gboolean dashed = style->dashes[0] > 0 && brush->zoom >= OX_ZOOM_FOR_TEXT;
    cairo_save(cr);
    cairo_set_line_cap(cr, cap);
    if (style->core > 0) {
        ox_brush_tint(brush, colour, 1);
        cairo_set_line_width(cr, style->width);
        cairo_stroke_preserve(cr);
        colour = ox_rgb_mix(brush->theme->paper, colour, 0.2);
    }
    if (dashed) {
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        cairo_set_dash(cr, style->dashes, 2, -style->dashes[1] / 2);
    }
    ox_brush_stroke(brush, colour, style->core > 0 ? style->core : style->width);
    cairo_restore(cr);
}

void ox_brush_joint(const OxBrush *brush, OxDomain domain, OxRgb colour, OxPoint at)
{
    ox_path_circle(brush->cr, at, MAX(OX_JOINT_RADIUS, styles[domain].width / 2 + 2.6));
    ox_brush_tint(brush, colour, 1);
    cairo_fill(brush->cr);
}

/* A node is lit with any of its wires, and a wire with both its parts. */
gboolean ox_brush_dims_node(const OxBrush *brush, const OxTracing *tracing)
{
    for (guint i = 0; i < tracing->wires->len; i++) {
        const OxStrand *strand =
            ox_scene_strand(brush->scene, g_array_index(tracing->wires, OxId, i));
        if (!ox_brush_dims(brush, strand->shown.id) ||
            (!ox_brush_dims(brush, strand->pins[0].part) &&
             !ox_brush_dims(brush, strand->pins[1].part)))
            return FALSE;
    }
    return TRUE;
}

/* Less `inset` at each end. */
static void path_stretches(const OxBrush *brush, const OxTracing *tracing, double inset)
{
    for (guint i = 0; i < tracing->stretches->len; i++) {
        OxBox line = ox_tracing_line(tracing, i);
        OxPoint a = {line.left, line.top}, b = {line.right, line.bottom};
        OxPoint heading = ox_point_direction(a, b);
        if (ox_box_meets(line, brush->clip) && ox_point_distance(a, b) > 2 * inset)
            ox_path_line(brush->cr, ox_point_step(a, heading, inset),
                         ox_point_step(b, heading, -inset));
    }
}

static void paint_node(OxBrush *brush, const OxTracing *tracing)
{
    OxRgb colour = ox_theme_domain(brush->theme, tracing->domain);
    brush->dimmed = ox_brush_dims_node(brush, tracing);
    /* It cuts a gap in the wires that it crosses, so that a crossing is never taken for a joint. */
    path_stretches(brush, tracing, 2 * CROSSING_GAP);
    ox_brush_halo(brush, ox_brush_ground(brush, OX_SPOT(tracing, 0)->at), 1,
                  styles[tracing->domain].width + 2 * CROSSING_GAP);
    cairo_new_path(brush->cr);
    path_stretches(brush, tracing, 0);
    ox_brush_wire(brush, tracing->domain, colour, CAIRO_LINE_CAP_SQUARE);
}

static void paint_joints(OxBrush *brush, const OxTracing *tracing)
{
    brush->dimmed = ox_brush_dims_node(brush, tracing);
    for (guint i = 0; i < tracing->spots->len; i++) {
        const OxSpot *spot = OX_SPOT(tracing, i);
        if (spot->n_lines >= 3 && ox_box_contains(brush->clip, spot->at))
            ox_brush_joint(brush, tracing->domain, ox_theme_domain(brush->theme, tracing->domain),
                           spot->at);
    }
}

static void path_route(cairo_t *cr, const GArray *route)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < route->len; i++)
        cairo_line_to(cr, OX_PIPE_POINT(route, i).x, OX_PIPE_POINT(route, i).y);
}

static void paint_glow(const OxBrush *brush, const OxStrand *strand)
{
    double glow = ox_brush_glow(brush, strand->shown.id);
    if (glow <= 0)
        return;
    gboolean refused = brush->options->refused && brush->options->target == strand->shown.id;
    path_route(brush->cr, strand->route);
    ox_brush_halo(brush, refused ? brush->theme->error : brush->theme->accent, glow,
                  styles[strand->domain].width + 8);
    cairo_new_path(brush->cr);
}

void ox_paint_wires(OxBrush *brush)
{
    OX_FOR_EACH(OxTracing, tracing, brush->scene->tracings) {
        if (ox_box_meets(tracing->bounds, brush->clip))
            paint_node(brush, tracing);
    }
    OX_FOR_EACH(OxStrand, strand, brush->scene->strands) {
        if (ox_box_meets(strand->shown.bounds, brush->clip))
            paint_glow(brush, strand);
    }
}

void ox_paint_joints(OxBrush *brush)
{
    OX_FOR_EACH(OxTracing, tracing, brush->scene->tracings) {
        if (ox_box_meets(tracing->bounds, brush->clip))
            paint_joints(brush, tracing);
    }
}

void ox_scene_paint_wire_preview(const OxScene *scene, cairo_t *cr, const OxPaintOptions *options,
                                 OxWireEnd from, OxWireEnd to)
{
    OxBrush brush = ox_brush_start(cr, scene, options);
    g_autoptr(GArray) route = ox_scene_route_wire(scene, from, to);
    OxRgb colour = options->refused ? brush.theme->error : brush.theme->accent;
    if (options->refused)
        cairo_set_dash(cr, (double[]){5, 4}, 2, 0);
    path_route(cr, route);
    ox_brush_stroke(&brush, colour, 2);
    if (!from.pin.part)
        ox_brush_joint(&brush, OX_DOMAIN_ANY, colour, OX_PIPE_POINT(route, 0));
    if (!to.pin.part)
        ox_brush_joint(&brush, OX_DOMAIN_ANY, colour, OX_PIPE_LAST(route));
    ox_brush_finish(&brush);
}
