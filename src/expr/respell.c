#include "expr/respell.h"

#include "expr/name.h"

#include <string.h>

/* A bracket or a parenthesis that is open. */
typedef struct {
    gboolean is_square;
    char *array_key;
    guint axis;
} Opening;

typedef struct {
    const char *text;
    GArray *open;
    OxToken earlier, before, token, after;
} Scan;

static void clear_opening(gpointer opening)
{
    g_free(((Opening *)opening)->array_key);
}

static Opening *innermost(const Scan *scan)
{
    return scan->open->len > 0 ? &g_array_index(scan->open, Opening, scan->open->len - 1) : NULL;
}

static char *dup_key(const Scan *scan, OxToken token)
{
    g_autofree char *name = ox_token_name(scan->text, token);
    return ox_name_key(name);
}

static gboolean starts_exceptions(const Scan *scan, OxToken before, OxToken token)
{
    return ox_token_is(before, "]") && ox_token_is_except(scan->text, token);
}

static void follow_nesting(const Scan *scan)
{
    Opening *inner = innermost(scan);

    if (ox_token_is(scan->token, "[") || ox_token_is(scan->token, "(")) {
        Opening opening = {ox_token_is(scan->token, "[")};
        if (opening.is_square && scan->before.kind == OX_TOKEN_NAME &&
            !starts_exceptions(scan, scan->earlier, scan->before))
            opening.array_key = dup_key(scan, scan->before);
        g_array_append_val(scan->open, opening);
    } else if (inner && (ox_token_is(scan->token, "]") || ox_token_is(scan->token, ")"))) {
        g_array_set_size(scan->open, scan->open->len - 1);
    } else if (inner && ox_token_is(scan->token, ",")) {
        inner->axis++;
    }
}

static gboolean bounds_subscript(OxToken token, const char *bracket)
{
    return ox_token_is(token, bracket) || ox_token_is(token, ",") || ox_token_is(token, ":");
}

static OxNamePlace place_of(const Scan *scan)
{
    const Opening *inner = innermost(scan);

    if (ox_token_is(scan->after, "("))
        return OX_PLACE_CALL;
    if (ox_token_is(scan->after, "["))
        return OX_PLACE_ARRAY;
    if (ox_token_is(scan->after, "!") ||
        (ox_token_is(scan->before, ":") && ox_token_is(scan->earlier, "*")))
        return OX_PLACE_LABEL;
    if (!inner || !inner->is_square || !bounds_subscript(scan->before, "[") ||
        !bounds_subscript(scan->after, "]"))
        return OX_PLACE_VALUE;
    return inner->array_key ? OX_PLACE_SUBSCRIPT : OX_PLACE_LABEL;
}

static char *respell_token(const Scan *scan, OxRespellFunc respell, gpointer data)
{
    if ((scan->token.kind != OX_TOKEN_NAME && scan->token.kind != OX_TOKEN_NUMBER) ||
        starts_exceptions(scan, scan->before, scan->token))
        return NULL;

    OxNamePlace place = place_of(scan);
    if (scan->token.kind == OX_TOKEN_NUMBER && place != OX_PLACE_LABEL &&
        place != OX_PLACE_SUBSCRIPT)
        return NULL;

    const Opening *inner = innermost(scan);
    g_autofree char *name = ox_token_name(scan->text, scan->token);
    g_autofree char *key = ox_name_key(name);
    OxNameUse use = {
        scan->token, name, key, place, inner ? inner->array_key : NULL, inner ? inner->axis : 0};
    return respell(&use, data);
}

static gboolean is_word_byte(char c)
{
    return g_ascii_isalnum(c) || c == '_' || (guchar)c >= 0x80;
}

char *ox_expr_respell(const char *text, OxRespellFunc respell, gpointer data)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Opening));
    GString *result = g_string_new(NULL);
    Scan scan = {text, open, .after = ox_token_at(text, 0)};
    guint copied = 0;

    g_array_set_clear_func(open, clear_opening);
    while (scan.after.kind != OX_TOKEN_END) {
        scan = (Scan){text,       open,       scan.before,
                      scan.token, scan.after, ox_token_at(text, scan.after.span.end)};
        follow_nesting(&scan);
        g_autofree char *spelling = respell_token(&scan, respell, data);
        if (!spelling)
            continue;
        OxSpan span = scan.token.span;
        g_string_append_len(result, text + copied, span.start - copied);
        copied = span.end;
        /* A name in quotes may touch a keyword, which a bare one would run into. */
        gboolean touches = span.start > 0 && is_word_byte(text[span.start - 1]);
        g_string_append_printf(result, "%s%s%s", touches ? " " : "", spelling,
                               is_word_byte(text[copied]) ? " " : "");
    }
    g_string_append(result, text + copied);
    return g_string_free(result, FALSE);
}
