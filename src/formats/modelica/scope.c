/* Looking names up as Modelica does: in the model, then in each class round it, then in the
 * packages that the file is within, and last from the top. */
#include "formats/modelica/reader.h"

#include "model/network/names.h"

#define MOST_ALIAS_STEPS 16
#define LONGEST_FULL_NAME 200

/* What the library's own packages import, for a model that lies within them. */
static const struct {
    const char *name, *package;
} library_imports[] = {
    {"SI", "Modelica.Units.SI"},
    {"NonSI", "Modelica.Units.NonSI"},
    {"Cv", "Modelica.Units.Conversions"},
};

static gconstpointer find_in(const char *package, gsize length, const char *name, OxMoFinder find)
{
    if (length > LONGEST_FULL_NAME)
        return NULL;
    g_autofree char *full = g_strdup_printf("%.*s.%s", (int)length, package, name);
    return find(full);
}

static gconstpointer find_within(const char *within, const char *name, OxMoFinder find)
{
    gsize head = ox_mo_head_length(name);
    if (!g_str_has_prefix(within, "Modelica") || (within[8] && within[8] != '.'))
        return NULL;
    for (guint i = 0; name[head] && i < G_N_ELEMENTS(library_imports); i++) {
        const char *package = library_imports[i].package;
        if (strncmp(name, library_imports[i].name, head) == 0 && !library_imports[i].name[head])
            return find_in(package, strlen(package), name + head + 1, find);
    }
    gconstpointer found = NULL;
    for (gsize length = strnlen(within, LONGEST_FULL_NAME); !found && length > 0; length--)
        if (!within[length] || within[length] == '.')
            found = find_in(within, length, name, find);
    return found;
}

static gconstpointer resolve_from(const OxMoReader *reader, const OxMoClass *scope,
                                  const char *name, OxMoFinder find, guint steps)
{
    if (*name == '.')
        return find(name + 1);
    g_autofree char *head = g_strndup(name, ox_mo_head_length(name));
    for (; scope; scope = scope->outer) {
        const char *meaning = g_hash_table_lookup(scope->aliases, head);
        if (meaning) {
            g_autofree char *longer = g_strconcat(meaning, name + strlen(head), NULL);
            return *meaning && steps < MOST_ALIAS_STEPS
                       ? resolve_from(reader, scope, longer, find, steps + 1)
                       : NULL;
        }
        OX_FOR_EACH(char, package, scope->wildcards) {
            gconstpointer found = find_in(package, strlen(package), name, find);
            if (found)
                return found;
        }
    }
    gconstpointer found = find(name);
    return found ? found : find_within(reader->outline->within, name, find);
}

gconstpointer ox_mo_resolve(const OxMoReader *reader, const char *name, OxMoFinder find)
{
    return resolve_from(reader, reader->class, name, find, 0);
}

OxMoSymbol *ox_mo_find_symbol(const OxMoReader *reader, const char *name, const char **member)
{
    gsize length = ox_mo_head_length(name);
    g_autofree char *head = g_strndup(name, length);
    *member = name[length] ? name + length + 1 : NULL;
    return g_hash_table_lookup(reader->by_name, head);
}

static char *dup_plain_name(const char *like)
{
    GString *name = g_string_new(NULL);
    for (const char *at = like; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (letter != '\'')
            g_string_append_unichar(name, g_unichar_isalnum(letter) ? letter : '_');
    }
    if (!name->len || !ox_part_check_name(name->str, NULL))
        g_string_prepend_c(name, '_');
    return g_string_free(name, FALSE);
}

char *ox_mo_make_name(OxMoReader *reader, const char *like)
{
    g_autofree char *stem = dup_plain_name(like);
    char *name = g_strdup(stem);
    /* Each name remembers the last number that was tried after it, so none is tried twice. */
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(reader->renamed, stem));
    while (g_hash_table_contains(reader->by_name, name) ||
           g_hash_table_contains(reader->renamed, name)) {
        g_free(name);
        name = g_strdup_printf("%s_%u", stem, ++number + 1);
    }
    g_hash_table_insert(reader->renamed, g_strdup(name), NULL);
    g_hash_table_insert(reader->renamed, g_steal_pointer(&stem), GUINT_TO_POINTER(number));
    return name;
}
