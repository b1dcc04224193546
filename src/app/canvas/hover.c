/* What lies under the pointer, and what that changes: the link handle, the lit loop, the cursor. */
#include "app/canvas/circuit/circuit.h"
#include "app/canvas/read-only.h"

/* How far, on screen, the pointer may stray on its way from a picture to its handle. */
#define HANDLE_REACH 16.0

OxHit ox_canvas_hit(OxCanvas *self, OxPoint point)
{
    OxHitOptions options = {self->viewport.zoom, self->handle_of, self->selection, self->problems,
                            .wiring = self->tool == &ox_tool_wire};

    return ox_scene_hit(ox_canvas_get_scene(self), point, &options);
}

OxHit ox_canvas_hit_picture(OxCanvas *self, OxPoint point)
{
    OxHitOptions options = {.zoom = self->viewport.zoom, .pictures_only = TRUE};

    return ox_scene_hit(ox_canvas_get_scene(self), point, &options);
}

const OxDragKind *ox_canvas_choose_drag(OxCanvas *self, const char **cursor)
{
    *cursor = self->space_held ? "grab" : self->tool->cursor;
    if (self->space_held)
        return &ox_drag_pan;
    if (ox_canvas_is_read_only(self))
        return ox_canvas_choose_looking_drag(self);
    const OxDragKind *from_port = ox_canvas_choose_port_drag(self);
    if (from_port) {
        *cursor = from_port->cursor;
        return from_port;
    }
    return self->tool->choose ? self->tool->choose(self->hover.part, cursor) : self->tool->drag;
}

void ox_canvas_update_cursor(OxCanvas *self)
{
    GdkCursor *shown = gtk_widget_get_cursor(GTK_WIDGET(self));
    const char *name;

    ox_canvas_choose_drag(self, &name);
    if (self->drag && self->drag->moved)
        name = self->drag->refusal ? "not-allowed" : self->drag->kind->cursor;
    if (g_strcmp0(name, shown ? gdk_cursor_get_name(shown) : NULL) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static OxId picture_with_handle(OxCanvas *self, OxHit hit, OxPoint point)
{
    const OxScene *scene = ox_canvas_get_scene(self);

    if (hit.part == OX_PART_SHAPE || hit.part == OX_PART_NAME || hit.part == OX_PART_VALVE)
        return hit.item;
    OxPoint handle = ox_scene_link_handle(scene, self->handle_of);
    if (!ox_point_is_set(handle))
        return 0;
    OxBox way = ox_box_union(ox_box_spanning(handle, handle),
                             ox_box_union(ox_scene_shape_box(scene, self->handle_of),
                                          ox_scene_name_box(scene, self->handle_of)));
    return ox_box_contains(ox_box_grow(way, HANDLE_REACH / self->viewport.zoom), point)
               ? self->handle_of
               : 0;
}

static void set_hover(OxCanvas *self, OxHit hit, OxId handle_of)
{
    gboolean other_loop = !g_str_equal(hit.loop, self->hover.loop);

    if (hit.part != self->hover.part || hit.item != self->hover.item ||
        hit.pin.terminal != self->hover.pin.terminal || handle_of != self->handle_of ||
        self->tool->preview)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->hover = hit;
    self->handle_of = handle_of;
    if (other_loop)
        ox_document_light_loop(self->document, hit.part == OX_PART_BADGE ? hit.loop : NULL);
    ox_canvas_update_cursor(self);
}

void ox_canvas_update_hover(OxCanvas *self)
{
    OxPoint point = ox_canvas_to_model(self, self->pointer);

    if (self->part_in_hand)
        ox_canvas_carry_part(self);
    if (!ox_point_is_set(point) || self->tool->preview) {
        set_hover(self, (OxHit){0}, 0);
    } else if (self->is_network || ox_canvas_is_read_only(self)) {
        set_hover(self, ox_canvas_hit(self, point), 0);
    } else if (self->tool->choose) {
        OxHit hit = ox_canvas_hit(self, point);
        set_hover(self, hit, picture_with_handle(self, hit, point));
    } else {
        set_hover(self, ox_canvas_hit_picture(self, point), 0);
    }
}
