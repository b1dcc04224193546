#include "model/network/default-series.h"

#include "model/network/components.h"

#define MOST_OF_ONE_UNIT 6
#define MOST_ACROSS_VALUES 4

/* Each gives a variable of the component, or -1. */
typedef int (*Chooser)(const OxComponent *component);

static int stored(const OxComponent *component)
{
    switch (component->role) {
    case OX_ROLE_CAPACITANCE:
    case OX_ROLE_TANK:
        return 0;
    case OX_ROLE_INDUCTANCE:
        return ox_component_find_variable(component, component->through);
    case OX_ROLE_TRANSFORMER:
        return ox_component_find_variable(component, "i2");
    case OX_ROLE_MASS: /* A shaft's angle mostly just grows, and says less than its speed. */
        return MAX(ox_component_find_variable(component, "w"), 0);
    default:
        return -1;
    }
}

static int output(const OxComponent *component)
{
    return component->role == OX_ROLE_OUTPUT ? 0 : -1;
}

static int varying_source(const OxComponent *component)
{
    if (component->wave <= OX_WAVE_CONSTANT || component->role == OX_ROLE_SIGNAL_SOURCE)
        return -1;
    gboolean gives_through = component->role == OX_ROLE_THROUGH_SOURCE && component->through;
    return gives_through ? ox_component_find_variable(component, component->through) : 0;
}

static int across_value(const OxComponent *component)
{
    return component->variables[0].name && component->wave == OX_WAVE_NONE ? 0 : -1;
}

static int any_value(const OxComponent *component)
{
    return component->variables[0].name ? 0 : -1;
}

/* Puts it after the last of its unit, unless that has `most` already. */
static void insert_by_unit(const OxModel *model, GArray *list, OxSeries series, guint most)
{
    const char *unit = ox_series_units(model, series);
    guint place = list->len, count = 0;
    for (guint i = 0; i < list->len; i++) {
        if (g_strcmp0(unit, ox_series_units(model, g_array_index(list, OxSeries, i))) == 0) {
            place = i + 1;
            count++;
        }
    }
    if (count < most)
        g_array_insert_val(list, place, series);
}

/* Gives how many parts had something to offer. */
static guint add_all(const OxModel *model, GArray *list, Chooser choose, guint most)
{
    guint n_offered = 0;
    OX_FOR_EACH(OxElement, part, ox_model_items(model, OX_ITEM_ELEMENT)) {
        int variable = choose(ox_part_component(part));
        if (variable >= 0)
            insert_by_unit(model, list, (OxSeries){part->item.id, variable}, most);
        n_offered += variable >= 0;
    }
    return n_offered;
}

GArray *ox_network_default_series(const OxModel *model)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(OxSeries));
    if (!add_all(model, list, stored, MOST_OF_ONE_UNIT - 1))
        add_all(model, list, across_value, MOST_ACROSS_VALUES);
    add_all(model, list, varying_source, MOST_OF_ONE_UNIT);
    add_all(model, list, output, MOST_OF_ONE_UNIT);
    if (list->len == 0)
        add_all(model, list, any_value, MOST_ACROSS_VALUES);
    return list;
}

guint ox_series_end_of_unit(const OxModel *model, const GArray *list, guint first)
{
    guint end = first;
    while (end < list->len &&
           g_strcmp0(ox_series_units(model, g_array_index(list, OxSeries, first)),
                     ox_series_units(model, g_array_index(list, OxSeries, end))) == 0)
        end++;
    return end;
}
