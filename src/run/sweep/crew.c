#include "run/sweep/crew.h"

#include <pthread.h>

#define POLL_MICROSECONDS 10000
#define SLOTS_PER_THREAD 4

/* Fewer runs are in hand at a time where they would otherwise take more memory than about this. */
#define MOST_BYTES 256e6
#define BYTES_PER_COLUMN 100.0

typedef struct {
    OxBatch *batch;
    gboolean ready;
} Slot;

/* Batch n goes in slot n modulo their number, once the one before it there was taken. So threads
 * never get far ahead of the caller, and memory is bounded. */
typedef struct {
    const OxCrewOrder *order;
    guint n_threads, n_lanes, n_batches, n_slots;
    Slot *slots;
    atomic_bool stop;

    pthread_mutex_t lock; /* over `ready` and what follows */
    pthread_cond_t has_room, has_batch;
    guint n_begun, n_taken;
} Crew;

static guint divide_up(guint count, guint by)
{
    return (count + by - 1) / by;
}

static void divide_work(Crew *crew, const OxSweep *sweep)
{
    const OxCrewOrder *order = crew->order;
    double run_bytes =
        BYTES_PER_COLUMN * (ox_columns_count(ox_program_columns(sweep->plan->program)) + 1) +
        (double)(SLOTS_PER_THREAD * sizeof(double)) * sweep->times->len * sweep->columns->len;
    guint at_a_time = (guint)fmax(2, fmin(order->n_runs, MOST_BYTES / run_bytes));
    guint n_threads = MIN(order->n_threads ? order->n_threads : g_get_num_processors(), at_a_time);
    crew->n_lanes =
        MIN(order->n_lanes ? order->n_lanes : OX_MAX_LANES, divide_up(at_a_time, n_threads));
    crew->n_batches = divide_up(order->n_runs, crew->n_lanes);
    crew->n_threads = MIN(n_threads, crew->n_batches);
    crew->n_slots = MIN(SLOTS_PER_THREAD * crew->n_threads, crew->n_batches);
}

static void *work(void *data)
{
    Crew *crew = data;
    pthread_mutex_lock(&crew->lock);
    while (!crew->stop && crew->n_begun < crew->n_batches) {
        if (crew->n_begun == crew->n_taken + crew->n_slots) {
            pthread_cond_wait(&crew->has_room, &crew->lock);
            continue;
        }
        guint index = crew->n_begun++, before = index * crew->n_lanes;
        Slot *slot = &crew->slots[index % crew->n_slots];
        pthread_mutex_unlock(&crew->lock);
        gboolean whole =
            ox_batch_run(slot->batch, crew->order->first + before,
                         MIN(crew->n_lanes, crew->order->n_runs - before), &crew->stop);
        pthread_mutex_lock(&crew->lock);
        slot->ready = whole;
        if (index == crew->n_taken)
            pthread_cond_signal(&crew->has_batch);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static gboolean await_a_moment(Crew *crew, const Slot *slot)
{
    gint64 due = g_get_real_time() + POLL_MICROSECONDS;
    struct timespec until = {due / G_USEC_PER_SEC, due % G_USEC_PER_SEC * 1000};
    pthread_mutex_lock(&crew->lock);
    if (!slot->ready)
        pthread_cond_timedwait(&crew->has_batch, &crew->lock, &until);
    gboolean ready = slot->ready;
    pthread_mutex_unlock(&crew->lock);
    return ready;
}

static void take_next(Crew *crew)
{
    Slot *slot = &crew->slots[crew->n_taken % crew->n_slots];
    if (!await_a_moment(crew, slot))
        return;
    crew->order->take(slot->batch, crew->order->data);
    slot->batch->progress = 0;
    pthread_mutex_lock(&crew->lock);
    slot->ready = FALSE;
    crew->n_taken++;
    pthread_cond_signal(&crew->has_room);
    pthread_mutex_unlock(&crew->lock);
}

static gboolean is_wanted(const Crew *crew)
{
    double done = crew->n_taken;
    for (guint i = 0; i < crew->n_slots; i++)
        done += crew->slots[i].batch->progress;
    return !crew->order->go_on || crew->order->go_on(done / crew->n_batches, crew->order->data);
}

/* The work goes on with as many threads as the system grants. */
static void lead(Crew *crew)
{
    g_autofree pthread_t *threads = g_new(pthread_t, crew->n_threads);
    guint n_started = 0;
    while (n_started < crew->n_threads &&
           pthread_create(&threads[n_started], NULL, work, crew) == 0)
        n_started++;
    if (n_started == 0)
        g_error("No thread could be started");

    do
        take_next(crew);
    while (crew->n_taken < crew->n_batches && is_wanted(crew));

    pthread_mutex_lock(&crew->lock);
    crew->stop = TRUE;
    pthread_cond_broadcast(&crew->has_room);
    pthread_mutex_unlock(&crew->lock);
    for (guint i = 0; i < n_started; i++)
        pthread_join(threads[i], NULL);
}

gboolean ox_crew_run(const OxSweep *sweep, const OxCrewOrder *order)
{
    if (order->n_runs == 0)
        return TRUE;
    Crew crew = {order, .lock = PTHREAD_MUTEX_INITIALIZER, .has_room = PTHREAD_COND_INITIALIZER,
                 .has_batch = PTHREAD_COND_INITIALIZER};
    divide_work(&crew, sweep);
    crew.slots = g_new0(Slot, crew.n_slots);
    for (guint i = 0; i < crew.n_slots; i++)
        crew.slots[i].batch = ox_batch_new(sweep, crew.n_lanes);
    lead(&crew);
    for (guint i = 0; i < crew.n_slots; i++)
        ox_batch_free(crew.slots[i].batch);
    g_free(crew.slots);
    pthread_cond_destroy(&crew.has_room);
    pthread_cond_destroy(&crew.has_batch);
    pthread_mutex_destroy(&crew.lock);
    return crew.n_taken == crew.n_batches;
}
