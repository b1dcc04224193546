/* Joins a part to the ports and wires that it is put down on. */
#include "model/network/editing/paths.h"

#include <glib/gi18n.h>

static gboolean is_free(const OxModel *model, const OxElement *part, guint terminal)
{
    if (ox_part_component(part)->terminals[terminal].optional && !part->all_ports)
        return FALSE;
    if (!part->item.id)
        return TRUE;
    g_autoptr(GPtrArray) wires = ox_network_wires_at(model, (OxPin){part->item.id, terminal});
    return wires->len == 0;
}

static OxPin port_at(const OxModel *model, OxPoint at, OxId except)
{
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (part->item.id == except || !(ox_gap(part->at, at) < 2 * OX_COMPONENT_REACH))
            continue;
        for (guint i = 0; i < ox_component_n_terminals(ox_part_component(part)); i++) {
            OxPin pin = {part->item.id, i};
            if (ox_gap(ox_part_port_place(part, i), at) < OX_TOUCH &&
                ox_network_shows_port(model, pin))
                return pin;
        }
    }
    return (OxPin){0};
}

static OxSpot wire_at(const OxModel *model, OxRoutes routes, OxPoint at, OxId except)
{
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE)) {
        if (wire->from == except || wire->to == except)
            continue;
        g_autoptr(GArray) path = ox_path_of(model, routes, wire, 0);
        OxPoint nearest = ox_path_nearest(path, at).at;
        if (ox_gap(nearest, at) < OX_TOUCH)
            return (OxSpot){.wire = wire->item.id, .at = nearest};
    }
    return (OxSpot){0};
}

static gboolean fits(const OxModel *model, OxDomain domain, OxPin pin, GError **error)
{
    OxDomain other = ox_network_domain_at(model, pin);

    if (domain == other || other == OX_DOMAIN_ANY)
        return TRUE;
    g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                _("Only ports of one domain connect: %s and %s do not."),
                _(ox_domain_facts(domain)->title), _(ox_domain_facts(other)->title));
    return FALSE;
}

gboolean ox_network_find_contact(const OxModel *model, OxRoutes routes, const OxElement *part,
                                 guint terminal, OxSpot *contact, GError **error)
{
    if (ox_part_is_junction(part) || !is_free(model, part, terminal))
        return FALSE;
    OxPoint at = ox_part_port_place(part, terminal);
    OxPin pin = port_at(model, at, part->item.id);
    *contact = pin.part ? ox_spot_at_port(model, pin) : wire_at(model, routes, at, part->item.id);
    if (contact->wire)
        pin = ox_wire_end(model, ox_model_get(model, OX_ITEM_WIRE, contact->wire), 0);
    return pin.part && fits(model, ox_part_component(part)->terminals[terminal].domain, pin, error);
}

static gboolean passes_through(const GArray *path, OxPoint at)
{
    return ox_gap(ox_path_nearest(path, at).at, at) < OX_TOUCH;
}

/* The wire that runs through both of a part's first two ports, if they are free and alike. */
static OxId find_series_wire(const OxModel *model, OxRoutes routes, const OxElement *part)
{
    const OxComponent *component = ox_part_component(part);
    OxDomain domain = component->terminals[0].domain;

    if (ox_component_n_terminals(component) < 2 || component->terminals[1].domain != domain ||
        !is_free(model, part, 0) || !is_free(model, part, 1))
        return 0;
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE)) {
        g_autoptr(GArray) path = ox_path_of(model, routes, wire, 0);
        if (wire->from != part->item.id && wire->to != part->item.id &&
            passes_through(path, ox_part_port_place(part, 0)) &&
            passes_through(path, ox_part_port_place(part, 1)) &&
            fits(model, domain, ox_wire_end(model, wire, 0), NULL))
            return wire->item.id;
    }
    return 0;
}

void ox_network_drop_part(OxModel *model, OxRoutes routes, OxId part)
{
    const OxComponent *component = ox_part_component(ox_model_element(model, part));
    OxId along = find_series_wire(model, routes, ox_model_element(model, part));
    OxSpot contact;

    if (along)
        ox_path_splice(model, routes, along, (OxPin){part, 0}, (OxPin){part, 1});
    for (guint i = 0; i < ox_component_n_terminals(component); i++) {
        if (ox_network_find_contact(model, routes, ox_model_element(model, part), i, &contact,
                                    NULL))
            ox_network_add_wire(model, (OxPin){part, i}, ox_spot_make_port(model, routes, contact));
    }
}
