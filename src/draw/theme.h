/* The colours that diagrams and charts are painted in. Themes are static. */
#pragma once

#include "loops/loops.h"

#include <cairo.h>

typedef struct {
    double red, green, blue;
} OxRgb;

#define OX_N_SERIES_COLOURS 8

typedef struct {
    gboolean dark, high_contrast;
    OxRgb paper;
    OxRgb ink;   /* names and outlines */
    OxRgb line;  /* links */
    OxRgb muted; /* lesser text, pipes and clouds */
    OxRgb grid;
    OxRgb accent; /* selection and handles */
    OxRgb error, warning;
    OxRgb polarity[3]; /* by OxPolarity */
    OxRgb series[OX_N_SERIES_COLOURS];
    OxRgb named[OX_N_COLOURS]; /* by OxColour; the first is the ink */
} OxTheme;

const OxTheme *ox_theme_get(gboolean dark, gboolean high_contrast);

/* An element's place among the series, the same in every chart and on the canvas: stocks first,
 * then other elements as charts list them. Places past the colours repeat them, with dashes. */
guint ox_series_index(const OxModel *model, OxId element);
OxRgb ox_theme_series(const OxTheme *theme, guint index);

OxRgb ox_rgb_mix(OxRgb ground, OxRgb colour, double strength);
void ox_set_source(cairo_t *cr, OxRgb colour, double alpha);
