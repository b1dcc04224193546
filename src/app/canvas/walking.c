/* Selecting by keyboard. */
#include "app/canvas/canvas-private.h"

/* Items whose middles lie in one band of this height are read as one row. */
#define ROW_HEIGHT 60.0

typedef struct {
    OxId item;
    OxPoint at;
    gboolean is_link;
} Stop;

static GArray *items_on_show(OxCanvas *self)
{
    const OxScene *scene = ox_canvas_get_scene(self);

    return ox_scene_items_within(scene, ox_box_grow(ox_scene_bounds(scene), 1));
}

void ox_canvas_select_all(OxCanvas *self)
{
    g_autoptr(GArray) items = items_on_show(self);

    ox_document_set_selection(self->document, (const OxId *)(gpointer)items->data, items->len);
}

static Stop stop_of(OxCanvas *self, OxId item)
{
    const OxScene *scene = ox_canvas_get_scene(self);
    const OxArc *arc = ox_scene_link_arc(scene, item);

    if (ox_model_get(self->model, OX_ITEM_WIRE, item))
        return (Stop){item, ox_box_centre(ox_scene_item_bounds(scene, item)), TRUE};
    if (arc)
        return (Stop){item, ox_arc_point(arc, arc->length / 2), TRUE};
    return (Stop){item, ox_box_centre(ox_scene_shape_box(scene, item)), FALSE};
}

/* Elements and notes row by row, and then the links or wires. */
static int compare_stops(Stop a, Stop b)
{
    const double differences[] = {a.is_link - b.is_link,
                                  floor(a.at.y / ROW_HEIGHT) - floor(b.at.y / ROW_HEIGHT),
                                  a.at.x - b.at.x, (double)a.item - b.item};

    for (guint i = 0; i < G_N_ELEMENTS(differences); i++) {
        if (differences[i] != 0)
            return differences[i] < 0 ? -1 : 1;
    }
    return 0;
}

/* Where a walk goes on from: the item selected last, if it is on show. */
static Stop present_stop(OxCanvas *self)
{
    const GArray *selection = ox_document_get_selection(self->document);
    Stop stop =
        stop_of(self, selection->len ? g_array_index(selection, OxId, selection->len - 1) : 0);

    if (ox_point_is_set(stop.at))
        return stop;
    return (Stop){.at = ox_canvas_to_model(self, ox_box_centre(self->frame))};
}

static void go_to(OxCanvas *self, OxId item)
{
    ox_document_select(self->document, item);
    ox_canvas_reveal(self, item);
}

gboolean ox_canvas_select_next(OxCanvas *self, int direction)
{
    g_autoptr(GArray) items = items_on_show(self);
    Stop present = present_stop(self), best = {0};

    for (guint i = 0; i < items->len; i++) {
        Stop stop = stop_of(self, g_array_index(items, OxId, i));
        if ((!present.item || compare_stops(stop, present) == direction) &&
            (!best.item || compare_stops(best, stop) == direction))
            best = stop;
    }
    if (best.item)
        go_to(self, best.item);
    return best.item != 0;
}

/* With nothing selected, any direction leads to what is nearest the middle of the canvas. */
static double cost_of_step(Stop from, Stop to, OxPoint direction)
{
    OxPoint way = ox_point_subtract(to.at, from.at);
    double ahead = ox_point_dot(way, direction);

    if (!from.item)
        return ox_point_distance(from.at, to.at);
    return ahead > 1 ? ahead + 2 * fabs(ox_point_dot(way, ox_point_left(direction))) : HUGE_VAL;
}

void ox_canvas_select_towards(OxCanvas *self, OxPoint direction)
{
    g_autoptr(GArray) items = items_on_show(self);
    Stop present = present_stop(self);
    double least = HUGE_VAL;
    OxId best = 0;

    for (guint i = 0; i < items->len; i++) {
        Stop stop = stop_of(self, g_array_index(items, OxId, i));
        double cost = cost_of_step(present, stop, direction);
        if (!stop.is_link && cost < least) {
            least = cost;
            best = stop.item;
        }
    }
    if (best)
        go_to(self, best);
}
