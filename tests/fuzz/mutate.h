/* Changes to a text that tend to leave its syntax whole. A random byte nearly always breaks JSON or
 * XML, and such an input never gets to the compiler. */
#pragma once

#include <glib.h>

/* `words` (char *) is the language's own, and must not be empty. */
void fuzz_mutate(GString *text, const GPtrArray *words, GRand *random);
