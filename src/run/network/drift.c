#include "run/network/drift.h"

#include "model/network/components.h"
#include "model/network/quantities/quantity.h"

#include <glib/gi18n.h>

/* Well above what Newton's method leaves: of the greatest value in the same unit, and absolutely.
 */
#define SHARE 1e-7
#define FLOOR 1e-11

/* The variable that is not 0 while the part's store changes, or -1. */
static int filling_of(const OxComponent *component)
{
    switch (component->role) {
    case OX_ROLE_CAPACITANCE:
    case OX_ROLE_TANK:
        return ox_component_variable_of_terminal(component, 0) + 1;
    case OX_ROLE_INDUCTANCE:
        return 0;
    case OX_ROLE_MASS:
        return ox_component_find_variable(component, "a");
    default:
        return -1;
    }
}

/* From a unit to the greatest size (double) of the values in it. */
static GHashTable *measure(const OxModel *model, const OxColumns *columns, const double *row)
{
    GHashTable *sizes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        const OxComponent *component = ox_part_component(part);
        int first = ox_columns_find(columns, part->item.id);
        for (guint i = 0; i < ox_component_n_variables(component); i++) {
            const char *unit = ox_component_variable(component, i)->unit;
            if (!unit)
                continue;
            if (!g_hash_table_contains(sizes, unit))
                g_hash_table_insert(sizes, (gpointer)unit, g_new0(double, 1));
            double *size = g_hash_table_lookup(sizes, unit);
            *size = fmax(*size, fabs(row[first + i]));
        }
    }
    return sizes;
}

gboolean ox_check_at_rest(const OxModel *model, const OxColumns *columns, const double *row,
                          GPtrArray *problems)
{
    g_autoptr(GHashTable) sizes = measure(model, columns, row);
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        int filling = filling_of(ox_part_component(part));
        if (filling < 0)
            continue;
        const OxVariable *variable = ox_component_variable(ox_part_component(part), filling);
        const double *size = g_hash_table_lookup(sizes, variable->unit);
        double value = row[ox_columns_find(columns, part->item.id) + filling];
        if (fabs(value) <= FLOOR + SHARE * *size)
            continue;
        char shown[OX_QUANTITY_SIZE];
        ox_problems_add(problems, OX_SEVERITY_ERROR, part->item.id,
                        _("There is no operating point: “%s” never comes to rest, as nothing "
                          "balances its %s of %s."),
                        part->name, _(variable->title),
                        ox_quantity_show(shown, value, variable->unit, 4));
        return FALSE;
    }
    return TRUE;
}
