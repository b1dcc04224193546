#include "formats/modelica/tree.h"

#include "expr/number.h"

#include <glib/gi18n.h>

static const OxMoOperator operators[] = {
    {"or", " OR ", OX_MO_LEVEL_OR},         {"and", " AND ", OX_MO_LEVEL_AND},
    {"<", " < ", OX_MO_LEVEL_RELATION},     {"<=", " <= ", OX_MO_LEVEL_RELATION},
    {">", " > ", OX_MO_LEVEL_RELATION},     {">=", " >= ", OX_MO_LEVEL_RELATION},
    {"==", " = ", OX_MO_LEVEL_RELATION},    {"<>", " <> ", OX_MO_LEVEL_RELATION},
    {"+", " + ", OX_MO_LEVEL_SUM, "-"},     {"-", " - ", OX_MO_LEVEL_SUM, "+"},
    {"*", " * ", OX_MO_LEVEL_PRODUCT, "/"}, {"/", " / ", OX_MO_LEVEL_PRODUCT, "*"},
    {"^", "^", OX_MO_LEVEL_POWER},
};

static const OxMoOperator *operator_at(const OxMoToken *token)
{
    for (guint i = 0; i < G_N_ELEMENTS(operators); i++)
        if (ox_mo_token_is(token, operators[i].sign))
            return &operators[i];
    return NULL;
}

const OxMoOperator *ox_mo_operator(const char *sign)
{
    OxMoToken token = ox_mo_token_first(sign);
    return operator_at(&token);
}

OxMoNode *ox_mo_node_new(OxMoParser *parser, OxMoNodeKind kind)
{
    OxMoNode *node = ox_mo_keep(parser, g_new(OxMoNode, 1));
    *node = (OxMoNode){kind, parser->token.line, .text = ""};
    return node;
}

static OxMoNode *skip_foreign(OxMoParser *parser, const char *what, const char *until)
{
    OxMoNode *node = ox_mo_node_new(parser, OX_MO_FOREIGN);
    node->text = what;
    ox_mo_skip_to(parser, until);
    return node;
}

static OxMoNode *skip_square_brackets(OxMoParser *parser)
{
    OxMoNode *node = skip_foreign(parser, _("arrays"), "]");
    ox_mo_expect(parser, "]");
    return node;
}

static void parse_children(OxMoParser *parser, OxMoNode *node, OxMoNode *(*parse)(OxMoParser *),
                           const char *closing)
{
    if (ox_mo_take(parser, closing))
        return;
    OxMoNode **tail = &node->first;
    do {
        *tail =
            ox_mo_at(parser, "for") ? skip_foreign(parser, _("arrays"), closing) : parse(parser);
        tail = &(*tail)->next;
    } while (ox_mo_take(parser, ",") || ox_mo_at(parser, "for"));
    ox_mo_expect(parser, closing);
}

static OxMoNode *parse_argument(OxMoParser *parser)
{
    OxMoNode *node = ox_mo_parse_expression(parser);
    if (node->kind == OX_MO_NAME && ox_mo_take(parser, "=")) {
        node->kind = OX_MO_MODIFIER;
        node->value = ox_mo_parse_expression(parser);
    }
    return node;
}

static OxMoNode *parse_reference(OxMoParser *parser)
{
    OxMoNode *node = ox_mo_node_new(parser, OX_MO_NAME);
    node->text = ox_mo_parse_name(parser);
    while (ox_mo_take(parser, "[")) {
        node = skip_square_brackets(parser);
        if (ox_mo_at(parser, "."))
            ox_mo_parse_name(parser);
    }
    if (node->kind == OX_MO_NAME && ox_mo_take(parser, "(")) {
        node->kind = OX_MO_CALL;
        parse_children(parser, node, parse_argument, ")");
    }
    return node;
}

static OxMoNode *parse_number(OxMoParser *parser)
{
    OxMoNode *node = ox_mo_node_new(parser, OX_MO_NUMBER);
    g_autofree char *text = g_strndup(parser->token.start, parser->token.length);
    if (parser->token.kind == OX_MO_TOKEN_WORD)
        node->number = ox_mo_at(parser, "true");
    else if (!ox_number_read(text, &node->number))
        ox_mo_fail(parser, _("The number %.40s is too large."), text);
    ox_mo_token_advance(&parser->token);
    /* A unit may follow, as in 2'rad/s'. It converts nothing. */
    if (parser->token.kind == OX_MO_TOKEN_WORD && *parser->token.start == '\'')
        ox_mo_token_advance(&parser->token);
    return node;
}

static OxMoNode *parse_primary(OxMoParser *parser)
{
    OxMoToken *token = &parser->token;
    if (token->kind == OX_MO_TOKEN_NUMBER || ox_mo_at(parser, "true") || ox_mo_at(parser, "false"))
        return parse_number(parser);
    if (token->kind == OX_MO_TOKEN_WORD || ox_mo_at(parser, "."))
        return parse_reference(parser);
    if (ox_mo_take(parser, "["))
        return skip_square_brackets(parser);
    if (ox_mo_take(parser, "(")) {
        OxMoNode *inner = ox_mo_parse_expression(parser);
        ox_mo_expect(parser, ")");
        return inner;
    }
    OxMoNode *node = ox_mo_node_new(parser, OX_MO_LIST);
    if (token->kind == OX_MO_TOKEN_STRING) {
        node->kind = OX_MO_STRING;
        node->text = ox_mo_keep(parser, ox_mo_token_dup_string(token));
        ox_mo_token_advance(token);
    } else if (ox_mo_take(parser, "{")) {
        parse_children(parser, node, ox_mo_parse_expression, "}");
    } else {
        ox_mo_fail_expecting(parser, _("a value"));
    }
    return node;
}

static OxMoNode *parse_from(OxMoParser *parser, OxMoLevel least);

static OxMoNode *parse_nested(OxMoParser *parser, OxMoLevel least)
{
    ox_mo_descend(parser);
    OxMoNode *node = parse_from(parser, least);
    parser->depth--;
    return node;
}

static OxMoNode *parse_operand(OxMoParser *parser)
{
    if (ox_mo_take(parser, "+"))
        return parse_nested(parser, OX_MO_LEVEL_PREFIX);
    gboolean is_minus = ox_mo_take(parser, "-");
    if (!is_minus && !ox_mo_take(parser, "not"))
        return parse_primary(parser);
    OxMoNode *node = ox_mo_node_new(parser, is_minus ? OX_MO_MINUS : OX_MO_NOT);
    node->first = parse_nested(parser, is_minus ? OX_MO_LEVEL_PREFIX : OX_MO_LEVEL_RELATION);
    return node;
}

static const OxMoOperator *next_operator(OxMoParser *parser)
{
    /* For single values, ".*" and its like are the plain operators. */
    if (ox_mo_at(parser, ".") && parser->token.start[1] && strchr("+-*/^", parser->token.start[1]))
        ox_mo_token_advance(&parser->token);
    return operator_at(&parser->token);
}

static OxMoNode *parse_from(OxMoParser *parser, OxMoLevel least)
{
    OxMoNode *node = parse_operand(parser), *last = NULL;
    for (const OxMoOperator *op; (op = next_operator(parser)) && op->level >= least;) {
        if (!last || last->before->level != op->level) {
            last = node;
            node = ox_mo_node_new(parser, OX_MO_CHAIN);
            node->first = last;
        }
        ox_mo_token_advance(&parser->token);
        last->next = op->level == OX_MO_LEVEL_POWER ? parse_nested(parser, op->level)
                                                    : parse_from(parser, op->level + 1);
        last = last->next;
        last->before = op;
    }
    return node;
}

static OxMoNode *parse_if(OxMoParser *parser)
{
    OxMoNode *node = ox_mo_node_new(parser, OX_MO_IF), **tail = &node->first;
    do {
        OxMoNode *condition = *tail = ox_mo_parse_expression(parser);
        ox_mo_expect(parser, "then");
        condition->next = ox_mo_parse_expression(parser);
        tail = &condition->next->next;
    } while (ox_mo_take(parser, "elseif"));
    ox_mo_expect(parser, "else");
    *tail = ox_mo_parse_expression(parser);
    return node;
}

OxMoNode *ox_mo_parse_expression(OxMoParser *parser)
{
    ox_mo_descend(parser);
    OxMoNode *node =
        ox_mo_take(parser, "if") ? parse_if(parser) : parse_from(parser, OX_MO_LEVEL_OR);
    if (ox_mo_at(parser, ":"))
        node = skip_foreign(parser, _("arrays"), ",;)}");
    parser->depth--;
    return node;
}

static OxMoNode *parse_inner_modifier(OxMoParser *parser)
{
    ox_mo_take(parser, "each");
    ox_mo_take(parser, "final");
    if (ox_mo_at(parser, "redeclare") || ox_mo_at(parser, "replaceable"))
        return skip_foreign(parser, _("redeclarations"), ",)");
    OxMoNode *node = ox_mo_parse_modifier(parser);
    ox_mo_parse_description(parser);
    return node;
}

OxMoNode *ox_mo_parse_modifier(OxMoParser *parser)
{
    ox_mo_descend(parser);
    OxMoNode *node = ox_mo_node_new(parser, OX_MO_MODIFIER);
    node->text = ox_mo_parse_name(parser);
    if (ox_mo_take(parser, "("))
        parse_children(parser, node, parse_inner_modifier, ")");
    if (ox_mo_take(parser, "="))
        node->value = ox_mo_parse_expression(parser);
    parser->depth--;
    return node;
}

OxMoNode *ox_mo_parse_annotation(OxMoParser *parser)
{
    return ox_mo_at(parser, "annotation") ? ox_mo_parse_modifier(parser) : NULL;
}

const OxMoNode *ox_mo_child(const OxMoNode *node, const char *name)
{
    OX_MO_FOR_EACH(child, node)
        if (child->kind == OX_MO_MODIFIER && g_str_equal(child->text, name))
            return child;
    return NULL;
}

const OxMoNode *ox_mo_child_value(const OxMoNode *node, const char *name)
{
    const OxMoNode *child = ox_mo_child(node, name);
    return child ? child->value : NULL;
}

guint ox_mo_n_children(const OxMoNode *node)
{
    guint count = 0;
    OX_MO_FOR_EACH(child, node)
        count++;
    return count;
}
