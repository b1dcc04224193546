/* The tool in hand when no other is: it selects, and drags whatever it is pressed on. */
#include "app/canvas/circuit/circuit.h"
#include "app/canvas/read-only.h"

#include <glib/gi18n.h>

static GArray *copy_selection(OxCanvas *canvas)
{
    return g_array_copy((GArray *)ox_document_get_selection(canvas->document));
}

static void set_selection(OxCanvas *canvas, const GArray *items)
{
    ox_document_set_selection(canvas->document, (const OxId *)(gpointer)items->data, items->len);
}

/* A press only ever adds, so that it can go on to drag the whole selection. */
void ox_drag_press_item(OxCanvas *canvas, OxDrag *drag)
{
    if (ox_document_is_selected(canvas->document, drag->hit.item)) {
        drag->old_selection = copy_selection(canvas);
    } else if (drag->extends) {
        g_autoptr(GArray) items = copy_selection(canvas);
        set_selection(canvas, g_array_append_val(items, drag->hit.item));
    } else {
        ox_document_select(canvas->document, drag->hit.item);
    }
}

void ox_drag_click_item(OxCanvas *canvas, OxDrag *drag)
{
    GArray *was_among = drag->old_selection;

    if (!drag->extends) {
        ox_document_select(canvas->document, drag->hit.item);
        if (drag->hit.part == OX_PART_PROBLEM || drag->hit.part == OX_PART_OFF_VIEW)
            ox_document_inspect(canvas->document);
        else if (drag->doubled && !ox_canvas_enter_module(canvas, drag->hit.item))
            ox_canvas_type(canvas, drag->hit.item);
        return;
    }
    for (guint i = 0; was_among && i < was_among->len; i++) {
        if (g_array_index(was_among, OxId, i) == drag->hit.item)
            set_selection(canvas, g_array_remove_index(was_among, i));
    }
}

static void press_empty(OxCanvas *canvas, OxDrag *drag)
{
    drag->old_selection = copy_selection(canvas);
}

static void click_empty(OxCanvas *canvas, OxDrag *drag)
{
    if (drag->doubled && ox_canvas_refuse_edit(canvas))
        return;
    if (drag->doubled && canvas->is_network)
        ox_canvas_ask_for_part(canvas, drag->start);
    else if (drag->doubled)
        ox_canvas_add_element(canvas, OX_CONVERTER, drag->start);
    else if (!drag->extends)
        ox_document_select(canvas->document, 0);
}

static void append_unseen(GArray *items, const GArray *more, GHashTable *seen)
{
    for (guint i = 0; i < more->len; i++) {
        OxId id = g_array_index(more, OxId, i);
        if (g_hash_table_add(seen, GUINT_TO_POINTER(id)))
            g_array_append_val(items, id);
    }
}

static void update_box(OxCanvas *canvas, OxDrag *drag)
{
    g_autoptr(GArray) inside =
        ox_scene_items_within(ox_canvas_get_scene(canvas), ox_box_spanning(drag->start, drag->at));
    g_autoptr(GArray) items = g_array_new(FALSE, FALSE, sizeof(OxId));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    if (drag->extends)
        append_unseen(items, drag->old_selection, seen);
    append_unseen(items, inside, seen);
    set_selection(canvas, items);
}

static void cancel_box(OxCanvas *canvas, OxDrag *drag)
{
    set_selection(canvas, drag->old_selection);
}

static void paint_box(OxCanvas *canvas, const OxDrag *drag, cairo_t *cr,
                      const OxPaintOptions *options)
{
    ox_paint_rubber_band(cr, options, ox_box_spanning(drag->start, drag->at));
}

const OxDragKind ox_drag_box = {.press = press_empty,
                                .click = click_empty,
                                .update = update_box,
                                .cancel = cancel_box,
                                .paint = paint_box};

static const OxDragKind *choose(OxPart part, const char **cursor)
{
    static const struct {
        const OxDragKind *drag;
        const char *cursor;
    } parts[] = {
        [OX_PART_NONE] = {&ox_drag_box},
        [OX_PART_SHAPE] = {&ox_drag_items},
        [OX_PART_NAME] = {&ox_drag_part},
        [OX_PART_VALVE] = {&ox_drag_items},
        [OX_PART_PIPE] = {&ox_drag_items},
        [OX_PART_PIPE_FROM] = {&ox_drag_flow_end, "grab"},
        [OX_PART_PIPE_TO] = {&ox_drag_flow_end, "grab"},
        [OX_PART_LINK_HANDLE] = {&ox_drag_new_link, "crosshair"},
        [OX_PART_PROBLEM] = {&ox_drag_items, "help"},
        [OX_PART_OFF_VIEW] = {&ox_drag_items, "help"},
        [OX_PART_LINK] = {&ox_drag_bend, "grab"},
        [OX_PART_SIGN] = {&ox_drag_sign, "pointer"},
        [OX_PART_LINK_FROM] = {&ox_drag_link_end, "crosshair"},
        [OX_PART_LINK_TO] = {&ox_drag_link_end, "crosshair"},
        [OX_PART_NOTE] = {&ox_drag_items},
        [OX_PART_FRAME_EDGE] = {&ox_drag_items, "move"},
        [OX_PART_FRAME_CORNER] = {&ox_drag_part, "se-resize"},
        [OX_PART_FRAME_BOTTOM_LEFT] = {&ox_drag_part, "sw-resize"},
        [OX_PART_FRAME_TOP_LEFT] = {&ox_drag_part, "nw-resize"},
        [OX_PART_FRAME_TOP_RIGHT] = {&ox_drag_part, "ne-resize"},
        [OX_PART_NOTE_SIDE] = {&ox_drag_part, "ew-resize"},
        [OX_PART_BADGE] = {&ox_drag_badge, "grab"},
        [OX_PART_PORT] = {&ox_drag_new_wire, "crosshair"},
        [OX_PART_WIRE] = {&ox_drag_segment},
    };

    *cursor = parts[part].cursor;
    return parts[part].drag;
}

const OxTool ox_tool_select = {"select", N_("Select"), "v", .choose = choose};
