/* Connections, as wires. */
#include "formats/modelica/reader.h"

#include <glib/gi18n.h>

static const OxTerminal *terminal_of(const OxMoSymbol *part, guint terminal)
{
    return &ox_part_component(part->draft)->terminals[terminal];
}

OxWire *ox_mo_add_wire(OxMoReader *reader, OxMoSymbol *from, guint from_terminal, OxMoSymbol *to,
                       guint to_terminal, guint line)
{
    OxMoWire wire = {ox_item_new(OX_ITEM_WIRE), from, to, line};
    ox_text_set(&wire.draft->from_port, terminal_of(from, from_terminal)->name);
    ox_text_set(&wire.draft->to_port, terminal_of(to, to_terminal)->name);
    from->ports_wired |= 1U << from_terminal;
    to->ports_wired |= 1U << to_terminal;
    g_array_append_val(reader->wires, wire);
    return wire.draft;
}

/* NULL if the connection is to be left out, whether for an error or not. */
static OxMoSymbol *find_port(OxMoReader *reader, const OxMoNode *end, guint *terminal)
{
    const char *port;
    OxMoSymbol *part = ox_mo_find_symbol(reader, end->text, &port);
    if (part && (part->kind == OX_MO_REFUSED || part->kind == OX_MO_ABSENT))
        return NULL;
    if (!part) {
        ox_mo_refuse(reader, end->line, _("“%s” is not declared."), end->text);
        return NULL;
    }
    if (port && part->class && g_strcmp0(port, part->class->input) == 0)
        port = "u";
    int index = part->class ? ox_component_find_terminal(ox_part_component(part->draft), port) : -1;
    if (index < 0) {
        ox_mo_refuse(reader, end->line, _("“%s” is no port that Oxbow has."), end->text);
        return NULL;
    }
    if (part->ports_off & 1U << index) {
        ox_mo_warn(reader, end->line, _("“%s” is switched off, so this connection does nothing."),
                   end->text);
        return NULL;
    }
    *terminal = index;
    return part;
}

/* A variable, such as a RealOutput, that is connected to a signal takes its value. */
static gboolean connect_variable(OxMoReader *reader, const OxMoNode *end, const OxMoNode *other)
{
    const char *member;
    OxMoSymbol *symbol = ox_mo_find_symbol(reader, end->text, &member);
    if (!symbol || member || symbol->kind != OX_MO_VARIABLE || !symbol->lacks_value)
        return FALSE;
    ox_mo_define(reader, symbol, other);
    return TRUE;
}

void ox_mo_read_connection(OxMoReader *reader, const OxMoNode *call, const OxMoNode *annotation)
{
    const OxMoNode *from = call->first, *to = from ? from->next : NULL;
    if (to && (from->kind == OX_MO_FOREIGN || to->kind == OX_MO_FOREIGN)) {
        ox_mo_refuse_foreign(reader, call->line, _("arrays"));
        return;
    }
    if (!to || to->next || from->kind != OX_MO_NAME || to->kind != OX_MO_NAME) {
        ox_mo_refuse(reader, call->line, _("“connect” takes two ports."));
        return;
    }
    if (connect_variable(reader, from, to) || connect_variable(reader, to, from))
        return;
    guint terminals[2] = {0};
    OxMoSymbol *parts[2];
    parts[0] = find_port(reader, from, &terminals[0]);
    parts[1] = find_port(reader, to, &terminals[1]);
    if (!parts[0] || !parts[1]) {
        /* What is wrong with one end says nothing against the other. */
        for (guint end = 0; end < 2 && reader->problems->len; end++)
            if (parts[end])
                parts[end]->ports_wired |= 1U << terminals[end];
    } else if (parts[0] != parts[1] || terminals[0] != terminals[1]) {
        ox_mo_add_wire(reader, parts[0], terminals[0], parts[1], terminals[1], call->line)
            ->corners = ox_mo_read_corners(reader, parts, terminals, annotation);
    }
}

/* In Modelica nothing flows through such a port, whereas a part here would hold it fixed. */
void ox_mo_check_ports(OxMoReader *reader, const OxMoSymbol *part)
{
    for (guint i = 0; i < OX_MAX_TERMINALS; i++)
        if (part->ports_on & ~part->ports_wired & 1U << i)
            ox_mo_refuse(reader, part->declaration->start.line,
                         _("“%s.%s” is switched on, but connected to nothing."),
                         part->declaration->name, terminal_of(part, i)->name);
}
