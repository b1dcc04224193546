/* An export that was edited elsewhere is read from its standard part. What nobody touched then gets
 * back the rules and forms that XMILE could not say. */
#include "formats/xmile/reader.h"
#include "formats/xmile/seal.h"
#include "model/explorations.h"
#include "model/tables.h"

#include <glib/gi18n.h>

typedef struct {
    OxModel *model;
    const OxModel *source;
    guint *family_of;    /* by id in `model`, from 1; or 0 */
    gboolean *is_barred; /* by family */
} Restorer;

/* The rest of an element, such as its place and its words, is the file's. */
static const char *const looks[] = {"name", "from", "to",   "units",    "comment", "view",
                                    "at",   "size", "pipe", "label_at", "module",  NULL};

static const OxElement *twin(const OxModel *model, const OxElement *element)
{
    return element ? ox_model_find_key(model, element->key) : NULL;
}

/* The id in the model of an element of the source; or 0. */
static OxId twin_id(const Restorer *self, OxId id)
{
    const OxElement *element = twin(self->model, ox_model_element(self->source, id));
    return element ? element->item.id : 0;
}

static void bar_if_helper(const Restorer *self, const OxElement *used, const OxElement *user)
{
    guint family = used ? self->family_of[used->item.id] : 0;
    if (family && family != self->family_of[user->item.id] && !twin(self->source, used))
        self->is_barred[family] = TRUE;
}

static gboolean refers(const OxField *field)
{
    return field->type == OX_FIELD_ID && field->target == OX_ITEM_ELEMENT;
}

/* A helper has to stay if somebody has put it to another use. */
static void check_uses(const Restorer *self, const OxElement *user)
{
    for (guint i = 0; user->mentions && i < user->mentions->len; i++) {
        const char *key = g_array_index(user->mentions, OxMention, i).key;
        bar_if_helper(self, ox_model_find_key(self->model, key), user);
    }
    const OxItemClass *class = ox_item_class(OX_ITEM_ELEMENT);
    for (const OxField *field = class->fields; field < class->fields + class->n_fields; field++)
        if (refers(field))
            bar_if_helper(self, ox_model_element(self->model, OX_FIELD_OF(OxId, user, field)),
                          user);
}

/* A rule is nothing without its inputs. */
static void check_inputs(const Restorer *self, const OxElement *element)
{
    const OxElement *original = twin(self->source, element);
    if (!original)
        return;
    g_autoptr(GPtrArray) links = ox_model_links_into(self->source, original->item.id);
    OX_FOR_EACH(OxLink, link, links)
        self->is_barred[self->family_of[element->item.id]] |= !twin_id(self, link->from);
}

static OxId restore_table(const Restorer *self, OxId id)
{
    const OxTable *table = ox_model_table(self->source, id);
    const OxTable *present = table ? ox_model_find_table(self->model, table->name) : NULL;
    if (!table || present)
        return present ? present->item.id : 0;
    OxTable *draft = ox_item_copy(table);
    draft->item.id = 0;
    return ox_model_put(self->model, draft);
}

static void swap_members(OxElement *a, OxElement *b, const OxField *field)
{
    gsize size = field->type == OX_FIELD_POINT ? sizeof(OxPoint)
                 : field->type == OX_FIELD_ID  ? sizeof(OxId)
                                               : sizeof(gpointer);
    OxPoint kept;
    memcpy(&kept, G_STRUCT_MEMBER_P(a, field->offset), size);
    memcpy(G_STRUCT_MEMBER_P(a, field->offset), G_STRUCT_MEMBER_P(b, field->offset), size);
    memcpy(G_STRUCT_MEMBER_P(b, field->offset), &kept, size);
}

static void restore_meaning(const Restorer *self, const OxElement *original, OxId id)
{
    OxElement *draft = ox_item_copy(original);
    OxElement *read = ox_item_copy(ox_model_element(self->model, id));
    const OxItemClass *class = ox_item_class(OX_ITEM_ELEMENT);
    for (const OxField *field = class->fields; field < class->fields + class->n_fields; field++) {
        if (g_strv_contains(looks, field->key))
            swap_members(draft, read, field);
        else if (refers(field))
            OX_FIELD_OF(OxId, draft, field) = twin_id(self, OX_FIELD_OF(OxId, draft, field));
    }
    /* A stock that was edited has the say in which of its outflows is served first. */
    if (read->from && self->family_of[read->from] != self->family_of[id] &&
        ox_model_element(self->model, read->from)->shortage == OX_SHORTAGE_PRIORITY)
        draft->priority = read->priority;
    draft->colour = read->colour;
    ox_item_unref(read);
    draft->item.id = id;
    draft->rule.table = restore_table(self, original->rule.table);
    ox_model_put(self->model, draft);
}

/* A rule reads every link, so one that was drawn elsewhere and is not in the equation must go. */
static void restore_links(const Restorer *self, const OxElement *original, OxId id)
{
    g_autoptr(GPtrArray) drawn = ox_model_links_into(self->model, id);
    OX_FOR_EACH(OxLink, link, drawn) {
        const OxElement *from = twin(self->source, ox_model_element(self->model, link->from));
        if (original->rule.kind && !original->formula &&
            !(from && ox_model_find_link(self->source, from->item.id, original->item.id)))
            ox_model_remove(self->model, link->item.id);
    }
    g_autoptr(GPtrArray) links = ox_model_links_into(self->source, original->item.id);
    OX_FOR_EACH(OxLink, link, links) {
        OxId from = twin_id(self, link->from);
        const OxLink *present = ox_model_find_link(self->model, from, id);
        OxLink *draft = present ? ox_item_copy(present) : ox_item_new(OX_ITEM_LINK);
        draft->from = from;
        draft->to = id;
        draft->sign = link->sign;
        ox_text_set(&draft->comment, link->comment);
        ox_model_put(self->model, draft);
    }
}

static void restore_sliders(const Restorer *self, const OxElement *original, OxId id)
{
    g_autoptr(GPtrArray) sliders =
        ox_model_referrers(self->source, original->item.id, OX_ITEM_SLIDER);
    OX_FOR_EACH(OxSlider, slider, sliders) {
        if (ox_model_find_slider(self->model, id, slider->number))
            continue;
        OxSlider *draft = ox_item_copy(slider);
        draft->item.id = 0;
        draft->element = id;
        ox_model_put(self->model, draft);
    }
}

static void restore_element(const Restorer *self, OxId id)
{
    const OxElement *original = twin(self->source, ox_model_element(self->model, id));
    if (!original) {
        ox_model_remove(self->model, id);
        return;
    }
    restore_meaning(self, original, id);
    restore_links(self, original, id);
    restore_sliders(self, original, id);
    if (ox_model_settings(self->source)->stop_when == original->item.id)
        OX_MODEL_SET(self->model, OxSettings, OX_SETTINGS_ID, stop_when, id);
}

static void mark_families(const Restorer *self, const GPtrArray *families)
{
    for (guint i = 0; i < families->len; i++) {
        const GPtrArray *family = families->pdata[i];
        OX_FOR_EACH(xmlNode, variable, family) {
            g_autofree char *spelling = ox_xml_attribute(variable, "name");
            g_autofree char *name = ox_xmile_plain_name(spelling ? spelling : "");
            const OxElement *element = ox_model_find(self->model, name);
            if (element)
                self->family_of[element->item.id] = i + 1;
        }
    }
}

static void remove_empty_views(OxModel *model)
{
    for (OxId id = 1; id < ox_model_id_limit(model); id++) {
        gboolean is_empty = ox_model_get(model, OX_ITEM_VIEW, id) != NULL;
        for (OxItemType type = 0; is_empty && type < OX_N_ITEM_TYPES; type++) {
            g_autoptr(GPtrArray) shown = ox_model_referrers(model, id, type);
            is_empty = shown->len == 0;
        }
        if (is_empty)
            ox_model_remove(model, id);
    }
}

static OxId map_by_name(OxId element, gconstpointer restorer)
{
    return twin_id(restorer, element);
}

void ox_xmile_restore(OxModel *model, xmlNode *root, GPtrArray *problems)
{
    g_autoptr(OxModel) source = ox_xmile_read_source(root);
    if (!source)
        return;
    g_autoptr(GPtrArray) families = ox_xmile_intact_families(root);
    OxId limit = ox_model_id_limit(model);
    g_autofree guint *family_of = g_new0(guint, limit);
    g_autofree gboolean *is_barred = g_new0(gboolean, families->len + 1);
    const Restorer self = {model, source, family_of, is_barred};

    mark_families(&self, families);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        check_uses(&self, element);
        check_inputs(&self, element);
    }
    for (OxId id = 1; id < limit; id++)
        if (family_of[id] && !is_barred[family_of[id]] && ox_model_element(model, id))
            restore_element(&self, id);
    remove_empty_views(model);
    ox_model_adopt_explorations(model, source, map_by_name, &self);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, seed, ox_model_settings(source)->seed);
    OX_MODEL_SET(model, OxSettings, OX_SETTINGS_ID, notation, ox_model_settings(source)->notation);
    ox_problems_add_at(problems, OX_SEVERITY_NOTE, ox_xml_line(ox_xml_child(root, "header")),
                       _("The file has been edited since Oxbow exported it. What was changed is "
                         "read from its equations, with any helper variables."));
}
