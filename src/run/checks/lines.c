#include "run/checks/lines.h"

#include "expr/error.h"
#include "expr/number.h"
#include "model/network/components.h"
#include "model/network/quantities/quantity.h"
#include "model/scenarios/picking.h"

#include <glib/gi18n.h>

GStrv ox_check_lines(const char *text)
{
    g_auto(GStrv) all = g_strsplit(text ? text : "", "\n", -1);
    g_autoptr(GStrvBuilder) kept = g_strv_builder_new();
    for (char **line = all; *line; line++) {
        if (*g_strstrip(*line))
            g_strv_builder_add(kept, *line);
    }
    return g_strv_builder_end(kept);
}

char *ox_check_split_setting(char *line)
{
    char *equals = strrchr(line, '=');
    if (!equals)
        return NULL;
    *equals = '\0';
    g_strchomp(line);
    return g_strchug(equals + 1);
}

static gboolean read_value(const OxElement *element, const char *key, const char *text,
                           double *value, GError **error)
{
    if (ox_part_component(element))
        return ox_quantity_read(text, ox_picked_number_unit(element, key), value, error);
    if (ox_number_read(text, value))
        return TRUE;
    g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                _("The check sets “%s” to “%s”, which is not a number such as 2.5."), element->name,
                text);
    return FALSE;
}

static gboolean apply_setting(OxModel *model, char *line, GError **error)
{
    const char *text = ox_check_split_setting(line);
    if (!text) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("The check’s setting “%s” has no value."),
                    line);
        return FALSE;
    }
    g_autofree char *key = NULL;
    g_autoptr(GArray) picked = NULL;
    const OxElement *element = ox_pick_number(model, line, &key, &picked, error);
    double value;
    return element && read_value(element, key, text, &value, error) &&
           ox_picked_number_set(model, element, key, picked, value, error);
}

gboolean ox_check_apply_settings(OxModel *model, const char *settings, GError **error)
{
    g_auto(GStrv) lines = ox_check_lines(settings);
    for (char **line = lines; *line; line++) {
        if (!apply_setting(model, *line, error))
            return FALSE;
    }
    return TRUE;
}

/* The longest start of the line that is an element's name, before subscripts, a key or a value. */
static const OxElement *find_subject(const OxModel *model, const char *line, gsize *length)
{
    for (*length = strlen(line); *length > 0; --*length) {
        g_autofree char *name = strchr("[.=", line[*length]) ? g_strndup(line, *length) : NULL;
        const OxElement *element = name ? ox_model_find(model, g_strchomp(name)) : NULL;
        if (element)
            return element;
    }
    return NULL;
}

static gboolean respell(char **text, const OxModel *model, const OxModel *before)
{
    g_auto(GStrv) lines = ox_check_lines(*text);
    gboolean changed = FALSE;
    for (char **line = lines; *line; line++) {
        gsize length;
        const OxElement *old = find_subject(before, *line, &length);
        const OxElement *now = old ? ox_model_element(model, old->item.id) : NULL;
        if (!now || ox_model_find_key(model, old->key))
            continue;
        g_autofree char *old_line = *line;
        *line = g_strdelimit(g_strconcat(now->name, old_line + length, NULL), "\n", ' ');
        changed = TRUE;
    }
    g_autofree char *joined = g_strjoinv("\n", lines);
    if (changed)
        ox_text_set(text, joined);
    return changed;
}

static void drop_draft(gpointer draft)
{
    ox_item_unref(draft);
}

GPtrArray *ox_checks_after_renames(const OxModel *model, const OxModel *before)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(drop_draft);
    OX_FOR_EACH(OxCheck, check, ox_model_items(model, OX_ITEM_CHECK)) {
        OxCheck *draft = ox_item_copy(check);
        gboolean changed = respell(&draft->names, model, before);
        if (respell(&draft->settings, model, before) || changed)
            g_ptr_array_add(drafts, draft);
        else
            ox_item_unref(draft);
    }
    return drafts;
}
