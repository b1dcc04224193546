#include "formats/modelica/parser.h"

#include <glib/gi18n.h>

#define MOST_QUOTED 40
#define LONGEST_NAME 1000

OxMoParser ox_mo_parser_at(OxMoToken token, GPtrArray *problems)
{
    return (OxMoParser){token, problems, .kept = g_ptr_array_new_with_free_func(g_free)};
}

void ox_mo_parser_clear(OxMoParser *parser)
{
    g_clear_pointer(&parser->kept, g_ptr_array_unref);
}

gpointer ox_mo_keep(OxMoParser *parser, gpointer memory)
{
    g_ptr_array_add(parser->kept, memory);
    return memory;
}

void ox_mo_fail(OxMoParser *parser, const char *format, ...)
{
    if (parser->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ox_problems_add_at(parser->problems, OX_SEVERITY_ERROR, parser->token.line, "%s", message);
    parser->failed = TRUE;
    parser->token = ox_mo_token_first("");
}

void ox_mo_fail_expecting(OxMoParser *parser, const char *what)
{
    const OxMoToken *token = &parser->token;
    if (token->kind == OX_MO_TOKEN_UNCLOSED) {
        ox_mo_fail(parser, _("A comment or a quotation starts here and is never closed."));
    } else if (token->kind == OX_MO_TOKEN_END) {
        ox_mo_fail(parser, _("The file ends where %s should follow."), what);
    } else if (!g_unichar_isgraph(g_utf8_get_char(token->start))) {
        ox_mo_fail(parser, _("Expected %s, but found the unseen character U+%04X."), what,
                   g_utf8_get_char(token->start));
    } else {
        g_autofree char *found = g_utf8_make_valid(token->start, MIN(token->length, MOST_QUOTED));
        ox_mo_fail(parser, _("Expected %s, but found “%s”."), what,
                   g_strdelimit(found, "\r\n", ' '));
    }
}

gboolean ox_mo_at_end(const OxMoParser *parser)
{
    return parser->token.kind == OX_MO_TOKEN_END;
}

gboolean ox_mo_take(OxMoParser *parser, const char *text)
{
    if (!ox_mo_at(parser, text))
        return FALSE;
    ox_mo_token_advance(&parser->token);
    return TRUE;
}

void ox_mo_expect(OxMoParser *parser, const char *text)
{
    if (ox_mo_take(parser, text))
        return;
    g_autofree char *quoted = g_strdup_printf(_("“%s”"), text);
    ox_mo_fail_expecting(parser, quoted);
}

void ox_mo_descend(OxMoParser *parser)
{
    if (++parser->depth > OX_EXPR_MAX_DEPTH)
        ox_mo_fail(parser, _("This is nested deeper than the limit of %d levels."),
                   OX_EXPR_MAX_DEPTH);
}

static void append_identifier(OxMoParser *parser, GString *name)
{
    if (parser->token.kind != OX_MO_TOKEN_WORD) {
        ox_mo_fail_expecting(parser, _("a name"));
        return;
    }
    if (name->len + parser->token.length > LONGEST_NAME)
        ox_mo_fail(parser, _("A name is longer than the limit of %d bytes."), LONGEST_NAME);
    g_string_append_len(name, parser->token.start, parser->token.length);
    ox_mo_token_advance(&parser->token);
}

const char *ox_mo_parse_identifier(OxMoParser *parser)
{
    GString *name = g_string_new(NULL);
    append_identifier(parser, name);
    return ox_mo_keep(parser, g_string_free(name, FALSE));
}

static gboolean take_point_before_word(OxMoParser *parser)
{
    if (!ox_mo_at(parser, "."))
        return FALSE;
    OxMoToken next = parser->token;
    ox_mo_token_advance(&next);
    if (next.kind == OX_MO_TOKEN_WORD)
        parser->token = next;
    return next.kind == OX_MO_TOKEN_WORD;
}

const char *ox_mo_parse_name(OxMoParser *parser)
{
    GString *name = g_string_new(take_point_before_word(parser) ? "." : NULL);
    append_identifier(parser, name);
    while (take_point_before_word(parser))
        append_identifier(parser, g_string_append_c(name, '.'));
    return ox_mo_keep(parser, g_string_free(name, FALSE));
}

const char *ox_mo_parse_description(OxMoParser *parser)
{
    if (parser->token.kind != OX_MO_TOKEN_STRING)
        return NULL;
    GString *text = g_string_new(NULL);
    do {
        g_autofree char *piece = ox_mo_token_dup_string(&parser->token);
        g_string_append(text, piece);
        ox_mo_token_advance(&parser->token);
    } while (ox_mo_take(parser, "+") && parser->token.kind == OX_MO_TOKEN_STRING);
    return ox_mo_keep(parser, g_strstrip(g_string_free(text, FALSE)));
}

void ox_mo_skip_to(OxMoParser *parser, const char *signs)
{
    OxMoToken *token = &parser->token, opened = *token;
    const char *start = token->start;
    guint depth = 0;
    for (; token->kind != OX_MO_TOKEN_END && token->kind != OX_MO_TOKEN_UNCLOSED;
         ox_mo_token_advance(token)) {
        char sign = *token->start;
        if (depth == 0 && token->start > start &&
            (ox_mo_at(parser, "equation") || ox_mo_at(parser, "end")))
            break; /* a semicolon is missing */
        if (token->kind != OX_MO_TOKEN_SIGN)
            continue;
        if (depth == 0 && strchr(signs, sign))
            return;
        if (depth == 0)
            opened = *token;
        if (sign == '(' || sign == '{' || sign == '[')
            depth++;
        else if ((sign == ')' || sign == '}' || sign == ']') && depth-- == 0)
            break;
    }
    if (token->kind == OX_MO_TOKEN_END && depth > 0) {
        *token = opened;
        ox_mo_fail(parser, _("A bracket opens here and is never closed."));
    }
    ox_mo_fail_expecting(parser, _("“;”"));
}
