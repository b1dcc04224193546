#include "draw/layout/circuit/schematic.h"

#include "draw/circuit/pieces.h"

#define LEAD_LENGTH 40.0

/* Labels are estimated and not measured, so that the drawing does not depend on the fonts. */
#define LETTER_WIDTH 7.2
#define VALUE_WIDTH 70.0
#define MAX_LABEL_WIDTH 240.0
#define LABEL_GAP 28.0
#define LABEL_REACH 49.0
#define LABEL_HEIGHT 32.0
#define READING_REACH 99.0
#define JUNCTION_REACH 9.0
#define CARD_HEIGHT 48.0

static double label_width(const OxElement *part)
{
    g_autofree char *caption = ox_part_dup_caption(part, NULL);
    glong letters = MAX(g_utf8_strlen(part->name, -1), caption ? g_utf8_strlen(caption, -1) : 0);
    return CLAMP(LETTER_WIDTH * (double)letters, VALUE_WIDTH, MAX_LABEL_WIDTH);
}

static void survey_part(OxSchematic *schematic, const OxElement *part)
{
    OxSeat *seat = &schematic->seats[part->item.id];
    *seat = (OxSeat){part, ox_part_component(part), .wires = g_ptr_array_new(),
                     .label_width = label_width(part), .moves = !ox_point_is_set(part->at)};
    seat->at = seat->moves ? (OxPoint){0, 0} : ox_point_confine(part->at);
    seat->n_legs = ox_component_n_terminals(seat->component);
    for (guint i = 0; i < seat->n_legs; i++) {
        guint n_pins;
        seat->legs[i].node = ox_nodes_find(schematic->nodes, (OxPin){part->item.id, i});
        ox_nodes_pins(schematic->nodes, seat->legs[i].node, &n_pins);
        seat->legs[i].wired = n_pins > 1;
    }
    guint turns = (guint)((int)fmod(part->turns, 4) + 4) % 4;
    ox_seat_set_pose(seat, turns + (part->flipped ? OX_POSE_FLIPPED : 0));
}

OxSchematic *ox_schematic_new(const OxModel *model, OxId view, OxTidyProgress *progress)
{
    OxSchematic *schematic = g_new(OxSchematic, 1);
    guint limit = ox_model_id_limit(model);
    *schematic = (OxSchematic){model,
                               ox_nodes_new(model),
                               g_new0(OxSeat, limit),
                               limit,
                               g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                               progress};
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (part->view == view)
            survey_part(schematic, part);
    }
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE)) {
        if (!schematic->seats[wire->from].component || !schematic->seats[wire->to].component)
            continue;
        g_ptr_array_add(schematic->seats[wire->from].wires, (gpointer)wire);
        if (wire->to != wire->from)
            g_ptr_array_add(schematic->seats[wire->to].wires, (gpointer)wire);
    }
    return schematic;
}

void ox_schematic_free(OxSchematic *schematic)
{
    for (guint id = 0; id < schematic->n_seats; id++) {
        g_clear_pointer(&schematic->seats[id].wires, g_ptr_array_unref);
        g_clear_pointer(&schematic->seats[id].guides, g_array_unref);
    }
    g_ptr_array_unref(schematic->groups);
    ox_nodes_free(schematic->nodes);
    g_free(schematic->seats);
    g_free(schematic);
}

gboolean ox_schematic_is_cancelled(const OxSchematic *schematic)
{
    return schematic->progress && atomic_load(&schematic->progress->cancelled);
}

GPtrArray *ox_schematic_add_group(OxSchematic *schematic)
{
    GPtrArray *group = g_ptr_array_new();
    g_ptr_array_add(schematic->groups, group);
    return group;
}

void ox_group_add(GPtrArray *group, OxSeat *seat)
{
    seat->group = group;
    g_ptr_array_add(group, seat);
}

void ox_group_add_guide(const GPtrArray *group, const OxLeg *leg, OxGuide guide)
{
    if (!leg || group->len == 0)
        return;
    OxSeat *keeper = group->pdata[group->len - 1];
    guide.node = leg->node;
    for (guint i = 0; i < guide.n_points; i++)
        guide.points[i] = ox_point_subtract(guide.points[i], keeper->at);
    if (!keeper->guides)
        keeper->guides = g_array_new(FALSE, FALSE, sizeof(OxGuide));
    g_array_append_val(keeper->guides, guide);
}

void ox_seat_set_pose(OxSeat *seat, guint pose)
{
    const OxElement posed = {.turns = pose % OX_POSE_FLIPPED, .flipped = pose >= OX_POSE_FLIPPED};
    seat->pose = pose;
    for (guint i = 0; i < seat->n_legs; i++) {
        const OxTerminal *terminal = &seat->component->terminals[i];
        OxLeg *leg = &seat->legs[i];
        /* A frame takes wires from any side, but looks right only from the side without hatching.
         */
        gboolean is_reference = seat->component->role == OX_ROLE_REFERENCE;
        leg->offset = ox_part_orient(&posed, terminal->at);
        leg->outward = ox_part_orient(&posed, is_reference ? (OxPoint){0, -1} : terminal->outward);
        leg->lead = ox_point_step(leg->offset, leg->outward, LEAD_LENGTH);
    }
}

/* Signals come in from the left or above, and all else goes on to the right or below. */
static double onwardness(const OxSeat *seat, guint first, guint second)
{
    double sum = 0;
    for (guint i = 0; i < seat->n_legs; i++) {
        const OxTerminal *terminal = &seat->component->terminals[i];
        double onward = seat->legs[i].outward.x + seat->legs[i].outward.y;
        if (i != first && i != second && (seat->legs[i].wired || !terminal->optional))
            sum += terminal->domain == OX_DOMAIN_SIGNAL && !terminal->gives ? -onward : onward;
    }
    return sum;
}

void ox_seat_align(OxSeat *seat, guint first, guint second, gboolean upright)
{
    /* Of two that serve, a part that points left is flipped, and not stood on its head. */
    static const guint poses[OX_N_POSES] = {0, 4, 1, 3, 5, 7, 6, 2};
    guint best = 0;
    double best_score = -HUGE_VAL;
    for (guint i = 0; i < OX_N_POSES; i++) {
        ox_seat_set_pose(seat, poses[i]);
        OxPoint way = ox_point_subtract(seat->legs[second].offset, seat->legs[first].offset);
        double score = onwardness(seat, first, second);
        if ((upright ? way.y : way.x) > 0 && score > best_score) {
            best = poses[i];
            best_score = score;
        }
    }
    ox_seat_set_pose(seat, best);
}

OxBox ox_seat_extent(const OxSeat *seat)
{
    const OxPoint centre = {0, 0};
    const double reach = OX_COMPONENT_REACH - 1;
    if (seat->component->role == OX_ROLE_JUNCTION)
        return ox_box_around(centre, 2 * JUNCTION_REACH, 2 * JUNCTION_REACH);
    if (seat->n_legs == 0)
        return ox_box_around(centre, seat->label_width + 2 * OX_TRACK, CARD_HEIGHT);
    double width = fmax(2 * reach, seat->label_width);
    if (seat->legs[0].outward.y == 0)
        return ox_box_around(centre, width, 2 * LABEL_REACH);
    if (seat->component->role == OX_ROLE_REFERENCE) {
        double top = seat->legs[0].offset.y == 0 ? 1 - OX_TRACK : -reach;
        return (OxBox){-reach, top, LABEL_GAP + seat->label_width, reach};
    }
    /* A body or a tank has its label above; else it is to the right, and the live value
     * opposite, unless a wire leaves there. */
    if (seat->n_legs == 1 && seat->legs[0].outward.y > 0)
        return (OxBox){-width / 2, -reach - LABEL_HEIGHT, width / 2, reach - OX_NETWORK_GRID};
    for (guint i = 2; i < seat->n_legs; i++)
        if (seat->legs[i].wired && seat->legs[i].outward.x > 0)
            return (OxBox){-LABEL_GAP - seat->label_width, -reach, reach, reach};
    return (OxBox){-READING_REACH, -reach, LABEL_GAP + seat->label_width, reach};
}

OxBox ox_seat_room(const OxSeat *seat)
{
    return ox_box_shifted(ox_seat_extent(seat), seat->at);
}
