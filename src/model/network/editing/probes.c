#include "model/network/editing/probes.h"

#include "model/network/editing/editing.h"

const OxVariable *ox_probe_variable(const OxModel *model, OxSeries probe)
{
    return ox_component_variable(ox_part_component(ox_model_element(model, probe.element)),
                                 probe.cell);
}

static void add(OxProbes *probes, OxId part, int variable)
{
    for (guint i = 0; i < probes->count; i++) {
        if ((int)probes->series[i].cell == variable && probes->series[i].element == part)
            return;
    }
    if (variable >= 0)
        probes->series[probes->count++] = (OxSeries){part, variable};
}

/* A part's own variables come before its ports'. */
static int find_by_unit(const OxComponent *component, const char *unit)
{
    for (guint i = 0; unit && i < ox_component_n_variables(component); i++) {
        if (g_strcmp0(ox_component_variable(component, i)->unit, unit) == 0)
            return (int)i;
    }
    return -1;
}

static OxProbes probe_part(const OxElement *part)
{
    /* A mechanical port has a position, but what lies across a part is a velocity. */
    static const char *const velocities[OX_N_DOMAINS] = {
        [OX_DOMAIN_TRANSLATIONAL] = "m/s", [OX_DOMAIN_ROTATIONAL] = "rad/s"};
    const OxComponent *component = ox_part_component(part);
    const OxDomainFacts *facts = ox_domain_facts(component->domain);
    const char *velocity = velocities[component->domain];
    OxProbes probes = {0};

    add(&probes, part->item.id, ox_component_n_variables(component) > 0 ? 0 : -1);
    add(&probes, part->item.id, find_by_unit(component, velocity ? velocity : facts->across.unit));
    add(&probes, part->item.id,
        component->through ? ox_component_find_variable(component, component->through)
                           : find_by_unit(component, facts->through.unit));
    return probes;
}

static int variable_at(const OxModel *model, OxPin pin)
{
    return ox_component_variable_of_terminal(ox_part_component(ox_model_element(model, pin.part)),
                                             pin.terminal);
}

static OxProbes probe_node(const OxModel *model, OxPin pin)
{
    g_autoptr(OxNodes) nodes = ox_nodes_new(model);
    guint n_pins;
    const OxPin *pins = ox_nodes_pins(nodes, ox_nodes_find(nodes, pin), &n_pins);
    OxProbes probes = {0};

    add(&probes, pin.part, variable_at(model, pin));
    for (guint i = 0; i < n_pins && probes.count == 0; i++)
        add(&probes, pins[i].part, variable_at(model, pins[i]));
    return probes;
}

static OxProbes probe_wire(const OxModel *model, const OxWire *wire)
{
    /* The end that it runs to comes first, as what flows into a port is positive. */
    for (guint end = 2; end-- > 0;) {
        OxPin pin = ox_wire_end(model, wire, end);
        g_autoptr(GPtrArray) wires = ox_network_wires_at(model, pin);
        int across = variable_at(model, pin);
        if (across >= 0 && wires->len == 1 && ox_network_domain_at(model, pin) != OX_DOMAIN_SIGNAL)
            return (OxProbes){{{pin.part, across}, {pin.part, across + 1}}, 2};
    }
    return probe_node(model, ox_wire_end(model, wire, 1));
}

OxProbes ox_network_probes(const OxModel *model, OxId item)
{
    const OxWire *wire = ox_model_get(model, OX_ITEM_WIRE, item);
    const OxElement *part = ox_model_element(model, item);

    if (wire)
        return probe_wire(model, wire);
    if (ox_part_is_junction(part))
        return probe_node(model, (OxPin){item, 0});
    return ox_part_component(part) ? probe_part(part) : (OxProbes){0};
}
