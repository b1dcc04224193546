/* Listing loops until one fits could take for ever. Instead, a breadth-first search over states (a
 * node, and whether an odd number of minus signs led there) finds the shortest closed walk of the
 * sign. With no walk there is no loop, and a walk that repeats no node is one. Otherwise it meets a
 * node in both states, of which a loop can use only one: the search is made again without each. */
#include "run/checks/loop-search.h"

/* Arcs looked at: some tenths of a second. Counting them gives every machine the same answer. */
#define MOST_EFFORT 30000000
#define MOST_DEPTH 2000
#define NONE G_MAXUINT

typedef struct {
    const OxSignedGraph *graph;
    guint n_nodes, start;
    OxSign sign;
    guint8 *useless; /* by arc: no such loop takes it */
    guint8 *barred;  /* by state, which is twice the node, plus 1 if odd */
    guint8 *pruned;  /* by node */
    guint *came_from, *queue;
    guint64 effort;
} Search;

static guint parity_of(const Search *search, OxSign sign)
{
    return search->sign != OX_SIGN_UNKNOWN && sign == OX_SIGN_MINUS;
}

/* The last state of the shortest walk before it closes, or NONE. */
static guint find_walk(Search *search)
{
    const OxDigraph *forward = search->graph->forward;
    guint head = 0, tail = 0;
    memset(search->came_from, 0xff, sizeof(guint) * 2 * search->n_nodes);
    search->effort += search->n_nodes;
    search->queue[tail++] = 2 * search->start;
    while (head < tail) {
        guint state = search->queue[head++];
        for (guint i = forward->first[state / 2]; i < forward->first[state / 2 + 1]; i++) {
            const OxSignedArc *arc = ox_signed_graph_arc(search->graph, i);
            guint next = 2 * arc->to + ((state & 1) ^ parity_of(search, arc->sign));
            search->effort++;
            if (search->useless[i])
                continue;
            if (next == 2 * search->start + parity_of(search, search->sign))
                return state;
            if (arc->to != search->start && !search->barred[next] &&
                search->came_from[next] == NONE) {
                search->came_from[next] = state;
                search->queue[tail++] = next;
            }
        }
    }
    return NONE;
}

static guint find_repeated_node(const Search *search, guint last)
{
    g_autofree guint8 *met = g_new0(guint8, search->n_nodes);
    for (guint state = last; state != NONE; state = search->came_from[state]) {
        if (met[state / 2]++)
            return state / 2;
    }
    return NONE;
}

/* By node: whether a path joins it to the start without passing `avoided`. */
static guint8 *reach(Search *search, const OxDigraph *graph, guint avoided)
{
    guint8 *reached = g_new0(guint8, search->n_nodes);
    guint head = 0, tail = 0;
    reached[search->queue[tail++] = search->start] = TRUE;
    while (head < tail) {
        guint node = search->queue[head++];
        for (guint i = graph->first[node]; i < graph->first[node + 1]; i++) {
            guint next = graph->targets[i];
            if (next != avoided && !reached[next])
                reached[search->queue[tail++] = next] = TRUE;
        }
    }
    search->effort += search->graph->arcs->len;
    return reached;
}

/* Drops the arcs that could only be taken by passing the node twice, as that from a stock's own
 * outflow back to it. A chain of stocks would otherwise double the work with each. */
static void prune_at(Search *search, guint node)
{
    g_autofree guint8 *from_start = reach(search, search->graph->forward, node);
    g_autofree guint8 *to_start = reach(search, search->graph->backward, node);
    for (guint i = 0; i < search->graph->arcs->len; i++) {
        const OxSignedArc *arc = ox_signed_graph_arc(search->graph, i);
        if ((arc->to == node && !from_start[arc->from]) ||
            (arc->from == node && !to_start[arc->to]))
            search->useless[i] = TRUE;
    }
    search->pruned[node] = TRUE;
}

static OxLoopAnswer decide(Search *search, guint depth);

static OxLoopAnswer decide_without(Search *search, guint state, guint depth)
{
    search->barred[state] = TRUE;
    OxLoopAnswer answer = decide(search, depth + 1);
    search->barred[state] = FALSE;
    return answer;
}

static OxLoopAnswer decide(Search *search, guint depth)
{
    while (search->effort <= MOST_EFFORT && depth <= MOST_DEPTH) {
        guint last = find_walk(search);
        if (last == NONE)
            return OX_LOOP_ABSENT;
        guint node = find_repeated_node(search, last);
        if (node == NONE)
            return OX_LOOP_PRESENT;
        if (search->pruned[node]) {
            OxLoopAnswer answer = decide_without(search, 2 * node, depth);
            return answer == OX_LOOP_ABSENT ? decide_without(search, 2 * node + 1, depth) : answer;
        }
        prune_at(search, node);
    }
    return OX_LOOP_UNDECIDED;
}

OxLoopAnswer ox_loop_search(const OxSignedGraph *graph, OxId through, OxSign sign)
{
    guint start, n_nodes = graph->elements->len;
    if (graph->arcs->len == 0 || !ox_signed_graph_find_node(graph, through, &start))
        return OX_LOOP_ABSENT;
    g_autofree guint8 *useless = g_new(guint8, graph->arcs->len);
    g_autofree guint8 *barred = g_new0(guint8, 2 * (gsize)n_nodes);
    g_autofree guint8 *pruned = g_new0(guint8, n_nodes);
    g_autofree guint *came_from = g_new(guint, 2 * (gsize)n_nodes);
    g_autofree guint *queue = g_new(guint, 2 * (gsize)n_nodes);
    for (guint i = 0; i < graph->arcs->len; i++)
        useless[i] =
            sign != OX_SIGN_UNKNOWN && ox_signed_graph_arc(graph, i)->sign == OX_SIGN_UNKNOWN;
    Search search = {graph, n_nodes, start, sign, useless, barred, pruned, came_from, queue};
    return decide(&search, 0);
}
