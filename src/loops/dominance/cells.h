/* How the arcs and loops between whole elements run through the cells of arrays, which no step of a
 * run changes. The roster and the web must outlive the map. */
#pragma once

#include "loops/dominance/roster.h"
#include "sim/scores/web.h"

/* An element's nodes in the web. */
typedef struct {
    guint first, end;
    gboolean passes_along; /* one of them reads another */
} OxCellRange;

typedef struct {
    const OxSignedGraph *graph;
    const OxWebNode *nodes;
    const OxWebEdge *edges;
    OxCellRange *cells; /* by node of the graph */

    OxDigraph *tracks;     /* see tracks.h */
    gboolean *gathers;     /* by track: ways from several cells meet at its end */
    gboolean *approximate; /* by arc */

    guint *origins, *next_origins; /* room to work in */
} OxCellMap;

OxCellMap *ox_cell_map_new(const OxRoster *roster, const OxWeb *web);
void ox_cell_map_free(OxCellMap *map);

/* Fills in the circuit's home, its bridges and its flags. */
void ox_cell_map_survey(OxCellMap *map, OxCircuit *circuit);

static inline OxCellRange ox_cell_map_source(const OxCellMap *map, guint arc)
{
    return map->cells[ox_signed_graph_arc(map->graph, arc)->from];
}

static inline OxCellRange ox_cell_map_target(const OxCellMap *map, guint arc)
{
    return map->cells[ox_signed_graph_arc(map->graph, arc)->to];
}

static inline gboolean ox_cell_range_is_array(OxCellRange cells)
{
    return cells.end - cells.first > 1;
}
