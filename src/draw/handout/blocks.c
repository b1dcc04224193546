#include "draw/handout/blocks.h"

#include "draw/diagram/text.h"
#include "draw/lettering.h"

#define INDENT 38.0
#define ASIDE_SHARE 0.25
#define ASIDE_GAP 14.0
#define LEADING 0.2
#define WRITING_LINE 30.0
#define FIGURE_GAP 12.0
#define HEADING_GAP 10.0
/* What a figure leaves of a page, for the headings above it. */
#define HEADINGS_ROOM 130.0
/* Below this scale a diagram's names are under 6 points, and a turned page is worth its while. */
#define READABLE_SCALE 0.55
#define WORTH_TURNING 1.15

static const struct {
    double size, gap;
    gboolean is_heading;
} styles[] = {
    [OX_PROSE_BODY] = {13.5, 8},         [OX_PROSE_ENTRY] = {12.5, 7},
    [OX_PROSE_DETAIL] = {11, 2},         [OX_PROSE_TITLE] = {27, 0, TRUE},
    [OX_PROSE_HEADING] = {17, 26, TRUE}, [OX_PROSE_SUBHEADING] = {13.5, 16, TRUE},
};

static void clear_block(gpointer data)
{
    OxBlock *block = data;
    g_clear_object(&block->text);
    g_clear_object(&block->label);
    g_clear_object(&block->aside);
    g_clear_pointer(&block->figure, ox_figure_free);
}

OxBlocks *ox_blocks_new(OxPoint paper, const char *family)
{
    OxBlocks *self = g_new(OxBlocks, 1);
    *self = (OxBlocks){paper, ox_text_context_new(family ? family : "Sans"),
                       g_array_new(FALSE, FALSE, sizeof(OxBlock))};
    g_array_set_clear_func(self->blocks, clear_block);
    return self;
}

void ox_blocks_free(OxBlocks *self)
{
    g_array_unref(self->blocks);
    g_object_unref(self->pango);
    g_free(self);
}

OxPoint ox_blocks_room(const OxBlocks *self, gboolean wide)
{
    OxPoint room = {self->paper.x - 2 * OX_PAGE_MARGIN, self->paper.y - 2 * OX_PAGE_MARGIN};
    return wide ? (OxPoint){room.y, room.x} : room;
}

static void append(OxBlocks *self, OxBlock block)
{
    GArray *blocks = self->blocks;
    if (blocks->len > 0 &&
        styles[g_array_index(blocks, OxBlock, blocks->len - 1).how.style].is_heading) {
        block.follows = TRUE;
        block.gap = block.how.style == OX_PROSE_HEADING ? block.gap : HEADING_GAP;
    }
    g_array_append_val(blocks, block);
}

static PangoLayout *set(const OxBlocks *self, const char *text, OxProse style, gsize n_bold,
                        double width)
{
    PangoLayout *layout = pango_layout_new(self->pango);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(
        attributes, pango_attr_size_new_absolute(pango_units_from_double(styles[style].size)));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    PangoAttribute *bold = pango_attr_weight_new(PANGO_WEIGHT_BOLD);
    bold->end_index = styles[style].is_heading ? G_MAXUINT : MIN(n_bold, G_MAXUINT);
    pango_attr_list_insert(attributes, bold);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_spacing(layout, pango_units_from_double(LEADING * styles[style].size));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_text(layout, text, -1);
    return layout;
}

PangoLayout *ox_blocks_set_line(const OxBlocks *self, const char *text, double width)
{
    PangoLayout *layout = set(self, text, OX_PROSE_DETAIL, 0, width);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static OxBox extent_of(PangoLayout *layout)
{
    PangoRectangle box = {0};
    if (layout)
        pango_layout_get_extents(layout, NULL, &box);
    return (OxBox){.left = pango_units_to_double(box.x),
                   .right = pango_units_to_double(box.x + box.width),
                   .bottom = pango_units_to_double(box.height)};
}

static double indent_of(const OxBlock *block)
{
    return block->how.indented ? fmax(INDENT, ox_box_size(extent_of(block->label)).x + 4) : 0;
}

/* The bytes of as many lines as a page holds beside its headings. */
static gsize measure_piece(const OxBlocks *self, PangoLayout *layout)
{
    double room = ox_blocks_room(self, FALSE).y - HEADINGS_ROOM;
    gsize length = strlen(pango_layout_get_text(layout));
    PangoLayoutIter *line = pango_layout_get_iter(layout);
    while (pango_layout_iter_next_line(line)) {
        int bottom;
        pango_layout_iter_get_line_yrange(line, NULL, &bottom);
        if (pango_units_to_double(bottom) > room) {
            length = pango_layout_iter_get_line_readonly(line)->start_index;
            break;
        }
    }
    pango_layout_iter_free(line);
    return length;
}

/* Adds as much of the text as one block takes, and gives its length. No page holds more letters
 * than are looked at here, which keeps the work in proportion to a long text. */
static gsize add_piece(OxBlocks *self, const char *text, OxParagraph how)
{
    enum {
        MOST_BYTES = 1 << 16
    };
    OxBlock block = {styles[how.style].gap, .follows = how.follows || how.style == OX_PROSE_DETAIL,
                     .how = how};
    block.how.label = block.how.aside = NULL;
    block.how.indented = how.indented || how.label;
    double width = ox_blocks_room(self, FALSE).x;
    block.label = how.label ? set(self, how.label, how.style, G_MAXUINT, width) : NULL;
    block.aside = how.aside ? set(self, how.aside, OX_PROSE_DETAIL, 0, ASIDE_SHARE * width) : NULL;
    if (block.aside)
        width -= ox_box_size(extent_of(block.aside)).x + ASIDE_GAP;

    g_autofree char *head = g_strndup(text, strnlen(text, MOST_BYTES));
    const char *end;
    g_utf8_validate(head, -1, &end);
    head[end - head] = '\0';
    block.text = set(self, head, how.style, how.n_bold, width - indent_of(&block));
    gsize length = measure_piece(self, block.text);
    if (head[length])
        pango_layout_set_text(block.text, head, (int)length);
    block.height = fmax(extent_of(block.text).bottom, extent_of(block.aside).bottom);
    append(self, block);
    return MAX(length, 1);
}

void ox_blocks_add_text(OxBlocks *self, const char *text, OxParagraph how)
{
    while (text && *text) {
        text += add_piece(self, text, how);
        how = (OxParagraph){how.style, .indented = how.indented || how.label};
    }
}

static double fit(const OxBlocks *self, const OxFigure *figure, gboolean wide)
{
    OxPoint room = ox_blocks_room(self, wide);
    return fmin(1, ox_figure_fit(figure, room.x, room.y - HEADINGS_ROOM * (wide ? 0.6 : 1)));
}

void ox_blocks_add_figure(OxBlocks *self, OxFigure *figure, gboolean follows)
{
    double upright = fit(self, figure, FALSE);
    gboolean wide = upright < READABLE_SCALE && fit(self, figure, TRUE) > WORTH_TURNING * upright;
    figure->transparent = TRUE;
    append(self, (OxBlock){FIGURE_GAP, figure->height * fit(self, figure, wide), follows, wide,
                           .figure = figure});
}

void ox_blocks_add_lines(OxBlocks *self, guint n_lines)
{
    append(self, (OxBlock){0, n_lines * WRITING_LINE + FIGURE_GAP, TRUE, .n_lines = n_lines});
}

/* `at` is the layout's left edge, on its first baseline. */
static void show(cairo_t *cr, PangoLayout *layout, OxPoint at, OxRgb colour)
{
    ox_set_source(cr, colour, 1);
    cairo_move_to(cr, at.x, at.y - pango_units_to_double(pango_layout_get_baseline(layout)));
    ox_show_layout(cr, layout);
    cairo_new_path(cr);
}

/* Where a layout goes so as to touch the left margin or the right. */
static double flush(PangoLayout *layout, gboolean right, double width)
{
    return right ? width - extent_of(layout).right : -extent_of(layout).left;
}

static void paint_text(const OxBlock *block, cairo_t *cr, double width)
{
    const OxTheme *theme = ox_theme_get(FALSE, FALSE);
    OxRgb grey = ox_rgb_mix(theme->paper, theme->ink, 0.8); /* dark enough to be photocopied */
    gboolean mirrored = pango_layout_get_direction(block->text, 0) == PANGO_DIRECTION_RTL;
    double baseline = pango_units_to_double(pango_layout_get_baseline(block->text));
    double x = indent_of(block);
    if (mirrored)
        x = width - x - pango_units_to_double(pango_layout_get_width(block->text));
    if (block->label)
        show(cr, block->label, (OxPoint){flush(block->label, mirrored, width), baseline},
             block->how.colour ? *block->how.colour : theme->ink);
    show(cr, block->text, (OxPoint){x, baseline},
         block->how.style == OX_PROSE_DETAIL ? grey : theme->ink);
    if (block->aside)
        show(cr, block->aside, (OxPoint){flush(block->aside, !mirrored, width), baseline}, grey);
}

static void paint_rule(cairo_t *cr, double left, double right, double y)
{
    const OxTheme *theme = ox_theme_get(FALSE, FALSE);
    ox_set_source(cr, ox_rgb_mix(theme->paper, theme->ink, 0.3), 1);
    cairo_rectangle(cr, left, y, right - left, 0.6);
    cairo_fill(cr);
}

void ox_block_paint(const OxBlock *block, cairo_t *cr, double width)
{
    if (block->text)
        paint_text(block, cr, width);
    if (block->how.style == OX_PROSE_HEADING)
        paint_rule(cr, 0, width, block->height + 2);
    for (guint i = 1; i <= block->n_lines; i++)
        paint_rule(cr, INDENT, width, i * WRITING_LINE);
    if (!block->figure)
        return;
    double scale = block->height / block->figure->height;
    cairo_save(cr);
    cairo_translate(cr, (width - scale * block->figure->width) / 2, 0);
    cairo_scale(cr, scale, scale);
    ox_figure_paint(block->figure, cr);
    cairo_restore(cr);
}
