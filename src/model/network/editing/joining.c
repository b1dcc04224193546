/* Drawing a wire between two spots, and moving its end to another. */
#include "model/network/editing/paths.h"

#include <glib/gi18n.h>

OxSpot ox_spot_at_port(const OxModel *model, OxPin pin)
{
    return (OxSpot){pin, .at = ox_part_port_place(ox_model_element(model, pin.part), pin.terminal)};
}

static const OxWire *wire_of(const OxModel *model, OxId id)
{
    return ox_model_get(model, OX_ITEM_WIRE, id);
}

OxSpot ox_spot_on_wire(const OxModel *model, OxRoutes routes, OxId wire, OxPoint near)
{
    g_autoptr(GArray) path = ox_path_of(model, routes, wire_of(model, wire), 0);
    OxPoint at = ox_path_nearest(path, ox_point_on_grid(ox_path_nearest(path, near).at)).at;

    for (guint end = 0; end < 2; end++) {
        OxSpot port = ox_spot_at_port(model, ox_wire_end(model, wire_of(model, wire), end));
        if (ox_gap(port.at, at) < OX_TOUCH)
            return port;
    }
    return (OxSpot){.wire = wire, .at = at};
}

/* A port that the spot is joined to; none on empty canvas. */
static OxPin pin_of(const OxModel *model, OxSpot spot)
{
    return spot.wire ? ox_wire_end(model, wire_of(model, spot.wire), 0) : spot.pin;
}

gboolean ox_network_check_join(const OxModel *model, OxSpot from, OxSpot to, GError **error)
{
    OxPin first = pin_of(model, from), second = pin_of(model, to);

    if (!first.part || !second.part)
        return TRUE;
    /* Ports that are joined by way of others are refused for the same reason as a port and itself.
     */
    g_autoptr(OxNodes) nodes = ox_nodes_new(model);
    gboolean joined = ox_nodes_find(nodes, first) == ox_nodes_find(nodes, second);
    return ox_network_check_wire(model, first, joined ? first : second, error);
}

OxId ox_network_join(OxModel *model, OxRoutes routes, OxSpot from, OxSpot to, GError **error)
{
    if (!ox_network_check_join(model, from, to, error))
        return 0;
    OxPin first = ox_spot_make_port(model, routes, from);
    return ox_network_add_wire(model, first, ox_spot_make_port(model, routes, to));
}

gboolean ox_network_check_reattach(const OxModel *model, OxId wire, guint end, OxSpot to,
                                   GError **error)
{
    if (to.wire == wire) {
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, _("A wire cannot end on itself."));
        return FALSE;
    }
    g_autoptr(OxModel) without = ox_model_copy(model);
    OxSpot kept = ox_spot_at_port(model, ox_wire_end(model, wire_of(model, wire), !end));
    ox_model_remove(without, wire);
    return ox_network_check_join(without, kept, to, error);
}

OxId ox_network_reattach(OxModel *model, OxRoutes routes, OxId wire, guint end, OxSpot to,
                         GError **error)
{
    if (!ox_network_check_reattach(model, wire, end, to, error))
        return 0;
    OxSpot kept = ox_spot_at_port(model, ox_wire_end(model, wire_of(model, wire), !end));
    ox_model_remove(model, wire);
    return ox_network_join(model, routes, end ? kept : to, end ? to : kept, error);
}
