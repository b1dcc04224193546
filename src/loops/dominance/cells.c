#include "loops/dominance/cells.h"

#include "loops/dominance/tracks.h"

/* Where the ways to a node began: at one of the web's nodes, from 1, or else these. */
#define NOWHERE 0
#define SEVERAL G_MAXUINT

static const OxWebEdge *edge_of(const OxCellMap *map, guint track)
{
    return &map->edges[map->tracks->targets[track]];
}

static void start_origins(OxCellMap *map, OxCellRange cells)
{
    for (guint cell = cells.first; cell < cells.end; cell++)
        map->origins[cell] = cell + 1;
}

static void carry_origins(OxCellMap *map, guint arc)
{
    OxCellRange target = ox_cell_map_target(map, arc);
    guint first = map->tracks->first[arc], end = map->tracks->first[arc + 1];
    guint *next = map->next_origins;

    for (guint cell = target.first; cell < target.end; cell++)
        next[cell] = NOWHERE;
    for (guint track = first; track < end; track++)
        next[edge_of(map, track)->to] = NOWHERE;
    for (guint track = first; track < end; track++) {
        const OxWebEdge *edge = edge_of(map, track);
        guint origin = (map->nodes[edge->from].element ? map->origins : next)[edge->from];
        if (origin != NOWHERE && origin != next[edge->to])
            next[edge->to] = next[edge->to] == NOWHERE ? origin : SEVERAL;
    }
    map->next_origins = map->origins;
    map->origins = next;
}

static void find_gathering(OxCellMap *map, guint arc)
{
    start_origins(map, ox_cell_map_source(map, arc));
    carry_origins(map, arc);
    for (guint track = map->tracks->first[arc]; track < map->tracks->first[arc + 1]; track++)
        map->gathers[track] = map->origins[edge_of(map, track)->to] == SEVERAL;
}

static void find_cells(OxCellMap *map, const OxRoster *roster, guint n_nodes)
{
    for (guint cell = 0; cell < n_nodes && map->nodes[cell].element; cell++) {
        const OxWebNode *node = &map->nodes[cell];
        OxCellRange *cells = &map->cells[roster->node_of[node->element]];
        cells->first = cells->end ? cells->first : cell;
        cells->end = cell + 1;
        for (guint i = node->first_edge; i < node->first_edge + node->n_edges; i++) {
            guint from = map->edges[i].from;
            cells->passes_along |= from != cell && map->nodes[from].element == node->element;
        }
    }
}

OxCellMap *ox_cell_map_new(const OxRoster *roster, const OxWeb *web)
{
    guint n_nodes = ox_web_nodes(web)->len, n_arcs = roster->graph->arcs->len;
    OxCellMap *map = g_new(OxCellMap, 1);

    *map = (OxCellMap){
        .graph = roster->graph,
        .nodes = (gconstpointer)ox_web_nodes(web)->data,
        .edges = (gconstpointer)ox_web_edges(web)->data,
        .cells = g_new0(OxCellRange, roster->graph->elements->len),
        .approximate = g_new0(gboolean, n_arcs),
        .origins = g_new0(guint, n_nodes),
        .next_origins = g_new0(guint, n_nodes),
    };
    map->tracks = ox_tracks_find(roster, web, map->approximate);
    map->gathers = g_new0(gboolean, map->tracks->first[n_arcs]);
    find_cells(map, roster, n_nodes);
    for (guint arc = 0; arc < n_arcs; arc++)
        find_gathering(map, arc);
    return map;
}

void ox_cell_map_free(OxCellMap *map)
{
    g_free(map->cells);
    ox_digraph_free(map->tracks);
    g_free(map->gathers);
    g_free(map->approximate);
    g_free(map->origins);
    g_free(map->next_origins);
    g_free(map);
}

/* As in an ageing chain, where births fill the first cell and come from later ones. What joins them
 * is another loop between the same arrays, so this one would otherwise seem to do nothing. */
static gboolean needs_bridge(const OxCellMap *map, guint arc)
{
    OxCellRange source = ox_cell_map_source(map, arc);

    if (!ox_cell_range_is_array(source))
        return FALSE;
    for (guint track = map->tracks->first[arc]; track < map->tracks->first[arc + 1]; track++) {
        guint from = edge_of(map, track)->from;
        const OxWebNode *node = &map->nodes[from];
        if (node->element && (node->has_memory || source.passes_along) &&
            map->origins[from] == NOWHERE)
            return TRUE;
    }
    return FALSE;
}

/* Ways that begin and end at a single value are all true loops. Failing that, it is the first
 * stock. */
static guint find_home(const OxCellMap *map, const OxCircuit *circuit)
{
    for (guint i = 0; i < circuit->length; i++)
        if (!ox_cell_range_is_array(ox_cell_map_source(map, circuit->steps[i].arc)))
            return i;
    return 0;
}

static void survey_cells(OxCellMap *map, OxCircuit *circuit)
{
    circuit->home = find_home(map, circuit);
    OxCellRange home = ox_cell_map_source(map, circuit->steps[circuit->home].arc);

    start_origins(map, home);
    for (guint i = 0; i < circuit->length; i++) {
        OxCircuitStep *step = &circuit->steps[(circuit->home + i) % circuit->length];
        OxCellRange source = ox_cell_map_source(map, step->arc);
        step->bridged = needs_bridge(map, step->arc);
        circuit->mixes_cells |= step->bridged || source.passes_along;
        if (step->bridged)
            start_origins(map, source);
        carry_origins(map, step->arc);
    }
    for (guint cell = home.first; cell < home.end; cell++)
        circuit->mixes_cells |= map->origins[cell] != NOWHERE && map->origins[cell] != cell + 1;
}

void ox_cell_map_survey(OxCellMap *map, OxCircuit *circuit)
{
    for (guint i = 0; i < circuit->length; i++) {
        circuit->has_arrays |=
            ox_cell_range_is_array(ox_cell_map_source(map, circuit->steps[i].arc));
        circuit->approximate |= map->approximate[circuit->steps[i].arc];
    }
    if (circuit->has_arrays)
        survey_cells(map, circuit);
    circuit->approximate |= circuit->mixes_cells;
}
