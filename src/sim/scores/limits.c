/* What a flow would be cut to if one of its inputs moved while all other flows stayed as they were.
 * This is the limiter's rule for one gate, without the sweeps that would move the others. */
#include "sim/scores/web-private.h"

static const OxEnd *end_at(const OxWeb *web, guint index)
{
    return &g_array_index(web->program->ends, OxEnd, index);
}

void ox_web_place_ends(OxWeb *web)
{
    const OxProgram *program = web->program;
    g_autoptr(GArray) arcs = ox_array_new(sizeof(OxArc));

    web->ends = g_new0(OxScoreEnd, program->ends->len);
    for (guint i = 0; i < program->gates->len; i++) {
        const OxGate *gate = &g_array_index(program->gates, OxGate, i);
        for (guint end = gate->first_end; end < gate->first_end + gate->n_ends; end++) {
            web->ends[end].gate = i;
            g_array_append_vals(arcs, &(OxArc){end_at(web, end)->rate - OX_SLOT_COLUMNS, end}, 1);
        }
    }
    web->ends_of = ox_digraph_new(ox_columns_count(program->columns), arcs);
}

static double supply_of(const OxEnd *end, double rate)
{
    return MAX(0, -end->use * rate);
}

/* A flow that was cut elsewhere asks this gate only for what was left of it. */
static double demand_of(const OxWeb *web, const OxGate *gate, guint index)
{
    const OxEnd *end = end_at(web, index);
    gboolean was_cut_here = !gate->by_priority && web->before[end->cause] == index;
    return MAX(0, end->use * web->before[was_cut_here ? end->request : end->rate]);
}

static void weigh_gate(OxWeb *web, const OxGate *gate)
{
    guint stop = gate->first_end + gate->n_ends;
    double supply = 0, demand = 0;

    for (guint i = gate->first_end; i < stop; i++) {
        web->ends[i].rivals = demand;
        supply += supply_of(end_at(web, i), web->before[end_at(web, i)->rate]);
        demand += demand_of(web, gate, i);
    }
    for (guint i = gate->first_end; i < stop; i++) {
        web->ends[i].supply = supply - supply_of(end_at(web, i), web->before[end_at(web, i)->rate]);
        if (!gate->by_priority)
            web->ends[i].rivals = demand - demand_of(web, gate, i);
    }
}

void ox_web_weigh_ends(OxWeb *web)
{
    OX_EACH(const OxGate, gate, web->program->gates) {
        weigh_gate(web, gate);
    }
}

/* The input that moved may itself be a flow that makes room at the gate. */
static double added_supply(const OxWeb *web, guint gate, OxSlot moved, double old)
{
    guint column = moved - OX_SLOT_COLUMNS;
    if (column >= web->ends_of->n_nodes)
        return 0;

    for (guint i = web->ends_of->first[column]; i < web->ends_of->first[column + 1]; i++) {
        const OxEnd *end = end_at(web, web->ends_of->targets[i]);
        if (web->ends[web->ends_of->targets[i]].gate == gate)
            return supply_of(end, web->before[moved]) - supply_of(end, old);
    }
    return 0;
}

static double allowed_at(const OxWeb *web, const OxScoreEnd *end, double asked, double added)
{
    const OxGate *gate = &g_array_index(web->program->gates, OxGate, end->gate);
    const double *values = web->before;
    double available = values[gate->bound];

    if (gate->side != 0)
        available = gate->side * (values[gate->stock] - values[gate->bound]) / values[OX_SLOT_DT] +
                    end->supply + added;
    if (asked + end->rivals <= available)
        return asked;
    return MAX(0, gate->by_priority ? available - end->rivals
                                    : asked / (asked + end->rivals) * available);
}

double ox_web_limit(const OxWeb *web, guint node, double request, OxSlot moved, double old)
{
    double size = fabs(request);
    if (node >= web->ends_of->n_nodes)
        return request;

    for (guint i = web->ends_of->first[node]; i < web->ends_of->first[node + 1]; i++) {
        guint index = web->ends_of->targets[i];
        const OxScoreEnd *end = &web->ends[index];
        if (end_at(web, index)->use * request > 0)
            size = fmin(size, allowed_at(web, end, fabs(request),
                                         added_supply(web, end->gate, moved, old)));
    }
    return copysign(size, request);
}
