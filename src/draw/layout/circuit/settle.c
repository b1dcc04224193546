#include "draw/layout/circuit/settle.h"

#include "draw/layout/circuit/targets.h"

/* Costs are in pixels of wire. */
#define BEND_COST 50.0
#define ASKEW_COST 15.0
#define ON_ITS_SIDE_COST 70.0
#define UNSUPPORTED_COST 500.0

#define SPARE_GAP 120.0

/* These keep the work for each part within a bound. */
#define MAX_TIES 8
#define MAX_RINGS 40
#define SPARE_TRIES 1000000
#define TRIES_PER_GROUP 200

/* The order in which they choose their places. */
typedef enum {
    LINES,
    FITTINGS,
    FRAMES_AND_SENSORS,
    N_TURNS
} Turn;

struct OxSettler {
    OxSchematic *schematic;
    GArray **leads;          /* by node: the OxLead that are settled, or NULL */
    GQueue waiting[N_TURNS]; /* groups */
    OxFloor *rooms, *wires;
    GPtrArray *settled;
    OxBox spare;  /* of the last group that found no room nearby */
    gint64 tries; /* how many more places may be tried */
};

/* A port of what is being settled, and the lead that it should best meet. */
typedef struct {
    const OxSeat *seat;
    const OxLeg *leg;
    OxLead target;
} Tie;

typedef struct {
    const GPtrArray *group;
    Tie ties[MAX_TIES];
    guint n_ties;
    double cost; /* of the best place so far */
    OxPoint shift;
    guint pose;
} Search;

OxSettler *ox_settler_new(OxSchematic *schematic)
{
    OxSettler *self = g_new0(OxSettler, 1);
    self->schematic = schematic;
    self->tries = SPARE_TRIES;
    self->leads = g_new0(GArray *, ox_nodes_count(schematic->nodes));
    return self;
}

void ox_settler_free(OxSettler *self)
{
    for (guint node = 0; node < ox_nodes_count(self->schematic->nodes); node++)
        g_clear_pointer(&self->leads[node], g_array_unref);
    for (Turn turn = LINES; turn < N_TURNS; turn++)
        g_queue_clear(&self->waiting[turn]);
    g_free(self->leads);
    g_free(self);
}

static gboolean has_two_ends(const OxSeat *seat)
{
    const OxTerminal *terminals = seat->component->terminals;
    return seat->n_legs > 1 && terminals[0].domain == terminals[1].domain &&
           terminals[0].outward.x * terminals[1].outward.x < 0;
}

static Turn turn_of(const GPtrArray *group)
{
    const OxSeat *seat = group->pdata[0];
    const OxComponent *component = seat->component;
    if (group->len > 1 || has_two_ends(seat))
        return LINES;
    gboolean is_frame = component->role == OX_ROLE_REFERENCE && component->terminals[0].at.y == 0;
    return is_frame || component->terminals[1].gives ? FRAMES_AND_SENSORS : FITTINGS;
}

static void invite_node(OxSettler *self, guint node)
{
    guint n_pins;
    const OxPin *pins = ox_nodes_pins(self->schematic->nodes, node, &n_pins);
    for (guint i = 0; i < n_pins; i++) {
        GPtrArray *group = self->schematic->seats[pins[i].part].group;
        OxSeat *first = group ? group->pdata[0] : NULL;
        if (!first || first->queued)
            continue;
        first->queued = TRUE;
        g_queue_push_tail(&self->waiting[turn_of(group)], group);
    }
}

/* Keeps the lead clear, and the straight line that is likely to join it to the one before. */
static void add_lead(OxSettler *self, const OxSeat *seat, const OxLeg *leg)
{
    OxLead lead = {ox_seat_lead(seat, leg), leg->outward};
    ox_floor_take(self->wires, ox_box_spanning(ox_point_add(seat->at, leg->offset), lead.at));
    GArray *leads = self->leads[leg->node];
    if (leads) {
        OxPoint before = g_array_index(leads, OxLead, leads->len - 1).at;
        if (before.x == lead.at.x || before.y == lead.at.y)
            ox_floor_take(self->wires, ox_box_spanning(before, lead.at));
    } else {
        leads = self->leads[leg->node] = g_array_new(FALSE, FALSE, sizeof(OxLead));
        invite_node(self, leg->node);
    }
    g_array_append_val(leads, lead);
}

static void add_guides(const OxSettler *self, const OxSeat *seat)
{
    for (guint i = 0; seat->guides && i < seat->guides->len; i++) {
        const OxGuide *guide = &g_array_index(seat->guides, OxGuide, i);
        for (guint j = 0; j < guide->n_points; j++) {
            OxBox line = ox_box_spanning(guide->points[j - (j > 0)], guide->points[j]);
            ox_floor_take(self->wires, ox_box_shifted(line, seat->at));
        }
        OxLead axis = {ox_point_add(seat->at, guide->points[0]), .is_axis = TRUE};
        if (guide->n_points == 1 && self->leads[guide->node])
            g_array_append_val(self->leads[guide->node], axis);
    }
}

static void settle(OxSettler *self, const GPtrArray *seats, OxPoint shift)
{
    for (guint i = 0; i < seats->len; i++) {
        OxSeat *seat = seats->pdata[i];
        seat->at = ox_point_add(seat->at, shift);
        seat->queued = seat->settled = TRUE;
        ox_floor_take(self->rooms, ox_seat_room(seat));
        g_ptr_array_add(self->settled, seat);
    }
    OX_FOR_EACH(OxSeat, seat, seats) {

        for (guint i = 0; i < seat->n_legs; i++)
            if (seat->legs[i].wired)
                add_lead(self, seat, &seat->legs[i]);
        add_guides(self, seat);
    }
}

static void find_ties(const OxSettler *self, Search *search)
{
    OX_FOR_EACH(OxSeat, seat, search->group) {
        for (guint i = 0; i < seat->n_legs && search->n_ties < MAX_TIES; i++)
            if (self->leads[seat->legs[i].node])
                search->ties[search->n_ties++] = (Tie){
                    seat, &seat->legs[i],
                    ox_seat_target(self->schematic, seat, i, self->leads[seat->legs[i].node])};
    }
}

static double wire_cost(OxLead from, OxLead to)
{
    OxPoint gap = ox_point_subtract(to.at, from.at);
    double length = fabs(gap.x) + fabs(gap.y), ahead = ox_point_dot(gap, from.outward);
    double bends = (fabs(ahead) != length) + 2 * (ahead < 0);
    return length + BEND_COST * bends + ASKEW_COST * (1 + ox_point_dot(from.outward, to.outward));
}

static double cost_at(const OxSettler *self, const Search *search, OxPoint shift)
{
    double sum = 0;
    for (const Tie *tie = search->ties; tie < search->ties + search->n_ties; tie++) {
        const GArray *leads = self->leads[tie->leg->node];
        OxLead from = {ox_point_add(ox_seat_lead(tie->seat, tie->leg), shift), tie->leg->outward};
        double least = wire_cost(from, tie->target);
        for (guint i = leads->len - MIN(leads->len, OX_RECENT_LEADS); i < leads->len; i++)
            least = fmin(least, wire_cost(from, g_array_index(leads, OxLead, i)) + OX_TRACK);
        sum += least;
    }
    return sum;
}

static gboolean is_clear(const OxSettler *self, OxBox box)
{
    return ox_floor_is_free(self->rooms, box) && ox_floor_is_free(self->wires, box);
}

static gboolean meets_target(const Search *search, const OxLeg *leg, OxPoint end)
{
    for (const Tie *tie = search->ties; tie < search->ties + search->n_ties; tie++)
        if (tie->leg == leg)
            return ox_square_distance(end, tie->target.at) < OX_NETWORK_GRID;
    return FALSE;
}

/* A lead ends on its target, or else where a wire has room to go on from it. */
static gboolean lead_fits(const OxSettler *self, const Search *search, OxPoint at, const OxLeg *leg)
{
    OxPoint port = ox_point_add(at, leg->offset), end = ox_point_add(at, leg->lead);
    if (meets_target(search, leg, end))
        return ox_square_distance(port, end) == 0 ||
               is_clear(self,
                        ox_box_spanning(port, ox_point_step(end, leg->outward, -OX_NETWORK_GRID)));
    return is_clear(self, ox_box_grow(ox_box_spanning(port, end), OX_TRACK));
}

static gboolean is_free(const OxSettler *self, const Search *search, OxPoint shift)
{
    OX_FOR_EACH(OxSeat, seat, search->group) {
        OxBox room = ox_box_shifted(ox_seat_room(seat), shift);
        /* Wires need a way round a part that has several. */
        double margin = search->group->len > 1 || search->n_ties > 1 ? OX_TRACK : 0;
        if (seat->component->role == OX_ROLE_JUNCTION ? !ox_floor_is_free(self->rooms, room)
                                                      : !is_clear(self, ox_box_grow(room, margin)))
            return FALSE;
        for (const OxLeg *leg = seat->legs; leg < seat->legs + seat->n_legs; leg++)
            if (leg->wired && !lead_fits(self, search, ox_point_add(seat->at, shift), leg))
                return FALSE;
    }
    return TRUE;
}

static OxPoint on_grid(OxPoint point)
{
    return (OxPoint){OX_NETWORK_GRID * round(point.x / OX_NETWORK_GRID),
                     OX_NETWORK_GRID * round(point.y / OX_NETWORK_GRID)};
}

/* Tries places in widening diamonds round the one where the first tie has no length. */
static void search_round(OxSettler *self, Search *search, guint pose, double pose_cost)
{
    if (search->n_ties == 0)
        return;
    const Tie *tie = &search->ties[0];
    OxPoint home = on_grid(ox_point_subtract(tie->target.at, ox_seat_lead(tie->seat, tie->leg)));
    for (int ring = 0; ring <= MAX_RINGS && pose_cost + ring * OX_TRACK < search->cost; ring++)
        for (int i = 0; i < MAX(1, 4 * ring) && self->tries > 0; i++, self->tries--) {
            int across = ring - abs(i - 2 * ring), down = ring - abs(across);
            OxPoint step = {i < 2 * ring ? -down : down, across};
            OxPoint shift = ox_point_step(home, step, OX_TRACK);
            double cost = pose_cost + cost_at(self, search, shift);
            if (cost < search->cost && is_free(self, search, shift)) {
                search->cost = cost;
                search->shift = shift;
                search->pose = pose;
            }
        }
}

/* Grounds, tanks and bodies have a right way up, and a frame is never overhead. */
static double cost_of_pose(const OxSeat *seat, guint pose)
{
    const OxComponent *component = seat->component;
    guint turns = pose % OX_POSE_FLIPPED;
    if (component->role == OX_ROLE_JUNCTION ||
        (seat->n_legs == 1 && component->terminals[0].outward.y != 0))
        return pose == 0 ? 0 : HUGE_VAL;
    if (component->role == OX_ROLE_REFERENCE)
        return pose == turns && turns != 2 ? 0 : HUGE_VAL;
    if (turns == 0)
        return 0;
    if (has_two_ends(seat) && turns != 2)
        return ASKEW_COST;
    gboolean has_support =
        seat->n_legs > 1 && seat->legs[1].wired && component->terminals[1].optional;
    return has_support ? UNSUPPORTED_COST : ON_ITS_SIDE_COST;
}

/* Where there is no room nearby: in rows under everything. */
static OxPoint shift_below(OxSettler *self, const Search *search)
{
    OxBox bounds = OX_NO_BOX;
    OX_FOR_EACH(OxSeat, seat, search->group)
        bounds = ox_box_union(bounds, ox_seat_room(seat));
    OxBox all = ox_box_union(ox_floor_bounds(self->rooms), ox_floor_bounds(self->wires));
    OxPoint beside = {ox_track_ceil(self->spare.right + SPARE_GAP - bounds.left),
                      ox_track_ceil(self->spare.top - OX_TRACK / 2 - bounds.top)};
    OxPoint shift = beside;
    if (ox_box_is_empty(self->spare) ||
        bounds.right + beside.x > fmax(all.right, all.left + all.bottom - all.top) ||
        !is_free(self, search, beside))
        shift = (OxPoint){ox_track_ceil(all.left + SPARE_GAP - bounds.left),
                          ox_track_ceil(all.bottom + SPARE_GAP - bounds.top)};
    self->spare = ox_box_shifted(bounds, shift);
    return shift;
}

static void settle_group(OxSettler *self, const GPtrArray *group)
{
    Search search = {group, .cost = HUGE_VAL};
    find_ties(self, &search);
    self->tries += TRIES_PER_GROUP;
    if (group->len > 1) {
        search_round(self, &search, 0, 0);
    } else {
        OxSeat *seat = group->pdata[0];
        g_clear_pointer(&seat->guides, g_array_unref); /* they would not turn with it */
        for (guint pose = 0; pose < OX_N_POSES; pose++) {
            ox_seat_set_pose(seat, pose);
            search_round(self, &search, pose, cost_of_pose(seat, pose));
        }
        ox_seat_set_pose(seat, search.pose);
    }
    settle(self, group, isinf(search.cost) ? shift_below(self, &search) : search.shift);
}

static GPtrArray *next_group(OxSettler *self)
{
    for (Turn turn = LINES; turn < N_TURNS; turn++)
        if (self->waiting[turn].length > 0)
            return g_queue_pop_head(&self->waiting[turn]);
    return NULL;
}

GPtrArray *ox_settler_grow(OxSettler *self, const GPtrArray *seeds, OxFloor *rooms)
{
    self->rooms = rooms;
    self->spare = OX_NO_BOX;
    self->wires = ox_floor_new();
    self->settled = g_ptr_array_new();
    settle(self, seeds, (OxPoint){0, 0});
    for (GPtrArray *group;
         !ox_schematic_is_cancelled(self->schematic) && (group = next_group(self));)
        settle_group(self, group);
    g_clear_pointer(&self->wires, ox_floor_free);
    return g_steal_pointer(&self->settled);
}
