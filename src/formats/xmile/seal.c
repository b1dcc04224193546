#include "formats/xmile/seal.h"

#include "formats/native/native.h"
#include "formats/xmile/reader.h"
#include "formats/xmile/write-xml.h"

/* In characters. XML parsers refuse an attribute of ten million bytes. */
#define PIECE_LENGTH 500000

static char *own_attribute(const xmlNode *node, const char *name)
{
    xmlChar *raw =
        xmlGetNsProp(node, (const xmlChar *)name, (const xmlChar *)OX_XMILE_OWN_NAMESPACE);
    char *text = g_strdup((const char *)raw);
    xmlFree(raw);
    return text;
}

static guint64 digest_of(guint64 before, const char *text)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    guint64 words[2], start = GUINT64_TO_BE(before);
    gsize length = sizeof words;
    g_checksum_update(sum, (const guchar *)&start, sizeof start);
    g_checksum_update(sum, (const guchar *)text, -1);
    g_checksum_get_digest(sum, (guint8 *)words, &length);
    return GUINT64_FROM_BE(words[0]);
}

static gboolean is_seal_or_source(const xmlAttr *attribute)
{
    const char *name = (const char *)attribute->name;
    return attribute->ns && (g_str_equal(name, "seal") || g_str_has_prefix(name, "source"));
}

/* Attributes count in any order, and children in theirs. The XML parser bounds the depth. */
static guint64 digest_node(guint64 before, xmlNode *node)
{
    guint64 tag = digest_of(before, ox_xml_tag(node)), digest = tag;
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
        if (is_seal_or_source(attribute))
            continue;
        g_autofree char *value = ox_xml_text((const xmlNode *)attribute);
        digest += digest_of(digest_of(tag, (const char *)attribute->name), value ? value : "");
    }
    for (xmlNode *child = node->children; child; child = child->next) {
        gboolean is_text = child->type == XML_TEXT_NODE || child->type == XML_CDATA_SECTION_NODE;
        g_autofree char *text = is_text ? ox_xml_text(child) : NULL;
        if (text)
            digest = digest_of(digest, text);
        else if (child->type == XML_ELEMENT_NODE)
            digest = digest_node(digest, child);
    }
    return digest_of(digest, "/");
}

static char *seal_of(guint64 source, xmlNode *const *nodes, guint n_nodes)
{
    guint64 sum = 0;
    for (guint i = 0; i < n_nodes; i++)
        sum += digest_node(source, nodes[i]);
    return g_strdup_printf("%016" G_GINT64_MODIFIER "x", sum);
}

static guint64 digest_others(guint64 before, xmlNode *parent, const char *const *skipped)
{
    OX_XML_FOR_EACH(node, parent)
    {
        if (!g_strv_contains(skipped, ox_xml_tag(node)))
            before = digest_node(before, node);
    }
    return before;
}

/* What can change the meaning of a variable that is itself untouched, such as a dimension, a
 * connection or a model-wide flag. */
static guint64 digest_surroundings(guint64 source, xmlNode *root)
{
    xmlNode *model = ox_xml_child(root, "model");
    source = digest_others(source, root,
                           (const char *const[]){"header", "sim_specs", "model_units", "style",
                                                 "macro", "model", NULL});
    source = digest_others(source, model, (const char *const[]){"variables", "views", NULL});
    return digest_others(source, ox_xml_child(model, "variables"),
                         (const char *const[]){"stock", "flow", "aux", "gf", "group", NULL});
}

static char *name_piece(guint index)
{
    return index ? g_strdup_printf("source%u", index + 1) : g_strdup("source");
}

/* JSON escapes all that XML cannot hold, but for two non-characters. */
char *ox_xmile_write_source(const OxModel *model)
{
    g_autoptr(GPtrArray) problems = ox_problems_new();
    g_autoptr(GBytes) bytes = ox_native_write(model, problems);
    g_autofree char *json = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    GString *source = g_string_new(NULL);
    for (const char *at = json; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == '\n')
            at += strspn(at + 1, " ");
        else if (character == 0xfffe || character == 0xffff)
            g_string_append_printf(source, "\\u%04x", character);
        else
            g_string_append_unichar(source, character);
    }
    return g_string_free(source, FALSE);
}

static void attach_source(xmlNode *header, const char *source)
{
    for (guint index = 0; *source; index++) {
        const char *end = source;
        for (guint i = 0; *end && i < PIECE_LENGTH; i++)
            end = g_utf8_next_char(end);
        g_autofree char *name = name_piece(index);
        g_autofree char *piece = g_strndup(source, end - source);
        ox_xml_set_own(header, name, piece);
        source = end;
    }
}

static char *find_source(xmlNode *root)
{
    xmlNode *header = ox_xml_child(root, "header");
    GString *source = g_string_new(NULL);
    for (guint index = 0;; index++) {
        g_autofree char *name = name_piece(index);
        g_autofree char *piece = own_attribute(header, name);
        if (!piece)
            return g_string_free(source, index == 0);
        g_string_append(source, piece);
    }
}

void ox_xmile_seal(xmlNode *root, const char *source, const GPtrArray *families)
{
    guint64 digest = digest_of(0, source), surroundings = digest_surroundings(digest, root);
    OX_FOR_EACH(GPtrArray, family, families) {
        g_autofree char *seal = seal_of(surroundings, (xmlNode **)family->pdata, family->len);
        for (guint i = 0; i < family->len; i++)
            ox_xml_set_own(family->pdata[i], "seal", seal);
    }
    g_autofree char *seal = seal_of(digest, &root, 1);
    ox_xml_set_own(ox_xml_child(root, "header"), "seal", seal);
    attach_source(ox_xml_child(root, "header"), source);
}

OxModel *ox_xmile_read_source(xmlNode *root)
{
    char *source = find_source(root);
    if (!source)
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_take(source, strlen(source));
    g_autoptr(GPtrArray) problems = ox_problems_new();
    return ox_native_read(bytes, NULL, problems);
}

static xmlNode *top_variables(xmlNode *root)
{
    return ox_xml_child(ox_xml_child(root, "model"), "variables");
}

static void note_lines(const OxModel *model, xmlNode *root, OxLines *lines)
{
    OX_XML_FOR_EACH(variable, top_variables(root))
    {
        g_autofree char *spelling = ox_xml_attribute(variable, "name");
        g_autofree char *name = ox_xmile_plain_name(spelling ? spelling : "");
        const OxElement *element = ox_model_find(model, name);
        if (element)
            ox_lines_set(lines, element->item.id, ox_xml_line(variable));
    }
}

OxModel *ox_xmile_read_sealed(xmlNode *root, OxLines *lines)
{
    g_autofree char *source = find_source(root);
    if (!source)
        return NULL;
    g_autofree char *stated = own_attribute(ox_xml_child(root, "header"), "seal");
    g_autofree char *actual = seal_of(digest_of(0, source), &root, 1);
    OxModel *model = g_strcmp0(stated, actual) == 0 ? ox_xmile_read_source(root) : NULL;
    if (model)
        note_lines(model, root, lines);
    return model;
}

GPtrArray *ox_xmile_intact_families(xmlNode *root)
{
    g_autoptr(GHashTable) by_seal =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GPtrArray) in_order = g_ptr_array_new();
    OX_XML_FOR_EACH(variable, top_variables(root))
    {
        g_autofree char *seal = own_attribute(variable, "seal");
        GPtrArray *family = seal ? g_hash_table_lookup(by_seal, seal) : NULL;
        if (seal && !family) {
            family = g_ptr_array_new();
            g_ptr_array_add(in_order, family);
            g_hash_table_insert(by_seal, g_strdup(seal), family);
        }
        if (family)
            g_ptr_array_add(family, variable);
    }

    g_autofree char *source = find_source(root);
    guint64 digest = digest_surroundings(digest_of(0, source ? source : ""), root);
    GPtrArray *intact = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < in_order->len; i++) {
        GPtrArray *family = in_order->pdata[i];
        g_autofree char *stated = own_attribute(family->pdata[0], "seal");
        g_autofree char *actual = seal_of(digest, (xmlNode **)family->pdata, family->len);
        if (g_str_equal(stated, actual))
            g_ptr_array_add(intact, g_ptr_array_ref(family));
    }
    return intact;
}
