/* Building a web: its nodes, then its edges, of which those on no cycle are dropped. */
#include "sim/scores/web-private.h"

/* For each argument of a function that sorts or allocates. */
#define KERNEL_COST 20.0

static void add_edge(OxWeaver *weaver, guint node, OxSlot slot, OxEdgeKind kind, guint pipe)
{
    OxWeb *web = weaver->web;
    OxWebEdge edge = {weaver->node_of[slot], node, kind, ox_web_scored(web, node)->approximate};
    OxScoreInput input = {slot, pipe, .pending = OX_STRENGTH_NONE};

    /* No path from one element to another goes round a loop inside a hidden stock. */
    gboolean is_hidden = !g_array_index(web->nodes, OxWebNode, node).element;
    if (edge.from == OX_NO_NODE || (edge.from == node && is_hidden))
        return;
    g_array_append_val(web->edges, edge);
    g_array_append_val(web->inputs, input);
}

/* From each stock to its pipes. */
static OxDigraph *map_pipes(const OxWeb *web)
{
    g_autoptr(GArray) arcs = ox_array_new(sizeof(OxArc));

    for (guint i = 0; i < web->pipes->len; i++) {
        const OxScorePipe *pipe = &g_array_index(web->pipes, OxScorePipe, i);
        if (pipe->from != OX_NO_NODE)
            g_array_append_vals(arcs, &(OxArc){pipe->from, i}, 1);
        if (pipe->to != OX_NO_NODE)
            g_array_append_vals(arcs, &(OxArc){pipe->to, i}, 1);
    }
    return ox_digraph_new(web->nodes->len, arcs);
}

static void add_edges_into(OxWeaver *weaver, guint node, const OxDigraph *pipes)
{
    const OxScoreNode *target = ox_web_scored(weaver->web, node);

    for (guint i = pipes->first[node]; i < pipes->first[node + 1]; i++) {
        const OxScorePipe *pipe =
            &g_array_index(weaver->web->pipes, OxScorePipe, pipes->targets[i]);
        add_edge(weaver, node, pipe->rate, pipe->to == node ? OX_EDGE_FILLS : OX_EDGE_DRAINS,
                 pipes->targets[i]);
    }
    if (ox_score_has_formula(target->kind)) {
        g_autoptr(GArray) inputs = ox_weaver_find_inputs(weaver, node);
        OX_EACH(const OxSlot, slot, inputs) {
            add_edge(weaver, node, *slot, OX_EDGE_READS, 0);
        }
    } else if (target->kind == OX_SCORE_OUTPUT) {
        add_edge(weaver, node, target->result, OX_EDGE_IMPOSES, 0);
    } else if (target->kind != OX_SCORE_STOCK) {
        add_edge(weaver, node, target->result, OX_EDGE_READS, 0);
        if (target->time != target->result)
            add_edge(weaver, node, target->time, OX_EDGE_READS, 0);
    }
}

static void find_parts(OxWeb *web)
{
    g_autoptr(GArray) arcs = ox_array_new(sizeof(OxArc));
    OX_EACH(const OxWebEdge, edge, web->edges) {
        g_array_append_vals(arcs, &(OxArc){edge->from, edge->to}, 1);
    }

    g_autoptr(OxDigraph) graph = ox_digraph_new(web->nodes->len, arcs);
    g_autofree guint *parts = ox_digraph_parts(graph, &web->n_parts);
    for (guint node = 0; node < web->nodes->len; node++)
        ox_web_scored(web, node)->part = parts[node];
}

static void keep_cyclic_edges(OxWeb *web)
{
    guint n_kept = 0;

    for (guint i = 0; i < web->edges->len; i++) {
        const OxWebEdge edge = g_array_index(web->edges, OxWebEdge, i);
        OxWebNode *target = &g_array_index(web->nodes, OxWebNode, edge.to);
        if (ox_web_scored(web, edge.from)->part != ox_web_scored(web, edge.to)->part)
            continue;
        if (target->n_edges++ == 0)
            target->first_edge = n_kept;
        g_array_index(web->edges, OxWebEdge, n_kept) = edge;
        g_array_index(web->inputs, OxScoreInput, n_kept++) =
            g_array_index(web->inputs, OxScoreInput, i);
    }
    g_array_set_size(web->edges, n_kept);
    g_array_set_size(web->inputs, n_kept);
}

static void weave(OxWeaver *weaver)
{
    OxWeb *web = weaver->web;

    ox_weaver_find_makers(weaver);
    ox_weaver_place_nodes(weaver);
    ox_weaver_regroup_sums(weaver);
    g_autoptr(OxDigraph) pipes = map_pipes(web);
    for (guint node = 0; node < web->nodes->len && !ox_weaver_is_spent(weaver); node++)
        add_edges_into(weaver, node, pipes);
    find_parts(web);
    keep_cyclic_edges(web);
    for (guint node = 0; node < web->nodes->len && !ox_weaver_is_spent(weaver); node++) {
        if (g_array_index(web->nodes, OxWebNode, node).n_edges > 0 &&
            ox_score_has_formula(ox_web_scored(web, node)->kind))
            ox_weaver_slice(weaver, node);
    }
}

static OxWeb *web_new_empty(const OxProgram *program)
{
    OxWeb *web = g_new(OxWeb, 1);

    *web = (OxWeb){
        .program = program,
        .nodes = ox_array_new(sizeof(OxWebNode)),
        .scored = ox_array_new(sizeof(OxScoreNode)),
        .edges = ox_array_new(sizeof(OxWebEdge)),
        .inputs = ox_array_new(sizeof(OxScoreInput)),
        .pipes = ox_array_new(sizeof(OxScorePipe)),
        .slices = {ox_array_new(sizeof(OxOpGroup)), ox_array_new(sizeof(OxOp))},
        .opening = {ox_array_new(sizeof(OxOpGroup)), ox_array_new(sizeof(OxOp))},
        .one = program->numbers->len,
        .n_slots = program->numbers->len + 1,
    };
    ox_web_place_ends(web);
    return web;
}

OxWeb *ox_web_new(const OxSim *sim)
{
    const OxState *state = ox_sim_state(sim);
    guint n_slots = state->program->numbers->len;
    g_autoptr(OxWeb) web = web_new_empty(state->program);
    g_autofree OxMaker *makers = g_new0(OxMaker, n_slots);
    g_autofree guint *node_of = g_new(guint, n_slots), *seen = g_new0(guint, n_slots);
    g_autofree guint *place = g_new0(guint, n_slots);
    g_autofree OxSlot *spares = g_new0(OxSlot, n_slots);
    OxWeaver weaver = {web, state, makers, node_of, seen, .place = place, .spares = spares};

    for (OxSlot slot = 0; slot < n_slots; slot++)
        node_of[slot] = OX_NO_NODE;
    weave(&weaver);
    if (ox_weaver_is_spent(&weaver))
        return NULL;
    web->scores = g_new(OxStrength, web->edges->len);
    web->stirs = g_new(gboolean, web->n_parts + 1);
    web->stages = g_new(double, web->n_stages);
    web->before = g_new0(double, web->n_slots);
    web->before[web->one] = 1;
    return g_steal_pointer(&web);
}

void ox_web_free(OxWeb *web)
{
    GArray *arrays[] = {web->nodes, web->scored, web->edges, web->inputs, web->pipes};
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    ox_tape_clear(&web->slices);
    ox_tape_clear(&web->opening);
    ox_digraph_free(web->ends_of);
    g_free(web->ends);
    g_free(web->scores);
    g_free(web->stirs);
    g_free(web->before);
    g_free(web->stages);
    g_free(web);
}

const GArray *ox_web_nodes(const OxWeb *web)
{
    return web->nodes;
}

const GArray *ox_web_edges(const OxWeb *web)
{
    return web->edges;
}

double ox_web_cost(const OxWeb *web)
{
    double cost = web->n_slots + 10.0 * (web->edges->len + web->n_stages);
    const OxOpGroup *group = (gconstpointer)web->slices.groups->data;

    OX_EACH(const OxOp, op, web->slices.ops) {
        cost += 2 * ((group++)->opcode == OX_OP_KERNEL ? KERNEL_COST * (op->c - op->b + 1) : 1);
    }
    return cost;
}

gboolean ox_web_looks_back(const OxWeb *web)
{
    return web->looks_back;
}
