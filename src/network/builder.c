/* Builds a system node by node and part by part. */
#include "network/builder-private.h"

#include <glib/gi18n.h>

/* For the rates that have been read since the last call, by the terms of columns from `first` on.
 */
static void note_dilutions(OxSystem *system, guint first)
{
    const GArray *terms = system->columns.terms;
    while (system->dilutions->len < system->rates->len) {
        OxTerm rate = g_array_index(system->rates, OxTerm, system->dilutions->len);
        double greatest = 0;
        for (guint i = first; i < terms->len; i++) {
            OxTerm term = g_array_index(terms, OxTerm, i);
            if (term.a == rate.a && term.b == rate.b)
                greatest = fmax(greatest, fabs(term.k));
        }
        double dilution = greatest > 0 ? fabs(rate.k) / greatest : 1;
        g_array_append_val(system->dilutions, dilution);
    }
}

static void add_node(OxBuilder *builder, const OxNode *node)
{
    OxSystem *system = builder->system;
    g_array_index(system->owners, guint, node->balance) = node->part;
    if (!node->position)
        return;
    g_array_index(system->owners, guint, node->position) = node->part;
    OxSum position = {1, {{1, node->position}}}, velocity = {1, {{1, node->across}}};
    ox_build_equation(builder, position, ox_sum_minus(ox_build_rate(builder, position), velocity));
    OxStore store = {position.terms[0], 0,
                     OX_RANK_NODE,      OX_STORE_IS_STATE | OX_STORE_IS_PLACE,
                     node->part,        G_MAXUINT};
    g_array_append_val(system->stores, store);
    note_dilutions(system, system->columns.terms->len);
}

static void add_column(OxBuilder *builder, const OxSum *form)
{
    for (guint i = 0; i < form->n; i++)
        if (!isfinite(form->terms[i].k) && !builder->complaint)
            builder->complaint = _("The numbers of %s lead to a division by 0.");
    g_array_append_vals(builder->system->columns.terms, form->terms, form->n);
    ox_sums_close(&builder->system->columns);
}

static guint *count_ports(const OxNetwork *network)
{
    guint *n_ports = g_new0(guint, network->nodes->len);
    OX_EACH(const OxPart, part, network->parts)
        for (guint port = 0, n = ox_component_n_terminals(part->component); port < n; port++)
            n_ports[part->nodes[port]]++;
    return n_ports;
}

/* Nothing flows there, and the balance that says so would only add its rounding. */
static gboolean leads_nowhere(const OxBuilder *builder, const guint *n_ports, guint port)
{
    return ox_build_is_wired(builder, port) && !ox_build_node(builder, port)->is_held &&
           n_ports[builder->part->nodes[port]] == 1;
}

static void add_ports(OxBuilder *builder, const guint *n_ports)
{
    const OxComponent *component = builder->part->component;
    for (guint port = 0, n = ox_component_n_terminals(component); port < n; port++) {
        OxDomain domain = component->terminals[port].domain;
        if (!ox_domain_facts(domain)->across.name)
            continue;
        OxSum level = ox_domain_is_mechanical(domain) ? ox_build_position(builder, port)
                                                      : ox_build_across(builder, port);
        add_column(builder, &level);
        add_column(builder,
                   leads_nowhere(builder, n_ports, port) ? &(OxSum){0} : &builder->inflows[port]);
        ox_build_add(builder, ox_build_node(builder, port)->balance, &builder->inflows[port]);
    }
}

static gboolean check_numbers(const OxBuilder *builder, GPtrArray *problems)
{
    const OxPart *part = builder->part;
    const OxRuleKind *kind = &part->component->rule;
    for (guint i = 0, n = ox_rule_kind_n_numbers(kind); i < n; i++) {
        double value = builder->system->numbers[part->first_number + i];
        gboolean may_lack = kind->numbers[i].optional || (i == 0 && part->law) ||
                            part->component->role == OX_ROLE_OUTPUT ||
                            part->component->role == OX_ROLE_PARAMETER;
        if (isfinite(value) || (isnan(value) && may_lack))
            continue;
        ox_problems_add(problems, OX_SEVERITY_ERROR, part->id,
                        _("The %s of “%s” does not come to a finite number."),
                        _(kind->numbers[i].title), part->name);
        return FALSE;
    }
    return TRUE;
}

static gboolean add_part(OxBuilder *builder, const guint *n_ports, GPtrArray *problems)
{
    const OxNetwork *network = builder->system->network;
    builder->part = ox_network_part(network, builder->part_index);
    if (!check_numbers(builder, problems))
        return FALSE;
    for (guint i = 0; i < OX_MAX_OWN_VARIABLES; i++)
        builder->variables[i].n = 0;
    for (guint i = 0; i < OX_MAX_TERMINALS; i++)
        builder->inflows[i].n = 0;
    guint first_term = builder->system->columns.terms->len;
    ox_build_part(builder);
    for (guint i = 0; i < OX_MAX_OWN_VARIABLES && builder->part->component->variables[i].name; i++)
        add_column(builder, &builder->variables[i]);
    add_ports(builder, n_ports);
    note_dilutions(builder->system, first_term);
    if (builder->complaint)
        ox_network_blame_one(network, builder->part_index, builder->complaint, problems);
    return !builder->complaint;
}

static void sort_into_equations(OxSystem *system, const GArray *stamps)
{
    OxSums *equations = &system->equations;
    g_array_set_size(equations->starts, system->stride + 1);
    g_array_set_size(equations->terms, stamps->len);
    guint *starts = (gpointer)equations->starts->data;
    OX_EACH(const OxStamp, stamp, stamps)
        starts[stamp->equation]++;
    for (guint row = 0; row < system->stride; row++)
        starts[row + 1] += starts[row];
    for (guint i = stamps->len; i-- > 0;) {
        const OxStamp *stamp = &g_array_index(stamps, OxStamp, i);
        g_array_index(equations->terms, OxTerm, --starts[stamp->equation]) = stamp->term;
    }
}

static guint untagged(const OxSystem *system, guint place)
{
    return place % OX_TAG_RATE + place / OX_TAG_RATE * system->stride;
}

static void untag(const OxSystem *system, GArray *terms)
{
    OX_EACH(OxTerm, term, terms)
        *term = (OxTerm){term->k, untagged(system, term->a), untagged(system, term->b)};
}

gboolean ox_build_system(OxSystem *system, GPtrArray *problems)
{
    const OxNetwork *network = system->network;
    g_autoptr(GArray) stamps = g_array_new(FALSE, FALSE, sizeof(OxStamp));
    g_autofree guint *n_ports = count_ports(network);
    OxBuilder builder = {system, .stamps = stamps};
    g_array_set_size(system->owners, network->n_node_unknowns + 1);
    g_array_append_vals(system->drives, &(OxDrive){OX_WAVE_CONSTANT, .offset = 1}, 1);
    OX_EACH(const OxNode, node, network->nodes)
        add_node(&builder, node);
    for (; builder.part_index < network->parts->len; builder.part_index++)
        if (!add_part(&builder, n_ports, problems))
            return FALSE;
    system->stride = system->owners->len;
    system->n_unknowns = system->stride - 1;
    system->point_size = 2 * system->stride + system->drives->len;
    sort_into_equations(system, stamps);
    untag(system, system->equations.terms);
    untag(system, system->columns.terms);
    untag(system, system->placings.terms);
    untag(system, system->rates);
    return TRUE;
}
