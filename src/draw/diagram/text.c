#include "draw/diagram/text.h"

#include "draw/lettering.h"

#define MAX_NAME_LINES 8
#define LONG_WORD_ALLOWANCE 2.2

/* A letter that lay just halfway between two pixels would go to either as the diagram is panned,
 * and be torn where only a part of it is painted again. */
#define TIE_BREAK 1.3e-4

PangoContext *ox_text_context_new(const char *family)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);

    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, family);
    pango_context_set_font_description(context, font);
    pango_font_description_free(font);
    return context;
}

static gboolean styles_equal(OxTextStyle a, OxTextStyle b)
{
    return a.size == b.size && a.wrap == b.wrap && a.bold == b.bold && a.italic == b.italic &&
           a.prose == b.prose && a.centred == b.centred;
}

static void set_font(PangoLayout *layout, OxTextStyle style)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_font_description_set_weight(font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(font, style.italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
}

static void measure(OxText *text)
{
    PangoRectangle extents;
    pango_layout_get_extents(text->layout, NULL, &extents);
    text->size =
        (OxPoint){pango_units_to_double(extents.width), pango_units_to_double(extents.height)};
    text->indent = pango_units_to_double(extents.x);
}

void ox_text_shape(OxText *text, PangoContext *context, const char *string, OxTextStyle style)
{
    string = string ? string : "";
    if (text->layout && styles_equal(text->style, style) &&
        g_str_equal(pango_layout_get_text(text->layout), string))
        return;
    ox_text_clear(text);
    text->style = style;
    text->layout = pango_layout_new(context);
    set_font(text->layout, style);
    pango_layout_set_text(text->layout, string, -1);
    pango_layout_set_alignment(text->layout, style.prose && !style.centred ? PANGO_ALIGN_LEFT
                                                                           : PANGO_ALIGN_CENTER);
    pango_layout_set_width(text->layout, pango_units_from_double(style.wrap));
    measure(text);

    double widest = style.wrap * (style.prose ? 1 : LONG_WORD_ALLOWANCE);
    gboolean too_tall = !style.prose && pango_layout_get_line_count(text->layout) > MAX_NAME_LINES;
    if (text->size.x <= widest && !too_tall)
        return;
    pango_layout_set_width(text->layout, pango_units_from_double(widest));
    pango_layout_set_wrap(text->layout, PANGO_WRAP_WORD_CHAR);
    if (!style.prose) {
        pango_layout_set_height(text->layout, -MAX_NAME_LINES);
        pango_layout_set_ellipsize(text->layout, PANGO_ELLIPSIZE_END);
    }
    measure(text);
}

void ox_text_clear(OxText *text)
{
    g_clear_object(&text->layout);
    *text = (OxText){0};
}

OxBox ox_text_box(const OxText *text, OxPoint centre)
{
    return ox_box_around(centre, text->size.x, text->size.y);
}

void ox_text_show(const OxText *text, cairo_t *cr, OxPoint centre)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_translate(cr, centre.x - text->size.x / 2 - text->indent + TIE_BREAK,
                    centre.y - text->size.y / 2 + TIE_BREAK);
    ox_show_layout(cr, text->layout);
    cairo_new_path(cr);
    cairo_restore(cr);
}
