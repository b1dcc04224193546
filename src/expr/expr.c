#include "expr/function.h"
#include "expr/name.h"
#include "expr/nodes.h"

#include <math.h>

#define MOST_LISTED_ARGUMENTS 16

static OxExpr *new_node(OxExprKind kind, OxExpr *const *args, guint n_args)
{
    OxExpr *expr = g_new(OxExpr, 1);

    *expr = (OxExpr){kind, .n_args = n_args, .args = g_memdup2(args, n_args * sizeof *args)};
    return expr;
}

OxExpr *ox_expr_new_number(double number)
{
    OxExpr *expr = new_node(OX_EXPR_NUMBER, NULL, 0);
    expr->number = number;
    return expr;
}

OxExpr *ox_expr_new_node(OxExprKind kind, const char *name, OxExpr *const *args, guint n_args)
{
    OxExpr *expr = new_node(kind, args, n_args);
    expr->name = g_strdup(name);
    expr->key = name ? ox_name_key(name) : NULL;
    return expr;
}

OxExpr *ox_expr_new_element(guint32 id)
{
    OxExpr *expr = new_node(OX_EXPR_ELEMENT, NULL, 0);
    expr->element = id;
    return expr;
}

OxExpr *ox_expr_new_parameter(const char *key)
{
    OxExpr *expr = new_node(OX_EXPR_PARAMETER, NULL, 0);
    expr->name = g_strdup(key);
    return expr;
}

OxExpr *ox_expr_new_table(OxExpr *x)
{
    return new_node(OX_EXPR_TABLE, &x, 1);
}

OxExpr *ox_expr_new_callv(const OxFunction *function, OxExpr *const *args, guint n_args)
{
    g_assert(function && ox_function_takes(function, n_args));

    OxExpr *expr = new_node(OX_EXPR_CALL, args, n_args);
    expr->function = function;
    return expr;
}

OxExpr *ox_expr_new_call(const char *function, ...)
{
    OxExpr *args[MOST_LISTED_ARGUMENTS];
    guint n_args = 0;
    va_list list;

    va_start(list, function);
    for (OxExpr *arg = va_arg(list, OxExpr *); arg; arg = va_arg(list, OxExpr *)) {
        g_assert(n_args < G_N_ELEMENTS(args));
        args[n_args++] = arg;
    }
    va_end(list);
    return ox_expr_new_callv(ox_function_find(function, n_args), args, n_args);
}

GPtrArray *ox_expr_postorder(const OxExpr *expr)
{
    g_auto(OxNodes) nodes;
    ox_nodes_list(&nodes, expr);
    GPtrArray *array = g_ptr_array_sized_new(nodes.len);

    g_ptr_array_set_size(array, (int)nodes.len);
    memcpy(array->pdata, nodes.pdata, nodes.len * sizeof(OxExpr *));
    return array;
}

OxExpr *ox_expr_copy(const OxExpr *expr)
{
    if (!expr)
        return NULL;

    g_auto(OxNodes) nodes;
    ox_nodes_list(&nodes, expr);
    /* The copies that await a parent take the places of nodes that are done with. */
    OxExpr **stack = nodes.pdata;
    guint top = 0;

    for (guint i = 0; i < nodes.len; i++) {
        OxExpr *copy = g_memdup2(nodes.pdata[i], sizeof *copy);
        top -= copy->n_args;
        copy->name = g_strdup(copy->name);
        copy->key = g_strdup(copy->key);
        copy->written_key = g_strdup(copy->written_key);
        copy->args = g_memdup2(stack + top, copy->n_args * sizeof *stack);
        stack[top++] = copy;
    }
    return stack[0];
}

void ox_expr_free(OxExpr *expr)
{
    if (!expr)
        return;

    g_auto(OxNodes) nodes;
    ox_nodes_list(&nodes, expr);
    for (guint i = 0; i < nodes.len; i++) {
        OxExpr *node = nodes.pdata[i];
        g_free(node->name);
        g_free(node->key);
        g_free(node->written_key);
        g_free(node->args);
        g_free(node);
    }
}

OxRead ox_read_through(OxRead call, OxRead arg)
{
    OxRead when = arg & OX_READ_NOW ? call : 0;

    if (call & (OX_READ_NOW | OX_READ_LATER))
        when |= arg & OX_READ_LATER;
    if (call & (OX_READ_NOW | OX_READ_AT_START))
        when |= arg & OX_READ_AT_START;
    if (call & (OX_READ_NOW | OX_READ_ACTIVE))
        when |= arg & OX_READ_ACTIVE;
    return when ? when : OX_READ_LATER;
}

void ox_expr_foreach_read(const OxExpr *expr, OxReadFunc visit, gpointer data)
{
    ox_expr_walk_reads(expr, OX_READ_NOW, NULL, visit, data);
}

void ox_expr_walk_reads(const OxExpr *expr, OxRead needed, OxArgumentReadFunc reads,
                        OxReadFunc visit, gpointer data)
{
    typedef struct {
        const OxExpr *node;
        OxRead when;
    } Read;
    g_auto(OxNodes) nodes;
    ox_nodes_list(&nodes, expr);
    g_autofree Read *waiting = g_new(Read, nodes.len);
    guint n_waiting = 0;

    waiting[n_waiting++] = (Read){expr, needed};
    while (n_waiting > 0) {
        Read read = waiting[--n_waiting];
        const OxExpr *node = read.node;
        gboolean asks = reads && node->kind == OX_EXPR_NAMED_CALL;
        if (node->kind == OX_EXPR_NAME || node->kind == OX_EXPR_ELEMENT || asks)
            visit(node, read.when, data);
        for (guint i = node->n_args; i-- > 0;) {
            OxRead when = node->function ? ox_function_reads(node->function, i, node->n_args)
                          : asks         ? reads(node, i, data)
                                         : OX_READ_NOW;
            waiting[n_waiting++] = (Read){node->args[i], ox_read_through(read.when, when)};
        }
    }
}

OxRange ox_range_of(const double *values, gsize count)
{
    OxRange range = {values[0], values[0]};
    for (gsize i = 1; i < count; i++)
        range = (OxRange){fmin(range.low, values[i]), fmax(range.high, values[i])};
    return range;
}
