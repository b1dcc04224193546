/* The structure of a network. Parts with two main ports are branches between vertices, and those
 * in series, in parallel or in a bridge merge into blocks. A vertex is a node, except that each
 * sheet has one vertex for all its grounds. Private to this folder; the graph owns everything. */
#pragma once

#include "draw/layout/circuit/schematic.h"

#define OX_NO_VERTEX G_MAXUINT

typedef enum {
    OX_BLOCK_PART,
    OX_BLOCK_WINDING, /* one side of a transformer, or of a rectifier's four diodes */
    OX_BLOCK_SERIES,
    OX_BLOCK_PARALLEL,
    OX_BLOCK_BRIDGE,
} OxBlockKind;

/* The order of blocks that stand side by side. */
typedef enum {
    OX_RANK_FEEDS = -1,
    OX_RANK_PLAIN,
    OX_RANK_LEADS_ON,
} OxRank;

typedef struct OxSheet OxSheet;
typedef struct OxBlock OxBlock;

struct OxBlock {
    OxBlockKind kind;
    guint ends[2];
    /* A series has two, from ends[0] on, and a parallel two. A bridge has the two arms at ends[0],
     * the two at ends[1], and what lies across; a rectifier its arms, to plus and from minus. */
    OxBlock *members[5];
    OxSeat *seat; /* of a part or a transformer */
    guint terminals[2];
    OxBlock *twin; /* a winding's other side */
    gboolean is_secondary;
    OxSheet *sheet;
    OxRank rank;
    guint count, depth;
    OxId first; /* of its parts in the file */
    gboolean merged, drawn;
};

/* Branches that hang together other than by ground. */
struct OxSheet {
    guint start;   /* the vertex at the top left */
    guint rail;    /* the one along the bottom; a chain has none */
    OxBlock *head; /* what feeds it, or NULL */
    gboolean drawn;
};

typedef struct {
    GPtrArray *blocks;
    GPtrArray *sheets;
    GPtrArray **at; /* for each vertex, its blocks that are not merged; or NULL */
    guint n_vertices;
} OxBlockGraph;

/* Of the parts that move. */
OxBlockGraph *ox_block_graph_new(const OxSchematic *schematic);
void ox_block_graph_free(OxBlockGraph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxBlockGraph, ox_block_graph_free)

/* The steps of that. */
OxBlock *ox_block_graph_add(OxBlockGraph *graph, OxBlock block);
void ox_block_graph_find_branches(OxBlockGraph *graph, const OxSchematic *schematic);
void ox_block_graph_find_sheets(OxBlockGraph *graph, const OxSchematic *schematic);

static inline guint ox_block_other_end(const OxBlock *block, guint end)
{
    return block->ends[block->ends[0] == end];
}

/* A part's port at one end of a block; NULL if there is only a winding. */
const OxLeg *ox_block_leg_at(const OxBlock *block, guint end);

/* A block as it is entered from one of its ends. */
typedef struct {
    OxBlock *block;
    guint from;
} OxWay;

/* Appends the OxWay that lie in series or in parallel in a block, or else the block itself. */
void ox_way_unfold(OxWay way, OxBlockKind kind, GArray *ways);

/* Puts OxWay that lie in parallel in the order in which they are drawn. */
void ox_ways_sort(GArray *ways);
