#include "draw/layout/circuit/settle.h"

/* Costs are in pixels of wire. */
#define BEND_COST 50.0
#define ASKEW_COST 15.0
#define ON_ITS_SIDE_COST 70.0

/* These keep the work for each part within a bound. */
#define MAX_TIES 8
#define RECENT_LEADS 6
#define MAX_RINGS 40

typedef struct {
    OxPoint at, outward;
} Lead;

struct OxSettler {
    OxSchematic *schematic;
    GArray **leads;         /* by node: the Lead that are settled, or NULL */
    GQueue groups, singles; /* waiting; groups go first, as they are harder to fit */
    OxFloor *rooms, *wires;
    GPtrArray *settled;
};

/* A port of what is being settled, and the lead that it should best meet. */
typedef struct {
    const OxSpot *spot;
    const OxLeg *leg;
    Lead target;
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
    self->leads = g_new0(GArray *, ox_nodes_count(schematic->nodes));
    return self;
}

void ox_settler_free(OxSettler *self)
{
    for (guint node = 0; node < ox_nodes_count(self->schematic->nodes); node++)
        g_clear_pointer(&self->leads[node], g_array_unref);
    g_queue_clear(&self->groups);
    g_queue_clear(&self->singles);
    g_free(self->leads);
    g_free(self);
}

static void invite_node(OxSettler *self, guint node)
{
    guint n_pins;
    const OxPin *pins = ox_nodes_pins(self->schematic->nodes, node, &n_pins);
    for (guint i = 0; i < n_pins; i++) {
        GPtrArray *group = self->schematic->spots[pins[i].part].group;
        OxSpot *first = group ? group->pdata[0] : NULL;
        if (!first || first->queued)
            continue;
        first->queued = TRUE;
        g_queue_push_tail(group->len > 1 ? &self->groups : &self->singles, group);
    }
}

/* Keeps the lead clear, and the straight line that is likely to join it to the one before. */
static void add_lead(OxSettler *self, const OxSpot *spot, const OxLeg *leg)
{
    Lead lead = {ox_spot_lead(spot, leg), leg->outward};
    ox_floor_take(self->wires, ox_box_spanning(ox_point_add(spot->at, leg->offset), lead.at));
    GArray *leads = self->leads[leg->node];
    if (leads) {
        OxPoint before = g_array_index(leads, Lead, leads->len - 1).at;
        if (before.x == lead.at.x || before.y == lead.at.y)
            ox_floor_take(self->wires, ox_box_spanning(before, lead.at));
    } else {
        leads = self->leads[leg->node] = g_array_new(FALSE, FALSE, sizeof(Lead));
        invite_node(self, leg->node);
    }
    g_array_append_val(leads, lead);
}

static void keep_guides_clear(const OxSettler *self, const OxSpot *spot)
{
    for (guint i = 0; spot->guides && i < spot->guides->len; i++) {
        const OxGuide *guide = &g_array_index(spot->guides, OxGuide, i);
        for (guint j = 1; j < guide->n_points; j++) {
            OxBox line = ox_box_spanning(guide->points[j - 1], guide->points[j]);
            ox_floor_take(self->wires, ox_box_shifted(line, spot->at));
        }
    }
}

static void settle(OxSettler *self, const GPtrArray *spots, OxPoint shift)
{
    for (guint i = 0; i < spots->len; i++) {
        OxSpot *spot = spots->pdata[i];
        spot->at = ox_point_add(spot->at, shift);
        spot->queued = spot->settled = TRUE;
        ox_floor_take(self->rooms, ox_spot_room(spot));
        g_ptr_array_add(self->settled, spot);
    }
    OX_FOR_EACH(OxSpot, spot, spots) {
        keep_guides_clear(self, spot);
        for (guint i = 0; i < spot->n_legs; i++)
            if (spot->legs[i].wired)
                add_lead(self, spot, &spot->legs[i]);
    }
}

/* A junction belongs where a rung meets a line; all else goes by the leftmost. */
static gboolean is_better_target(const OxSpot *spot, Lead lead, Lead other)
{
    if (spot->component->role == OX_ROLE_JUNCTION && !lead.outward.y != !other.outward.y)
        return lead.outward.y != 0;
    return lead.at.x != other.at.x ? lead.at.x < other.at.x : lead.at.y < other.at.y;
}

/* One that the port has a wire to, or else the node's newest. */
static Lead wired_lead(const OxSettler *self, const OxSpot *spot, guint terminal)
{
    const GArray *leads = self->leads[spot->legs[terminal].node];
    Lead best = g_array_index(leads, Lead, leads->len - 1);
    gboolean found = FALSE;
    OX_FOR_EACH(OxWire, wire, spot->wires) {
        OxPin pin = ox_wire_end(self->schematic->model, wire, wire->from == spot->part->item.id);
        const OxSpot *other = &self->schematic->spots[pin.part];
        const OxLeg *leg = &other->legs[pin.terminal];
        Lead lead = {ox_spot_lead(other, leg), leg->outward};
        if (!other->settled || leg->node != spot->legs[terminal].node)
            continue;
        if (!found || is_better_target(spot, lead, best))
            best = lead;
        found = TRUE;
    }
    return best;
}

static gboolean is_sole_ground(const OxSettler *self, const OxSpot *spot)
{
    if (spot->component->role != OX_ROLE_REFERENCE || spot->component->terminals[0].at.y == 0)
        return FALSE;
    guint n_pins;
    const OxPin *pins = ox_nodes_pins(self->schematic->nodes, spot->legs[0].node, &n_pins);
    for (guint i = 0; i < n_pins; i++) {
        const OxSpot *other = &self->schematic->spots[pins[i].part];
        if (other != spot && other->component == spot->component)
            return FALSE;
    }
    return TRUE;
}

/* Parts that lie one above the other are met in the middle of the line that joins them. */
static Lead middle_of_line(const GArray *leads, Lead lead)
{
    double top = lead.at.y, bottom = lead.at.y;
    for (guint i = leads->len - MIN(leads->len, RECENT_LEADS); i < leads->len; i++) {
        Lead other = g_array_index(leads, Lead, i);
        if (other.at.x == lead.at.x && other.outward.x * lead.outward.x > 0) {
            top = fmin(top, other.at.y);
            bottom = fmax(bottom, other.at.y);
        }
    }
    lead.at.y = top + ox_track_ceil((bottom - top) / 2);
    return lead;
}

static Lead target_of(const OxSettler *self, const OxSpot *spot, guint terminal)
{
    const GArray *leads = self->leads[spot->legs[terminal].node];
    if (is_sole_ground(self, spot))
        return g_array_index(leads, Lead, 0);
    return middle_of_line(leads, wired_lead(self, spot, terminal));
}

static void find_ties(const OxSettler *self, Search *search)
{
    OX_FOR_EACH(OxSpot, spot, search->group) {
        for (guint i = 0; i < spot->n_legs && search->n_ties < MAX_TIES; i++)
            if (self->leads[spot->legs[i].node])
                search->ties[search->n_ties++] =
                    (Tie){spot, &spot->legs[i], target_of(self, spot, i)};
    }
}

static double wire_cost(Lead from, Lead to)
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
        Lead from = {ox_point_add(ox_spot_lead(tie->spot, tie->leg), shift), tie->leg->outward};
        double least = wire_cost(from, tie->target);
        for (guint i = leads->len - MIN(leads->len, RECENT_LEADS); i < leads->len; i++)
            least = fmin(least, wire_cost(from, g_array_index(leads, Lead, i)) + OX_TRACK);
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
    OX_FOR_EACH(OxSpot, spot, search->group) {
        OxBox room = ox_box_shifted(ox_spot_room(spot), shift);
        /* Wires need a way round a part that has several. */
        double margin = search->group->len > 1 || search->n_ties > 1 ? OX_TRACK : 0;
        if (spot->component->role == OX_ROLE_JUNCTION ? !ox_floor_is_free(self->rooms, room)
                                                      : !is_clear(self, ox_box_grow(room, margin)))
            return FALSE;
        for (const OxLeg *leg = spot->legs; leg < spot->legs + spot->n_legs; leg++)
            if (leg->wired && !lead_fits(self, search, ox_point_add(spot->at, shift), leg))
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
static void search_round(const OxSettler *self, Search *search, guint pose, double pose_cost)
{
    const Tie *tie = &search->ties[0];
    OxPoint home = on_grid(ox_point_subtract(tie->target.at, ox_spot_lead(tie->spot, tie->leg)));
    for (int ring = 0; ring <= MAX_RINGS && pose_cost + ring * OX_TRACK < search->cost; ring++)
        for (int i = 0; i < MAX(1, 4 * ring); i++) {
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
static double cost_of_pose(const OxSpot *spot, guint pose)
{
    const OxComponent *component = spot->component;
    guint turns = pose % OX_POSE_FLIPPED;
    if (component->role == OX_ROLE_JUNCTION ||
        (spot->n_legs == 1 && component->terminals[0].outward.y != 0))
        return pose == 0 ? 0 : HUGE_VAL;
    if (component->role == OX_ROLE_REFERENCE)
        return pose == turns && turns != 2 ? 0 : HUGE_VAL;
    if (turns == 0)
        return 0;
    gboolean has_two_ends = spot->n_legs > 1 && spot->legs[1].wired && spot->n_legs < 4 &&
                            component->terminals[0].domain == component->terminals[1].domain;
    return has_two_ends && turns != 2 ? ASKEW_COST : ON_ITS_SIDE_COST;
}

/* Where there is no room nearby: under everything. */
static OxPoint shift_below(const OxSettler *self, const Search *search)
{
    OxBox bounds = OX_NO_BOX;
    OX_FOR_EACH(OxSpot, spot, search->group)
        bounds = ox_box_union(bounds, ox_spot_room(spot));
    double bottom = fmax(ox_floor_bounds(self->rooms).bottom, ox_floor_bounds(self->wires).bottom);
    return (OxPoint){ox_track_ceil(search->ties[0].target.at.x - bounds.left),
                     ox_track_ceil(bottom + 2 * OX_COMPONENT_REACH - bounds.top)};
}

static void settle_group(OxSettler *self, const GPtrArray *group)
{
    Search search = {group, .cost = HUGE_VAL};
    find_ties(self, &search);
    if (group->len > 1) {
        search_round(self, &search, 0, 0);
    } else {
        OxSpot *spot = group->pdata[0];
        for (guint pose = 0; pose < OX_N_POSES; pose++) {
            ox_spot_set_pose(spot, pose);
            search_round(self, &search, pose, cost_of_pose(spot, pose));
        }
        ox_spot_set_pose(spot, search.pose);
    }
    settle(self, group, isinf(search.cost) ? shift_below(self, &search) : search.shift);
}

GPtrArray *ox_settler_grow(OxSettler *self, const GPtrArray *seeds, OxFloor *rooms)
{
    self->rooms = rooms;
    self->wires = ox_floor_new();
    self->settled = g_ptr_array_new();
    settle(self, seeds, (OxPoint){0, 0});
    while (self->groups.length + self->singles.length > 0 &&
           !ox_schematic_is_cancelled(self->schematic))
        settle_group(self, g_queue_pop_head(self->groups.length ? &self->groups : &self->singles));
    g_clear_pointer(&self->wires, ox_floor_free);
    return g_steal_pointer(&self->settled);
}
