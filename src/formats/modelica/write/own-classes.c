/* Classes for the parts that the standard library lacks, or that follow a user's law. */
#include "formats/modelica/write/writer.h"

#include <glib/gi18n.h>

#define ELECTRICAL "v = p.v - n.v; i = p.i; p.i + n.i = 0;"
#define LOSS "LossPower = v * i; heatPort? heatPort.Q_flow = -LossPower;"
#define HEATED LOSS "heatPort? T_heatPort = heatPort.T; heatPort! T_heatPort = T_ref;"
#define THERMAL                                                                                    \
    "dT = port_a.T - port_b.T; Q_flow = port_a.Q_flow; port_a.Q_flow + port_b.Q_flow = 0;"
#define HYDRAULIC "dp = a.p - b.p; q = a.q; a.q + b.q = 0;"
#define DAMPER(s, v, f)                                                                            \
    s "_rel = flange_b." s " - flange_a." s "; " v "_rel = der(" s "_rel); flange_b." f " = " f    \
      "; flange_a." f " = -" f "; lossPower = " f " * " v "_rel;"

/* An equation after "port?" holds only if that port is wired, and after "port!" only if it is not.
 * With a user's law, `lawful` takes the place of `usual`. */
static const struct {
    const char *key, *always, *usual, *lawful;
} rows[] = {
    {"resistor", ELECTRICAL HEATED "R_actual = R * (1 + alpha * (T_heatPort - T_ref));", NULL,
     "i = law;"},
    {"conductor", ELECTRICAL HEATED "G_actual = G / (1 + alpha * (T_heatPort - T_ref));", NULL,
     "i = law;"},
    {"capacitor", ELECTRICAL, NULL, "i = der(law);"},
    {"diode", ELECTRICAL LOSS,
     "i = smooth(1, Is * ((if v > 40 * n_ * Vt then exp(40) * (v / (n_ * Vt) - 39) else exp(v / "
     "(n_ * Vt))) - 1));",
     "i = law;"},
    {"heat_capacity", "T = port.T; der_T = der(T);", NULL, "port.Q_flow = der(law);"},
    {"thermal_resistance", THERMAL, NULL, "Q_flow = law;"},
    {"thermal_conductance", THERMAL, NULL, "Q_flow = law;"},
    {"radiation", THERMAL, NULL, "Q_flow = law;"},
    {"tank", "p = port.p; p = rho * g * level; port.q = der(V);", "V = A * level;", "V = law;"},
    {"restriction", HYDRAULIC, "dp = R * q;", "q = law;"},
    {"orifice", HYDRAULIC, "q = dp / sqrt(K * sqrt(dp ^ 2 + eps ^ 2));", "q = law;"},
    {"inertance", HYDRAULIC, "dp = L * der(q);"},
    {"pressure_source", HYDRAULIC, "dp = u;"},
    {"flow_source", HYDRAULIC, "q = u;"},
    {"open_air", "", "port.p = 0;"},
    {"piston",
     "b? dp = a.p - b.p; b! dp = a.p; q = a.q; b? b.q = -q; support? s = flange.s - support.s; "
     "support! s = flange.s; v = der(s); flange.f = -f; support? support.f = f;",
     "q = A * v; f = A * dp;"},
    {"damper", DAMPER("s", "v", "f"), NULL, "f = law;"},
    {"rotational_damper", DAMPER("phi", "w", "tau") "a_rel = der(w_rel);", NULL, "tau = law;"},
};

char *ox_modelica_own_number(const OxComponent *component, const char *key)
{
    return g_strconcat(key, ox_component_find_terminal(component, key) >= 0 ? "_" : "", NULL);
}

static const char *connector_of(OxModelicaWriter *writer, OxDomain domain)
{
    static const char *const in_library[OX_N_DOMAINS] = {
        [OX_DOMAIN_ELECTRICAL] = "Modelica.Electrical.Analog.Interfaces.Pin",
        [OX_DOMAIN_THERMAL] = "Modelica.Thermal.HeatTransfer.Interfaces.HeatPort_a",
        [OX_DOMAIN_TRANSLATIONAL] = "Modelica.Mechanics.Translational.Interfaces.Flange_a",
        [OX_DOMAIN_ROTATIONAL] = "Modelica.Mechanics.Rotational.Interfaces.Flange_a",
        [OX_DOMAIN_SIGNAL] = "Modelica.Blocks.Interfaces.RealInput",
    };
    if (in_library[domain])
        return in_library[domain];
    if (!writer->hydraulic_port) {
        writer->hydraulic_port = ox_modelica_unused_name(writer, "HydraulicPort", "");
        g_string_append_printf(writer->classes,
                               "  connector %s\n    Real p(unit = \"Pa\");\n    flow Real q(unit = "
                               "\"m3/s\");\n  end %s;\n\n",
                               writer->hydraulic_port, writer->hydraulic_port);
    }
    return writer->hydraulic_port;
}

static void declare_members(OxModelicaWriter *writer, const OxElement *part, GString *body)
{
    const OxComponent *component = writer->parts[part->item.id].component;
    for (guint i = 0; i < ox_rule_kind_n_numbers(&component->rule); i++) {
        g_autofree char *name = ox_modelica_own_number(component, component->rule.numbers[i].key);
        if (!component->rule.numbers[i].optional)
            g_string_append_printf(body, "    parameter Real %s = 1;\n", name);
    }
    for (guint i = 0; i < ox_component_n_terminals(component); i++) {
        const OxTerminal *port = &component->terminals[i];
        if (!port->optional || ox_modelica_is_wired(writer, part, port->name))
            g_string_append_printf(body, "    %s %s;\n", connector_of(writer, port->domain),
                                   port->name);
    }
    for (guint i = 0; i < OX_MAX_OWN_VARIABLES && component->variables[i].name; i++)
        g_string_append_printf(body, "    Real %s;\n", component->variables[i].name);
}

static void add_equations(const OxModelicaWriter *writer, const OxElement *part, const char *all,
                          GString *body)
{
    g_auto(GStrv) equations = g_strsplit(all, ";", -1);
    for (guint i = 0; equations[i]; i++) {
        char *equation = g_strstrip(equations[i]), *mark = strpbrk(equation, "?!");
        g_autofree char *port = mark ? g_strndup(equation, mark - equation) : NULL;
        if (*equation && (!mark || ox_modelica_is_wired(writer, part, port) == (*mark == '?')))
            g_string_append_printf(body, "    %s;\n", mark ? mark + 2 : equation);
    }
}

static char *write_body(OxModelicaWriter *writer, const OxElement *part)
{
    g_autofree char *law = ox_part_dup_expression(part, OX_LAW_KEY);
    GString *body = g_string_new(NULL);
    declare_members(writer, part, body);
    g_string_append(body, law ? "    input Real law;\n  equation\n" : "  equation\n");
    for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
        const char *rest = law ? rows[i].lawful : rows[i].usual;
        if (!g_str_equal(rows[i].key, part->rule.kind->key) || !rest)
            continue;
        add_equations(writer, part, rows[i].always, body);
        add_equations(writer, part, rest, body);
        return g_string_free(body, FALSE);
    }
    ox_problems_add(writer->problems, OX_SEVERITY_ERROR, part->item.id,
                    _("“%s” cannot be written in Modelica."), part->name);
    return g_string_free(body, FALSE);
}

const char *ox_modelica_own_class(OxModelicaWriter *writer, const OxElement *part)
{
    g_autofree char *body = write_body(writer, part);
    g_ptr_array_add(writer->lacking, part->name);
    char *name = g_hash_table_lookup(writer->class_names, body);
    if (name)
        return name;
    g_autofree char *number = g_strdup_printf("_%u", g_hash_table_size(writer->class_names) + 1);
    g_autofree char *stem = g_strdup(part->rule.kind->key);
    stem[0] = g_ascii_toupper(stem[0]);
    name = ox_modelica_unused_name(writer, stem, number);
    g_string_append_printf(writer->classes, "  model %s\n%s  end %s;\n\n", name, body, name);
    g_hash_table_insert(writer->class_names, g_steal_pointer(&body), name);
    return name;
}
