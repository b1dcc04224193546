/* A tree's nodes, each after its arguments, as ox_expr_postorder() gives them, but on the caller's
 * stack unless they are many. It is for what is done to every formula of a model.
 *
 *     g_auto(OxNodes) nodes;
 *     ox_nodes_list(&nodes, expr); */
#pragma once

#include "expr/expr.h"

#define OX_NODES_AT_HAND 64

/* It points into itself, so it cannot be copied. The tree keeps the nodes. */
typedef struct {
    OxExpr **pdata; /* named as in a GPtrArray, for OX_FOR_EACH */
    guint len;
    OxExpr **block; /* that holds them if they are many; else NULL */
    OxExpr *at_hand[OX_NODES_AT_HAND];
} OxNodes;

void ox_nodes_list(OxNodes *nodes, const OxExpr *expr);

static inline void ox_nodes_clear(OxNodes *nodes)
{
    if (nodes->block)
        g_free(nodes->block);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxNodes, ox_nodes_clear)
