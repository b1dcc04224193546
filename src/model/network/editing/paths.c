#include "model/network/editing/paths.h"

#define HAIR 1e-6

static OxPoint point_at(const GArray *path, guint index)
{
    return g_array_index(path, OxPoint, index);
}

static GArray *path_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(OxPoint));
}

static GArray *through_corners(const OxModel *model, const OxWire *wire)
{
    GArray *path = path_new();

    for (guint end = 0; end < 2; end++) {
        OxPoint at = ox_spot_at_port(model, ox_wire_end(model, wire, end)).at;
        g_array_append_val(path, at);
    }
    if (wire->corners)
        g_array_insert_vals(path, 1, wire->corners->data, wire->corners->len);
    return path;
}

GArray *ox_path_of(const OxModel *model, OxRoutes routes, const OxWire *wire, guint first)
{
    const GArray *route = routes.of ? routes.of(wire->item.id, routes.data) : NULL;
    g_autoptr(GArray) forwards =
        route && route->len >= 2 ? g_array_copy((GArray *)route) : through_corners(model, wire);
    GArray *path = path_new();

    for (guint i = 0; i < forwards->len; i++)
        g_array_append_val(path,
                           g_array_index(forwards, OxPoint, first ? forwards->len - 1 - i : i));
    return path;
}

OxPathPlace ox_path_nearest(const GArray *path, OxPoint point)
{
    OxPathPlace best = {point_at(path, 0), 0};
    double passed = 0;

    for (guint i = 1; i < path->len; i++) {
        OxPoint a = point_at(path, i - 1), b = point_at(path, i);
        double length = ox_gap(a, b);
        if (length < HAIR)
            continue;
        OxPoint way = {(b.x - a.x) / length, (b.y - a.y) / length};
        double along = CLAMP((point.x - a.x) * way.x + (point.y - a.y) * way.y, 0, length);
        OxPoint at = {a.x + way.x * along, a.y + way.y * along};
        if (ox_gap(at, point) < ox_gap(best.at, point))
            best = (OxPathPlace){at, passed + along};
        passed += length;
    }
    return best;
}

/* The stretch between two distances from the start, with the corners that lie between them. */
static GArray *stretch_path(const GArray *path, OxPoint first, double from, OxPoint last, double to)
{
    GArray *stretch = path_new();
    double passed = 0;

    g_array_append_val(stretch, first);
    for (guint i = 1; i + 1 < path->len; i++) {
        passed += ox_gap(point_at(path, i - 1), point_at(path, i));
        if (passed > from && passed < to)
            g_array_append_val(stretch, g_array_index(path, OxPoint, i));
    }
    return g_array_append_val(stretch, last);
}

static gboolean is_corner(OxPoint before, OxPoint at, OxPoint after)
{
    return fabs((at.x - before.x) * (after.y - at.y) - (at.y - before.y) * (after.x - at.x)) > HAIR;
}

OxId ox_path_lay(OxModel *model, OxPin from, OxPin to, const GArray *path)
{
    OxId id = ox_network_add_wire(model, from, to);
    g_autoptr(GArray) corners = path_new();
    OxPoint before = point_at(path, 0);

    for (guint i = 1; i + 1 < path->len; i++) {
        if (is_corner(before, point_at(path, i), point_at(path, i + 1))) {
            before = point_at(path, i);
            g_array_append_val(corners, before);
        }
    }
    if (corners->len > 0)
        OX_MODEL_SET(model, OxWire, id, corners, g_steal_pointer(&corners));
    return id;
}

void ox_path_splice(OxModel *model, OxRoutes routes, OxId wire, OxPin one, OxPin other)
{
    const OxWire *old = ox_model_get(model, OX_ITEM_WIRE, wire);
    g_autoptr(GArray) path = ox_path_of(model, routes, old, 0);
    OxPin from = ox_wire_end(model, old, 0), to = ox_wire_end(model, old, 1);
    OxPin pins[] = {one, other};
    OxPathPlace cuts[] = {ox_path_nearest(path, ox_spot_at_port(model, one).at),
                          ox_path_nearest(path, ox_spot_at_port(model, other).at)};
    guint first = cuts[1].along < cuts[0].along, last = !first;
    g_autoptr(GArray) head =
        stretch_path(path, point_at(path, 0), 0, cuts[first].at, cuts[first].along);
    g_autoptr(GArray) tail = stretch_path(path, cuts[last].at, cuts[last].along,
                                          point_at(path, path->len - 1), HUGE_VAL);

    ox_model_remove(model, wire);
    ox_path_lay(model, from, pins[first], head);
    ox_path_lay(model, pins[last], to, tail);
}

OxPin ox_spot_make_port(OxModel *model, OxRoutes routes, OxSpot spot)
{
    if (spot.pin.part)
        return spot.pin;
    OxPin junction = {ox_network_add_part(model, ox_component_find("junction", NULL), spot.at), 0};
    if (spot.wire)
        ox_path_splice(model, routes, spot.wire, junction, junction);
    return junction;
}
