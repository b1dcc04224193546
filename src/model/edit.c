/* Edits of the diagram's structure: elements, their names, flows' ends and links. */
#include "model/edit.h"

#include "expr/name.h"
#include "model/model-private.h"
#include "model/modules.h"
#include "model/network/names.h"

#include <glib/gi18n.h>

#define FIRST_LEVEL 100

G_GNUC_PRINTF(2, 3) static gboolean refuse(GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(OX_ERROR, OX_ERROR_INVALID, format, args));
    va_end(args);
    return FALSE;
}

static const char *name_of(const OxModel *model, OxId element)
{
    return ox_model_element(model, element)->name;
}

char *ox_model_unused_name(const OxModel *model, const char *base)
{
    char *name = g_strdup(base);
    for (guint number = 2; ox_model_find(model, name); number++) {
        g_free(name);
        name = g_strdup_printf(ox_model_settings(model)->network ? "%s_%u" : "%s %u", base, number);
    }
    return name;
}

gboolean ox_model_check_name(const OxModel *model, OxId element, const char *name, GError **error)
{
    g_autofree char *key = ox_model_name_key(model, name);
    if (!*key)
        return refuse(error, _("A name cannot be empty."));
    if (ox_model_settings(model)->network && !ox_part_check_name(key, error))
        return FALSE;
    const OxElement *holder = ox_model_find_key(model, key);
    if (holder && holder->item.id != element)
        return refuse(error, _("Another element is already called “%s”."), holder->name);
    return TRUE;
}

gboolean ox_model_rename(OxModel *model, OxId element, const char *name, GError **error)
{
    const OxElement *old = ox_model_element(model, element);
    g_autofree char *old_key = g_strdup(old->key);
    g_autofree char *trimmed = g_strstrip(ox_module_qualify_typed(model, old->module, name));
    if (!ox_model_check_name(model, element, trimmed, error))
        return FALSE;
    if (!*ox_module_shorten(model, old->module, trimmed))
        return refuse(error, _("A name cannot be empty."));
    if (strcmp(trimmed, name_of(model, element)) == 0)
        return TRUE;
    ox_model_set_text(model, element, "name", trimmed);
    if (ox_model_settings(model)->network)
        ox_network_respell(model, old_key, trimmed);
    else
        ox_model_respell(model, old_key, element);
    return TRUE;
}

OxId ox_model_add_element(OxModel *model, OxElementKind kind, const char *name, OxId view,
                          OxPoint at)
{
    static const char *const stand_ins[] = {
        [OX_STOCK] = N_("Stock"), [OX_FLOW] = N_("flow"), [OX_CONVERTER] = N_("variable")};
    OxElement *draft = ox_item_new(OX_ITEM_ELEMENT);
    g_autofree char *key = ox_name_key(name ? name : "");
    draft->kind = kind;
    draft->module = ox_view_module(model, view);
    g_autofree char *full =
        ox_module_qualify_typed(model, draft->module, *key ? name : _(stand_ins[kind]));
    draft->name = ox_model_unused_name(model, full);
    draft->view = view;
    draft->at = at;
    if (kind == OX_STOCK) {
        draft->initial = FIRST_LEVEL;
        draft->min = 0;
    } else if (!ox_model_settings(model)->sketch) {
        ox_rule_change_kind(&draft->rule, ox_rule_kind_at(0));
        draft->rule.automatic = TRUE;
    }
    return ox_model_put(model, draft);
}

gboolean ox_model_check_flow_ends(const OxModel *model, OxId from, OxId to, GError **error)
{
    const OxId ends[] = {from, to};
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
        const OxElement *end = ox_model_element(model, ends[i]);
        if (ends[i] && !end)
            return refuse(error, _("A flow starts and ends at a stock or a cloud."));
        if (end && end->kind != OX_STOCK)
            return refuse(error, _("“%s” is not a stock, so nothing can flow in or out of it."),
                          end->name);
    }
    if (from && from == to)
        return refuse(error, _("A flow cannot leave and enter the same stock."));
    return TRUE;
}

gboolean ox_model_set_flow_ends(OxModel *model, OxId flow, OxId from, OxId to, GError **error)
{
    if (!ox_model_check_flow_ends(model, from, to, error))
        return FALSE;
    OxElement *draft = ox_item_copy(ox_model_element(model, flow));
    draft->from = from;
    draft->to = to;
    /* A flow that nobody has worked on yet takes the dimensions of its stock. */
    if (draft->rule.automatic && !draft->dimensions && (from || to))
        ox_text_set(&draft->dimensions, ox_model_element(model, from ? from : to)->dimensions);
    ox_model_put(model, draft);
    return TRUE;
}

gboolean ox_model_check_link_removal(const OxModel *model, OxId link, GError **error)
{
    const OxLink *old = ox_model_link(model, link);
    if (old && ox_link_is_named(model, old))
        return refuse(error, _("The formula of “%s” uses “%s”. Edit the formula instead."),
                      name_of(model, old->to), name_of(model, old->from));
    return TRUE;
}

gboolean ox_model_check_link(const OxModel *model, OxId link, OxId from, OxId to, GError **error)
{
    if (!ox_model_element(model, from) || !ox_model_element(model, to))
        return refuse(error, _("A link joins two variables, stocks or flows."));
    const OxLink *twin = ox_model_find_link(model, from, to);
    if (twin && twin->item.id != link)
        return refuse(error, _("“%s” is already linked to “%s”."), name_of(model, from),
                      name_of(model, to));
    return twin || ox_model_check_link_removal(model, link, error);
}

gboolean ox_model_check_sign(const OxModel *model, OxId link, OxSign sign, GError **error)
{
    const OxLink *old = ox_model_link(model, link);
    OxSign given = ox_link_formula_sign(model, old);
    if (given != OX_SIGN_UNKNOWN && given != sign)
        return refuse(error, _("This sign follows from the formula of “%s”."),
                      name_of(model, old->to));
    return TRUE;
}

OxId ox_model_add_link(OxModel *model, OxId from, OxId to, OxSign sign, GError **error)
{
    if (!ox_model_check_link(model, 0, from, to, error))
        return 0;
    OxLink *draft = ox_item_new(OX_ITEM_LINK);
    draft->from = from;
    draft->to = to;
    draft->sign = sign;
    return ox_model_put(model, draft);
}

gboolean ox_model_reattach_link(OxModel *model, OxId link, OxId from, OxId to, GError **error)
{
    if (!ox_model_check_link(model, link, from, to, error))
        return FALSE;
    OxLink *draft = ox_item_copy(ox_model_link(model, link));
    if (draft->from != from)
        draft->from_ghost = 0;
    if (draft->to != to)
        draft->to_ghost = 0;
    draft->from = from;
    draft->to = to;
    ox_model_put(model, draft);
    return TRUE;
}

void ox_model_set_text(OxModel *model, OxId id, const char *key, const char *text)
{
    const OxItem *item = ox_model_item(model, id);
    const OxItemClass *class = ox_item_class(item->type);
    for (const OxField *field = class->fields; field < class->fields + class->n_fields; field++) {
        if (field->type == OX_FIELD_TEXT && strcmp(field->key, key) == 0) {
            OxItem *draft = ox_item_copy(item);
            ox_text_set(&OX_FIELD_OF(char *, draft, field), text);
            ox_model_put(model, draft);
            return;
        }
    }
    g_return_if_reached();
}
