/* Sorts branches into sheets, and chooses where each starts and what runs along its bottom. */
#include "draw/layout/circuit/blocks.h"

/* The end of a chain is a better start than anything in its middle. */
#define END_MERIT 8

typedef struct {
    guint parent;
    gboolean is_ground;
    int merit;                     /* as the start of a chain */
    guint neighbour, n_neighbours; /* counted up to 2 */
    /* Of a root. */
    OxSheet *sheet;
} Node;

static guint root_of(Node *nodes, guint node)
{
    while (nodes[node].parent != node)
        node = nodes[node].parent = nodes[nodes[node].parent].parent;
    return node;
}

static gboolean is_source(const OxSeat *seat)
{
    OxRole role = seat->component->role;
    return role == OX_ROLE_ACROSS_SOURCE || role == OX_ROLE_THROUGH_SOURCE;
}

/* A chain runs from what drives it, through what stores, to what holds it or takes its heat.
 * But masses hang from a wall at the left. */
static int merit_of(const OxSeat *seat, guint terminal)
{
    const OxComponent *component = seat->component;
    OxDomain domain = component->terminals[terminal].domain;
    if (domain != component->domain)
        return component->terminals[terminal].optional && domain != OX_DOMAIN_THERMAL ? 0 : 7;
    if (is_source(seat) && terminal == 0)
        return component->role == OX_ROLE_THROUGH_SOURCE || domain != OX_DOMAIN_THERMAL ? 5 : 2;
    if (seat->n_legs > 1)
        return 0;
    if (component->role != OX_ROLE_REFERENCE)
        return 3;
    return domain == OX_DOMAIN_TRANSLATIONAL ? 6 : 1;
}

static Node *survey_nodes(const OxSchematic *schematic)
{
    Node *nodes = g_new0(Node, ox_nodes_count(schematic->nodes));
    for (guint i = 0; i < ox_nodes_count(schematic->nodes); i++)
        nodes[i].parent = i;
    for (OxId id = 0; id < schematic->n_seats; id++) {
        const OxSeat *seat = &schematic->seats[id];
        for (guint i = 0; i < seat->n_legs; i++) {
            Node *node = &nodes[seat->legs[i].node];
            OxDomain domain = seat->component->domain;
            node->merit = MAX(node->merit, merit_of(seat, i));
            node->is_ground |= seat->component->role == OX_ROLE_REFERENCE &&
                               (domain == OX_DOMAIN_ELECTRICAL || domain == OX_DOMAIN_HYDRAULIC);
        }
    }
    return nodes;
}

static gboolean is_idle(const Node *nodes, const OxBlock *branch)
{
    return branch->merged || branch->ends[0] == branch->ends[1] ||
           (nodes[branch->ends[0]].is_ground && nodes[branch->ends[1]].is_ground);
}

static void join_ends(Node *nodes, const OxBlock *branch)
{
    for (guint end = 0; end < 2; end++) {
        Node *node = &nodes[branch->ends[end]];
        if (node->n_neighbours == 0 || node->neighbour != branch->ends[!end])
            node->n_neighbours++;
        node->neighbour = branch->ends[!end];
    }
    if (!nodes[branch->ends[0]].is_ground && !nodes[branch->ends[1]].is_ground)
        nodes[root_of(nodes, branch->ends[1])].parent = root_of(nodes, branch->ends[0]);
}

/* How well a branch serves as the head of its sheet; ground's vertices follow the nodes. */
static int headship(const OxBlock *branch, guint n_nodes)
{
    if (!branch)
        return 0;
    if (branch->twin)
        return branch->is_secondary ? (branch->seat ? 3 : 6) : 1;
    if (is_source(branch->seat))
        return MAX(branch->ends[0], branch->ends[1]) >= n_nodes ? 5 : 4;
    return branch->seat->component->role == OX_ROLE_MOTOR ? 2 : 0;
}

static int merit_as_start(const Node *node)
{
    return node->merit + (node->n_neighbours == 1 ? END_MERIT : 0);
}

static void enter_branch(OxBlockGraph *graph, Node *nodes, guint n_nodes, OxBlock *branch)
{
    guint inner = branch->ends[nodes[branch->ends[0]].is_ground], root = root_of(nodes, inner);
    if (!nodes[root].sheet) {
        nodes[root].sheet = g_new(OxSheet, 1);
        *nodes[root].sheet = (OxSheet){inner, OX_NO_VERTEX};
        g_ptr_array_add(graph->sheets, nodes[root].sheet);
    }
    OxSheet *sheet = branch->sheet = nodes[root].sheet;
    for (guint end = 0; end < 2; end++) {
        const Node *node = &nodes[branch->ends[end]];
        if (node->is_ground) {
            branch->ends[end] = n_nodes + root;
            if (!branch->seat || branch->seat->component->domain == OX_DOMAIN_ELECTRICAL)
                sheet->rail = n_nodes + root;
        } else if (merit_as_start(node) > merit_as_start(&nodes[sheet->start])) {
            sheet->start = branch->ends[end];
        }
    }
    if (headship(branch, n_nodes) > headship(sheet->head, n_nodes))
        sheet->head = branch;
}

static void start_at_head(OxSheet *sheet, guint n_nodes)
{
    OxBlock *head = sheet->head;
    /* A source of flow drives it out at its second port. */
    guint top = !head->twin && head->seat->component->role == OX_ROLE_THROUGH_SOURCE;
    if (head->ends[top] >= n_nodes)
        top = !top;
    sheet->start = head->ends[top];
    if (head->twin || sheet->rail == OX_NO_VERTEX)
        sheet->rail = head->ends[!top];
    head->rank = OX_RANK_FEEDS;
}

void ox_block_graph_find_sheets(OxBlockGraph *graph, const OxSchematic *schematic)
{
    g_autofree Node *nodes = survey_nodes(schematic);
    guint n_nodes = ox_nodes_count(schematic->nodes);
    OX_FOR_EACH(OxBlock, branch, graph->blocks) {
        if (!is_idle(nodes, branch))
            join_ends(nodes, branch);
    }
    for (guint i = 0; i < graph->blocks->len; i++)
        if (!is_idle(nodes, graph->blocks->pdata[i]))
            enter_branch(graph, nodes, n_nodes, graph->blocks->pdata[i]);
    for (guint i = 0; i < graph->sheets->len; i++) {
        OxSheet *sheet = graph->sheets->pdata[i];
        if (sheet->head)
            start_at_head(sheet, n_nodes);
    }
}
