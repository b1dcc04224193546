/* Each node before its arguments, the last of them first, is the order wanted in reverse. So the
 * list grows down from the end of a block, while the nodes that wait are stacked at its start. */
#include "expr/nodes.h"

#include <string.h>

static OxExpr **enlarge(OxNodes *nodes, OxExpr *const *waiting, gsize n_waiting, gsize n_more)
{
    gsize size = 4 * (n_waiting + n_more + nodes->len);
    OxExpr **block = g_new(OxExpr *, size);

    memcpy(block, waiting, n_waiting * sizeof(OxExpr *));
    nodes->pdata = memcpy(block + size - nodes->len, nodes->pdata, nodes->len * sizeof(OxExpr *));
    g_free(nodes->block);
    return nodes->block = block;
}

void ox_nodes_list(OxNodes *nodes, const OxExpr *expr)
{
    OxExpr **waiting = nodes->at_hand;
    gsize n_waiting = 0;

    nodes->pdata = nodes->at_hand + OX_NODES_AT_HAND;
    nodes->len = 0;
    nodes->block = NULL;
    waiting[n_waiting++] = (OxExpr *)expr;
    while (n_waiting > 0) {
        OxExpr *node = waiting[--n_waiting];
        *--nodes->pdata = node;
        nodes->len++;
        if (n_waiting + node->n_args > (gsize)(nodes->pdata - waiting))
            waiting = enlarge(nodes, waiting, n_waiting, node->n_args);
        for (guint i = 0; i < node->n_args; i++)
            waiting[n_waiting++] = node->args[i];
    }
}
