/* A mesh has no one path that most of it hangs on, so it is drawn in columns instead: each holds
 * the blocks at the vertices that are equally far from the start. A grid becomes a lattice. */
#include "draw/layout/circuit/shapes.h"

/* So many blocks that close loops make a mesh, if there is also one for every few vertices. */
#define MIN_CHORDS 4
#define VERTICES_PER_CHORD 4
#define CHANNEL_WIDTH 80.0

gboolean ox_shape_is_mesh(const OxBlockGraph *graph, const OxSheet *sheet, const GArray *vertices)
{
    guint n_ends = 0;
    guint n_vertices = vertices->len;
    for (guint i = 0; i < n_vertices; i++) {
        guint vertex = g_array_index(vertices, guint, i);
        OX_FOR_EACH(OxBlock, block, graph->at[vertex])
            n_ends += ox_block_other_end(block, vertex) != sheet->rail;
    }
    guint chords = n_ends / 2 + 1 - n_vertices;
    return chords >= MIN_CHORDS && chords * VERTICES_PER_CHORD >= n_vertices;
}

typedef struct {
    const OxBlockGraph *graph;
    const OxSheet *sheet;
    GArray *order;     /* the vertices, breadth first */
    GHashTable *ranks; /* a vertex's place in that, from 1 */
} Layers;

static guint rank_of(const Layers *self, guint vertex)
{
    guint rank = GPOINTER_TO_UINT(g_hash_table_lookup(self->ranks, GUINT_TO_POINTER(vertex)));
    return rank ? rank : G_MAXUINT;
}

static void reach(const Layers *self, guint vertex)
{
    if (vertex == self->sheet->rail || rank_of(self, vertex) != G_MAXUINT)
        return;
    g_array_append_val(self->order, vertex);
    g_hash_table_insert(self->ranks, GUINT_TO_POINTER(vertex), GUINT_TO_POINTER(self->order->len));
}

/* What leads to a vertex that has its place goes above, and what leads to a new one below; of
 * those, one with fewer blocks is more likely at the edge of the mesh. */
static int compare_ways(gconstpointer left, gconstpointer right, gpointer data)
{
    const Layers *self = data;
    const OxWay *ways[] = {left, right};
    guint ranks[2], degrees[2];
    for (guint i = 0; i < 2; i++) {
        guint to = ox_block_other_end(ways[i]->block, ways[i]->from);
        ranks[i] = rank_of(self, to);
        degrees[i] = to == self->sheet->rail ? G_MAXUINT : self->graph->at[to]->len;
    }
    if (ranks[0] != ranks[1])
        return ranks[0] < ranks[1] ? -1 : 1;
    return (degrees[0] > degrees[1]) - (degrees[0] < degrees[1]);
}

static void add_ways(const Layers *self, guint vertex, GArray *column)
{
    g_autoptr(GArray) ways = g_array_new(FALSE, FALSE, sizeof(OxWay));
    for (guint i = 0; i < self->graph->at[vertex]->len; i++) {
        OxWay way = {self->graph->at[vertex]->pdata[i], vertex};
        if (!way.block->drawn)
            g_array_append_val(ways, way);
        way.block->drawn = TRUE;
    }
    g_array_sort_with_data(ways, compare_ways, (gpointer)self);
    for (guint i = 0; i < ways->len; i++)
        reach(self, ox_block_other_end(g_array_index(ways, OxWay, i).block, vertex));
    g_array_append_vals(column, ways->data, ways->len);
}

/* Returns its width. */
static double draw_column(const GArray *column, double left, GPtrArray *group)
{
    double width = 0, height = 0;
    for (guint i = 0; i < column->len; i++) {
        OxShapeSize size = ox_shape_measure(g_array_index(column, OxWay, i), FALSE);
        width = fmax(width, size.length);
        height += size.before + size.after;
    }
    OxSlot slot = {FALSE, -ox_track_ceil(height / 2), left, left + width};
    for (guint i = 0; i < column->len; i++) {
        OxShapeSize size = ox_shape_measure(g_array_index(column, OxWay, i), FALSE);
        slot.axis += size.before;
        ox_shape_draw(g_array_index(column, OxWay, i), slot, group);
        slot.axis += size.after;
    }
    return width;
}

/* What lies between the start and the rail stands upright at the left. Returns where it ends. */
static double draw_feed(const Layers *self, GPtrArray *group)
{
    const GPtrArray *blocks = self->graph->at[self->sheet->start];
    for (guint i = 0; i < blocks->len; i++) {
        OxWay way = {blocks->pdata[i], self->sheet->start};
        if (ox_block_other_end(way.block, way.from) != self->sheet->rail)
            continue;
        OxShapeSize size = ox_shape_measure(way, TRUE);
        ox_shape_draw(way, (OxSlot){TRUE, 0, 0, size.length}, group);
        way.block->drawn = TRUE;
        return size.after;
    }
    return 0;
}

/* A block in series takes a column for each member, or it would overtake the paths beside it. */
static void split_series(OxBlockGraph *graph, guint vertex)
{
    for (guint i = 0; i < graph->at[vertex]->len; i++) {
        g_autoptr(GArray) row = g_array_new(FALSE, FALSE, sizeof(OxWay));
        if (((OxBlock *)graph->at[vertex]->pdata[i])->drawn)
            continue;
        ox_way_unfold((OxWay){graph->at[vertex]->pdata[i], vertex}, OX_BLOCK_SERIES, row);
        const OxWay *ways = &g_array_index(row, OxWay, 0);
        graph->at[vertex]->pdata[i] = ways[0].block;
        for (guint j = 1; j < row->len && graph->at[ways[j].from]->len == 0; j++) {
            g_ptr_array_add(graph->at[ways[j].from], ways[j - 1].block);
            g_ptr_array_add(graph->at[ways[j].from], ways[j].block);
        }
    }
}

void ox_shape_draw_mesh(OxBlockGraph *graph, const OxSheet *sheet, const GArray *vertices,
                        GPtrArray *group)
{
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GHashTable) ranks = g_hash_table_new(NULL, NULL);
    const Layers self = {graph, sheet, order, ranks};
    reach(&self, sheet->start);
    double left = draw_feed(&self, group);
    for (guint i = 0; i < vertices->len; i++)
        split_series(graph, g_array_index(vertices, guint, i));
    for (guint next = 0; next < order->len;) {
        g_autoptr(GArray) column = g_array_new(FALSE, FALSE, sizeof(OxWay));
        for (guint end = order->len; next < end; next++)
            add_ways(&self, g_array_index(order, guint, next), column);
        left += draw_column(column, left, group) + CHANNEL_WIDTH;
    }
}
