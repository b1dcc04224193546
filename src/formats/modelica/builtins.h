/* What a Modelica model may use besides components: the language's and the library's types,
 * functions and constants. Each finder takes a full name, and lends a static row or gives NULL. */
#pragma once

#include "formats/modelica/tree.h"

typedef struct {
    const char *name;
    const char *unit;    /* or NULL */
    gboolean is_numeric; /* as Booleans are; strings and enumerations change no result */
} OxMoType;

typedef struct {
    const char *name;
    const char *formula; /* with $1 and $2 for the arguments, and $p for pi */
    guint n_arguments;
    OxMoLevel level; /* of the formula */
} OxMoFunction;

typedef struct {
    const char *name;
    double value;
} OxMoConstant;

typedef gconstpointer (*OxMoFinder)(const char *name);

gconstpointer ox_mo_find_type(const char *name);
gconstpointer ox_mo_find_function(const char *name);
gconstpointer ox_mo_find_constant(const char *name);

/* Not NULL for a class that is only a picture. */
gconstpointer ox_mo_find_icon(const char *name);
