/* What a part has in place of a plain number, and what it says of the start. Returned strings and
 * arrays are the caller's.
 *
 * Expressions are in the one formula language, but their names are spelled exactly: a parameter's,
 * `R1.R` for another part's number, and `time` or `pi`. An output may also name variables,
 * `R1.p.v`, and other outputs. A law may name its own part's `law_of` variable and numbers, bare.
 */
#pragma once

#include "model/network/components.h"

/* The key under which a user's law is kept. */
#define OX_LAW_KEY "law"

/* The expression for a number, or the law; NULL if there is none. While a number has an
 * expression, it is NAN itself. */
char *ox_part_dup_expression(const OxElement *part, const char *key);

/* With NULL, it is taken away. ox_element_set_number() takes it away too. */
void ox_part_set_expression(OxElement *draft, const char *key, const char *text);

typedef enum {
    OX_START_IMPOSED, /* "v = 1" */
    OX_START_GUESSED, /* "v ~ 1": where a cold start leaves it free, or for Newton's method to begin
                       */
    OX_START_SLOPE,   /* "der(v) = 0" */
} OxStartKind;

typedef struct {
    OxStartKind kind;
    char *variable;
    char *text; /* an expression, which for an imposed value may name variables */
} OxStart;

/* OxStart from the part's `starts`, which do not include its "_start" numbers. NULL, with the
 * error set, if a line is not of one of those forms or names no variable of the part. */
GArray *ox_part_dup_starts(const OxElement *part, GError **error);
void ox_part_add_start(OxElement *draft, OxStartKind kind, const char *variable, const char *text);
