#include "run/errand.h"

#define POLL_MS 10
#define MOMENT_MS 150
#define SLOW_MS 1000

struct OxErrand {
    const OxErrandKind *kind;
    const OxModel *model;
    gpointer owner;

    gboolean wanted;
    gint64 due; /* when the wanted work may begin */
    guint timer;

    gpointer work;
    GThread *thread;
    gint64 begun;
    atomic_bool cancelled, over;
};

static gint64 now_ms(void)
{
    return g_get_monotonic_time() / 1000;
}

static gpointer compute(gpointer data)
{
    OxErrand *errand = data;
    errand->kind->compute(errand->work, &errand->cancelled);
    errand->over = TRUE;
    return NULL;
}

static void begin(OxErrand *errand)
{
    errand->wanted = FALSE;
    errand->cancelled = errand->over = FALSE;
    errand->begun = now_ms();
    errand->work = errand->kind->begin(errand->owner);
    if (errand->work)
        errand->thread = g_thread_new("oxbow-errand", compute, errand);
}

static void end(OxErrand *errand)
{
    g_thread_join(g_steal_pointer(&errand->thread));
    gpointer work = g_steal_pointer(&errand->work);
    if (!errand->cancelled)
        errand->kind->finish(errand->owner, work);
    errand->kind->free(work);
}

static void interrupt(OxErrand *errand)
{
    errand->cancelled = TRUE;
    if (errand->work && errand->kind->interrupt)
        errand->kind->interrupt(errand->work);
}

static void attend(OxErrand *errand)
{
    if (errand->work && errand->over)
        end(errand);
    else if (errand->work && errand->wanted && now_ms() - errand->begun > MOMENT_MS)
        interrupt(errand);
    else if (errand->work && !errand->cancelled && errand->kind->look)
        errand->kind->look(errand->owner, errand->work);
    if (!errand->work && errand->wanted && now_ms() >= errand->due)
        begin(errand);
}

static gboolean on_timer(gpointer data)
{
    OxErrand *errand = data;
    if (!ox_model_in_transaction(errand->model))
        attend(errand);
    if (errand->work || errand->wanted)
        return G_SOURCE_CONTINUE;
    errand->timer = 0;
    return G_SOURCE_REMOVE;
}

static void want(OxErrand *errand, guint delay_ms)
{
    errand->wanted = TRUE;
    errand->due = now_ms() + delay_ms;
    if (!errand->timer)
        errand->timer = g_timeout_add(POLL_MS, on_timer, errand);
}

void ox_errand_request(OxErrand *errand, guint delay_ms)
{
    ox_errand_cancel(errand);
    want(errand, delay_ms);
}

void ox_errand_follow(OxErrand *errand)
{
    want(errand, 0);
}

void ox_errand_cancel(OxErrand *errand)
{
    errand->wanted = FALSE;
    interrupt(errand);
}

gboolean ox_errand_is_busy(const OxErrand *errand)
{
    return errand->wanted || (errand->work && !errand->cancelled);
}

gboolean ox_errand_is_slow(const OxErrand *errand)
{
    return errand->work && now_ms() - errand->begun > SLOW_MS;
}

OxErrand *ox_errand_new(const OxErrandKind *kind, const OxModel *model, gpointer owner)
{
    OxErrand *errand = g_new0(OxErrand, 1);
    errand->kind = kind;
    errand->model = model;
    errand->owner = owner;
    return errand;
}

void ox_errand_free(OxErrand *errand)
{
    ox_errand_cancel(errand);
    if (errand->work)
        end(errand);
    g_clear_handle_id(&errand->timer, g_source_remove);
    g_free(errand);
}
