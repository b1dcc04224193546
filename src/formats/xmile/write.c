/* The order of the writer's stages. */
#include "formats/xmile/write.h"

#include "formats/formats.h"
#include "formats/xmile/seal.h"
#include "formats/xmile/writer.h"
#include "model/dimensions.h"
#include "model/expansion.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

static char *spell_cell(const OxShape *shape, guint cell)
{
    g_autofree const char **members = g_new0(const char *, shape->n_axes + 1);
    for (guint i = shape->n_axes; i-- > 0; cell /= shape->axes[i]->n_members)
        members[i] = shape->axes[i]->members[cell % shape->axes[i]->n_members];
    g_autofree char *labels = ox_labels_join(members);
    return ox_xmile_spell_labels(labels);
}

/* The expansion has further elements, for what several cells share. */
static void add_part(OxXmileWriter *writer, const OxElement *part)
{
    OxXmileCell *cell = &writer->cells[part->item.id];
    OxXmileVariable *variable = &writer->variables[cell->origin];
    OxWriterSite site = ox_xmile_site(writer, writer->flat, part);
    if (ox_xmile_holds_list(part) || (variable->is_verbatim && part->kind != OX_FLOW))
        return;
    cell->node = ox_xmile_declare_helper(&site, part->kind == OX_FLOW ? "flow" : "aux", "part",
                                         &cell->helper);
    variable->by_cell = TRUE;
}

static void list_cells(OxXmileWriter *writer, const OxExpansion *expansion)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    OX_FOR_EACH(OxElement, element, ox_model_items(writer->flat, OX_ITEM_ELEMENT)) {
        OxId id = element->item.id;
        OxOrigin origin = ox_expansion_origin(expansion, id);
        OxXmileVariable *variable = &writer->variables[origin.element];
        OxXmileCell *cell = &writer->cells[id];
        cell->origin = origin.element;
        variable->is_verbatim |= !ox_xmile_has_plain_form(element);
        if (ox_expansion_cell(expansion, origin.element, origin.cell) != id) {
            g_ptr_array_add(parts, (gpointer)element);
            continue;
        }
        if (!variable->cells)
            variable->cells = g_ptr_array_new();
        g_ptr_array_add(variable->cells, (gpointer)element);
        cell->subscript = spell_cell(ox_expansion_shape(expansion, origin.element), origin.cell);
    }
    OX_FOR_EACH(OxElement, part, parts)
        add_part(writer, part);
}

/* A variable's or a helper's node knows the element that it was made for. Families are matched
 * with the document by name, so there are none if an element goes by another. */
static GPtrArray *list_families(OxXmileWriter *writer)
{
    GPtrArray *families = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autofree GPtrArray **by_head = g_new0(GPtrArray *, ox_model_id_limit(writer->model));
    OX_XML_FOR_EACH(node, writer->renames ? NULL : writer->scopes->variables)
    {
        OxId head = ox_xmile_family_head(writer, GPOINTER_TO_UINT(node->_private));
        if (head && !by_head[head])
            g_ptr_array_add(families, by_head[head] = g_ptr_array_new());
        if (head)
            g_ptr_array_add(by_head[head], node);
    }
    return families;
}

static void run_stages(OxXmileWriter *writer, const OxExpansion *expansion, const char *source)
{
    ox_xmile_write_header(writer);
    ox_xmile_write_dimensions(writer);
    ox_xmile_name_all(writer);
    ox_xmile_add_variables(writer);
    if (ox_expansion_flat(expansion)) {
        list_cells(writer, expansion);
        ox_xmile_find_start_reads(writer);
        ox_xmile_write_limits(writer);
    } else {
        ox_problems_add(writer->problems, OX_SEVERITY_WARNING, 0,
                        _("The model’s arrays have a fault, so formulas are written as they stand, "
                          "and floors, ceilings and ovens are left out."));
    }
    ox_xmile_write_variables(writer);
    ox_xmile_write_macros(writer);
    ox_xmile_write_views(writer);
    ox_xmile_write_options(writer);
    g_autoptr(GPtrArray) families = list_families(writer);
    ox_xmile_seal(writer->root, source, families);
}

static GHashTable *new_text_table(GDestroyNotify free_value)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

static void clear_writer(OxXmileWriter *writer)
{
    for (OxId id = 0; id < ox_model_id_limit(writer->model); id++) {
        g_free(writer->scopes[id].name);
        g_clear_pointer(&writer->scopes[id].helpers, g_ptr_array_unref);
        g_free(writer->variables[id].identifier);
        g_clear_pointer(&writer->variables[id].cells, g_ptr_array_unref);
    }
    for (OxId id = 0; id < ox_model_id_limit(writer->flat); id++) {
        g_free(writer->cells[id].subscript);
        g_free(writer->cells[id].helper);
        g_clear_pointer(&writer->cells[id].results, g_array_unref);
        g_free(writer->flows[id].equation);
        g_free(writer->flows[id].asked);
    }
    g_free(writer->scopes);
    g_free(writer->variables);
    g_free(writer->cells);
    g_free(writer->flows);
    GHashTable *tables[] = {writer->early_reads, writer->taken, writer->warned, writer->slid,
                            writer->copies};
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
}

static xmlNode *add_root(xmlDoc *document)
{
    xmlNode *root = xmlNewDocNode(document, NULL, (const xmlChar *)"xmile", NULL);
    xmlDocSetRootElement(document, root);
    xmlSetNs(root, xmlNewNs(root, (const xmlChar *)OX_XMILE_NAMESPACE, NULL));
    xmlNewNs(root, (const xmlChar *)OX_XMILE_OWN_NAMESPACE, (const xmlChar *)"oxbow");
    ox_xml_set(root, "version", "1.0");
    return root;
}

static GBytes *serialise(xmlDoc *document)
{
    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpFormatMemoryEnc(document, &text, &length, "UTF-8", TRUE);
    return g_bytes_new_with_free_func(text, length, xmlFree, text);
}

static GBytes *write_document(const OxModel *model, const char *source, GPtrArray *problems)
{
    g_autoptr(xmlDoc) document = xmlNewDoc((const xmlChar *)"1.0");
    const OxExpansion *expansion = ox_model_expand(model);
    const OxModel *flat = ox_expansion_flat(expansion) ? ox_expansion_flat(expansion) : model;
    OxXmileWriter writer = {
        .model = model,
        .flat = flat,
        .problems = problems,
        .root = add_root(document),
        .scopes = g_new0(OxWriterScope, ox_model_id_limit(model)),
        .variables = g_new0(OxXmileVariable, ox_model_id_limit(model)),
        .cells = g_new0(OxXmileCell, ox_model_id_limit(flat)),
        .flows = g_new0(OxXmileFlow, ox_model_id_limit(flat)),
        .early_reads = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .taken = new_text_table(NULL),
        .warned = new_text_table(NULL),
        .slid = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .copies = new_text_table(g_free),
    };
    run_stages(&writer, expansion, source);
    clear_writer(&writer);
    return serialise(document);
}

static gboolean can_hold(const OxModel *model, GPtrArray *problems)
{
    if (ox_model_settings(model)->network)
        return ox_problems_add_at(
            problems, OX_SEVERITY_ERROR, 0,
            _("XMILE holds stocks and flows, and no networks. Save this one as .oxbow, "
              "or as Modelica (.mo)."));
    gsize n_members = 0;
    OX_FOR_EACH(OxDimension, dimension, ox_model_items(model, OX_ITEM_DIMENSION)) {
        if ((n_members += ox_dimension_count_members(dimension)) > OX_MAX_VALUES)
            return ox_problems_add_at(
                problems, OX_SEVERITY_ERROR, 0,
                _("The dimension “%s” takes the model over the limit of 2,000,000 values."),
                dimension->name);
    }
    return TRUE;
}

/* The document takes twenty times its size in memory, so it is not made if it cannot be saved. */
static gsize count_least_bytes(const OxModel *model, const char *source)
{
    gsize size = ox_xmile_count_member_bytes(model);
    for (const char *at = source; *at; at++)
        size += *at == '"' ? strlen("&quot;") : 1;
    return size;
}

GBytes *ox_xmile_write(const OxModel *model, GPtrArray *problems)
{
    g_autofree char *source = can_hold(model, problems) ? ox_xmile_write_source(model) : NULL;
    return source && ox_format_check_size(count_least_bytes(model, source), problems)
               ? write_document(model, source, problems)
               : NULL;
}
