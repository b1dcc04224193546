/* Graphical functions. */
#include "expr/number.h"
#include "formats/xmile/writer.h"
#include "model/lookups.h"
#include "model/tables.h"

#include <glib/gi18n.h>

static void add_axis(xmlNode *function, const char *tag, const GArray *points, gsize offset)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < points->len; i++) {
        char digits[OX_NUMBER_SIZE];
        double number = G_STRUCT_MEMBER(double, &g_array_index(points, OxPoint, i), offset);
        g_string_append_printf(list, "%s%s", i ? "," : "", ox_number_write(digits, number));
    }
    ox_xml_add_text(function, tag, list->str);
}

static void add_scale(xmlNode *function, const GArray *points)
{
    double low = INFINITY, high = -HUGE_VAL;
    for (guint i = 0; i < points->len; i++) {
        low = fmin(low, g_array_index(points, OxPoint, i).y);
        high = fmax(high, g_array_index(points, OxPoint, i).y);
    }
    xmlNode *scale = ox_xml_add(function, "yscale");
    ox_xml_set_number(scale, "min", low);
    ox_xml_set_number(scale, "max", high > low ? high : low + 1);
}

/* XMILE wants two points, and a discrete function to end with two of one height. */
static GArray *pad_points(const GArray *points, OxBetween between)
{
    GArray *padded = g_array_copy((GArray *)points);
    OxPoint last = g_array_index(points, OxPoint, points->len - 1);
    if (points->len == 1 || (between == OX_BETWEEN_DISCRETE &&
                             g_array_index(points, OxPoint, points->len - 2).y != last.y))
        g_array_append_vals(padded, &(OxPoint){last.x + fmax(1, fabs(last.x) / 8), last.y}, 1);
    return padded;
}

static void write_points(const OxWriterSite *site, xmlNode *function, const GArray *points,
                         OxBetween between)
{
    static const char *const types[] = {
        [OX_BETWEEN_EXTRAPOLATE] = "extrapolate", [OX_BETWEEN_DISCRETE] = "discrete"};
    g_autoptr(GArray) padded = pad_points(points, between);
    ox_xml_set(function, "type", types[between]);
    add_scale(function, padded);
    add_axis(function, "xpts", padded, offsetof(OxPoint, x));
    add_axis(function, "ypts", padded, offsetof(OxPoint, y));
    for (guint i = 1; i < points->len; i++)
        if (g_array_index(points, OxPoint, i).x == g_array_index(points, OxPoint, i - 1).x)
            ox_xmile_warn(site, _("Its table has a jump, as two points at one x, which other "
                                  "programs may refuse or read differently."));
}

static GArray *dup_own_points(const OxWriterSite *site)
{
    g_autoptr(OxExpr) self = ox_expr_new_element(site->element->item.id);
    return ox_lookup_dup_points(site->model, self);
}

void ox_xmile_write_own_points(const OxWriterSite *site, xmlNode *function)
{
    g_autoptr(GArray) points = dup_own_points(site);
    if (points)
        write_points(site, function, points, site->element->rule.between);
}

char *ox_xmile_name_own_table(const OxWriterSite *site)
{
    g_autoptr(OxExpr) self = ox_expr_new_element(site->element->item.id);
    char *name = ox_xmile_name_table(site, self, OX_FN_LOOKUP);
    return name ? name : g_strdup("");
}

/* The point after x is the one before -x, once the table is turned round. */
static GArray *mirror(const GArray *points)
{
    GArray *mirrored = ox_points_new();
    for (guint i = points->len; i-- > 0;) {
        OxPoint point = g_array_index(points, OxPoint, i);
        g_array_append_vals(mirrored, &(OxPoint){0 - point.x, point.y}, 1);
    }
    return mirrored;
}

static OxBetween between_for(OxFunctionId reader, const OxElement *holder)
{
    if (reader == OX_FN_LOOKUP_BACKWARD || reader == OX_FN_LOOKUP_FORWARD)
        return OX_BETWEEN_DISCRETE;
    if (reader == OX_FN_LOOKUP_EXTRAPOLATE)
        return OX_BETWEEN_EXTRAPOLATE;
    return holder && reader == OX_FN_LOOKUP ? holder->rule.between : OX_BETWEEN_CONTINUOUS;
}

static char *add_table(const OxWriterSite *site, const GArray *points, OxBetween between,
                       gboolean is_mirrored)
{
    g_autoptr(GArray) mirrored = is_mirrored ? mirror(points) : NULL;
    char *identifier;
    write_points(site, ox_xmile_declare_helper(site, "gf", "table", &identifier),
                 mirrored ? mirrored : points, between);
    return identifier;
}

/* Only a graphical function that stands alone can be called, in its own way and its own module.
 * Any other reading gets a copy, which those who read alike share. */
char *ox_xmile_name_table(const OxWriterSite *site, const OxExpr *table, OxFunctionId reader)
{
    OxXmileWriter *writer = site->writer;
    if (site->locals && table->key && g_hash_table_contains(site->locals, table->key))
        return NULL;
    const OxElement *holder = ox_lookup_holder(site->model, table);
    g_autoptr(GArray) points = ox_lookup_dup_points(site->model, table);
    OxBetween between = between_for(reader, holder);
    gboolean is_mirrored = reader == OX_FN_LOOKUP_FORWARD;
    if (!points || !holder || site->locals)
        return points ? add_table(site, points, between, is_mirrored) : NULL;

    OxWriterSite home = ox_xmile_site(writer, site->model, holder);
    const OxXmileVariable *variable = &writer->variables[home.owner];
    if (ox_xml_is(variable->node, "gf") && home.module == site->module &&
        between == holder->rule.between && !is_mirrored)
        return g_strdup(variable->identifier);

    g_autofree char *key =
        g_strdup_printf("%u %d %d %s", site->module, between, is_mirrored, holder->key);
    if (!g_hash_table_contains(writer->copies, key))
        g_hash_table_insert(
            writer->copies, g_strdup(key),
            add_table(home.module == site->module ? &home : site, points, between, is_mirrored));
    ox_xmile_tie(writer, home.owner, site->owner);
    return g_strdup(g_hash_table_lookup(writer->copies, key));
}
