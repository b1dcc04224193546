/* The nodes of wiring.h, by union and find over all ports. */
#include "model/network/wiring.h"

struct OxNodes {
    guint count;
    guint *first_port; /* by a part's id */
    guint *of_port;
    guint *first_pin; /* of each node, and one more */
    OxPin *pins;
};

static guint root_of(guint *parents, guint port)
{
    while (parents[port] != port)
        port = parents[port] = parents[parents[port]];
    return port;
}

static guint port_of(const OxNodes *nodes, OxPin pin)
{
    return nodes->first_port[pin.part] + pin.terminal;
}

static GArray *list_ports(OxNodes *nodes, const OxModel *model)
{
    GArray *ports = g_array_new(FALSE, FALSE, sizeof(OxPin));
    nodes->first_port = g_new0(guint, ox_model_id_limit(model));
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        nodes->first_port[part->item.id] = ports->len;
        for (OxPin pin = {part->item.id};
             pin.terminal < ox_component_n_terminals(ox_part_component(part)); pin.terminal++)
            g_array_append_val(ports, pin);
    }
    return ports;
}

/* A root is the first port of its node, so it is numbered before the others are. */
static void number_nodes(OxNodes *nodes, const OxModel *model, guint n_ports)
{
    g_autofree guint *parents = g_new(guint, n_ports);
    for (guint port = 0; port < n_ports; port++)
        parents[port] = port;
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE)) {
        guint a = root_of(parents, port_of(nodes, ox_wire_end(model, wire, 0)));
        guint b = root_of(parents, port_of(nodes, ox_wire_end(model, wire, 1)));
        parents[MAX(a, b)] = MIN(a, b);
    }
    nodes->of_port = g_new0(guint, n_ports);
    for (guint port = 0; port < n_ports; port++) {
        guint root = root_of(parents, port);
        nodes->of_port[port] = root == port ? nodes->count++ : nodes->of_port[root];
    }
}

OxNodes *ox_nodes_new(const OxModel *model)
{
    OxNodes *nodes = g_new0(OxNodes, 1);
    g_autoptr(GArray) ports = list_ports(nodes, model);
    number_nodes(nodes, model, ports->len);
    nodes->first_pin = g_new0(guint, nodes->count + 1);
    nodes->pins = g_new(OxPin, ports->len);
    for (guint port = 0; port < ports->len; port++)
        nodes->first_pin[nodes->of_port[port]]++;
    for (guint node = 0; node < nodes->count; node++)
        nodes->first_pin[node + 1] += nodes->first_pin[node];
    for (guint port = ports->len; port-- > 0;)
        nodes->pins[--nodes->first_pin[nodes->of_port[port]]] = g_array_index(ports, OxPin, port);
    return nodes;
}

void ox_nodes_free(OxNodes *nodes)
{
    g_free(nodes->first_port);
    g_free(nodes->of_port);
    g_free(nodes->first_pin);
    g_free(nodes->pins);
    g_free(nodes);
}

guint ox_nodes_count(const OxNodes *nodes)
{
    return nodes->count;
}

guint ox_nodes_find(const OxNodes *nodes, OxPin pin)
{
    return nodes->of_port[port_of(nodes, pin)];
}

const OxPin *ox_nodes_pins(const OxNodes *nodes, guint node, guint *n_pins)
{
    *n_pins = nodes->first_pin[node + 1] - nodes->first_pin[node];
    return nodes->pins + nodes->first_pin[node];
}
