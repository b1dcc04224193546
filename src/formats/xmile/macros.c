/* <macro>, whose variables become the lines of a body. */
#include "model/macros.h"

#include "expr/name.h"
#include "formats/xmile/equation.h"

#include <glib/gi18n.h>

/* Options that make a macro more than a function. */
static gboolean is_readable(xmlNode *macro)
{
    g_autofree char *filter = ox_xml_attribute(macro, "filter");
    g_autofree char *apply_to = ox_xml_attribute(macro, "applyto");
    return !filter && !apply_to && !ox_xml_child(macro, "sim_specs");
}

/* The key of its name and its number of parameters, by which macros of one name differ. */
static char *signature_of(xmlNode *macro)
{
    g_autofree char *key = ox_xmile_key_in(macro, "name");
    guint count = 0;
    OX_XML_FOR_EACH(node, macro)
    {
        count += ox_xml_is(node, "parm");
    }
    return g_strdup_printf("%s/%u", key, count);
}

/* All macros are named before any is read, as they may call one another. */
static void name_macro(OxXmileReader *reader, xmlNode *macro)
{
    g_autofree char *name = ox_xmile_name_in(macro, "name");
    g_autofree char *key = ox_name_key(name);
    g_autofree char *signature = signature_of(macro);
    if (!*key || !is_readable(macro) || g_hash_table_contains(reader->macros, signature)) {
        OX_XMILE_WARN(reader, macro,
                      _("The macro “%s” is left out. Oxbow reads those that have a name of their "
                        "own, and no filter or run settings."),
                      name);
        return;
    }
    gboolean is_first = !g_hash_table_contains(reader->macros, key);
    char *own = !is_first ? g_strjoin(" ", name, strrchr(signature, '/') + 1, NULL)
                : ox_model_check_macro_name(reader->model, 0, name, NULL)
                    ? g_strdup(name)
                    : g_strdup_printf("%s macro", name);
    if (is_first)
        g_hash_table_insert(reader->macros, g_steal_pointer(&key), g_strdup(own));
    g_hash_table_insert(reader->macros, g_steal_pointer(&signature), own);
}

static char *read_parameters(const OxXmileSite *site, xmlNode *macro)
{
    GString *list = g_string_new(NULL);
    OX_XML_FOR_EACH(node, macro)
    {
        if (!ox_xml_is(node, "parm"))
            continue;
        g_autofree char *name = ox_xmile_name_in(node, NULL);
        g_autofree char *identifier = ox_name_to_identifier(name);
        g_autofree char *fallback = ox_xml_attribute(node, "default");
        g_autofree char *formula = fallback ? ox_xmile_translate(site, fallback) : NULL;
        g_string_append_printf(list, "%s%s", list->len ? ", " : "", identifier);
        if (formula)
            g_string_append_printf(list, " = %s", formula);
        g_hash_table_insert(site->locals, ox_name_key(name), NULL);
    }
    return g_string_free(list, FALSE);
}

static char *spell_local(const OxXmileSite *site, const xmlNode *node, const char *attribute)
{
    g_autofree char *name = ox_xmile_name_in(node, attribute);
    g_autofree char *identifier = ox_name_to_identifier(name);
    return ox_xmile_translate(site, identifier);
}

static char *spell_stock(const OxXmileSite *site, xmlNode *stock, const char *initial)
{
    g_autoptr(GString) net = g_string_new(NULL);
    OX_XML_FOR_EACH(mention, stock)
    {
        gboolean enters = ox_xml_is(mention, "inflow");
        if (!enters && !ox_xml_is(mention, "outflow"))
            continue;
        g_autofree char *key = ox_xmile_key_in(mention, NULL);
        gboolean is_local = g_hash_table_contains(site->locals, key);
        g_autofree char *flow =
            is_local ? spell_local(site, mention, NULL) : ox_xmile_formula_in(site, mention);
        if (!flow)
            continue;
        g_string_append(net, !enters ? " - " : net->len ? " + " : "");
        g_string_append_printf(net, is_local ? "%s" : "(%s)", flow);
    }
    return g_strdup_printf("INTEG(%s, %s)", net->len ? g_strchug(net->str) : "0", initial);
}

static void append_line(GString *body, const char *name, const char *formula)
{
    g_autofree char *flat = g_strdelimit(g_strdup(formula), "\r\n", ' ');
    g_string_append_printf(body, "%s%s = %s", body->len ? "\n" : "", name, flat);
}

static gboolean is_local_variable(const xmlNode *node)
{
    return ox_xml_is(node, "stock") || ox_xml_is(node, "flow") || ox_xml_is(node, "aux") ||
           ox_xml_is(node, "gf");
}

static void warn_of_options(const OxXmileSite *site, xmlNode *variable)
{
    static const char *const tags[] = {"non_negative", "conveyor", "queue", "oven", "element"};
    for (guint i = ox_xml_is(variable, "stock") ? 0 : 1; i < G_N_ELEMENTS(tags); i++) {
        if (ox_xml_child(variable, tags[i]))
            OX_XMILE_WARN(site->reader, variable,
                          _("<%s> has no effect inside a macro, so results may differ."), tags[i]);
    }
}

static void append_variable(const OxXmileSite *site, GString *body, xmlNode *variable)
{
    g_autofree char *name = spell_local(site, variable, "name");
    g_autofree char *formula = ox_xmile_full_formula(site, variable, variable);
    g_autofree char *flag = ox_xml_text(ox_xml_child(variable, "non_negative"));
    g_autofree char *wrapped = NULL;
    if (!formula)
        return;
    if (ox_xml_is(variable, "stock"))
        wrapped = spell_stock(site, variable, formula);
    else if (ox_xml_child(variable, "non_negative") && g_strcmp0(flag, "false") != 0)
        wrapped = g_strdup_printf("MAX(0, %s)", formula);
    warn_of_options(site, variable);
    append_line(body, name, wrapped ? wrapped : formula);
}

/* xmutil gives the name of a variable here, with its spaces. */
static char *spell_result(const OxXmileSite *site, const xmlNode *equation)
{
    g_autofree char *key = ox_xmile_key_in(equation, NULL);
    return g_hash_table_contains(site->locals, key) ? spell_local(site, equation, NULL)
                                                    : ox_xmile_formula_in(site, equation);
}

static void read_macro(OxXmileReader *reader, xmlNode *macro, const char *key, const char *name)
{
    g_autoptr(GHashTable) locals = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) nodes = ox_xmile_list_variables(macro);
    const OxXmileSite site = {reader, .locals = locals, .macro = key, .macro_name = name};
    g_autofree char *parameters = read_parameters(&site, macro);
    for (guint i = 0; i < nodes->len; i++)
        if (is_local_variable(nodes->pdata[i]))
            g_hash_table_insert(locals, ox_xmile_key_in(nodes->pdata[i], "name"), nodes->pdata[i]);

    g_autoptr(GString) body = g_string_new(NULL);
    g_autofree char *identifier = ox_name_to_identifier(name);
    g_autofree char *result = spell_result(&site, ox_xml_child(macro, "eqn"));
    if (result && strcmp(result, identifier) != 0)
        append_line(body, identifier, result);
    for (guint i = 0; i < nodes->len; i++)
        if (is_local_variable(nodes->pdata[i]))
            append_variable(&site, body, nodes->pdata[i]);

    g_autoptr(GError) error = NULL;
    OxId id = ox_model_add_macro(reader->model, name, parameters, body->str, &error);
    if (!id) {
        OX_XMILE_WARN(reader, macro, "%s", error->message);
        return;
    }
    OxMacro *draft = ox_item_copy(ox_model_macro(reader->model, id));
    draft->comment = ox_xml_prose(ox_xml_child(macro, "doc"));
    ox_lines_set(reader->lines, ox_model_put(reader->model, draft), ox_xml_line(macro));
}

void ox_xmile_read_macros(OxXmileReader *reader)
{
    OX_XML_FOR_EACH(node, reader->root)
    {
        if (ox_xml_is(node, "macro"))
            name_macro(reader, node);
    }
    OX_XML_FOR_EACH(node, reader->root)
    {
        g_autofree char *key = ox_xmile_key_in(node, "name");
        g_autofree char *signature = signature_of(node);
        const char *name = g_hash_table_lookup(reader->macros, signature);
        if (ox_xml_is(node, "macro") && name && is_readable(node) &&
            !ox_model_find_macro(reader->model, name))
            read_macro(reader, node, key, name);
    }
}
