/* Cuts a scene down to a part, which keeps the shapes that it had in the whole. Such a scene is
 * only good for painting, and must not be updated. */
#pragma once

#include "draw/diagram/scene.h"

/* Keeps these items (OxId), what lies in the frames among them, the ends of their links and pipes,
 * the links between what is kept, and the badges of the loops that stay whole. */
void ox_scene_keep_items(OxScene *scene, const GArray *ids, const OxLoopList *loops);

gboolean ox_scene_shows_loop(const OxScene *scene, const OxLoop *loop);

/* Keeps a loop that it shows, and the stocks at the ends of its pipes. */
void ox_scene_keep_loop(OxScene *scene, const OxLoop *loop);

/* Keeps the elements and notes in a set of ids, and the modules with a member in it. A link, a
 * pipe, a junction or a badge stays only if all that it joins does. The bounds shrink to fit. */
void ox_scene_keep_revealed(OxScene *scene, GHashTable *revealed, const OxLoopList *loops);
