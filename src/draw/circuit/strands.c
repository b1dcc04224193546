/* Takes a network's wiring into the scene, and lays its wires. */
#include "draw/circuit/pieces.h"

static guint lasting_number(const OxNodes *nodes, OxPin pin)
{
    guint count;
    OxPin first = *ox_nodes_pins(nodes, ox_nodes_find(nodes, pin), &count);
    return first.part * OX_MAX_TERMINALS + first.terminal;
}

/* Each node's is that of its first port that has one. */
static OxDomain *find_domains(const OxNodes *nodes, const OxModel *model)
{
    OxDomain *domains = g_new(OxDomain, ox_nodes_count(nodes));
    for (guint node = 0; node < ox_nodes_count(nodes); node++) {
        guint count;
        const OxPin *pins = ox_nodes_pins(nodes, node, &count);
        domains[node] = OX_DOMAIN_ANY;
        for (guint i = 0; i < count && domains[node] == OX_DOMAIN_ANY; i++)
            domains[node] = ox_part_component(ox_model_element(model, pins[i].part))
                                ->terminals[pins[i].terminal]
                                .domain;
    }
    return domains;
}

static void update_part(OxScene *scene, OxPicture *part, const OxNodes *nodes,
                        const OxDomain *domains)
{
    const OxComponent *component = ox_picture_component(part);
    OxFitting *fitting = &part->fitting;
    guint wired = 0;
    gboolean rewired = FALSE;
    fitting->domain = component->domain;
    for (OxPin pin = {part->shown.id}; pin.terminal < ox_component_n_terminals(component);
         pin.terminal++) {
        guint node = ox_nodes_find(nodes, pin), count, number = lasting_number(nodes, pin);
        ox_nodes_pins(nodes, node, &count);
        wired |= count > 1 ? 1U << pin.terminal : 0;
        rewired |= fitting->nodes[pin.terminal] != number;
        fitting->nodes[pin.terminal] = number;
        if (component->role == OX_ROLE_JUNCTION)
            fitting->domain = domains[node];
    }
    if (rewired || wired != fitting->wired) {
        /* Wires nearby must think again, though it takes up the same room. */
        ox_space_release(scene->space, part->shown.id);
        part->shown.changed = scene->update;
    }
    fitting->wired = wired;
    fitting->shown = wired | ox_part_usual_ports(part->element);
    if (ox_shown_is_new(scene, &part->shown))
        ox_scene_fit_part(scene, part);
}

static void show_wire(OxScene *scene, const OxModel *model, const OxWire *wire,
                      const OxNodes *nodes, const OxDomain *domains)
{
    const OxPicture *from = ox_scene_picture(scene, wire->from);
    const OxPicture *to = ox_scene_picture(scene, wire->to);
    if (!from || !to)
        return;
    OxStrand *strand = ox_scene_show(scene, scene->strands, wire, sizeof *strand);
    if (ox_shown_is_new(scene, &from->shown) || ox_shown_is_new(scene, &to->shown))
        strand->shown.changed = scene->update;
    if (ox_shown_is_new(scene, &strand->shown)) {
        strand->pins[0] = ox_wire_end(model, wire, 0);
        strand->pins[1] = ox_wire_end(model, wire, 1);
    }
    guint node = from->fitting.nodes[strand->pins[0].terminal];
    OxDomain domain = domains[ox_nodes_find(nodes, strand->pins[0])];
    if (strand->node != node || strand->domain != domain) {
        ox_space_release(scene->space, wire->item.id);
        strand->shown.changed = scene->update;
    }
    strand->node = node;
    strand->domain = domain;
}

void ox_scene_collect_network(OxScene *scene, const OxModel *model)
{
    g_autoptr(OxNodes) nodes = ox_nodes_new(model);
    g_autofree OxDomain *domains = find_domains(nodes, model);
    OX_FOR_PARTS(OxPicture, picture, scene->pictures) {
        if (ox_picture_is_part(picture))
            update_part(scene, picture, nodes, domains);
    }
    OX_FOR_EACH(OxWire, wire, ox_model_items(model, OX_ITEM_WIRE))
        show_wire(scene, model, wire, nodes, domains);
}

static OxRouteEnd end_at(const OxScene *scene, OxPin pin)
{
    const OxPicture *part = ox_scene_picture(scene, pin.part);
    return (OxRouteEnd){ox_picture_port(part, pin.terminal), ox_picture_outward(part, pin.terminal),
                        part->fitting.nodes[pin.terminal]};
}

/* Takes over the route. Those that cannot give way lie in the earlier layer. */
static void set_route(OxScene *scene, OxStrand *strand, GArray *route)
{
    g_autoptr(GArray) pairs = ox_pipe_new(NULL, 0);
    g_clear_pointer(&strand->route, g_array_unref);
    strand->route = route;
    strand->shown.changed = scene->update;
    strand->shown.bounds = OX_NO_BOX;
    for (guint i = 0; i + 1 < route->len; i++) {
        const OxPoint *ends = &OX_PIPE_POINT(route, i);
        strand->shown.bounds =
            ox_box_union(strand->shown.bounds, ox_box_spanning(ends[0], ends[1]));
        if (ox_point_distance(ends[0], ends[1]) <= OX_LONGEST_CAREFUL_LINE)
            g_array_append_vals(pairs, ends, 2);
    }
    OxId id = strand->shown.id;
    ox_space_claim(scene->space, strand->loose ? OX_LAYER_PIPE : OX_LAYER_LINK, id, NULL, 0);
    ox_space_claim(scene->space, strand->loose ? OX_LAYER_LINK : OX_LAYER_PIPE, id,
                   (const OxPoint *)(gpointer)pairs->data, pairs->len);
}

static void follow_corners(OxScene *scene, OxStrand *strand)
{
    const GArray *corners = ((const OxWire *)strand->shown.item)->corners;
    GArray *route = corners ? ox_route_through(end_at(scene, strand->pins[0]), corners,
                                               end_at(scene, strand->pins[1]))
                            : NULL;
    strand->loose = !route;
    if (route)
        set_route(scene, strand, route);
    else
        ox_space_claim(scene->space, OX_LAYER_PIPE, strand->shown.id, NULL, 0);
}

static void find_way(OxScene *scene, OxStrand *strand)
{
    OxRouteEnd from = end_at(scene, strand->pins[0]), to = end_at(scene, strand->pins[1]);
    if (ox_shown_is_new(scene, &strand->shown) ||
        ox_space_is_disturbed(scene->space, ox_route_reach(from.at, to.at), OX_LAYER_LINK))
        set_route(scene, strand, ox_scene_find_route(scene, from, to, strand->shown.id));
}

void ox_scene_lay_wires(OxScene *scene)
{
    gboolean changed = scene->strands->len != scene->n_traced;
    OX_FOR_PARTS(OxStrand, strand, scene->strands) {
        if (ox_shown_is_new(scene, &strand->shown))
            follow_corners(scene, strand);
    }
    OX_FOR_PARTS(OxStrand, strand, scene->strands) {
        if (strand->loose)
            find_way(scene, strand);
        changed |= ox_shown_is_new(scene, &strand->shown);
    }
    if (changed)
        ox_scene_trace_nodes(scene);
}

const GArray *ox_scene_wire_route(const OxScene *scene, OxId wire)
{
    const OxStrand *strand = ox_scene_strand(scene, wire);
    return strand ? strand->route : NULL;
}

static OxRouteEnd end_of_new_wire(const OxScene *scene, OxWireEnd end)
{
    const OxPicture *part = ox_scene_picture(scene, end.pin.part);
    const OxStrand *strand = ox_scene_strand(scene, end.wire);
    if (part && ox_picture_is_part(part))
        return end_at(scene, end.pin);
    return (OxRouteEnd){ox_point_confine(end.at), .node = strand ? strand->node : 0};
}

GArray *ox_scene_route_wire(const OxScene *scene, OxWireEnd from, OxWireEnd to)
{
    return ox_scene_find_route(scene, end_of_new_wire(scene, from), end_of_new_wire(scene, to),
                               G_MAXUINT32);
}
