#include "expr/name.h"

#include "expr/lexer.h"

#include <string.h>

/* The bytes that a separator at `text` takes, or 0. XMILE spells a line break as \n. */
static gsize separator_length(const char *text)
{
    if (*text == '_' || g_ascii_isspace(*text))
        return 1;
    if ((text[0] == '\\' && text[1] == 'n') || (text[0] == '\xc2' && text[1] == '\xa0'))
        return 2;
    return 0;
}

/* One underscore for each run of separators between words, and none at the ends. */
static char *join_words(const char *name)
{
    char *joined = g_malloc(strlen(name) + 1), *out = joined;

    while (*name) {
        gsize length = g_ascii_isalnum(*name) ? 0 : separator_length(name);
        if (length == 0)
            *out++ = *name++;
        else if (out > joined && out[-1] != '_')
            *out++ = '_';
        name += length;
    }
    out -= out > joined && out[-1] == '_';
    *out = '\0';
    return joined;
}

/* Gives whether that was all there is to fold. */
static gboolean fold_ascii(char *text)
{
    for (; *text && (guchar)*text < 0x80; text++)
        if (*text >= 'A' && *text <= 'Z')
            *text += 'a' - 'A';
    return *text == '\0';
}

char *ox_name_key(const char *name)
{
    g_autofree char *joined = join_words(name);
    if (fold_ascii(joined))
        return g_steal_pointer(&joined);

    /* Folding is only sure to agree on text that is decomposed first. */
    g_autofree char *valid = g_utf8_make_valid(joined, -1);
    g_autofree char *decomposed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFD);
    g_autofree char *folded = g_utf8_casefold(decomposed, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
}

static gboolean is_plain_name(const char *text)
{
    OxToken token = ox_token_at(text, 0);

    /* Other programs take a point for a module's member. */
    return token.kind == OX_TOKEN_NAME && token.span.start == 0 && text[token.span.end] == '\0' &&
           !strpbrk(text, "\".");
}

char *ox_name_to_identifier(const char *name)
{
    g_autofree char *joined = join_words(name);
    if (is_plain_name(joined))
        return g_steal_pointer(&joined);

    GString *quoted = g_string_new("\"");
    for (const char *c = joined; *c; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_c(quoted, '\\');
        g_string_append_c(quoted, *c);
    }
    g_string_append_c(quoted, '"');
    return g_string_free(quoted, FALSE);
}

char *ox_label_to_identifier(const char *name)
{
    gboolean is_number = *name && name[strspn(name, "0123456789")] == '\0';
    return is_number ? g_strdup(name) : ox_name_to_identifier(name);
}
