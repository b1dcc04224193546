/* The forms of builder.h, and how a part reads its numbers and ports and writes its law. */
#include "network/builder-private.h"

#include <glib/gi18n.h>

static OxSum single(double k, guint a, guint b)
{
    return (OxSum){k != 0 && a != b, {{k, a, b}}};
}

OxSum ox_sum_constant(double value)
{
    return single(value, OX_TAG_DRIVE, 0);
}

OxSum ox_sum_scaled(OxSum form, double factor)
{
    for (guint i = 0; i < form.n; i++)
        form.terms[i].k *= factor;
    form.n = factor == 0 ? 0 : form.n;
    return form;
}

/* Whether the two can be one term, as two nodes' values make one difference. */
static gboolean complete_each_other(OxTerm a, OxTerm b)
{
    return a.k == -b.k && !a.b && !b.b && a.a < OX_TAG_RATE && b.a < OX_TAG_RATE;
}

OxSum ox_sum_plus(OxSum a, OxSum b)
{
    if (a.n == 1 && b.n == 1 && complete_each_other(a.terms[0], b.terms[0]))
        return single(a.terms[0].k, a.terms[0].a, b.terms[0].a);
    g_assert(a.n + b.n <= OX_MAX_FORM_TERMS);
    for (guint i = 0; i < b.n; i++)
        a.terms[a.n++] = b.terms[i];
    return a;
}

OxSum ox_sum_minus(OxSum a, OxSum b)
{
    return ox_sum_plus(a, ox_sum_scaled(b, -1));
}

static gboolean is_among(const char *name, const char *names)
{
    for (const char *at = names; *at; at++) {
        if (*at != *name || (at > names && at[-1] != ' '))
            continue;
        gsize length = strlen(name);
        if (strncmp(at, name, length) == 0 && (at[length] == ' ' || !at[length]))
            return TRUE;
    }
    return FALSE;
}

double ox_build_number(const OxBuilder *builder, const char *keys)
{
    const OxRuleNumber *numbers = builder->part->component->rule.numbers;
    for (guint i = 0; i < OX_RULE_MAX_NUMBERS && numbers[i].key; i++)
        if (is_among(numbers[i].key, keys))
            return builder->system->numbers[builder->part->first_number + i];
    return 0;
}

double ox_build_first_number(const OxBuilder *builder)
{
    return builder->system->numbers[builder->part->first_number];
}

static int find_variable(const OxBuilder *builder, const char *names)
{
    const OxVariable *variables = builder->part->component->variables;
    for (int i = 0; i < OX_MAX_OWN_VARIABLES && variables[i].name; i++)
        if (is_among(variables[i].name, names))
            return i;
    return -1;
}

gboolean ox_build_is_wired(const OxBuilder *builder, guint port)
{
    return builder->part->nodes[port] != 0;
}

OxSum ox_build_across(const OxBuilder *builder, guint port)
{
    if (ox_build_is_wired(builder, port) ||
        builder->part->component->terminals[port].domain != OX_DOMAIN_THERMAL)
        return single(1, ox_build_node(builder, port)->across, 0);
    double reference = ox_build_number(builder, "T_ref");
    return ox_sum_constant(reference != 0 ? reference : OX_ROOM_TEMPERATURE);
}

OxSum ox_build_position(const OxBuilder *builder, guint port)
{
    const OxSystem *system = builder->system;
    const OxNode *node = ox_build_node(builder, port);
    if (!node->is_held)
        return single(1, node->position, 0);
    return ox_sum_constant(
        system->numbers[ox_network_part(system->network, node->part)->first_number]);
}

OxSum ox_build_drop(const OxBuilder *builder, guint from, guint to)
{
    return single(1, ox_build_node(builder, from)->across, ox_build_node(builder, to)->across);
}

OxSum ox_build_rate(OxBuilder *builder, OxSum form)
{
    OxSum rate = {0};
    for (const OxTerm *term = form.terms; term < form.terms + form.n; term++)
        if (term->a < OX_TAG_RATE)
            rate.terms[rate.n++] = (OxTerm){term->k, term->a ? term->a | OX_TAG_RATE : 0,
                                            term->b ? term->b | OX_TAG_RATE : 0};
    g_array_append_vals(builder->system->rates, rate.terms, rate.n);
    return rate;
}

static guint last_port(const OxBuilder *builder)
{
    return ox_component_n_terminals(builder->part->component) - 1;
}

OxSum ox_build_course(OxBuilder *builder)
{
    OxWave wave = builder->part->component->wave;
    if (wave == OX_WAVE_INPUT)
        return ox_build_across(builder, last_port(builder));
    if (builder->part->law && isnan(ox_build_first_number(builder)))
        return ox_build_law(builder, (OxSum){0});
    if (wave == OX_WAVE_CONSTANT)
        return ox_sum_constant(ox_build_first_number(builder));
    OxDrive drive = {wave,
                     ox_build_first_number(builder),
                     ox_build_number(builder, "offset"),
                     ox_build_number(builder, "startTime"),
                     ox_build_number(builder, "duration"),
                     ox_build_number(builder, "period"),
                     ox_build_number(builder, "phase"),
                     ox_build_number(builder, "nperiod"),
                     builder->part_index};
    if (wave == OX_WAVE_SINE)
        drive.period = 1 / ox_build_number(builder, "f");
    if (wave == OX_WAVE_PULSE)
        drive.duration = drive.period * ox_build_number(builder, "width") / 100;
    if (wave == OX_WAVE_PULSE && drive.period <= 0)
        builder->complaint = _("The period of %s must be above 0.");
    g_array_append_val(builder->system->drives, drive);
    return single(1, OX_TAG_DRIVE | (builder->system->drives->len - 1), 0);
}

OxSum ox_build_unknown(OxBuilder *builder)
{
    g_array_append_val(builder->system->owners, builder->part_index);
    return single(1, builder->system->owners->len - 1, 0);
}

void ox_build_add(OxBuilder *builder, guint equation, const OxSum *form)
{
    for (guint i = 0; equation && i < form->n; i++)
        g_array_append_vals(builder->stamps, &(OxStamp){form->terms[i], equation}, 1);
}

void ox_build_equation(OxBuilder *builder, OxSum unknown, OxSum nil)
{
    ox_build_add(builder, unknown.terms[0].a, &nil);
}

OxSum ox_build_named(OxBuilder *builder, OxSum form)
{
    OxSum unknown = ox_build_unknown(builder);
    ox_build_equation(builder, unknown, ox_sum_minus(unknown, form));
    return unknown;
}

static OxTerm as_input(OxBuilder *builder, OxSum form)
{
    if (form.n == 0)
        return (OxTerm){0};
    gboolean is_plain = form.n == 1 && MAX(form.terms[0].a, form.terms[0].b) < OX_TAG_RATE;
    return is_plain ? form.terms[0] : ox_build_named(builder, form).terms[0];
}

OxSum ox_build_bend(OxBuilder *builder, OxBend bend, OxSum a, OxSum b)
{
    bend.inputs[0] = as_input(builder, a);
    bend.inputs[1] = as_input(builder, b);
    OxSum unknown = ox_build_named(builder, (OxSum){0});
    bend.unknown = unknown.terms[0].a;
    g_array_append_val(builder->system->bends, bend);
    return unknown;
}

OxSum ox_build_times(OxBuilder *builder, OxSum a, OxSum b)
{
    return ox_build_bend(builder, (OxBend){OX_BEND_PRODUCT}, a, b);
}

OxSum ox_build_law(OxBuilder *builder, OxSum across)
{
    OxBend bend = {OX_BEND_LAW, .law = builder->part->law, .numbers = builder->system->numbers};
    return ox_build_bend(builder, bend, across, (OxSum){0});
}

void ox_build_inflow(OxBuilder *builder, guint port, OxSum flow)
{
    builder->inflows[port] = ox_sum_plus(builder->inflows[port], flow);
}

void ox_build_flow(OxBuilder *builder, guint in, guint out, OxSum flow)
{
    ox_build_inflow(builder, in, flow);
    ox_build_inflow(builder, out, ox_sum_scaled(flow, -1));
}

void ox_build_placing(OxBuilder *builder, OxSum nil)
{
    g_array_append_vals(builder->system->placings.terms, nil.terms, nil.n);
    ox_sums_close(&builder->system->placings);
    g_array_append_val(builder->system->placing_parts, builder->part_index);
}

void ox_build_report(OxBuilder *builder, const char *names, OxSum form)
{
    int variable = find_variable(builder, names);
    if (variable >= 0)
        builder->variables[variable] = form;
}

/* A product is left to the row, unless the start has to solve for it. */
void ox_build_report_product(OxBuilder *builder, const char *names, const char *a, const char *b)
{
    int variable = find_variable(builder, names);
    int left = find_variable(builder, a), right = find_variable(builder, b);
    if (variable < 0 || left < 0 || right < 0)
        return;
    guint first = builder->part->first_column;
    OxProduct product = {first + variable, {first + left, first + right}};
    if (builder->part->is_in_starts)
        builder->variables[variable] =
            ox_build_times(builder, builder->variables[left], builder->variables[right]);
    else
        g_array_append_val(builder->system->products, product);
}

void ox_build_store(OxBuilder *builder, const char *names, double guess, OxRank rank,
                    OxStoreFlags flags)
{
    int variable = find_variable(builder, names);
    if (variable < 0)
        return;
    const OxSum *form = &builder->variables[variable];
    OxStore store = {
        {0}, guess, rank, flags, builder->part_index, builder->part->first_column + variable};
    for (const OxTerm *term = form->terms; term < form->terms + form->n; term++) {
        if (term->a < OX_TAG_RATE)
            store.term = *term;
        else
            store.guess -= term->k;
    }
    if (store.term.k != 0)
        g_array_append_val(builder->system->stores, store);
}

void ox_build_signal(OxBuilder *builder, OxSum value)
{
    builder->variables[0] = value;
    OxSum nil = ox_sum_minus(ox_build_across(builder, last_port(builder)), value);
    ox_build_add(builder, ox_build_node(builder, last_port(builder))->balance, &nil);
}
