#include "draw/layout/circuit/shapes.h"

#define PART_LENGTH 160.0
#define SIDE_GAP 1.0
#define COUPLER_MARGIN 80.0
#define ARM_LENGTH 120.0

static OxPoint point_in(OxSlot slot, double along)
{
    return slot.upright ? (OxPoint){slot.axis, along} : (OxPoint){along, slot.axis};
}

static double middle_of(OxSlot slot)
{
    return ox_track_ceil((slot.first + slot.last) / 2);
}

static GArray *members_of(OxWay way)
{
    GArray *ways = g_array_new(FALSE, FALSE, sizeof(OxWay));
    ox_way_unfold(way, way.block->kind, ways);
    if (way.block->kind == OX_BLOCK_PARALLEL)
        ox_ways_sort(ways);
    return ways;
}

static void align_part(const OxBlock *part, guint first_end, gboolean upright)
{
    ox_seat_align(part->seat, part->terminals[first_end], part->terminals[!first_end], upright);
}

static OxShapeSize measure_part(OxWay way, gboolean upright)
{
    align_part(way.block, way.block->ends[0] != way.from, upright);
    const OxSeat *seat = way.block->seat;
    OxBox box = ox_box_grow(ox_seat_extent(seat), SIDE_GAP);
    /* After the two main ports come those at the side, such as a support. */
    for (guint i = 2; i < seat->n_legs; i++)
        if (seat->legs[i].wired)
            box = ox_box_union(box, ox_box_around(seat->legs[i].lead, 2 * OX_TRACK, 2 * OX_TRACK));
    if (upright)
        return (OxShapeSize){PART_LENGTH, ox_track_ceil(-box.left), ox_track_ceil(box.right)};
    return (OxShapeSize){fmax(PART_LENGTH, 2 * ox_track_ceil(box.right + OX_TRACK / 2)),
                         ox_track_ceil(-box.top), ox_track_ceil(box.bottom)};
}

static void draw_part(const OxBlock *part, guint first_end, OxSlot slot, double centre,
                      GPtrArray *group)
{
    OxSeat *seat = part->seat;
    align_part(part, first_end, slot.upright);
    seat->at = point_in(slot, centre);
    seat->legs[part->terminals[first_end]].lead =
        ox_point_subtract(point_in(slot, slot.first), seat->at);
    seat->legs[part->terminals[!first_end]].lead =
        ox_point_subtract(point_in(slot, slot.last), seat->at);
    ox_group_add(group, seat);
}

static OxShapeSize in_series(OxShapeSize a, OxShapeSize b)
{
    return (OxShapeSize){a.length + b.length, fmax(a.before, b.before), fmax(a.after, b.after)};
}

static OxShapeSize measure_series(OxWay way, gboolean upright)
{
    g_autoptr(GArray) ways = members_of(way);
    OxShapeSize size = {0};
    for (guint i = 0; i < ways->len; i++)
        size = in_series(size, ox_shape_measure(g_array_index(ways, OxWay, i), upright));
    return size;
}

static void draw_series(OxWay way, OxSlot slot, GPtrArray *group)
{
    g_autoptr(GArray) ways = members_of(way);
    double slack = slot.last - slot.first - measure_series(way, slot.upright).length;
    double share = OX_TRACK * floor(slack / ways->len / OX_TRACK), end = slot.last;
    for (guint i = 0; i < ways->len; i++) {
        OxWay member = g_array_index(ways, OxWay, i);
        slot.last = i + 1 == ways->len
                        ? end
                        : slot.first + ox_shape_measure(member, slot.upright).length + share;
        ox_shape_draw(member, slot, group);
        slot.first = slot.last;
    }
}

/* The axis of blocks side by side lies midway between those of the outer two. */
static OxShapeSize centred(OxShapeSize first, OxShapeSize last, double spread, double length)
{
    double half = ox_track_ceil(spread / 2);
    return (OxShapeSize){length, first.before + half, spread - half + last.after};
}

static OxShapeSize measure_parallel(OxWay way, gboolean upright)
{
    g_autoptr(GArray) ways = members_of(way);
    OxShapeSize first = ox_shape_measure(g_array_index(ways, OxWay, 0), upright), last = first;
    double spread = 0, length = first.length;
    for (guint i = 1; i < ways->len; i++) {
        OxShapeSize next = ox_shape_measure(g_array_index(ways, OxWay, i), upright);
        spread += last.after + next.before;
        length = fmax(length, next.length);
        last = next;
    }
    return centred(first, last, spread, length);
}

static void draw_parallel(OxWay way, OxSlot slot, GPtrArray *group)
{
    g_autoptr(GArray) ways = members_of(way);
    OxPoint first = point_in(slot, slot.first), last = point_in(slot, slot.last);
    slot.axis -= measure_parallel(way, slot.upright).before;
    for (guint i = 0; i < ways->len; i++) {
        OxWay member = g_array_index(ways, OxWay, i);
        OxShapeSize size = ox_shape_measure(member, slot.upright);
        slot.axis += size.before;
        ox_shape_draw(member, slot, group);
        slot.axis += size.after;
    }
    if (slot.upright)
        return;
    /* Wires are to meet the block on its axis, and not at whichever member is nearest. */
    guint far = ox_block_other_end(way.block, way.from);
    ox_group_add_guide(group, ox_block_leg_at(way.block, way.from), (OxGuide){0, {first}, 1});
    ox_group_add_guide(group, ox_block_leg_at(way.block, far), (OxGuide){0, {last}, 1});
}

/* A bridge is an H: two legs of two arms each, and a bar between their middles. */
typedef struct {
    OxWay near[2], far[2], bar;
    OxShapeSize legs[2], size;
    double spread;
    double near_length; /* up to the bar */
} Bridge;

static Bridge measure_bridge(OxWay way, gboolean upright)
{
    guint near = way.block->ends[0] == way.from ? 0 : 2;
    Bridge self = {0};
    double far_length = 0;
    for (guint leg = 0; leg < 2; leg++) {
        self.near[leg] = (OxWay){way.block->members[near + leg], way.from};
        self.far[leg] = (OxWay){way.block->members[2 - near + leg],
                                ox_block_other_end(self.near[leg].block, way.from)};
        OxShapeSize a = ox_shape_measure(self.near[leg], upright);
        OxShapeSize b = ox_shape_measure(self.far[leg], upright);
        self.legs[leg] = in_series(a, b);
        self.near_length = fmax(self.near_length, a.length);
        far_length = fmax(far_length, b.length);
    }
    self.bar = (OxWay){way.block->members[4], self.far[0].from};
    OxShapeSize bar = ox_shape_measure(self.bar, !upright);
    self.spread = self.legs[0].after + bar.length + self.legs[1].before;
    self.near_length = fmax(self.near_length, bar.before + OX_TRACK);
    far_length = fmax(far_length, bar.after + OX_TRACK);
    self.size = centred(self.legs[0], self.legs[1], self.spread, self.near_length + far_length);
    return self;
}

static void draw_bridge(OxWay way, OxSlot slot, GPtrArray *group)
{
    Bridge self = measure_bridge(way, slot.upright);
    double slack = slot.last - slot.first - self.size.length;
    double middle = slot.first + self.near_length + ox_track_ceil(slack / 2);
    double left = slot.axis - self.size.before + self.legs[0].before;
    for (guint leg = 0; leg < 2; leg++) {
        double axis = left + leg * self.spread;
        ox_shape_draw(self.near[leg], (OxSlot){slot.upright, axis, slot.first, middle}, group);
        ox_shape_draw(self.far[leg], (OxSlot){slot.upright, axis, middle, slot.last}, group);
    }
    ox_shape_draw(self.bar,
                  (OxSlot){!slot.upright, middle, left + self.legs[0].after,
                           left + self.spread - self.legs[1].before},
                  group);
}

OxShapeSize ox_shape_measure(OxWay way, gboolean upright)
{
    switch (way.block->kind) {
    case OX_BLOCK_PART:
        return measure_part(way, upright);
    case OX_BLOCK_SERIES:
        return measure_series(way, upright);
    case OX_BLOCK_PARALLEL:
        return measure_parallel(way, upright);
    case OX_BLOCK_BRIDGE:
        return measure_bridge(way, upright).size;
    default:
        return (OxShapeSize){PART_LENGTH, COUPLER_MARGIN, COUPLER_MARGIN};
    }
}

void ox_shape_draw(OxWay way, OxSlot slot, GPtrArray *group)
{
    if (way.block->kind == OX_BLOCK_PART)
        draw_part(way.block, way.block->ends[0] != way.from, slot, middle_of(slot), group);
    else if (way.block->kind == OX_BLOCK_SERIES)
        draw_series(way, slot, group);
    else if (way.block->kind == OX_BLOCK_PARALLEL)
        draw_parallel(way, slot, group);
    else if (way.block->kind == OX_BLOCK_BRIDGE)
        draw_bridge(way, slot, group);
}

double ox_shape_reach_after(const OxBlock *winding, double reach_before)
{
    return winding->seat ? reach_before : reach_before + ARM_LENGTH;
}

static gboolean starts_at_second_end(const OxBlock *winding)
{
    return winding->sheet && winding->sheet->start == winding->ends[1];
}

/* The leads of a winding go a step outwards, and then up and down to the ladder's lines. */
static void spread_leads(const OxBlock *winding, double reach)
{
    for (guint end = 0; end < 2; end++) {
        OxLeg *leg = &winding->seat->legs[winding->terminals[end]];
        leg->lead = ox_point_step(leg->offset, leg->outward, OX_TRACK);
        leg->lead.y = copysign(reach, leg->offset.y);
    }
}

static double draw_transformer(OxWay way, OxGap gap, GPtrArray *group)
{
    OxSeat *seat = way.block->seat;
    guint top = way.block->ends[0] != way.from;
    align_part(way.block, top, TRUE);
    double half = fmax(COUPLER_MARGIN, ox_track_ceil(ox_seat_extent(seat).right));
    seat->at = (OxPoint){gap.left.x + half, gap.left.y};
    spread_leads(way.block, gap.reach_before);
    if (starts_at_second_end(way.block->twin) != (gboolean)top) {
        /* The secondary's wires must cross, and need room for that. */
        ox_group_add(group, seat);
        return 2 * half + COUPLER_MARGIN;
    }
    spread_leads(way.block->twin, gap.reach_after);
    ox_group_add(group, seat);
    return 2 * half;
}

/* Two legs of two diodes. The upper line of the supply ends at the first leg, and the lower one
 * crosses that to reach the second. */
static double draw_rectifier(OxWay way, OxGap gap, GPtrArray *group)
{
    OxBlock *const *arms = way.block->members;
    guint minus_on_top = starts_at_second_end(way.block->twin);
    double x = gap.left.x, y = gap.left.y, centre = gap.reach_before + ARM_LENGTH / 2;
    for (guint leg = 0; leg < 2; leg++) {
        guint side = leg != (way.block->ends[0] != way.from);
        const OxBlock *upper = arms[side + 2 * minus_on_top];
        const OxBlock *lower = arms[side + 2 * !minus_on_top];
        OxShapeSize size = in_series(measure_part((OxWay){arms[side]}, TRUE),
                                     measure_part((OxWay){arms[side + 2]}, TRUE));
        double tap = y + (leg ? gap.reach_before : -gap.reach_before);
        x += size.before;
        draw_part(upper, !minus_on_top, (OxSlot){TRUE, x, y - gap.reach_after, tap}, y - centre,
                  group);
        draw_part(lower, !minus_on_top, (OxSlot){TRUE, x, tap, y + gap.reach_after}, y + centre,
                  group);
        x += size.after;
    }
    return x - gap.left.x;
}

double ox_shape_draw_coupler(OxWay winding, OxGap gap, GPtrArray *group)
{
    return (winding.block->seat ? draw_transformer : draw_rectifier)(winding, gap, group);
}
