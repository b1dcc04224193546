/* Gives a network its nodes, and the nodes their unknowns. */
#include "model/network/wiring.h"
#include "network/network-private.h"

static OxNode *node_at(const OxNetwork *network, guint index)
{
    return &g_array_index(network->nodes, OxNode, index);
}

/* How many ports each node has, not counting junctions. */
static guint *count_ports(const OxNetwork *network, const OxNodes *nodes)
{
    guint *counts = g_new0(guint, ox_nodes_count(nodes));
    OX_EACH(const OxPart, part, network->parts)
        for (guint i = 0; i < ox_component_n_terminals(part->component); i++)
            counts[ox_nodes_find(nodes, (OxPin){part->id, i})] +=
                part->component->role != OX_ROLE_JUNCTION;
    return counts;
}

static void attach(OxNetwork *network, guint index, const OxNodes *nodes, const guint *counts)
{
    OxPart *part = ox_network_part(network, index);
    gboolean holds = part->component->role == OX_ROLE_REFERENCE;
    for (guint i = 0; i < ox_component_n_terminals(part->component); i++) {
        const OxTerminal *terminal = &part->component->terminals[i];
        guint found = ox_nodes_find(nodes, (OxPin){part->id, i});
        if (terminal->domain == OX_DOMAIN_ANY || (terminal->optional && counts[found] == 1))
            continue;
        part->nodes[i] = found + 1;
        OxNode *node = node_at(network, found + 1);
        if (node->domain == OX_DOMAIN_ANY || (holds && !node->is_held))
            *node = (OxNode){terminal->domain, .part = index, .is_held = holds};
    }
}

static guint root_of(guint *parents, guint unknown)
{
    while (parents[unknown] != unknown)
        unknown = parents[unknown] = parents[parents[unknown]];
    return unknown;
}

static gboolean always_conducts(OxRole role)
{
    return role == OX_ROLE_RESISTANCE || role == OX_ROLE_CONDUCTANCE ||
           role == OX_ROLE_LIBRARY_DIODE || role == OX_ROLE_ACROSS_SOURCE ||
           role == OX_ROLE_THROUGH_SENSOR;
}

static void mark_floating_parts(OxNetwork *network)
{
    g_autofree guint *parents = g_new0(guint, network->n_node_unknowns + 1);
    for (guint i = 0; i <= network->n_node_unknowns; i++)
        parents[i] = i;
    OX_EACH(const OxPart, part, network->parts) {
        guint a = root_of(parents, node_at(network, part->nodes[0])->across);
        guint b = root_of(parents, node_at(network, part->nodes[1])->across);
        if (part->component->domain == OX_DOMAIN_ELECTRICAL &&
            always_conducts(part->component->role))
            parents[MAX(a, b)] = MIN(a, b);
    }
    OX_EACH(OxPart, part, network->parts)
        part->floats = root_of(parents, node_at(network, part->nodes[0])->across) ||
                       root_of(parents, node_at(network, part->nodes[1])->across);
}

void ox_network_connect(OxNetwork *network, const OxModel *model)
{
    g_autoptr(OxNodes) nodes = ox_nodes_new(model);
    g_autofree guint *counts = count_ports(network, nodes);
    g_array_set_size(network->nodes, ox_nodes_count(nodes) + 1);
    OX_EACH(OxNode, node, network->nodes)
        node->domain = OX_DOMAIN_ANY;
    for (guint i = 0; i < network->parts->len; i++)
        attach(network, i, nodes, counts);
    OX_EACH(OxNode, node, network->nodes) {
        if (node->domain == OX_DOMAIN_ANY)
            continue;
        node->balance = ++network->n_node_unknowns;
        node->across = node->is_held ? 0 : node->balance;
        if (!node->is_held && ox_domain_is_mechanical(node->domain))
            node->position = ++network->n_node_unknowns;
    }
    mark_floating_parts(network);
}
