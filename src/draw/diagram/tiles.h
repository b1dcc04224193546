/* Keeps the pixels of one scene from frame to frame, in square tiles that move with the diagram,
 * and paints again only the patches of them that have come into sight or that look different.
 * The ground is kept apart too, as a run changes the stocks and not the links that pass them. */
#pragma once

#include "draw/diagram/paint.h"

/* In units of the window. */
#define OX_TILE_SIZE 128

typedef struct OxTiles OxTiles;

typedef struct {
    OxPoint corner;          /* in the window */
    cairo_surface_t *pixels; /* an opaque image, with the screen's scale */
    gpointer copy;           /* for the caller to set; it is freed when the pixels change */
} OxTile;

OxTiles *ox_tiles_new(GDestroyNotify free_copy);
void ox_tiles_free(OxTiles *tiles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxTiles, ox_tiles_free)

/* Lends the OxTile that cover a window of `size` with the paper and the scene, whose (0, 0) lies at
 * `origin`. That and the options' `screen_scale` must be whole numbers. */
const GPtrArray *ox_tiles_update(OxTiles *self, const OxScene *scene, const OxPaintOptions *options,
                                 OxPoint origin, OxPoint size);
