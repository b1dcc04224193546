/* Names, strings and expressions in Modelica's syntax. */
#include "formats/modelica/write/writer.h"

#include "expr/function.h"
#include "expr/number.h"

#include <glib/gi18n.h>

/* How tightly a piece of text holds together. Those up to RELATION are Boolean, but for CHOICE. */
typedef enum {
    CHOICE,
    EITHER,
    BOTH,
    RELATION,
    SUM,
    PRODUCT,
    POWER,
    ATOM
} Rank;

typedef struct {
    char *text;
    Rank rank;
} Piece;

/* "$1" is the first argument, which must have its rank or get brackets. */
static const struct {
    const char *pattern;
    Rank rank, needs[3];
} forms[OX_N_FUNCTIONS] = {
    [OX_FN_OR] = {"$1 or $2", EITHER, {EITHER, BOTH}},
    [OX_FN_AND] = {"$1 and $2", BOTH, {BOTH, RELATION}},
    [OX_FN_NOT] = {"not ($1)", BOTH, {EITHER}},
    /* Modelica does not let reals be tested for equality. */
    [OX_FN_EQUAL] = {"$1 <= $2 and $1 >= $2", BOTH, {SUM, SUM}},
    [OX_FN_UNEQUAL] = {"$1 < $2 or $1 > $2", EITHER, {SUM, SUM}},
    [OX_FN_LESS] = {"$1 < $2", RELATION, {SUM, SUM}},
    [OX_FN_AT_MOST] = {"$1 <= $2", RELATION, {SUM, SUM}},
    [OX_FN_GREATER] = {"$1 > $2", RELATION, {SUM, SUM}},
    [OX_FN_AT_LEAST] = {"$1 >= $2", RELATION, {SUM, SUM}},
    [OX_FN_ADD] = {"$1 + $2", SUM, {SUM, PRODUCT}},
    [OX_FN_SUBTRACT] = {"$1 - $2", SUM, {SUM, PRODUCT}},
    [OX_FN_NEGATE] = {"(-$1)", ATOM, {PRODUCT}},
    [OX_FN_MULTIPLY] = {"$1 * $2", PRODUCT, {PRODUCT, POWER}},
    [OX_FN_DIVIDE] = {"$1 / $2", PRODUCT, {PRODUCT, POWER}},
    [OX_FN_POWER] = {"$1 ^ $2", POWER, {ATOM, ATOM}},
    [OX_FN_IF] = {"if $1 then $2 else $3", CHOICE, {EITHER, SUM}},
    [OX_FN_MOD] = {"mod($1, $2)", ATOM},
    [OX_FN_REM] = {"rem($1, $2)", ATOM},
    [OX_FN_ABS] = {"abs($1)", ATOM},
    [OX_FN_ARCCOS] = {"acos($1)", ATOM},
    [OX_FN_ARCSIN] = {"asin($1)", ATOM},
    [OX_FN_ARCTAN] = {"atan($1)", ATOM},
    [OX_FN_COS] = {"cos($1)", ATOM},
    [OX_FN_COSH] = {"cosh($1)", ATOM},
    [OX_FN_EXP] = {"exp($1)", ATOM},
    [OX_FN_INT] = {"floor($1)", ATOM},
    [OX_FN_LN] = {"log($1)", ATOM},
    [OX_FN_LOG10] = {"log10($1)", ATOM},
    [OX_FN_MAX] = {"max($1, $2)", ATOM},
    [OX_FN_MIN] = {"min($1, $2)", ATOM},
    [OX_FN_ROUND] = {"floor($1 + 0.5)", ATOM, {SUM}},
    [OX_FN_SIN] = {"sin($1)", ATOM},
    [OX_FN_SINH] = {"sinh($1)", ATOM},
    [OX_FN_SQRT] = {"sqrt($1)", ATOM},
    [OX_FN_TAN] = {"tan($1)", ATOM},
    [OX_FN_TANH] = {"tanh($1)", ATOM},
    [OX_FN_TRUNC] = {"div($1, 1.0)", ATOM},
    [OX_FN_PI] = {"Modelica.Constants.pi", ATOM},
    [OX_FN_TIME] = {"time", ATOM},
};

static gboolean is_boolean(Rank rank)
{
    return rank > CHOICE && rank <= RELATION;
}

static void append_piece(GString *text, Piece piece, Rank needed)
{
    if (is_boolean(piece.rank) && !is_boolean(needed))
        g_string_append_printf(text, "(if %s then 1 else 0)", piece.text);
    else if (!is_boolean(piece.rank) && is_boolean(needed))
        g_string_append_printf(text, "abs(%s) > 0", piece.text);
    else
        g_string_append_printf(text, piece.rank < needed ? "(%s)" : "%s", piece.text);
}

static char *quote(const char *text, char mark)
{
    GString *quoted = g_string_append_c(g_string_new(NULL), mark);
    for (; *text; text++) {
        if (*text == mark || *text == '\\')
            g_string_append_c(quoted, '\\');
        g_string_append_c(quoted, *text);
    }
    return g_string_free(g_string_append_c(quoted, mark), FALSE);
}

char *ox_modelica_string(const char *text)
{
    return quote(text, '"');
}

char *ox_modelica_identifier(const char *name)
{
    static const char reserved[] =
        " algorithm and annotation block break class connect connector constant constrainedby der "
        "discrete each else elseif elsewhen encapsulated end enumeration equation expandable "
        "extends "
        "external false final flow for function if import impure in initial inner input loop model "
        "not operator or outer output package parameter partial protected public pure record "
        "redeclare replaceable return stream then true type when while within Modelica Real "
        "Integer "
        "Boolean String ";
    g_autofree char *word = g_strconcat(" ", name, " ", NULL);
    return g_str_is_ascii(name) && !strstr(reserved, word) ? g_strdup(name) : quote(name, '\'');
}

char *ox_modelica_unused_name(const OxModelicaWriter *writer, const char *base, const char *suffix)
{
    g_autoptr(GString) name = g_string_append(g_string_new(base), suffix);
    while (ox_model_find(writer->model, name->str))
        g_string_append_c(name, '_');
    return ox_modelica_identifier(name->str);
}

static char *spell_member(OxModelicaWriter *writer, const OxElement *part, const char *member)
{
    if (ox_rule_kind_find_number(part->rule.kind, member) >= 0 &&
        ox_component_find_variable(ox_part_component(part), member) < 0)
        return ox_modelica_number_name(writer, part, member);
    return g_strconcat(writer->parts[part->item.id].name, ".", member, NULL);
}

/* NULL if it stands for nothing. */
static char *spell_name(OxModelicaWriter *writer, const OxElement *own, const char *name)
{
    if (own && (g_strcmp0(name, ox_part_component(own)->law_of) == 0 ||
                ox_rule_kind_find_number(own->rule.kind, name) >= 0))
        return spell_member(writer, own, name);
    g_auto(GStrv) words = g_strsplit(name, ".", 2);
    const OxElement *part = words[0] ? ox_model_find(writer->model, words[0]) : NULL;
    if (part)
        return words[1] ? spell_member(writer, part, words[1])
                        : g_strdup(writer->parts[part->item.id].name);
    if (g_ascii_strcasecmp(name, "pi") == 0)
        return g_strdup(forms[OX_FN_PI].pattern);
    return g_ascii_strcasecmp(name, "time") == 0 ? g_strdup("time") : NULL;
}

static Piece spell_call(const OxExpr *call, const Piece *args)
{
    OxFunctionId id = ox_function_id(call->function);
    if (!forms[id].pattern)
        return (Piece){0};
    GString *text = g_string_new(NULL);
    for (const char *at = forms[id].pattern; *at; at++) {
        if (*at != '$') {
            g_string_append_c(text, *at);
            continue;
        }
        at++;
        append_piece(text, args[*at - '1'], forms[id].needs[*at - '1']);
    }
    return (Piece){g_string_free(text, FALSE), forms[id].rank};
}

static Piece spell_node(OxModelicaWriter *writer, const OxElement *own, const OxExpr *node,
                        const Piece *args)
{
    char number[OX_NUMBER_SIZE];
    if (node->kind == OX_EXPR_NUMBER)
        return (Piece){g_strdup_printf(node->number < 0 ? "(%s)" : "%s",
                                       ox_number_write(number, node->number)),
                       ATOM};
    if (node->kind == OX_EXPR_NAME && node->n_args == 0)
        return (Piece){spell_name(writer, own, node->name), ATOM};
    return node->kind == OX_EXPR_CALL ? spell_call(node, args) : (Piece){0};
}

static void clear_piece(gpointer piece)
{
    g_free(((Piece *)piece)->text);
}

static char *refuse(OxModelicaWriter *writer, const OxElement *part, const char *text, int length)
{
    ox_problems_add(writer->problems, OX_SEVERITY_ERROR, part->item.id,
                    _("“%s” uses “%.*s”, which cannot be written in Modelica."), part->name, length,
                    text);
    return g_strdup("0");
}

char *ox_modelica_expression(OxModelicaWriter *writer, const OxElement *part, const char *text,
                             gboolean is_law)
{
    g_autoptr(OxExpr) tree = ox_expr_parse(text, NULL, NULL);
    if (!tree)
        return refuse(writer, part, text, (int)strlen(text));
    g_autoptr(GPtrArray) nodes = ox_expr_postorder(tree);
    g_autoptr(GArray) stack = g_array_sized_new(FALSE, FALSE, sizeof(Piece), nodes->len);
    g_array_set_clear_func(stack, clear_piece);
    OX_FOR_EACH(OxExpr, node, nodes) {
        guint first = stack->len - node->n_args;
        Piece piece =
            spell_node(writer, is_law ? part : NULL, node, &g_array_index(stack, Piece, first));
        if (!piece.text)
            return refuse(writer, part, text + node->start, (int)(node->end - node->start));
        g_array_append_val(g_array_set_size(stack, first), piece);
    }
    GString *whole = g_string_new(NULL);
    append_piece(whole, g_array_index(stack, Piece, 0), CHOICE);
    return g_string_free(whole, FALSE);
}
