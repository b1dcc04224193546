/* The classes of a Modelica file, and where in the text their declarations and equations begin.
 * Those are parsed later, one at a time, so that a large file takes little memory. */
#pragma once

#include "formats/modelica/parser.h"

typedef struct {
    const char *name, *type;
    OxMoToken start;     /* the name, which its modifiers follow */
    gboolean is_fixed;   /* a parameter or a constant */
    gboolean is_tunable; /* a parameter that is not final */
    gboolean is_array;
} OxMoDeclaration;

typedef enum {
    OX_MO_EQUATION,
    OX_MO_INITIAL_EQUATION,
    OX_MO_EXTENDS,
    OX_MO_ANNOTATION,
    OX_MO_FOREIGN_CLAUSE, /* it starts with a keyword that is not of the subset */
} OxMoClauseKind;

typedef struct {
    OxMoClauseKind kind;
    OxMoToken start;
} OxMoClause;

typedef struct OxMoClass OxMoClass;
struct OxMoClass {
    const char *name, *description;
    guint line;
    gboolean is_model; /* and not partial */
    gboolean has_experiment;
    const OxMoClass *outer;

    /* A name to what it stands for: an import, a short class definition, or for any other class
     * of the file, "". */
    GHashTable *aliases;
    GPtrArray *wildcards; /* the names of packages that are imported whole */
    GArray *declarations; /* OxMoDeclaration */
    GArray *clauses;      /* OxMoClause */
};

typedef struct {
    const char *within; /* may be empty */
    GPtrArray *classes; /* OxMoClass, as they begin; the first is the file itself */
    GStringChunk *strings;
} OxMoOutline;

/* It points into the text. NULL after adding an error. */
OxMoOutline *ox_mo_outline_new(const char *text, GPtrArray *problems);
void ox_mo_outline_free(OxMoOutline *outline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxMoOutline, ox_mo_outline_free)
