/* Paints the symbols and names of elements and ghosts. */
#include "draw/diagram/brush.h"

#include "draw/glyph.h"
#include "model/rules.h"

#define GLYPH_REACH 6.0
#define HUB_RADIUS 8.0
#define STACK_STEP 3.0

static OxRgb glow_colour(const OxBrush *brush, const OxPicture *picture)
{
    gboolean refused = brush->options->refused && brush->options->target == picture->shown.id;
    return refused ? brush->theme->error : brush->theme->accent;
}

static void paint_glow(const OxBrush *brush, const OxPicture *picture)
{
    double glow = ox_brush_glow(brush, picture->shown.id);
    if (glow <= 0)
        return;
    gboolean text = picture->symbol == OX_SYMBOL_TEXT;
    double margin = text ? 0 : picture->symbol == OX_SYMBOL_VALVE ? 6 : 4.5;
    ox_path_outline(brush->cr, (OxOutline){ox_box_grow(picture->outline.box, margin),
                                           picture->outline.radius + margin});
    ox_set_source(brush->cr, glow_colour(brush, picture), text ? glow / 2 : glow);
    cairo_fill_preserve(brush->cr);
    ox_brush_halo(brush, glow_colour(brush, picture), text ? 2 * glow : 0, 1.2);
    cairo_new_path(brush->cr);
}

static void path_symbol(const OxBrush *brush, const OxPicture *picture)
{
    if (picture->symbol == OX_SYMBOL_VALVE)
        ox_path_flow_symbol(brush->cr, brush->scene, picture);
    else
        ox_path_outline(brush->cr, picture->outline);
}

static OxRgb ink_of(const OxBrush *brush, const OxPicture *picture)
{
    OxRgb usual = ox_picture_is_ghost(picture) ? brush->theme->muted : brush->theme->ink;
    return ox_picture_is_shadow(picture) ? usual
                                         : ox_brush_colour(brush, picture->element->colour, usual);
}

static void paint_angles(const OxBrush *brush, const OxPicture *shadow)
{
    OxPoint centre = ox_picture_centre(shadow);
    for (int side = -1; side <= 1; side += 2) {
        double x = centre.x + side * (shadow->shown.text.size.x / 2 + 2);
        cairo_move_to(brush->cr, x, centre.y - 4);
        cairo_line_to(brush->cr, x + side * 3.5, centre.y + 0.5);
        cairo_line_to(brush->cr, x, centre.y + 5);
    }
    ox_brush_stroke(brush, ink_of(brush, shadow), 1);
}

/* A ghost is dashed and a shadow stands between angles, as italics do not show in every script. */
static void paint_ghost_outline(const OxBrush *brush, const OxPicture *picture)
{
    if (ox_picture_is_shadow(picture))
        paint_angles(brush, picture);
    if (!ox_picture_is_ghost(picture) || ox_picture_is_shadow(picture))
        return;
    cairo_set_dash(brush->cr, (double[]){3.5, 3}, 2, 0);
    ox_path_outline(brush->cr, picture->outline);
    ox_brush_stroke(brush, ink_of(brush, picture), 1);
    cairo_set_dash(brush->cr, NULL, 0, 0);
}

/* A valve has no room inside, so its glyph sits on a hub. */
static void paint_glyph(const OxBrush *brush, const OxPicture *picture)
{
    OxGlyph glyph = ox_element_glyph(picture->element);
    gboolean on_hub = picture->symbol == OX_SYMBOL_VALVE;
    if (!glyph || brush->scene->sketch)
        return;
    if (on_hub) {
        ox_path_circle(brush->cr, ox_picture_centre(picture), HUB_RADIUS);
        ox_brush_outline(brush, ink_of(brush, picture), 1.2);
    }
    ox_brush_tint(brush, ink_of(brush, picture), 1);
    ox_stroke_glyph(brush->cr, glyph, ox_picture_centre(picture), GLYPH_REACH * (on_hub ? 0.8 : 1));
}

gboolean ox_brush_dims_picture(const OxBrush *brush, const OxPicture *picture)
{
    OxId id = picture->element->item.id;
    return ox_brush_dims(brush, id) || (picture->element->faint && !ox_picture_is_ghost(picture) &&
                                        !ox_brush_picks_out(brush, id));
}

/* A bare name has no outline to repeat, so it gets only the sheets' corners. */
static void path_sheet(const OxBrush *brush, const OxPicture *picture)
{
    OxBox box = picture->outline.box;
    if (picture->symbol != OX_SYMBOL_TEXT) {
        path_symbol(brush, picture);
        return;
    }
    cairo_move_to(brush->cr, box.right - 14, box.top + 5);
    cairo_rel_line_to(brush->cr, 9, 0);
    cairo_rel_line_to(brush->cr, 0, 9);
}

/* An array lies on top of two more of its kind; a valve on one, as its lines would tangle. */
static void paint_stack(const OxBrush *brush, const OxPicture *picture)
{
    double step = picture->symbol == OX_SYMBOL_STOCK || picture->symbol == OX_SYMBOL_VALVE
                      ? STACK_STEP + 0.5
                      : STACK_STEP - 0.5;
    int n_sheets = picture->symbol == OX_SYMBOL_VALVE ? 1 : 2;
    for (int depth = picture->element->dimensions ? n_sheets : 0; depth > 0; depth--) {
        cairo_save(brush->cr);
        cairo_translate(brush->cr, depth * step, -depth * step);
        path_sheet(brush, picture);
        if (picture->symbol == OX_SYMBOL_TEXT)
            ox_brush_stroke(brush, ink_of(brush, picture), 1);
        else
            ox_brush_outline(brush, ink_of(brush, picture), 1);
        cairo_restore(brush->cr);
    }
}

void ox_paint_symbol(OxBrush *brush, const OxPicture *picture)
{
    brush->dimmed = ox_brush_dims_picture(brush, picture);
    paint_glow(brush, picture);
    if (ox_picture_is_module(picture)) {
        ox_paint_module(brush, picture);
        return;
    }
    paint_stack(brush, picture);
    if (picture->symbol == OX_SYMBOL_TEXT) {
        paint_ghost_outline(brush, picture);
        return;
    }
    gboolean stock = picture->symbol == OX_SYMBOL_STOCK;
    path_symbol(brush, picture);
    ox_brush_tint(brush, ink_of(brush, picture), picture->element->colour ? 0.07 : 0);
    cairo_fill(brush->cr);
    if (picture->element->form == OX_FORM_CONVEYOR)
        ox_paint_conveyor(brush, picture, ink_of(brush, picture));
    else if (picture->element->form == OX_FORM_OVEN)
        ox_paint_oven(brush, picture, ink_of(brush, picture));
    else if (stock)
        ox_paint_level(brush, picture);
    if (ox_picture_is_ghost(picture))
        cairo_set_dash(brush->cr, (double[]){stock ? 6 : 3.5, stock ? 4 : 2.4}, 2, 0);
    path_symbol(brush, picture);
    ox_brush_stroke(brush, ink_of(brush, picture),
                    (stock ? 2 : 1.5) + (picture->element->emphasis ? 1.2 : 0));
    cairo_set_dash(brush->cr, NULL, 0, 0);
    if (picture->is_input && picture->symbol == OX_SYMBOL_CIRCLE)
        ox_paint_input_mark(brush, picture, ink_of(brush, picture));
    else
        paint_glyph(brush, picture);
    ox_paint_step_mark(brush, picture, ink_of(brush, picture));
}

/* Numbers that nothing feeds are named more quietly than what moves. */
static gboolean is_parameter(const OxPicture *picture)
{
    const OxElement *element = picture->element;
    const OxRuleKind *kind = element->rule.kind;
    return picture->symbol == OX_SYMBOL_CIRCLE && !element->colour && !element->emphasis &&
           element->form != OX_FORM_STORE && !kind->is_formula && !kind->glyph &&
           kind->plus.most == 0 && kind->minus.most == 0;
}

void ox_paint_name(OxBrush *brush, const OxPicture *picture)
{
    if (brush->options->editing == picture->shown.id)
        return;
    brush->dimmed = ox_brush_dims_picture(brush, picture);
    if (picture->name_crossed && picture->symbol != OX_SYMBOL_STOCK &&
        !ox_picture_is_module(picture)) {
        ox_path_outline(brush->cr, (OxOutline){picture->name, 4});
        ox_set_source(brush->cr, ox_brush_ground(brush, ox_box_centre(picture->name)), 0.85);
        cairo_fill(brush->cr);
    }
    ox_brush_text(brush, &picture->shown.text, ox_box_centre(picture->name),
                  is_parameter(picture) ? brush->theme->line : ink_of(brush, picture));
}
