/* Drawing a wire, reattaching its ends and dragging its segments. */
#include "app/canvas/circuit/circuit.h"

#include <glib/gi18n.h>

/* Released nearer than this to where it began, a wire was thought better of. */
#define MIN_LENGTH (1.5 * OX_NETWORK_GRID)
#define GRIP_RADIUS 5.0

static OxPin nearest_port(const OxModel *model, const OxElement *part, OxPoint point)
{
    OxPin best = {0};
    double least = HUGE_VAL;

    for (guint i = 0; i < ox_component_n_terminals(ox_part_component(part)); i++) {
        OxPin pin = {part->item.id, i};
        double distance = ox_point_distance(ox_part_port_place(part, i), point);
        if (distance < least && ox_network_shows_port(model, pin)) {
            least = distance;
            best = pin;
        }
    }
    return best;
}

/* A symbol stands for its nearest port. The wire `ignored` is as good as empty canvas. */
static OxSpot spot_of(OxCanvas *canvas, OxHit hit, OxPoint point, OxId ignored)
{
    const OxElement *part = ox_model_element(canvas->model, hit.item);
    OxPin pin =
        hit.part == OX_PART_SHAPE && part ? nearest_port(canvas->model, part, point) : hit.pin;

    if (pin.part)
        return ox_spot_at_port(canvas->model, pin);
    if (hit.part == OX_PART_WIRE && hit.item != ignored)
        return ox_spot_on_wire(canvas->model, ox_canvas_routes(canvas), hit.item, point);
    return (OxSpot){.at = ox_point_on_grid(point)};
}

static OxSpot aim(OxCanvas *canvas, const OxDrag *drag)
{
    OxHitOptions options = {.zoom = canvas->viewport.zoom, .wiring = TRUE};

    return spot_of(canvas, ox_scene_hit(ox_canvas_get_scene(canvas), drag->at, &options), drag->at,
                   drag->hidden);
}

static gboolean has_set_out(const OxDrag *drag)
{
    return ox_point_distance(drag->start, drag->at) >= MIN_LENGTH &&
           ox_point_distance(drag->wire_from.at, drag->wire_to.at) > 0;
}

static void paint_wire(OxCanvas *canvas, const OxDrag *drag, cairo_t *cr,
                       const OxPaintOptions *options)
{
    OxSpot from = drag->wire_from, to = drag->wire_to;

    if (ox_point_distance(from.at, to.at) > 0)
        ox_scene_paint_wire_preview(ox_canvas_get_scene(canvas), cr, options,
                                    (OxWireEnd){from.pin, from.at, from.wire},
                                    (OxWireEnd){to.pin, to.at, to.wire});
}

/* Without a drag, a port is no more than the place where the tool in hand was clicked. */
static void click_port(OxCanvas *canvas, OxDrag *drag)
{
    const OxDragKind *own = canvas->tool->drag;

    if (own && own != drag->kind) {
        own->click(canvas, drag);
    } else if (drag->hit.item) {
        ox_drag_press_item(canvas, drag);
        ox_drag_click_item(canvas, drag);
    }
}

static void begin_new(OxCanvas *canvas, OxDrag *drag)
{
    drag->wire_from = spot_of(canvas, drag->hit, drag->start, 0);
}

static void update_new(OxCanvas *canvas, OxDrag *drag)
{
    drag->wire_to = aim(canvas, drag);
    if (!drag->wire_from.pin.part && !drag->wire_from.wire)
        g_set_error_literal(&drag->refusal, OX_ERROR, OX_ERROR_INVALID,
                            _("A wire starts at a port or on another wire."));
    else if (has_set_out(drag))
        ox_network_check_join(canvas->model, drag->wire_from, drag->wire_to, &drag->refusal);
}

/* The new wire is not selected, or the next drag from either port would take hold of its end. */
static void drop_new(OxCanvas *canvas, OxDrag *drag)
{
    if (!has_set_out(drag))
        return;
    OxModel *before = ox_canvas_begin_step(canvas, _("Add wire"));
    ox_network_join(canvas->model, ox_canvas_routes(canvas), drag->wire_from, drag->wire_to, NULL);
    ox_canvas_commit_step(canvas, before);
}

const OxDragKind ox_drag_new_wire = {.cursor = "crosshair",
                                     .click = click_port,
                                     .begin = begin_new,
                                     .update = update_new,
                                     .drop = drop_new,
                                     .paint = paint_wire};

const OxTool ox_tool_wire = {
    "wire",
    N_("Wire"),
    "w",
    N_("Drag from a port or a wire to another, or to empty canvas."),
    &ox_drag_new_wire,
    "crosshair",
};

/* The ends of a wire that is selected alone can be taken hold of. */
static const OxWire *held_wire(OxCanvas *canvas)
{
    return canvas->tool == &ox_tool_select
               ? ox_model_get(canvas->model, OX_ITEM_WIRE, ox_canvas_only_selected(canvas))
               : NULL;
}

/* Which end of that wire is at the port, or -1. */
static int held_end(OxCanvas *canvas, OxPin pin)
{
    const OxWire *wire = held_wire(canvas);

    for (int end = 0; wire && end < 2; end++) {
        OxPin own = ox_wire_end(canvas->model, wire, end);
        if (own.part == pin.part && own.terminal == pin.terminal)
            return end;
    }
    return -1;
}

static void begin_end(OxCanvas *canvas, OxDrag *drag)
{
    const OxWire *wire = held_wire(canvas);

    drag->hidden = wire->item.id;
    drag->wire_end = held_end(canvas, drag->hit.pin);
    drag->wire_from =
        ox_spot_at_port(canvas->model, ox_wire_end(canvas->model, wire, !drag->wire_end));
}

static void update_end(OxCanvas *canvas, OxDrag *drag)
{
    drag->wire_to = aim(canvas, drag);
    ox_network_check_reattach(canvas->model, drag->hidden, drag->wire_end, drag->wire_to,
                              &drag->refusal);
}

static void drop_end(OxCanvas *canvas, OxDrag *drag)
{
    if (!has_set_out(drag))
        return;
    OxModel *before = ox_canvas_begin_step(canvas, _("Reattach wire"));
    OxId wire = ox_network_reattach(canvas->model, ox_canvas_routes(canvas), drag->hidden,
                                    drag->wire_end, drag->wire_to, NULL);
    ox_canvas_commit_step(canvas, before);
    ox_document_select(canvas->document, ox_model_item(canvas->model, wire) ? wire : 0);
}

static const OxDragKind drag_end = {.cursor = "crosshair",
                                    .click = click_port,
                                    .begin = begin_end,
                                    .update = update_end,
                                    .drop = drop_end,
                                    .paint = paint_wire};

/* A junction is moved by a drag, but for a loose end, which is drawn on from unless selected. */
static gboolean is_loose_end(OxCanvas *self, OxPin pin)
{
    g_autoptr(GPtrArray) wires = ox_network_wires_at(self->model, pin);

    return wires->len < 2 && !ox_document_is_selected(self->document, pin.part);
}

const OxDragKind *ox_canvas_choose_port_drag(OxCanvas *self)
{
    OxPin pin = self->hover.pin;

    if (!ox_model_element(self->model, pin.part))
        return NULL;
    if (held_end(self, pin) >= 0)
        return &drag_end;
    return self->hover.part == OX_PART_PORT || is_loose_end(self, pin) ? &ox_drag_new_wire : NULL;
}

void ox_canvas_paint_wire_ends(OxCanvas *self, cairo_t *cr, const OxPaintOptions *options)
{
    const OxWire *wire = self->drag && self->drag->moved ? NULL : held_wire(self);

    cairo_set_line_width(cr, 2 / options->zoom);
    for (guint end = 0; wire && end < 2; end++) {
        OxPoint at = ox_spot_at_port(self->model, ox_wire_end(self->model, wire, end)).at;
        cairo_new_path(cr);
        cairo_arc(cr, at.x, at.y, GRIP_RADIUS / options->zoom, 0, 2 * G_PI);
        ox_set_source(cr, options->theme->paper, 1);
        cairo_fill_preserve(cr);
        ox_set_source(cr, options->theme->accent, 1);
        cairo_stroke(cr);
    }
}

/* Among several selected items, a wire is only a place to hold them by. */
static void begin_segment(OxCanvas *canvas, OxDrag *drag)
{
    const OxScene *scene = ox_canvas_get_scene(canvas);
    const GArray *items = ox_document_get_selection(canvas->document);

    drag->move = items->len == 1
                     ? ox_move_new_for_wire(scene, drag->hit.item, drag->hit.segment)
                     : ox_move_new(scene, (const OxId *)(gpointer)items->data, items->len);
}

static void update_segment(OxCanvas *canvas, OxDrag *drag)
{
    ox_move_apply(drag->move, canvas->model, ox_drag_distance(drag));
}

const OxDragKind ox_drag_segment = {N_("Move"),         "grabbing",    ox_drag_press_item,
                                    ox_drag_click_item, begin_segment, update_segment};
