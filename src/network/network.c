#include "model/network/names.h"
#include "network/network-private.h"

#include <glib/gi18n.h>

#define MAX_NAMES_IN_MESSAGE 6

static void clear_part(gpointer data)
{
    OxPart *part = data;
    g_free(part->name);
    ox_formula_free(part->law);
}

static void clear_derived(gpointer derived)
{
    ox_formula_free(((OxDerived *)derived)->formula);
}

static void clear_start(gpointer start)
{
    ox_formula_free(((OxStartValue *)start)->formula);
}

static GArray *new_list(guint size, GDestroyNotify clear)
{
    GArray *list = g_array_new(FALSE, TRUE, size);
    g_array_set_clear_func(list, clear);
    return list;
}

static void add_part(OxNetwork *network, const OxElement *element)
{
    const OxComponent *component = ox_part_component(element);
    OxPart part = {component, element->item.id, g_strdup(element->name), network->number_parts->len,
                   ox_columns_count(network->columns)};
    for (guint i = ox_rule_kind_n_numbers(&component->rule); i > 0; i--)
        g_array_append_val(network->number_parts, network->parts->len);
    for (guint i = 0, n = ox_component_n_variables(component); i < n; i++) {
        g_autofree char *name = ox_part_dup_variable_name(element, i);
        ox_columns_add(network->columns, name, part.id);
    }
    g_array_append_val(network->parts, part);
}

OxNetwork *ox_network_compile(const OxModel *model, GPtrArray *problems)
{
    g_autoptr(OxNetwork) network = g_new0(OxNetwork, 1);
    ox_shares_init(&network->shares);
    network->columns = ox_columns_new();
    network->follows_library = ox_model_settings(model)->cold_start;
    network->parts = new_list(sizeof(OxPart), clear_part);
    network->nodes = new_list(sizeof(OxNode), NULL);
    network->number_parts = new_list(sizeof(guint), NULL);
    network->derived = new_list(sizeof(OxDerived), clear_derived);
    network->outputs = new_list(sizeof(OxDerived), clear_derived);
    network->starts = new_list(sizeof(OxStartValue), clear_start);
    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT))
        add_part(network, element);
    ox_network_connect(network, model);
    return ox_network_read_expressions(network, model, problems) ? g_steal_pointer(&network) : NULL;
}

OxNetwork *ox_network_ref(OxNetwork *network)
{
    ox_shares_add(&network->shares);
    return network;
}

void ox_network_unref(OxNetwork *network)
{
    if (!ox_shares_drop(&network->shares))
        return;
    ox_columns_unref(network->columns);
    g_array_unref(network->parts);
    g_array_unref(network->nodes);
    g_array_unref(network->number_parts);
    g_array_unref(network->derived);
    g_array_unref(network->outputs);
    g_array_unref(network->starts);
    g_free(network);
}

OxColumns *ox_network_columns(const OxNetwork *network)
{
    return network->columns;
}

guint ox_network_n_numbers(const OxNetwork *network)
{
    return network->number_parts->len;
}

OxId ox_network_number(const OxNetwork *network, guint index, const char **key)
{
    const OxPart *part =
        ox_network_part(network, g_array_index(network->number_parts, guint, index));
    if (key)
        *key = part->component->rule.numbers[index - part->first_number].key;
    return part->id;
}

double *ox_network_evaluate_numbers(const OxNetwork *network, const double *numbers)
{
    double *values = g_memdup2(numbers, ox_network_n_numbers(network) * sizeof *numbers);
    OX_EACH(const OxDerived, derived, network->derived)
        if (isnan(values[derived->index]))
            values[derived->index] =
                ox_formula_evaluate(derived->formula, &(OxFormulaInputs){values}).value;
    return values;
}

OxProblem *ox_network_blame(const OxNetwork *network, const GArray *parts, const char *sentence,
                            GPtrArray *problems)
{
    g_autofree gboolean *is_named = g_new0(gboolean, network->parts->len);
    g_autoptr(GString) names = g_string_new(NULL);
    GArray *members = g_array_new(TRUE, TRUE, sizeof(OxId));
    OX_EACH(const guint, index, parts) {
        const OxPart *part = ox_network_part(network, *index);
        if (is_named[*index])
            continue;
        is_named[*index] = TRUE;
        if (members->len < MAX_NAMES_IN_MESSAGE)
            g_string_append_printf(names, members->len ? _(", “%s”") : _("“%s”"), part->name);
        g_array_append_val(members, part->id);
    }
    if (members->len > MAX_NAMES_IN_MESSAGE)
        g_string_append_printf(names, _(" and %u more"), members->len - MAX_NAMES_IN_MESSAGE);
    g_autoptr(GString) message = g_string_new(sentence);
    g_string_replace(message, "%s", names->str, 1);
    OxProblem *problem = ox_problems_add(problems, OX_SEVERITY_ERROR,
                                         g_array_index(members, OxId, 0), "%s", message->str);
    problem->members = members;
    return problem;
}

OxProblem *ox_network_blame_one(const OxNetwork *network, guint part, const char *sentence,
                                GPtrArray *problems)
{
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(guint));
    g_array_append_val(parts, part);
    return ox_network_blame(network, parts, sentence, problems);
}
