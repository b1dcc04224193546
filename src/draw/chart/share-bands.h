/* How the loops of a story's part are stacked and coloured: reinforcing ones from the bottom,
 * balancing ones from the top, and between them all that are too weak for a band of their own.
 * Private to this folder. */
#pragma once

#include "draw/chart/painter.h"
#include "draw/story.h"

#define OX_MOST_BANDS 10
#define OX_OTHER_LOOPS (-1)

typedef struct {
    int loop; /* its place in the story, or OX_OTHER_LOOPS */
    OxRgb colour;
} OxBand;

typedef struct {
    guint count;
    OxBand bands[OX_MOST_BANDS + 1]; /* from the bottom */
} OxBands;

OxBands ox_bands_choose(const OxStory *story, const OxTheme *theme);

/* The loop's own band, or else that of the others. */
const OxBand *ox_bands_find(const OxBands *bands, int loop);

/* Each band's share in a row, from 0 to 1. */
void ox_bands_measure(const OxBands *bands, const OxStory *story, gsize row, double *sizes);
