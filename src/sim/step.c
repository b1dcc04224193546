/* A step of a single run, and the chores of a step, which lanes too do run by run. */
#include "sim/discrete.h"
#include "sim/limiter.h"
#include "sim/state.h"

#define WIDTH 1
#define EACH_LANE(lane) for (gsize lane = 0; (lane) < WIDTH; (lane)++)
typedef OxState Runs;

#include "sim/step-rules.h"

/* Pipelines take in the row's values, and go on giving their old output through the stages. */
static void feed_pipelines(OxState *state)
{
    OxQueue *queue = state->queues;

    OX_EACH(const OxPipeline, pipeline, state->program->pipelines) {
        state->queued[queue->first + queue->head] = state->values[pipeline->feed];
        queue->head = queue->head + 1 == queue->length ? 0 : queue->head + 1;
        queue++;
    }
}

static void empty_pipelines(OxState *state)
{
    const OxQueue *queue = state->queues;

    OX_EACH(const OxPipeline, pipeline, state->program->pipelines) {
        state->values[pipeline->out] = state->queued[queue->first + queue->head];
        queue++;
    }
}

static inline void do_chore(OxState *state, OxChore chore)
{
    if (chore == OX_CHORE_FEED) {
        feed_pipelines(state);
        ox_memories_feed(state->program, state->memories, state->values);
    } else if (chore == OX_CHORE_MACHINES) {
        ox_machines_advance(state->program, state->machines, state->values);
    } else if (chore == OX_CHORE_COUNTS) {
        ox_state_mend_counts(state);
    } else {
        empty_pipelines(state);
        ox_memories_give(state->program, state->memories, state->values);
    }
}

gboolean ox_state_evaluate(OxState *state)
{
    const OxProgram *program = state->program;

    ox_tape_run_on_pieces(&program->quick_step, state->values, state->pieces);
    return ox_limiter_limit(program, &program->step, state->values, state->levels);
}

static void evaluate(OxState *state)
{
    ox_state_evaluate(state);
}

void ox_state_do_chore(OxState *state, OxChore chore)
{
    do_chore(state, chore);
}

void ox_state_step(OxState *state, OxMethod method)
{
    /* One more than is needed, so that a tape without tables is not counted again. */
    if (!state->pieces)
        state->pieces = g_new0(OxPiece, ox_tape_count_lookups(&state->program->quick_step) + 1);
    ox_state_note_holds(state);
    take_step(state, method);
}
