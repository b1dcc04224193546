#include "model/network/names.h"

#include "model/network/numbers.h"

#include <glib/gi18n.h>

static gboolean is_word(const char *at)
{
    return *at == '_' || g_unichar_isalnum(g_utf8_get_char(at));
}

static const char *end_of_word(const char *at)
{
    while (*at && is_word(at))
        at = g_utf8_next_char(at);
    return at;
}

gboolean ox_part_check_name(const char *name, GError **error)
{
    if (*end_of_word(name) || g_unichar_isdigit(g_utf8_get_char(name)))
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                            _("A part’s name has only letters, digits and underscores, and does "
                              "not start with a digit."));
    else if (g_str_equal(name, "time"))
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID,
                            _("The name “time” is taken by the clock."));
    else
        return TRUE;
    return FALSE;
}

char *ox_network_unused_name(const OxModel *model, const char *stem)
{
    for (guint number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s%u", stem, number);
        if (!ox_model_find_key(model, name))
            return g_steal_pointer(&name);
    }
}

/* A word after a point is a member, and one before a bracket a function. */
static char *rename_words(const char *text, GHashTable *renames, const OxComponent *own)
{
    GString *result = g_string_new(NULL);
    for (const char *at = text, *end; *at; at = end) {
        end = is_word(at) ? end_of_word(at) : g_utf8_next_char(at);
        g_autofree char *word = g_strndup(at, end - at);
        gboolean is_own =
            own && *end != '.' &&
            (g_strcmp0(word, own->law_of) == 0 || ox_rule_kind_find_number(&own->rule, word) >= 0);
        gboolean is_name = (at == text || at[-1] != '.') && *end != '(' && !is_own;
        const char *other = is_name ? g_hash_table_lookup(renames, word) : NULL;
        g_string_append(result, other ? other : word);
    }
    return g_string_free(result, FALSE);
}

static void respell_lines(char **text, GHashTable *renames, const OxComponent *component)
{
    if (!*text)
        return;
    g_auto(GStrv) lines = g_strsplit(*text, "\n", -1);
    for (guint i = 0; lines[i]; i++) {
        g_autofree char *line = lines[i];
        int head = (int)strcspn(line, "=~");
        g_autofree char *rest = rename_words(
            line + head, renames, g_str_has_prefix(line, OX_LAW_KEY " =") ? component : NULL);
        lines[i] = g_strdup_printf("%.*s%s", head, line, rest);
    }
    g_free(*text);
    *text = g_strjoinv("\n", lines);
}

void ox_part_respell(OxElement *draft, GHashTable *renames)
{
    respell_lines(&draft->expressions, renames, ox_part_component(draft));
    respell_lines(&draft->starts, renames, NULL);
}

void ox_network_respell(OxModel *model, const char *old_name, const char *new_name)
{
    g_autoptr(GHashTable) renames = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_insert(renames, (gpointer)old_name, (gpointer)new_name);
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (!part->expressions && !part->starts)
            continue;
        OxElement *draft = ox_item_copy(part);
        ox_part_respell(draft, renames);
        ox_model_put(model, draft);
    }
}

const OxElement *ox_network_find_variable(const OxModel *model, const char *name, guint *variable)
{
    const char *point = strchr(name, '.');
    g_autofree char *head = g_strndup(name, point ? (gsize)(point - name) : strlen(name));
    const OxElement *part = ox_model_find(model, head);
    const OxComponent *component = ox_part_component(part);
    if (!component || !point != (component->role == OX_ROLE_OUTPUT))
        return NULL;
    int index = point ? ox_component_find_variable(component, point + 1) : 0;
    *variable = MAX(index, 0);
    return index < 0 ? NULL : part;
}

char *ox_part_dup_variable_name(const OxElement *part, guint variable)
{
    const OxComponent *component = ox_part_component(part);
    if (component->role == OX_ROLE_OUTPUT)
        return g_strdup(part->name);
    return g_strconcat(part->name, ".", ox_component_variable(component, variable)->name, NULL);
}
