/* A long sum is compiled term by term, so a change in its first term would pass through all of its
 * operations, and scoring every term would take their square. The web computes it as a balanced
 * tree instead, in the same slots. So too for a product, a least and a greatest. */
#include "sim/scores/web-private.h"

/* Shorter ones are left, and so round just as the run does. */
#define LEAST_TERMS 32

static gboolean can_regroup(const OxMaker *maker)
{
    return maker->rank && (maker->opcode == OX_FN_ADD || maker->opcode == OX_FN_MULTIPLY ||
                           maker->opcode == OX_FN_MIN || maker->opcode == OX_FN_MAX);
}

/* By slot: whether it is only a step towards a longer sum. */
static gboolean *find_partial(const OxWeaver *weaver)
{
    const OxWeb *web = weaver->web;
    guint n_slots = web->program->numbers->len;
    g_autofree guint *n_readers = g_new0(guint, n_slots);
    gboolean *is_partial = g_new0(gboolean, n_slots);

    for (OxSlot slot = 0; slot < n_slots; slot++) {
        const OxOp *op = &weaver->makers[slot].op;
        n_readers[op->a]++;
        n_readers[op->b]++;
        n_readers[op->c]++;
    }
    OX_EACH(const OxScoreNode, node, web->scored) {
        n_readers[node->slot]++;
        n_readers[node->result]++;
    }
    for (OxSlot slot = 0; slot < n_slots; slot++) {
        const OxMaker *maker = &weaver->makers[slot];
        if (can_regroup(maker) && n_readers[maker->op.a] == 1 &&
            weaver->makers[maker->op.a].opcode == maker->opcode)
            is_partial[maker->op.a] = TRUE;
    }
    return is_partial;
}

/* Terms are taken in pairs from the front of a queue, and their sums join it at the back. The inner
 * ones are ranked just before the whole, by their height. */
static void regroup(OxWeaver *weaver, OxSlot whole, const GArray *partials)
{
    OxMaker *makers = weaver->makers;
    g_autoptr(GArray) queue = ox_array_new(sizeof(OxSlot));
    guint64 floor = makers[whole].rank - OX_RANK_SPACING;
    guint next = 0;

    g_array_append_val(queue, makers[whole].op.b);
    OX_EACH(const OxSlot, slot, partials) {
        g_array_append_val(queue, makers[*slot].op.b);
    }
    g_array_append_val(queue, makers[g_array_index(partials, OxSlot, partials->len - 1)].op.a);
    OX_EACH(const OxSlot, slot, partials) {
        OxOp op = {*slot, g_array_index(queue, OxSlot, next),
                   g_array_index(queue, OxSlot, next + 1)};
        makers[*slot].op = op;
        makers[*slot].rank = 1 + MAX(floor, MAX(makers[op.a].rank, makers[op.b].rank));
        ox_web_add_op(&weaver->web->opening, makers[whole].opcode, op);
        g_array_append_val(queue, *slot);
        next += 2;
    }
    makers[whole].op.a = g_array_index(queue, OxSlot, next);
    makers[whole].op.b = g_array_index(queue, OxSlot, next + 1);
}

void ox_weaver_regroup_sums(OxWeaver *weaver)
{
    g_autofree gboolean *is_partial = find_partial(weaver);
    g_autoptr(GArray) partials = ox_array_new(sizeof(OxSlot));

    for (OxSlot whole = 0; whole < weaver->web->program->numbers->len; whole++) {
        if (!can_regroup(&weaver->makers[whole]) || is_partial[whole])
            continue;
        g_array_set_size(partials, 0);
        for (OxSlot slot = weaver->makers[whole].op.a; is_partial[slot];
             slot = weaver->makers[slot].op.a)
            g_array_append_val(partials, slot);
        if (partials->len + 2 >= LEAST_TERMS)
            regroup(weaver, whole, partials);
    }
}
