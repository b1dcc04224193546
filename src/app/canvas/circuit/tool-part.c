/* The tool that holds a part until it is put down. */
#include "app/canvas/arrival.h"
#include "app/canvas/circuit/circuit.h"

#include <glib/gi18n.h>

/* Leaves room for a name, and for wires to what is selected. */
#define NEW_PART_ROOM ((OxPoint){3.5 * OX_COMPONENT_REACH, 3 * OX_COMPONENT_REACH})
#define CONTACT_RADIUS 7.0

void ox_canvas_take_part(OxCanvas *self, const OxComponent *component)
{
    ox_canvas_cancel_drag(self);
    ox_canvas_finish_typing(self);
    g_clear_pointer(&self->part_in_hand, ox_item_unref);
    self->part_in_hand = ox_part_new(component);
    ox_canvas_set_tool(self, &ox_tool_part);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* Why a port is not joined to what it lies on; NULL if there is no such port. */
static GError *find_misfit(OxCanvas *self, OxRoutes routes, const OxElement *part)
{
    GError *error = NULL;

    for (guint i = 0; !error && i < ox_component_n_terminals(ox_part_component(part)); i++)
        ox_network_find_contact(self->model, routes, part, i, &(OxSpot){0}, &error);
    return error;
}

void ox_canvas_carry_part(OxCanvas *self)
{
    self->part_in_hand->at = ox_point_on_grid(ox_canvas_to_model(self, self->pointer));
    g_autoptr(GError) misfit = ox_point_is_set(self->pointer)
                                   ? find_misfit(self, ox_canvas_routes(self), self->part_in_hand)
                                   : NULL;

    ox_canvas_show_reason(self, misfit ? misfit->message : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void drop_part(OxCanvas *self, OxRoutes routes, OxId part)
{
    g_autoptr(GError) misfit = find_misfit(self, routes, ox_model_element(self->model, part));

    ox_network_drop_part(self->model, routes, part);
    if (misfit)
        ox_document_message(self->document, misfit->message);
}

static OxPoint find_room(OxCanvas *self)
{
    const OxElement *last = ox_model_element(self->model, ox_canvas_only_selected(self));
    OxPoint near =
        last ? (OxPoint){last->at.x + NEW_PART_ROOM.x, last->at.y} : ox_canvas_middle(self);

    return ox_canvas_find_room(self, NEW_PART_ROOM, near);
}

/* A part that was given room may lie over a wire by chance, so it is joined to nothing. */
static void add_part(OxCanvas *self, OxPoint at)
{
    const OxElement *held = self->part_in_hand;
    OxPoint place = ox_point_on_grid(ox_point_is_set(at) ? at : find_room(self));
    OxModel *before = ox_canvas_begin_step(self, _("Add part"));
    OxId part = ox_network_add_part(self->model, ox_part_component(held), place);

    OX_MODEL_SET(self->model, OxElement, part, turns, held->turns);
    OX_MODEL_SET(self->model, OxElement, part, flipped, held->flipped);
    if (ox_point_is_set(at))
        drop_part(self, ox_canvas_routes(self), part);
    ox_canvas_commit_step(self, before);
    ox_document_select(self->document, part);
}

void ox_canvas_place_part(OxCanvas *self, OxPoint at)
{
    add_part(self, at);
    ox_canvas_set_tool(self, &ox_tool_select);
    if (!ox_point_is_set(at))
        ox_canvas_follow_items(self, ox_document_get_selection(self->document));
}

static void place(OxCanvas *canvas, OxDrag *drag)
{
    (drag->extends ? add_part : ox_canvas_place_part)(canvas, drag->at);
}

static void carry(OxCanvas *canvas, OxDrag *drag)
{
    canvas->part_in_hand->at = ox_point_on_grid(drag->at);
}

const OxTool ox_tool_part = {
    "part",
    N_("Part"),
    NULL,
    N_("Click to place it, with Shift for more. R turns it and F flips it."),
    &(const OxDragKind){.cursor = "crosshair", .click = place, .update = carry, .drop = place},
    "crosshair",
};

/* Wires step out of a part's way as it comes, so it is dropped on them as they were before. */
void ox_canvas_lift_part(OxCanvas *self, OxDrag *drag)
{
    if (!ox_model_element(self->model, ox_canvas_only_selected(self)))
        return;
    drag->old_routes = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    OX_FOR_EACH(OxItem, wire, ox_model_items(self->model, OX_ITEM_WIRE)) {
        const GArray *route = ox_scene_wire_route(ox_canvas_get_scene(self), wire->id);
        if (route)
            g_hash_table_insert(drag->old_routes, GUINT_TO_POINTER(wire->id),
                                g_array_copy((GArray *)route));
    }
}

static const GArray *old_route_of(OxId wire, gconstpointer routes)
{
    return g_hash_table_lookup((GHashTable *)routes, GUINT_TO_POINTER(wire));
}

void ox_canvas_drop_moved_part(OxCanvas *self, const OxDrag *drag)
{
    OxId part = ox_canvas_only_selected(self);

    if (!drag->old_routes || !ox_model_element(self->model, part))
        return;
    OxModel *before = ox_canvas_begin_step(self, _("Move"));
    drop_part(self, (OxRoutes){old_route_of, drag->old_routes}, part);
    ox_canvas_commit_step(self, before);
}

static void paint_contacts(OxCanvas *self, cairo_t *cr, const OxPaintOptions *options,
                           OxRoutes routes, const OxElement *part)
{
    OxSpot contact;

    ox_set_source(cr, options->theme->accent, 1);
    cairo_set_line_width(cr, 2 / options->zoom);
    for (guint i = 0; i < ox_component_n_terminals(ox_part_component(part)); i++) {
        if (!ox_network_find_contact(self->model, routes, part, i, &contact, NULL))
            continue;
        cairo_new_path(cr);
        cairo_arc(cr, contact.at.x, contact.at.y, CONTACT_RADIUS / options->zoom, 0, 2 * G_PI);
        cairo_stroke(cr);
    }
}

void ox_canvas_paint_carried_part(OxCanvas *self, cairo_t *cr, const OxPaintOptions *options)
{
    const OxDragKind *drag = self->drag && self->drag->moved ? self->drag->kind : NULL;
    const OxElement *held = self->part_in_hand;
    const OxElement *moved = ox_model_element(self->model, ox_canvas_only_selected(self));

    if (drag == &ox_drag_items && moved && self->drag->old_routes) {
        paint_contacts(self, cr, options, (OxRoutes){old_route_of, self->drag->old_routes}, moved);
    } else if (held && ox_point_is_set(held->at) && (!drag || drag == ox_tool_part.drag)) {
        ox_scene_paint_part_preview(ox_canvas_get_scene(self), cr, options, held);
        paint_contacts(self, cr, options, ox_canvas_routes(self), held);
    }
}
