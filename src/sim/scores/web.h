/* The link scores of Loops That Matter, taken from the compiled program.
 *
 * A web has a node for each cell of each element, and hidden ones for what smooths, delays and
 * macros expand to. It has only the edges that lie on a cycle. It borrows the run's program, and
 * belongs to one thread.
 *
 *     ox_web_begin_step(web, sim);
 *     if (ox_sim_next(sim))
 *         scores = ox_web_end_step(web, sim);
 */
#pragma once

#include "sim/scores/strength.h"
#include "sim/sim.h"

typedef struct OxWeb OxWeb;

/* The first nodes are the program's columns. */
typedef struct {
    OxId element;              /* 0 if it is hidden */
    gboolean has_memory;       /* as a stock, a store or a smooth has */
    guint first_edge, n_edges; /* those that lead to it */
} OxWebNode;

typedef enum {
    OX_EDGE_READS,
    OX_EDGE_FILLS,
    OX_EDGE_DRAINS,
    OX_EDGE_IMPOSES, /* from a conveyor or an oven to its output */
} OxEdgeKind;

typedef struct {
    guint from, to;
    OxEdgeKind kind;
    gboolean approximate; /* a first-order delay stands in for what really runs */
} OxWebEdge;

/* For a run that is on a row. NULL if its formulas are too large to score. */
OxWeb *ox_web_new(const OxSim *sim);
void ox_web_free(OxWeb *web);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxWeb, ox_web_free)

const GArray *ox_web_nodes(const OxWeb *web);
const GArray *ox_web_edges(const OxWeb *web);

/* About how many operations it takes to score a step. */
double ox_web_cost(const OxWeb *web);

/* Whether a step's scores are only right if the step before it was scored too, as with a store. */
gboolean ox_web_looks_back(const OxWeb *web);

void ox_web_begin_step(OxWeb *web, const OxSim *sim);

/* A score for each edge, lent until the next step. */
const OxStrength *ox_web_end_step(OxWeb *web, const OxSim *sim);
