/* Paints a part with its ports and its label, in a scene, as a preview and as an icon. */
#include "draw/circuit/painters.h"

#define PORT_RADIUS 3.2
#define LEAST_WARMING 20.0 /* kelvins, so that a body that hardly warms hardly glows */

static OxRgb ink_of(const OxBrush *brush, const OxPicture *part)
{
    return ox_brush_colour(brush, part->element->colour,
                           ox_theme_domain(brush->theme, part->fitting.domain));
}

static void paint_glow(const OxBrush *brush, const OxPicture *part)
{
    double glow = ox_brush_glow(brush, part->shown.id);
    if (glow <= 0)
        return;
    gboolean refused = brush->options->refused && brush->options->target == part->shown.id;
    ox_path_outline(brush->cr, (OxOutline){ox_box_grow(part->outline.box, 6), 8});
    ox_set_source(brush->cr, refused ? brush->theme->error : brush->theme->accent, 0.6 * glow);
    cairo_fill(brush->cr);
}

/* All tanks are filled to one scale, so that their levels can be compared by eye. */
static double top_level(OxBrush *brush)
{
    if (brush->top_level > 0)
        return brush->top_level;
    brush->top_level = G_MINDOUBLE;
    OX_FOR_EACH(OxPicture, part, brush->scene->pictures) {
        if (ox_picture_is_part(part) && ox_picture_role(part) == OX_ROLE_TANK)
            brush->top_level = fmax(brush->top_level, ox_brush_gauge(brush, part, 0).high);
    }
    return brush->top_level;
}

/* How full a tank is, or how warm a body is within what it goes through in the run. */
static double content_of(OxBrush *brush, const OxPicture *part)
{
    gboolean tank = ox_picture_role(part) == OX_ROLE_TANK;
    if (!tank && part->fitting.domain != OX_DOMAIN_THERMAL)
        return NAN;
    OxGauge gauge = ox_brush_gauge(brush, part, 0);
    double share = tank ? gauge.value / top_level(brush)
                        : (gauge.value - gauge.low) / MAX(gauge.high - gauge.low, LEAST_WARMING);
    return isnan(share) ? share : CLAMP(share, 0, 1);
}

static void draw_at(const OxBrush *brush, const OxPen *pen, OxPoint at)
{
    cairo_save(brush->cr);
    cairo_translate(brush->cr, at.x, at.y);
    ox_pen_draw(pen, brush);
    cairo_restore(brush->cr);
}

static OxDomain domain_of_port(const OxPicture *part, guint terminal)
{
    OxDomain domain = ox_picture_component(part)->terminals[terminal].domain;
    return domain == OX_DOMAIN_ANY ? part->fitting.domain : domain;
}

/* Whether the wire that is being drawn could not end at the port. */
static gboolean is_foreign(const OxBrush *brush, const OxPicture *part, guint terminal)
{
    OxPin from = brush->options->wiring_from;
    const OxPicture *source = ox_scene_picture(brush->scene, from.part);
    if (!source || !ox_picture_is_part(source))
        return FALSE;
    OxDomain wanted = domain_of_port(source, from.terminal), own = domain_of_port(part, terminal);
    return wanted != own && wanted != OX_DOMAIN_ANY && own != OX_DOMAIN_ANY;
}

static void strike_out(const OxBrush *brush, OxPoint at, double reach, OxRgb colour)
{
    for (int side = -1; side <= 1; side += 2)
        ox_path_line(brush->cr, (OxPoint){at.x - reach, at.y - side * reach},
                     (OxPoint){at.x + reach, at.y + side * reach});
    ox_brush_halo(brush, brush->theme->paper, 1, 4);
    ox_brush_stroke(brush, colour, 1.6);
}

static gboolean is_pin(OxPin pin, const OxPicture *part, guint terminal)
{
    return pin.part == part->shown.id && pin.terminal == terminal;
}

static void paint_port(const OxBrush *brush, const OxPicture *part, guint terminal)
{
    const OxPaintOptions *options = brush->options;
    const OxTheme *theme = brush->theme;
    OxPoint at = ox_picture_port(part, terminal);
    gboolean target = is_pin(options->target_port, part, terminal);
    gboolean hot =
        target || is_pin(options->wiring_from, part, terminal) ||
        (options->hover.part == OX_PART_PORT && is_pin(options->hover.pin, part, terminal));
    gboolean offered = options->show_ports || options->wiring_from.part;
    gboolean open = !(part->fitting.wired & 1U << terminal);
    if (hot) {
        ox_path_circle(brush->cr, at, 10);
        ox_set_source(brush->cr, target && options->refused ? theme->error : theme->accent, 0.3);
        cairo_fill(brush->cr);
    }
    if (target && options->refused) {
        strike_out(brush, at, 4.5, theme->error);
    } else if (is_foreign(brush, part, terminal)) {
        strike_out(brush, at, 3, theme->muted);
    } else if (hot || offered) {
        ox_path_circle(brush->cr, at, PORT_RADIUS + (open || hot ? 1.6 : 0));
        ox_brush_outline(brush, theme->accent, open || hot ? 2 : 1.2);
    } else if (open) {
        ox_path_circle(brush->cr, at, PORT_RADIUS);
        ox_brush_outline(brush, ox_theme_domain(theme, domain_of_port(part, terminal)), 1.4);
    }
}

static void paint_label(const OxBrush *brush, const OxPicture *part)
{
    const OxTheme *theme = brush->theme;
    OxPoint at = ox_box_centre(part->name);
    if (part->name_crossed && ox_picture_has_name_beside(part)) {
        ox_path_outline(brush->cr, (OxOutline){part->fitting.label, 4});
        ox_set_source(brush->cr, ox_brush_ground(brush, at), 0.85);
        cairo_fill(brush->cr);
    }
    OxRgb usual = ox_picture_role(part) == OX_ROLE_REFERENCE ? theme->muted : theme->ink;
    if (brush->options->editing != part->shown.id)
        ox_brush_text(brush, &part->shown.text, at,
                      ox_brush_colour(brush, part->element->colour, usual));
    g_autofree char *caption =
        brush->zoom >= OX_ZOOM_FOR_TEXT ? ox_part_dup_caption(part->element, brush->options) : NULL;
    if (!caption)
        return;
    const OxText *text = ox_scene_phrase(brush->scene, caption);
    /* A slider's value may be wider than the saved one, and then grows away from the symbol. */
    double excess = MAX(text->size.x - ox_box_size(part->fitting.label).x, 0) / 2;
    if (ox_picture_has_name_beside(part))
        at.x += excess * ((part->fitting.label.left > part->fitting.body.right) -
                          (part->fitting.label.right < part->fitting.body.left));
    ox_brush_text(brush, text, (OxPoint){at.x, part->name.bottom + text->size.y / 2}, theme->line);
}

/* An output has a dashed edge, as nothing depends on it. */
static void paint_card(const OxBrush *brush, const OxPicture *part)
{
    ox_path_outline(brush->cr, (OxOutline){part->fitting.body, 6});
    cairo_set_dash(brush->cr, (double[]){4, 3}, ox_picture_role(part) == OX_ROLE_OUTPUT ? 2 : 0, 0);
    ox_brush_outline(brush, ox_brush_colour(brush, part->element->colour, brush->theme->muted), 1);
    cairo_set_dash(brush->cr, NULL, 0, 0);
}

void ox_paint_part(OxBrush *brush, const OxPicture *part)
{
    const OxElement *element = part->element;
    gboolean junction = ox_picture_role(part) == OX_ROLE_JUNCTION;
    brush->dimmed = ox_brush_dims_picture(brush, part);
    paint_glow(brush, part);
    if (junction)
        ox_brush_joint(brush, part->fitting.domain, ink_of(brush, part), ox_picture_centre(part));
    else if (!part->fitting.shown)
        paint_card(brush, part);
    else
        draw_at(brush,
                &(OxPen){element, part->fitting.shown, ink_of(brush, part), TRUE,
                         element->emphasis ? 1.6 : 1, content_of(brush, part)},
                ox_picture_centre(part));
    if (!junction)
        paint_label(brush, part);
}

void ox_paint_ports(OxBrush *brush, const GPtrArray *pictures)
{
    OX_FOR_EACH(OxPicture, part, pictures) {
        brush->dimmed = ox_brush_dims_picture(brush, part);
        OX_EACH_PORT(terminal, ox_picture_is_part(part) ? part->fitting.shown : 0)
            paint_port(brush, part, terminal);
    }
}

void ox_scene_paint_part_preview(const OxScene *scene, cairo_t *cr, const OxPaintOptions *options,
                                 const OxElement *part)
{
    OxBrush brush = ox_brush_start(cr, scene, options);
    OxPen pen = {part,
                 ox_part_usual_ports(part),
                 options->refused ? brush.theme->error : brush.theme->accent,
                 FALSE,
                 1,
                 NAN};
    draw_at(&brush, &pen, part->at);
    OX_EACH_PORT(terminal, pen.ports) {
        ox_path_circle(cr, ox_part_port_place(part, terminal), PORT_RADIUS);
        ox_brush_outline(&brush, pen.ink, 1.4);
    }
    ox_brush_finish(&brush);
}

/* The body, with enough of its leads to show where they are. */
static OxBox icon_extent(const OxPen *pen)
{
    const OxComponent *component = ox_part_component(pen->part);
    OxBox body = ox_component_sketch(component)->body, extent = ox_box_grow(body, 2);
    OX_EACH_PORT(terminal, pen->ports) {
        OxPoint tip = ox_box_nearest(ox_box_grow(body, 12), component->terminals[terminal].at);
        extent = ox_box_union(extent, ox_box_spanning(tip, tip));
    }
    return extent;
}

void ox_paint_component(cairo_t *cr, const OxTheme *theme, const OxComponent *component, OxBox box)
{
    const double least_extent = 44, thinnest = 0.75;
    OxElement part = {.rule.kind = &component->rule};
    OxPen pen = {&part,
                 ox_part_usual_ports(&part),
                 ox_theme_domain(theme, component->domain),
                 TRUE,
                 .content = NAN,
                 .bare = TRUE};
    OxBox extent = icon_extent(&pen);
    OxPoint size = ox_box_size(extent), room = ox_box_size(box), middle = ox_box_centre(extent);
    double scale = MIN(room.x / MAX(size.x, least_extent), room.y / MAX(size.y, least_extent));
    if (!(scale > 0))
        return;
    pen.weight = MAX(1, thinnest / scale);
    OxPaintOptions options = {.theme = theme};
    OxBrush brush = ox_brush_start(cr, NULL, &options);
    cairo_translate(cr, ox_box_centre(box).x, ox_box_centre(box).y);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -middle.x, -middle.y);
    cairo_rectangle(cr, extent.left, extent.top, size.x, size.y);
    cairo_clip(cr);
    ox_pen_draw(&pen, &brush);
    ox_brush_finish(&brush);
}
