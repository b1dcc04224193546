#include "loops/dominance/routes.h"

#include "loops/dominance/tracks.h"

/* Where the ways to a node began: one of the web's nodes, from 1, or one of these. */
#define NOWHERE 0
#define SEVERAL G_MAXUINT

/* An element's nodes in the web. */
typedef struct {
    guint first, end;
} Cells;

struct OxRoutes {
    const OxSignedGraph *graph;
    const OxWebNode *nodes;
    const OxWebEdge *edges;
    OxDigraph *tracks;
    gboolean *approximate; /* by arc */
    Cells *cells;          /* by node of the graph */

    const OxStrength *edge_scores;
    OxStrength *arcs;

    /* By node of the web: before an arc and after it, which may be the same cells. */
    OxStrength *ways, *next_ways;
    guint *origins, *next_origins;
};

OxRoutes *ox_routes_new(const OxRoster *roster, const OxWeb *web)
{
    guint n_nodes = ox_web_nodes(web)->len, n_arcs = roster->graph->arcs->len;
    OxRoutes *routes = g_new(OxRoutes, 1);

    *routes = (OxRoutes){
        .graph = roster->graph,
        .nodes = (gconstpointer)ox_web_nodes(web)->data,
        .edges = (gconstpointer)ox_web_edges(web)->data,
        .approximate = g_new0(gboolean, n_arcs),
        .cells = g_new0(Cells, roster->graph->elements->len),
        .arcs = g_new0(OxStrength, n_arcs),
        .ways = g_new0(OxStrength, n_nodes),
        .next_ways = g_new0(OxStrength, n_nodes),
        .origins = g_new0(guint, n_nodes),
        .next_origins = g_new0(guint, n_nodes),
    };
    routes->tracks = ox_tracks_find(roster, web, routes->approximate);
    for (guint cell = 0; cell < n_nodes && routes->nodes[cell].element; cell++) {
        Cells *cells = &routes->cells[roster->node_of[routes->nodes[cell].element]];
        *cells = (Cells){cells->end ? cells->first : cell, cell + 1};
    }
    return routes;
}

void ox_routes_free(OxRoutes *routes)
{
    ox_digraph_free(routes->tracks);
    g_free(routes->approximate);
    g_free(routes->cells);
    g_free(routes->arcs);
    g_free(routes->ways);
    g_free(routes->next_ways);
    g_free(routes->origins);
    g_free(routes->next_origins);
    g_free(routes);
}

#define EACH_TRACK(index, routes, arc)                                                             \
    for (const guint *(index) = (routes)->tracks->targets + (routes)->tracks->first[arc],          \
                     *index##_end =                                                                \
                         (routes)->tracks->targets + (routes)->tracks->first[(arc) + 1];           \
         (index) < index##_end; (index)++)

static Cells source_of(const OxRoutes *routes, guint arc)
{
    return routes->cells[ox_signed_graph_arc(routes->graph, arc)->from];
}

static Cells target_of(const OxRoutes *routes, guint arc)
{
    return routes->cells[ox_signed_graph_arc(routes->graph, arc)->to];
}

static gboolean is_hidden(const OxRoutes *routes, guint node)
{
    return !routes->nodes[node].element;
}

static void carry_origins(OxRoutes *routes, guint arc)
{
    Cells target = target_of(routes, arc);
    guint *next = routes->next_origins;

    for (guint cell = target.first; cell < target.end; cell++)
        next[cell] = NOWHERE;
    EACH_TRACK(index, routes, arc)
    {
        next[routes->edges[*index].to] = NOWHERE;
    }
    EACH_TRACK(index, routes, arc)
    {
        const OxWebEdge *edge = &routes->edges[*index];
        guint origin = (is_hidden(routes, edge->from) ? next : routes->origins)[edge->from];
        if (origin != NOWHERE && origin != next[edge->to])
            next[edge->to] = next[edge->to] == NOWHERE ? origin : SEVERAL;
    }
    routes->next_origins = routes->origins;
    routes->origins = next;
}

/* As in an ageing chain, where births fill the first cell and come from later ones. What joins them
 * is another loop between the same arrays, so this one would otherwise seem to do nothing. */
static gboolean needs_bridge(const OxRoutes *routes, guint arc)
{
    EACH_TRACK(index, routes, arc)
    {
        guint from = routes->edges[*index].from;
        if (!is_hidden(routes, from) && routes->nodes[from].has_memory &&
            routes->origins[from] == NOWHERE)
            return TRUE;
    }
    return FALSE;
}

static void survey_cells(OxRoutes *routes, OxCircuit *circuit)
{
    Cells home = source_of(routes, circuit->steps[0].arc);

    for (guint cell = home.first; cell < home.end; cell++)
        routes->origins[cell] = cell + 1;
    for (guint i = 0; i < circuit->length; i++) {
        OxCircuitStep *step = &circuit->steps[i];
        Cells source = source_of(routes, step->arc);
        step->bridged = source.end - source.first > 1 && needs_bridge(routes, step->arc);
        circuit->mixes_cells |= step->bridged;
        for (guint cell = source.first; step->bridged && cell < source.end; cell++)
            routes->origins[cell] = SEVERAL;
        carry_origins(routes, step->arc);
    }
    for (guint cell = home.first; cell < home.end; cell++)
        circuit->mixes_cells |=
            routes->origins[cell] != NOWHERE && routes->origins[cell] != cell + 1;
}

void ox_routes_survey(OxRoutes *routes, OxCircuit *circuit)
{
    for (guint i = 0; i < circuit->length; i++) {
        Cells source = source_of(routes, circuit->steps[i].arc);
        circuit->has_arrays |= source.end - source.first > 1;
        circuit->approximate |= routes->approximate[circuit->steps[i].arc];
    }
    if (circuit->has_arrays)
        survey_cells(routes, circuit);
    circuit->approximate |= circuit->mixes_cells;
}

double ox_routes_cost(const OxRoutes *routes, const OxCircuit *circuit)
{
    double cost = circuit->length;

    for (guint i = 0; circuit->has_arrays && i < circuit->length; i++) {
        guint arc = circuit->steps[i].arc;
        Cells target = target_of(routes, arc);
        cost += 3.0 * (routes->tracks->first[arc + 1] - routes->tracks->first[arc]) +
                (target.end - target.first);
    }
    return cost;
}

static void set_ways(OxStrength *ways, Cells cells, OxStrength strength)
{
    for (guint cell = cells.first; cell < cells.end; cell++)
        ways[cell] = strength;
}

static OxStrength strongest_way(const OxRoutes *routes, Cells cells)
{
    OxStrength strongest = OX_STRENGTH_NONE;

    for (guint cell = cells.first; cell < cells.end; cell++)
        strongest = ox_strength_stronger(strongest, routes->ways[cell]);
    return strongest;
}

static void carry_ways(OxRoutes *routes, guint arc)
{
    OxStrength *next = routes->next_ways;

    set_ways(next, target_of(routes, arc), OX_STRENGTH_NONE);
    EACH_TRACK(index, routes, arc)
    {
        next[routes->edges[*index].to] = OX_STRENGTH_NONE;
    }
    EACH_TRACK(index, routes, arc)
    {
        const OxWebEdge *edge = &routes->edges[*index];
        OxStrength way = (is_hidden(routes, edge->from) ? next : routes->ways)[edge->from];
        next[edge->to] = ox_strength_stronger(next[edge->to],
                                              ox_strength_times(way, routes->edge_scores[*index]));
    }
    routes->next_ways = routes->ways;
    routes->ways = next;
}

static OxStrength score_arc(OxRoutes *routes, guint arc)
{
    const guint *first = routes->tracks->first;

    if (first[arc + 1] - first[arc] == 1)
        return routes->edge_scores[routes->tracks->targets[first[arc]]];
    set_ways(routes->ways, source_of(routes, arc), OX_STRENGTH_ONE);
    carry_ways(routes, arc);
    return strongest_way(routes, target_of(routes, arc));
}

void ox_routes_update(OxRoutes *routes, const OxStrength *edge_scores)
{
    routes->edge_scores = edge_scores;
    for (guint arc = 0; arc < routes->graph->arcs->len; arc++)
        routes->arcs[arc] = score_arc(routes, arc);
}

const OxStrength *ox_routes_arcs(const OxRoutes *routes)
{
    return routes->arcs;
}

static OxStrength score_by_cells(OxRoutes *routes, const OxCircuit *circuit)
{
    Cells home = source_of(routes, circuit->steps[0].arc);

    set_ways(routes->ways, home, OX_STRENGTH_ONE);
    for (guint i = 0; i < circuit->length; i++) {
        Cells source = source_of(routes, circuit->steps[i].arc);
        if (circuit->steps[i].bridged)
            set_ways(routes->ways, source, strongest_way(routes, source));
        carry_ways(routes, circuit->steps[i].arc);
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
