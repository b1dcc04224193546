#include "cli/vars.h"

#include "cli/options.h"
#include "model/lookups.h"
#include "model/scenarios/picking.h"

static const OxElement *find_var(const OxModel *model, const char *text, GArray **picked)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autoptr(GError) error = NULL;
    const OxElement *element = ox_pick_values(model, valid, picked, &error);
    ox_option_refuse("--var", error);
    return element;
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
