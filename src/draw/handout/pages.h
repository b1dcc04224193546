/* Deals blocks out to pages, never cutting one, and prints those as a PDF with numbered pages and
 * a bookmark for each heading. */
#pragma once

#include "draw/handout/blocks.h"

typedef struct {
    guint page; /* from 0 */
    gboolean wide;
    double top, height; /* from the upper margin; a figure may be a little less high than it was */
} OxPlacing;

/* An OxPlacing for each block, for the caller to free. */
GArray *ox_blocks_paginate(const OxBlocks *blocks);

/* The title is the file's, and is at the foot of each page. The caller owns the bytes. */
GBytes *ox_blocks_print(const OxBlocks *blocks, const char *title, GError **error);
