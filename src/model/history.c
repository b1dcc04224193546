#include "model/edit.h"
#include "model/lock.h"
#include "model/model-private.h"

typedef struct {
    OxId id;
    const OxItem *before, *after;
} Swap;

typedef struct {
    char *label;
    GArray *swaps;    /* one for each item touched */
    guint64 revision; /* of the model after this step */
} Step;

struct OxHistory {
    GPtrArray *done, *undone;
    Step *open;
    GHashTable *places; /* id → 1 + its place among the open step's swaps */
    guint depth;
    guint64 last_revision;
    OxChange unannounced;
    OxModelListener listener;
    OxRefusalListener refusal_listener;
    gpointer listener_data;
    OxModelFinisher finisher;
};

static void clear_swap(gpointer data)
{
    Swap *swap = data;
    ox_item_unref(swap->before);
    ox_item_unref(swap->after);
}

static Step *step_new(const char *label)
{
    Step *step = g_new0(Step, 1);
    step->label = g_strdup(label ? label : "");
    step->swaps = g_array_new(FALSE, FALSE, sizeof(Swap));
    g_array_set_clear_func(step->swaps, clear_swap);
    return step;
}

static void step_free(gpointer data)
{
    Step *step = data;
    g_free(step->label);
    g_array_unref(step->swaps);
    g_free(step);
}

static OxChange step_change(const Step *step)
{
    OxChange change = OX_CHANGE_NONE;
    for (guint i = 0; i < step->swaps->len; i++) {
        const Swap *swap = &g_array_index(step->swaps, Swap, i);
        change |= ox_item_compare(swap->before, swap->after);
    }
    return change;
}

static Step *last_of(const GPtrArray *steps)
{
    return steps->len ? steps->pdata[steps->len - 1] : NULL;
}

OxHistory *ox_history_new(void)
{
    OxHistory *history = g_new0(OxHistory, 1);
    history->done = g_ptr_array_new_with_free_func(step_free);
    history->undone = g_ptr_array_new_with_free_func(step_free);
    history->places = g_hash_table_new(NULL, NULL);
    return history;
}

void ox_history_free(OxHistory *history)
{
    g_ptr_array_unref(history->done);
    g_ptr_array_unref(history->undone);
    g_hash_table_unref(history->places);
    g_clear_pointer(&history->open, step_free);
    g_free(history);
}

void ox_history_record(OxHistory *history, OxId id, const OxItem *before, const OxItem *after)
{
    if (!history->open)
        return;
    history->unannounced |= ox_item_compare(before, after);
    GArray *swaps = history->open->swaps;
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(history->places, GUINT_TO_POINTER(id)));
    if (!place) {
        Swap swap = {id, ox_item_ref(before), NULL};
        place = g_array_append_val(swaps, swap)->len;
        g_hash_table_insert(history->places, GUINT_TO_POINTER(id), GUINT_TO_POINTER(place));
    }
    Swap *swap = &g_array_index(swaps, Swap, place - 1);
    ox_item_unref(swap->after);
    swap->after = ox_item_ref(after);
}

void ox_model_begin(OxModel *model, const char *label)
{
    if (model->history->depth++ == 0)
        model->history->open = step_new(label);
}

gboolean ox_model_in_transaction(const OxModel *model)
{
    return model->history->open != NULL;
}

/* Listeners also hear of a step that ends with no further change, as what can be undone changes. */
static void tell_listener(OxHistory *history)
{
    OxChange change = history->unannounced;
    history->unannounced = OX_CHANGE_NONE;
    if (history->listener)
        history->listener(change, history->listener_data);
}

void ox_model_announce(OxModel *model)
{
    if (model->history->unannounced)
        tell_listener(model->history);
}

static Step *close_step(OxHistory *history)
{
    history->depth = 0;
    g_hash_table_remove_all(history->places);
    return g_steal_pointer(&history->open);
}

static void refit_target(OxModel *model, const OxItem *item)
{
    if (item && item->type == OX_ITEM_LINK)
        ox_model_refit(model, ((const OxLink *)item)->to);
}

static void follow_through(OxModel *model)
{
    const Step *step = model->history->open;
    if (!(step_change(step) & OX_CHANGE_NUMBERS))
        return;
    for (guint i = 0, n_edited = step->swaps->len; i < n_edited; i++) {
        Swap swap = g_array_index(step->swaps, Swap, i);
        refit_target(model, swap.before);
        refit_target(model, swap.after);
    }
    ox_model_settle(model);
    if (model->history->finisher)
        model->history->finisher(model);
}

/* Swaps are replayed in order and undone in reverse, so an item may appear in both halves. */
static void absorb(Step *step, Step *later)
{
    g_array_append_vals(step->swaps, later->swaps->data, later->swaps->len);
    g_array_set_clear_func(later->swaps, NULL);
    step_free(later);
}

static gboolean was_locked(const OxModel *model)
{
    const OxHistory *history = model->history;
    guint place =
        GPOINTER_TO_UINT(g_hash_table_lookup(history->places, GUINT_TO_POINTER(OX_SETTINGS_ID)));
    return place ? ((const OxSettings *)g_array_index(history->open->swaps, Swap, place - 1).before)
                       ->locked
                 : ox_model_is_locked(model);
}

static gboolean breaks_lock(const OxModel *model)
{
    const GArray *swaps = model->history->open->swaps;
    for (guint i = 0, count = was_locked(model) ? swaps->len : 0; i < count; i++) {
        const Swap *swap = &g_array_index(swaps, Swap, i);
        if (!ox_lock_allows(model, swap->before, swap->after))
            return TRUE;
    }
    return FALSE;
}

static void commit(OxModel *model, gboolean amend)
{
    OxHistory *history = model->history;
    if (history->depth == 0 || --history->depth > 0)
        return;
    if (breaks_lock(model)) {
        ox_model_cancel(model);
        if (history->refusal_listener)
            history->refusal_listener(history->listener_data);
        return;
    }
    history->depth = 1;
    follow_through(model);
    Step *step = close_step(history);
    if (step_change(step)) {
        if (amend && last_of(history->done))
            absorb(last_of(history->done), step);
        else
            g_ptr_array_add(history->done, step);
        last_of(history->done)->revision = ++history->last_revision;
        g_ptr_array_set_size(history->undone, 0);
    } else {
        step_free(step);
    }
    tell_listener(history);
}

void ox_model_commit(OxModel *model)
{
    commit(model, FALSE);
}

void ox_model_commit_amending(OxModel *model)
{
    commit(model, TRUE);
}

static void replay(OxModel *model, const Step *step, gboolean forwards)
{
    guint length = step->swaps->len;
    for (guint i = 0; i < length; i++) {
        const Swap *swap = &g_array_index(step->swaps, Swap, forwards ? i : length - 1 - i);
        ox_model_store(model, swap->id, forwards ? swap->after : swap->before);
    }
    model->history->unannounced |= step_change(step);
}

void ox_model_cancel(OxModel *model)
{
    Step *step = close_step(model->history);
    if (!step)
        return;
    replay(model, step, FALSE);
    step_free(step);
    tell_listener(model->history);
}

static const char *label_of_last(const OxHistory *history, const GPtrArray *steps)
{
    return !history->open && last_of(steps) ? last_of(steps)->label : NULL;
}

const char *ox_model_undo_label(const OxModel *model)
{
    return label_of_last(model->history, model->history->done);
}

const char *ox_model_redo_label(const OxModel *model)
{
    return label_of_last(model->history, model->history->undone);
}

static void travel(OxModel *model, GPtrArray *from, GPtrArray *to, gboolean forwards)
{
    if (!label_of_last(model->history, from))
        return;
    Step *step = g_ptr_array_steal_index(from, from->len - 1);
    g_ptr_array_add(to, step);
    replay(model, step, forwards);
    tell_listener(model->history);
}

void ox_model_undo(OxModel *model)
{
    travel(model, model->history->done, model->history->undone, FALSE);
}

void ox_model_redo(OxModel *model)
{
    travel(model, model->history->undone, model->history->done, TRUE);
}

guint64 ox_model_revision(const OxModel *model)
{
    const Step *step = last_of(model->history->done);
    return step ? step->revision : 0;
}

void ox_model_set_listener(OxModel *model, OxModelListener listener, gpointer data)
{
    model->history->listener = listener;
    model->history->listener_data = data;
}

void ox_model_set_refusal_listener(OxModel *model, OxRefusalListener listener)
{
    model->history->refusal_listener = listener;
}

void ox_model_set_finisher(OxModel *model, OxModelFinisher finisher)
{
    model->history->finisher = finisher;
}
