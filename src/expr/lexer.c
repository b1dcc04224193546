#include "expr/lexer.h"

#include <string.h>

#define NO_BREAK_SPACE "\u00a0"

#define LONGEST_KEYWORD 4
static const char *const keywords[] = {"and", "or", "not", "mod", "if", "then", "else"};

/* A spelling comes before any that it starts with. Those beyond ASCII arrive by pasting. */
static const struct {
    const char *spelling, *symbol;
} symbols[] = {
    {"(", "("},  {")", ")"}, {",", ","},   {"+", "+"},   {"-", "-"}, {"*", "*"},   {"//", "//"},
    {"/", "/"},  {"^", "^"}, {"<=", "<="}, {"<>", "<>"}, {"<", "<"}, {">=", ">="}, {">", ">"},
    {"=", "="},  {"[", "["}, {"−", "-"},   {"×", "*"},   {"÷", "/"}, {"≤", "<="},  {"≥", ">="},
    {"≠", "<>"}, {"]", "]"}, {";", ";"},   {":", ":"},   {"@", "@"}, {"!", "!"},
};

static gsize count_digits(const char *text)
{
    gsize count = 0;
    while (g_ascii_isdigit(text[count]))
        count++;
    return count;
}

gsize ox_number_token_length(const char *text)
{
    gsize length = count_digits(text);
    gsize n_digits = length;

    if (text[length] == '.') {
        n_digits += count_digits(text + length + 1);
        length = n_digits + 1;
    }
    if (n_digits == 0)
        return 0;
    if (text[length] != 'e' && text[length] != 'E')
        return length;

    gsize exponent = length + 1 + (text[length + 1] == '+' || text[length + 1] == '-');
    return g_ascii_isdigit(text[exponent]) ? exponent + count_digits(text + exponent) : length;
}

static gboolean starts_with(const char *text, const char *prefix)
{
    return *text == *prefix && strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Stops at the brace of a comment that is never closed. */
static const char *skip_blanks(const char *at)
{
    for (;;) {
        if (g_ascii_isspace(*at))
            at++;
        else if (starts_with(at, NO_BREAK_SPACE))
            at += strlen(NO_BREAK_SPACE);
        else if (*at == '{' && strchr(at, '}'))
            at = strchr(at, '}') + 1;
        else
            return at;
    }
}

static gsize word_length(const char *text)
{
    const char *at = text;

    for (;;) {
        if (g_ascii_isalpha(*at) || *at == '_' || (guchar)*at >= 0x80 ||
            (at > text && (g_ascii_isdigit(*at) || *at == '$' || *at == '.')))
            at++;
        else if (at > text && starts_with(at, "\\n"))
            at += 2;
        else
            return at - text;
    }
}

/* With both quotes; 0 if the closing one is missing. */
static gsize quoted_length(const char *text)
{
    const char *at = text + 1;

    while (*at && *at != '"')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 - text : 0;
}

/* A name with points: `.top`, `.."one up"`, `"a module".member`. 0 unless a part is in quotes or
 * a point leads, as any other is one word. */
static gsize path_length(const char *text)
{
    const char *at = text + strspn(text, "."), *end = text;
    guint n_parts = at > text;

    for (gsize part; (part = *at == '"' ? quoted_length(at) : word_length(at)) > 0;) {
        gboolean quoted = *at == '"';
        end = at += part;
        n_parts++;
        if (quoted ? *at++ != '.' : at[-1] != '.')
            break;
    }
    return n_parts > 1 ? end - text : 0;
}

static OxToken token_of(OxTokenKind kind, gsize length, const char *symbol)
{
    return (OxToken){kind, {0, length}, symbol};
}

static OxToken scan_word(const char *at, gsize length)
{
    if (length == 0)
        return token_of(OX_TOKEN_STRAY, 1, NULL);

    for (guint i = 0; length <= LONGEST_KEYWORD && i < G_N_ELEMENTS(keywords); i++)
        if (strlen(keywords[i]) == length && g_ascii_strncasecmp(at, keywords[i], length) == 0)
            return token_of(OX_TOKEN_SYMBOL, length, keywords[i]);
    return token_of(OX_TOKEN_NAME, length, NULL);
}

static OxToken scan(const char *at)
{
    if (*at == '\0')
        return token_of(OX_TOKEN_END, 0, NULL);
    if (*at == '{')
        return token_of(OX_TOKEN_OPEN_COMMENT, strlen(at), NULL);
    /* Most tokens are words, and one that does not end in a point leads into no path. */
    gsize word = word_length(at);
    if (g_ascii_isalpha(*at) && at[word - 1] != '.')
        return scan_word(at, word);
    gsize path = word > 0 || *at == '.' || *at == '"' ? path_length(at) : 0;
    if (path > 0)
        return token_of(OX_TOKEN_NAME, path, NULL);
    if (*at == '"') {
        gsize length = quoted_length(at);
        return length > 0 ? token_of(OX_TOKEN_NAME, length, NULL)
                          : token_of(OX_TOKEN_OPEN_QUOTE, strlen(at), NULL);
    }

    /* Whoever types this means "unequal", and not a marked dimension that is compared. */
    if (starts_with(at, "!="))
        return token_of(OX_TOKEN_STRAY, 1, NULL);

    gsize length = ox_number_token_length(at);
    if (length > 0)
        return token_of(OX_TOKEN_NUMBER, length, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(symbols); i++)
        if (starts_with(at, symbols[i].spelling))
            return token_of(OX_TOKEN_SYMBOL, strlen(symbols[i].spelling), symbols[i].symbol);
    return scan_word(at, word);
}

OxToken ox_token_at(const char *text, guint from)
{
    const char *at = skip_blanks(text + from);
    OxToken token = scan(at);

    token.span.start += at - text;
    token.span.end += at - text;
    return token;
}

gboolean ox_token_is(OxToken token, const char *symbol)
{
    return token.kind == OX_TOKEN_SYMBOL && *token.symbol == *symbol &&
           strcmp(token.symbol, symbol) == 0;
}

char *ox_token_name(const char *text, OxToken token)
{
    const char *start = text + token.span.start, *end = text + token.span.end;
    if (!memchr(start, '"', end - start))
        return g_strndup(start, end - start);

    GString *name = g_string_new(NULL);
    for (const char *at = start; at < end; at++) {
        if (*at == '"')
            continue;
        if (at[0] == '\\' && (at[1] == '"' || at[1] == '\\'))
            at++;
        g_string_append_c(name, *at);
    }
    return g_string_free(name, FALSE);
}

gboolean ox_token_is_except(const char *text, OxToken token)
{
    static const char word[] = "except";
    return token.kind == OX_TOKEN_NAME && token.span.end - token.span.start == strlen(word) &&
           g_ascii_strncasecmp(text + token.span.start, word, strlen(word)) == 0;
}
