/* How equations name variables across modules. A model may read its own submodules; all else has to
 * reach it through a connection. */
#include "formats/xmile/writer.h"
#include "model/modules.h"

#include <glib/gi18n.h>

static char *spell_in_full(const OxXmileWriter *writer, OxId module, const char *identifier)
{
    return g_strconcat(module ? writer->scopes[module].name : "", ".", identifier, NULL);
}

char *ox_xmile_qualify(const OxXmileWriter *writer, OxId from, OxId module, const char *identifier)
{
    return from == module ? g_strdup(identifier) : spell_in_full(writer, module, identifier);
}

static void mark_output(xmlNode *variable)
{
    if (variable && !ox_xml_attribute_is(variable, "access", "input"))
        ox_xml_set(variable, "access", "output");
}

void ox_xmile_connect(OxXmileWriter *writer, OxId module, xmlNode *input, const OxElement *source)
{
    const OxXmileVariable *variable = &writer->variables[source->item.id];
    g_autofree char *name = ox_xml_attribute(input, "name");
    g_autofree char *to = spell_in_full(writer, module, name);
    g_autofree char *from = spell_in_full(writer, source->module, variable->identifier);
    xmlNode *connection = ox_xml_add(writer->scopes[module].module, "connect");
    ox_xml_set(connection, "to", to);
    ox_xml_set(connection, "from", from);
    ox_xml_set(input, "access", "input");
    ox_xml_add_text(input, "eqn", "0");
    mark_output(variable->node);
}

/* The identifier of the module's input for an element outside it, lent. */
static const char *find_input(OxXmileWriter *writer, OxId module, const OxElement *source)
{
    g_autofree char *key = g_strdup_printf("%u<%u", module, source->item.id);
    if (!g_hash_table_contains(writer->copies, key)) {
        const OxWriterSite site = {writer,
                                   writer->model,
                                   source,
                                   source->item.id,
                                   module,
                                   source->name,
                                   writer->scopes[module].variables};
        char *identifier;
        ox_xmile_connect(writer, module,
                         ox_xmile_declare_helper(&site, source->kind == OX_FLOW ? "flow" : "aux",
                                                 "input", &identifier),
                         source);
        g_hash_table_insert(writer->copies, g_strdup(key), identifier);
    }
    return g_hash_table_lookup(writer->copies, key);
}

static char *refer_to_variable(const OxWriterSite *site, const OxElement *source)
{
    OxXmileWriter *writer = site->writer;
    const OxXmileVariable *variable = &writer->variables[source->item.id];
    if (site->locals) {
        ox_xmile_warn(site, _("This macro reads variables of the model, which some programs do not "
                              "allow."));
        return ox_xmile_qualify(writer, G_MAXUINT32, source->module, variable->identifier);
    }
    if (source->module == site->module)
        return g_strdup(variable->identifier);
    if (!ox_module_is_within(writer->model, source->module, site->module))
        return g_strdup(find_input(writer, site->module, source));
    mark_output(variable->node);
    return spell_in_full(writer, source->module, variable->identifier);
}

char *ox_xmile_refer(const OxWriterSite *site, const OxElement *element)
{
    OxXmileWriter *writer = site->writer;
    if (site->model == writer->model)
        return refer_to_variable(site, element);
    const OxXmileCell *cell = &writer->cells[element->item.id];
    const OxElement *source = ox_model_element(writer->model, cell->origin);
    if (cell->helper)
        return ox_xmile_qualify(writer, site->module, source->module, cell->helper);
    g_autofree char *name = refer_to_variable(site, source);
    return cell->subscript ? g_strdup_printf("%s[%s]", name, cell->subscript)
                           : g_steal_pointer(&name);
}
