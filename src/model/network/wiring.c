#include "model/network/wiring.h"

#include "model/network/names.h"
#include "model/network/numbers.h"

#include <glib/gi18n.h>

#define FIRST_STOP 1.0
#define FIRST_INTERVALS 500

OxModel *ox_network_model_new(void)
{
    OxModel *model = ox_model_new();
    OxSettings *settings = ox_item_copy(ox_model_settings(model));
    settings->network = TRUE;
    settings->method = OX_METHOD_RADAU;
    settings->stop = FIRST_STOP;
    settings->dt = FIRST_STOP / FIRST_INTERVALS;
    ox_text_set(&settings->time_unit, "s");
    ox_model_put(model, settings);
    return model;
}

OxElement *ox_part_new(const OxComponent *component)
{
    OxElement *draft = ox_item_new(OX_ITEM_ELEMENT);
    draft->kind = OX_CONVERTER;
    ox_rule_init(&draft->rule, &component->rule);
    return draft;
}

OxId ox_network_add_part(OxModel *model, const OxComponent *component, OxPoint at)
{
    OxElement *draft = ox_part_new(component);
    for (guint i = 0; i < ox_rule_kind_n_numbers(&component->rule); i++)
        draft->rule.numbers[i] = component->rule.numbers[i].first;
    draft->name = ox_network_unused_name(model, component->stem);
    draft->at = at;
    return ox_model_put(model, draft);
}

static void keep_expression(OxElement *draft, const OxElement *old, const char *key)
{
    g_autofree char *text = ox_part_dup_expression(old, key);
    if (text)
        ox_part_set_expression(draft, key, text);
}

void ox_network_change_part(OxModel *model, OxId part, const OxComponent *component)
{
    g_autoptr(GPtrArray) wires = ox_model_referrers(model, part, OX_ITEM_WIRE);
    OX_FOR_EACH(OxWire, wire, wires) {
        if ((wire->from == part && ox_component_find_terminal(component, wire->from_port) < 0) ||
            (wire->to == part && ox_component_find_terminal(component, wire->to_port) < 0))
            ox_model_remove(model, wire->item.id);
    }
    const OxElement *old = ox_model_element(model, part);
    OxElement *draft = ox_item_copy(old);
    ox_rule_change_kind(&draft->rule, &component->rule);
    ox_text_set(&draft->expressions, NULL);
    for (guint i = 0; i < ox_rule_kind_n_numbers(&component->rule); i++)
        keep_expression(draft, old, component->rule.numbers[i].key);
    if (component->law_of)
        keep_expression(draft, old, OX_LAW_KEY);
    ox_model_put(model, draft);
}

OxPoint ox_part_orient(const OxElement *part, OxPoint point)
{
    if (part->flipped)
        point.x = -point.x;
    for (int turn = 0; turn < ((int)fmod(part->turns, 4) + 4) % 4; turn++)
        point = (OxPoint){-point.y, point.x};
    return point;
}

OxPoint ox_part_port_place(const OxElement *part, guint terminal)
{
    OxPoint offset = ox_part_orient(part, ox_part_component(part)->terminals[terminal].at);
    return (OxPoint){part->at.x + offset.x, part->at.y + offset.y};
}

static const OxTerminal *terminal_at(const OxModel *model, OxPin pin)
{
    return &ox_part_component(ox_model_element(model, pin.part))->terminals[pin.terminal];
}

static gboolean same_pin(OxPin a, OxPin b)
{
    return a.part == b.part && a.terminal == b.terminal;
}

OxPin ox_wire_end(const OxModel *model, const OxWire *wire, guint end)
{
    OxId part = end ? wire->to : wire->from;
    return (OxPin){part,
                   ox_component_find_terminal(ox_part_component(ox_model_element(model, part)),
                                              end ? wire->to_port : wire->from_port)};
}

static OxPin far_end(const OxModel *model, const OxWire *wire, OxPin near)
{
    return ox_wire_end(model, wire, same_pin(ox_wire_end(model, wire, 0), near));
}

GPtrArray *ox_network_wires_at(const OxModel *model, OxPin pin)
{
    g_autoptr(GPtrArray) all = ox_model_referrers(model, pin.part, OX_ITEM_WIRE);
    GPtrArray *wires = g_ptr_array_new();
    OX_FOR_EACH(OxWire, wire, all)
        if (same_pin(ox_wire_end(model, wire, 0), pin) ||
            same_pin(ox_wire_end(model, wire, 1), pin))
            g_ptr_array_add(wires, (gpointer)wire);
    return wires;
}

gboolean ox_network_shows_port(const OxModel *model, OxPin pin)
{
    if (!terminal_at(model, pin)->optional || ox_model_element(model, pin.part)->all_ports)
        return TRUE;
    g_autoptr(GPtrArray) wires = ox_network_wires_at(model, pin);
    return wires->len > 0;
}

OxDomain ox_network_domain_at(const OxModel *model, OxPin pin)
{
    g_autoptr(GArray) pins = g_array_new(FALSE, FALSE, sizeof(OxPin));
    g_autoptr(GHashTable) passed = g_hash_table_new(NULL, NULL);
    g_array_append_val(pins, pin);
    for (guint i = 0; i < pins->len; i++) {
        OxPin here = g_array_index(pins, OxPin, i);
        if (terminal_at(model, here)->domain != OX_DOMAIN_ANY)
            return terminal_at(model, here)->domain;
        if (!g_hash_table_add(passed, GUINT_TO_POINTER(here.part)))
            continue;
        g_autoptr(GPtrArray) wires = ox_network_wires_at(model, here);
        OX_FOR_EACH(OxWire, wire, wires) {
            OxPin next = far_end(model, wire, here);
            g_array_append_val(pins, next);
        }
    }
    return OX_DOMAIN_ANY;
}

gboolean ox_network_check_wire(const OxModel *model, OxPin from, OxPin to, GError **error)
{
    OxDomain first = ox_network_domain_at(model, from), second = ox_network_domain_at(model, to);
    g_autoptr(GPtrArray) wires = ox_network_wires_at(model, from);
    gboolean joined = same_pin(from, to);
    OX_FOR_EACH(OxWire, wire, wires)
        joined |= same_pin(far_end(model, wire, from), to);
    if (joined)
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, _("These are joined already."));
    else if (first != second && first != OX_DOMAIN_ANY && second != OX_DOMAIN_ANY)
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID,
                    _("Only ports of one domain connect: %s and %s do not."),
                    _(ox_domain_facts(first)->title), _(ox_domain_facts(second)->title));
    else
        return TRUE;
    return FALSE;
}

OxId ox_network_add_wire(OxModel *model, OxPin from, OxPin to)
{
    OxWire *wire = ox_item_new(OX_ITEM_WIRE);
    wire->from = from.part;
    wire->to = to.part;
    ox_text_set(&wire->from_port, terminal_at(model, from)->name);
    ox_text_set(&wire->to_port, terminal_at(model, to)->name);
    return ox_model_put(model, wire);
}
