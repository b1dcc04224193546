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

/* Two bytes, for U+00C0 to U+00FF. The capitals end before “ß”, and have “×” among them. */
static void fold_latin(guchar *letter)
{
    if (letter[1] == 0x9f)
        letter[0] = letter[1] = 's';
    else if (letter[1] < 0x9f && letter[1] != 0x97)
        letter[1] += 'a' - 'A';
}

/* Folds ASCII and the letters of Latin-1, which is far quicker than Unicode's tables. Gives whether
 * that was all. */
static gboolean fold_in_place(char *text)
{
    for (guchar *at = (guchar *)text; *at; at++) {
        if (*at >= 'A' && *at <= 'Z')
            *at += 'a' - 'A';
        else if (*at < 0x80)
            continue;
        else if (at[0] == 0xc3 && (at[1] & 0xc0) == 0x80)
            fold_latin(at++);
        else
            return FALSE;
    }
    return TRUE;
}

char *ox_name_key(const char *name)
{
    g_autofree char *joined = join_words(name);
    if (fold_in_place(joined))
        return g_steal_pointer(&joined);

    /* Folding is only sure to agree on text that is decomposed first. */
    g_autofree char *valid = g_utf8_make_valid(joined, -1);
    g_autofree char *decomposed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFD);
    g_autofree char *folded = g_utf8_casefold(decomposed, -1);
    return g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
}

/* The last bytes are only added, so that numbered names lie near each other in a large table. */
guint ox_key_hash(gconstpointer key)
{
    const guchar *at = key, *end = at + strlen(key);
    guint64 mixed = 0, word;

    for (; end - at > (gssize)sizeof word; at += sizeof word) {
        memcpy(&word, at, sizeof word);
        mixed = (mixed ^ word) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
        mixed ^= mixed >> 32;
    }
    guint hash = (guint)mixed;
    for (; at < end; at++)
        hash = 33 * hash + *at;
    return hash;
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
