#include "app/present/preview.h"

#include "app/canvas/canvas-pane.h"
#include "app/canvas/canvas-private.h"
#include "app/present/shot.h"
#include "app/window-private.h"
#include "loops/slides/lit-loop.h"
#include "model/slides/slides.h"

static OxCanvas *canvas_of(GtkWidget *widget)
{
    OxWindow *window = OX_WINDOW(gtk_widget_get_root(widget));
    return ox_canvas_pane_get_canvas(OX_CANVAS_PANE(window->canvas_pane));
}

void ox_preview_light(OxDocument *document, guint place)
{
    const OxModel *model = ox_document_get_model(document);
    const OxSlide *slide = ox_model_slide(model, place);
    const OxLoop *loop = ox_slide_find_loop(slide, ox_document_get_loops(document));
    g_autoptr(GHashTable) revealed =
        ox_slides_revealed(ox_model_items(model, OX_ITEM_SLIDE), place);
    if (!revealed || (loop && ox_document_get_selection(document)->len == 0)) {
        ox_document_light_loop(document, loop ? loop->label : NULL);
        return;
    }
    /* The step's own id keeps the list from being empty, which would dim nothing. */
    g_autoptr(GArray) lit = g_array_new(FALSE, FALSE, sizeof(OxId));
    g_array_append_val(lit, slide->item.id);
    for (OxId id = 0; id < ox_model_id_limit(model); id++) {
        if (g_hash_table_contains(revealed, GUINT_TO_POINTER(id)))
            g_array_append_val(lit, id);
    }
    ox_document_light_items(document, (gconstpointer)lit->data, lit->len);
}

void ox_preview_look(GtkWidget *widget, OxDocument *document, guint place)
{
    OxCanvas *canvas = canvas_of(widget);
    g_autoptr(OxShot) shot = ox_shot_new(
        document, ox_model_items(ox_document_get_model(document), OX_ITEM_SLIDE), place, NULL);
    if (shot->page != ox_canvas_get_view(canvas))
        ox_document_select(document, 0);
    ox_canvas_show_view(canvas, shot->page);
    OxBox room = ox_canvas_clear_room(canvas);
    OxViewport aim = canvas->viewport;
    if (ox_box_is_empty(room))
        return;
    if (!ox_box_is_empty(shot->chosen))
        aim = ox_shot_frame(shot, room, OX_ZOOM_MAX);
    else if (!ox_box_is_empty(shot->own) && !ox_viewport_shows(&aim, shot->own, canvas->frame))
        ox_viewport_include(&aim, shot->own, room);
    else
        return;
    ox_canvas_zoom_to(canvas, aim.zoom, canvas->viewport.origin);
    ox_canvas_pan(canvas, ox_point_subtract(aim.origin, canvas->viewport.origin));
}

void ox_preview_take_view(GtkWidget *widget, OxSlide *draft, gboolean exactly)
{
    OxCanvas *canvas = canvas_of(widget);
    OxBox room = ox_canvas_clear_room(canvas);
    OxBox sight = ox_box_spanning(ox_canvas_to_model(canvas, (OxPoint){room.left, room.top}),
                                  ox_canvas_to_model(canvas, (OxPoint){room.right, room.bottom}));
    draft->view = ox_canvas_get_view(canvas);
    draft->at = exactly ? ox_point_whole(ox_box_centre(sight)) : OX_NOWHERE;
    draft->size = exactly ? ox_point_whole(ox_box_size(sight)) : OX_NOWHERE;
}
