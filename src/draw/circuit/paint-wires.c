/* Paints wires node by node, each domain in its own colour and style of line. */
#include "draw/circuit/painters.h"

#define CROSSING_GAP 2.5
#define HAIR 1e-6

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

/* Clears a gap in each wire that a line crosses, so that no crossing is taken for a joint. */
static void cut_crossings(const OxBrush *brush, const OxTracing *tracing, OxBox line)
{
    g_autoptr(GArray) near = ox_space_gather(brush->scene->space, line, OX_LAYER_SIGN, 0);
    for (guint i = 0; i < near->len; i++) {
        const OxObstacle *piece = &g_array_index(near, OxObstacle, i);
        const OxStrand *other = ox_scene_strand(brush->scene, piece->owner);
        gboolean level = line.top == line.bottom;
        if (!other || other->node == tracing->node || level == (piece->a.y == piece->b.y))
            continue;
        OxPoint at = ox_box_nearest(line, piece->a);
        double gap = styles[tracing->domain].width + 2 * CROSSING_GAP;
        double width = styles[other->domain].width + 2;
        ox_path_outline(
            brush->cr, (OxOutline){ox_box_around(at, level ? width : gap, level ? gap : width), 0});
        ox_set_source(brush->cr, ox_brush_ground(brush, at), 1);
        cairo_fill(brush->cr);
    }
}

/* Whether a point lies on the wire that a preview stands in for. */
static gboolean is_on_hidden(const OxBrush *brush, const OxTracing *tracing, OxPoint point)
{
    const OxStrand *hidden = ox_scene_strand(brush->scene, brush->options->hidden);
    return hidden && hidden->node == tracing->node && ox_pipe_distance(hidden->route, point) < HAIR;
}

static gboolean is_hidden(const OxBrush *brush, const OxTracing *tracing, OxBox line)
{
    OxPoint middle = ox_box_centre(line);
    if (!is_on_hidden(brush, tracing, middle))
        return FALSE;
    for (guint i = 0; i < tracing->wires->len; i++) {
        OxId wire = g_array_index(tracing->wires, OxId, i);
        if (wire != brush->options->hidden &&
            ox_pipe_distance(ox_scene_wire_route(brush->scene, wire), middle) < HAIR)
            return FALSE;
    }
    return TRUE;
}

GArray *ox_brush_lines_in_sight(const OxBrush *brush, const OxTracing *tracing)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(OxBox));
    for (guint i = 0; i < tracing->stretches->len; i++) {
        const guint *ends = g_array_index(tracing->stretches, OxStretch, i).ends;
        OxBox line = ox_box_spanning(OX_SPOT(tracing, ends[0])->at, OX_SPOT(tracing, ends[1])->at);
        if (ox_box_meets(line, brush->clip) && !is_hidden(brush, tracing, line))
            g_array_append_val(lines, line);
    }
    return lines;
}

static void paint_node(OxBrush *brush, const OxTracing *tracing)
{
    g_autoptr(GArray) lines = ox_brush_lines_in_sight(brush, tracing);
    for (guint i = 0; i < lines->len; i++)
        cut_crossings(brush, tracing, g_array_index(lines, OxBox, i));
    for (guint i = 0; i < lines->len; i++) {
        OxBox line = g_array_index(lines, OxBox, i);
        ox_path_line(brush->cr, (OxPoint){line.left, line.top}, (OxPoint){line.right, line.bottom});
    }
    brush->dimmed = ox_brush_dims_node(brush, tracing);
    ox_brush_wire(brush, tracing->domain, ox_theme_domain(brush->theme, tracing->domain),
                  CAIRO_LINE_CAP_SQUARE);
}

static void paint_joints(OxBrush *brush, const OxTracing *tracing)
{
    brush->dimmed = ox_brush_dims_node(brush, tracing);
    for (guint i = 0; i < tracing->spots->len; i++) {
        const OxSpot *spot = OX_SPOT(tracing, i);
        if (spot->n_lines >= 3 && ox_box_contains(brush->clip, spot->at) &&
            !is_on_hidden(brush, tracing, spot->at))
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
    if (glow <= 0 || strand->shown.id == brush->options->hidden)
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
