#include "cli/vars.h"

#include "cli/options.h"

gboolean ox_option_check_vars(const OxModel *model, char **names)
{
    for (; names && *names; names++) {
        g_autoptr(GArray) cells = NULL;
        if (!ox_option_cells("--var", model, *names, &cells))
            return FALSE;
    }
    return TRUE;
}

void ox_option_choose_vars(const OxModel *model, const OxColumns *columns, char **names,
                           GArray *chosen)
{
    for (; names && *names; names++) {
        g_autoptr(GArray) cells = NULL;
        OxId id = ox_option_cells("--var", model, *names, &cells)->item.id;
        for (guint i = 0; i < (cells ? cells->len : ox_columns_n_cells(columns, id)); i++) {
            guint column =
                ox_columns_find(columns, id) + (cells ? g_array_index(cells, guint, i) : i);
            g_array_append_val(chosen, column);
        }
    }
}
