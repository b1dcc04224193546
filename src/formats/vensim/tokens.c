#include "formats/vensim/tokens.h"

#include "expr/error.h"
#include "expr/lexer.h"
#include "expr/name.h"
#include "expr/number.h"

#include <glib/gi18n.h>

/* A spelling comes before any that it starts with. */
static const char *const symbols[] = {"<->", "->", "<=", ">=", "<>", "==", ":=", "(",
                                      ")",   "[",  "]",  ",",  ";",  "+",  "-",  "*",
                                      "/",   "^",  "<",  ">",  "=",  "!",  ":"};

static const char *const keywords[] = {
    ":AND:",          ":OR:",           ":NOT:",           ":NA:",         ":EXCEPT:",
    ":MACRO:",        ":END OF MACRO:", ":INTERPOLATE:",   ":RAW:",        ":HOLD BACKWARD:",
    ":LOOK FORWARD:", ":IS:",           ":THE CONDITION:", ":TEST INPUT:", ":IMPLIES:",
    ":IGNORE:",
};

/* No number or symbol is longer. */
#define LOOKAHEAD 400

/* The bytes of a backslash that ends its line, with the next line's indent; or 0. Vensim indents
 * with tabs, so a space after those belongs to the text. */
static inline gsize continuation_length(const char *at)
{
    if (*at != '\\')
        return 0;
    gsize length = 1 + strspn(at + 1, " \t");
    if (at[length++] != '\n')
        return 0;
    return length + strspn(at + length, at[length] == '\t' ? "\t" : " \t");
}

/* Comments nest. 0 if this one is never closed. */
static gsize comment_length(const char *open)
{
    guint depth = 0;
    for (const char *at = open; (at = strpbrk(at, "{}")); at++) {
        depth += *at == '{' ? 1 : -1;
        if (depth == 0)
            return at + 1 - open;
    }
    return 0;
}

const char *ox_mdl_skip_blanks(const char *at)
{
    for (;;) {
        gsize length = *at == '{' ? comment_length(at) : continuation_length(at);
        if (g_ascii_isspace(*at) || *at == '\x1a') /* DOS ends a file with this byte */
            length = 1;
        else if (*at == '\xc2' && at[1] == '\xa0')
            length = 2;
        if (length == 0)
            return at;
        at += length;
    }
}

char *ox_mdl_unfold(const char *start, const char *end)
{
    char *text = g_malloc(MAX(end - start, 0) + 1), *out = text;
    while (start < end) {
        gsize length = continuation_length(start);
        if (length == 0)
            *out++ = *start++;
        start += length;
    }
    *out = '\0';
    return g_strstrip(text);
}

static OxMdlToken take(OxMdlScanner *scanner, OxMdlTokenKind kind, gsize length)
{
    const char *text = g_string_chunk_insert_len(scanner->strings, scanner->at, (gssize)length);
    scanner->at += length;
    return (OxMdlToken){kind, text, NULL};
}

/* Gives where the name goes on. */
static char *append_space(const char *name, char *out)
{
    if (out > name && out[-1] != ' ')
        *out++ = ' ';
    return out;
}

/* A name is never longer than its spelling, so it is written over a copy of that. */
static char *room_for_name(const OxMdlScanner *scanner, const char *end)
{
    return g_string_chunk_insert_len(scanner->strings, scanner->at, end - scanner->at);
}

static OxMdlToken finish_name(OxMdlScanner *scanner, char *name, char *out, const char *end)
{
    out -= out > name && out[-1] == ' ';
    *out = '\0';
    g_autofree char *key = ox_name_key(name);
    if (!*key)
        return take(scanner, OX_MDL_STRAY, end - scanner->at);
    scanner->at = end;
    return (OxMdlToken){OX_MDL_NAME, name,
                        strcmp(key, name) == 0 ? name
                                               : g_string_chunk_insert(scanner->strings, key)};
}

static gboolean starts_name(char c)
{
    return g_ascii_isalpha(c) || c == '_' || (guchar)c >= 0x80;
}

/* A name has spaces in it, and may go on in the next line. */
static const char *end_of_plain_name(const char *at)
{
    for (;;) {
        if (g_ascii_isalnum(*at) || g_ascii_isspace(*at) || starts_name(*at) || *at == '$' ||
            *at == '\'' || *at == '&' || *at == '%')
            at++;
        else if (continuation_length(at) > 0)
            at += continuation_length(at);
        else
            return at;
    }
}

static OxMdlToken scan_plain_name(OxMdlScanner *scanner)
{
    const char *end = end_of_plain_name(scanner->at);
    char *name = room_for_name(scanner, end), *out = name;
    for (const char *at = scanner->at; at < end; at++) {
        if (*at == '\\')
            at += continuation_length(at) - 1;
        else if (g_ascii_isspace(*at))
            out = append_space(name, out);
        else
            *out++ = *at;
    }
    return finish_name(scanner, name, out, end);
}

/* The closing quote must come on the same line, or a lost one would swallow other equations. */
static const char *end_of_quoted_name(const char *at)
{
    while (*at && *at != '"' && *at != '\n')
        at += at[0] == '\\' && at[1] == '"' ? 2 : MAX(continuation_length(at), 1);
    return at;
}

static OxMdlToken scan_quoted_name(OxMdlScanner *scanner)
{
    const char *end = end_of_quoted_name(scanner->at + 1);
    if (*end != '"')
        return take(scanner, OX_MDL_STRAY,
                    MIN((gsize)(end - scanner->at), strcspn(scanner->at, "~|\n")));
    char *name = room_for_name(scanner, end), *out = name;
    for (const char *at = scanner->at + 1; at < end; at++) {
        gsize length = continuation_length(at);
        if (length > 0) {
            at += length - 1;
        } else if (g_ascii_isspace(*at) || (at[0] == '\\' && at[1] == 'n')) {
            out = append_space(name, out);
            at += *at == '\\';
        } else {
            at += at[0] == '\\' && at[1] == '"';
            *out++ = *at;
        }
    }
    if (end[1] == '$')
        *out++ = *++end;
    return finish_name(scanner, name, out, end + 1);
}

static OxMdlToken scan_string(OxMdlScanner *scanner)
{
    const char *at = scanner->at + 1;
    while (*at && *at != '\'' && *at != '\n')
        at += MAX(continuation_length(at), 1);
    if (*at != '\'')
        return take(scanner, OX_MDL_STRAY, 1);
    g_autofree char *text = ox_mdl_unfold(scanner->at + 1, at);
    scanner->at = at + 1;
    return (OxMdlToken){OX_MDL_STRING, g_string_chunk_insert(scanner->strings, text), NULL};
}

/* Vensim takes an underscore for a space in keywords too. */
static gboolean spells(const char *at, const char *symbol)
{
    for (; *symbol; at++, symbol++)
        if ((*at == '_' ? ' ' : g_ascii_toupper(*at)) != *symbol)
            return FALSE;
    return TRUE;
}

static const char *find_symbol(const char *at)
{
    for (guint i = 0; *at == ':' && i < G_N_ELEMENTS(keywords); i++)
        if (spells(at, keywords[i]))
            return keywords[i];
    for (guint i = 0; i < G_N_ELEMENTS(symbols); i++)
        if (*at == *symbols[i] && spells(at, symbols[i]))
            return symbols[i];
    return NULL;
}

/* A number or symbol may be continued in its middle, but for where blanks alone part numbers. */
static const char *next_byte(const OxMdlScanner *scanner, const char *at)
{
    return at + 1 + (scanner->in_tabbed_array ? 0 : continuation_length(at + 1));
}

/* Only a keyword has blanks in it, or letters other than an exponent's. */
static gboolean ends_lookahead(char first, char c)
{
    if (c == '(' || c == ')' || c == ',' || c == '[' || c == ']')
        return TRUE;
    return first != ':' && (g_ascii_isspace(c) || (g_ascii_isalpha(c) && c != 'e' && c != 'E'));
}

static OxMdlToken scan_number_or_symbol(OxMdlScanner *scanner)
{
    char text[LOOKAHEAD + 1];
    gsize length = 0;
    for (const char *at = scanner->at; *at && length < LOOKAHEAD; at = next_byte(scanner, at)) {
        text[length++] = *at;
        if (ends_lookahead(*text, *at))
            break;
    }
    text[length] = '\0';

    const char *symbol = g_ascii_isdigit(*text) ? NULL : find_symbol(text);
    length = symbol ? strlen(symbol) : ox_number_token_length(text);
    if (length == 0)
        return take(scanner, OX_MDL_STRAY, 1);
    for (gsize i = 0; i < length; i++)
        scanner->at = next_byte(scanner, scanner->at);
    if (symbol)
        return (OxMdlToken){OX_MDL_SYMBOL, symbol, NULL};
    return (OxMdlToken){OX_MDL_NUMBER,
                        g_string_chunk_insert_len(scanner->strings, text, (gssize)length), NULL};
}

OxMdlToken ox_mdl_scan(OxMdlScanner *scanner)
{
    const char *at = scanner->at = ox_mdl_skip_blanks(scanner->at);
    if (!*at || strchr("~|{", *at))
        return (OxMdlToken){OX_MDL_END, "", NULL};
    if (*at == '"')
        return scan_quoted_name(scanner);
    if (*at == '\'')
        return scan_string(scanner);
    return starts_name(*at) ? scan_plain_name(scanner) : scan_number_or_symbol(scanner);
}

gboolean ox_mdl_token_is(const OxMdlToken *token, const char *symbol)
{
    return token->kind == OX_MDL_SYMBOL && *token->text == *symbol &&
           strcmp(token->text, symbol) == 0;
}

gboolean ox_mdl_accept(const OxMdlToken **at, const char *symbol)
{
    if (!ox_mdl_token_is(*at, symbol))
        return FALSE;
    (*at)++;
    return TRUE;
}

gboolean ox_mdl_accept_number(const OxMdlToken **at, double *value)
{
    const OxMdlToken *token = *at;
    gboolean negative = FALSE;
    for (; ox_mdl_token_is(token, "-") || ox_mdl_token_is(token, "+"); token++)
        negative ^= *token->text == '-';
    if (token->kind != OX_MDL_NUMBER || !ox_number_read(token->text, value))
        return FALSE;
    if (negative)
        *value = 0 - *value;
    *at = token + 1;
    return TRUE;
}

const OxMdlToken *ox_mdl_skip_group(const OxMdlToken *open)
{
    const OxMdlToken *at = open;
    for (int depth = 0; at->kind != OX_MDL_END && (at == open || depth > 0); at++)
        depth += (ox_mdl_token_is(at, "(") || ox_mdl_token_is(at, "[")) -
                 (ox_mdl_token_is(at, ")") || ox_mdl_token_is(at, "]"));
    return at;
}

gboolean ox_mdl_refuse(const OxMdlToken *token, GError **error)
{
    if (token->kind == OX_MDL_END)
        g_set_error_literal(error, OX_ERROR, OX_ERROR_INVALID, _("The equation is incomplete."));
    else
        g_set_error(error, OX_ERROR, OX_ERROR_INVALID, _("The equation has “%s” out of place."),
                    token->text);
    return FALSE;
}
