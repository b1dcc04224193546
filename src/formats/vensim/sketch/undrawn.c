/* A variable need not be on any view. A few such go beside what they feed. The rest would bury the
 * drawing, and get a view of their own, as do the four variables of the clock. */
#include "formats/vensim/reader.h"
#include "formats/vensim/sketch/stages.h"

#include <glib/gi18n.h>

#define MOST_GUESTS 12

static gboolean is_drawn(const OxElement *element)
{
    return element && ox_point_is_set(element->at);
}

/* A drawn element at the other end of one of its pipes. */
static const OxElement *find_piped(const OxModel *model, const OxElement *element)
{
    OxId id = element->item.id;
    if (is_drawn(ox_model_element(model, element->to)))
        return ox_model_element(model, element->to);
    if (is_drawn(ox_model_element(model, element->from)))
        return ox_model_element(model, element->from);
    g_autoptr(GPtrArray) flows = ox_model_referrers(model, id, OX_ITEM_ELEMENT);
    OX_FOR_EACH(OxElement, flow, flows)
        if (is_drawn(flow) && (flow->from == id || flow->to == id))
            return flow;
    return NULL;
}

/* From the key of each name in a drawn element's formula to the first such element. */
static GHashTable *find_readers(const OxModel *model)
{
    GHashTable *readers = g_hash_table_new(g_str_hash, g_str_equal);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        for (guint i = 0; is_drawn(element) && element->mentions && i < element->mentions->len;
             i++) {
            const char *key = g_array_index(element->mentions, OxMention, i).key;
            if (!g_hash_table_contains(readers, key))
                g_hash_table_insert(readers, (gpointer)key, (gpointer)element);
        }
    }
    return readers;
}

static void move_to_new_view(OxModel *model, const GArray *ids, const char *name)
{
    OxId view = ids->len ? ox_mdl_add_view(model, name) : 0;
    for (guint i = 0; i < ids->len; i++)
        OX_MODEL_SET(model, OxElement, g_array_index(ids, OxId, i), view, view);
}

static void house_strays(const OxMdlSketch *sketch, const GArray *strays)
{
    OxModel *model = sketch->model;
    OX_MDL_REMARK(sketch, ((const OxMdlView *)sketch->views->pdata[0])->line,
                  ngettext("%u variable is on no view of the diagram, and is given a place: “%s”.",
                           "%u variables are on no view of the diagram, and are given places. The "
                           "first is “%s”.",
                           strays->len),
                  strays->len, ox_model_element(model, g_array_index(strays, OxId, 0))->name);
    g_autoptr(GHashTable) readers = find_readers(model);
    g_autoptr(GArray) rest = g_array_new(FALSE, FALSE, sizeof(OxId));
    for (guint i = 0; i < strays->len; i++) {
        OxId id = g_array_index(strays, OxId, i);
        const OxElement *stray = ox_model_element(model, id);
        const OxElement *host = g_hash_table_lookup(readers, stray->key);
        if (host && stray->kind == OX_CONVERTER && strays->len <= MOST_GUESTS)
            OX_MODEL_SET(model, OxElement, id, view, host->view);
        else
            g_array_append_val(rest, id);
    }
    move_to_new_view(model, rest, "Other variables");
}

void ox_mdl_house_undrawn(const OxMdlSketch *sketch)
{
    OxModel *model = sketch->model;
    const GPtrArray *elements = ox_model_items(model, OX_ITEM_ELEMENT);
    g_autoptr(GArray) clock = g_array_new(FALSE, FALSE, sizeof(OxId));
    g_autoptr(GArray) strays = g_array_new(FALSE, FALSE, sizeof(OxId));
    gboolean any_drawn = FALSE;
    for (guint i = 0; i < elements->len; i++) {
        const OxElement *element = elements->pdata[i];
        any_drawn |= is_drawn(element);
        if (is_drawn(element))
            continue;
        const OxElement *host = find_piped(model, element);
        if (host)
            OX_MODEL_SET(model, OxElement, element->item.id, view, host->view);
        else
            g_array_append_vals(ox_mdl_is_control(element->key) ? clock : strays, &element->item.id,
                                1);
    }
    if (any_drawn && strays->len > 0)
        house_strays(sketch, strays);
    if (clock->len < elements->len)
        move_to_new_view(model, clock, "Clock");
}
