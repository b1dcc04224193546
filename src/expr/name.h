/* When two spellings are the same name. Returned strings are the caller's. */
#pragma once

#include <glib.h>

/* What all spellings of a name share: case, Unicode normal form, and runs of spaces, underscores,
 * no-break spaces and line breaks make no difference, nor do separators at either end. */
char *ox_name_key(const char *name);

/* For a table of keys, which are often long: g_str_hash() takes a byte at a time. */
guint ox_key_hash(gconstpointer key);

/* The name as a formula spells it: underscores for spaces, and quotes where they are needed. */
char *ox_name_to_identifier(const char *name);

/* Likewise for a dimension's member, which needs no quotes if it is a whole number. */
char *ox_label_to_identifier(const char *name);
