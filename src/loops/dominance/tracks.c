#include "loops/dominance/tracks.h"

typedef struct {
    guint node, next_edge;
} Frame;

/* The work goes by target element. A mark is the id of the element that it was made for. */
typedef struct {
    const OxRoster *roster;
    const OxWebNode *nodes;
    const OxWebEdge *edges;
    GArray *tracks; /* OxArc, from an arc to an edge */
    gboolean *approximate;

    OxId target;
    GArray *stack;
    GArray *hidden;     /* guint: the edges towards the target that touch a hidden node */
    gboolean has_cycle; /* among those, so that one was left out */
    OxId *entered, *left;
    guint *reached, n_sources;
} Tracker;

static void add_track(Tracker *tracker, int arc, guint edge)
{
    if (arc < 0)
        return;
    g_array_append_vals(tracker->tracks, &(OxArc){(guint)arc, edge}, 1);
    tracker->approximate[arc] |= tracker->edges[edge].approximate;
}

static void add_edges_into(Tracker *tracker, guint node)
{
    const OxWebNode *target = &tracker->nodes[node];

    for (guint index = target->first_edge; index < target->first_edge + target->n_edges; index++) {
        const OxWebEdge *edge = &tracker->edges[index];
        OxId source = tracker->nodes[edge->from].element;
        if (source && target->element)
            add_track(tracker,
                      ox_roster_find_arc(
                          tracker->roster, source, target->element, edge->kind == OX_EDGE_READS,
                          edge->kind == OX_EDGE_DRAINS ? OX_SIGN_MINUS : OX_SIGN_PLUS),
                      index);
        else if (source || tracker->left[edge->from] == tracker->target)
            g_array_append_val(tracker->hidden, index);
        else
            tracker->has_cycle = TRUE;
    }
}

/* Goes upstream through hidden nodes, and takes each one's edges on the way back. */
static void walk_up(Tracker *tracker, guint cell)
{
    GArray *stack = tracker->stack;

    g_array_append_vals(stack, &(Frame){cell}, 1);
    while (stack->len > 0) {
        Frame *frame = &g_array_index(stack, Frame, stack->len - 1);
        const OxWebNode *node = &tracker->nodes[frame->node];
        if (frame->next_edge == node->n_edges) {
            add_edges_into(tracker, frame->node);
            tracker->left[frame->node] = tracker->target;
            g_array_set_size(stack, stack->len - 1);
            continue;
        }
        guint from = tracker->edges[node->first_edge + frame->next_edge++].from;
        if (!tracker->nodes[from].element && tracker->entered[from] != tracker->target) {
            tracker->entered[from] = tracker->target;
            g_array_append_vals(stack, &(Frame){from}, 1);
        }
    }
}

static void add_hidden_tracks(Tracker *tracker, OxId source)
{
    int arc = ox_roster_find_arc(tracker->roster, source, tracker->target, TRUE, OX_SIGN_UNKNOWN);
    guint mark = ++tracker->n_sources;
    if (arc < 0)
        return;

    tracker->approximate[arc] |= tracker->has_cycle;
    for (guint i = 0; i < tracker->hidden->len; i++) {
        guint index = g_array_index(tracker->hidden, guint, i);
        const OxWebEdge *edge = &tracker->edges[index];
        OxId from = tracker->nodes[edge->from].element;
        if (from ? from == source : tracker->reached[edge->from] == mark) {
            tracker->reached[edge->to] = mark;
            add_track(tracker, arc, index);
        }
    }
}

static void finish_target(Tracker *tracker)
{
    g_autoptr(GHashTable) sources = tracker->hidden->len ? g_hash_table_new(NULL, NULL) : NULL;

    for (guint i = 0; i < tracker->hidden->len; i++) {
        const OxWebEdge *edge = &tracker->edges[g_array_index(tracker->hidden, guint, i)];
        OxId source = tracker->nodes[edge->from].element;
        if (source && g_hash_table_add(sources, GUINT_TO_POINTER(source)))
            add_hidden_tracks(tracker, source);
    }
    g_array_set_size(tracker->hidden, 0);
    tracker->has_cycle = FALSE;
}

OxDigraph *ox_tracks_find(const OxRoster *roster, const OxWeb *web, gboolean *approximate)
{
    const OxWebNode *nodes = (gconstpointer)ox_web_nodes(web)->data;
    guint n_nodes = ox_web_nodes(web)->len;
    g_autoptr(GArray) tracks = g_array_new(FALSE, FALSE, sizeof(OxArc));
    g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(Frame));
    g_autoptr(GArray) hidden = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autofree OxId *entered = g_new0(OxId, n_nodes), *left = g_new0(OxId, n_nodes);
    g_autofree guint *reached = g_new0(guint, n_nodes);
    Tracker tracker = {roster,
                       nodes,
                       (gconstpointer)ox_web_edges(web)->data,
                       tracks,
                       .stack = stack,
                       .hidden = hidden,
                       .entered = entered,
                       .left = left,
                       .reached = reached};

    tracker.approximate = approximate;
    for (guint cell = 0; cell < n_nodes && nodes[cell].element; cell++) {
        tracker.target = nodes[cell].element;
        walk_up(&tracker, cell);
        if (cell + 1 == n_nodes || nodes[cell + 1].element != tracker.target)
            finish_target(&tracker);
    }
    return ox_digraph_new(roster->graph->arcs->len, tracks);
}
