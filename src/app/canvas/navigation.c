/* Moving about: panning, zooming, fitting, and keeping the diagram in sight. */
#include "app/canvas/breadcrumb.h"
#include "app/canvas/canvas-private.h"
#include "app/canvas/circuit/palette.h"
#include "app/canvas/name-prompt.h"
#include "draw/diagram/metrics.h"
#include "model/modules.h"
#include "model/views.h"

#define MARGIN 16
/* What the controls that float over the canvas cover. */
#define PALETTE_WIDTH 60
#define BOTTOM_ROW_HEIGHT 46

#define READABLE_ZOOM 0.5
#define WHEEL_PIXELS 48.0
#define PIXELS_TO_DOUBLE_ZOOM 240.0
#define EDGE_WIDTH 12.0
#define EDGE_SPEED 16.0 /* pixels a second, for each pixel into the edge */
#define EDGE_MAX_DEPTH 60.0

OxPoint ox_canvas_to_widget(OxCanvas *self, OxPoint point)
{
    return ox_viewport_to_widget(&self->viewport, point);
}

OxPoint ox_canvas_to_model(OxCanvas *self, OxPoint point)
{
    return ox_viewport_to_model(&self->viewport, point);
}

double ox_canvas_get_zoom(OxCanvas *self)
{
    return self->viewport.zoom;
}

static void viewport_changed(OxCanvas *self, gboolean fitted)
{
    self->fitted = fitted;
    ox_canvas_refresh_pointer(self);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    ox_canvas_status_changed(self);
}

void ox_canvas_pan(OxCanvas *self, OxPoint distance)
{
    self->viewport.origin = ox_point_add(self->viewport.origin, distance);
    viewport_changed(self, FALSE);
}

void ox_canvas_zoom_to(OxCanvas *self, double zoom, OxPoint fixed)
{
    ox_viewport_zoom_at(&self->viewport, zoom, fixed);
    viewport_changed(self, FALSE);
}

OxBox ox_canvas_clear_room(OxCanvas *self)
{
    OxBox room = ox_box_grow(self->frame, -MARGIN);
    double palette = self->is_network ? OX_CIRCUIT_PALETTE_WIDTH : PALETTE_WIDTH;

    if (gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL)
        room.right -= palette;
    else
        room.left += palette;
    room.top += fmax(ox_canvas_prompt_height(self),
                     ox_view_module(self->model, self->view) ? OX_BREADCRUMB_HEIGHT : 0);
    room.bottom -= BOTTOM_ROW_HEIGHT;
    return room;
}

/* Returns whether there was anything to fit. */
static gboolean fit_viewport(OxCanvas *self)
{
    OxBox content = ox_scene_bounds(ox_canvas_get_scene(self));
    OxBox room = ox_canvas_clear_room(self);

    if (ox_box_is_empty(content) || ox_box_is_empty(room)) {
        self->viewport = (OxViewport){.zoom = 1};
        return !ox_box_is_empty(content);
    }
    ox_viewport_fit(&self->viewport, content, room, OX_ZOOM_FIT_MAX);
    return TRUE;
}

void ox_canvas_fit(OxCanvas *self)
{
    viewport_changed(self, fit_viewport(self));
}

/* The corner of a page may be empty, so its beginning is the element nearest that corner. */
static OxBox first_element(OxCanvas *self)
{
    const OxScene *scene = ox_canvas_get_scene(self);
    OxBox first = OX_NO_BOX;

    OX_FOR_EACH(OxElement, element, ox_model_items(self->model, OX_ITEM_ELEMENT)) {
        OxBox box = ox_scene_item_bounds(scene, element->item.id);
        if (!ox_box_is_empty(box) &&
            (ox_box_is_empty(first) || box.left + box.top < first.left + first.top))
            first = box;
    }
    return first;
}

void ox_canvas_begin_page(OxCanvas *self)
{
    ox_canvas_fit(self);
    OxBox first = self->viewport.zoom < OX_ZOOM_FOR_TEXT ? first_element(self) : OX_NO_BOX;
    if (ox_box_is_empty(first))
        return;
    OxBox content = ox_scene_bounds(ox_canvas_get_scene(self)), room = ox_canvas_clear_room(self);
    self->viewport = (OxViewport){
        {room.left - content.left * READABLE_ZOOM, room.top - content.top * READABLE_ZOOM},
        READABLE_ZOOM};
    ox_viewport_include(&self->viewport, first, room);
    viewport_changed(self, FALSE);
}

void ox_canvas_reveal(OxCanvas *self, OxId item)
{
    if (!ox_model_item(self->model, item))
        return;
    if (ox_box_is_empty(ox_scene_item_bounds(ox_canvas_get_scene(self), item)))
        ox_canvas_show_view(self, ox_model_view_of(self->model, item));
    OxBox box = ox_scene_item_bounds(ox_canvas_get_scene(self), item);
    OxBox room = ox_canvas_clear_room(self);
    if (ox_box_is_empty(box) || ox_box_is_empty(room))
        return;
    if (self->viewport.zoom < READABLE_ZOOM)
        ox_viewport_fit(&self->viewport, box, room, 1);
    else if (ox_viewport_shows(&self->viewport, box, ox_box_grow(room, MARGIN)))
        return;
    else if (ox_box_meets(ox_viewport_box_to_widget(&self->viewport, box), self->frame))
        ox_viewport_include(&self->viewport, box, room);
    else
        ox_viewport_fit(&self->viewport, box, room, self->viewport.zoom);
    viewport_changed(self, FALSE);
}

/* Returns whether the content was in sight before, and so is now. */
static gboolean keep_in_sight(OxCanvas *self, OxBox content, OxBox old_frame)
{
    if (ox_box_is_empty(content) || !ox_viewport_shows(&self->viewport, content, old_frame))
        return FALSE;
    if (!ox_viewport_shows(&self->viewport, content, self->frame))
        ox_viewport_include(&self->viewport, content, ox_canvas_clear_room(self));
    return TRUE;
}

void ox_canvas_resized(OxCanvas *self, int width, int height)
{
    OxBox old_frame = self->frame;
    const OxScene *scene = ox_canvas_get_scene(self);

    if (width == old_frame.right && height == old_frame.bottom)
        return;
    self->frame = (OxBox){0, 0, width, height};
    if (ox_box_is_empty(ox_canvas_clear_room(self)))
        return;
    if (self->fitted || ox_box_is_empty(old_frame))
        self->fitted = fit_viewport(self);
    else if (!keep_in_sight(self, ox_scene_bounds(scene), old_frame))
        keep_in_sight(self, ox_scene_item_bounds(scene, ox_canvas_only_selected(self)), old_frame);
    ox_canvas_status_changed(self);
}

/* How far the pointer is into the edges, pointing the way that the diagram should move. */
static OxPoint edge_depth(OxCanvas *self)
{
    if (!self->drag || !self->drag->moved || self->drag->kind == &ox_drag_pan)
        return (OxPoint){0, 0};
    OxPoint inside = ox_box_nearest(ox_box_grow(self->frame, -EDGE_WIDTH), self->pointer);
    OxPoint depth = ox_point_subtract(inside, self->pointer);
    return (OxPoint){CLAMP(depth.x, -EDGE_MAX_DEPTH, EDGE_MAX_DEPTH),
                     CLAMP(depth.y, -EDGE_MAX_DEPTH, EDGE_MAX_DEPTH)};
}

static gboolean on_edge_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    OxCanvas *self = OX_CANVAS(widget);
    OxPoint depth = edge_depth(self);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    double seconds = CLAMP((double)(now - self->edge_time) / G_USEC_PER_SEC, 0, 0.1);

    if (depth.x == 0 && depth.y == 0) {
        self->edge_tick = 0;
        return G_SOURCE_REMOVE;
    }
    self->edge_time = now;
    ox_canvas_pan(self, ox_point_step((OxPoint){0, 0}, depth, seconds * EDGE_SPEED));
    return G_SOURCE_CONTINUE;
}

void ox_canvas_pan_at_edges(OxCanvas *self)
{
    if (self->edge_tick)
        return;
    self->edge_time = g_get_monotonic_time();
    self->edge_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_edge_tick, NULL, NULL);
}

static OxPoint pointer_or_centre(OxCanvas *self)
{
    return ox_point_is_set(self->pointer) ? self->pointer : ox_box_centre(self->frame);
}

static gboolean on_scroll(OxCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
    GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    OxPoint distance =
        ox_point_step((OxPoint){0, 0}, (OxPoint){dx, dy}, wheel ? -WHEEL_PIXELS : -1);

    if (state & GDK_CONTROL_MASK)
        ox_canvas_zoom_to(self, self->viewport.zoom * exp2(distance.y / PIXELS_TO_DOUBLE_ZOOM),
                          pointer_or_centre(self));
    else if (state & GDK_SHIFT_MASK)
        ox_canvas_pan(self, (OxPoint){distance.x + distance.y, 0});
    else
        ox_canvas_pan(self, distance);
    return TRUE;
}

static void on_pinch_begin(OxCanvas *self)
{
    ox_canvas_cancel_drag(self);
    self->pinch_zoom = self->viewport.zoom;
}

static void on_pinch(OxCanvas *self, double scale, GtkGesture *gesture)
{
    OxPoint centre = pointer_or_centre(self);

    gtk_gesture_get_bounding_box_center(gesture, &centre.x, &centre.y);
    ox_canvas_zoom_to(self, self->pinch_zoom * scale, centre);
}

void ox_canvas_setup_navigation(OxCanvas *self)
{
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkGesture *pinch = gtk_gesture_zoom_new();

    self->viewport.zoom = 1;
    self->frame = OX_NO_BOX;
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(pinch));
}
