/* Operators and names. Vensim ranks operators as Oxbow does, but for two things: :NOT: takes in a
 * whole comparison, and all six comparisons rank alike. */
#include "formats/vensim/translate.h"

#include "expr/name.h"
#include "expr/number.h"

#include <glib/gi18n.h>

#define FAILED ((OxMdlPhrase){0})

typedef struct {
    const char *symbol, *spelling;
    OxBinding in_vensim, in_oxbow;
} Operator;

static const Operator operators[] = {
    {":OR:", " OR ", OX_BINDS_OR, OX_BINDS_OR},
    {":AND:", " AND ", OX_BINDS_AND, OX_BINDS_AND},
    {"=", " = ", OX_BINDS_ORDER, OX_BINDS_EQUALITY},
    {"<>", " <> ", OX_BINDS_ORDER, OX_BINDS_EQUALITY},
    {"<", " < ", OX_BINDS_ORDER, OX_BINDS_ORDER},
    {"<=", " <= ", OX_BINDS_ORDER, OX_BINDS_ORDER},
    {">", " > ", OX_BINDS_ORDER, OX_BINDS_ORDER},
    {">=", " >= ", OX_BINDS_ORDER, OX_BINDS_ORDER},
    {"+", " + ", OX_BINDS_SUM, OX_BINDS_SUM},
    {"-", " - ", OX_BINDS_SUM, OX_BINDS_SUM},
    {"*", " * ", OX_BINDS_PRODUCT, OX_BINDS_PRODUCT},
    {"/", " / ", OX_BINDS_PRODUCT, OX_BINDS_PRODUCT},
    {"^", "^", OX_BINDS_POWER, OX_BINDS_POWER},
};

static OxMdlPhrase atom(const char *text)
{
    return (OxMdlPhrase){g_string_new(text), OX_BINDS_CALL};
}

static OxMdlPhrase discard(OxMdlPhrase phrase)
{
    if (phrase.text)
        g_string_free(phrase.text, TRUE);
    return FAILED;
}

gboolean ox_mdl_append_phrase(GString *text, OxMdlPhrase phrase, OxBinding least)
{
    if (!phrase.text)
        return FALSE;
    if (phrase.binding < least)
        g_string_append_c(g_string_prepend_c(phrase.text, '('), ')');
    g_string_append_len(text, phrase.text->str, (gssize)phrase.text->len);
    discard(phrase);
    return TRUE;
}

gboolean ox_mdl_expect(OxMdlCursor *cursor, const char *symbol)
{
    return (symbol ? ox_mdl_accept(&cursor->at, symbol) : cursor->at->kind == OX_MDL_END) ||
           ox_mdl_refuse(cursor->at, cursor->error);
}

static const OxMdlVariable *find_variable(const OxMdlCursor *cursor, const char *key)
{
    return ox_mdl_scope_find(cursor->macro ? &cursor->macro->scope : &cursor->reader->scope, key);
}

/* In a macro, a variable of the model has $ after its name. */
static char *spell_outside_macro(const OxMdlCursor *cursor, const OxMdlToken *name)
{
    g_autofree char *bare =
        g_strndup(name->text, strlen(name->text) - g_str_has_suffix(name->text, "$"));
    g_autofree char *key = ox_name_key(bare);
    const OxMdlVariable *variable = ox_mdl_scope_find(&cursor->reader->scope, key);
    if (strcmp(key, "time") == 0)
        return g_strdup(find_variable(cursor, key) ? "TIME()" : "TIME");
    if (!variable) {
        g_set_error(cursor->error, OX_ERROR, OX_ERROR_INVALID,
                    _("There is no variable named “%s”."), name->text);
        return NULL;
    }
    g_autofree char *spelling = ox_name_to_identifier(variable->name->text);
    return g_strconcat(find_variable(cursor, key) ? "." : "", spelling, NULL);
}

/* A name that nothing defines is a variable whose values Vensim looks for in a data file. */
static char *spell_name(const OxMdlCursor *cursor, const OxMdlToken *name)
{
    const OxMdlVariable *variable = find_variable(cursor, name->key);
    if (variable && cursor->macro && strcmp(name->key, cursor->macro->heading->tokens[1].key) == 0)
        return ox_name_to_identifier(cursor->macro->name);
    if (variable)
        return ox_name_to_identifier(variable->name->text);
    const char *subscript = ox_mdl_subscript_name(cursor->reader, name->key);
    if (subscript)
        return ox_name_to_identifier(subscript);
    if (cursor->macro)
        return spell_outside_macro(cursor, name);
    if (strcmp(name->key, "time") == 0)
        return g_strdup("TIME");
    return ox_name_to_identifier(ox_mdl_scope_add(&cursor->reader->scope, name)->name->text);
}

static gboolean append_subscripts(OxMdlCursor *cursor, GString *text)
{
    const char *lead = "[";
    do {
        const OxMdlToken *token = cursor->at;
        const char *name = token->key ? ox_mdl_subscript_name(cursor->reader, token->key) : NULL;
        if (!name)
            return token->key ? OX_MDL_FAULT(cursor->error, _("The subscript “%s” is not defined."),
                                             token->text)
                              : ox_mdl_refuse(token, cursor->error);
        cursor->at++;
        g_autofree char *spelling = ox_name_to_identifier(name);
        g_string_append_printf(text, "%s%s%s", lead, spelling,
                               ox_mdl_accept(&cursor->at, "!") ? "!" : "");
        lead = ", ";
    } while (ox_mdl_accept(&cursor->at, ","));
    g_string_append_c(text, ']');
    return ox_mdl_expect(cursor, "]");
}

static gboolean append_lookup_input(OxMdlCursor *cursor, GString *table)
{
    g_autofree char *input = ox_mdl_translate(cursor, ")");
    g_string_prepend(table, "LOOKUP(");
    g_string_append_printf(table, ", %s)", input ? input : "");
    return input != NULL;
}

static gboolean calls_function(const OxMdlCursor *cursor, const OxMdlToken *name)
{
    if (!ox_mdl_token_is(name + 1, "("))
        return FALSE;
    if (g_hash_table_contains(cursor->reader->macro_by_key, name->key))
        return TRUE;
    const OxMdlVariable *variable = find_variable(cursor, name->key);
    if (!variable)
        return !cursor->macro || !g_str_has_suffix(name->key, "$");
    /* A plain variable may share its name with a function. */
    return variable->equations->len > 0 &&
           ox_mdl_equation_at(variable, 0)->form <= OX_MDL_UNCHANGEABLE;
}

static OxMdlPhrase translate_name(OxMdlCursor *cursor)
{
    const OxMdlToken *name = cursor->at++;
    if (calls_function(cursor, name)) {
        cursor->at++;
        return ox_mdl_translate_call(cursor, name);
    }
    g_autofree char *spelling = spell_name(cursor, name);
    if (!spelling)
        return FAILED;
    OxMdlPhrase phrase = atom(spelling);
    if (ox_mdl_accept(&cursor->at, "!"))
        g_string_append_c(phrase.text, '!');
    if (ox_mdl_accept(&cursor->at, "[") && !append_subscripts(cursor, phrase.text))
        return discard(phrase);
    if (ox_mdl_accept(&cursor->at, "(") && !append_lookup_input(cursor, phrase.text))
        return discard(phrase);
    return phrase;
}

static OxMdlPhrase translate_prefixed(OxMdlCursor *cursor, const char *spelling, OxBinding floor)
{
    OxMdlPhrase phrase = {g_string_new(spelling), OX_BINDS_PREFIX};
    return ox_mdl_append_phrase(phrase.text, ox_mdl_translate_above(cursor, floor), OX_BINDS_PREFIX)
               ? phrase
               : discard(phrase);
}

static OxMdlPhrase translate_operand(OxMdlCursor *cursor)
{
    const OxMdlToken *token = cursor->at;
    double number;
    if (token->kind == OX_MDL_NAME)
        return translate_name(cursor);
    if (token->kind == OX_MDL_NUMBER && ox_mdl_accept_number(&cursor->at, &number))
        return atom(token->text);
    if (ox_mdl_accept(&cursor->at, ":NA:"))
        return atom("NA()");
    if (ox_mdl_accept(&cursor->at, "-"))
        return translate_prefixed(cursor, "-", OX_BINDS_PREFIX);
    if (ox_mdl_accept(&cursor->at, ":NOT:"))
        return translate_prefixed(cursor, "NOT ", OX_BINDS_AND);
    if (ox_mdl_accept(&cursor->at, "+"))
        return ox_mdl_translate_above(cursor, OX_BINDS_PREFIX);
    if (!ox_mdl_expect(cursor, "("))
        return FAILED;
    OxMdlPhrase inner = ox_mdl_translate_above(cursor, OX_BINDS_IF);
    return inner.text && ox_mdl_expect(cursor, ")") ? inner : discard(inner);
}

static const Operator *accept_operator(OxMdlCursor *cursor, OxBinding floor)
{
    for (guint i = 0; i < G_N_ELEMENTS(operators); i++)
        if (operators[i].in_vensim > floor && ox_mdl_accept(&cursor->at, operators[i].symbol))
            return &operators[i];
    return NULL;
}

static OxMdlPhrase translate_chain(OxMdlCursor *cursor, OxBinding floor);

/* Powers group from the right, so a chain of them nests. An exponent may have a sign. */
static OxMdlPhrase join(OxMdlCursor *cursor, OxMdlPhrase left, const Operator *infix)
{
    gboolean power = infix->in_oxbow == OX_BINDS_POWER;
    if (left.binding < infix->in_oxbow + power)
        g_string_append_c(g_string_prepend_c(left.text, '('), ')');
    g_string_append(left.text, infix->spelling);
    left.binding = infix->in_oxbow;
    OxMdlPhrase right = power ? ox_mdl_translate_above(cursor, OX_BINDS_PREFIX)
                              : translate_chain(cursor, infix->in_vensim);
    return ox_mdl_append_phrase(left.text, right, power ? OX_BINDS_PREFIX : infix->in_oxbow + 1)
               ? left
               : discard(left);
}

static OxMdlPhrase translate_chain(OxMdlCursor *cursor, OxBinding floor)
{
    OxMdlPhrase phrase = translate_operand(cursor);
    for (const Operator *infix; phrase.text && (infix = accept_operator(cursor, floor));)
        phrase = join(cursor, phrase, infix);
    return phrase;
}

/* Every way of nesting comes through here, which is what bounds the C stack. */
OxMdlPhrase ox_mdl_translate_above(OxMdlCursor *cursor, OxBinding floor)
{
    if (cursor->depth >= 2 * OX_EXPR_MAX_DEPTH) {
        g_set_error(cursor->error, OX_ERROR, OX_ERROR_LIMIT,
                    _("The formula is nested more than %d levels deep."), OX_EXPR_MAX_DEPTH);
        return FAILED;
    }
    cursor->depth++;
    OxMdlPhrase phrase = translate_chain(cursor, floor);
    cursor->depth--;
    return phrase;
}

char *ox_mdl_translate(OxMdlCursor *cursor, const char *follower)
{
    OxMdlPhrase phrase = ox_mdl_translate_above(cursor, OX_BINDS_IF);
    if (!phrase.text)
        return NULL;
    return g_string_free(phrase.text, !ox_mdl_expect(cursor, follower));
}
