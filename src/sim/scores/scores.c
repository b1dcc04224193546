/* The score of each edge over one step. */
#include "sim/scores/web-private.h"

#include <string.h>

/* Scores do not shrink as a run settles, and rounding would silence its links one by one, leaving
 * all the shares to the last. So a part rests as a whole, well before that: when nothing that it
 * remembers changes by this share of itself. */
#define REST 1e-12
#define LEAST_STIR (DBL_MIN / REST)

void ox_web_begin_step(OxWeb *web, const OxSim *sim)
{
    const OxState *state = ox_sim_state(sim);

    if (ox_sim_steps_done(sim) == 0) {
        OX_EACH(OxScoreInput, input, web->inputs) {
            input->pending = OX_STRENGTH_NONE;
        }
    }
    memcpy(web->before, state->values, web->program->numbers->len * sizeof(double));
    ox_tape_run(&web->opening, web->before);
    ox_web_weigh_ends(web);
    OX_EACH(const OxScoreNode, node, web->scored) {
        if (node->order > 0)
            ox_web_keep_stages(web, node, state);
    }
}

static double change_in(const OxWeb *web, const double *after, OxSlot slot)
{
    return ox_change(web->before[slot], after[slot]);
}

static void find_stirring(OxWeb *web, const double *after)
{
    memset(web->stirs, 0, web->n_parts * sizeof *web->stirs);
    OX_EACH(OxScoreNode, node, web->scored) {
        double old = web->before[node->slot];
        node->net = node->traffic = 0;
        if (node->kind != OX_SCORE_FORMULA)
            web->stirs[node->part] |= fabs(after[node->slot] - old) > REST * fabs(old) + LEAST_STIR;
    }
}

/* A machine's output is taken to be its content divided by its time. */
static double change_in_pipe(const OxWeb *web, const OxScorePipe *pipe, const double *after)
{
    if (!pipe->machine)
        return change_in(web, after, pipe->rate);
    double length = web->before[pipe->machine->n_steps] * web->before[OX_SLOT_DT];
    return change_in(web, after, pipe->machine->level) / length / pipe->n_outputs;
}

static void add_to_stock(OxWeb *web, guint stock, double change, double size)
{
    if (stock == OX_NO_NODE)
        return;
    ox_web_scored(web, stock)->net += change;
    ox_web_scored(web, stock)->traffic += size;
}

static void sum_pipes(OxWeb *web, const double *after)
{
    OX_EACH(OxScorePipe, pipe, web->pipes) {
        pipe->change = change_in_pipe(web, pipe, after);
        double size = pipe->change != 0 ? fabs(web->before[pipe->rate]) + fabs(pipe->change) : 0;
        add_to_stock(web, pipe->from, -pipe->change, size);
        add_to_stock(web, pipe->to, pipe->change, size);
    }
}

static double result_with(OxWeb *web, guint node, const OxScoreInput *input, double x, double old)
{
    web->before[input->slot] = x;
    ox_web_run_slice(web, input);
    return ox_web_limit(web, ox_web_scored(web, node)->kind == OX_SCORE_FORMULA ? node : OX_NO_NODE,
                        web->before[ox_web_scored(web, node)->result], input->slot, old);
}

/* Computing with the old value last also puts the row back as it was, but for rounding, which must
 * not reach those who read the result. */
static OxStrength score_input(OxWeb *web, guint node, const OxScoreInput *input,
                              const double *after)
{
    const OxScoreNode *target = ox_web_scored(web, node);
    double old = web->before[input->slot], dx = ox_change(old, after[input->slot]);
    double dz =
        change_in(web, after, target->kind == OX_SCORE_FORMULA ? target->slot : target->result);
    if (dx == 0 || dz == 0)
        return OX_STRENGTH_NONE;

    double kept = web->before[target->result];
    double moved = result_with(web, node, input, after[input->slot], old);
    double unmoved = result_with(web, node, input, old, old);
    web->before[target->result] = kept;
    return ox_link_score(ox_change(unmoved, moved), dx, dz);
}

static OxStrength score_pipe(const OxWeb *web, const OxScoreNode *stock, guint edge)
{
    const OxScoreInput *input = &g_array_index(web->inputs, OxScoreInput, edge);
    double change = g_array_index(web->pipes, OxScorePipe, input->pipe).change;
    gboolean drains = g_array_index(web->edges, OxWebEdge, edge).kind == OX_EDGE_DRAINS;

    return ox_link_score(drains ? -change : change, change, ox_sure(stock->net, stock->traffic));
}

static OxStrength score_edge(OxWeb *web, guint edge, const OxState *state)
{
    guint node = g_array_index(web->edges, OxWebEdge, edge).to;
    const OxScoreNode *target = ox_web_scored(web, node);
    OxScoreInput *input = &g_array_index(web->inputs, OxScoreInput, edge);
    OxStrength by_input, by_time;

    switch (target->kind) {
    case OX_SCORE_FORMULA:
    case OX_SCORE_INTEGRAL:
        return score_input(web, node, input, state->values);
    case OX_SCORE_STORE:
        return input->pending;
    case OX_SCORE_STOCK:
        return score_pipe(web, target, edge);
    case OX_SCORE_OUTPUT:
        return change_in(web, state->values, input->slot) != 0 ? OX_STRENGTH_ONE : OX_STRENGTH_NONE;
    default:
        ox_web_score_lag(web, target, state, &by_input, &by_time);
        return ox_strength_stronger(input->slot == target->result ? by_input : OX_STRENGTH_NONE,
                                    input->slot == target->time ? by_time : OX_STRENGTH_NONE);
    }
}

const OxStrength *ox_web_end_step(OxWeb *web, const OxSim *sim)
{
    const OxState *state = ox_sim_state(sim);

    find_stirring(web, state->values);
    sum_pipes(web, state->values);
    for (guint edge = 0; edge < web->edges->len; edge++) {
        guint node = g_array_index(web->edges, OxWebEdge, edge).to;
        const OxScoreNode *target = ox_web_scored(web, node);
        OxScoreInput *input = &g_array_index(web->inputs, OxScoreInput, edge);

        web->scores[edge] =
            web->stirs[target->part] ? score_edge(web, edge, state) : OX_STRENGTH_NONE;
        if (target->kind == OX_SCORE_STORE)
            input->pending = score_input(web, node, input, state->values);
    }
    return web->scores;
}
