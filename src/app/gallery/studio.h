/* Paints likenesses in the background, for those thumbnails that are in sight or nearly so. */
#pragma once

#include "app/gallery/thumbnail.h"

typedef struct OxStudio OxStudio;

/* Free it before the scrolled window, in which all its thumbnails lie, is destroyed. */
OxStudio *ox_studio_new(GtkScrolledWindow *scroller);
void ox_studio_free(OxStudio *studio);

void ox_studio_add(OxStudio *studio, OxThumbnail *thumbnail);
