/* The lines of a sketch, and the fields of a line. Both are cut out in place, in a text that the
 * caller keeps. */
#pragma once

#include "model/item.h"

#define OX_MDL_MOST_FIELDS 32

/* The trimmed lines, in an array that ends with NULL and that the caller frees with g_free(). */
char **ox_mdl_cut_lines(char *text);

typedef struct {
    guint count;
    char *texts[OX_MDL_MOST_FIELDS]; /* the last takes all that is left */
} OxMdlFields;

void ox_mdl_fields_cut(OxMdlFields *fields, char *text, char separator);

/* A field beyond the last is empty. */
char *ox_mdl_field(const OxMdlFields *fields, guint index);
long ox_mdl_field_whole(const OxMdlFields *fields, guint index);
double ox_mdl_field_length(const OxMdlFields *fields, guint index);

/* "255-128-0", which this cuts up in turn. The default is written with minus ones. */
OxColour ox_mdl_field_colour(OxMdlFields *fields, guint index);

/* The number that the text starts with; NAN if there is none, or it is absurdly large. */
double ox_mdl_read_length(const char *text);
