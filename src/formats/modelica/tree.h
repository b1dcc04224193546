/* Modelica's expressions, modifiers and annotations as trees, which their parser owns. A run of
 * operators is one node, so a tree is only as deep as its text is nested, and may be walked by
 * recursion. */
#pragma once

#include "formats/modelica/parser.h"

/* How tightly something binds. */
typedef enum {
    OX_MO_LEVEL_IF,
    OX_MO_LEVEL_OR,
    OX_MO_LEVEL_AND,
    OX_MO_LEVEL_RELATION,
    OX_MO_LEVEL_SUM,
    OX_MO_LEVEL_PRODUCT,
    OX_MO_LEVEL_PREFIX,
    OX_MO_LEVEL_POWER,
    OX_MO_LEVEL_PRIMARY,
} OxMoLevel;

typedef struct {
    const char *sign;
    const char *spelling; /* in a formula */
    OxMoLevel level;
    const char *inverse; /* the sign that undoes it; or NULL */
} OxMoOperator;

const OxMoOperator *ox_mo_operator(const char *sign);

typedef enum {
    OX_MO_NUMBER, /* true is 1 and false 0 */
    OX_MO_STRING,
    OX_MO_NAME,
    OX_MO_CALL,  /* a named argument is a modifier */
    OX_MO_LIST,  /* in braces */
    OX_MO_CHAIN, /* two or more operands, with operators of one level between them */
    OX_MO_MINUS,
    OX_MO_NOT,
    OX_MO_IF, /* conditions and values in turn, and then the last value */
    OX_MO_MODIFIER,
    OX_MO_FOREIGN, /* Modelica, but not of the subset; `text` says what, as a plural */
} OxMoNodeKind;

typedef struct OxMoNode OxMoNode;
struct OxMoNode {
    OxMoNodeKind kind;
    guint line;
    double number;
    const char *text;
    const OxMoOperator *before; /* in a chain */
    OxMoNode *first, *next;
    OxMoNode *value; /* a modifier's; or NULL */
};

#define OX_MO_FOR_EACH(child, node)                                                                \
    for (const OxMoNode *(child) = (node) ? (node)->first : NULL; (child); (child) = (child)->next)

OxMoNode *ox_mo_node_new(OxMoParser *parser, OxMoNodeKind kind);

/* None of these gives NULL, even if the parser fails. */
OxMoNode *ox_mo_parse_expression(OxMoParser *parser);
OxMoNode *ox_mo_parse_modifier(OxMoParser *parser);

/* NULL if none follows. */
OxMoNode *ox_mo_parse_annotation(OxMoParser *parser);

/* The modifier of that name within a node, and its value. NULL if there is none, or no node. */
const OxMoNode *ox_mo_child(const OxMoNode *node, const char *name);
const OxMoNode *ox_mo_child_value(const OxMoNode *node, const char *name);
guint ox_mo_n_children(const OxMoNode *node);

/* What a node comes to if `left` equals `right`, where it lies in either. NULL unless only signs,
 * sums and products lie between it and the root. */
const OxMoNode *ox_mo_solve(OxMoParser *parser, const OxMoNode *left, const OxMoNode *right,
                            const OxMoNode *unknown);
