/* The place of an example's likeness on its card, as high as suits its width. It only shows what a
 * studio gives it.
 *
 * Signals:
 *   "stale"  it was drawn without a likeness of its present size and style */
#pragma once

#include "app/examples.h"
#include "app/gallery/likeness.h"

#include <gtk/gtk.h>

#define OX_TYPE_THUMBNAIL (ox_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(OxThumbnail, ox_thumbnail, OX, THUMBNAIL, GtkWidget)

GtkWidget *ox_thumbnail_new(const OxExample *example);
const OxExample *ox_thumbnail_get_example(OxThumbnail *self);

/* What a likeness should look like now, and whether it lacks such a one. */
OxLikenessLook ox_thumbnail_get_look(OxThumbnail *self);
gboolean ox_thumbnail_is_stale(OxThumbnail *self);

/* Copies the image, which was painted for that look. */
void ox_thumbnail_show(OxThumbnail *self, cairo_surface_t *image, OxLikenessLook look);
