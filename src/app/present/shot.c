#include "app/present/shot.h"

#include "draw/diagram/excerpt.h"
#include "loops/slides/lit-loop.h"
#include "model/slides/slides.h"
#include "model/views.h"

#define LEAST_READABLE_ZOOM 0.6

/* Empty margins are left off, as the screen has another shape than the canvas had. */
static OxBox chosen_box(const OxSlide *slide, OxBox page)
{
    if (!ox_point_is_set(slide->at) || !ox_point_is_set(slide->size))
        return OX_NO_BOX;
    OxBox box = ox_box_around(slide->at, slide->size.x, slide->size.y);
    return (OxBox){fmax(box.left, page.left), fmax(box.top, page.top), fmin(box.right, page.right),
                   fmin(box.bottom, page.bottom)};
}

static OxBox own_box(const OxShot *shot, const OxModel *model, const OxSlide *slide)
{
    g_autoptr(GArray) own = ox_slide_dup_own(slide);
    OxBox box = OX_NO_BOX;
    for (guint i = 0; i < own->len; i++) {
        OxId id = g_array_index(own, OxId, i);
        OxId shown = ox_model_element(model, id) ? ox_model_picture_on(model, id, shot->page) : id;
        box = ox_box_union(box, ox_scene_item_bounds(shot->scene, shown));
    }
    for (guint i = 0; shot->loop && i < shot->loop->length; i++)
        box = ox_box_union(box, ox_scene_item_bounds(shot->scene, shot->loop->steps[i].link));
    return shot->loop ? ox_box_union(box, ox_scene_badge_box(shot->scene, shot->loop->label)) : box;
}

OxShot *ox_shot_new(OxDocument *document, const GPtrArray *slides, guint place, const char *family)
{
    const OxModel *model = ox_document_get_model(document);
    const OxLoopList *loops = ox_document_get_loops(document);
    const OxSlide *slide = slides->pdata[place];
    const OxLoop *loop = ox_slide_find_loop(slide, loops);
    g_autoptr(GHashTable) revealed = ox_slides_revealed(slides, place);

    OxShot *shot = g_new(OxShot, 1);
    *shot = (OxShot){ox_scene_new(), ox_slide_page(slide, model), loop ? ox_loop_copy(loop) : NULL};
    ox_scene_set_font_family(shot->scene, family);
    ox_scene_update(shot->scene, model, shot->page, loops);
    shot->chosen = chosen_box(slide, ox_scene_bounds(shot->scene));
    if (revealed)
        ox_scene_keep_revealed(shot->scene, revealed, loops);
    /* The diagram may have been moved away from under the view since. */
    if (shot->page != slide->view || !ox_box_meets(shot->chosen, ox_scene_bounds(shot->scene)))
        shot->chosen = OX_NO_BOX;
    shot->own = own_box(shot, model, slide);
    return shot;
}

void ox_shot_free(OxShot *shot)
{
    ox_scene_free(shot->scene);
    g_free(shot->loop);
    g_free(shot);
}

OxViewport ox_shot_frame(const OxShot *shot, OxBox room, double max_zoom)
{
    OxViewport viewport = {.zoom = 1};
    OxBox all = ox_scene_bounds(shot->scene);
    if (ox_box_is_empty(all) || ox_box_is_empty(room))
        return viewport;
    if (!ox_box_is_empty(shot->chosen)) {
        ox_viewport_fit(&viewport, shot->chosen, room, OX_ZOOM_MAX);
        return viewport;
    }
    ox_viewport_fit(&viewport, all, room, max_zoom);
    if (viewport.zoom < LEAST_READABLE_ZOOM && !ox_box_is_empty(shot->own))
        ox_viewport_fit(&viewport, shot->own, room, 1);
    return viewport;
}
