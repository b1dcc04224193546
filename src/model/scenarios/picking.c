#include "model/scenarios/picking.h"

#include "expr/error.h"
#include "expr/number.h"
#include "model/cell-formulas.h"
#include "model/cell-numbers.h"
#include "model/expansion.h"
#include "model/rules-numbers.h"
#include "model/scenarios/number-names.h"
#include "model/scenarios/scenarios.h"

#include <glib/gi18n.h>

#define refuse(error, ...) (g_set_error(error, OX_ERROR, OX_ERROR_INVALID, __VA_ARGS__), FALSE)

const OxElement *ox_pick_element(const OxModel *model, const char *name, GError **error)
{
    const OxElement *element = ox_model_find(model, name);
    if (!element)
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("There is no element named “%s”."), name);
    return element;
}

/* A name may itself end in square brackets, so the shortest subscripts are tried first. */
static const OxElement *find_with_pattern(const OxModel *model, const char *text, char **pattern)
{
    const OxElement *element = ox_model_find(model, text);
    g_autofree char *name = g_strchomp(g_strdup(text));
    gsize end = strlen(name);
    *pattern = NULL;
    if (element || ox_model_settings(model)->network || !g_str_has_suffix(name, "]"))
        return element;
    for (gsize open = end; open-- > 0;) {
        if (name[open] != '[')
            continue;
        name[open] = '\0';
        element = ox_model_find(model, name);
        if (element) {
            *pattern = g_strndup(text + open + 1, end - open - 2);
            break;
        }
    }
    return element;
}

/* A column's own heading always names its cell, even if a member holds a comma. */
static void pick_by_heading(const OxModel *model, const OxElement *array, const char *pattern,
                            GArray *picked)
{
    const OxShape *shape = ox_expansion_shape(ox_model_expand(model), array->item.id);
    g_autofree char *wanted = g_strconcat("[", pattern, "]", NULL);
    for (guint cell = 0; cell < shape->n_cells && picked->len == 0; cell++) {
        g_autofree char *heading = ox_shape_name_cell(shape, "", cell);
        if (g_str_equal(heading, wanted))
            g_array_append_val(picked, cell);
    }
}

/* "name" or "name[a, *]". */
static const OxElement *pick_cells(const OxModel *model, const char *text, GArray **picked,
                                   GError **error)
{
    g_autofree char *pattern = NULL;
    const OxElement *element = find_with_pattern(model, text, &pattern);
    *picked = NULL;
    if (!pattern)
        return ox_pick_element(model, text, error);

    g_autoptr(OxCells) cells = ox_cells_new(model, element);
    g_autoptr(GArray) found = cells ? ox_cells_pick(cells, pattern) : NULL;
    if (found && found->len == 0)
        pick_by_heading(model, element, pattern, found);
    if (!found || found->len == 0) {
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” has no cell [%s]."), element->name,
                    pattern);
        return NULL;
    }
    *picked = g_steal_pointer(&found);
    return element;
}

static void refuse_variable(const OxElement *part, const OxCells *cells, const char *variable,
                            GError **error)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; cells && i < ox_cells_count(cells); i++) {
        g_autofree char *label = ox_cells_label(cells, i);
        g_string_append_printf(known, "%s%s", i ? ", " : "", label);
    }
    if (cells)
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” has no variable “%s”. It has %s."),
                    part->name, variable, known->str);
    else
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("“%s” has no variables to choose from."),
                    part->name);
}

const OxElement *ox_pick_values(const OxModel *model, const char *text, GArray **picked,
                                GError **error)
{
    if (!ox_model_settings(model)->network)
        return pick_cells(model, text, picked, error);
    const char *variable;
    const OxElement *part = ox_cells_find_part(model, text, &variable);
    part = part ? part : ox_pick_element(model, text, error);
    *picked = NULL;
    if (!part)
        return NULL;
    g_autoptr(OxCells) cells = ox_cells_new(model, part);
    *picked = cells ? ox_cells_pick(cells, variable) : NULL;
    if (cells ? (*picked)->len > 0 : !variable && ox_element_has_columns(part))
        return part;
    refuse_variable(part, cells, variable, error);
    return NULL;
}

/* A name may itself hold a dot, so the whole name is tried first. */
const OxElement *ox_pick_number(const OxModel *model, const char *text, char **key, GArray **picked,
                                GError **error)
{
    g_autofree char *name = g_strdup(text);
    g_autofree char *pattern = NULL;
    char *dot = find_with_pattern(model, name, &pattern) ? NULL : strrchr(name, '.');
    *key = dot ? ox_number_key_read(model, dot + 1) : NULL;
    if (dot)
        *dot = '\0';
    return pick_cells(model, name, picked, error);
}

const char *ox_picked_number_unit(const OxElement *part, const char *key)
{
    const OxRuleNumber *number =
        ox_element_rule_number(part, key ? key : ox_element_main_number(part));
    return number && number->unit ? number->unit : part->units;
}

static gboolean set_number(OxModel *model, const OxElement *element, const char *key, double value,
                           GError **error)
{
    OxElement *draft = ox_item_copy(element);
    if (!key && element->kind == OX_STOCK)
        key = "initial";
    if (ox_element_is_list_of_numbers(model, element))
        ox_rule_init(&draft->rule, ox_rule_kind_find("constant"));
    const char *number = key ? key : ox_element_main_number(draft);
    if (number && ox_element_set_number(draft, number, value)) {
        ox_model_put(model, draft);
        return TRUE;
    }
    ox_item_unref(draft);
    return key ? refuse(error, _("“%s” has no number “%s”."), element->name, key)
               : refuse(error, _("“%s” has no number to set."), element->name);
}

/* A rule's other numbers, and a stock's limits, are the same in every cell. */
static gboolean set_cells(OxModel *model, const OxElement *array, const GArray *picked,
                          const char *key, double value, GError **error)
{
    g_autoptr(OxCells) cells = ox_cells_new(model, array);
    g_autofree double *numbers = ox_cells_dup_numbers(cells, array);
    gboolean is_stock = array->kind == OX_STOCK;
    if (key && !g_str_equal(key, is_stock ? "initial" : "value"))
        return refuse(error, _("The cells of “%s” have no number “%s” of their own."), array->name,
                      key);
    for (guint i = 0; i < picked->len; i++) {
        guint cell = g_array_index(picked, guint, i);
        g_autofree char *title = ox_cells_title(cells, cell, array->name);
        if (isnan(numbers[cell]) && !(is_stock && array->formula))
            return refuse(error, _("“%s” has no number to set."), title);
    }
    char text[OX_NUMBER_SIZE];
    OxId id = array->item.id;
    for (guint i = 0; i < picked->len; i++)
        ox_model_set_cell(model, id, g_array_index(picked, guint, i), ox_number_write(text, value),
                          NULL);
    return TRUE;
}

gboolean ox_picked_number_set(OxModel *model, const OxElement *element, const char *key,
                              const GArray *picked, double value, GError **error)
{
    return picked ? set_cells(model, element, picked, key, value, error)
                  : set_number(model, element, key, value, error);
}
