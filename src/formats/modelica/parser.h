/* Going through Modelica's tokens. After its first error a parser is at the end of the text and
 * reports nothing more, so callers check `failed` once, when they are done. */
#pragma once

#include "formats/lines.h"
#include "formats/modelica/tokens.h"

typedef struct {
    OxMoToken token;
    GPtrArray *problems;
    gboolean failed;
    guint depth;
    GPtrArray *kept; /* the memory that it has lent, until it is cleared */
} OxMoParser;

OxMoParser ox_mo_parser_at(OxMoToken token, GPtrArray *problems);
void ox_mo_parser_clear(OxMoParser *parser);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxMoParser, ox_mo_parser_clear)

/* Takes over memory from g_malloc(), and lends it back. */
gpointer ox_mo_keep(OxMoParser *parser, gpointer memory);

/* An error at the present token. */
void ox_mo_fail(OxMoParser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);
void ox_mo_fail_expecting(OxMoParser *parser, const char *what);

static inline gboolean ox_mo_at(const OxMoParser *parser, const char *text)
{
    return ox_mo_token_is(&parser->token, text);
}

gboolean ox_mo_at_end(const OxMoParser *parser);
gboolean ox_mo_take(OxMoParser *parser, const char *text);
void ox_mo_expect(OxMoParser *parser, const char *text);

/* Goes one level deeper, or fails. Whoever calls this lowers `depth` again either way. */
void ox_mo_descend(OxMoParser *parser);

/* These lend their texts. A name is identifiers joined by points; it stops before ".*" or ".{". */
const char *ox_mo_parse_identifier(OxMoParser *parser);
const char *ox_mo_parse_name(OxMoParser *parser);
const char *ox_mo_parse_description(OxMoParser *parser); /* NULL if there is none */

/* Goes on to the first of some one-byte signs that is outside brackets. */
void ox_mo_skip_to(OxMoParser *parser, const char *signs);
