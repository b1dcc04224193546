/* Walks a formula from its leaves to its root, with a stack of the facts that await a parent. */
#include "expr/slope.h"

#include "expr/function.h"
#include "expr/nodes.h"
#include "expr/slope-rules.h"

#include <math.h>
#include <string.h>

typedef OxSlopeFact Fact;
typedef OxSlopeGiven Given;

/* All that is given but a name's range. */
static Given look_up(const OxExpr *node, const OxSlopeQuery *query)
{
    Given given = {.is_chosen = node->kind == OX_EXPR_NAME && strcmp(node->key, query->key) == 0};
    if (node->kind != OX_EXPR_CALL || !ox_function_reads_table(node->function))
        return given;
    OxFunctionId id = ox_function_id(node->function);
    given.reads_table = TRUE;
    given.has_curve = id != OX_FN_RANDOM_LOOKUP && id != OX_FN_DELAY_PROFILE &&
                      id != OX_FN_LOOKUP_SLOPE && query->curve_of &&
                      query->curve_of(node->args[0], &given.curve, query->tables);
    return given;
}

static Fact without_nan(Fact fact)
{
    if (isnan(fact.range.low) || isnan(fact.range.high))
        fact.range = (OxRange){-HUGE_VAL, HUGE_VAL};
    return fact;
}

/* The most facts that wait for their parents at once. */
static guint height_of_stack(const OxNodes *nodes)
{
    guint top = 0, height = 1;
    for (guint i = 0; i < nodes->len; i++) {
        top = top - nodes->pdata[i]->n_args + 1;
        height = MAX(height, top);
    }
    return height;
}

OxSlopeFact ox_slope_judge(const OxExpr *expr, const OxSlopeQuery *query, OxSlopeJudge judge,
                           gpointer data)
{
    g_auto(OxNodes) nodes;
    ox_nodes_list(&nodes, expr);
    g_autofree Fact *stack = g_new0(Fact, nodes.len);
    guint top = 0;

    for (guint i = 0; i < nodes.len; i++) {
        const OxExpr *node = nodes.pdata[i];
        Fact fact;

        top -= node->n_args;
        if (!judge || !judge(node, stack + top, &fact, data)) {
            Given given = look_up(node, query);
            if (node->kind == OX_EXPR_NAME)
                given.range = query->range_of(node, query->data);
            fact = ox_slope_of_node(node, stack + top, &given);
        }
        stack[top++] = without_nan(fact);
    }
    return stack[0];
}

void ox_slope_judge_moments(const OxExpr *expr, const OxSlopeQuery *query, const OxMoments *moments,
                            OxSlopeFact facts[OX_MOST_MOMENTS])
{
    g_auto(OxNodes) nodes;
    ox_nodes_list(&nodes, expr);
    gsize height = height_of_stack(&nodes), top = 0;
    g_autofree Fact *stacks = g_new0(Fact, height * OX_MOST_MOMENTS);
    OxRange ranges[OX_MOST_MOMENTS] = {0};

    for (guint i = 0; i < nodes.len; i++, top++) {
        const OxExpr *node = nodes.pdata[i];
        Given given = look_up(node, query);

        if (node->kind == OX_EXPR_NAME)
            moments->ranges_of(node, ranges, moments->data);
        top -= node->n_args;
        for (guint moment = 0; moment < moments->count; moment++) {
            Fact *args = stacks + moment * height + top;
            given.range = ranges[moment];
            *args = without_nan(ox_slope_of_node(node, args, &given));
        }
    }
    for (guint moment = 0; moment < moments->count; moment++)
        facts[moment] = stacks[moment * height];
}
