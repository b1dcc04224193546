/* Turns a figure into the bytes of a PNG, SVG or PDF file. */
#pragma once

#include "draw/figure.h"

/* A figure's pixels are 96 to the inch. */
#define OX_POINTS_PER_PIXEL 0.75

/* Whether the name ends in the extension of a picture format, in any letter case. */
gboolean ox_picture_knows(const char *file_name);
gboolean ox_picture_is_pdf(const char *file_name);

/* The name's extension picks the format. The caller owns the bytes. */
GBytes *ox_picture_render(const OxFigure *figure, const char *file_name, GError **error);

/* A PNG has two pixels to each of the figure's, or fewer if it would be huge. */
double ox_picture_png_scale(const OxFigure *figure);

/* The points that a PDF has to each pixel, which are fewer if readers would refuse the page. */
double ox_picture_pdf_scale(const OxFigure *figure);

/* A new image surface with the figure on it. */
cairo_surface_t *ox_picture_rasterise(const OxFigure *figure, double scale);

/* A PDF whose pages `print` sizes, paints and shows itself. The caller owns the bytes. */
GBytes *ox_picture_render_pages(const char *title, void (*print)(cairo_t *cr, gpointer data),
                                gpointer data, GError **error);
