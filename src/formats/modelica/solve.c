/* Turning an equation round, so that one of its names stands alone. */
#include "formats/modelica/tree.h"

static gboolean holds(const OxMoNode *node, const OxMoNode *unknown)
{
    OX_MO_FOR_EACH(child, node)
        if (holds(child, unknown))
            return TRUE;
    return node == unknown;
}

/* A copy that shares its children, to be linked in elsewhere. */
static OxMoNode *operand(OxMoParser *parser, const char *sign, const OxMoNode *node)
{
    OxMoNode *copy = ox_mo_node_new(parser, node->kind);
    *copy = *node;
    copy->before = sign ? ox_mo_operator(sign) : NULL;
    copy->next = NULL;
    return copy;
}

static const OxMoNode *negative(OxMoParser *parser, const OxMoNode *node)
{
    OxMoNode *minus = ox_mo_node_new(parser, OX_MO_MINUS);
    minus->first = operand(parser, NULL, node);
    return minus;
}

static const OxMoNode *reciprocal(OxMoParser *parser, const OxMoNode *node)
{
    OxMoNode *chain = ox_mo_node_new(parser, OX_MO_CHAIN);
    chain->first = ox_mo_node_new(parser, OX_MO_NUMBER);
    chain->first->number = 1;
    chain->first->next = operand(parser, "/", node);
    return chain;
}

/* What one operand of a sum or a product is, given what the whole is. */
static const OxMoNode *undo_chain(OxMoParser *parser, const OxMoNode *chain, const OxMoNode *kept,
                                  const OxMoNode *whole)
{
    gboolean is_sum = chain->first->next->before->level == OX_MO_LEVEL_SUM;
    const OxMoOperator *plain = ox_mo_operator(is_sum ? "+" : "*");
    OxMoNode *rest = ox_mo_node_new(parser, OX_MO_CHAIN);
    OxMoNode *last = rest->first = operand(parser, NULL, whole);
    OX_MO_FOR_EACH(child, chain)
        if (child != kept)
            last = last->next =
                operand(parser, (child->before ? child->before : plain)->inverse, child);
    if (!kept->before || kept->before == plain)
        return rest;
    return is_sum ? negative(parser, rest) : reciprocal(parser, rest);
}

const OxMoNode *ox_mo_solve(OxMoParser *parser, const OxMoNode *left, const OxMoNode *right,
                            const OxMoNode *unknown)
{
    if (!holds(left, unknown))
        return holds(right, unknown) ? ox_mo_solve(parser, right, left, unknown) : NULL;
    if (left == unknown)
        return right;
    if (left->kind == OX_MO_MINUS)
        return ox_mo_solve(parser, left->first, negative(parser, right), unknown);
    if (left->kind != OX_MO_CHAIN || !left->first->next->before->inverse)
        return NULL;
    const OxMoNode *kept = left->first;
    while (kept->next && !holds(kept, unknown))
        kept = kept->next;
    return ox_mo_solve(parser, kept, undo_chain(parser, left, kept, right), unknown);
}
