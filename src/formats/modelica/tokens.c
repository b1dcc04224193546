#include "formats/modelica/tokens.h"

static gboolean ends_line(const char *at)
{
    return *at == '\n' || (*at == '\r' && at[1] != '\n');
}

static guint count_lines(const char *at, const char *end)
{
    guint count = 0;
    for (; at < end; at++)
        count += ends_line(at);
    return count;
}

static gboolean is_ascii(const char *at)
{
    return (guchar)*at < 0x80;
}

/* Stops at a comment that is not closed. */
static const char *skip_blanks(const char *at, guint *line)
{
    for (const char *end;;) {
        if (g_ascii_isspace(*at)) {
            *line += ends_line(at++);
        } else if (at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\r\n");
        } else if (at[0] == '/' && at[1] == '*' && (end = strstr(at + 2, "*/"))) {
            *line += count_lines(at, end);
            at = end + 2;
        } else if (!is_ascii(at) && g_unichar_isspace(g_utf8_get_char(at))) {
            at = g_utf8_next_char(at); /* a no-break space, from a web page */
        } else {
            return at;
        }
    }
}

/* Just past the closing quote; NULL if there is none. */
static const char *skip_quotation(const char *start)
{
    for (const char *at = start + 1; *at; at++) {
        if (*at == *start)
            return at + 1;
        at += *at == '\\' && at[1];
    }
    return NULL;
}

static const char *skip_digits(const char *at)
{
    while (g_ascii_isdigit(*at))
        at++;
    return at;
}

static const char *skip_number(const char *at)
{
    at = skip_digits(at);
    if (*at == '.')
        at = skip_digits(at + 1);
    if (*at != 'e' && *at != 'E')
        return at;
    const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');
    return g_ascii_isdigit(*exponent) ? skip_digits(exponent) : at;
}

static const char *skip_word(const char *at)
{
    while (is_ascii(at) ? g_ascii_isalnum(*at) || *at == '_'
                        : g_unichar_isalpha(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

static const char *skip_sign(const char *at)
{
    gboolean is_pair = (at[1] == '=' && strchr("<>=:", *at)) || (at[0] == '<' && at[1] == '>');
    return is_pair ? at + 2 : g_utf8_next_char(at);
}

static const char *find_end(const char *at, OxMoTokenKind *kind)
{
    if (!*at) {
        *kind = OX_MO_TOKEN_END;
        return at;
    }
    if (g_ascii_isdigit(*at) || (*at == '.' && g_ascii_isdigit(at[1]))) {
        *kind = OX_MO_TOKEN_NUMBER;
        return skip_number(at);
    }
    if (*at == '"' || *at == '\'' || (at[0] == '/' && at[1] == '*')) {
        const char *end = *at == '/' ? NULL : skip_quotation(at);
        OxMoTokenKind closed = *at == '"' ? OX_MO_TOKEN_STRING : OX_MO_TOKEN_WORD;
        *kind = end ? closed : OX_MO_TOKEN_UNCLOSED;
        return end ? end : at + strlen(at);
    }
    const char *end = skip_word(at);
    *kind = end > at ? OX_MO_TOKEN_WORD : OX_MO_TOKEN_SIGN;
    return end > at ? end : skip_sign(at);
}

void ox_mo_token_advance(OxMoToken *token)
{
    guint line = token->last_line;
    const char *start = skip_blanks(token->start + token->length, &line);
    const char *end = find_end(start, &token->kind);
    token->start = start;
    token->length = end - start;
    if (token->kind != OX_MO_TOKEN_END) /* which stays on the last line that has something */
        token->line = token->last_line = line;
    if (*start == '"' || *start == '\'')
        token->last_line += count_lines(start, end);
}

OxMoToken ox_mo_token_first(const char *text)
{
    OxMoToken token = {.start = text, .line = 1, .last_line = 1};
    ox_mo_token_advance(&token);
    return token;
}

gboolean ox_mo_token_is_among(const OxMoToken *token, const char *const *words)
{
    for (; *words; words++)
        if (ox_mo_token_is(token, *words))
            return TRUE;
    return FALSE;
}

char *ox_mo_token_dup_string(const OxMoToken *token)
{
    GString *text = g_string_sized_new(token->length);
    for (const char *at = token->start + 1; at < token->start + token->length - 1; at++) {
        if (*at == '\\' && strchr("\"'?\\", at[1]))
            g_string_append_c(text, *++at);
        else if (*at == '\\' && strchr("abfnrtv", at[1]))
            g_string_append_c(text, *++at == 'n' ? '\n' : ' ');
        else if (*at != '\r' || ends_line(at))
            g_string_append_c(text, ends_line(at) ? '\n' : *at);
    }
    return g_string_free(text, FALSE);
}

gsize ox_mo_head_length(const char *name)
{
    const char *end = *name == '\'' ? skip_quotation(name) : NULL;
    return end ? (gsize)(end - name) : strcspn(name, ".");
}
