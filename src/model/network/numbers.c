#include "model/network/numbers.h"

#include <glib/gi18n.h>

static GStrv split_lines(const char *text)
{
    return g_strsplit(text ? text : "", "\n", -1);
}

/* What follows "key = " in the line, or NULL. */
static const char *text_after(const char *line, const char *key)
{
    return g_str_has_prefix(line, key) && g_str_has_prefix(line + strlen(key), " = ")
               ? line + strlen(key) + 3
               : NULL;
}

char *ox_part_dup_expression(const OxElement *part, const char *key)
{
    g_auto(GStrv) lines = part->expressions ? split_lines(part->expressions) : NULL;
    for (guint i = 0; lines && lines[i]; i++)
        if (text_after(lines[i], key))
            return g_strdup(text_after(lines[i], key));
    return NULL;
}

static void append_line(char **lines, const char *head, const char *sign, const char *text)
{
    g_autofree char *flat = g_strstrip(g_strdelimit(g_strdup(text), "\r\n", ' '));
    g_autofree char *all =
        g_strconcat(*lines ? *lines : "", *lines ? "\n" : "", head, sign, flat, NULL);
    ox_text_set(lines, all);
}

void ox_part_set_expression(OxElement *draft, const char *key, const char *text)
{
    g_auto(GStrv) lines = split_lines(draft->expressions);
    ox_text_set(&draft->expressions, NULL);
    for (guint i = 0; lines[i]; i++)
        if (!text_after(lines[i], key))
            append_line(&draft->expressions, "", "", lines[i]);
    if (!text)
        return;
    append_line(&draft->expressions, key, " = ", text);
    int index = ox_rule_kind_find_number(draft->rule.kind, key);
    if (index >= 0)
        draft->rule.numbers[index] = NAN;
}

static void clear_start(gpointer start)
{
    g_free(((OxStart *)start)->variable);
    g_free(((OxStart *)start)->text);
}

static gboolean read_start(const OxElement *part, const char *line, GArray *starts, GError **error)
{
    gsize length = strcspn(line, "=~");
    g_autofree char *head = g_strstrip(g_strndup(line, length));
    gboolean is_slope = g_str_has_prefix(head, "der(") && g_str_has_suffix(head, ")");
    g_autofree char *variable =
        g_strstrip(is_slope ? g_strndup(head + 4, strlen(head) - 5) : g_strdup(head));
    if (!line[length] || (is_slope && line[length] == '~')) {
        g_set_error(
            error, OX_ERROR, OX_ERROR_INVALID,
            _("“%s” is no start value. Write “v = 1”, “v ~ 1” for a guess, or “der(v) = 0”."),
            line);
        return FALSE;
    }
    if (ox_component_find_variable(ox_part_component(part), variable) < 0) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” has no variable “%s”."), part->name,
                    variable);
        return FALSE;
    }
    OxStartKind plain = line[length] == '~' ? OX_START_GUESSED : OX_START_IMPOSED;
    OxStart start = {is_slope ? OX_START_SLOPE : plain, g_steal_pointer(&variable),
                     g_strstrip(g_strdup(line + length + 1))};
    g_array_append_val(starts, start);
    return TRUE;
}

GArray *ox_part_dup_starts(const OxElement *part, GError **error)
{
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(OxStart));
    g_array_set_clear_func(starts, clear_start);
    g_auto(GStrv) lines = split_lines(part->starts);
    for (guint i = 0; lines[i]; i++)
        if (*g_strstrip(lines[i]) && !read_start(part, lines[i], starts, error))
            return NULL;
    return g_steal_pointer(&starts);
}

void ox_part_add_start(OxElement *draft, OxStartKind kind, const char *variable, const char *text)
{
    g_autofree char *head = g_strdup_printf(kind == OX_START_SLOPE ? "der(%s)" : "%s", variable);
    append_line(&draft->starts, head, kind == OX_START_GUESSED ? " ~ " : " = ", text);
}
