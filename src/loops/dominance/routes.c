#include "loops/dominance/routes.h"

#include "loops/dominance/cells.h"

struct OxRoutes {
    OxCellMap *map;
    const OxStrength *edge_scores;
    OxStrength *arcs;

    /* By node of the web: before an arc and after it, which may be the same cells. */
    OxStrength *ways, *next_ways;
};

OxRoutes *ox_routes_new(const OxRoster *roster, const OxWeb *web)
{
    OxRoutes *routes = g_new(OxRoutes, 1);

    *routes = (OxRoutes){
        .map = ox_cell_map_new(roster, web),
        .arcs = g_new0(OxStrength, roster->graph->arcs->len),
        .ways = g_new0(OxStrength, ox_web_nodes(web)->len),
        .next_ways = g_new0(OxStrength, ox_web_nodes(web)->len),
    };
    return routes;
}

void ox_routes_free(OxRoutes *routes)
{
    ox_cell_map_free(routes->map);
    g_free(routes->arcs);
    g_free(routes->ways);
    g_free(routes->next_ways);
    g_free(routes);
}

void ox_routes_survey(OxRoutes *routes, OxCircuit *circuit)
{
    ox_cell_map_survey(routes->map, circuit);
}

double ox_routes_cost(const OxRoutes *routes, const OxCircuit *circuit)
{
    const guint *first = routes->map->tracks->first;
    double cost = circuit->length;

    for (guint i = 0; circuit->has_arrays && i < circuit->length; i++) {
        guint arc = circuit->steps[i].arc;
        OxCellRange target = ox_cell_map_target(routes->map, arc);
        cost += 5.0 * (first[arc + 1] - first[arc]) + (target.end - target.first);
    }
    return cost;
}

static void set_ways(OxStrength *ways, OxCellRange cells, OxStrength strength)
{
    for (guint cell = cells.first; cell < cells.end; cell++)
        ways[cell] = strength;
}

static OxStrength strongest_way(const OxRoutes *routes, OxCellRange cells)
{
    OxStrength strongest = OX_STRENGTH_NONE;

    for (guint cell = cells.first; cell < cells.end; cell++)
        strongest = ox_strength_stronger(strongest, routes->ways[cell]);
    return strongest;
}

/* Without `signs`, nothing cancels. */
static void carry_ways(OxRoutes *routes, guint arc, gboolean signs)
{
    const OxCellMap *map = routes->map;
    const guint *indices = map->tracks->targets;
    guint first = map->tracks->first[arc], end = map->tracks->first[arc + 1];
    OxStrength *next = routes->next_ways;

    set_ways(next, ox_cell_map_target(map, arc), OX_STRENGTH_NONE);
    for (guint track = first; track < end; track++)
        next[map->edges[indices[track]].to] = OX_STRENGTH_NONE;
    for (guint track = first; track < end; track++) {
        const OxWebEdge *edge = &map->edges[indices[track]];
        const OxStrength *from = map->nodes[edge->from].element ? routes->ways : next;
        OxStrength way = ox_strength_times(from[edge->from], routes->edge_scores[indices[track]]);
        way.negative = way.negative && signs;
        next[edge->to] = map->gathers[track] ? ox_strength_plus(next[edge->to], way)
                                             : ox_strength_stronger(next[edge->to], way);
    }
    routes->next_ways = routes->ways;
    routes->ways = next;
}

static OxStrength score_arc(OxRoutes *routes, guint arc)
{
    const OxDigraph *tracks = routes->map->tracks;
    OxCellRange source = ox_cell_map_source(routes->map, arc);

    if (tracks->first[arc + 1] - tracks->first[arc] == 1)
        return routes->edge_scores[tracks->targets[tracks->first[arc]]];
    set_ways(routes->ways, source, OX_STRENGTH_ONE);
    carry_ways(routes, arc, !ox_cell_range_is_array(source));
    return strongest_way(routes, ox_cell_map_target(routes->map, arc));
}

void ox_routes_update(OxRoutes *routes, const OxStrength *edge_scores)
{
    routes->edge_scores = edge_scores;
    for (guint arc = 0; arc < routes->map->graph->arcs->len; arc++)
        routes->arcs[arc] = score_arc(routes, arc);
}

const OxStrength *ox_routes_arcs(const OxRoutes *routes)
{
    return routes->arcs;
}

static OxStrength score_by_cells(OxRoutes *routes, const OxCircuit *circuit)
{
    OxCellRange home = ox_cell_map_source(routes->map, circuit->steps[circuit->home].arc);

    set_ways(routes->ways, home, OX_STRENGTH_ONE);
    for (guint i = 0; i < circuit->length; i++) {
        const OxCircuitStep *step = &circuit->steps[(circuit->home + i) % circuit->length];
        OxCellRange source = ox_cell_map_source(routes->map, step->arc);
        if (step->bridged)
            set_ways(routes->ways, source, strongest_way(routes, source));
        carry_ways(routes, step->arc, TRUE);
    }
    return strongest_way(routes, home);
}

OxStrength ox_routes_score(OxRoutes *routes, const OxCircuit *circuit)
{
    OxStrength product = OX_STRENGTH_ONE;

    for (guint i = 0; i < circuit->length; i++)
        product = ox_strength_times(product, routes->arcs[circuit->steps[i].arc]);
    return circuit->has_arrays && ox_strength_acts(product) ? score_by_cells(routes, circuit)
                                                            : product;
}
