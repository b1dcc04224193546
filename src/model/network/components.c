#include "model/network/component-rows.h"

/* A row with its variables spelled out. */
typedef struct {
    const OxComponent *component;
    guint n_own, n_variables;
    OxVariable variables[OX_MAX_OWN_VARIABLES + 2 * OX_MAX_TERMINALS];
} Entry;

typedef struct {
    GPtrArray *entries;
    GHashTable *by_component;
} Index;

const OxDomainFacts *ox_domain_facts(OxDomain domain)
{
    static const OxDomainFacts facts[OX_N_DOMAINS] = {
        [OX_DOMAIN_ELECTRICAL] = {N_("Electrical"),
                                  {"v", N_("potential"), "V"},
                                  {"i", N_("current"), "A"}},
        [OX_DOMAIN_THERMAL] = {N_("Thermal"),
                               {"T", N_("temperature"), "K"},
                               {"Q_flow", N_("heat flow"), "W"}},
        [OX_DOMAIN_HYDRAULIC] = {N_("Hydraulic"),
                                 {"p", N_("pressure"), "Pa"},
                                 {"q", N_("flow"), "m³/s"}},
        [OX_DOMAIN_TRANSLATIONAL] = {N_("Translational"),
                                     {"s", N_("position"), "m"},
                                     {"f", N_("force"), "N"}},
        [OX_DOMAIN_ROTATIONAL] = {N_("Rotational"),
                                  {"phi", N_("angle"), "rad"},
                                  {"tau", N_("torque"), "N·m"}},
        [OX_DOMAIN_SIGNAL] = {N_("Signal")},
        [OX_DOMAIN_ANY] = {N_("General")},
    };
    return &facts[domain];
}

static void add_port_variable(Entry *entry, const OxTerminal *terminal, OxVariable variable)
{
    g_autofree char *name = g_strconcat(terminal->name, ".", variable.name, NULL);
    variable.name = g_intern_string(name);
    entry->variables[entry->n_variables++] = variable;
}

static Entry *new_entry(const OxComponent *component)
{
    Entry *entry = g_new0(Entry, 1);
    entry->component = component;
    for (; entry->n_own < OX_MAX_OWN_VARIABLES && component->variables[entry->n_own].name;
         entry->n_own++)
        entry->variables[entry->n_variables++] = component->variables[entry->n_own];
    for (guint i = 0; i < ox_component_n_terminals(component); i++) {
        const OxDomainFacts *facts = ox_domain_facts(component->terminals[i].domain);
        if (!facts->across.name)
            continue;
        add_port_variable(entry, &component->terminals[i], facts->across);
        add_port_variable(entry, &component->terminals[i], facts->through);
    }
    return entry;
}

static Index *new_index(void)
{
    const OxComponent *tables[] = {ox_electrical_components, ox_thermal_components,
                                   ox_hydraulic_components, ox_mechanical_components,
                                   ox_general_components};
    Index *index = g_new(Index, 1);
    *index = (Index){g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const OxComponent *row = tables[i]; row->rule.key; row++) {
            Entry *entry = new_entry(row);
            g_ptr_array_add(index->entries, entry);
            g_hash_table_insert(index->by_component, (gpointer)row, entry);
        }
    }
    return index;
}

static const Index *the_index(void)
{
    static Index *index;
    if (g_once_init_enter(&index))
        g_once_init_leave(&index, new_index());
    return index;
}

static const Entry *entry_of(const OxComponent *component)
{
    return g_hash_table_lookup(the_index()->by_component, component);
}

guint ox_component_count(void)
{
    return the_index()->entries->len;
}

const OxComponent *ox_component_at(guint index)
{
    return ((const Entry *)the_index()->entries->pdata[index])->component;
}

const OxComponent *ox_component_find(const char *key, const char *shape)
{
    OX_FOR_EACH(Entry, entry, the_index()->entries) {
        const OxRuleKind *rule = &entry->component->rule;
        if (g_str_equal(rule->key, key) && (!shape || g_strcmp0(rule->variant, shape) == 0))
            return entry->component;
    }
    return NULL;
}

guint ox_component_n_terminals(const OxComponent *component)
{
    guint count = 0;
    while (count < OX_MAX_TERMINALS && component->terminals[count].name)
        count++;
    return count;
}

int ox_component_find_terminal(const OxComponent *component, const char *name)
{
    for (guint i = 0; i < ox_component_n_terminals(component); i++)
        if (g_strcmp0(component->terminals[i].name, name) == 0)
            return (int)i;
    return -1;
}

guint ox_component_n_variables(const OxComponent *component)
{
    return entry_of(component)->n_variables;
}

const OxVariable *ox_component_variable(const OxComponent *component, guint index)
{
    return &entry_of(component)->variables[index];
}

int ox_component_find_variable(const OxComponent *component, const char *name)
{
    const Entry *entry = entry_of(component);
    for (guint i = 0; i < entry->n_variables; i++)
        if (g_strcmp0(entry->variables[i].name, name) == 0)
            return (int)i;
    return -1;
}

int ox_component_variable_of_terminal(const OxComponent *component, guint terminal)
{
    const OxTerminal *terminals = component->terminals;
    if (!ox_domain_facts(terminals[terminal].domain)->across.name)
        return terminals[terminal].gives
                   ? ox_component_find_variable(component, terminals[terminal].name)
                   : -1;
    guint index = entry_of(component)->n_own;
    for (guint i = 0; i < terminal; i++)
        index += ox_domain_facts(terminals[i].domain)->across.name ? 2 : 0;
    return (int)index;
}
