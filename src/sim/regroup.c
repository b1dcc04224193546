/* List scheduling: the next group is of the opcode that the longest chain of work is waiting for,
 * and takes every operation of that opcode that can be done by then. */
#include "sim/regroup.h"

#include "model/digraph.h"
#include "sim/program-private.h"

/* Groups that are this long on average have nothing to gain. */
#define LONG_GROUP 16

#define NONE G_MAXUINT

typedef struct {
    guint opcode;
    guint n_awaited; /* operands that are not computed yet */
    guint height;    /* the time from its start until all that needs it is done */
    guint next;      /* in its queue */
} Job;

/* The jobs of one opcode that can be done now. */
typedef struct {
    guint first, last;
    guint height; /* the greatest; 0 if it is empty */
} Queue;

typedef struct {
    const OxOp *ops;
    Job *jobs;
    OxDigraph *users; /* from a job to those that read its result */
    Queue queues[OX_N_OPS];
} Scheduler;

static OxDigraph *find_users(const OxTape *tape, guint n_slots, Job *jobs)
{
    g_autofree guint *makers = g_new0(guint, n_slots); /* a job plus one */
    g_autoptr(GArray) arcs = ox_array_new(sizeof(OxArc));
    guint index = 0;

    OX_EACH(const OxOp, op, tape->ops) {
        const OxSlot operands[] = {op->a, op->b, op->c};
        for (guint i = 0; i < G_N_ELEMENTS(operands); i++) {
            OxArc arc = {makers[operands[i]] - 1, index};
            if (makers[operands[i]])
                g_array_append_val(arcs, arc);
        }
        makers[op->to] = ++index;
    }
    OxDigraph *users = ox_digraph_new(index, arcs);
    for (guint arc = 0; arc < users->first[index]; arc++)
        jobs[users->targets[arc]].n_awaited++;
    return users;
}

/* Roughly, as a multiple of the time that an addition takes. */
static guint duration_of(guint opcode)
{
    if (opcode == OX_FN_POWER || opcode == OX_FN_LN || opcode == OX_FN_EXP)
        return 12;
    return opcode == OX_FN_LOOKUP ? 3 : opcode == OX_FN_DIVIDE ? 2 : 1;
}

static void describe_jobs(const Scheduler *scheduler, const OxTape *tape)
{
    const OxDigraph *users = scheduler->users;
    Job *jobs = scheduler->jobs;
    guint index = 0;

    OX_EACH(const OxOpGroup, group, tape->groups) {
        for (guint i = 0; i < group->n_ops; i++)
            jobs[index++].opcode = group->opcode;
    }
    while (index-- > 0) {
        for (guint arc = users->first[index]; arc < users->first[index + 1]; arc++)
            jobs[index].height = MAX(jobs[index].height, jobs[users->targets[arc]].height);
        jobs[index].height += duration_of(jobs[index].opcode);
    }
}

static void enqueue(Scheduler *scheduler, guint index)
{
    Job *job = &scheduler->jobs[index];
    Queue *queue = &scheduler->queues[job->opcode];

    job->next = NONE;
    if (queue->height == 0)
        queue->first = index;
    else
        scheduler->jobs[queue->last].next = index;
    queue->last = index;
    queue->height = MAX(queue->height, job->height);
}

static guint most_urgent_opcode(const Scheduler *scheduler)
{
    guint best = 0;

    for (guint opcode = 1; opcode < OX_N_OPS; opcode++)
        if (scheduler->queues[opcode].height > scheduler->queues[best].height)
            best = opcode;
    return best;
}

/* Operations run in order, so a group also takes those that its own make ready. */
static void add_group(Scheduler *scheduler, OxTape *tape)
{
    guint opcode = most_urgent_opcode(scheduler);
    Queue *queue = &scheduler->queues[opcode];
    const OxDigraph *users = scheduler->users;

    for (guint index = queue->first; index != NONE; index = scheduler->jobs[index].next) {
        ox_tape_append(tape, opcode, scheduler->ops[index]);
        for (guint arc = users->first[index]; arc < users->first[index + 1]; arc++)
            if (--scheduler->jobs[users->targets[arc]].n_awaited == 0)
                enqueue(scheduler, users->targets[arc]);
    }
    queue->height = 0;
}

OxTape ox_tape_regroup(const OxTape *tape, guint n_slots)
{
    guint n_ops = tape->ops->len;
    if (n_ops / LONG_GROUP >= tape->groups->len)
        return ox_tape_share(tape);

    g_autofree Job *jobs = g_new0(Job, n_ops);
    g_autoptr(OxDigraph) users = find_users(tape, n_slots, jobs);
    Scheduler scheduler = {(gconstpointer)tape->ops->data, jobs, users};
    OxTape regrouped = ox_tape_new();

    describe_jobs(&scheduler, tape);
    for (guint index = 0; index < n_ops; index++)
        if (jobs[index].n_awaited == 0)
            enqueue(&scheduler, index);
    while (regrouped.ops->len < n_ops)
        add_group(&scheduler, &regrouped);
    return regrouped;
}
