/* Modelica's words, numbers, strings and signs. A token points into the file's text and is also a
 * place to go on reading from, so the reader keeps tokens and no trees of what it has passed. */
#pragma once

#include <glib.h>

typedef enum {
    OX_MO_TOKEN_END,
    OX_MO_TOKEN_WORD, /* a keyword or an identifier; a quoted one includes its quotes */
    OX_MO_TOKEN_NUMBER,
    OX_MO_TOKEN_STRING,
    OX_MO_TOKEN_SIGN,
    OX_MO_TOKEN_UNCLOSED, /* a comment or quotation that takes the rest of the file */
} OxMoTokenKind;

typedef struct {
    const char *start;
    guint length, line;
    guint last_line; /* that it ends on */
    OxMoTokenKind kind;
} OxMoToken;

/* The text is UTF-8. */
OxMoToken ox_mo_token_first(const char *text);
void ox_mo_token_advance(OxMoToken *token);

static inline gboolean ox_mo_token_is(const OxMoToken *token, const char *text)
{
    return *token->start == *text && strncmp(token->start, text, token->length) == 0 &&
           !text[token->length];
}

/* `words` ends with NULL. */
gboolean ox_mo_token_is_among(const OxMoToken *token, const char *const *words);

/* What a string says, for the caller to free. */
char *ox_mo_token_dup_string(const OxMoToken *token);

/* The bytes of a dotted name's first identifier. */
gsize ox_mo_head_length(const char *name);
