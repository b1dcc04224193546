/* Dragging the selection, a name, a frame's corner, or the whole canvas. */
#include "app/canvas/circuit/circuit.h"

#include <glib/gi18n.h>

/* On screen: how near a guide must be to attract. */
#define SNAP_REACH 6.0

static void begin_items(OxCanvas *canvas, OxDrag *drag)
{
    const GArray *items = ox_document_get_selection(canvas->document);

    drag->move =
        ox_move_new(ox_canvas_get_scene(canvas), (const OxId *)(gpointer)items->data, items->len);
    if (canvas->is_network)
        ox_canvas_lift_part(canvas, drag);
    else
        drag->snap = ox_snap_new(ox_canvas_get_scene(canvas), canvas->model, drag->hit.item, items);
}

/* Among several selected items, a name is only a place to hold them by. */
static void begin_part(OxCanvas *canvas, OxDrag *drag)
{
    if (ox_canvas_only_selected(canvas))
        drag->move =
            ox_move_new_for_part(ox_canvas_get_scene(canvas), drag->hit.item, drag->hit.part);
    else
        begin_items(canvas, drag);
}

/* Ctrl as well as Alt, which some desktops keep for moving windows. */
static gboolean moves_freely(OxCanvas *canvas)
{
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(GTK_WIDGET(canvas)));
    GdkDevice *keyboard = gdk_seat_get_keyboard(seat);

    return keyboard &&
           (gdk_device_get_modifier_state(keyboard) & (GDK_ALT_MASK | GDK_CONTROL_MASK));
}

static void update_move(OxCanvas *canvas, OxDrag *drag)
{
    OxPoint distance = ox_drag_distance(drag);
    OxBox sight = ox_box_spanning(ox_canvas_to_model(canvas, (OxPoint){0, 0}),
                                  ox_canvas_to_model(canvas, ox_box_size(canvas->frame)));

    if (drag->snap)
        distance = ox_snap_adjust(drag->snap, distance, SNAP_REACH / canvas->viewport.zoom,
                                  moves_freely(canvas) ? OX_NO_BOX : sight);
    ox_move_apply(drag->move, canvas->model, distance);
}

static void paint_guides(OxCanvas *canvas, const OxDrag *drag, cairo_t *cr,
                         const OxPaintOptions *options)
{
    if (drag->snap)
        ox_snap_paint(drag->snap, cr, options);
}

/* The hint about guides goes with the drag. */
static void end_move(OxCanvas *canvas, OxDrag *drag)
{
    ox_canvas_status_changed(canvas);
}

static void drop_items(OxCanvas *canvas, OxDrag *drag)
{
    ox_canvas_drop_moved_part(canvas, drag);
    end_move(canvas, drag);
}

const OxDragKind ox_drag_items = {N_("Move"),         "grabbing",  ox_drag_press_item,
                                  ox_drag_click_item, begin_items, update_move,
                                  drop_items,         end_move,    paint_guides};

const OxDragKind ox_drag_part = {N_("Move"),         "grabbing", ox_drag_press_item,
                                 ox_drag_click_item, begin_part, update_move,
                                 end_move,           end_move,   paint_guides};

/* Puts the point that was pressed back under the pointer. */
static void update_pan(OxCanvas *canvas, OxDrag *drag)
{
    ox_canvas_pan(canvas,
                  ox_point_subtract(canvas->pointer, ox_canvas_to_widget(canvas, drag->start)));
}

const OxDragKind ox_drag_pan = {.cursor = "grabbing", .update = update_pan};
