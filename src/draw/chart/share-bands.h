/* How the loops of a story's part are stacked and coloured: reinforcing ones from the bottom,
 * balancing ones from the top, and between them all that are too weak for a band of their own.
 * Private to this folder. */
#pragma once

#include "draw/chart/painter.h"
#include "draw/story.h"

#define OX_MOST_BANDS 10

/* The bands of the rest, which go by the sign of a share at each moment. */
enum {
    OX_OTHER_REINFORCING = -1,
    OX_OTHER_BALANCING = -2
};

typedef struct {
    int loop; /* its place in the story, or below 0 for the rest */
    OxRgb colour;
} OxBand;

typedef struct {
    guint count;
    OxBand bands[OX_MOST_BANDS + 2]; /* from the bottom */
} OxBands;

OxBands ox_bands_choose(const OxStory *story, const OxTheme *theme);

/* The loop's own band, or else the one that it counts to in a row. */
const OxBand *ox_bands_find(const OxBands *bands, const OxStory *story, guint loop, gsize row);

/* Each band's share in a row, from 0 to 1. */
void ox_bands_measure(const OxBands *bands, const OxStory *story, gsize row, double *sizes);
