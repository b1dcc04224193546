/* A recursive-descent parser that takes its priorities from the table of operators. */
#include "expr/array-function.h"
#include "expr/name.h"
#include "expr/number.h"
#include "expr/parser.h"

#include <glib/gi18n.h>

static OxExpr *parse_above(OxParser *parser, OxBinding floor);

void ox_parser_advance(OxParser *parser)
{
    parser->consumed = parser->token.span.end;
    parser->token = ox_token_at(parser->text, parser->consumed);
}

gboolean ox_parser_accept(OxParser *parser, const char *symbol)
{
    if (!ox_token_is(parser->token, symbol))
        return FALSE;
    ox_parser_advance(parser);
    return TRUE;
}

static char *token_text(const OxParser *parser, OxToken token)
{
    return g_strndup(parser->text + token.span.start, token.span.end - token.span.start);
}

G_GNUC_PRINTF(4, 5)
static OxExpr *fail(OxParser *parser, OxSpan span, OxError code, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_propagate_error(parser->error, g_error_new_valist(OX_ERROR, code, format, args));
    va_end(args);
    parser->fault = span;
    return NULL;
}

/* What is wrong with a token wherever it stands, or NULL. */
static const char *token_fault(OxToken token)
{
    if (token.kind == OX_TOKEN_OPEN_QUOTE)
        return _("A name in quotes lacks its closing quote.");
    if (token.kind == OX_TOKEN_OPEN_COMMENT)
        return _("A comment lacks its closing brace.");
    return NULL;
}

OxExpr *ox_parser_refuse(OxParser *parser, const char *missing)
{
    OxToken token = parser->token;
    g_autofree char *text = token_text(parser, token);

    if (token.kind == OX_TOKEN_STRAY)
        return fail(parser, token.span, OX_ERROR_INVALID,
                    _("A formula cannot have “%s”, except in a name in quotes."), text);
    return fail(parser, token.span, OX_ERROR_INVALID, "%s",
                token_fault(token) ? token_fault(token) : missing);
}

static gboolean starts_value(OxToken token)
{
    return token.kind == OX_TOKEN_NAME || token.kind == OX_TOKEN_NUMBER || ox_token_is(token, "(");
}

/* Refuses the token that follows a whole value. */
static OxExpr *refuse_sequel(OxParser *parser, const char *missing)
{
    if (ox_token_is(parser->token, "["))
        missing = _("Square brackets hold subscripts, and follow the name of an array.");
    if (!starts_value(parser->token))
        return ox_parser_refuse(parser, missing);

    g_autofree char *text = token_text(parser, parser->token);
    return fail(parser, parser->token.span, OX_ERROR_INVALID,
                _("An operator is missing before “%s”. In a name, write _ for a space."), text);
}

gboolean ox_parser_expect(OxParser *parser, const char *symbol, const char *missing)
{
    if (ox_parser_accept(parser, symbol))
        return TRUE;
    refuse_sequel(parser, missing);
    return FALSE;
}

static OxExpr *place(const OxParser *parser, OxExpr *expr, guint start)
{
    expr->start = start;
    expr->end = parser->consumed;
    return expr;
}

/* Every way of nesting comes through here, which is what bounds the C stack. */
static OxExpr *parse_nested(OxParser *parser, OxBinding floor)
{
    if (parser->depth >= OX_EXPR_MAX_DEPTH)
        return fail(parser, parser->token.span, OX_ERROR_LIMIT,
                    _("The formula is nested more than %d levels deep."), OX_EXPR_MAX_DEPTH);
    parser->depth++;
    OxExpr *expr = parse_above(parser, floor);
    parser->depth--;
    return expr;
}

gboolean ox_parser_argument(OxParser *parser, GPtrArray *args, OxBinding floor)
{
    OxExpr *arg = parse_nested(parser, floor);
    if (arg)
        g_ptr_array_add(args, arg);
    return arg != NULL;
}

GPtrArray *ox_parser_new_arguments(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ox_expr_free);
}

static OxExpr *finish_call(const OxParser *parser, const OxFunction *function, GPtrArray *args,
                           guint start)
{
    g_ptr_array_set_free_func(args, NULL);
    return place(parser, ox_expr_new_callv(function, (OxExpr **)args->pdata, args->len), start);
}

OxExpr *ox_parser_finish(const OxParser *parser, OxExprKind kind, const char *name, GPtrArray *args,
                         guint start)
{
    if (!args)
        return place(parser, ox_expr_new_node(kind, name, NULL, 0), start);
    g_ptr_array_set_free_func(args, NULL);
    return place(parser, ox_expr_new_node(kind, name, (OxExpr **)args->pdata, args->len), start);
}

static OxExpr *refuse_count(OxParser *parser, const char *key, guint least, guint most, guint start)
{
    g_autofree char *name = g_ascii_strup(key, -1);
    OxSpan span = {start, parser->consumed};

    if (least == most)
        return fail(parser, span, OX_ERROR_INVALID,
                    ngettext("%s takes %u value.", "%s takes %u values.", least), name, least);
    if (most == OX_ANY_ARGUMENTS)
        return fail(parser, span, OX_ERROR_INVALID, _("%s takes %u or more values."), name, least);
    return fail(parser, span, OX_ERROR_INVALID, _("%s takes from %u to %u values."), name, least,
                most);
}

/* The present token is the parenthesis after `name`. */
static OxExpr *parse_call(OxParser *parser, const char *name, guint start)
{
    g_autofree char *key = ox_name_key(name);
    g_autoptr(GPtrArray) args = ox_parser_new_arguments();

    ox_parser_advance(parser);
    if (!ox_parser_accept(parser, ")")) {
        do {
            if (!ox_parser_argument(parser, args, OX_BINDS_IF))
                return NULL;
        } while (ox_parser_accept(parser, ","));
        if (!ox_parser_expect(parser, ")", _("A closing parenthesis is missing.")))
            return NULL;
    }

    const OxFunction *function = g_ascii_isalpha(*key) ? ox_function_find(key, args->len) : NULL;
    const OxArrayFunction *of_arrays = ox_array_function_find(key);
    if (function && ox_function_takes(function, args->len))
        return finish_call(parser, function, args, start);
    if (of_arrays && (args->len < of_arrays->least || args->len > of_arrays->most))
        return refuse_count(parser, key, of_arrays->least, of_arrays->most, start);
    if (function && !of_arrays)
        return refuse_count(parser, key, function->least, function->most, start);
    return ox_parser_finish(parser, OX_EXPR_NAMED_CALL, name, args, start);
}

static OxExpr *parse_word(OxParser *parser)
{
    guint start = parser->token.span.start;
    g_autofree char *name = ox_token_name(parser->text, parser->token);

    ox_parser_advance(parser);
    if (ox_token_is(parser->token, "("))
        return parse_call(parser, name, start);
    if (ox_parser_accept(parser, "["))
        return ox_parser_subscripts(parser, name, start);
    return ox_parser_finish(parser, ox_parser_accept(parser, "!") ? OX_EXPR_MARKED : OX_EXPR_NAME,
                            name, NULL, start);
}

static OxExpr *parse_number(OxParser *parser)
{
    OxToken token = parser->token;
    g_autofree char *text = token_text(parser, token);
    double value;

    if (!ox_number_read(text, &value))
        return fail(parser, token.span, OX_ERROR_INVALID, _("The number %s is too large."), text);
    ox_parser_advance(parser);
    return place(parser, ox_expr_new_number(value), token.span.start);
}

static OxExpr *parse_if(OxParser *parser, guint start)
{
    g_autoptr(GPtrArray) args = ox_parser_new_arguments();

    if (!ox_parser_argument(parser, args, OX_BINDS_IF) ||
        !ox_parser_expect(parser, "then", _("IF needs a THEN after its condition.")) ||
        !ox_parser_argument(parser, args, OX_BINDS_IF) ||
        !ox_parser_expect(parser, "else", _("IF needs an ELSE after its THEN.")) ||
        !ox_parser_argument(parser, args, OX_BINDS_IF))
        return NULL;
    return finish_call(parser, ox_function_get(OX_FN_IF), args, start);
}

static OxExpr *parse_prefixed(OxParser *parser, OxFunctionId id, guint start)
{
    OxExpr *arg = parse_nested(parser, OX_BINDS_PREFIX);
    return arg ? place(parser, ox_expr_new_callv(ox_function_get(id), &arg, 1), start) : NULL;
}

/* An IF shares its level with the brackets round it, which other languages' IFs do not need. */
static OxExpr *parse_parenthesised(OxParser *parser)
{
    g_autoptr(OxExpr) inner = ox_token_is(parser->token, "if") ? parse_above(parser, OX_BINDS_IF)
                                                               : parse_nested(parser, OX_BINDS_IF);

    if (!inner || !ox_parser_expect(parser, ")", _("A closing parenthesis is missing.")))
        return NULL;
    return g_steal_pointer(&inner);
}

static OxExpr *parse_operand(OxParser *parser)
{
    OxToken token = parser->token;

    if (token.kind == OX_TOKEN_NUMBER)
        return parse_number(parser);
    if (token.kind == OX_TOKEN_NAME ||
        (ox_token_is(token, "mod") && ox_token_is(ox_token_at(parser->text, token.span.end), "(")))
        return parse_word(parser);
    if (ox_parser_accept(parser, "("))
        return parse_parenthesised(parser);
    if (ox_parser_accept(parser, "if"))
        return parse_if(parser, token.span.start);
    if (ox_parser_accept(parser, "-"))
        return parse_prefixed(parser, OX_FN_NEGATE, token.span.start);
    if (ox_parser_accept(parser, "not"))
        return parse_prefixed(parser, OX_FN_NOT, token.span.start);
    if (ox_parser_accept(parser, "+"))
        return parse_nested(parser, OX_BINDS_PREFIX);
    return ox_parser_refuse(parser, _("A number or a name is missing."));
}

static const OxFunction *infix_above(OxToken token, OxBinding floor)
{
    /* What ends an argument would be sought through the whole table. */
    if (token.kind != OX_TOKEN_SYMBOL || *token.symbol == ',' || *token.symbol == ')')
        return NULL;
    const OxFunction *infix = ox_function_find(token.symbol, 2);
    return infix && infix->least == 2 && infix->binding > floor ? infix : NULL;
}

/* An operand, and all that is joined to it by operators that bind tighter than `floor`. */
static OxExpr *parse_above(OxParser *parser, OxBinding floor)
{
    guint start = parser->token.span.start;
    OxExpr *left = parse_operand(parser);
    const OxFunction *infix;

    while (left && (infix = infix_above(parser->token, floor))) {
        ox_parser_advance(parser);
        /* Powers group from the right, so a chain of them nests. */
        OxExpr *right = infix->binding == OX_BINDS_POWER ? parse_nested(parser, OX_BINDS_PREFIX)
                                                         : parse_above(parser, infix->binding);
        if (!right) {
            ox_expr_free(left);
            return NULL;
        }
        left = place(parser, ox_expr_new_callv(infix, (OxExpr *[]){left, right}, 2), start);
    }
    return left;
}

static OxExpr *parse_whole(OxParser *parser)
{
    if (parser->token.kind == OX_TOKEN_END)
        return ox_parser_refuse(parser, _("The formula is empty."));

    g_autoptr(OxExpr) expr = ox_token_is(parser->token, "[") ? ox_parser_cases(parser)
                                                             : parse_above(parser, OX_BINDS_IF);
    if (!expr || parser->token.kind == OX_TOKEN_END)
        return g_steal_pointer(&expr);
    if (ox_token_is(parser->token, ","))
        return ox_parser_refuse(parser,
                                _("A comma only separates a function’s values. In a formula, "
                                  "the decimal mark is a point."));
    if (ox_token_is(parser->token, ")"))
        return ox_parser_refuse(parser, _("A closing parenthesis has no opening one."));
    return refuse_sequel(parser, _("The formula goes on after it is complete."));
}

OxExpr *ox_expr_parse(const char *text, OxSpan *where, GError **error)
{
    OxParser parser = {.text = text, .token = ox_token_at(text, 0), .error = error};
    OxExpr *expr = parse_whole(&parser);

    if (!expr && where)
        *where = parser.fault;
    return expr;
}
