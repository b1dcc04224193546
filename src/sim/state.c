#include "sim/state.h"

#include "model/forms.h"
#include "model/readiness.h"
#include "results/writer.h"

#include <glib/gi18n.h>

#define DUPLICATE(array, length) g_memdup2(array, (length) * sizeof *(array))

void ox_state_init(OxState *state, const OxProgram *program)
{
    *state = (OxState){
        .program = program,
        .values = g_memdup2(program->numbers->data, program->numbers->len * sizeof(double)),
        .n_values = program->numbers->len,
        .n_columns = ox_columns_count(program->columns),
        .machines = g_new0(OxMachineState, program->machines->len),
        .memories = ox_memories_new(program),
        .holds = g_new0(OxHold, program->ends->len),
        .queues = g_new0(OxQueue, program->pipelines->len),
    };
}

void ox_state_copy(OxState *copy, const OxState *state)
{
    *copy = *state;
    copy->values = DUPLICATE(state->values, state->n_values);
    copy->pieces = NULL;
    copy->plumbing = ox_plumbing_copy(&state->plumbing);
    copy->slots = DUPLICATE(state->slots, state->n_levels);
    copy->levels = DUPLICATE(state->levels, state->n_levels);
    copy->slopes = g_new0(double, state->n_levels);
    copy->slope_sums = g_new0(double, state->n_levels);
    copy->machines = ox_machines_copy(state->program, state->machines);
    copy->memories = ox_memories_copy(state->program, state->memories);
    copy->holds = DUPLICATE(state->holds, state->program->ends->len);
    copy->queues = DUPLICATE(state->queues, state->program->pipelines->len);
    copy->queued = DUPLICATE(state->queued, state->n_queued);
}

void ox_state_clear(OxState *state)
{
    g_free(state->values);
    g_free(state->pieces);
    ox_plumbing_clear(&state->plumbing);
    g_free(state->slots);
    g_free(state->levels);
    g_free(state->slopes);
    g_free(state->slope_sums);
    ox_machines_free(state->program, state->machines);
    ox_memories_free(state->program, state->memories);
    g_free(state->holds);
    g_free(state->queues);
    g_free(state->queued);
}

gsize ox_state_size(const OxState *state)
{
    gsize bytes = state->program->ends->len * sizeof(OxHold);

    for (guint i = 0; i < state->program->machines->len; i++)
        bytes += state->machines[i].n_parcels * sizeof(OxParcel);
    return state->n_values + state->n_queued + ox_memories_size(state->program, state->memories) +
           bytes / sizeof(double);
}

static gboolean count_stages(const OxState *state, guint *n_stages, GPtrArray *problems)
{
    OX_EACH(const OxChain, chain, state->program->chains) {
        double order = state->values[chain->order];
        if (!(order >= 1 && order + *n_stages <= OX_MAX_VALUES)) {
            ox_problems_add(problems, OX_SEVERITY_ERROR,
                            ox_owner_element(state->program, chain->owner),
                            order >= 1 ? _("The order of the smooth or delay in “%s” takes the "
                                           "model over the limit of 2,000,000 values.")
                                       : _("The order of the smooth or delay in “%s” must be at "
                                           "least 1."),
                            ox_owner_name(state->program, chain->owner));
            return FALSE;
        }
        *n_stages += (guint)order;
    }
    return TRUE;
}

static void add_level(OxState *state, OxSlot slot)
{
    state->slots[state->n_levels] = slot;
    state->levels[state->n_levels++] = state->values[slot];
}

static void add_stage(OxState *state, const OxChain *chain, OxSlot before, OxSlot slot)
{
    add_level(state, slot);
    state->plumbing.stages[state->plumbing.n_stages++] =
        (OxChainStage){before, slot, chain->stage_time};
}

gboolean ox_state_start_levels(OxState *state, GPtrArray *problems)
{
    const OxProgram *program = state->program;
    guint n_stages = 0;
    if (!count_stages(state, &n_stages, problems))
        return FALSE;

    guint n_levels = program->levels->len + n_stages;
    state->values = g_renew(double, state->values, state->n_values + n_stages);
    state->slots = g_new(OxSlot, n_levels);
    state->levels = g_new(double, n_levels);
    state->slopes = g_new0(double, n_levels);
    state->slope_sums = g_new0(double, n_levels);
    state->plumbing = ox_plumbing_new(program, n_stages);
    OX_EACH(const OxSlot, slot, program->levels) {
        add_level(state, *slot);
    }
    /* A chain starts in balance, with every stage like the last. */
    OX_EACH(const OxChain, chain, program->chains) {
        OxSlot before = chain->feed;
        for (guint stage = 1; stage < (guint)state->values[chain->order]; stage++) {
            state->values[state->n_values] = state->values[chain->last];
            add_stage(state, chain, before, state->n_values);
            before = state->n_values++;
        }
        add_stage(state, chain, before, chain->last);
    }
    return TRUE;
}

/* What could not come out before the run ends needs no room. */
static gsize queue_length(const OxState *state, const OxPipeline *pipeline, guint64 n_steps)
{
    double steps =
        floor(state->values[pipeline->time] / state->values[OX_SLOT_DT] + 0.5 + OX_STEP_ALLOWANCE);
    return (gsize)fmax(1, fmin(steps, (double)n_steps + 1));
}

static gboolean count_queued(const OxState *state, guint64 n_steps, gsize *n_queued,
                             GPtrArray *problems)
{
    OX_EACH(const OxPipeline, pipeline, state->program->pipelines) {
        gboolean has_time = !isnan(state->values[pipeline->time]);
        *n_queued += queue_length(state, pipeline, n_steps);
        if (!has_time || *n_queued > OX_RESULTS_MAX_BYTES / sizeof(double)) {
            ox_problems_add(problems, OX_SEVERITY_ERROR,
                            ox_owner_element(state->program, pipeline->owner),
                            has_time ? _("The delay in “%s” needs more than the limit of 2 GB of "
                                         "memory. Use a larger dt.")
                                     : _("The time of the delay in “%s” is not a number."),
                            ox_owner_name(state->program, pipeline->owner));
            return FALSE;
        }
    }
    return TRUE;
}

/* What was to come out after so many of the old steps. */
static double queued_at(const OxState *state, const OxQueue *queue, double steps)
{
    gsize ahead = (gsize)fmin(steps + 1e-9, (double)queue->length - 1);
    return state->queued[queue->first + (queue->head + ahead) % queue->length];
}

gboolean ox_state_fit_pipelines(OxState *state, double old_dt, guint64 n_steps, GPtrArray *problems)
{
    gsize n_queued = 0, first = 0;
    if (!count_queued(state, n_steps, &n_queued, problems))
        return FALSE;

    double *queued = g_new(double, n_queued);
    double ratio = state->values[OX_SLOT_DT] / old_dt;
    OxQueue *queue = state->queues;
    OX_EACH(const OxPipeline, pipeline, state->program->pipelines) {
        gsize length = queue_length(state, pipeline, n_steps);
        for (gsize i = 0; i < length; i++)
            queued[first + i] = state->queued ? queued_at(state, queue, (double)i * ratio)
                                              : state->values[pipeline->out];
        *queue++ = (OxQueue){first, length};
        first += length;
    }
    g_free(state->queued);
    state->queued = queued;
    state->n_queued = n_queued;
    return TRUE;
}
