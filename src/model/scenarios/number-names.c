#include "model/scenarios/number-names.h"

#include "expr/error.h"
#include "model/cell-numbers.h"
#include "model/rules.h"
#include "model/scenarios/scenarios.h"

#include <glib/gi18n.h>

/* The element of "name" or "name[a, b]", and where in the text its subscripts begin. A name may
 * itself hold square brackets, so the longest is tried first. */
static const OxElement *find_element(const OxModel *model, const char *text,
                                     const char **subscripts)
{
    const OxElement *element = ox_model_find(model, text);
    *subscripts = "";
    g_autofree char *name = g_str_has_suffix(text, "]") ? g_strdup(text) : NULL;
    for (char *open = NULL; !element && name && (open = strrchr(name, '['));) {
        *open = '\0';
        *subscripts = text + (open - name);
        element = ox_model_find(model, name);
    }
    return element;
}

static const char *bare_key(const OxElement *element)
{
    const char *key = element->kind == OX_STOCK ? "initial" : ox_element_main_number(element);
    return key ? key : "value";
}

static char *key_of_cell(const OxModel *model, const OxElement *array, const char *number,
                         const char *subscripts, GError **error)
{
    g_autoptr(OxCells) cells = ox_cells_new(model, array);
    const char *own = array->kind == OX_STOCK ? "initial" : "value";
    g_autofree char *typed = g_strconcat(own, subscripts, NULL);
    int cell = cells ? ox_cells_of_key(cells, array, typed) : -1;
    if (cell < 0)
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” has no single cell %s."),
                    array->name, subscripts);
    else if (number && !g_str_equal(number, own))
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    _("The cells of “%s” have no number “%s” of their own."), array->name, number);
    else
        return ox_cells_number_key(cells, array, cell);
    return NULL;
}

char *ox_number_key_read(const OxModel *model, const char *text)
{
    return g_strstrip(ox_model_settings(model)->network ? g_strdup(text)
                                                        : g_ascii_strdown(text, -1));
}

/* A name may itself hold a point, so the whole text is tried first. */
char *ox_number_name_read(const OxModel *model, const char *text, OxId *element, GError **error)
{
    g_autofree char *name = g_strchomp(g_strdup(text));
    g_autofree char *number = NULL;
    const char *subscripts;
    const OxElement *owner = find_element(model, name, &subscripts);
    char *point = owner ? NULL : strrchr(name, '.');
    if (point) {
        *point = '\0';
        number = ox_number_key_read(model, point + 1);
        owner = find_element(model, g_strchomp(name), &subscripts);
    }
    if (!owner) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("There is no element named “%s”."), text);
        return NULL;
    }
    *element = owner->item.id;
    g_autofree char *key = *subscripts ? key_of_cell(model, owner, number, subscripts, error)
                                       : g_strdup(number ? number : bare_key(owner));
    if (!key || (!(number && strchr(number, '[')) && ox_model_can_assign(model, *element, key)))
        return g_steal_pointer(&key);
    if (number)
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” has no number “%s”."), owner->name,
                    number);
    else
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” has no number to set."), text);
    return NULL;
}

static gboolean reads_back(const OxModel *model, const char *name, OxId element, const char *key)
{
    OxId found = 0;
    g_autofree char *read = ox_number_name_read(model, name, &found, NULL);
    return found == element && g_strcmp0(read, key) == 0;
}

/* A rule's first number is named too, so that it cannot be taken for that of another rule. */
char *ox_number_name(const OxModel *model, OxId element, const char *key)
{
    const OxElement *owner = ox_model_element(model, element);
    const char *subscripts = strchr(key, '[');
    gboolean is_bare = subscripts || g_str_equal(key, "value") || g_str_equal(key, "initial");
    g_autofree char *bare = g_strconcat(owner->name, subscripts, NULL);
    if (is_bare && reads_back(model, bare, element, key))
        return g_steal_pointer(&bare);
    g_autofree char *full = g_strconcat(owner->name, ".", key, NULL);
    return reads_back(model, full, element, key) ? g_steal_pointer(&full) : NULL;
}
