#include "model/predictions/veil.h"

#include "model/forms.h"
#include "model/machine-sources.h"
#include "model/predictions/predictions.h"

typedef struct {
    GHashTable *hidden;
    GArray *waiting; /* OxId, whose effects have yet to be followed */
} Spread;

/* One whose curve is gone could never be revealed, and so hides nothing. */
static gboolean is_pending(const OxModel *model, const OxPrediction *prediction)
{
    OxSeries series;
    return !prediction->revealed && ox_prediction_series(model, prediction, &series);
}

gboolean ox_model_has_hidden(const OxModel *model)
{
    OX_FOR_EACH(OxPrediction, prediction, ox_model_items(model, OX_ITEM_PREDICTION)) {
        if (is_pending(model, prediction))
            return TRUE;
    }
    return FALSE;
}

static void reach(const Spread *spread, OxId element)
{
    if (element && g_hash_table_add(spread->hidden, GUINT_TO_POINTER(element)))
        g_array_append_val(spread->waiting, element);
}

/* A stock acts on a flow without a link where it stops that, or decides it. */
static gboolean governs(const OxElement *stock, const OxElement *flow)
{
    return (flow->from == stock->item.id &&
            (isfinite(stock->min) || ox_element_is_machine(stock))) ||
           (flow->to == stock->item.id && (isfinite(stock->max) || ox_element_is_machine(stock)));
}

static void reach_effects(const Spread *spread, const OxModel *model, const OxElement *element)
{
    g_autoptr(GPtrArray) links = ox_model_links_from(model, element->item.id);
    OX_FOR_EACH(OxLink, link, links)
        reach(spread, link->to);
    reach(spread, element->from);
    reach(spread, element->to);
    g_autoptr(GPtrArray) others = ox_model_referrers(model, element->item.id, OX_ITEM_ELEMENT);
    OX_FOR_EACH(OxElement, other, others) {
        if (governs(element, other) || ox_machine_has_source(other, element->item.id))
            reach(spread, other->item.id);
    }
}

static void hide_effects(GHashTable *hidden, const OxModel *model)
{
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(OxId));
    Spread spread = {hidden, waiting};
    OX_FOR_EACH(OxPrediction, prediction, ox_model_items(model, OX_ITEM_PREDICTION)) {
        if (!prediction->alone && is_pending(model, prediction))
            reach(&spread, prediction->element);
    }
    if (waiting->len > 0 && ox_model_settings(model)->network) {
        OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT))
            g_hash_table_add(hidden, GUINT_TO_POINTER(part->item.id));
        return;
    }
    for (guint i = 0; i < waiting->len; i++)
        reach_effects(&spread, model, ox_model_element(model, g_array_index(waiting, OxId, i)));
}

GHashTable *ox_model_dup_hidden(const OxModel *model)
{
    if (!ox_model_has_hidden(model))
        return NULL;
    GHashTable *hidden = g_hash_table_new(NULL, NULL);
    hide_effects(hidden, model);
    OX_FOR_EACH(OxPrediction, prediction, ox_model_items(model, OX_ITEM_PREDICTION)) {
        if (is_pending(model, prediction))
            g_hash_table_add(hidden, GUINT_TO_POINTER(prediction->element));
    }
    return hidden;
}

gboolean ox_model_hides(const OxModel *model, OxId element)
{
    g_autoptr(GHashTable) hidden = ox_model_dup_hidden(model);
    return ox_hidden_has(hidden, element);
}
