/* The names in a formula's text, told apart by where they stand. Text that does not parse is taken
 * as far as it makes sense. */
#pragma once

#include "expr/lexer.h"

typedef enum {
    OX_PLACE_VALUE,     /* an element comes first, then a dimension or a member */
    OX_PLACE_ARRAY,     /* before subscripts: an element */
    OX_PLACE_SUBSCRIPT, /* a whole one: a dimension or a member comes first, then an element */
    OX_PLACE_LABEL,     /* in the cells of a case, or marked: only a dimension or a member */
    OX_PLACE_CALL,      /* before a parenthesis */
} OxNamePlace;

typedef struct {
    OxToken token; /* a NAME, or a NUMBER as a LABEL or a SUBSCRIPT */
    const char *name, *key;
    OxNamePlace place;
    /* Of a SUBSCRIPT or a LABEL in brackets: whose (NULL in a case's cells), and which, from 0. */
    const char *array_key;
    guint axis;
} OxNameUse;

/* Gives the text to put in the name's place, for the caller to free, or NULL to leave it. */
typedef char *(*OxRespellFunc)(const OxNameUse *use, gpointer data);

/* A new text; all but the respelled names stays as it is. */
char *ox_expr_respell(const char *text, OxRespellFunc respell, gpointer data);
