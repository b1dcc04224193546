/* Dimensions, and which formulas XMILE can say for a whole array. Its arrays know nothing of
 * subranges, mappings or exceptions, so the rest are written out cell by cell. */
#include "expr/array-function.h"
#include "expr/name.h"
#include "formats/xmile/writer.h"
#include "model/dimensions.h"
#include "model/rules.h"

static gboolean is_numbered(char *const *members)
{
    for (guint i = 0; members[i]; i++) {
        g_autofree char *number = g_strdup_printf("%u", i + 1);
        if (!g_str_equal(members[i], number))
            return FALSE;
    }
    return TRUE;
}

static char *spell_label(const char *name)
{
    return name[strspn(name, "0123456789")] ? ox_xmile_identifier(name) : g_strdup(name);
}

static void add_labels(xmlNode *parent, const char *tag, char *const *names)
{
    for (; *names; names++) {
        g_autofree char *label = spell_label(*names);
        ox_xml_add_named(parent, tag, label);
    }
}

gsize ox_xmile_count_member_bytes(const OxModel *model)
{
    gsize size = 0;
    OX_FOR_EACH(OxDimension, dimension, ox_model_items(model, OX_ITEM_DIMENSION)) {
        g_auto(GStrv) members = ox_dimension_dup_members(dimension);
        if (is_numbered(members))
            continue;
        size += g_strv_length(members) * strlen("      <elem name=\"\"/>\n");
        for (const char *at = dimension->members; *at; at++)
            size += g_ascii_isalnum(*at);
    }
    return size;
}

void ox_xmile_write_dimensions(OxXmileWriter *writer)
{
    const GPtrArray *dimensions = ox_model_items(writer->model, OX_ITEM_DIMENSION);
    xmlNode *list = dimensions->len ? ox_xml_add(writer->root, "dimensions") : NULL;
    OX_FOR_EACH(OxDimension, dimension, dimensions) {
        g_autofree char *name = ox_xmile_identifier(dimension->name);
        g_auto(GStrv) members = ox_dimension_dup_members(dimension);
        xmlNode *node = ox_xml_add_named(list, "dim", name);
        if (is_numbered(members))
            ox_xml_set_number(node, "size", g_strv_length(members));
        else
            add_labels(node, "elem", members);
    }
}

void ox_xmile_add_dimensions(const OxElement *element, xmlNode *variable)
{
    g_auto(GStrv) names = element->dimensions ? ox_labels_split(element->dimensions) : NULL;
    if (names)
        add_labels(ox_xml_add(variable, "dimensions"), "dim", names);
}

char *ox_xmile_spell_labels(const char *text)
{
    g_auto(GStrv) names = text ? ox_labels_split(text) : NULL;
    for (char **name = names; name && *name; name++) {
        g_autofree char *plain = *name;
        *name = spell_label(plain);
    }
    return names ? g_strjoinv(", ", names) : NULL;
}

gboolean ox_xmile_is_reduction(const OxExpr *call)
{
    static const char *const standard[] = {"max", "mean", "min", "stddev", "sum", NULL};
    return call->kind == OX_EXPR_NAMED_CALL && call->n_args == 1 &&
           g_strv_contains(standard, call->key);
}

static guint count_key(char *const *names, const char *key)
{
    guint count = 0;
    for (; names && *names; names++) {
        g_autofree char *own = ox_name_key(*names);
        count += g_str_equal(own, key);
    }
    return count;
}

typedef struct {
    const OxModel *model;
    char *const *own; /* the element's dimensions */
} Fitting;

/* `subscript` is NULL if the array is named without any. */
static gboolean subscript_fits(const Fitting *self, const OxExpr *subscript,
                               char *const *dimensions, guint place, gboolean is_reduced)
{
    g_autofree char *key = ox_name_key(dimensions[place]);
    const OxDimension *dimension = ox_model_find_dimension(self->model, dimensions[place]);
    const char *said = !subscript               ? key
                       : subscript->written_key ? subscript->written_key
                                                : subscript->key;
    if (!dimension || (subscript && subscript->n_args > 0))
        return FALSE;
    if (subscript && subscript->kind == OX_EXPR_ALL)
        return is_reduced && !said;
    if (subscript && subscript->kind == OX_EXPR_MARKED)
        return is_reduced && g_str_equal(said, key) && count_key(dimensions, key) == 1;
    if (subscript && subscript->kind != OX_EXPR_NAME)
        return FALSE;
    if (g_str_equal(said, key))
        return count_key(self->own, key) == 1 && (subscript || !is_reduced);
    g_auto(GStrv) members = ox_dimension_dup_members(dimension);
    return count_key(members, said) > 0;
}

static gboolean name_fits(const Fitting *self, const OxExpr *name, gboolean is_reduced)
{
    const OxElement *source = ox_xmile_source_of(self->model, name);
    if (!source || !source->dimensions)
        return !is_reduced && name->n_args == 0 && (source || ox_expr_is_builtin_name(name->key));
    g_auto(GStrv) dimensions = ox_labels_split(source->dimensions);
    guint rank = g_strv_length(dimensions);
    gboolean fits = name->n_args == 0 || name->n_args == rank;
    for (guint i = 0; fits && i < rank; i++)
        fits = subscript_fits(self, name->n_args ? name->args[i] : NULL, dimensions, i, is_reduced);
    return fits;
}

static gboolean is_name(const OxExpr *node)
{
    return node->kind == OX_EXPR_NAME || node->kind == OX_EXPR_ELEMENT;
}

/* Adds the arguments that are left to look at. */
static gboolean node_fits(const Fitting *self, const OxExpr *node, GPtrArray *pending)
{
    if (is_name(node))
        return name_fits(self, node, FALSE);
    if (ox_xmile_is_reduction(node))
        return is_name(node->args[0]) && name_fits(self, node->args[0], TRUE);
    if (node->kind > OX_EXPR_CALL &&
        !(node->kind == OX_EXPR_NAMED_CALL && !ox_array_function_find(node->key)))
        return FALSE;
    if (node->kind == OX_EXPR_CALL && ox_function_reads_table(node->function)) {
        const OxElement *table = ox_xmile_source_of(self->model, node->args[0]);
        if (table && table->dimensions)
            return FALSE;
    }
    for (guint i = 0; i < node->n_args; i++)
        g_ptr_array_add(pending, node->args[i]);
    return TRUE;
}

gboolean ox_xmile_fits_whole(const OxXmileWriter *writer, const OxElement *element)
{
    g_autoptr(OxExpr) tree = ox_element_lower(writer->model, element);
    g_auto(GStrv) own = element->dimensions ? ox_labels_split(element->dimensions) : NULL;
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    const Fitting self = {writer->model, own};
    gboolean fits = TRUE;
    if (tree)
        g_ptr_array_add(pending, tree);
    while (fits && pending->len)
        fits = node_fits(&self, g_ptr_array_steal_index(pending, pending->len - 1), pending);
    return fits;
}
