#include "formats/xmile/xml.h"

#include "expr/number.h"
#include "model/readiness.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>

typedef struct {
    char *message;
    guint line, depth;
    gboolean has_doctype, is_too_deep;
} Fault;

static void keep_first_fault(void *data, xmlError *error)
{
    Fault *fault = ((xmlParserCtxt *)data)->_private;
    if (error->level != XML_ERR_FATAL || fault->message)
        return;
    fault->message = g_strstrip(g_strdelimit(g_strdup(error->message), "\n", ' '));
    fault->line = MAX(error->line, 1);
}

/* Entities can blow a few kilobytes up to gigabytes, and no modelling program writes any. */
static void stop_at_doctype(void *data, const xmlChar *name, const xmlChar *public_id,
                            const xmlChar *system_id)
{
    xmlParserCtxt *parser = data;
    Fault *fault = parser->_private;
    fault->has_doctype = TRUE;
    fault->line = parser->input->line;
    xmlStopParser(parser);
}

/* The parser's own bound on depth goes with one of 10 MB on a text, and both are turned off. */
static void start_element(void *data, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri, int n_namespaces, const xmlChar **namespaces,
                          int n_attributes, int n_defaulted, const xmlChar **attributes)
{
    xmlParserCtxt *parser = data;
    Fault *fault = parser->_private;
    if (fault->depth++ < OX_EXPR_MAX_DEPTH) {
        xmlSAX2StartElementNs(data, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                              n_defaulted, attributes);
        return;
    }
    fault->is_too_deep = TRUE;
    fault->line = parser->input->line;
    xmlStopParser(parser);
}

static void end_element(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Fault *fault = ((xmlParserCtxt *)data)->_private;
    fault->depth--;
    xmlSAX2EndElementNs(data, name, prefix, uri);
}

static xmlDoc *parse_strictly(const char *text, gsize length, Fault *fault)
{
    xmlParserCtxt *parser = xmlNewParserCtxt();
    parser->_private = fault;
    parser->sax->serror = (xmlStructuredErrorFunc)keep_first_fault;
    parser->sax->internalSubset = stop_at_doctype;
    parser->sax->startElementNs = start_element;
    parser->sax->endElementNs = end_element;
    xmlDoc *document = xmlCtxtReadMemory(parser, text, (int)length, NULL, NULL,
                                         XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOERROR |
                                             XML_PARSE_NOWARNING | XML_PARSE_HUGE);
    xmlFreeParserCtxt(parser);
    if (fault->has_doctype || fault->is_too_deep || fault->message)
        g_clear_pointer(&document, xmlFreeDoc);
    return document;
}

static gboolean append_repair(const GMatchInfo *match, GString *result, gpointer data)
{
    g_autofree char *fault = g_match_info_fetch(match, 0);
    g_string_append(result, *fault == '&' && !fault[1] ? "&amp;" : *fault == '<' ? "&lt;" : " ");
    return FALSE;
}

/* Vensim leaves ampersands and comparisons bare, Stella 4 puts stray bytes in font names, and
 * pasted text brings control characters. Blank lines may precede the declaration. */
static xmlDoc *parse_repaired(const char *text, gsize length)
{
    g_autoptr(GRegex) faults = g_regex_new(
        "<!\\[CDATA\\[.*?(?:\\]\\]>|$)(*SKIP)(*FAIL)|&(?!(?:amp|lt|gt|quot|apos|#x?[0-9a-fA-F]+);)"
        "|<(?=[\\s0-9=>(.-])|[\\x01-\\x08\\x0b\\x0c\\x0e-\\x1f]",
        G_REGEX_DOTALL | G_REGEX_RAW, 0, NULL);
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)length);
    g_autofree char *escaped =
        g_regex_replace_eval(faults, g_strchug(valid), -1, 0, 0, append_repair, NULL, NULL);
    Fault fault = {0};
    xmlDoc *document = escaped ? parse_strictly(escaped, strlen(escaped), &fault) : NULL;
    g_free(fault.message);
    return document;
}

/* The last line of a file whose root is opened and never closed, or else 0. The parser's own words
 * for that depend on where the cut fell, and it may have stumbled earlier, over a small fault. */
static guint line_of_cut(const char *text, gsize length)
{
    if (!g_strstr_len(text, (gssize)length, "<xmile") ||
        g_strstr_len(text, (gssize)length, "/xmile>"))
        return 0;
    guint line = 1;
    for (gsize i = 0; i + 1 < length; i++)
        line += text[i] == '\n';
    return line;
}

static gboolean starts_tag(const char *at, const char *end, const char *name)
{
    gsize length = strlen(name);
    return (gsize)(end - at) > length && memcmp(at, name, length) == 0 &&
           (g_ascii_isspace(at[length]) || at[length] == '>');
}

/* From the text, since a tree of too many would take seconds and a gigabyte. Views use the same
 * tags for their symbols. */
static guint count_variables(const char *text, const char *end)
{
    guint count = 0;
    gboolean is_inside = FALSE;
    for (const char *at = text; (at = memchr(at, '<', end - at));) {
        at++;
        is_inside =
            is_inside ? !starts_tag(at, end, "/variables") : starts_tag(at, end, "variables");
        count += is_inside && (starts_tag(at, end, "aux") || starts_tag(at, end, "stock") ||
                               starts_tag(at, end, "flow"));
    }
    return count;
}

xmlDoc *ox_xml_parse(GBytes *bytes, GPtrArray *problems)
{
    gsize length;
    const char *text = g_bytes_get_data(bytes, &length);
    if (length == 0) {
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, 1, _("The file is empty."));
        return NULL;
    }
    if (count_variables(text, text + length) > OX_MAX_VALUES) {
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, 0,
                           _("The model has more than the limit of 2,000,000 values."));
        return NULL;
    }
    Fault fault = {0};
    xmlDoc *document = parse_strictly(text, length, &fault);
    g_autofree char *message = fault.message;
    if (document)
        return document;

    if (fault.has_doctype)
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, fault.line,
                           _("An XMILE file must not have a DOCTYPE."));
    else if (fault.is_too_deep)
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, fault.line,
                           _("This is nested deeper than the limit of %d levels."),
                           OX_EXPR_MAX_DEPTH);
    else if ((document = parse_repaired(text, length)))
        ox_problems_add_at(
            problems, OX_SEVERITY_WARNING, fault.line,
            _("The XML has small faults, and the first is on this line. Any bare “&” or “<” was "
              "read as text, any control character as a space, and any byte that is not UTF-8 "
              "as “\ufffd”."));
    else if (line_of_cut(text, length) > 0)
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, line_of_cut(text, length),
                           _("The file is cut off here. Copy or download it again."));
    else
        ox_problems_add_at(problems, OX_SEVERITY_ERROR, fault.line,
                           _("This is not well-formed XML: %s"), message ? message : "");
    return document;
}

const char *ox_xml_tag(const xmlNode *node)
{
    const char *name = (const char *)node->name, *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

gboolean ox_xml_is(const xmlNode *node, const char *tag)
{
    return node && g_ascii_strcasecmp(ox_xml_tag(node), tag) == 0;
}

xmlNode *ox_xml_child(xmlNode *parent, const char *tag)
{
    OX_XML_FOR_EACH(child, parent)
    if (ox_xml_is(child, tag))
        return child;
    return NULL;
}

guint ox_xml_line(const xmlNode *node)
{
    return MAX(xmlGetLineNo(node), 0);
}

static char *take_trimmed(xmlChar *raw)
{
    const char *text = raw ? g_strstrip((char *)raw) : "";
    char *copy = *text ? g_strdup(text) : NULL;
    xmlFree(raw);
    return copy;
}

char *ox_xml_text(const xmlNode *node)
{
    return take_trimmed(xmlNodeGetContent(node));
}

/* The HTML parser bounds the depth. */
static void append_words(GString *words, const xmlNode *parent)
{
    for (const xmlNode *node = parent->children; node; node = node->next) {
        if (node->type == XML_TEXT_NODE && !xmlIsBlankNode(node))
            g_string_append(words, (const char *)node->content);
        if (node->type != XML_ELEMENT_NODE || ox_xml_is(node, "head"))
            continue;
        append_words(words, node);
        if (ox_xml_is(node, "p") || ox_xml_is(node, "br") || ox_xml_is(node, "li"))
            g_string_append_c(words, '\n');
    }
}

static char *unescape(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (const char *at = text; *at; at++) {
        char c = *at;
        if (c == '\\' && at[1] && strchr("nt\\", at[1])) {
            at++;
            c = *at == 'n' ? '\n' : *at == 't' ? '\t' : '\\';
        }
        if (c != '\r' || at[1] != '\n')
            g_string_append_c(plain, c == '\r' ? '\n' : c);
    }
    return g_string_free(plain, FALSE);
}

char *ox_xml_prose(const xmlNode *node)
{
    g_autofree char *text = ox_xml_text(node);
    if (!text)
        return NULL;
    gboolean is_html = g_ascii_strncasecmp(text, "<!DOCTYPE HTML", 14) == 0 ||
                       g_ascii_strncasecmp(text, "<html", 5) == 0;
    g_autoptr(xmlDoc) page =
        is_html ? htmlReadMemory(text, (int)strlen(text), NULL, "UTF-8",
                                 HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING)
                : NULL;
    g_autoptr(GString) words = g_string_new(page ? "" : text);
    if (page && xmlDocGetRootElement(page))
        append_words(words, xmlDocGetRootElement(page));
    return *g_strstrip(words->str) ? unescape(words->str) : NULL;
}

char *ox_xml_attribute(const xmlNode *node, const char *name)
{
    for (xmlAttr *attribute = node ? node->properties : NULL; attribute;
         attribute = attribute->next)
        if (strcmp(ox_xml_tag((xmlNode *)attribute), name) == 0)
            return take_trimmed(xmlNodeGetContent((xmlNode *)attribute));
    return NULL;
}

gboolean ox_xml_attribute_is(const xmlNode *node, const char *name, const char *value)
{
    g_autofree char *text = ox_xml_attribute(node, name);
    return text && g_ascii_strcasecmp(text, value) == 0;
}

double ox_xml_number(const xmlNode *node, const char *attribute)
{
    g_autofree char *text = ox_xml_attribute(node, attribute);
    double number;
    return text && ox_number_read(text, &number) ? number : (double)NAN;
}
