#include "cli/vars.h"

#include "cli/options.h"
#include "model/cells.h"
#include "model/lookups.h"

#include <glib/gi18n.h>

static void refuse_variable(const OxElement *part, const OxCells *cells, const char *variable)
{
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; cells && i < ox_cells_count(cells); i++) {
        g_autofree char *label = ox_cells_label(cells, i);
        g_string_append_printf(known, "%s%s", i ? ", " : "", label);
    }
    if (cells)
        ox_usage_error(_("--var: “%s” has no variable “%s”. It has %s."), part->name, variable,
                       known->str);
    else
        ox_usage_error(_("--var: “%s” has no variables to choose from."), part->name);
}

/* As ox_option_cells(), but a network's names are "R1", "R1.v" or "R1.*". */
static const OxElement *find_var(const OxModel *model, const char *text, GArray **picked)
{
    if (!ox_model_settings(model)->network)
        return ox_option_cells("--var", model, text, picked);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *variable;
    const OxElement *part = ox_cells_find_part(model, valid, &variable);
    part = part ? part : ox_option_element("--var", model, valid);
    if (!part)
        return NULL;
    g_autoptr(OxCells) cells = ox_cells_new(model, part);
    *picked = cells ? ox_cells_pick(cells, variable) : NULL;
    if (cells ? (*picked)->len > 0 : !variable && ox_element_has_columns(part))
        return part;
    refuse_variable(part, cells, variable);
    return NULL;
}

gboolean ox_option_check_vars(const OxModel *model, char **names)
{
    for (; names && *names; names++) {
        g_autoptr(GArray) cells = NULL;
        if (!find_var(model, *names, &cells))
            return FALSE;
    }
    return TRUE;
}

void ox_option_choose_vars(const OxModel *model, const OxColumns *columns, char **names,
                           GArray *chosen)
{
    for (; names && *names; names++) {
        g_autoptr(GArray) cells = NULL;
        OxId id = find_var(model, *names, &cells)->item.id;
        for (guint i = 0; i < (cells ? cells->len : ox_columns_n_cells(columns, id)); i++) {
            guint column =
                ox_columns_find(columns, id) + (cells ? g_array_index(cells, guint, i) : i);
            g_array_append_val(chosen, column);
        }
    }
}

GArray *ox_option_dup_columns(const OxModel *model, const OxColumns *columns, char **names)
{
    GArray *chosen = g_array_new(FALSE, FALSE, sizeof(guint));
    ox_option_choose_vars(model, columns, names, chosen);
    for (guint i = 0; !names && i < ox_columns_count(columns); i++) {
        if (!ox_element_is_lookup(ox_model_element(model, ox_columns_element(columns, i))))
            g_array_append_val(chosen, i);
    }
    return chosen;
}
