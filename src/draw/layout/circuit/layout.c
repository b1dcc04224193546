/* Parts that are wired to one that stays settle round it. Each other network is laid out by itself,
 * and they go side by side, with the parameters and outputs in a column after them. */
#include "draw/layout/circuit/layout.h"

#include "draw/diagram/metrics.h"
#include "draw/layout/circuit/route.h"
#include "draw/layout/circuit/settle.h"

#define PAGE_MARGIN 120.0
#define NETWORK_GAP 80.0
#define MIN_PAGE_WIDTH 1600.0
#define PAGE_ASPECT 1.6
#define COLUMN_PITCH 60.0
#define MIN_COLUMN_LENGTH 10

typedef struct {
    OxSchematic *schematic;
    OxFloor *taken;      /* by what stays, and by what has settled round it */
    GPtrArray *networks; /* those that are free to go anywhere: GPtrArray of OxSeat */
    GArray **corners;    /* by a wire's id */
} Page;

static void report(const OxSchematic *schematic, int thousandths)
{
    if (schematic->progress)
        atomic_store(&schematic->progress->thousandths, thousandths);
}

static void take_notes(const Page *self, OxId view)
{
    OX_FOR_EACH(OxNote, note, ox_model_items(self->schematic->model, OX_ITEM_NOTE)) {
        if (note->view == view && ox_point_is_set(note->at) && !note->frame)
            ox_floor_take(self->taken, ox_box_around(ox_point_confine(note->at),
                                                     fmax(note->size.x, OX_NAME_WRAP_WIDTH),
                                                     fmax(note->size.y, OX_STOCK_HEIGHT)));
    }
}

static void add_singles(OxSchematic *schematic)
{
    for (OxSeat *seat = schematic->seats; seat < schematic->seats + schematic->n_seats; seat++) {
        if (!seat->moves || seat->group)
            continue;
        seat->at = (OxPoint){0, 0};
        ox_seat_set_pose(seat, 0);
        if (seat->n_legs > 0)
            ox_group_add(ox_schematic_add_group(schematic), seat);
    }
}

static void settle_networks(const Page *self)
{
    OxSchematic *schematic = self->schematic;
    g_autoptr(OxSettler) settler = ox_settler_new(schematic);
    g_autoptr(GPtrArray) staying = g_ptr_array_new();
    for (OxSeat *seat = schematic->seats; seat < schematic->seats + schematic->n_seats; seat++)
        if (seat->component && !seat->moves)
            g_ptr_array_add(staying, seat);
    g_ptr_array_unref(ox_settler_grow(settler, staying, self->taken));
    OX_FOR_EACH(GPtrArray, group, schematic->groups) {
        if (group->len == 0 || ((OxSeat *)group->pdata[0])->settled ||
            ox_schematic_is_cancelled(schematic))
            continue;
        OxFloor *rooms = ox_floor_new();
        g_ptr_array_add(self->networks, ox_settler_grow(settler, group, rooms));
        ox_floor_free(rooms);
    }
}

/* Parameters, and then outputs; in several columns if there are many. */
static void add_column(const Page *self)
{
    const OxSchematic *schematic = self->schematic;
    g_autoptr(GPtrArray) cards = g_ptr_array_new();
    double width = 0;
    for (OxRole role = OX_ROLE_PARAMETER; role <= OX_ROLE_OUTPUT; role++)
        for (OxSeat *seat = schematic->seats; seat < schematic->seats + schematic->n_seats; seat++)
            if (seat->moves && seat->component->role == role) {
                g_ptr_array_add(cards, seat);
                width = fmax(width, ox_box_size(ox_seat_extent(seat)).x);
            }
    int length = MAX(MIN_COLUMN_LENGTH, (int)(2 * sqrt(cards->len)));
    for (guint i = 0; i < cards->len; i++) {
        div_t place = div((int)i, length);
        ((OxSeat *)cards->pdata[i])->at =
            (OxPoint){place.quot * ox_track_ceil(width + OX_TRACK), place.rem * COLUMN_PITCH};
    }
    if (cards->len > 0)
        g_ptr_array_add(self->networks, g_steal_pointer(&cards));
}

/* The corners of a wire that starts at the part; NULL for its other wires. */
static GArray *corners_from(const Page *self, const OxSeat *seat, const OxWire *wire)
{
    return wire->from == seat->part->item.id ? self->corners[wire->item.id] : NULL;
}

static OxBox bounds_of(const Page *self, const GPtrArray *network)
{
    OxBox bounds = OX_NO_BOX;
    OX_FOR_EACH(OxSeat, seat, network) {
        bounds = ox_box_union(bounds, ox_seat_room(seat));
        OX_FOR_EACH(OxWire, wire, seat->wires) {
            const GArray *corners = corners_from(self, seat, wire);
            for (guint i = 0; corners && i < corners->len; i++) {
                OxPoint corner = g_array_index(corners, OxPoint, i);
                bounds = ox_box_union(bounds, ox_box_spanning(corner, corner));
            }
        }
    }
    return bounds;
}

static void move_network(const Page *self, const GPtrArray *network, OxPoint shift)
{
    for (guint i = 0; i < network->len; i++) {
        OxSeat *seat = network->pdata[i];
        seat->at = ox_point_add(seat->at, shift);
        OX_FOR_EACH(OxWire, wire, seat->wires) {
            GArray *corners = corners_from(self, seat, wire);
            for (guint j = 0; corners && j < corners->len; j++)
                g_array_index(corners, OxPoint, j) =
                    ox_point_add(g_array_index(corners, OxPoint, j), shift);
        }
    }
}

static OxPoint shift_between(OxPoint from, OxPoint to)
{
    return (OxPoint){ox_track_ceil(to.x - from.x), ox_track_ceil(to.y - from.y)};
}

/* Returns the bounds of them all. */
static OxBox pack_in_rows(const Page *self)
{
    double area = 0, width = MIN_PAGE_WIDTH;
    OX_FOR_EACH(GPtrArray, network, self->networks) {
        OxPoint size = ox_box_size(ox_box_grow(bounds_of(self, network), NETWORK_GAP / 2));
        area += size.x * size.y;
        width = fmax(width, size.x + MIN_PAGE_WIDTH / 4);
    }
    width = fmax(width, sqrt(PAGE_ASPECT * area));
    OxBox all = OX_NO_BOX;
    OxPoint pen = {0, 0};
    OX_FOR_EACH(GPtrArray, network, self->networks) {
        OxBox bounds = bounds_of(self, network);
        if (pen.x + ox_box_size(bounds).x > width)
            pen = (OxPoint){0, all.bottom + NETWORK_GAP};
        OxPoint shift = shift_between((OxPoint){bounds.left, bounds.top}, pen);
        move_network(self, network, shift);
        all = ox_box_union(all, ox_box_shifted(bounds, shift));
        pen.x = bounds.right + shift.x + NETWORK_GAP;
    }
    return all;
}

static gboolean is_clear(const Page *self, OxPoint shift)
{
    OX_FOR_EACH(GPtrArray, network, self->networks) {
        OxBox box = ox_box_shifted(bounds_of(self, network), shift);
        /* The floor cannot tell of a very large box. */
        gboolean is_large = ox_box_size(box).x + ox_box_size(box).y > 2 * MIN_PAGE_WIDTH;
        if (is_large ? ox_box_meets(box, ox_floor_bounds(self->taken))
                     : !ox_floor_is_free(self->taken, box))
            return FALSE;
    }
    return TRUE;
}

/* The top left of the parts' centres stays where it was, so that tidying again changes nothing.
 * Networks that had no place, or find theirs taken, go under everything else. */
static void bring_home(const Page *self, OxBox all)
{
    OxBox was = OX_NO_BOX, is = OX_NO_BOX, taken = ox_floor_bounds(self->taken);
    OX_FOR_EACH(GPtrArray, network, self->networks) {
        OX_FOR_EACH(OxSeat, seat, network) {
            OxPoint before = ox_point_confine(seat->part->at);
            is = ox_box_union(is, ox_box_spanning(seat->at, seat->at));
            if (ox_point_is_set(seat->part->at))
                was = ox_box_union(was, ox_box_spanning(before, before));
        }
    }
    OxPoint home = {PAGE_MARGIN, PAGE_MARGIN};
    if (!ox_box_is_empty(was))
        home = (OxPoint){was.left, was.top};
    OxPoint shift = shift_between((OxPoint){is.left, is.top}, home);
    if (!ox_box_is_empty(taken) && (ox_box_is_empty(was) || !is_clear(self, shift)))
        shift = shift_between((OxPoint){all.left, all.top},
                              (OxPoint){taken.left, taken.bottom + NETWORK_GAP});
    OX_FOR_EACH(GPtrArray, network, self->networks)
        move_network(self, network, shift);
}

/* What is as it was keeps its item, so that a Tidy that changes nothing leaves no undo step. */
static void put_if_changed(OxModel *model, OxItem *draft)
{
    if (ox_item_compare(draft, ox_model_item(model, draft->id)))
        ox_model_put(model, draft);
    else
        ox_item_unref(draft);
}

static void write_back(const Page *self, OxModel *model)
{
    const OxSchematic *schematic = self->schematic;
    for (const OxSeat *seat = schematic->seats; seat < schematic->seats + schematic->n_seats;
         seat++) {
        if (!seat->moves)
            continue;
        OxElement *draft = ox_item_copy(seat->part);
        draft->at = seat->at;
        draft->label_at = OX_NOWHERE;
        draft->turns = seat->pose % OX_POSE_FLIPPED;
        draft->flipped = seat->pose >= OX_POSE_FLIPPED;
        put_if_changed(model, &draft->item);
    }
    OX_FOR_EACH(OxWire, wire, ox_model_items(schematic->model, OX_ITEM_WIRE)) {
        if (!schematic->seats[wire->from].moves && !schematic->seats[wire->to].moves)
            continue;
        OxWire *draft = ox_item_copy(wire);
        g_clear_pointer(&draft->corners, g_array_unref);
        draft->corners = g_steal_pointer(&self->corners[wire->item.id]);
        put_if_changed(model, &draft->item);
    }
}

static gboolean lay_out(OxSchematic *schematic, OxId view, OxModel *model)
{
    g_autoptr(GPtrArray) networks =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autofree GArray **corners = g_new0(GArray *, schematic->n_seats);
    const Page self = {schematic, ox_floor_new(), networks, corners};
    take_notes(&self, view);
    ox_schematic_draw_spines(schematic);
    add_singles(schematic);
    report(schematic, 200);
    settle_networks(&self);
    report(schematic, 400);
    OX_FOR_EACH(GPtrArray, network, networks)
        ox_schematic_route(schematic, network, corners);
    report(schematic, 900);
    gboolean finished = !ox_schematic_is_cancelled(schematic);
    if (finished) {
        add_column(&self);
        bring_home(&self, pack_in_rows(&self));
        write_back(&self, model);
        report(schematic, 1000);
    }
    for (guint id = 0; id < schematic->n_seats; id++)
        g_clear_pointer(&corners[id], g_array_unref);
    ox_floor_free(self.taken);
    return finished;
}

void ox_circuit_place_missing(OxModel *model)
{
    g_autoptr(OxModel) before = ox_model_copy(model);
    OX_FOR_EACH(OxElement, part, ox_model_items(before, OX_ITEM_ELEMENT)) {
        if (ox_point_is_set(ox_model_element(model, part->item.id)->at))
            continue;
        g_autoptr(OxSchematic) schematic = ox_schematic_new(before, part->view, NULL);
        lay_out(schematic, part->view, model);
    }
}

gboolean ox_circuit_tidy(OxModel *model, const OxTidyRequest *request)
{
    g_autoptr(OxModel) before = ox_model_copy(model);
    g_autoptr(OxSchematic) schematic = ox_schematic_new(before, request->view, request->progress);
    const GArray *items = request->items;
    for (guint i = 0; i < (items ? items->len : schematic->n_seats); i++) {
        OxId id = items ? g_array_index(items, OxId, i) : i;
        if (id < schematic->n_seats && schematic->seats[id].component)
            schematic->seats[id].moves = TRUE;
    }
    return lay_out(schematic, request->view, model);
}
