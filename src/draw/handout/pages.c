#include "draw/handout/pages.h"

#include "draw/lettering.h"
#include "draw/picture.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

/* A figure gives up this much of its height sooner than leave the rest of a page empty. */
#define MOST_SHRINKING 0.2
#define FOOT 26.0

typedef struct {
    const OxBlocks *blocks;
    GArray *placings;
    OxPlacing next; /* its top is where the last block ended */
} Dealer;

static const OxBlock *block_at(const OxBlocks *blocks, guint index)
{
    return &g_array_index(blocks->blocks, OxBlock, index);
}

static double room_left(const Dealer *dealer)
{
    return ox_blocks_room(dealer->blocks, dealer->next.wide).y - dealer->next.top;
}

static void turn_page(Dealer *dealer, gboolean wide)
{
    dealer->next = (OxPlacing){dealer->next.page + (dealer->next.top > 0), wide};
}

static void place(Dealer *dealer, const OxBlock *block)
{
    double gap = dealer->next.top > 0 ? block->gap : 0, room = room_left(dealer) - gap;
    double least = block->figure ? block->height * (1 - MOST_SHRINKING) : block->height;
    if (least > room) {
        turn_page(dealer, block->wide);
        gap = 0;
        room = room_left(dealer);
    }
    dealer->next.top += gap;
    dealer->next.height = fmin(block->height, room);
    g_array_append_val(dealer->placings, dealer->next);
    dealer->next.top += dealer->next.height;
}

/* Blocks that follow one another start a new page together, unless no page could hold them. */
static guint place_group(Dealer *dealer, guint first)
{
    const OxBlocks *blocks = dealer->blocks;
    double height = 0, slack = 0;
    gboolean wide = FALSE;
    guint end = first;
    for (; end < blocks->blocks->len && (end == first || block_at(blocks, end)->follows); end++) {
        const OxBlock *block = block_at(blocks, end);
        if (end > first + 2 && height + block->height > ox_blocks_room(blocks, FALSE).y)
            break;
        height += block->gap + block->height;
        slack = block->figure && !block->wide ? block->height * MOST_SHRINKING : 0;
        wide = wide || block->wide;
    }
    if (wide != dealer->next.wide || height - slack > room_left(dealer))
        turn_page(dealer, wide);
    for (guint i = first; i < end; i++)
        place(dealer, block_at(blocks, i));
    return end;
}

GArray *ox_blocks_paginate(const OxBlocks *blocks)
{
    Dealer dealer = {blocks, g_array_new(FALSE, FALSE, sizeof(OxPlacing))};
    for (guint i = 0; i < blocks->blocks->len;)
        i = place_group(&dealer, i);
    return dealer.placings;
}

typedef struct {
    const OxBlocks *blocks;
    const char *title;
    GArray *placings;
    cairo_t *cr;
    int section; /* the bookmark of the last heading */
} Printer;

static const OxPlacing *placing_at(const Printer *printer, guint index)
{
    return &g_array_index(printer->placings, OxPlacing, index);
}

static void show_foot(const Printer *printer, const char *text, OxPoint room, gboolean right)
{
    g_autoptr(PangoLayout) line =
        ox_blocks_set_line(printer->blocks, text, room.x * (right ? 1 : 0.7));
    pango_layout_set_auto_dir(line, FALSE);
    pango_layout_set_alignment(line, right ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
    ox_set_source(printer->cr, ox_theme_get(FALSE, FALSE)->muted, 1);
    cairo_move_to(printer->cr, 0, room.y + FOOT);
    ox_show_layout(printer->cr, line);
    cairo_new_path(printer->cr);
}

static void add_bookmark(Printer *printer, const OxBlock *block, const OxPlacing *placing)
{
    gboolean is_section = block->how.style == OX_PROSE_HEADING;
    if (!is_section && block->how.style != OX_PROSE_SUBHEADING)
        return;
    g_autofree char *target =
        g_strdup_printf("page=%u pos=[0 %d]", placing->page + 1,
                        (int)((OX_PAGE_MARGIN + placing->top) * OX_POINTS_PER_PIXEL));
    int id = cairo_pdf_surface_add_outline(cairo_get_target(printer->cr),
                                           is_section ? CAIRO_PDF_OUTLINE_ROOT : printer->section,
                                           pango_layout_get_text(block->text), target, 0);
    printer->section = is_section ? id : printer->section;
}

/* Gives the first block of the next page. */
static guint print_page(Printer *printer, guint first)
{
    cairo_t *cr = printer->cr;
    const OxPlacing *page = placing_at(printer, first);
    OxPoint room = ox_blocks_room(printer->blocks, page->wide);
    cairo_pdf_surface_set_size(cairo_get_target(cr),
                               (room.x + 2 * OX_PAGE_MARGIN) * OX_POINTS_PER_PIXEL,
                               (room.y + 2 * OX_PAGE_MARGIN) * OX_POINTS_PER_PIXEL);
    cairo_save(cr);
    cairo_scale(cr, OX_POINTS_PER_PIXEL, OX_POINTS_PER_PIXEL);
    cairo_translate(cr, OX_PAGE_MARGIN, OX_PAGE_MARGIN);
    guint i = first, count = printer->placings->len;
    for (; i < count && placing_at(printer, i)->page == page->page; i++) {
        OxBlock block = *block_at(printer->blocks, i);
        block.height = placing_at(printer, i)->height;
        add_bookmark(printer, &block, placing_at(printer, i));
        cairo_save(cr);
        cairo_translate(cr, 0, placing_at(printer, i)->top);
        ox_block_paint(&block, cr, room.x);
        cairo_restore(cr);
    }
    g_autofree char *number = g_strdup_printf(_("Page %u of %u"), page->page + 1,
                                              placing_at(printer, count - 1)->page + 1);
    show_foot(printer, printer->title, room, FALSE);
    show_foot(printer, number, room, TRUE);
    cairo_restore(cr);
    cairo_show_page(cr);
    return i;
}

static void print_pages(cairo_t *cr, gpointer data)
{
    Printer *printer = data;
    printer->cr = cr;
    for (guint i = 0; i < printer->placings->len;)
        i = print_page(printer, i);
}

GBytes *ox_blocks_print(const OxBlocks *blocks, const char *title, GError **error)
{
    g_autoptr(GArray) placings = ox_blocks_paginate(blocks);
    Printer printer = {blocks, title, placings};
    return ox_picture_render_pages(title, print_pages, &printer, error);
}
