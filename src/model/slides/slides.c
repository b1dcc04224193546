#include "model/slides/slides.h"

#include "model/views.h"

guint ox_model_n_slides(const OxModel *model)
{
    return ox_model_items(model, OX_ITEM_SLIDE)->len;
}

const OxSlide *ox_model_slide(const OxModel *model, guint place)
{
    const GPtrArray *slides = ox_model_items(model, OX_ITEM_SLIDE);
    return place < slides->len ? slides->pdata[place] : NULL;
}

static void swap_slides(OxModel *model, guint one, guint other)
{
    OxSlide *first = ox_item_copy(ox_model_slide(model, one));
    OxSlide *second = ox_item_copy(ox_model_slide(model, other));
    OxId id = first->item.id;
    first->item.id = second->item.id;
    second->item.id = id;
    ox_model_put(model, first);
    ox_model_put(model, second);
}

void ox_model_move_slide(OxModel *model, guint from, guint to)
{
    for (; from < to; from++)
        swap_slides(model, from, from + 1);
    for (; from > to; from--)
        swap_slides(model, from, from - 1);
}

void ox_model_insert_slide(OxModel *model, guint place, OxSlide *draft)
{
    guint last = ox_model_n_slides(model);
    ox_model_put(model, draft);
    ox_model_move_slide(model, last, MIN(place, last));
}

void ox_model_clear_slides(OxModel *model)
{
    for (guint place = ox_model_n_slides(model); place-- > 0;)
        ox_model_remove(model, ox_model_slide(model, place)->item.id);
}

static GHashTable *pages_in_use(const OxModel *model)
{
    GHashTable *pages = g_hash_table_new(NULL, NULL);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        g_hash_table_add(pages, GUINT_TO_POINTER(element->view));
    OX_FOR_EACH(OxGhost, ghost, ox_model_items(model, OX_ITEM_GHOST))
        g_hash_table_add(pages, GUINT_TO_POINTER(ghost->view));
    OX_FOR_EACH(OxNote, note, ox_model_items(model, OX_ITEM_NOTE))
        g_hash_table_add(pages, GUINT_TO_POINTER(note->view));
    OX_FOR_EACH(OxModule, module, ox_model_items(model, OX_ITEM_MODULE))
        g_hash_table_add(pages, GUINT_TO_POINTER(module->view));
    if (g_hash_table_size(pages) == 0)
        g_hash_table_add(pages, GUINT_TO_POINTER(0));
    return pages;
}

static void add_pages(GPtrArray *slides, const OxModel *model)
{
    g_autoptr(GHashTable) pages = pages_in_use(model);
    for (guint place = 0; place < ox_model_n_views(model); place++) {
        OxId view = ox_model_view_at(model, place);
        if (!g_hash_table_contains(pages, GUINT_TO_POINTER(view)))
            continue;
        OxSlide *slide = ox_item_new(OX_ITEM_SLIDE);
        slide->view = view;
        if (g_hash_table_size(pages) > 1)
            slide->caption = g_strdup(ox_model_view_name(model, view));
        g_ptr_array_add(slides, slide);
    }
}

GPtrArray *ox_model_slides_to_present(const OxModel *model)
{
    GPtrArray *slides = g_ptr_array_new_with_free_func((GDestroyNotify)ox_item_unref);
    OX_FOR_EACH(OxSlide, slide, ox_model_items(model, OX_ITEM_SLIDE))
        g_ptr_array_add(slides, (gpointer)ox_item_ref(slide));
    if (slides->len == 0)
        add_pages(slides, model);
    return slides;
}

/* `fresh`, unless it is NULL, gets those that the set did not have. */
static void gather_own(const OxSlide *slide, GHashTable *set, GArray *fresh)
{
    const GArray *lists[] = {slide->reveals, slide->loop, slide->notes};
    for (guint k = 0; k < G_N_ELEMENTS(lists); k++) {
        for (guint i = 0; lists[k] && i < lists[k]->len; i++) {
            OxId id = g_array_index(lists[k], OxId, i);
            if (g_hash_table_add(set, GUINT_TO_POINTER(id)) && fresh)
                g_array_append_val(fresh, id);
        }
    }
}

static gboolean reveals_anything(const GPtrArray *slides)
{
    OX_FOR_EACH(OxSlide, slide, slides) {
        if (slide->everything || (slide->reveals && slide->reveals->len > 0) ||
            (slide->notes && slide->notes->len > 0))
            return TRUE;
    }
    return FALSE;
}

GHashTable *ox_slides_revealed(const GPtrArray *slides, guint place)
{
    if (!reveals_anything(slides))
        return NULL;
    g_autoptr(GHashTable) revealed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i <= place && i < slides->len; i++) {
        const OxSlide *slide = slides->pdata[i];
        if (slide->everything)
            return NULL;
        gather_own(slide, revealed, NULL);
    }
    return g_steal_pointer(&revealed);
}

GArray *ox_slide_dup_own(const OxSlide *slide)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GArray *own = g_array_new(FALSE, FALSE, sizeof(OxId));
    gather_own(slide, seen, own);
    return own;
}

/* A member of a module is also seen wherever the module's symbol is. */
static gboolean is_seen_on(const OxModel *model, OxId item, OxId view)
{
    const OxElement *element = ox_model_element(model, item);
    if (!element)
        return ox_model_view_of(model, item) == view;
    for (const OxModule *module = ox_model_get(model, OX_ITEM_MODULE, element->module); module;
         module = ox_model_get(model, OX_ITEM_MODULE, module->parent)) {
        if (module->view == view)
            return TRUE;
    }
    return ox_model_picture_on(model, item, view) != 0;
}

OxId ox_slide_page(const OxSlide *slide, const OxModel *model)
{
    g_autoptr(GArray) own = ox_slide_dup_own(slide);
    for (guint i = 0; i < own->len; i++) {
        if (is_seen_on(model, g_array_index(own, OxId, i), slide->view))
            return slide->view;
    }
    return own->len > 0 ? ox_model_view_of(model, g_array_index(own, OxId, 0)) : slide->view;
}
