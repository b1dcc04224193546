/* Turns what is selected on the canvas into what a step reveals. */
#include "model/modules.h"
#include "model/slides/slides.h"
#include "model/views.h"

static void add_members(GArray *meant, const OxModel *model, OxId module)
{
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (ox_module_is_within(model, element->module, module))
            g_array_append_val(meant, element->item.id);
    }
}

static void add_ends(GArray *meant, const OxModel *model, OxId id)
{
    const OxLink *link = ox_model_link(model, id);
    const OxWire *wire = ox_model_get(model, OX_ITEM_WIRE, id);
    if (link)
        g_array_append_vals(meant, (OxId[]){link->from, link->to}, 2);
    if (wire)
        g_array_append_vals(meant, (OxId[]){wire->from, wire->to}, 2);
}

/* Elements and notes, perhaps more than once. */
static GArray *list_meant(const OxModel *model, const GArray *picked, gboolean with_ends)
{
    GArray *meant = g_array_new(FALSE, FALSE, sizeof(OxId));
    for (guint i = 0; i < picked->len; i++) {
        OxId id = g_array_index(picked, OxId, i);
        const OxElement *element = ox_model_pictured(model, id);
        if (element)
            g_array_append_val(meant, element->item.id);
        else if (ox_model_get(model, OX_ITEM_NOTE, id))
            g_array_append_val(meant, id);
        else if (ox_model_module(model, id))
            add_members(meant, model, id);
        else if (with_ends)
            add_ends(meant, model, id);
    }
    return meant;
}

static void add_to_set(GHashTable *set, const GArray *ids)
{
    for (guint i = 0; ids && i < ids->len; i++)
        g_hash_table_add(set, GUINT_TO_POINTER(g_array_index(ids, OxId, i)));
}

void ox_slide_reveal(OxSlide *draft, const OxModel *model, const GArray *picked)
{
    g_autoptr(GArray) meant = list_meant(model, picked, TRUE);
    g_autoptr(GHashTable) had = g_hash_table_new(NULL, NULL);
    add_to_set(had, draft->reveals);
    add_to_set(had, draft->notes);
    for (guint i = 0; i < meant->len; i++) {
        OxId id = g_array_index(meant, OxId, i);
        GArray **list = ox_model_element(model, id) ? &draft->reveals : &draft->notes;
        if (!g_hash_table_add(had, GUINT_TO_POINTER(id)))
            continue;
        if (!*list)
            *list = g_array_new(FALSE, FALSE, sizeof(OxId));
        g_array_append_val(*list, id);
    }
}

/* Says whether the list had any of them. */
static gboolean take_out(GArray **list, GHashTable *unwanted)
{
    guint length = *list ? (*list)->len : 0, kept = 0;
    for (guint i = 0; i < length; i++) {
        OxId id = g_array_index(*list, OxId, i);
        if (!g_hash_table_contains(unwanted, GUINT_TO_POINTER(id)))
            g_array_index(*list, OxId, kept++) = id;
    }
    if (kept > 0)
        g_array_set_size(*list, kept);
    else
        g_clear_pointer(list, g_array_unref);
    return kept < length;
}

void ox_slide_withhold(OxSlide *draft, const OxModel *model, const GArray *picked)
{
    g_autoptr(GArray) meant = list_meant(model, picked, FALSE);
    g_autoptr(GHashTable) unwanted = g_hash_table_new(NULL, NULL);
    add_to_set(unwanted, meant);
    take_out(&draft->reveals, unwanted);
    take_out(&draft->notes, unwanted);
    if (!take_out(&draft->loop, unwanted) || !draft->loop)
        return;
    g_autoptr(GArray) rest = g_steal_pointer(&draft->loop);
    ox_slide_reveal(draft, model, rest);
}
