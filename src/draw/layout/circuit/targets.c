#include "draw/layout/circuit/targets.h"

/* A junction belongs where a rung meets a line; a frame under a support; all else goes by
 * the leftmost. */
static gboolean is_better_target(const OxSeat *seat, OxLead lead, OxLead other)
{
    if (seat->component->role == OX_ROLE_JUNCTION && fabs(lead.outward.y) != fabs(other.outward.y))
        return lead.outward.y != 0;
    if (seat->component->role == OX_ROLE_REFERENCE && lead.outward.y != other.outward.y)
        return lead.outward.y > other.outward.y;
    return lead.at.x != other.at.x ? lead.at.x < other.at.x : lead.at.y < other.at.y;
}

/* One that the port has a wire to, or else the node's newest. */
static OxLead wired_lead(const OxSchematic *schematic, const OxSeat *seat, guint terminal,
                         const GArray *leads)
{
    OxLead best = g_array_index(leads, OxLead, leads->len - 1);
    gboolean found = FALSE;
    OX_FOR_EACH(OxWire, wire, seat->wires) {
        OxPin pin = ox_wire_end(schematic->model, wire, wire->from == seat->part->item.id);
        const OxSeat *other = &schematic->seats[pin.part];
        const OxLeg *leg = &other->legs[pin.terminal];
        OxLead lead = {ox_seat_lead(other, leg), leg->outward};
        if (!other->settled || leg->node != seat->legs[terminal].node)
            continue;
        if (!found || is_better_target(seat, lead, best))
            best = lead;
        found = TRUE;
    }
    return best;
}

static gboolean is_sole_ground(const OxSchematic *schematic, const OxSeat *seat)
{
    if (seat->component->role != OX_ROLE_REFERENCE || seat->component->terminals[0].at.y == 0)
        return FALSE;
    guint n_pins;
    const OxPin *pins = ox_nodes_pins(schematic->nodes, seat->legs[0].node, &n_pins);
    for (guint i = 0; i < n_pins; i++) {
        const OxSeat *other = &schematic->seats[pins[i].part];
        if (other != seat && other->component == seat->component)
            return FALSE;
    }
    return TRUE;
}

/* Parts that lie one above the other are met in the middle of the line that joins them. */
static OxLead middle_of_line(const GArray *leads, OxLead lead)
{
    for (guint i = leads->len; i-- > leads->len - MIN(leads->len, OX_RECENT_LEADS);) {
        OxLead other = g_array_index(leads, OxLead, i);
        if (other.is_axis && other.at.x == lead.at.x && lead.outward.x != 0)
            return (OxLead){other.at, lead.outward};
    }
    return lead;
}

OxLead ox_seat_target(const OxSchematic *schematic, const OxSeat *seat, guint terminal,
                      const GArray *leads)
{
    if (is_sole_ground(schematic, seat))
        return g_array_index(leads, OxLead, 0);
    return middle_of_line(leads, wired_lead(schematic, seat, terminal, leads));
}
