/* The geometry of one view of a model: where every symbol, name, link and loop badge lies.
 *
 * A scene keeps its own references to the items that it shows and copies of the loops, so it can
 * be asked and painted at any time; it tells of the model as it was at the last update. It belongs
 * to one thread. A "picture" is the id of an element or of a ghost, or of a module, which stands
 * for its members. Elements without a position, and links with an end that has no picture on the
 * view, are left out. */
#pragma once

#include "draw/diagram/geometry.h"
#include "loops/loops.h"

typedef struct OxScene OxScene;

OxScene *ox_scene_new(void);
void ox_scene_free(OxScene *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxScene, ox_scene_free)

/* The family that text is set in, from the next update on. The default is "Sans". */
void ox_scene_set_font_family(OxScene *scene, const char *family);

/* Call it after every edit and drag motion, and when the loops change: it redoes only what the
 * change bears on. `loops` may be NULL, or older than the model. */
void ox_scene_update(OxScene *scene, const OxModel *model, OxId view, const OxLoopList *loops);

/* Boxes are empty for what the scene does not show. */
OxBox ox_scene_bounds(const OxScene *scene);

/* All that is painted for a picture, link, wire or note. */
OxBox ox_scene_item_bounds(const OxScene *scene, OxId item);

/* A stock's box, a valve, a converter's circle or text, or a note's box. A part's is centred on
 * its place, also if its symbol is lopsided. */
OxBox ox_scene_shape_box(const OxScene *scene, OxId item);

/* Where a picture's name, a note's text or the name in a loop's note is, to edit it in place. */
OxBox ox_scene_name_box(const OxScene *scene, OxId item);
OxBox ox_scene_badge_box(const OxScene *scene, const char *loop_label);

/* The element that a picture shows, or 0. */
OxId ox_scene_element_of(const OxScene *scene, OxId picture);

/* The centre of the handle that links are dragged from; OX_NOWHERE for what is no picture. */
OxPoint ox_scene_link_handle(const OxScene *scene, OxId picture);

/* A link as painted, from its tail to the tip of its arrow; NULL if it is not shown. */
const OxArc *ox_scene_link_arc(const OxScene *scene, OxId link);

/* The links (OxLink) that an arrow into or out of a module stands for; none for any other. The
 * caller frees the array. */
GPtrArray *ox_scene_crossing_links(const OxScene *scene, const OxModel *model, OxId link);

/* A flow's pipe as painted (OxPoint), or NULL. An end lies on a stock's outline or at the centre
 * of a cloud. */
const GArray *ox_scene_pipe(const OxScene *scene, OxId flow);

/* The `bend` that a link is drawn with, whether it was chosen or is automatic. */
double ox_scene_link_bend(const OxScene *scene, OxId link);

/* The `bend` that makes a link pass through a point. It snaps to 0 when nearly straight. */
double ox_scene_bend_through(const OxScene *scene, OxId link, OxPoint point);
