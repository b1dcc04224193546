#include "loops/dominance/detours.h"

/* How often one walk may come to a node, which keeps its work in proportion to the graph. */
#define MOST_VISITS 3

/* What the arcs so far add up to. */
typedef struct {
    double log;
    guint64 key;
} Sum;

typedef struct {
    guint node, next; /* the latter in `order` */
    guint arc;        /* by which it came */
    Sum sum;
} Frame;

typedef struct {
    guint depth; /* on the stack, from 1 */
    guint place; /* on the cycle, from 1 */
    guint64 walk;
    guint n_visits; /* in that walk */
    double best;
} Visit;

struct OxDetours {
    const OxSignedGraph *graph;
    const OxStrength *arcs;
    guint64 *keys; /* by arc */
    guint *order;  /* each node's arcs, the strongest first */
    Visit *visits;
    guint64 n_walks;

    Frame *stack;
    guint depth;
    const OxCircuit *circuit; /* or NULL */
    Sum *sums;                /* of the cycle up to each place, and of all of it */
    GArray *found;
    gint64 effort;
};

OxDetours *ox_detours_new(const OxSignedGraph *graph)
{
    OxDetours *detours = g_new(OxDetours, 1);
    guint n_nodes = graph->elements->len, n_arcs = graph->arcs->len;

    *detours = (OxDetours){
        .graph = graph,
        .keys = g_new(guint64, n_arcs),
        .order = g_new(guint, n_arcs),
        .visits = g_new0(Visit, n_nodes),
        .stack = g_new(Frame, n_nodes),
        .sums = g_new0(Sum, n_nodes + 1),
        .found = g_array_new(FALSE, FALSE, sizeof(guint)),
    };
    for (guint arc = 0; arc < n_arcs; arc++) {
        detours->keys[arc] = ox_arc_key(arc);
        detours->order[arc] = arc;
    }
    return detours;
}

void ox_detours_free(OxDetours *detours)
{
    g_free(detours->keys);
    g_free(detours->order);
    g_free(detours->visits);
    g_free(detours->stack);
    g_free(detours->sums);
    g_array_unref(detours->found);
    g_free(detours);
}

static int compare_arcs(gconstpointer left, gconstpointer right, gpointer data)
{
    const OxDetours *detours = data;
    double a = detours->arcs[*(const guint *)left].log,
           b = detours->arcs[*(const guint *)right].log;
    return (a < b) - (a > b);
}

void ox_detours_update(OxDetours *detours, const OxStrength *arcs)
{
    const guint *first = detours->graph->forward->first;

    detours->arcs = arcs;
    for (guint node = 0; node < detours->graph->elements->len; node++) {
        if (first[node + 1] - first[node] > 1)
            g_qsort_with_data(detours->order + first[node], (int)(first[node + 1] - first[node]),
                              sizeof(guint), compare_arcs, detours);
    }
}

static Sum extend(const OxDetours *detours, Sum sum, guint arc)
{
    return (Sum){sum.log + detours->arcs[arc].log, sum.key + detours->keys[arc]};
}

static Sum add_stretch(Sum sum, Sum from, Sum to)
{
    return (Sum){sum.log + to.log - from.log, sum.key + to.key - from.key};
}

static gboolean is_wanted(Sum sum, const OxCatcher *catcher)
{
    return sum.log > *catcher->bar && catcher->wants(sum.key, catcher->data);
}

/* Begins a cycle with the walk from a depth on, and its last arc. */
static void copy_walk(OxDetours *detours, guint depth, guint arc)
{
    g_array_set_size(detours->found, 0);
    for (guint i = depth; i < detours->depth; i++)
        g_array_append_val(detours->found, detours->stack[i].arc);
    g_array_append_val(detours->found, arc);
}

static void hand_over(OxDetours *detours, const OxCatcher *catcher)
{
    detours->effort += detours->found->len;
    catcher->take(ox_circuit_new(detours->found), catcher->data);
}

/* The walk has met itself. */
static void close_walk(OxDetours *detours, guint arc, Sum sum, guint depth,
                       const OxCatcher *catcher)
{
    if (!is_wanted(add_stretch((Sum){0}, detours->stack[depth - 1].sum, sum), catcher))
        return;
    copy_walk(detours, depth, arc);
    hand_over(detours, catcher);
}

/* The walk has come back to the cycle, which it follows to where it left. */
static void rejoin(OxDetours *detours, guint arc, Sum sum, guint place, const OxCatcher *catcher)
{
    const OxCircuit *circuit = detours->circuit;
    guint from = place - 1, to = detours->visits[detours->stack->node].place - 1;

    sum = add_stretch(sum, detours->sums[from], detours->sums[to]);
    if (from > to)
        sum = add_stretch(sum, detours->sums[0], detours->sums[circuit->length]);
    if (!is_wanted(sum, catcher))
        return;
    copy_walk(detours, 1, arc);
    for (guint i = from; i != to; i = i + 1 < circuit->length ? i + 1 : 0)
        g_array_append_val(detours->found, circuit->steps[i].arc);
    hand_over(detours, catcher);
}

static void enter(OxDetours *detours, guint node, guint arc, Sum sum)
{
    Visit *visit = &detours->visits[node];

    if (visit->walk != detours->n_walks)
        visit->n_visits = 0;
    else if (sum.log <= visit->best || visit->n_visits == MOST_VISITS)
        return;
    visit->walk = detours->n_walks;
    visit->n_visits++;
    visit->best = sum.log;
    detours->stack[detours->depth] = (Frame){node, detours->graph->forward->first[node], arc, sum};
    visit->depth = ++detours->depth;
}

static void walk_from(OxDetours *detours, guint start, const OxCatcher *catcher)
{
    const OxDigraph *forward = detours->graph->forward;

    detours->n_walks++;
    enter(detours, start, 0, (Sum){0});
    for (; detours->depth > 0; detours->effort++) {
        Frame *frame = &detours->stack[detours->depth - 1];
        if (frame->next == forward->first[frame->node + 1] ||
            !ox_strength_acts(detours->arcs[detours->order[frame->next]])) {
            detours->visits[frame->node].depth = 0;
            detours->depth--;
            continue;
        }
        guint arc = detours->order[frame->next++], node = forward->targets[arc];
        const Visit *visit = &detours->visits[node];
        Sum sum = extend(detours, frame->sum, arc);
        if (visit->depth)
            close_walk(detours, arc, sum, visit->depth, catcher);
        else if (visit->place)
            rejoin(detours, arc, sum, visit->place, catcher);
        else
            enter(detours, node, arc, sum);
    }
}

gint64 ox_detours_roam(OxDetours *detours, guint node, const OxCatcher *catcher)
{
    detours->effort = 0;
    walk_from(detours, node, catcher);
    return detours->effort;
}

static guint node_at(const OxDetours *detours, guint place)
{
    return ox_signed_graph_arc(detours->graph, detours->circuit->steps[place].arc)->from;
}

gint64 ox_detours_leave(OxDetours *detours, const OxCircuit *circuit, gint64 effort,
                        const OxCatcher *catcher)
{
    detours->circuit = circuit;
    detours->effort = circuit->length;
    for (guint i = 0; i < circuit->length; i++) {
        detours->visits[node_at(detours, i)].place = i + 1;
        detours->sums[i + 1] = extend(detours, detours->sums[i], circuit->steps[i].arc);
    }
    for (guint i = 0; i < circuit->length && detours->effort < effort; i++)
        walk_from(detours, node_at(detours, i), catcher);
    for (guint i = 0; i < circuit->length; i++)
        detours->visits[node_at(detours, i)].place = 0;
    detours->circuit = NULL;
    return detours->effort;
}
