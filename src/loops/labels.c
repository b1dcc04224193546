#include "loops/loops.h"

static const char letters[] = {
    [OX_POLARITY_REINFORCING] = 'R',
    [OX_POLARITY_BALANCING] = 'B',
    [OX_POLARITY_UNKNOWN] = 'U',
};

/* A number stays with its loop, even an absent one, until a new loop needs it. */
typedef struct {
    guint64 fingerprint;
    guint number;
    guint last_list; /* the latest that held the loop */
} Holder;

typedef struct {
    GPtrArray *holders; /* by number, from 1 */
    GHashTable *by_fingerprint;
    guint first_free; /* no earlier holder is absent from the present list */
} Series;

struct OxLoopLabels {
    Series series[G_N_ELEMENTS(letters)];
    guint n_lists;
};

OxLoopLabels *ox_loop_labels_new(void)
{
    OxLoopLabels *labels = g_new0(OxLoopLabels, 1);
    for (gsize i = 0; i < G_N_ELEMENTS(letters); i++) {
        labels->series[i].holders = g_ptr_array_new_with_free_func(g_free);
        labels->series[i].by_fingerprint = g_hash_table_new(g_int64_hash, g_int64_equal);
    }
    return labels;
}

void ox_loop_labels_free(OxLoopLabels *labels)
{
    if (!labels)
        return;
    for (gsize i = 0; i < G_N_ELEMENTS(letters); i++) {
        g_hash_table_unref(labels->series[i].by_fingerprint);
        g_ptr_array_unref(labels->series[i].holders);
    }
    g_free(labels);
}

static guint64 scramble(guint64 bits)
{
    for (int round = 0; round < 3; round++)
        bits = (bits ^ (bits >> 31)) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return bits;
}

/* A sum over the steps, so it is the same wherever the loop starts, which a rename can change.
 * A link counts by its ends, so one that is deleted and drawn again is the same. */
static guint64 fingerprint_of(const OxLoop *loop)
{
    guint64 sum = 0;
    for (guint i = 0, before = loop->length - 1; i < loop->length; before = i++) {
        const OxLoopStep *step = &loop->steps[before];
        sum += scramble((guint64)step->element << 33 | (guint64)loop->steps[i].element << 1 |
                        (step->link != 0));
    }
    return sum;
}

OxLoop *ox_loop_list_find_twin(const OxLoopList *list, const OxLoop *loop)
{
    guint64 fingerprint = fingerprint_of(loop);
    for (guint i = 0; i < list->loops->len; i++) {
        OxLoop *other = list->loops->pdata[i];
        if (other->length == loop->length && fingerprint_of(other) == fingerprint)
            return other;
    }
    return NULL;
}

static void give_label(OxLoop *loop, Holder *holder, guint list_number)
{
    holder->last_list = list_number;
    g_snprintf(loop->label, sizeof loop->label, "%c%u", letters[loop->polarity], holder->number);
}

static Holder *claim_number(Series *series, guint64 fingerprint, guint list_number)
{
    Holder *holder;
    do {
        if (series->first_free == series->holders->len)
            g_ptr_array_add(series->holders, g_new0(Holder, 1));
        holder = g_ptr_array_index(series->holders, series->first_free++);
    } while (holder->last_list == list_number);

    if (g_hash_table_lookup(series->by_fingerprint, &holder->fingerprint) == holder)
        g_hash_table_remove(series->by_fingerprint, &holder->fingerprint);
    holder->fingerprint = fingerprint;
    holder->number = series->first_free;
    g_hash_table_replace(series->by_fingerprint, &holder->fingerprint, holder);
    return holder;
}

void ox_loop_labels_apply(OxLoopLabels *labels, OxLoopList *list)
{
    guint now = ++labels->n_lists;
    g_autofree guint64 *fingerprints = g_new(guint64, list->loops->len);
    for (guint i = 0; i < list->loops->len; i++) {
        OxLoop *loop = g_ptr_array_index(list->loops, i);
        Series *series = &labels->series[loop->polarity];
        fingerprints[i] = fingerprint_of(loop);
        Holder *holder = g_hash_table_lookup(series->by_fingerprint, &fingerprints[i]);
        loop->label[0] = '\0';
        series->first_free = 0;
        if (holder && holder->last_list != now)
            give_label(loop, holder, now);
    }
    for (guint i = 0; i < list->loops->len; i++) {
        OxLoop *loop = g_ptr_array_index(list->loops, i);
        if (!loop->label[0])
            give_label(loop, claim_number(&labels->series[loop->polarity], fingerprints[i], now),
                       now);
    }
}

static guint64 number_of(const OxLoop *loop)
{
    return g_ascii_strtoull(loop->label + 1, NULL, 10);
}

static int compare_labelled(gconstpointer left, gconstpointer right)
{
    const OxLoop *a = *(const OxLoop *const *)left, *b = *(const OxLoop *const *)right;
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    if (number_of(a) != number_of(b))
        return number_of(a) < number_of(b) ? -1 : 1;
    return (int)a->polarity - (int)b->polarity;
}

void ox_loop_list_sort_by_label(OxLoopList *list)
{
    g_ptr_array_sort(list->loops, compare_labelled);
}
