/* A document as a list of blocks, each set and measured: paragraphs, figures and lines to write on.
 * Lengths are in a figure's pixels. It belongs to the thread that made it. */
#pragma once

#include "draw/figure.h"

#define OX_PAGE_MARGIN 68.0

typedef enum {
    OX_PROSE_BODY,
    OX_PROSE_ENTRY,  /* of a list */
    OX_PROSE_DETAIL, /* small, and on one page with what it follows */
    /* Headings are on one page with what follows them. */
    OX_PROSE_TITLE,
    OX_PROSE_HEADING,
    OX_PROSE_SUBHEADING,
} OxProse;

typedef struct {
    OxProse style;
    gsize n_bold;        /* so many bytes at the start are bold */
    const char *label;   /* hangs before the first line, as a number does */
    const OxRgb *colour; /* of the label; static */
    const char *aside;   /* at the far end of the first line, as units are */
    gboolean indented;   /* as far as a paragraph with a label */
    gboolean follows;    /* it is on one page with what it follows */
} OxParagraph;

typedef struct {
    double gap, height; /* the gap is above it, and is left out at the top of a page */
    gboolean follows;
    gboolean wide; /* it needs a page that is turned on its side */

    PangoLayout *text, *label, *aside;
    OxParagraph how; /* without its strings */
    OxFigure *figure;
    guint n_lines;
} OxBlock;

typedef struct {
    OxPoint paper;
    PangoContext *pango;
    GArray *blocks; /* OxBlock */
} OxBlocks;

OxBlocks *ox_blocks_new(OxPoint paper, const char *family);
void ox_blocks_free(OxBlocks *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxBlocks, ox_blocks_free)

/* The width and the height between the margins. */
OxPoint ox_blocks_room(const OxBlocks *self, gboolean wide);

/* The text is plain, and may be NULL. One that no page could hold is parted between its lines. */
void ox_blocks_add_text(OxBlocks *self, const char *text, OxParagraph how);

/* Takes over the figure, which is made smaller if it must be. */
void ox_blocks_add_figure(OxBlocks *self, OxFigure *figure, gboolean follows);

/* Room for an answer to what comes before. */
void ox_blocks_add_lines(OxBlocks *self, guint n_lines);

/* A new layout of one line in the small type, cut short at `width`. */
PangoLayout *ox_blocks_set_line(const OxBlocks *self, const char *text, double width);

/* Paints from (0, 0) downwards. */
void ox_block_paint(const OxBlock *block, cairo_t *cr, double width);
