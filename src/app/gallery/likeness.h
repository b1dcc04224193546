/* A small picture to know a model by: its diagram and, if it runs, the curves of its first chart.
 * Any thread may paint one. */
#pragma once

#include "draw/theme.h"

typedef struct {
    int width, height; /* in units of the window */
    int scale;         /* pixels to a unit */
    const OxTheme *theme;
} OxLikenessLook;

/* Runs the model, and gives a new image surface. `family` is the font's, or NULL. */
cairo_surface_t *ox_likeness_paint(const OxModel *model, OxLikenessLook look, const char *family);
