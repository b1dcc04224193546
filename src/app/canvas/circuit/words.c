#include "app/canvas/circuit/words.h"

#include "model/network/editing/editing.h"
#include "model/network/editing/probes.h"
#include "model/network/editing/searching.h"
#include "model/network/quantities/quantity.h"
#include "model/predictions/veil.h"
#include "run/network/steady.h"

#include <glib/gi18n.h>

#define DIGITS 4
#define MOST_NAMED 8

OxResults *ox_circuit_shown_results(OxDocument *document)
{
    OxSteady *steady = ox_document_get_steady(document);

    return ox_steady_is_shown(steady) ? ox_steady_get_results(steady)
                                      : ox_session_get_results(ox_document_get_session(document));
}

char *ox_circuit_name_item(const OxModel *model, OxId item)
{
    const OxWire *wire = ox_model_get(model, OX_ITEM_WIRE, item);
    const OxElement *part = ox_model_element(model, item);

    if (wire) {
        g_autofree char *from = ox_pin_dup_name(model, ox_wire_end(model, wire, 0));
        g_autofree char *to = ox_pin_dup_name(model, ox_wire_end(model, wire, 1));
        return g_strdup_printf(_("Wire from %s to %s"), from, to);
    }
    if (!ox_part_component(part))
        return NULL;
    g_autofree char *kind = ox_component_dup_title(ox_part_component(part));
    return g_strdup_printf(C_("speech", "%s, %s"), part->name, kind);
}

static void add_quantity(GString *text, const char *title, double value, const char *unit)
{
    char shown[OX_QUANTITY_SIZE];

    /* Translators: a quantity and its value, as in "voltage: 5 V". */
    g_string_append_printf(text, C_("quantity", "%s: %s"), _(title),
                           ox_quantity_show(shown, value, unit, DIGITS));
}

char *ox_circuit_tell_values(OxDocument *document, OxId item)
{
    const OxModel *model = ox_document_get_model(document);
    const OxResults *results = ox_circuit_shown_results(document);

    if (!results || ox_results_n_rows(results) == 0)
        return NULL;
    OxProbes probes = ox_network_probes(model, item);
    gsize row =
        ox_results_row_at(results, ox_session_get_cursor(ox_document_get_session(document)));
    GString *text = g_string_new(NULL);
    for (const OxSeries *probe = probes.series; probe < probes.series + probes.count; probe++) {
        int first = ox_results_column_of(results, probe->element);
        const OxVariable *variable = ox_probe_variable(model, *probe);
        if (first < 0 || probe->cell >= ox_results_n_cells(results, probe->element) ||
            ox_model_hides(model, probe->element))
            continue;
        g_string_append(text, text->len > 0 ? "\n" : "");
        add_quantity(text, variable->title, ox_results_value(results, row, first + probe->cell),
                     variable->unit);
    }
    return g_string_free(text, text->len == 0);
}

char *ox_circuit_tell_port(const OxModel *model, OxPin pin)
{
    g_autofree char *name = ox_pin_dup_name(model, pin);

    /* Translators: a port and its domain, as in "R1.p (Electrical)". */
    return g_strdup_printf(_("%s (%s). Drag to draw a wire."), name,
                           _(ox_domain_facts(ox_network_domain_at(model, pin))->title));
}

static void add_partners(GString *text, const OxModel *model, const OxNodes *nodes, OxPin pin)
{
    guint n_pins, n_named = 0;
    const OxPin *pins = ox_nodes_pins(nodes, ox_nodes_find(nodes, pin), &n_pins);
    g_autoptr(GString) others = g_string_new(NULL);
    g_autofree char *own = ox_pin_dup_name(model, pin);

    for (guint i = 0; i < n_pins && n_named <= MOST_NAMED; i++) {
        g_autofree char *name = ox_pin_dup_name(model, pins[i]);
        if (g_str_equal(name, own) || ox_part_is_junction(ox_model_element(model, pins[i].part)))
            continue;
        g_string_append_printf(others, "%s%s", n_named > 0 ? ", " : "",
                               n_named < MOST_NAMED ? name : "…");
        n_named++;
    }
    if (n_named > 0)
        g_string_append_printf(text, _("%s is connected to %s."), own, others->str);
    else
        g_string_append_printf(text, _("%s is not connected."), own);
    g_string_append_c(text, ' ');
}

char *ox_circuit_tell_part(OxDocument *document, OxId part)
{
    const OxModel *model = ox_document_get_model(document);
    const OxComponent *component = ox_part_component(ox_model_element(model, part));

    if (!component)
        return NULL;
    g_autoptr(OxNodes) nodes = ox_nodes_new(model);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < ox_rule_kind_n_numbers(&component->rule); i++) {
        const OxRuleNumber *number = &component->rule.numbers[i];
        double value = ox_session_get_number(ox_document_get_session(document), part, number->key);
        if (isnan(value) || value == number->fallback)
            continue;
        add_quantity(text, number->title, value, number->unit);
        g_string_append(text, ". ");
    }
    for (OxPin pin = {part, 0}; pin.terminal < ox_component_n_terminals(component);
         pin.terminal++) {
        if (ox_network_shows_port(model, pin))
            add_partners(text, model, nodes, pin);
    }
    return g_string_free(text, text->len == 0);
}
