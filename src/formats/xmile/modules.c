/* The models of a file, an instance for each <module>, and the connections between them. */
#include "model/modules.h"

#include "formats/xmile/reader.h"
#include "model/edit.h"
#include "model/expanded-size.h"
#include "model/readiness.h"

#include <glib/gi18n.h>

typedef struct {
    xmlNode *node;
    gboolean is_used, is_open;
    double size;    /* with all instances within it; 0 until it is measured */
    double n_bytes; /* of its names and texts, likewise */
} Model;

GPtrArray *ox_xmile_list_variables(xmlNode *model)
{
    GPtrArray *nodes = g_ptr_array_new();
    OX_XML_FOR_EACH(part, model)
    {
        /* Stella 10 and older put the variables straight into the model. */
        if (!ox_xml_is(part, "variables")) {
            g_ptr_array_add(nodes, part);
            continue;
        }
        OX_XML_FOR_EACH(node, part)
        {
            g_ptr_array_add(nodes, node);
        }
    }
    return nodes;
}

static Model *model_of(GHashTable *models, const xmlNode *module)
{
    g_autofree char *named = ox_xmile_key_in(module, "model_name");
    g_autofree char *own = ox_xmile_key_in(module, "name");
    return *named || *own ? g_hash_table_lookup(models, *named ? named : own) : NULL;
}

static gboolean list_models(OxXmileReader *reader, GHashTable *models, GPtrArray *in_order)
{
    OX_XML_FOR_EACH(node, reader->root)
    {
        if (!ox_xml_is(node, "model"))
            continue;
        if (xmlHasProp(node, (const xmlChar *)"encryption-scheme"))
            return OX_XMILE_FAIL(
                reader, node, _("The model is locked with a password. Save it without one first."));
        Model *model = g_new0(Model, 1);
        model->node = node;
        g_ptr_array_add(in_order, model);
        if (!g_hash_table_insert(models, ox_xmile_key_in(node, "name"), model))
            return OX_XMILE_FAIL(reader, node, _("Each <model> needs a name of its own."));
    }
    return in_order->len > 0 || OX_XMILE_FAIL(reader, reader->root, _("The file has no <model>."));
}

/* The parser bounds the depth. */
static double count_bytes(const xmlNode *first)
{
    double n_bytes = 0;
    for (const xmlNode *node = first; node; node = node->next) {
        if (node->type != XML_ELEMENT_NODE) {
            n_bytes += xmlStrlen(node->content);
            continue;
        }
        n_bytes += count_bytes(node->children);
        for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
            n_bytes += count_bytes(attribute->children);
    }
    return n_bytes;
}

/* Finds what would not end or not fit, before any of it is built. */
static gboolean measure(OxXmileReader *reader, GHashTable *models, Model *model, guint depth)
{
    g_autoptr(GPtrArray) nodes = ox_xmile_list_variables(model->node);
    double size = 1 + nodes->len;

    model->n_bytes = depth > 0 ? count_bytes(model->node->children) : 0;
    model->is_used = model->is_open = TRUE;
    OX_FOR_EACH(xmlNode, node, nodes) {
        Model *inner = ox_xml_is(node, "module") ? model_of(models, node) : NULL;
        if (!inner)
            continue;
        if (inner->is_open)
            return OX_XMILE_FAIL(reader, node, _("A module cannot contain itself."));
        if (depth >= OX_EXPR_MAX_DEPTH)
            return OX_XMILE_FAIL(reader, node, _("Modules are nested more than %d levels deep."),
                                 OX_EXPR_MAX_DEPTH);
        if (!inner->is_used && !measure(reader, models, inner, depth + 1))
            return FALSE;
        if ((size += inner->size) > OX_MAX_VALUES)
            return OX_XMILE_FAIL(
                reader, node, _("The modules take the model over the limit of 2,000,000 values."));
        g_autofree char *prefix = ox_xmile_name_in(node, "name");
        model->n_bytes += inner->n_bytes + inner->size * (double)strlen(prefix);
        if (model->n_bytes > OX_MAX_EXPANDED_BYTES)
            return OX_XMILE_FAIL(reader, node, "%s", ox_expanded_bytes_refusal());
    }
    model->is_open = FALSE;
    model->size = size;
    return TRUE;
}

static gboolean add_instance(OxXmileReader *reader, OxXmileScope parent, xmlNode *node,
                             const Model *model)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = ox_xmile_name_in(node, "name");
    gboolean is_array = xmlFirstElementChild(ox_xml_child(node, "dimensions")) != NULL;
    if (is_array && parent.arrayed)
        return OX_XMILE_FAIL(reader, node,
                             _("“%s” is an array in an array of modules, which Oxbow cannot read."),
                             name);
    OxXmileScope scope = {
        ox_model_add_module(reader->model, parent.module, name, OX_NOWHERE, &error),
        model ? model->node : NULL, node, is_array ? node : parent.arrayed};
    if (!scope.module)
        return OX_XMILE_FAIL(reader, node, "%s", error->message);

    OxModule *draft = ox_item_copy(ox_model_module(reader->model, scope.module));
    draft->comment = ox_xml_prose(ox_xml_child(node, "doc"));
    ox_lines_set(reader->lines, ox_model_put(reader->model, draft), ox_xml_line(node));
    g_hash_table_insert(reader->modules, ox_xmile_key_in(node, "name"),
                        GUINT_TO_POINTER(scope.module));
    g_array_append_val(reader->scopes, scope);

    xmlNode *specs = ox_xml_child(scope.model, "sim_specs");
    if (!xmlFirstElementChild(scope.model))
        OX_XMILE_WARN(reader, node,
                      _("The module “%s” is empty, as its model is not in this file."), name);
    else if (specs)
        OX_XMILE_WARN(reader, specs,
                      _("The module “%s” runs with the whole model’s settings, and not its own."),
                      name);
    return TRUE;
}

static gboolean add_instances(OxXmileReader *reader, GHashTable *models)
{
    for (guint i = 0; i < reader->scopes->len; i++) {
        OxXmileScope scope = ox_xmile_scope(reader, i);
        g_autoptr(GPtrArray) nodes = ox_xmile_list_variables(scope.model);
        for (guint j = 0; j < nodes->len; j++) {
            xmlNode *node = nodes->pdata[j];
            if (ox_xml_is(node, "module") &&
                !add_instance(reader, scope, node, model_of(models, node)))
                return FALSE;
        }
    }
    return TRUE;
}

gboolean ox_xmile_read_modules(OxXmileReader *reader)
{
    g_autoptr(GHashTable) models = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) in_order = g_ptr_array_new_with_free_func(g_free);
    if (!list_models(reader, models, in_order))
        return FALSE;

    Model *top = g_hash_table_lookup(models, "");
    top = top ? top : g_hash_table_lookup(models, "main");
    top = top ? top : in_order->pdata[0];
    if (!xmlFirstElementChild(top->node) && xmlHasProp(top->node, (const xmlChar *)"resource"))
        return OX_XMILE_FAIL(reader, top->node, _("The model is in another file. Open that one."));
    g_array_append_vals(reader->scopes, &(OxXmileScope){0, top->node}, 1);
    if (!measure(reader, models, top, 0) || !add_instances(reader, models))
        return FALSE;
    OX_FOR_EACH(Model, model, in_order) {
        g_autofree char *name = ox_xmile_name_in(model->node, "name");
        if (!model->is_used)
            OX_XMILE_NOTE(reader, model->node,
                          _("The model “%s” is left out, as no module uses it."), name);
    }
    return TRUE;
}

/* Stella names both ends as the parent sees them, and the specification the input as its own
 * module does. */
static void read_connection(OxXmileReader *reader, OxId module, const xmlNode *node)
{
    OxId parent = ox_model_module(reader->model, module)->parent;
    g_autofree char *from = ox_xmile_name_in(node, "from"), *to = ox_xmile_name_in(node, "to");
    const OxElement *input = ox_xmile_resolve(reader, strchr(to, '.') ? parent : module, to);
    const OxElement *source = ox_xmile_resolve(reader, parent, from);

    input = input ? input : ox_xmile_resolve(reader, strchr(to, '.') ? module : parent, to);
    source = source ? source : ox_xmile_resolve(reader, module, from);
    if (input && source && input != source)
        g_hash_table_insert(reader->inputs, GUINT_TO_POINTER(input->item.id),
                            GUINT_TO_POINTER(source->item.id));
    else if (ox_xml_is(node, "connect"))
        OX_XMILE_WARN(reader, node,
                      _("The connection from “%s” to “%s” does not join two variables, and is left "
                        "out."),
                      from, to);
}

void ox_xmile_connect_modules(OxXmileReader *reader)
{
    for (guint i = 1; i < reader->scopes->len; i++) {
        OxXmileScope scope = ox_xmile_scope(reader, i);
        OX_XML_FOR_EACH(node, scope.declaration)
        {
            if (ox_xml_is(node, "connect") || ox_xml_is(node, "connect2"))
                read_connection(reader, scope.module, node);
        }
    }
}

static gboolean is_stand_in(const char *name)
{
    return g_regex_match_simple("^(Converter|Flow|Stock|Noname) \\d+$", name, 0, 0);
}

void ox_xmile_name_inputs(OxXmileReader *reader)
{
    OxModel *model = reader->model;
    for (OxId id = 1; reader->dialect == OX_DIALECT_STELLA && id < ox_model_id_limit(model); id++) {
        const OxElement *source = ox_model_element(model, ox_xmile_lookup(reader->inputs, id));
        const OxElement *input = ox_model_element(model, id);
        if (!source || !is_stand_in(ox_element_short_name(model, input)))
            continue;
        g_autofree char *name = g_strdup(ox_element_short_name(model, source));
        if (!is_stand_in(name))
            ox_model_rename(model, id, name, NULL);
    }
}
