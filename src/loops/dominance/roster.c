#include "loops/dominance/roster.h"

#include "loops/shortest.h"
#include "model/rules.h"

/* For listing one part's loops. */
#define MOST_EFFORT 20000000

/* By arc. Whether a link is read is dear to ask, so only those on a cycle are asked. */
static gboolean *find_cyclic_arcs(const OxSignedGraph *graph, const OxModel *read_in)
{
    guint n_parts;
    g_autofree guint *parts = ox_digraph_parts(graph->forward, &n_parts);
    gboolean *cyclic = g_new0(gboolean, graph->arcs->len);

    for (guint i = 0; i < graph->arcs->len; i++) {
        const OxSignedArc *arc = ox_signed_graph_arc(graph, i);
        cyclic[i] =
            parts[arc->from] == parts[arc->to] &&
            (!read_in || !arc->link || ox_link_is_read(read_in, ox_model_link(read_in, arc->link)));
    }
    return cyclic;
}

static void keep_arcs(OxSignedGraph *graph, const gboolean *kept)
{
    guint n_kept = 0;

    for (guint i = 0; i < graph->arcs->len; i++)
        if (kept[i])
            g_array_index(graph->arcs, OxSignedArc, n_kept++) = *ox_signed_graph_arc(graph, i);
    g_array_set_size(graph->arcs, n_kept);
    ox_signed_graph_index(graph);
}

static void free_part(gpointer data)
{
    OxRosterPart *part = data;

    g_array_unref(part->nodes);
    g_ptr_array_unref(part->circuits);
    g_free(part);
}

static int compare_sizes(gconstpointer left, gconstpointer right)
{
    const OxRosterPart *a = *(const OxRosterPart *const *)left;
    const OxRosterPart *b = *(const OxRosterPart *const *)right;
    return (a->nodes->len < b->nodes->len) - (a->nodes->len > b->nodes->len);
}

static void find_parts(OxRoster *roster)
{
    const OxDigraph *forward = roster->graph->forward;
    guint n_parts;
    roster->part_of = ox_digraph_parts(forward, &n_parts);
    g_autofree OxRosterPart **by_number = g_new0(OxRosterPart *, n_parts);

    for (guint node = 0; node < forward->n_nodes; node++) {
        OxRosterPart **part = &by_number[roster->part_of[node]];
        if (forward->first[node] == forward->first[node + 1])
            continue;
        if (!*part) {
            *part = g_new(OxRosterPart, 1);
            **part = (OxRosterPart){g_array_new(FALSE, FALSE, sizeof(guint)),
                                    g_ptr_array_new_with_free_func(g_free),
                                    .complete = roster->known->complete};
            g_ptr_array_add(roster->parts, *part);
        }
        g_array_append_val((*part)->nodes, node);
    }
    g_ptr_array_sort(roster->parts, compare_sizes);
    for (guint i = 0; i < roster->parts->len; i++) {
        const GArray *nodes = ((const OxRosterPart *)roster->parts->pdata[i])->nodes;
        for (guint j = 0; j < nodes->len; j++)
            roster->part_of[g_array_index(nodes, guint, j)] = i;
    }
}

int ox_roster_find_arc(const OxRoster *roster, OxId from, OxId to, gboolean is_link, OxSign sign)
{
    const OxDigraph *forward = roster->graph->forward;
    guint source = roster->node_of[from], target = roster->node_of[to];
    guint low = forward->first[source], end = forward->first[source + 1];

    for (guint high = end; low < high;) {
        guint middle = low + (high - low) / 2;
        if (forward->targets[middle] < target)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < end && forward->targets[low] == target; low++) {
        const OxSignedArc *arc = ox_signed_graph_arc(roster->graph, low);
        if (is_link ? arc->link != 0 : !arc->link && arc->sign == sign)
            return (int)low;
    }
    return -1;
}

/* NULL if the loop does not run. */
static OxCircuit *add_known(OxRoster *roster, const OxLoop *loop)
{
    g_autoptr(GArray) cycle = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < loop->length; i++) {
        const OxLoopStep *step = &loop->steps[i];
        int arc =
            ox_roster_find_arc(roster, step->element, loop->steps[(i + 1) % loop->length].element,
                               step->link != 0, step->sign);
        if (arc < 0)
            return NULL;
        g_array_append_val(cycle, arc);
    }
    OxRosterPart *part =
        roster->parts->pdata[roster->part_of[roster->node_of[loop->steps->element]]];
    g_ptr_array_add(part->circuits, ox_circuit_new(cycle));
    return part->circuits->pdata[part->n_known++];
}

OxRoster *ox_roster_new(const OxModel *model, const OxLoopList *known)
{
    OxRoster *roster = g_new(OxRoster, 1);
    *roster = (OxRoster){
        .graph = ox_signed_graph_new(model),
        .node_of = g_new0(guint, ox_model_id_limit(model)),
        .parts = g_ptr_array_new_with_free_func(free_part),
        .known = ox_loop_list_new(),
        .known_as = g_ptr_array_new(),
    };
    roster->runs = find_cyclic_arcs(roster->graph, model);
    roster->known->complete = known->complete;
    OX_FOR_EACH(OxLoop, loop, known->loops)
        g_ptr_array_add(roster->known->loops, ox_loop_copy(loop));
    return roster;
}

/* Without the links that are not read, further arcs may lie on no cycle. */
static void place_known(OxRoster *roster)
{
    keep_arcs(roster->graph, roster->runs);
    g_autofree gboolean *cyclic = find_cyclic_arcs(roster->graph, NULL);
    keep_arcs(roster->graph, cyclic);

    for (guint node = 0; node < roster->graph->elements->len; node++)
        roster->node_of[ox_signed_graph_element(roster->graph, node)] = node;
    find_parts(roster);
    OX_FOR_EACH(OxLoop, loop, roster->known->loops)
        g_ptr_array_add(roster->known_as, add_known(roster, loop));
}

void ox_roster_free(OxRoster *roster)
{
    ox_signed_graph_free(roster->graph);
    g_free(roster->runs);
    g_free(roster->node_of);
    g_ptr_array_unref(roster->parts);
    g_free(roster->part_of);
    ox_loop_list_free(roster->known);
    g_ptr_array_unref(roster->known_as);
    g_free(roster);
}

/* A part as a graph of its own. Each arc's `link` is its index in the whole. */
static OxSignedGraph *extract_part(const OxSignedGraph *whole, const OxRosterPart *part,
                                   guint *places)
{
    OxSignedGraph *graph = g_new0(OxSignedGraph, 1);
    const guint *nodes = (gconstpointer)part->nodes->data, *first = whole->forward->first;

    graph->elements = g_array_copy(part->nodes);
    graph->arcs = g_array_new(FALSE, FALSE, sizeof(OxSignedArc));
    for (guint i = 0; i < part->nodes->len; i++)
        places[nodes[i]] = i;
    for (guint i = 0; i < part->nodes->len; i++) {
        for (guint index = first[nodes[i]]; index < first[nodes[i] + 1]; index++) {
            const OxSignedArc *arc = ox_signed_graph_arc(whole, index);
            g_array_append_vals(graph->arcs, &(OxSignedArc){i, places[arc->to], index, arc->sign},
                                1);
        }
    }
    ox_signed_graph_index(graph);
    return graph;
}

static void fill_part(OxRosterPart *part, const OxSignedGraph *graph, const atomic_bool *cancelled)
{
    g_autoptr(OxCycleSearch) search = ox_cycle_search_new(graph, NULL);
    g_autoptr(GHashTable) held = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(guint));
    const GArray *cycle;

    OX_FOR_EACH(OxCircuit, circuit, part->circuits)
        g_hash_table_add(held, (gpointer)&circuit->key);
    while ((cycle = ox_cycle_search_next(search))) {
        g_array_set_size(arcs, cycle->len);
        for (guint i = 0; i < cycle->len; i++)
            g_array_index(arcs, guint, i) =
                ox_signed_graph_arc(graph, g_array_index(cycle, guint, i))->link;
        g_autofree OxCircuit *circuit = ox_circuit_new(arcs);
        if (g_hash_table_contains(held, &circuit->key))
            continue;
        if (part->circuits->len >= OX_MOST_LISTED_LOOPS || *cancelled ||
            ox_cycle_search_effort(search) > MOST_EFFORT)
            return;
        g_ptr_array_add(part->circuits, g_steal_pointer(&circuit));
    }
    part->complete = TRUE;
}

gboolean ox_roster_fill(OxRoster *roster, const atomic_bool *cancelled)
{
    g_autofree guint *places = g_new0(guint, roster->graph->elements->len);
    gsize n_loops = 0;

    place_known(roster);
    for (guint i = 0; i < roster->parts->len && n_loops <= OX_MOST_SCORED_LOOPS && !*cancelled;
         i++) {
        OxRosterPart *part = roster->parts->pdata[i];
        if (!part->complete) {
            g_autoptr(OxSignedGraph) graph = extract_part(roster->graph, part, places);
            fill_part(part, graph, cancelled);
        }
        n_loops += part->circuits->len;
    }
    return n_loops <= OX_MOST_SCORED_LOOPS;
}

gboolean ox_roster_is_complete(const OxRoster *roster)
{
    OX_FOR_EACH(OxRosterPart, part, roster->parts) {
        if (!part->complete)
            return FALSE;
    }
    return TRUE;
}
