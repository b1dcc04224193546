#include "draw/circuit/pieces.h"

#define SIDEWAYS_PULL 14.0 /* before a valve takes its pipe along */
#define SMALLEST_FRAME 60.0

/* A picture or note as it was when the drag began. */
typedef struct {
    OxId id;
    OxPoint at;
    OxPoint size; /* a frame's */
} Placed;

typedef struct {
    OxId id;
    GArray *pipe;
    OxPoint valve;
    OxBox stocks[2];
    gboolean carried[2]; /* the stock at this end is being moved */
} Flow;

struct OxMove {
    OxPart part; /* OX_PART_NONE when whole items are moved */
    GArray *placed, *flows;
    OxWireMove *wires; /* NULL unless a part or a wire is moved */
};

static void flow_clear(gpointer data)
{
    Flow *flow = data;
    g_array_unref(flow->pipe);
}

static OxMove *move_new(OxPart part)
{
    OxMove *move = g_new0(OxMove, 1);
    move->part = part;
    move->placed = g_array_new(FALSE, FALSE, sizeof(Placed));
    move->flows = g_array_new(FALSE, FALSE, sizeof(Flow));
    g_array_set_clear_func(move->flows, flow_clear);
    return move;
}

void ox_move_free(OxMove *move)
{
    if (!move)
        return;
    g_array_unref(move->placed);
    g_array_unref(move->flows);
    g_clear_pointer(&move->wires, ox_wire_move_free);
    g_free(move);
}

static void add_placed(OxMove *move, OxId id, OxBox box)
{
    Placed placed = {id, ox_box_centre(box), ox_box_size(box)};
    g_array_append_val(move->placed, placed);
}

static void add_flow(OxMove *move, const OxScene *scene, const OxPicture *picture, gboolean from,
                     gboolean to)
{
    Flow flow = {picture->shown.id,
                 ox_pipe_copy(picture->pipe),
                 ox_picture_centre(picture),
                 {ox_scene_stock_box(scene, picture->stocks[0]),
                  ox_scene_stock_box(scene, picture->stocks[1])},
                 {from, to}};
    g_array_append_val(move->flows, flow);
}

/* A frame holds the pictures whose middle is in it, and the notes that lie wholly inside. */
void ox_scene_add_members(const OxScene *scene, OxId frame, GArray *items)
{
    const OxCard *holder = ox_scene_card(scene, frame);
    if (!holder || !ox_card_note(holder)->frame)
        return;
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (ox_box_contains(holder->box, ox_picture_centre(picture)))
            g_array_append_vals(items, &picture->shown.id, 1);
    }
    OX_FOR_EACH(OxCard, card, scene->cards) {
        if (card != holder && ox_box_encloses(holder->box, card->box))
            g_array_append_vals(items, &card->shown.id, 1);
    }
}

static OxMove *move_items(const OxScene *scene, const OxId *items, guint n_items)
{
    OxMove *move = move_new(OX_PART_NONE);
    g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < n_items; i++) {
        OxBox box = ox_scene_shape_box(scene, items[i]);
        if (!ox_box_is_empty(box) && g_hash_table_add(moved, GUINT_TO_POINTER(items[i])) &&
            !ox_scene_pipe(scene, items[i]))
            add_placed(move, items[i], box);
    }
    OX_FOR_EACH(OxPicture, picture, scene->pictures) {
        if (!picture->pipe)
            continue;
        gboolean from = g_hash_table_contains(moved, GUINT_TO_POINTER(picture->stocks[0]));
        gboolean to = g_hash_table_contains(moved, GUINT_TO_POINTER(picture->stocks[1]));
        if (from || to || g_hash_table_contains(moved, GUINT_TO_POINTER(picture->shown.id)))
            add_flow(move, scene, picture, from, to);
    }
    move->wires = ox_wire_move_new(scene, moved);
    return move;
}

OxMove *ox_move_new(const OxScene *scene, const OxId *items, guint n_items)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(OxId));
    g_array_append_vals(all, items, n_items);
    for (guint i = 0; i < n_items; i++)
        ox_scene_add_members(scene, items[i], all);
    return move_items(scene, (const OxId *)(gpointer)all->data, all->len);
}

static gboolean is_grip(OxPart part)
{
    return part >= OX_PART_FIRST_GRIP && part <= OX_PART_LAST_GRIP;
}

OxMove *ox_move_new_for_part(const OxScene *scene, OxId item, OxPart part)
{
    const OxPicture *picture = ox_scene_picture(scene, item);
    gboolean pipe_end =
        picture && picture->pipe && (part == OX_PART_PIPE_FROM || part == OX_PART_PIPE_TO);
    gboolean cloud = pipe_end && !picture->stocks[part == OX_PART_PIPE_TO];
    gboolean name = part == OX_PART_NAME && picture && !ox_picture_is_ghost(picture);
    gboolean corner = is_grip(part) && ox_scene_card(scene, item);
    if (!cloud && !name && !corner)
        return ox_move_new(scene, &item, 1);
    OxMove *move = move_new(part);
    if (cloud) {
        add_flow(move, scene, picture, FALSE, FALSE);
    } else if (name) {
        OxPoint offset =
            ox_point_subtract(ox_box_centre(picture->name), ox_picture_centre(picture));
        add_placed(move, item, ox_box_spanning(offset, offset));
    } else {
        add_placed(move, item, ox_scene_shape_box(scene, item));
    }
    return move;
}

OxMove *ox_move_new_for_wire(const OxScene *scene, OxId wire, guint segment)
{
    OxMove *move = move_new(OX_PART_WIRE);
    move->wires = ox_wire_move_new_for_segment(scene, wire, segment);
    return move;
}

/* The opposite corner of a frame stays where it is. A note grows to both sides. */
static void resize_note(OxNote *draft, const Placed *placed, OxPart grip, OxPoint distance)
{
    OxPoint side = ox_grip_side(grip), old = placed->size;
    if (!draft->frame) {
        draft->size = (OxPoint){
            ceil(MAX(old.x + 2 * (distance.x - OX_NOTE_PADDING), SMALLEST_FRAME)), round(old.y)};
        return;
    }
    draft->size = (OxPoint){MAX(old.x + side.x * distance.x, SMALLEST_FRAME),
                            MAX(old.y + side.y * distance.y, SMALLEST_FRAME)};
    draft->at = (OxPoint){placed->at.x + side.x * (draft->size.x - old.x) / 2,
                          placed->at.y + side.y * (draft->size.y - old.y) / 2};
}

static void move_placed(OxModel *model, const Placed *placed, OxPart part, OxPoint distance)
{
    const OxItem *item = ox_model_item(model, placed->id);
    if (!item)
        return;
    gpointer draft = ox_item_copy(item);
    OxPoint at = ox_point_add(placed->at, distance);
    if (part == OX_PART_NAME)
        ((OxElement *)draft)->label_at = at;
    else if (is_grip(part))
        resize_note(draft, placed, part, distance);
    else if (item->type == OX_ITEM_ELEMENT)
        ((OxElement *)draft)->at = at;
    else if (item->type == OX_ITEM_GHOST)
        ((OxGhost *)draft)->at = at;
    else if (item->type == OX_ITEM_MODULE)
        ((OxModule *)draft)->at = at;
    else
        ((OxNote *)draft)->at = at;
    ox_model_put(model, draft);
}

/* Takes over the pipe. */
static void put_flow(OxModel *model, OxId id, GArray *pipe, const OxBox stocks[2], double valve)
{
    OxElement *draft = ox_item_copy(ox_model_element(model, id));
    g_clear_pointer(&draft->pipe, g_array_unref);
    draft->pipe = pipe;
    draft->at = ox_pipe_valve_place(pipe, valve, stocks[0], stocks[1]).at;
    ox_model_put(model, draft);
}

static void shift_points(GArray *pipe, guint first, guint end, OxPoint distance)
{
    for (guint i = first; i < end; i++)
        OX_PIPE_POINT(pipe, i) = ox_point_add(OX_PIPE_POINT(pipe, i), distance);
}

static OxPoint across(OxPoint heading, OxPoint distance)
{
    return heading.y == 0 ? (OxPoint){0, distance.y} : (OxPoint){distance.x, 0};
}

/* Moves one end, and the corner next to it as far as keeps the pipe square. */
static void shift_end(GArray *pipe, guint end, OxPoint distance)
{
    guint tip = end ? pipe->len - 1 : 0, next = end ? tip - 1 : 1;
    OxPoint heading = ox_point_subtract(OX_PIPE_POINT(pipe, next), OX_PIPE_POINT(pipe, tip));
    shift_points(pipe, tip, tip + 1, distance);
    shift_points(pipe, next, next + 1, across(heading, distance));
}

static OxBox shifted(OxBox box, OxPoint distance)
{
    /* As the scene will work it out from the new centre, to the last digit. */
    OxPoint size = ox_box_size(box);
    return ox_box_is_empty(box)
               ? box
               : ox_box_around(ox_point_add(ox_box_centre(box), distance), size.x, size.y);
}

/* One of two stocks moves. A straight pipe stays where it is for as long as it can, and one that
 * had to bend is straight again once the stocks are in line. */
static GArray *stretch(const Flow *flow, const OxBox stocks[2], OxPoint distance)
{
    g_autoptr(GArray) pipe = ox_pipe_copy(flow->pipe);
    gboolean was_in_line = ox_pipe_can_be_straight(flow->stocks[0], flow->stocks[1]);
    gboolean in_line = ox_pipe_can_be_straight(stocks[0], stocks[1]);
    if (in_line != was_in_line && (in_line || pipe->len == 2))
        return ox_pipe_route((OxPipeEnd){stocks[0]}, (OxPipeEnd){stocks[1]}, 0);
    if (pipe->len > 2) {
        shift_end(pipe, flow->carried[1], distance);
    } else {
        OxPoint heading = ox_point_subtract(OX_PIPE_LAST(pipe), OX_PIPE_POINT(pipe, 0));
        shift_points(pipe, 0, 2, across(heading, (OxPoint){distance.x / 2, distance.y / 2}));
    }
    return ox_pipe_fit(pipe, stocks[0], stocks[1], flow->valve);
}

static GArray *drag_valve(const Flow *flow, OxPoint distance)
{
    g_autoptr(GArray) pipe = ox_pipe_copy(flow->pipe);
    OxPoint wanted = ox_point_add(flow->valve, distance);
    OxPipePlace place = ox_pipe_place(pipe, ox_pipe_locate(pipe, flow->valve));
    OxPoint sideways = across(place.heading, distance);
    if (ox_pipe_distance(pipe, wanted) > SIDEWAYS_PULL &&
        fabs(sideways.x + sideways.y) > SIDEWAYS_PULL)
        shift_points(pipe, place.segment, place.segment + 2, sideways);
    return ox_pipe_fit(pipe, flow->stocks[0], flow->stocks[1], wanted);
}

static GArray *drag_cloud(const Flow *flow, guint end, OxPoint distance)
{
    g_autoptr(GArray) pipe = ox_pipe_copy(flow->pipe);
    OxPipeEnd ends[] = {{flow->stocks[0], OX_PIPE_POINT(pipe, 0)},
                        {flow->stocks[1], OX_PIPE_LAST(pipe)}};
    ends[end].cloud = ox_point_add(ends[end].cloud, distance);
    if (pipe->len <= 3)
        return ox_pipe_route(ends[0], ends[1], 0);
    shift_end(pipe, end, distance);
    return ox_pipe_fit(pipe, flow->stocks[0], flow->stocks[1], flow->valve);
}

static void move_flow(OxModel *model, const Flow *flow, OxPart part, OxPoint distance)
{
    OxBox stocks[2];
    gboolean held = FALSE; /* by a stock that stays */
    for (guint end = 0; end < 2; end++) {
        stocks[end] = flow->carried[end] ? shifted(flow->stocks[end], distance) : flow->stocks[end];
        held |= !flow->carried[end] && !ox_box_is_empty(stocks[end]);
    }
    gboolean stretched = held && (flow->carried[0] || flow->carried[1]);
    GArray *pipe = NULL;
    if (distance.x == 0 && distance.y == 0) {
        pipe = ox_pipe_copy(flow->pipe);
    } else if (part != OX_PART_NONE) {
        pipe = drag_cloud(flow, part == OX_PART_PIPE_TO, distance);
    } else if (held) {
        pipe = stretched ? stretch(flow, stocks, distance) : drag_valve(flow, distance);
    } else {
        pipe = ox_pipe_copy(flow->pipe);
        shift_points(pipe, 0, pipe->len, distance);
    }
    double share = ox_pipe_locate(flow->pipe, flow->valve) / ox_pipe_length(flow->pipe);
    put_flow(model, flow->id, pipe, stocks,
             stretched || part != OX_PART_NONE
                 ? share * ox_pipe_length(pipe)
                 : ox_pipe_locate(pipe, ox_point_add(flow->valve, distance)));
}

void ox_move_apply(const OxMove *move, OxModel *model, OxPoint distance)
{
    if (move->wires)
        distance = ox_wire_move_apply(move->wires, model, distance);
    for (guint i = 0; i < move->placed->len; i++)
        move_placed(model, &g_array_index(move->placed, Placed, i), move->part, distance);
    for (guint i = 0; i < move->flows->len; i++) {
        const Flow *flow = &g_array_index(move->flows, Flow, i);
        if (ox_model_element(model, flow->id))
            move_flow(model, flow, move->part, distance);
    }
}

/* The length over which a route would run along other pipes and valves. */
static double shared_length(const OxScene *scene, OxId flow, const GArray *pipe)
{
    double shared = 0;
    for (guint i = 0; i + 1 < pipe->len; i++) {
        OxBox line = ox_box_spanning(OX_PIPE_POINT(pipe, i), OX_PIPE_POINT(pipe, i + 1));
        OxBox box = ox_box_grow(line, OX_VALVE_RADIUS);
        g_autoptr(GArray) obstacles = ox_space_gather(scene->space, box, OX_LAYER_TEXT, 0);
        for (guint j = 0; j < obstacles->len; j++) {
            const OxObstacle *other = &g_array_index(obstacles, OxObstacle, j);
            if (other->layer == OX_LAYER_PIPE && other->owner != flow)
                shared += floor(ox_point_distance(ox_box_nearest(line, other->a),
                                                  ox_box_nearest(line, other->b)) /
                                (2 * OX_VALVE_RADIUS));
        }
    }
    return shared;
}

GArray *ox_scene_choose_route(const OxScene *scene, OxId flow, OxFlowEnd from, OxFlowEnd to)
{
    static const double lanes[] = {0, 25, -25};
    OxPipeEnd start = {ox_scene_stock_box(scene, from.stock), from.at};
    OxPipeEnd end = {ox_scene_stock_box(scene, to.stock), to.at};
    GArray *best = NULL;
    double least = INFINITY;
    for (guint i = 0; i < G_N_ELEMENTS(lanes) && least > 0; i++) {
        g_autoptr(GArray) pipe = ox_pipe_route(start, end, lanes[i]);
        double shared = shared_length(scene, flow, pipe);
        if (!best || shared < least) {
            least = shared;
            g_clear_pointer(&best, g_array_unref);
            best = g_steal_pointer(&pipe);
        }
    }
    return best;
}

void ox_scene_route_flow(const OxScene *scene, OxModel *model, OxId flow, OxFlowEnd from,
                         OxFlowEnd to)
{
    GArray *pipe = ox_scene_choose_route(scene, flow, from, to);
    OxBox stocks[] = {ox_scene_stock_box(scene, from.stock), ox_scene_stock_box(scene, to.stock)};
    put_flow(model, flow, pipe, stocks, ox_pipe_locate(pipe, ox_pipe_middle(pipe)));
}
