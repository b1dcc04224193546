/* The stages that plan the limiting of flows: which gates there are, in what order they are best
 * visited, and which links from flows can wait for a final value. */
#include "sim/compiler.h"

/* A blockage spreads upstream and a shortage downstream, so in this order one sweep is usually
 * enough, and a blocked flow does not hold a claim on scarce material. */
enum {
    TURN_PORTS,
    TURN_CEILINGS, /* from downstream up */
    TURN_FLOORS,   /* and outputs; from upstream down */
};

#define ANY_PORT OX_N_PORTS

/* A flow at a stock. */
typedef struct {
    const OxElement *flow, *stock;
    guint level;
    gboolean by_priority;
    double use; /* of the stock's floor */
} Joint;

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static int compare_joints(gconstpointer first, gconstpointer second)
{
    const Joint *a = first, *b = second;

    if (a->level != b->level || !a->by_priority)
        return ORDER(a->level, b->level);
    if (a->flow->priority != b->flow->priority)
        return ORDER(a->flow->priority, b->flow->priority);
    return ORDER(a->flow->item.id, b->flow->item.id);
}

static void add_joint(const OxCompiler *compiler, GArray *joints, const OxElement *flow, OxId end)
{
    const OxElement *stock = ox_model_element(compiler->model, end);
    if (!stock)
        return;

    Joint joint = {flow, stock, compiler->places[end].level,
                   stock->shortage == OX_SHORTAGE_PRIORITY, end == flow->from ? 1 : -1};
    g_array_append_val(joints, joint);
}

/* By stock, and within one in the order of service. */
static GArray *list_joints(const OxCompiler *compiler)
{
    GArray *joints = ox_array_new(sizeof(Joint));

    OX_FOR_EACH(OxElement, flow, compiler->elements) {
        if (!compiler->places[flow->item.id].request)
            continue;
        add_joint(compiler, joints, flow, flow->from);
        add_joint(compiler, joints, flow, flow->to);
    }
    g_array_sort(joints, compare_joints);
    return joints;
}

/* The joints of one stock. */
typedef struct {
    OxCompiler *compiler;
    const Joint *joints;
    guint n_joints;
} Site;

/* `direction` is 1 to cap what leaves the stock through the port, and -1 for what enters. */
static void add_gate(const Site *site, OxGate gate, OxPort port, double direction)
{
    const OxCompiler *compiler = site->compiler;
    OxProgram *program = compiler->program;

    gate.owner = site->joints->stock->item.id;
    gate.level = site->joints->level;
    gate.stock = compiler->places[gate.owner].value;
    gate.by_priority = site->joints->by_priority;
    gate.first_end = program->ends->len;
    for (const Joint *joint = site->joints; joint < site->joints + site->n_joints; joint++) {
        const OxPlace *flow = &compiler->places[joint->flow->item.id];
        OxEnd end = {flow->value, flow->request,          flow->cause,
                     flow->extra, direction * joint->use, joint->flow->item.id};
        if (port == ANY_PORT || port == ox_compiler_port(compiler, joint->flow, gate.owner))
            g_array_append_val(program->ends, end);
    }
    gate.n_ends = program->ends->len - gate.first_end;
    /* A flow that is alone at a port asks for no more than there is to divide. */
    if (gate.n_ends > (gate.reason == OX_NO_HOLD ? 1U : 0U))
        g_array_append_val(program->gates, gate);
    else
        g_array_set_size(program->ends, gate.first_end);
}

static void add_bound_gate(const Site *site, OxSlot bound, double side, OxHoldReason reason)
{
    guint turn = side > 0 ? TURN_FLOORS : TURN_CEILINGS;

    if (bound)
        add_gate(site, (OxGate){.bound = bound, .side = side, .turn = turn, .reason = reason},
                 ANY_PORT, side);
}

static void add_machine_gates(const Site *site, const OxMachine *machine)
{
    OxHoldReason slow = machine->is_oven ? OX_HOLD_OVEN_CLOSED : OX_HOLD_INFLOW_LIMIT;

    add_gate(site, (OxGate){.bound = OX_SLOT_ZERO, .reason = OX_HOLD_BACKWARDS}, OX_PORT_INTAKE, 1);
    if (machine->intake)
        add_gate(site, (OxGate){.bound = machine->intake, .reason = slow}, OX_PORT_INTAKE, -1);
    add_bound_gate(site, machine->capacity, -1,
                   machine->is_oven ? OX_HOLD_OVEN_FULL : OX_HOLD_CAPACITY);
    add_gate(site, (OxGate){.bound = machine->leakable, .reason = OX_NO_HOLD}, OX_PORT_LEAK, 1);
    add_gate(site, (OxGate){.bound = machine->output, .turn = TURN_FLOORS, .reason = OX_NO_HOLD},
             OX_PORT_OUTPUT, 1);
}

static void add_gates(const Site *site)
{
    OxId stock = site->joints->stock->item.id;
    const OxMachine *machine = ox_compiler_machine(site->compiler, stock);

    if (machine) {
        add_machine_gates(site, machine);
        return;
    }
    add_bound_gate(site, site->compiler->places[stock].min, 1, OX_HOLD_FLOOR);
    add_bound_gate(site, site->compiler->places[stock].max, -1, OX_HOLD_CEILING);
}

static guint *find_parts(guint n_nodes, const GArray *arcs)
{
    g_autoptr(OxDigraph) graph = ox_digraph_new(n_nodes, arcs);
    guint n_parts;

    return ox_digraph_parts(graph, &n_parts);
}

/* Parts are numbered from downstream up. */
static int compare_gates(gconstpointer first, gconstpointer second, gpointer data)
{
    const OxGate *a = first, *b = second;
    const guint *parts = data;

    if (a->turn != b->turn)
        return ORDER(a->turn, b->turn);
    return ORDER(parts[a->level], parts[b->level]) * (a->turn == TURN_FLOORS ? -1 : 1);
}

static void order_gates(const OxCompiler *compiler)
{
    OxProgram *program = compiler->program;
    g_autoptr(GArray) arcs = ox_array_new(sizeof(OxArc));
    OX_FOR_EACH(OxElement, flow, compiler->elements) {
        if (flow->kind == OX_FLOW && flow->from && flow->to)
            ox_arcs_add(arcs, compiler->places[flow->from].level, compiler->places[flow->to].level);
    }

    g_autofree guint *parts = find_parts(program->levels->len, arcs);
    g_autofree guint *sizes = g_new0(guint, program->levels->len);
    for (guint level = 0; level < program->levels->len; level++)
        sizes[parts[level]]++;
    OX_EACH(OxGate, gate, program->gates) {
        gate->in_ring = sizes[parts[gate->level]] > 1;
    }
    g_array_sort_with_data(program->gates, compare_gates, parts);
}

void ox_compiler_plan_gates(OxCompiler *compiler)
{
    g_autoptr(GArray) joints = list_joints(compiler);

    for (guint first = 0, end = 0; first < joints->len; first = end) {
        const Joint *joint = &g_array_index(joints, Joint, first);
        while (end < joints->len && g_array_index(joints, Joint, end).level == joint->level)
            end++;
        add_gates(&(Site){compiler, joint, end - first});
    }
    order_gates(compiler);
}

/* What the gate's cuts depend on while flows run as they are drawn. `node` stands for the gate. */
static void add_gate_needs(const OxProgram *program, const OxGate *gate, guint node, GArray *arcs)
{
    guint served_before = node;

    ox_arcs_add(arcs, node, gate->side != 0 ? gate->stock : gate->bound);
    for (guint i = 0; i < gate->n_ends; i++) {
        const OxEnd *end = &g_array_index(program->ends, OxEnd, gate->first_end + i);
        if (end->use < 0 || !gate->by_priority)
            ox_arcs_add(arcs, node, end->rate);
        if (end->use > 0)
            ox_arcs_add(arcs, end->rate, served_before);
        if (end->use > 0 && gate->by_priority)
            served_before = end->rate;
    }
}

/* A link that the flow's own limit depends on is left out, and so goes on reading the request. */
static void choose_flow_reads(const OxCompiler *compiler, gboolean at_start, GArray *chosen)
{
    g_autoptr(GArray) arcs = ox_compiler_needs(compiler, at_start);
    guint n_nodes = compiler->nodes->len;

    OX_EACH(const OxGate, gate, compiler->program->gates) {
        add_gate_needs(compiler->program, gate, n_nodes++, arcs);
    }
    OX_EACH(const OxFlowRead, read, compiler->flow_reads) {
        ox_arcs_add(arcs, read->value, read->rate);
    }

    g_autofree guint *parts = find_parts(n_nodes, arcs);
    OX_EACH(const OxFlowRead, read, compiler->flow_reads) {
        if (parts[read->value] != parts[read->rate])
            g_array_append_vals(chosen, read, 1);
    }
}

void ox_compiler_plan_flow_reads(OxCompiler *compiler)
{
    if (compiler->flow_reads->len == 0)
        return;
    choose_flow_reads(compiler, TRUE, compiler->program->start.flow_reads);
    choose_flow_reads(compiler, FALSE, compiler->program->step.flow_reads);
}
