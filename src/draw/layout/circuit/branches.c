/* Finds the branches that blocks are made of. */
#include "draw/layout/circuit/blocks.h"

/* The search for rectifiers passes over busier nodes, and so stays linear. */
#define MAX_RECTIFIER_PINS 24

enum {
    ANODE,
    CATHODE
};

static OxBlock *add_branch(OxBlockGraph *graph, OxSeat *seat, guint first, OxBlockKind kind)
{
    gboolean leads_on = kind == OX_BLOCK_WINDING || seat->component->role == OX_ROLE_MOTOR ||
                        seat->component->role == OX_ROLE_PISTON;
    return ox_block_graph_add(graph, (OxBlock){kind,
                                               {seat->legs[first].node, seat->legs[first + 1].node},
                                               .seat = seat,
                                               .terminals = {first, first + 1},
                                               .rank = leads_on ? OX_RANK_LEADS_ON : OX_RANK_PLAIN,
                                               .count = 1,
                                               .first = seat->part->item.id});
}

static void pair_windings(OxBlock *primary, OxBlock *secondary)
{
    primary->twin = secondary;
    secondary->twin = primary;
    secondary->is_secondary = TRUE;
}

static gboolean has_two_main_ports(const OxSeat *seat)
{
    const OxTerminal *terminals = seat->component->terminals;
    return seat->n_legs >= 2 && terminals[0].domain == terminals[1].domain &&
           terminals[0].outward.x == -terminals[1].outward.x &&
           (!terminals[1].optional || seat->legs[1].wired);
}

typedef struct {
    const OxSchematic *schematic;
    OxBlock **diodes; /* by id */
} Search;

/* The next diode, from the node's pin `*index` on, that has its terminal `end` there. */
static OxBlock *next_diode(const Search *self, guint node, guint end, guint *index)
{
    guint n_pins;
    const OxPin *pins = ox_nodes_pins(self->schematic->nodes, node, &n_pins);
    while (n_pins <= MAX_RECTIFIER_PINS && *index < n_pins) {
        OxPin pin = pins[(*index)++];
        OxBlock *diode = self->diodes[pin.part];
        if (diode && !diode->merged && pin.terminal == end && diode->ends[0] != diode->ends[1])
            return diode;
    }
    return NULL;
}

/* Given the two arms that lead to plus, finds those that come from minus. */
static gboolean find_lower_arms(const Search *self, OxBlock **arms)
{
    for (guint i = 0; (arms[2] = next_diode(self, arms[0]->ends[ANODE], CATHODE, &i));)
        for (guint j = 0; (arms[3] = next_diode(self, arms[1]->ends[ANODE], CATHODE, &j));)
            if (arms[2]->ends[ANODE] == arms[3]->ends[ANODE] &&
                arms[2]->ends[ANODE] != arms[0]->ends[CATHODE])
                return TRUE;
    return FALSE;
}

static void add_rectifier(OxBlockGraph *graph, OxBlock *const *arms)
{
    OxBlock side = {OX_BLOCK_WINDING,
                    {arms[0]->ends[ANODE], arms[1]->ends[ANODE]},
                    {arms[0], arms[1], arms[2], arms[3]},
                    .rank = OX_RANK_LEADS_ON,
                    .count = 1,
                    .first = arms[0]->first};
    OxBlock *primary = ox_block_graph_add(graph, side);
    side.ends[0] = arms[0]->ends[CATHODE];
    side.ends[1] = arms[2]->ends[ANODE];
    pair_windings(primary, ox_block_graph_add(graph, side));
    for (guint i = 0; i < 4; i++)
        arms[i]->merged = TRUE;
}

static void find_rectifier(OxBlockGraph *graph, const Search *self, OxBlock *diode)
{
    OxBlock *arms[4] = {diode};
    for (guint i = 0; (arms[1] = next_diode(self, diode->ends[CATHODE], CATHODE, &i));)
        if (arms[1]->ends[ANODE] != diode->ends[ANODE] && find_lower_arms(self, arms)) {
            add_rectifier(graph, arms);
            return;
        }
}

void ox_block_graph_find_branches(OxBlockGraph *graph, const OxSchematic *schematic)
{
    g_autofree OxBlock **diodes = g_new0(OxBlock *, schematic->n_seats);
    for (OxId id = 0; id < schematic->n_seats; id++) {
        OxSeat *seat = &schematic->seats[id];
        if (!seat->moves)
            continue;
        OxRole role = seat->component->role;
        if (role == OX_ROLE_TRANSFORMER || role == OX_ROLE_IDEAL_TRANSFORMER) {
            OxBlock *primary = add_branch(graph, seat, 0, OX_BLOCK_WINDING);
            pair_windings(primary, add_branch(graph, seat, 2, OX_BLOCK_WINDING));
        } else if (has_two_main_ports(seat)) {
            OxBlock *branch = add_branch(graph, seat, 0, OX_BLOCK_PART);
            if (role == OX_ROLE_DIODE || role == OX_ROLE_LIBRARY_DIODE)
                diodes[id] = branch;
        }
    }
    for (OxId id = 0; id < schematic->n_seats; id++)
        if (diodes[id] && !diodes[id]->merged &&
            diodes[id]->ends[ANODE] != diodes[id]->ends[CATHODE])
            find_rectifier(graph, &(Search){schematic, diodes}, diodes[id]);
}
