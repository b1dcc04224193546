/* Makes a cell's flat formula. Recursion goes only into subscripts and the arguments of array
 * functions, which are nested no deeper than the parser allows. */
#include "model/expander.h"

#include "expr/array-function.h"

#include <glib/gi18n.h>

void ox_expander_foresee(OxExpander *expander, double n_nodes)
{
    if ((double)expander->n_nodes + n_nodes > OX_MAX_FLAT_NODES)
        ox_expander_spend(expander, n_nodes);
}

gboolean ox_expander_spend(OxExpander *expander, double n_nodes)
{
    expander->n_nodes += (guint64)fmin(n_nodes, OX_MAX_FLAT_NODES + 1);
    if (expander->n_nodes > OX_MAX_FLAT_NODES)
        ox_expander_fail(expander, _("With a formula for every cell, the model has more than the "
                                     "limit of 20,000,000 terms."));
    return !expander->fault;
}

/* Takes over the key. */
static OxExpr *new_read(char *key)
{
    OxExpr *name = ox_expr_new_node(OX_EXPR_NAME, NULL, NULL, 0);
    name->key = key;
    return name;
}

OxExpr *ox_expander_read(OxExpander *expander, const OxElement *element, guint cell)
{
    return new_read(ox_expansion_cell_key(expander->expansion, element, cell));
}

OxExpr *ox_expander_share(OxExpander *expander, OxExpr *value)
{
    if (value->kind == OX_EXPR_NUMBER || value->kind == OX_EXPR_NAME)
        return value;
    ox_expander_spend(expander, 8);
    return new_read(g_strdup(ox_expander_add_helper(expander, OX_CONVERTER, value)->key));
}

static gboolean passes_through(const OxExpr *node)
{
    return node->kind == OX_EXPR_CALL ||
           (node->kind == OX_EXPR_NAMED_CALL && !ox_array_function_find(node->key));
}

/* Each node before its arguments, the last of them first; the reverse of the order of work. */
static const GPtrArray *order_of(const OxExpander *expander, const OxExpr *formula)
{
    GPtrArray *nodes = g_hash_table_lookup(expander->orders, formula);
    if (nodes)
        return nodes;
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    nodes = g_ptr_array_new();
    g_ptr_array_add(waiting, (gpointer)formula);
    while (waiting->len > 0) {
        OxExpr *node = g_ptr_array_steal_index(waiting, waiting->len - 1);
        g_ptr_array_add(nodes, node);
        for (guint i = 0; passes_through(node) && i < node->n_args; i++)
            g_ptr_array_add(waiting, node->args[i]);
    }
    g_hash_table_insert(expander->orders, (gpointer)formula, nodes);
    return nodes;
}

/* The arithmetic of positions, which decides before a run which cells are read. NAN for the rest.
 */
static double work_out(OxFunctionId function, double a, double b)
{
    /* clang-format off */
    switch (function) {
    case OX_FN_ADD:      return a + b;
    case OX_FN_SUBTRACT: return a - b;
    case OX_FN_MULTIPLY: return a * b;
    case OX_FN_DIVIDE:   return a / b;
    case OX_FN_MOD:      return a == floor(a) && b == floor(b) ? a - b * floor(a / b) : (double)NAN;
    case OX_FN_NEGATE:   return -a;
    case OX_FN_INT:      return floor(a);
    case OX_FN_MIN:      return fmin(a, b);
    case OX_FN_MAX:      return fmax(a, b);
    case OX_FN_EQUAL:    return a == b;
    case OX_FN_UNEQUAL:  return a != b;
    case OX_FN_LESS:     return a < b;
    case OX_FN_AT_MOST:  return a <= b;
    case OX_FN_GREATER:  return a > b;
    case OX_FN_AT_LEAST: return a >= b;
    case OX_FN_AND:      return a != 0 && b != 0;
    case OX_FN_OR:       return a != 0 || b != 0;
    case OX_FN_NOT:      return a == 0;
    default:             return NAN;
    }
    /* clang-format on */
}

/* Takes over the arguments. A branch that is never taken must not seem to close a loop. */
static OxExpr *join(const OxFunction *function, OxExpr **args, guint n_args)
{
    OxExpr *result = NULL;
    gboolean starts_known = n_args > 0 && args[0]->kind == OX_EXPR_NUMBER;

    if (starts_known && ox_function_id(function) == OX_FN_IF) {
        result = g_steal_pointer(&args[args[0]->number != 0 ? 1 : 2]);
    } else if (starts_known && n_args <= 2 && args[n_args - 1]->kind == OX_EXPR_NUMBER) {
        double value =
            work_out(ox_function_id(function), args[0]->number, args[n_args - 1]->number);
        result = isfinite(value) ? ox_expr_new_number(value) : NULL;
    }
    if (!result)
        return ox_expr_new_callv(function, args, n_args);
    for (guint i = 0; i < n_args; i++)
        ox_expr_free(args[i]);
    return result;
}

OxExpr *ox_expander_join(const char *function, OxExpr *a, OxExpr *b)
{
    return join(ox_function_find(function, 2), (OxExpr *[]){a, b}, 2);
}

/* A table cannot be chosen as a value is, so the choice is made between readings of each. Takes
 * over the table, and copies the leaves that follow it in `args`. */
static OxExpr *read_chosen_table(const OxExpr *call, OxExpr *table, OxExpr *const *args)
{
    if (table->kind == OX_EXPR_NUMBER)
        return table;
    if (table->function == ox_function_get(OX_FN_IF)) {
        table->args[1] = read_chosen_table(call, table->args[1], args);
        table->args[2] = read_chosen_table(call, table->args[2], args);
        return table;
    }
    OxExpr *reading = ox_expr_new_callv(call->function, args, call->n_args);
    reading->args[0] = table;
    for (guint i = 1; i < call->n_args; i++)
        reading->args[i] = ox_expr_copy(args[i]);
    return reading;
}

static OxExpr *expand_lookup(OxExpander *expander, const OxExpr *call, OxExpr **args)
{
    if (call->args[0]->kind != OX_EXPR_NAME || args[0]->kind == OX_EXPR_NAME)
        return ox_expr_new_callv(call->function, args, call->n_args);
    for (guint i = 1; i < call->n_args; i++)
        args[i] = ox_expander_share(expander, args[i]);
    OxExpr *reading = read_chosen_table(call, args[0], args);
    for (guint i = 1; i < call->n_args; i++)
        ox_expr_free(args[i]);
    return reading;
}

/* Each cell has draws of its own, also those that a macro makes, so they are never shared. */
static OxExpr *expand_node(OxExpander *expander, const OxExpr *node, OxExpr **args)
{
    if (node->kind == OX_EXPR_NUMBER)
        return ox_expr_new_number(node->number);
    if (node->kind == OX_EXPR_NAME || node->kind == OX_EXPR_MARKED)
        return ox_expander_name(expander, node);
    if (!passes_through(node))
        return ox_expander_call(expander, node);
    if (!node->function || (ox_function_id(node->function) >= OX_FN_BERNOULLI &&
                            ox_function_id(node->function) <= OX_FN_RANDOM_WEIBULL))
        expander->consulted = OX_ALL_BOUNDS;
    if (!node->function)
        return ox_expr_new_node(OX_EXPR_NAMED_CALL, node->name, args, node->n_args);
    if (ox_function_reads_table(node->function))
        return expand_lookup(expander, node, args);
    if (ox_function_id(node->function) != OX_FN_SELF)
        return join(node->function, args, node->n_args);
    expander->consulted = OX_ALL_BOUNDS;
    return ox_expander_read(expander, expander->element, expander->cell);
}

OxExpr *ox_expander_formula(OxExpander *expander, const OxExpr *formula)
{
    if (!passes_through(formula))
        return ox_expander_spend(expander, 1) ? expand_node(expander, formula, NULL)
                                              : ox_expr_new_number(0);
    const GPtrArray *nodes = order_of(expander, formula);
    if (!ox_expander_spend(expander, nodes->len))
        return ox_expr_new_number(0);

    g_autofree OxExpr **stack = g_new0(OxExpr *, nodes->len);
    guint top = 0;
    for (guint i = nodes->len; i-- > 0;) {
        const OxExpr *node = nodes->pdata[i];
        top -= passes_through(node) ? node->n_args : 0;
        stack[top] = expand_node(expander, node, stack + top);
        top++;
    }
    return stack[0];
}
