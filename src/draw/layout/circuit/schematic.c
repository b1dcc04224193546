#include "draw/layout/circuit/schematic.h"

#define LEAD_LENGTH 40.0

/* Labels are estimated and not measured, so that the drawing does not depend on the fonts. */
#define LETTER_WIDTH 7.5
#define VALUE_WIDTH 70.0
#define MAX_LABEL_WIDTH 240.0
#define LABEL_GAP 28.0
#define LABEL_REACH 49.0
#define JUNCTION_REACH 9.0
#define CARD_HEIGHT 48.0

static void survey_part(OxSchematic *schematic, const OxElement *part)
{
    OxSpot *spot = &schematic->spots[part->item.id];
    double name_width = LETTER_WIDTH * (double)g_utf8_strlen(part->name, -1);
    *spot = (OxSpot){part, ox_part_component(part), .wires = g_ptr_array_new(),
                     .label_width = CLAMP(name_width, VALUE_WIDTH, MAX_LABEL_WIDTH),
                     .moves = !ox_point_is_set(part->at)};
    spot->at = spot->moves ? (OxPoint){0, 0} : ox_point_confine(part->at);
    spot->n_legs = ox_component_n_terminals(spot->component);
    for (guint i = 0; i < spot->n_legs; i++) {
        guint n_pins;
        spot->legs[i].node = ox_nodes_find(schematic->nodes, (OxPin){part->item.id, i});
        ox_nodes_pins(schematic->nodes, spot->legs[i].node, &n_pins);
        spot->legs[i].wired = n_pins > 1;
    }
    guint turns = (guint)((int)fmod(part->turns, 4) + 4) % 4;
    ox_spot_set_pose(spot, turns + (part->flipped ? OX_POSE_FLIPPED : 0));
}

OxSchematic *ox_schematic_new(const OxModel *model, OxId view, OxTidyProgress *progress)
{
    OxSchematic *schematic = g_new(OxSchematic, 1);
    guint limit = ox_model_id_limit(model);
    *schematic = (OxSchematic){model,
                               ox_nodes_new(model),
                               g_new0(OxSpot, limit),
                               limit,
                               g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref),
                               progress};
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (part->view == view)
            survey_part(schematic, part);
    }
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE)) {
        if (!schematic->spots[wire->from].component || !schematic->spots[wire->to].component)
            continue;
        g_ptr_array_add(schematic->spots[wire->from].wires, (gpointer)wire);
        if (wire->to != wire->from)
            g_ptr_array_add(schematic->spots[wire->to].wires, (gpointer)wire);
    }
    return schematic;
}

void ox_schematic_free(OxSchematic *schematic)
{
    for (guint id = 0; id < schematic->n_spots; id++) {
        g_clear_pointer(&schematic->spots[id].wires, g_ptr_array_unref);
        g_clear_pointer(&schematic->spots[id].guides, g_array_unref);
    }
    g_ptr_array_unref(schematic->groups);
    ox_nodes_free(schematic->nodes);
    g_free(schematic->spots);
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

void ox_group_add(GPtrArray *group, OxSpot *spot)
{
    spot->group = group;
    g_ptr_array_add(group, spot);
}

void ox_spot_set_pose(OxSpot *spot, guint pose)
{
    const OxElement posed = {.turns = pose % OX_POSE_FLIPPED, .flipped = pose >= OX_POSE_FLIPPED};
    spot->pose = pose;
    for (guint i = 0; i < spot->n_legs; i++) {
        const OxTerminal *terminal = &spot->component->terminals[i];
        OxLeg *leg = &spot->legs[i];
        /* A frame takes wires from any side, but looks right only from the side without hatching.
         */
        gboolean is_reference = spot->component->role == OX_ROLE_REFERENCE;
        leg->offset = ox_part_orient(&posed, terminal->at);
        leg->outward = ox_part_orient(&posed, is_reference ? (OxPoint){0, -1} : terminal->outward);
        leg->lead = ox_point_step(leg->offset, leg->outward, LEAD_LENGTH);
    }
}

/* Signals come in from the left or above, and all else goes on to the right or below. */
static double onwardness(const OxSpot *spot, guint first, guint second)
{
    double sum = 0;
    for (guint i = 0; i < spot->n_legs; i++) {
        const OxTerminal *terminal = &spot->component->terminals[i];
        double onward = spot->legs[i].outward.x + spot->legs[i].outward.y;
        if (i != first && i != second && (spot->legs[i].wired || !terminal->optional))
            sum += terminal->domain == OX_DOMAIN_SIGNAL && !terminal->gives ? -onward : onward;
    }
    return sum;
}

void ox_spot_align(OxSpot *spot, guint first, guint second, gboolean upright)
{
    /* Of two that serve, a part that points left is flipped, and not stood on its head. */
    static const guint poses[OX_N_POSES] = {0, 4, 1, 3, 5, 7, 6, 2};
    guint best = 0;
    double best_score = -HUGE_VAL;
    for (guint i = 0; i < OX_N_POSES; i++) {
        ox_spot_set_pose(spot, poses[i]);
        OxPoint way = ox_point_subtract(spot->legs[second].offset, spot->legs[first].offset);
        double score = onwardness(spot, first, second);
        if ((upright ? way.y : way.x) > 0 && score > best_score) {
            best = poses[i];
            best_score = score;
        }
    }
    ox_spot_set_pose(spot, best);
}

OxBox ox_spot_extent(const OxSpot *spot)
{
    const OxPoint centre = {0, 0};
    const double reach = OX_COMPONENT_REACH - 1;
    if (spot->component->role == OX_ROLE_JUNCTION)
        return ox_box_around(centre, 2 * JUNCTION_REACH, 2 * JUNCTION_REACH);
    if (spot->n_legs == 0)
        return ox_box_around(centre, spot->label_width + VALUE_WIDTH, CARD_HEIGHT);
    double width = fmax(2 * reach, spot->label_width);
    if (spot->legs[0].outward.y == 0)
        return ox_box_around(centre, width, 2 * LABEL_REACH);
    double top = spot->legs[0].offset.y == 0 && spot->legs[0].outward.y < 0 ? 1 - OX_TRACK : -reach;
    return (OxBox){-reach, top, LABEL_GAP + spot->label_width, reach};
}

OxBox ox_spot_room(const OxSpot *spot)
{
    return ox_box_shifted(ox_spot_extent(spot), spot->at);
}
