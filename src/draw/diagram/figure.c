/* A diagram, or a part of one, as a figure. */
#include "draw/figure.h"

#include "draw/diagram/excerpt.h"
#include "draw/diagram/paint.h"
#include "draw/layout/place.h"
#include "model/views.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* Ink is measured in strips, as cairo's time for that grows with the square of what is drawn. */
#define LEAST_STRIP_WIDTH 8000.0
#define MOST_STRIPS 200
#define INK_REACH 500.0 /* beyond a scene's bounds, at the very most */

typedef struct {
    OxFigure figure;
    OxScene *scene;
    OxLoop *loop; /* or NULL */
    OxPoint origin;
} DiagramFigure;

static void paint(const OxFigure *figure, cairo_t *cr)
{
    const DiagramFigure *self = (const DiagramFigure *)figure;
    cairo_translate(cr, -self->origin.x, -self->origin.y);
    ox_scene_paint(self->scene, cr,
                   &(OxPaintOptions){.theme = ox_theme_get(FALSE, FALSE), .lit_loop = self->loop});
}

static void clear(OxFigure *figure)
{
    DiagramFigure *self = (DiagramFigure *)figure;
    ox_scene_free(self->scene);
    g_free(self->loop);
}

static OxBox measure_ink(const DiagramFigure *self, OxBox strip)
{
    cairo_surface_t *record = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(record);
    cairo_rectangle(cr, strip.left, strip.top, strip.right - strip.left, strip.bottom - strip.top);
    cairo_clip(cr);
    paint(&self->figure, cr);
    cairo_destroy(cr);
    double x, y, width, height;
    cairo_recording_surface_ink_extents(record, &x, &y, &width, &height);
    cairo_surface_destroy(record);
    return width > 0 && height > 0 ? (OxBox){x, y, x + width, y + height} : OX_NO_BOX;
}

/* By the ink, as a scene's bounds leave room for handles and for the leading of text. */
static gboolean crop(DiagramFigure *self)
{
    OxBox whole = ox_box_grow(ox_scene_bounds(self->scene), INK_REACH), ink = OX_NO_BOX;
    if (ox_box_is_empty(ox_scene_bounds(self->scene)))
        return FALSE;
    double width = MAX(LEAST_STRIP_WIDTH, ceil(ox_box_size(whole).x / MOST_STRIPS));
    for (guint i = 0; floor(whole.left) + i * width < whole.right; i++) {
        double left = floor(whole.left) + i * width;
        ink = ox_box_union(ink,
                           measure_ink(self, (OxBox){left, whole.top, left + width, whole.bottom}));
    }
    self->origin = (OxPoint){ink.left - OX_FIGURE_MARGIN, ink.top - OX_FIGURE_MARGIN};
    self->figure.width = ink.right - ink.left + 2 * OX_FIGURE_MARGIN;
    self->figure.height = ink.bottom - ink.top + 2 * OX_FIGURE_MARGIN;
    return !ox_box_is_empty(ink);
}

static void unplace(OxModel *model, OxId id)
{
    OxElement *element = ox_item_copy(ox_model_item(model, id));
    element->view = 0;
    element->at = element->label_at = OX_NOWHERE;
    g_clear_pointer(&element->pipe, g_array_unref);
    ox_model_put(model, element);
}

/* The loop's elements alone, laid out on the first view. */
static OxModel *gather_loop(const OxModel *model, const OxLoop *loop)
{
    OxModel *alone = ox_model_copy(model);
    g_autofree gboolean *wanted = g_new0(gboolean, ox_model_id_limit(model));
    for (guint i = 0; i < loop->length; i++)
        wanted[loop->steps[i].element] = wanted[loop->steps[i].link] = TRUE;
    OX_FOR_EACH(OxLink, link, ox_model_items(model, OX_ITEM_LINK)) {
        OxLink *draft = ox_item_copy(link);
        draft->from_ghost = draft->to_ghost = 0;
        draft->bend = NAN;
        ox_model_put(alone, draft);
    }
    static const OxItemType drawn[] = {OX_ITEM_LINK, OX_ITEM_GHOST, OX_ITEM_NOTE, OX_ITEM_ELEMENT};
    for (guint i = 0; i < G_N_ELEMENTS(drawn); i++) {
        OX_FOR_EACH(OxItem, item, ox_model_items(model, drawn[i])) {
            if (!wanted[item->id] && ox_model_item(alone, item->id))
                ox_model_remove(alone, item->id);
        }
    }
    OX_FOR_EACH(OxModule, module, ox_model_items(model, OX_ITEM_MODULE))
        OX_MODEL_SET(alone, OxModule, module->item.id, view, module->page);
    for (guint i = 0; i < loop->length; i++)
        unplace(alone, loop->steps[i].element);
    ox_layout_place_missing(alone);
    return alone;
}

static void find_loop(OxScene *scene, const OxModel *model, const OxLoopList *loops,
                      const OxLoop *loop)
{
    for (guint i = 0; i < ox_model_n_views(model) && !ox_scene_shows_loop(scene, loop); i++)
        ox_scene_update(scene, model, ox_model_view_at(model, i), loops);
    if (ox_scene_shows_loop(scene, loop))
        return;
    g_autoptr(OxModel) alone = gather_loop(model, loop);
    g_autoptr(GPtrArray) only = g_ptr_array_new();
    g_ptr_array_add(only, (gpointer)loop);
    ox_scene_update(scene, alone, 0, &(OxLoopList){.loops = only});
}

OxFigure *ox_figure_new_diagram(const OxModel *model, const OxLoopList *loops, OxExcerpt excerpt,
                                const char *family, GError **error)
{
    DiagramFigure *self = g_new0(DiagramFigure, 1);
    self->figure = (OxFigure){
        .title = g_strdup(ox_model_settings(model)->title), .paint = paint, .clear = clear};
    self->scene = ox_scene_new();
    ox_scene_set_font_family(self->scene, family);
    ox_scene_update(self->scene, model, excerpt.view, loops);
    if (excerpt.loop) {
        self->loop = ox_loop_copy(excerpt.loop);
        find_loop(self->scene, model, loops, self->loop);
        ox_scene_keep_loop(self->scene, self->loop);
    } else if (excerpt.only) {
        ox_scene_keep_items(self->scene, excerpt.only, loops);
    }
    if (crop(self))
        return &self->figure;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                        _("There is nothing on this view to make a picture of."));
    ox_figure_free(&self->figure);
    return NULL;
}
