/* The commands that only a network has. */
#include "app/canvas/circuit/circuit.h"
#include "app/canvas/command.h"
#include "model/charted.h"
#include "model/network/editing/probes.h"
#include "run/network/steady.h"

#include <glib/gi18n.h>

static void add_part(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_ask_for_part(self, OX_NOWHERE);
}

static void add_part_here(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_ask_for_part(self, ox_canvas_menu_place(self));
}

static gboolean holds_part(OxCanvas *self, const OxCommand *command)
{
    return self->part_in_hand != NULL;
}

static void place_part(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_place_part(self, OX_NOWHERE);
}

static gboolean has_parts(OxCanvas *self, const OxCommand *command)
{
    return ox_model_items(self->model, OX_ITEM_ELEMENT)->len > 0;
}

static void connect_ports(OxCanvas *self, const OxCommand *command)
{
    ox_canvas_ask_for_wire(self);
}

static gboolean can_turn(OxCanvas *self, const OxCommand *command)
{
    const GArray *items = ox_document_get_selection(self->document);

    for (guint i = 0; i < items->len; i++) {
        const OxElement *part = ox_model_element(self->model, g_array_index(items, OxId, i));
        if (part && !ox_part_is_junction(part))
            return TRUE;
    }
    return holds_part(self, command);
}

static void turn(OxCanvas *self, const OxCommand *command)
{
    const GArray *items = ox_document_get_selection(self->document);

    if (self->part_in_hand) {
        ox_part_turn(self->part_in_hand, command->amount);
        ox_canvas_carry_part(self);
        return;
    }
    ox_model_begin(self->model, command->amount >= OX_TURN_FLIP ? _("Flip") : _("Turn"));
    ox_network_turn(self->model, (const OxId *)(gpointer)items->data, items->len, command->amount);
    ox_model_commit(self->model);
}

/* An `amount` of 1 is the through value. */
static gboolean can_chart(OxCanvas *self, const OxCommand *command)
{
    return ox_network_probes(self->model, ox_canvas_only_selected(self)).count > command->amount;
}

static void chart(OxCanvas *self, const OxCommand *command)
{
    OxProbes probes = ox_network_probes(self->model, ox_canvas_only_selected(self));

    ox_model_begin(self->model, _("Change Chart"));
    ox_model_set_cell_charted(self->model, probes.series[command->amount ? probes.count - 1 : 0],
                              TRUE);
    ox_model_commit(self->model);
}

static gboolean has_corners(OxCanvas *self, const OxCommand *command)
{
    const OxWire *wire = ox_model_get(self->model, OX_ITEM_WIRE, ox_canvas_only_selected(self));

    return wire && wire->corners;
}

static void reroute(OxCanvas *self, const OxCommand *command)
{
    OxWire *draft = ox_item_copy(ox_model_item(self->model, ox_canvas_only_selected(self)));

    g_clear_pointer(&draft->corners, g_array_unref);
    ox_model_begin(self->model, _("Reroute wire"));
    ox_model_put(self->model, draft);
    ox_model_commit(self->model);
}

static void toggle_operating_point(OxCanvas *self, const OxCommand *command)
{
    OxSteady *steady = ox_document_get_steady(self->document);

    ox_steady_set_shown(steady, !ox_steady_is_shown(steady));
}

const OxCommand ox_circuit_commands[] = {
    {"add-part", "a|Insert|KP_Insert|slash|KP_Divide", OX_REACH_CANVAS, add_part},
    {"part-here", NULL, OX_REACH_CANVAS, add_part_here},
    {"place-part", "Return|KP_Enter", OX_REACH_CANVAS, place_part, .applies = holds_part},
    {"connect", "c|greater", OX_REACH_CANVAS, connect_ports, .applies = has_parts},
    {"turn", "r", OX_REACH_CANVAS, turn, OX_TURN_CLOCKWISE, .applies = can_turn},
    {"turn-back", "<Shift>r", OX_REACH_CANVAS, turn, OX_TURN_ANTICLOCKWISE, .applies = can_turn},
    {"flip", "f", OX_REACH_CANVAS, turn, OX_TURN_FLIP, .applies = can_turn},
    {"flip-crosswise", "<Shift>f", OX_REACH_CANVAS, turn, OX_TURN_FLIP_CROSSWISE,
     .applies = can_turn},
    {"chart-across", "k", OX_REACH_CANVAS, chart, 0, .applies = can_chart},
    {"chart-through", "<Shift>k", OX_REACH_CANVAS, chart, 1, .applies = can_chart},
    {"reroute", NULL, OX_REACH_CANVAS, reroute, .applies = has_corners},
    {"operating-point", "o", OX_REACH_CANVAS, toggle_operating_point},
    {NULL},
};
