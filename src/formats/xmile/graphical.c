/* Graphical functions. */
#include "expr/name.h"
#include "expr/number.h"
#include "formats/xmile/equation.h"
#include "model/rules.h"

#include <glib/gi18n.h>

static gboolean reject(const OxXmileSite *site, const xmlNode *node, char *sentence)
{
    ox_xmile_mark(site->reader, OX_SEVERITY_WARNING, node, site->owner, sentence);
    g_free(sentence);
    return FALSE;
}

static gboolean read_numbers(const OxXmileSite *site, xmlNode *list, GArray *numbers)
{
    g_autofree char *text = ox_xml_text(list);
    g_autofree char *separator = ox_xml_attribute(list, "sep");
    gboolean by_spaces = list && !separator && xmlHasProp(list, (const xmlChar *)"sep");
    g_auto(GStrv) words = by_spaces ? g_strsplit_set(text ? text : "", " \t\r\n", -1)
                                    : g_strsplit(text ? text : "", separator ? separator : ",", -1);
    for (char **word = words; *word; word++) {
        double number;
        if (!*g_strstrip(*word) && (by_spaces || !word[1]))
            continue;
        if (!ox_number_read(*word, &number))
            return reject(
                site, list,
                g_strdup_printf(_("<%s> must be a number with a decimal point, not “%s”."),
                                ox_xml_tag(list), *word));
        g_array_append_val(numbers, number);
    }
    return TRUE;
}

static void spread_evenly(const xmlNode *scale, guint count, GArray *numbers)
{
    double low = ox_xml_number(scale, "min"), high = ox_xml_number(scale, "max");
    for (guint i = 0; i < count && isfinite((high - low) * (count - 1)); i++) {
        double x = low + (high - low) * i / MAX(count - 1, 1);
        g_array_append_val(numbers, x);
    }
}

static OxBetween between_of(const xmlNode *function)
{
    if (ox_xml_attribute_is(function, "type", "discrete") ||
        ox_xml_attribute_is(function, "discrete", "true"))
        return OX_BETWEEN_DISCRETE;
    return ox_xml_attribute_is(function, "type", "extrapolate") ? OX_BETWEEN_EXTRAPOLATE
                                                                : OX_BETWEEN_CONTINUOUS;
}

/* NULL after a warning. */
static GArray *points_of(const OxXmileSite *site, xmlNode *function)
{
    g_autoptr(GArray) xs = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) ys = g_array_new(FALSE, FALSE, sizeof(double));
    if (!read_numbers(site, ox_xml_child(function, "xpts"), xs) ||
        !read_numbers(site, ox_xml_child(function, "ypts"), ys))
        return NULL;
    if (xs->len == 0)
        spread_evenly(ox_xml_child(function, "xscale"), ys->len, xs);
    if (xs->len != ys->len || ys->len == 0) {
        reject(site, function,
               g_strdup_printf(_("A graphical function needs as many x values as y values, and at "
                                 "least one. This has %u and %u."),
                               xs->len, ys->len));
        return NULL;
    }

    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(OxPoint));
    for (guint i = 0; i < xs->len; i++) {
        OxPoint point = {g_array_index(xs, double, i), g_array_index(ys, double, i)};
        if (i > 0 && point.x < g_array_index(xs, double, i - 1)) {
            reject(site, function,
                   g_strdup(_("The points of a table must be in order of rising x.")));
            return NULL;
        }
        g_array_append_val(points, point);
    }
    return g_steal_pointer(&points);
}

gboolean ox_xmile_read_points(const OxXmileSite *site, xmlNode *function, OxRule *rule)
{
    rule->points = points_of(site, function);
    rule->between = between_of(function);
    return rule->points != NULL;
}

xmlNode *ox_xmile_function_of(xmlNode *variable)
{
    return ox_xml_is(variable, "gf") ? variable : ox_xml_child(variable, "gf");
}

gboolean ox_xmile_function_is_borrowed(xmlNode *function)
{
    g_autofree char *name = ox_xml_attribute(function, "name");
    return name && !ox_xml_child(function, "ypts");
}

static char *spell_points(const OxXmileSite *site, xmlNode *function)
{
    g_autoptr(GArray) points = points_of(site, function);
    if (!points)
        return NULL;
    GString *text = g_string_new("POINTS(");
    for (guint i = 0; i < points->len; i++) {
        char x[OX_NUMBER_SIZE], y[OX_NUMBER_SIZE];
        OxPoint point = g_array_index(points, OxPoint, i);
        g_string_append_printf(text, "%s%s, %s", i ? ", " : "", ox_number_write(x, point.x),
                               ox_number_write(y, point.y));
    }
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

char *ox_xmile_open_lookup(const OxXmileSite *site, xmlNode *function)
{
    static const char *const calls[] = {[OX_BETWEEN_CONTINUOUS] = "LOOKUP",
                                        [OX_BETWEEN_EXTRAPOLATE] = "LOOKUP_EXTRAPOLATE",
                                        [OX_BETWEEN_DISCRETE] = "LOOKUP_BACKWARD"};
    g_autofree char *name = ox_xmile_name_in(function, "name");
    g_autofree char *table = ox_xmile_function_is_borrowed(function) ? ox_name_to_identifier(name)
                                                                     : spell_points(site, function);
    return table ? g_strdup_printf("%s(%s, ", calls[between_of(function)], table) : NULL;
}

static GArray *points_held_by(const OxXmileSite *site, const OxElement *element)
{
    xmlNode *function = ox_xmile_function_of(ox_xmile_node_of(site->reader, element->item.id));
    return element->dimensions || !ox_xml_child(function, "ypts") ? NULL
                                                                  : points_of(site, function);
}

char *ox_xmile_reduce_points(const OxXmileSite *site, const OxElement *element, const char *key)
{
    static const char *const calls[] = {"max",  "mean",   "min", "prod",
                                        "size", "stddev", "sum", NULL};
    g_autoptr(GArray) points = g_strv_contains(calls, key) ? points_held_by(site, element) : NULL;
    if (!points)
        return NULL;
    if (strcmp(key, "size") == 0)
        return g_strdup_printf("%u", points->len);
    GString *text = g_string_ascii_up(g_string_new(key));
    for (guint i = 0; i < points->len; i++) {
        char y[OX_NUMBER_SIZE];
        g_string_append_printf(text, "%s%s", i ? ", " : "(",
                               ox_number_write(y, g_array_index(points, OxPoint, i).y));
    }
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

/* Beyond either end it gives 0, like any bad subscript. */
char *ox_xmile_open_pick(const OxXmileSite *site, const OxElement *element)
{
    g_autoptr(GArray) points = points_held_by(site, element);
    if (!points)
        return NULL;
    GString *text = g_string_new("LOOKUP_BACKWARD(POINTS(0, 0, ");
    for (guint i = 0; i < points->len; i++) {
        char y[OX_NUMBER_SIZE];
        g_string_append_printf(text, "%u, %s, ", i + 1,
                               ox_number_write(y, g_array_index(points, OxPoint, i).y));
    }
    g_string_append_printf(text, "%u, 0), ", points->len + 1);
    return g_string_free(text, FALSE);
}

gboolean ox_xmile_has_own_functions(xmlNode *variable)
{
    OX_XML_FOR_EACH(node, variable)
    {
        if (ox_xml_is(node, "element") && ox_xml_child(node, "gf"))
            return TRUE;
    }
    return FALSE;
}

static char *points_case_of(const OxXmileSite *site, xmlNode *holder, xmlNode *variable,
                            gconstpointer data)
{
    xmlNode *function = ox_xml_child(holder, "gf");
    function = function ? function : ox_xml_child(variable, "gf");
    return function ? spell_points(site, function) : NULL;
}

void ox_xmile_read_array_of_lookups(OxXmileReader *reader, xmlNode *variable, OxElement *draft)
{
    g_autofree char *text = ox_xmile_gather(reader, draft, variable, points_case_of, NULL);
    xmlNode *first = ox_xml_child(ox_xml_child(variable, "element"), "gf");
    if (!text)
        return;
    ox_xmile_set_rule(draft, text);
    draft->rule.between = between_of(first);
}

/* An array whose elements have functions of their own keeps them inside its formula, where no other
 * can read them. So they are repeated in an array of lookups. */
static OxId add_lookups(OxXmileReader *reader, const OxElement *array, xmlNode *variable)
{
    OxId id = array->item.id;
    gboolean has_input =
        ox_xml_child(variable, "eqn") || ox_xml_child(ox_xml_child(variable, "element"), "eqn");
    if (!has_input)
        return id;
    id = ox_xmile_add_helper(reader, array, OX_CONVERTER, "points", NULL);
    OxElement *draft = ox_item_copy(ox_model_element(reader->model, id));
    ox_xmile_read_array_of_lookups(reader, variable, draft);
    return ox_model_put(reader->model, draft);
}

const OxElement *ox_xmile_table_of(OxXmileReader *reader, const OxElement *element)
{
    OxId id = element->item.id;
    for (guint hops = 0; ox_xmile_lookup(reader->inputs, id) && hops < OX_EXPR_MAX_DEPTH; hops++)
        id = ox_xmile_lookup(reader->inputs, id);
    if (!g_hash_table_contains(reader->tables, GUINT_TO_POINTER(id))) {
        xmlNode *variable = ox_xmile_node_of(reader, id);
        OxId table = ox_xmile_function_of(variable) ? id : 0;
        if (ox_xmile_has_own_functions(variable))
            table = add_lookups(reader, ox_model_element(reader->model, id), variable);
        g_hash_table_insert(reader->tables, GUINT_TO_POINTER(id), GUINT_TO_POINTER(table));
    }
    return ox_model_element(reader->model, ox_xmile_lookup(reader->tables, id));
}
