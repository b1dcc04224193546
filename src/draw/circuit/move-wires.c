/* Keeps the corners of wires in step with the parts that are moved, and drags their segments. */
#include "draw/circuit/pieces.h"

#define STUB 20.0

/* A wire as it was when the drag began. */
typedef struct {
    const OxWire *wire;
    GArray *route;
    gboolean carried[2]; /* the part at this end is being moved */
} Held;

struct OxWireMove {
    OxPoint anchor; /* what is to land on the grid */
    GArray *held;
    int segment; /* that is dragged, or -1 */
};

static void held_clear(gpointer data)
{
    Held *held = data;
    ox_item_unref(held->wire);
    g_array_unref(held->route);
}

static OxWireMove *move_new(OxPoint anchor, int segment)
{
    OxWireMove *move = g_new(OxWireMove, 1);
    *move = (OxWireMove){anchor, g_array_new(FALSE, FALSE, sizeof(Held)), segment};
    g_array_set_clear_func(move->held, held_clear);
    return move;
}

void ox_wire_move_free(OxWireMove *move)
{
    g_array_unref(move->held);
    g_free(move);
}

static void hold(OxWireMove *move, const OxStrand *strand, gboolean from, gboolean to)
{
    Held held = {ox_item_ref(strand->shown.item), ox_pipe_copy(strand->route), {from, to}};
    g_array_append_val(move->held, held);
}

OxWireMove *ox_wire_move_new(const OxScene *scene, GHashTable *moved)
{
    OxWireMove *move = NULL;
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (!move && ox_picture_is_part(picture) &&
            g_hash_table_contains(moved, GUINT_TO_POINTER(picture->shown.id)))
            move = move_new(ox_picture_centre(picture), -1);
    }
    OX_FOR_EACH(OxStrand, strand, scene->strands) {
        gboolean from = g_hash_table_contains(moved, GUINT_TO_POINTER(strand->pins[0].part));
        gboolean to = g_hash_table_contains(moved, GUINT_TO_POINTER(strand->pins[1].part));
        if (move && (from || to) && ((const OxWire *)strand->shown.item)->corners)
            hold(move, strand, from, to);
    }
    return move;
}

OxWireMove *ox_wire_move_new_for_segment(const OxScene *scene, OxId wire, guint segment)
{
    const OxStrand *strand = ox_scene_strand(scene, wire);
    if (!strand || segment + 1 >= strand->route->len)
        return NULL;
    OxWireMove *move = move_new(OX_PIPE_POINT(strand->route, segment), (int)segment);
    hold(move, strand, FALSE, FALSE);
    return move;
}

/* What is left of a distance across a segment. */
static OxPoint sideways(const GArray *route, guint segment, OxPoint distance)
{
    gboolean level = OX_PIPE_POINT(route, segment).y == OX_PIPE_POINT(route, segment + 1).y;
    return level ? (OxPoint){0, distance.y} : (OxPoint){distance.x, 0};
}

static void shift(GArray *route, guint index, OxPoint distance)
{
    OX_PIPE_POINT(route, index) = ox_point_add(OX_PIPE_POINT(route, index), distance);
}

/* Gives the first segment a stub that stays at its port, and a step for it to move by. */
static void loosen_start(GArray *route)
{
    OxPoint port = OX_PIPE_POINT(route, 0), next = OX_PIPE_POINT(route, 1);
    double room = floor(ox_point_distance(port, next) / 3 / OX_NETWORK_GRID) * OX_NETWORK_GRID;
    OxPoint stub = ox_point_step(port, ox_point_direction(port, next), MIN(STUB, room));
    g_array_insert_vals(route, 1, (OxPoint[]){stub, stub}, 2);
}

static void drag_segment(GArray *route, guint segment, OxPoint distance)
{
    if (segment + 2 == route->len) {
        ox_pipe_reverse(route);
        loosen_start(route);
        ox_pipe_reverse(route);
    }
    if (segment == 0) {
        loosen_start(route);
        segment = 2;
    }
    shift(route, segment, distance);
    shift(route, segment + 1, distance);
}

/* The corner next to the end that moves goes as far as keeps the wire square. */
static void drag_end(GArray *route, gboolean last, OxPoint distance)
{
    guint tip = last ? route->len - 1 : 0, next = last ? tip - 1 : 1;
    if (route->len > 2)
        shift(route, next, sideways(route, MIN(tip, next), distance));
    shift(route, tip, distance);
}

/* NULL if the wire is left with none. */
static GArray *moved_corners(const OxWireMove *move, const Held *held, OxPoint distance)
{
    const GArray *old = held->wire->corners;
    gboolean still = distance.x == 0 && distance.y == 0;
    if (still || (held->carried[0] && held->carried[1])) {
        GArray *corners = old ? ox_pipe_copy(old) : NULL;
        for (guint i = 0; corners && i < corners->len; i++)
            shift(corners, i, distance);
        return corners;
    }
    g_autoptr(GArray) route = ox_pipe_copy(held->route);
    if (move->segment >= 0)
        drag_segment(route, move->segment, distance);
    else
        drag_end(route, held->carried[1], distance);
    ox_route_simplify(route);
    return route->len > 2 ? ox_pipe_new(&OX_PIPE_POINT(route, 1), route->len - 2) : NULL;
}

OxPoint ox_wire_move_apply(const OxWireMove *move, OxModel *model, OxPoint distance)
{
    if (distance.x != 0 || distance.y != 0)
        distance =
            ox_point_subtract(ox_network_snap(ox_point_add(move->anchor, distance)), move->anchor);
    for (guint i = 0; i < move->held->len; i++) {
        const Held *held = &g_array_index(move->held, Held, i);
        const OxItem *wire = ox_model_item(model, held->wire->item.id);
        if (!wire)
            continue;
        OxWire *draft = ox_item_copy(wire);
        g_clear_pointer(&draft->corners, g_array_unref);
        draft->corners = moved_corners(
            move, held,
            move->segment >= 0 ? sideways(held->route, move->segment, distance) : distance);
        ox_model_put(model, draft);
    }
    return distance;
}
