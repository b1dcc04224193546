#include "model/lookups.h"

#include "expr/function.h"
#include "expr/nodes.h"
#include "model/formula.h"
#include "model/rules.h"
#include "model/tables.h"

#include <glib/gi18n.h>

static gboolean is_call_of(const OxExpr *expr, OxFunctionId function)
{
    return expr && expr->kind == OX_EXPR_CALL && ox_function_id(expr->function) == function;
}

gboolean ox_element_is_lookup(const OxElement *element)
{
    const OxExpr *formula = element->formula;
    if (formula && formula->kind == OX_EXPR_CASES)
        formula = formula->args[0]->args[formula->args[0]->n_args - 1];
    return element->kind != OX_STOCK &&
           (ox_rule_kind_is_lookup(element->rule.kind) || is_call_of(formula, OX_FN_POINTS));
}

static const OxElement *named_by(const OxModel *model, const OxExpr *expr)
{
    if (expr && expr->kind == OX_EXPR_ELEMENT)
        return ox_model_element(model, expr->element);
    return expr && expr->kind == OX_EXPR_NAME && expr->n_args == 0
               ? ox_model_find_key(model, expr->key)
               : NULL;
}

const OxElement *ox_lookup_holder(const OxModel *model, const OxExpr *name)
{
    const OxElement *element = named_by(model, name);

    for (guint depth = 0; element && element->kind != OX_STOCK && depth < OX_EXPR_MAX_DEPTH;
         depth++) {
        if (ox_element_is_lookup(element) || ox_element_points(model, element))
            return element;
        element = named_by(model, element->formula);
    }
    return NULL;
}

static double plain_number(const OxExpr *expr)
{
    gboolean is_negated = is_call_of(expr, OX_FN_NEGATE);
    const OxExpr *size = is_negated ? expr->args[0] : expr;

    if (size->kind != OX_EXPR_NUMBER)
        return NAN;
    return is_negated ? -size->number : size->number;
}

static GArray *read_points(const OxExpr *call)
{
    g_autoptr(GArray) points = ox_points_new();

    for (guint i = 0; i + 1 < call->n_args; i += 2) {
        OxPoint point = {plain_number(call->args[i]), plain_number(call->args[i + 1])};
        if (ox_point_is_set(point))
            g_array_append_val(points, point);
    }
    return 2 * points->len == call->n_args && ox_points_are_ordered(points)
               ? g_steal_pointer(&points)
               : NULL;
}

GArray *ox_lookup_dup_points(const OxModel *model, const OxExpr *table)
{
    const OxElement *holder = ox_lookup_holder(model, table);
    const GArray *points = holder ? ox_element_points(model, holder) : NULL;
    const OxExpr *written = holder ? holder->formula : table;

    if (points)
        return g_array_ref((GArray *)points);
    return is_call_of(written, OX_FN_POINTS) ? read_points(written) : NULL;
}

GPtrArray *ox_lookup_find_readers(const OxModel *model, const OxElement *lookup)
{
    GPtrArray *readers = g_ptr_array_new();

    OX_FOR_EACH(OxElement, element, ox_model_items(model, OX_ITEM_ELEMENT)) {
        if (element->formula && ox_element_mentions(element, lookup->key))
            g_ptr_array_add(readers, (gpointer)element);
    }
    return readers;
}

static gboolean is_name(const OxExpr *node, const char *key)
{
    return node->kind == OX_EXPR_NAME && g_str_equal(node->key, key);
}

static gboolean reads_at_x(const OxExpr *node)
{
    return is_call_of(node, OX_FN_LOOKUP) || is_call_of(node, OX_FN_LOOKUP_BACKWARD) ||
           is_call_of(node, OX_FN_LOOKUP_FORWARD) || is_call_of(node, OX_FN_LOOKUP_EXTRAPOLATE);
}

GPtrArray *ox_lookup_find_inputs(const OxModel *model, const OxElement *lookup)
{
    g_autoptr(GPtrArray) readers = ox_lookup_find_readers(model, lookup);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new();
    guint n_mentions = 0;

    OX_FOR_EACH(OxElement, reader, readers) {
        if (reader->dimensions)
            return NULL;
        g_autoptr(GPtrArray) nodes = ox_expr_postorder(reader->formula);
        OX_FOR_EACH(OxExpr, node, nodes) {
            n_mentions += is_name(node, lookup->key);
            if (reads_at_x(node) && is_name(node->args[0], lookup->key))
                g_ptr_array_add(inputs, node->args[1]);
        }
    }
    return inputs->len == n_mentions ? g_steal_pointer(&inputs) : NULL;
}

#define ADD_ERROR(...) ox_problems_add(problems, OX_SEVERITY_ERROR, element->item.id, __VA_ARGS__)

static const OxProblem *check_value(const OxModel *model, const OxElement *element,
                                    const OxExpr *value, GPtrArray *problems)
{
    const OxElement *holder = ox_lookup_holder(model, value);

    if (holder && ox_element_is_lookup(holder))
        return ADD_ERROR(_("“%s” uses the lookup “%s”, which has no value of its own. Read it in a "
                           "formula, with LOOKUP."),
                         element->name, holder->name);
    if (is_call_of(value, OX_FN_POINTS))
        return ADD_ERROR(_("In “%s”, POINTS stands where a number is needed. Read it with LOOKUP."),
                         element->name);
    return NULL;
}

static const OxProblem *check_table(const OxModel *model, const OxElement *element,
                                    const OxExpr *table, GPtrArray *problems)
{
    const OxElement *named = named_by(model, table);

    if (!named && table->kind != OX_EXPR_NAME && !is_call_of(table, OX_FN_POINTS))
        return ADD_ERROR(_("“%s” reads a number as a table. Name a lookup there, or write POINTS."),
                         element->name);
    if (named && !ox_lookup_holder(model, table))
        return ADD_ERROR(_("“%s” reads “%s” as a table, but that has no points."), element->name,
                         named->name);
    return NULL;
}

static const OxProblem *check_call(const OxModel *model, const OxElement *element,
                                   const OxExpr *call, GPtrArray *problems)
{
    const OxProblem *problem = NULL;

    if (is_call_of(call, OX_FN_POINTS)) {
        g_autoptr(GArray) points = read_points(call);
        return points ? NULL
                      : ADD_ERROR(_("In “%s”, POINTS needs pairs of plain numbers, by rising x."),
                                  element->name);
    }
    for (guint i = 0; !problem && i < call->n_args; i++)
        problem = (i == 0 && ox_function_reads_table(call->function) ? check_table : check_value)(
            model, element, call->args[i], problems);
    return problem;
}

static void check_inputs(const OxModel *model, const OxElement *element, GPtrArray *problems)
{
    g_autoptr(GPtrArray) links = ox_model_links_into(model, element->item.id);

    OX_FOR_EACH(OxLink, link, links) {
        const OxExpr source = {.kind = OX_EXPR_ELEMENT, .element = link->from};
        if (ox_link_is_read(model, link) && check_value(model, element, &source, problems))
            return;
    }
}

void ox_check_lookups(const OxModel *model, const OxElement *element, GPtrArray *problems)
{
    if (!element->formula) {
        check_inputs(model, element, problems);
        return;
    }
    /* Only a plain converter can stand for a table. */
    gboolean needs_value = element->kind != OX_CONVERTER || ox_element_points(model, element);
    if (needs_value && check_value(model, element, element->formula, problems))
        return;
    g_auto(OxNodes) nodes;
    ox_nodes_list(&nodes, element->formula);
    OX_FOR_EACH(OxExpr, node, &nodes) {
        if (node->kind == OX_EXPR_CALL && check_call(model, element, node, problems))
            return;
    }
}
