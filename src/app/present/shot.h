/* One step of a story as it is seen: its page cut down to what has appeared, and how to frame it.
 * A shot owns its members, and keeps no pointer into the model. */
#pragma once

#include "app/canvas/viewport.h"
#include "app/document.h"
#include "draw/diagram/scene.h"

typedef struct {
    OxScene *scene; /* only for painting and pointing at */
    OxId page;
    OxLoop *loop; /* or NULL */
    OxBox chosen; /* what the author put in sight; or empty */
    OxBox own;    /* round what the step itself reveals or lights; or empty */
} OxShot;

/* `slides` are OxSlide. `family` is as for ox_scene_set_font_family(). */
OxShot *ox_shot_new(OxDocument *document, const GPtrArray *slides, guint place, const char *family);
void ox_shot_free(OxShot *shot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxShot, ox_shot_free)

/* The author's choice; else all that has appeared, or only the step's own if that is too small. */
OxViewport ox_shot_frame(const OxShot *shot, OxBox room, double max_zoom);
