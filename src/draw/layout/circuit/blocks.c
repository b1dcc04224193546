/* Merges branches into blocks until only the vertices of a ladder or a mesh are left. */
#include "draw/layout/circuit/blocks.h"

/* Blocks are drawn by recursion. What would nest deeper stays apart, as a long ladder's rungs. */
#define MAX_DEPTH 16

typedef struct {
    OxBlockGraph *graph;
    GHashTable *between; /* the unmerged OxBlock, as a set by their ends */
    guint *degrees;
    GArray *pending; /* vertices to look at */
} Merger;

OxBlock *ox_block_graph_add(OxBlockGraph *graph, OxBlock block)
{
    OxBlock *added = g_memdup2(&block, sizeof block);
    g_ptr_array_add(graph->blocks, added);
    return added;
}

static guint hash_ends(gconstpointer block)
{
    const guint *ends = ((const OxBlock *)block)->ends;
    return MIN(ends[0], ends[1]) * 2654435761U + MAX(ends[0], ends[1]);
}

static gboolean have_same_ends(gconstpointer left, gconstpointer right)
{
    const guint *a = ((const OxBlock *)left)->ends, *b = ((const OxBlock *)right)->ends;
    return (a[0] == b[0] && a[1] == b[1]) || (a[0] == b[1] && a[1] == b[0]);
}

static OxBlock *find_between(const Merger *self, guint a, guint b)
{
    return g_hash_table_lookup(self->between, &(OxBlock){.ends = {a, b}});
}

static void take_out(const Merger *self, OxBlock *block)
{
    block->merged = TRUE;
    g_hash_table_remove(self->between, block);
    self->degrees[block->ends[0]]--;
    self->degrees[block->ends[1]]--;
}

/* Completes a block from its members. */
static OxBlock *compose(const Merger *self, OxBlock whole)
{
    whole.sheet = whole.members[0]->sheet;
    whole.first = G_MAXUINT32;
    for (guint i = 0; i < G_N_ELEMENTS(whole.members) && whole.members[i]; i++) {
        const OxBlock *member = whole.members[i];
        gboolean nests = member->kind != whole.kind || whole.kind == OX_BLOCK_BRIDGE;
        whole.count += member->count;
        whole.depth = MAX(whole.depth, member->depth + nests);
        whole.first = MIN(whole.first, member->first);
        if (member->rank != OX_RANK_PLAIN && whole.rank != OX_RANK_FEEDS)
            whole.rank = member->rank;
    }
    return ox_block_graph_add(self->graph, whole);
}

static void put_in(const Merger *self, OxBlock *block)
{
    OxBlock *beside = find_between(self, block->ends[0], block->ends[1]);
    if (beside) {
        take_out(self, beside);
        block->merged = TRUE;
        block = compose(
            self, (OxBlock){OX_BLOCK_PARALLEL, {block->ends[0], block->ends[1]}, {beside, block}});
    }
    g_hash_table_add(self->between, block);
    for (guint i = 0; i < 2; i++) {
        guint end = block->ends[i];
        if (!self->graph->at[end])
            self->graph->at[end] = g_ptr_array_new();
        g_ptr_array_add(self->graph->at[end], block);
        self->degrees[end]++;
        g_array_append_val(self->pending, end);
    }
}

static void merge(const Merger *self, OxBlock whole)
{
    for (guint i = 0; i < G_N_ELEMENTS(whole.members) && whole.members[i]; i++)
        if (whole.members[i]->depth >= MAX_DEPTH)
            return;
    for (guint i = 0; i < G_N_ELEMENTS(whole.members) && whole.members[i]; i++)
        take_out(self, whole.members[i]);
    put_in(self, compose(self, whole));
}

static OxBlock **unmerged_at(const OxBlockGraph *graph, guint vertex)
{
    GPtrArray *blocks = graph->at[vertex];
    guint kept = 0;
    for (guint i = 0; i < blocks->len; i++)
        if (!((OxBlock *)blocks->pdata[i])->merged)
            blocks->pdata[kept++] = blocks->pdata[i];
    g_ptr_array_set_size(blocks, (int)kept);
    return (OxBlock **)blocks->pdata;
}

static gboolean is_inner(const OxSheet *sheet, guint vertex)
{
    return vertex != sheet->start && vertex != sheet->rail;
}

static void merge_bridge(const Merger *self, guint vertex, OxBlock *const *blocks)
{
    for (guint i = 0; i < 3; i++) {
        OxBlock *across = blocks[i], *upper = blocks[(i + 1) % 3], *lower = blocks[(i + 2) % 3];
        guint opposite = ox_block_other_end(across, vertex);
        guint top = ox_block_other_end(upper, vertex), bottom = ox_block_other_end(lower, vertex);
        OxBlock bridge = {OX_BLOCK_BRIDGE,
                          {top, bottom},
                          {upper, find_between(self, opposite, top), lower,
                           find_between(self, opposite, bottom), across}};
        if (self->degrees[opposite] == 3 && is_inner(across->sheet, opposite) &&
            bridge.members[1] && bridge.members[3]) {
            merge(self, bridge);
            return;
        }
    }
}

static void merge_at(const Merger *self, guint vertex)
{
    if (self->degrees[vertex] != 2 && self->degrees[vertex] != 3)
        return;
    OxBlock **blocks = unmerged_at(self->graph, vertex);
    if (!is_inner(blocks[0]->sheet, vertex))
        return;
    if (self->degrees[vertex] == 3)
        merge_bridge(self, vertex, blocks);
    else
        merge(self, (OxBlock){OX_BLOCK_SERIES,
                              {ox_block_other_end(blocks[0], vertex),
                               ox_block_other_end(blocks[1], vertex)},
                              {blocks[0], blocks[1]}});
}

static void merge_all(OxBlockGraph *graph)
{
    g_autoptr(GHashTable) between = g_hash_table_new(hash_ends, have_same_ends);
    g_autofree guint *degrees = g_new0(guint, graph->n_vertices);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(guint));
    const Merger self = {graph, between, degrees, pending};
    for (guint i = 0, n_branches = graph->blocks->len; i < n_branches; i++)
        if (((OxBlock *)graph->blocks->pdata[i])->sheet)
            put_in(&self, graph->blocks->pdata[i]);
    for (guint i = 0; i < pending->len; i++)
        merge_at(&self, g_array_index(pending, guint, i));
    for (guint vertex = 0; vertex < graph->n_vertices; vertex++)
        if (graph->at[vertex])
            unmerged_at(graph, vertex);
}

OxBlockGraph *ox_block_graph_new(const OxSchematic *schematic)
{
    OxBlockGraph *graph = g_new(OxBlockGraph, 1);
    guint n_vertices = 2 * ox_nodes_count(schematic->nodes);
    *graph = (OxBlockGraph){g_ptr_array_new_with_free_func(g_free),
                            g_ptr_array_new_with_free_func(g_free), g_new0(GPtrArray *, n_vertices),
                            n_vertices};
    ox_block_graph_find_branches(graph, schematic);
    ox_block_graph_find_sheets(graph, schematic);
    merge_all(graph);
    return graph;
}

void ox_block_graph_free(OxBlockGraph *graph)
{
    for (guint vertex = 0; vertex < graph->n_vertices; vertex++)
        g_clear_pointer(&graph->at[vertex], g_ptr_array_unref);
    g_free(graph->at);
    g_ptr_array_unref(graph->sheets);
    g_ptr_array_unref(graph->blocks);
    g_free(graph);
}

const OxLeg *ox_block_leg_at(const OxBlock *block, guint end)
{
    while (block->kind != OX_BLOCK_PART && block->kind != OX_BLOCK_WINDING) {
        OxBlock *const *member = block->members;
        while ((*member)->ends[0] != end && (*member)->ends[1] != end)
            member++;
        block = *member;
    }
    return block->twin ? NULL : &block->seat->legs[block->terminals[block->ends[0] != end]];
}

void ox_way_unfold(OxWay way, OxBlockKind kind, GArray *ways)
{
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(OxWay));
    g_array_append_val(stack, way);
    while (stack->len > 0) {
        way = g_array_index(stack, OxWay, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        if (way.block->kind != kind) {
            g_array_append_val(ways, way);
            continue;
        }
        gboolean backwards = way.block->ends[0] != way.from;
        OxWay near = {way.block->members[backwards], way.from};
        OxWay far = {way.block->members[!backwards],
                     kind == OX_BLOCK_SERIES ? ox_block_other_end(near.block, way.from) : way.from};
        g_array_append_val(stack, far);
        g_array_append_val(stack, near);
    }
}

/* The largest goes last, where a ladder can go on from it. */
static int compare_ways(gconstpointer left, gconstpointer right)
{
    const OxBlock *a = ((const OxWay *)left)->block, *b = ((const OxWay *)right)->block;
    if (a->rank != b->rank)
        return a->rank - b->rank;
    if (a->count != b->count)
        return a->count < b->count ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

void ox_ways_sort(GArray *ways)
{
    g_array_sort(ways, compare_ways);
}
