/* The strongest paths through the stocks and flows that a smooth or a delay expands to: from its
 * input, which passes every stage, and from its time, which acts on each. */
#include "sim/scores/web-private.h"

/* A value where a step begins, and where it ends. */
typedef struct {
    double old, new;
} Move;

typedef struct {
    OxStrength by_input, by_time;
} Paths;

static double change_of(Move move)
{
    return ox_change(move.old, move.new);
}

static double size_of(Move move)
{
    return MAX(fabs(move.old), fabs(move.new));
}

static Move divide(Move amount, Move time)
{
    return (Move){amount.old / time.old, amount.new / time.new};
}

static void pass_stage(Paths *paths, OxStrength through, OxStrength from_time)
{
    paths->by_input = ox_strength_times(paths->by_input, through);
    paths->by_time = ox_strength_stronger(ox_strength_times(paths->by_time, through), from_time);
}

/* Of time → amount / time. */
static OxStrength score_time(double amount, Move time, double dz)
{
    return ox_link_score(ox_change(amount / time.old, amount / time.new), change_of(time), dz);
}

/* One flow, which closes the gap. Gives what the next stage is fed. */
static Move pass_smooth(Paths *paths, Move feed, Move stage, Move time)
{
    Move flow = divide((Move){feed.old - stage.old, feed.new - stage.new}, time);
    double dz = ox_sure(flow.new - flow.old, (size_of(feed) + size_of(stage)) / fabs(time.old));
    double dx = change_of(feed);

    pass_stage(paths, ox_link_score(dx / time.old, dx, dz),
               score_time(feed.old - stage.old, time, dz));
    return stage;
}

/* An inflow, and an outflow that drains the stage. */
static Move pass_delay(Paths *paths, Move inflow, Move stage, Move time)
{
    Move outflow = divide(stage, time);
    double d_in = change_of(inflow), d_out = change_of(outflow), d_stage = change_of(stage);
    double d_net = ox_sure(d_in - d_out, size_of(inflow) + size_of(outflow));

    pass_stage(paths,
               ox_strength_times(ox_link_score(d_in, d_in, d_net),
                                 ox_link_score(d_stage / time.old, d_stage, d_out)),
               score_time(stage.old, time, d_out));
    return outflow;
}

static double stage_in(const OxState *state, const OxScoreNode *lag, guint stage)
{
    if (lag->in_memory)
        return g_array_index(state->memories[lag->source].numbers, double, stage);
    return state->values[state->slots[lag->source + stage]];
}

void ox_web_keep_stages(OxWeb *web, const OxScoreNode *lag, const OxState *state)
{
    for (guint i = 0; i < lag->order; i++)
        web->stages[lag->first_stage + i] = stage_in(state, lag, i);
}

/* One stage that holds as much as gives the pipeline's output, and gains what the pipeline does. */
static void pass_pipeline(Paths *paths, Move feed, double output, Move time, double dt)
{
    Move length = {fmax(time.old, dt), fmax(time.new, dt)};
    double content = output * length.old;

    pass_delay(paths, feed, (Move){content, content + dt * (feed.old - output)}, length);
}

void ox_web_score_lag(const OxWeb *web, const OxScoreNode *lag, const OxState *state,
                      OxStrength *by_input, OxStrength *by_time)
{
    Move feed = {web->before[lag->result], state->values[lag->result]};
    Move time = {web->before[lag->time], state->values[lag->time]};
    Paths paths = {OX_STRENGTH_ONE, OX_STRENGTH_NONE};

    if (lag->kind == OX_SCORE_PIPELINE)
        pass_pipeline(&paths, feed, web->before[lag->slot], time, web->before[OX_SLOT_DT]);
    if (lag->kind == OX_SCORE_ECHO && change_of(feed) == 0)
        paths.by_input = OX_STRENGTH_NONE;
    for (guint i = 0; i < lag->order; i++) {
        Move stage = {web->stages[lag->first_stage + i], stage_in(state, lag, i)};
        feed = (lag->kind == OX_SCORE_SMOOTH ? pass_smooth : pass_delay)(&paths, feed, stage, time);
    }
    *by_input = paths.by_input;
    *by_time = paths.by_time;
}
