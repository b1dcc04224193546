#include "model/macro-body.h"

#include "expr/array-function.h"
#include "expr/lexer.h"
#include "expr/name.h"
#include "expr/nodes.h"

#include <glib/gi18n.h>

static void clear_local(gpointer data)
{
    OxMacroLocal *local = data;
    g_free(local->name);
    ox_expr_free(local->formula);
}

void ox_macro_body_free(OxMacroBody *body)
{
    g_array_unref(body->locals);
    g_hash_table_unref(body->places);
    g_free(body->fault);
    g_free(body);
}

int ox_macro_body_find_key(const OxMacroBody *body, const char *key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(body->places, key)) - 1;
}

int ox_macro_body_find(const OxMacroBody *body, const OxExpr *node)
{
    return node->kind == OX_EXPR_NAME && !node->written_key
               ? ox_macro_body_find_key(body, node->key)
               : -1;
}

gboolean ox_expr_makes_calls(const OxExpr *formula)
{
    g_auto(OxNodes) nodes;
    ox_nodes_list(&nodes, formula);
    for (guint i = 0; i < nodes.len; i++) {
        const OxExpr *node = nodes.pdata[i];
        if (node->kind == OX_EXPR_NAMED_CALL && !ox_array_function_find(node->key))
            return TRUE;
    }
    return FALSE;
}

gboolean ox_expr_is_fold(const OxExpr *node)
{
    static const char *const folds[] = {"sum", "prod", "mean", NULL};
    return node->kind == OX_EXPR_NAMED_CALL && node->n_args > 1 &&
           g_strv_contains(folds, node->key);
}

gboolean ox_expr_is_integral(const OxExpr *node)
{
    return node->kind == OX_EXPR_NAMED_CALL && g_str_equal(node->key, "integ");
}

/* Takes over the message. */
static void note_fault(OxMacroBody *body, OxSpan where, char *message)
{
    if (body->fault) {
        g_free(message);
        return;
    }
    body->fault = message;
    body->where = where;
}

/* `.name` is the element, whatever the locals are called. */
static void mark_outside_names(OxExpr *formula, const char *text)
{
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(formula);
    for (guint i = 0; i < nodes->len; i++) {
        OxExpr *node = nodes->pdata[i];
        gsize n_points = strspn(text + node->start, ".");
        if (node->kind != OX_EXPR_NAME || n_points == 0)
            continue;
        node->written_key = node->key;
        node->key = ox_name_key(node->name + n_points);
    }
}

static OxExpr *parse_part(OxMacroBody *body, const char *name, const char *text, OxSpan part)
{
    g_autofree char *formula = g_strndup(text + part.start, part.end - part.start);
    g_autoptr(GError) error = NULL;
    OxSpan where = {0};
    OxExpr *expr = ox_expr_parse(formula, &where, &error);
    if (expr && expr->kind == OX_EXPR_CASES)
        note_fault(body, part,
                   g_strdup_printf(_("“%s” is a single value, so it has no cases."), name));
    if (expr)
        mark_outside_names(expr, formula);
    else
        note_fault(
            body, (OxSpan){part.start + where.start, part.start + where.end},
            g_strdup_printf(_("The formula of “%s” cannot be read. %s"), name, error->message));
    return expr;
}

/* `part` is where its formula is, if it has one. */
static void add_local(OxMacroBody *body, const char *text, OxToken word, const OxSpan *part)
{
    OxMacroLocal local = {ox_token_name(text, word), NULL, part ? part->start : 0};
    local.formula = part ? parse_part(body, local.name, text, *part) : NULL;
    g_array_append_val(body->locals, local);
    if (!g_hash_table_insert(body->places, ox_name_key(local.name),
                             GUINT_TO_POINTER(body->locals->len)))
        note_fault(body, word.span, g_strdup_printf(_("“%s” is defined twice."), local.name));
}

static OxToken token_after(const char *text, OxToken token)
{
    return ox_token_at(text, token.span.end);
}

static OxToken find_comma(const char *text, OxToken token)
{
    for (int depth = 0; token.kind != OX_TOKEN_END && (depth > 0 || !ox_token_is(token, ","));
         token = token_after(text, token))
        depth += ox_token_is(token, "(") + ox_token_is(token, "[") - ox_token_is(token, ")") -
                 ox_token_is(token, "]");
    return token;
}

static void parse_parameters(OxMacroBody *body, const char *text)
{
    for (OxToken word = ox_token_at(text, 0); word.kind != OX_TOKEN_END;) {
        OxToken next = token_after(text, word), comma = find_comma(text, word);
        gboolean is_optional = ox_token_is(next, "=");
        if (word.kind != OX_TOKEN_NAME || (!is_optional && next.span.start != comma.span.start)) {
            note_fault(body, word.span,
                       g_strdup(_("Parameters are names with commas between them. In a name, write "
                                  "_ for a space.")));
            break;
        }
        add_local(body, text, word,
                  is_optional ? &(OxSpan){next.span.end, comma.span.start} : NULL);
        body->n_required = is_optional ? body->n_required : body->locals->len;
        word = token_after(text, comma);
    }
    body->n_parameters = body->locals->len;
    body->where = (OxSpan){0};
}

static gboolean starts_definition(const char *text, OxToken token)
{
    return token.kind == OX_TOKEN_NAME && ox_token_is(token_after(text, token), "=");
}

/* A formula may go on over several lines, and a line of it may begin with a comparison. */
static OxToken find_next_definition(const char *text, OxToken before)
{
    for (OxToken token = token_after(text, before);;
         before = token, token = token_after(text, token)) {
        gboolean awaits_value = before.kind == OX_TOKEN_SYMBOL && !ox_token_is(before, ")") &&
                                !ox_token_is(before, "]") && !ox_token_is(before, "=");
        if (token.kind == OX_TOKEN_END ||
            (!awaits_value && starts_definition(text, token) &&
             memchr(text + before.span.end, '\n', token.span.start - before.span.end)))
            return token;
    }
}

static void parse_lines(OxMacroBody *body, const char *text)
{
    OxToken word = ox_token_at(text, 0);
    if (word.kind != OX_TOKEN_END && !starts_definition(text, word)) {
        note_fault(body, word.span, g_strdup(_("Each line must be of the form “name = formula”.")));
        return;
    }
    while (word.kind != OX_TOKEN_END) {
        OxToken equals = token_after(text, word), next = find_next_definition(text, equals);
        add_local(body, text, word, &(OxSpan){equals.span.end, next.span.start});
        word = next;
    }
}

/* SELF in a line is that line, and not the element that calls the macro. */
static void resolve_self(const OxMacroLocal *local)
{
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(local->formula);
    for (guint i = 0; i < nodes->len; i++) {
        OxExpr *node = nodes->pdata[i];
        if (node->kind != OX_EXPR_NAME || node->written_key || !g_str_equal(node->key, "self"))
            continue;
        g_free(node->key);
        node->key = ox_name_key(local->name);
    }
}

OxMacroBody *ox_macro_body_parse(const char *name, const char *parameters, const char *text)
{
    OxMacroBody *body = g_new0(OxMacroBody, 1);
    body->locals = g_array_new(FALSE, FALSE, sizeof(OxMacroLocal));
    g_array_set_clear_func(body->locals, clear_local);
    body->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    parse_parameters(body, parameters ? parameters : "");
    parse_lines(body, text ? text : "");
    if (!body->fault && ox_macro_body_find_key(body, "self") < 0) {
        for (guint i = body->n_parameters; i < body->locals->len; i++)
            resolve_self(ox_macro_body_local(body, i));
    }

    g_autofree char *key = ox_name_key(name ? name : "");
    g_autofree char *identifier = ox_name_to_identifier(name ? name : "");
    int result = ox_macro_body_find_key(body, key);
    if (result < (int)body->n_parameters)
        note_fault(
            body, (OxSpan){0},
            g_strdup_printf(_("It lacks the line “%s = …” that gives its result."), identifier));
    body->result = MAX(result, 0);
    return body;
}
