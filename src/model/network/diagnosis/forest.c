#include "model/network/diagnosis/forest.h"

#define NONE G_MAXUINT

typedef struct {
    guint parent, size;
    double height; /* above the parent */
    guint first_arc;
} Vertex;

/* A branch as seen from one of its ends. */
typedef struct {
    const OxBranch *branch;
    guint to, next;
} Arc;

struct OxForest {
    guint n_vertices, n_arcs;
    Vertex *vertices;
    Arc *arcs;
};

OxForest *ox_forest_new(const OxWiringSurvey *survey)
{
    guint count = survey->earth + 1;
    OxForest *forest = g_new(OxForest, 1);
    *forest = (OxForest){count, 0, g_new(Vertex, count), g_new(Arc, 2 * (gsize)count)};
    for (guint i = 0; i < count; i++)
        forest->vertices[i] = (Vertex){i, 1, 0, NONE};
    return forest;
}

void ox_forest_free(OxForest *forest)
{
    g_free(forest->vertices);
    g_free(forest->arcs);
    g_free(forest);
}

/* The smaller set goes under the larger, so the recursion is never deeper than a logarithm. */
guint ox_forest_root(OxForest *forest, guint vertex)
{
    Vertex *own = &forest->vertices[vertex];
    if (own->parent == vertex)
        return vertex;
    guint root = ox_forest_root(forest, own->parent);
    own->height += forest->vertices[own->parent].height;
    own->parent = root;
    return root;
}

double ox_forest_height(OxForest *forest, guint vertex)
{
    ox_forest_root(forest, vertex);
    return forest->vertices[vertex].height;
}

static void add_arc(OxForest *forest, const OxBranch *branch, guint end)
{
    Vertex *from = &forest->vertices[branch->ends[end]];
    forest->arcs[forest->n_arcs] = (Arc){branch, branch->ends[1 - end], from->first_arc};
    from->first_arc = forest->n_arcs++;
}

static void put_under(OxForest *forest, guint root, guint other, double height)
{
    forest->vertices[root].parent = other;
    forest->vertices[root].height = height;
    forest->vertices[other].size += forest->vertices[root].size;
}

gboolean ox_forest_join(OxForest *forest, const OxBranch *branch, double across)
{
    guint a = ox_forest_root(forest, branch->ends[0]), b = ox_forest_root(forest, branch->ends[1]);
    if (a == b)
        return FALSE;
    double a_above_b = across - ox_forest_height(forest, branch->ends[0]) +
                       ox_forest_height(forest, branch->ends[1]);
    if (forest->vertices[a].size < forest->vertices[b].size)
        put_under(forest, a, b, a_above_b);
    else
        put_under(forest, b, a, -a_above_b);
    add_arc(forest, branch, 0);
    add_arc(forest, branch, 1);
    return TRUE;
}

/* For each vertex of the set but `start`, the branch that leads towards that. */
static const OxBranch **find_ways_to(const OxForest *forest, guint start)
{
    const OxBranch **ways = g_new0(const OxBranch *, forest->n_vertices);
    g_autofree guint *queue = g_new(guint, forest->n_vertices);
    queue[0] = start;
    for (guint head = 0, tail = 1; head < tail; head++) {
        guint at = queue[head];
        for (guint i = forest->vertices[at].first_arc; i != NONE; i = forest->arcs[i].next) {
            const Arc *arc = &forest->arcs[i];
            if (arc->branch != ways[at]) {
                ways[arc->to] = arc->branch;
                queue[tail++] = arc->to;
            }
        }
    }
    return ways;
}

GPtrArray *ox_forest_loop(const OxForest *forest, const OxBranch *closing)
{
    g_autofree const OxBranch **ways = find_ways_to(forest, closing->ends[0]);
    GPtrArray *loop = g_ptr_array_new();
    g_ptr_array_add(loop, (gpointer)closing);
    for (guint at = closing->ends[1]; ways[at]; at = ways[at]->ends[ways[at]->ends[0] == at])
        g_ptr_array_add(loop, (gpointer)ways[at]);
    return loop;
}
