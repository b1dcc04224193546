/* What the files of the Modelica reader share. Parts and wires stay drafts until all is read. */
#pragma once

#include "formats/modelica/builtins.h"
#include "formats/modelica/library.h"
#include "formats/modelica/outline.h"

typedef enum {
    OX_MO_PART,
    OX_MO_PARAMETER,
    OX_MO_VARIABLE,
    OX_MO_UNUSABLE, /* a string or an enumeration */
    OX_MO_ABSENT,   /* its condition is false */
    OX_MO_REFUSED,  /* it has been reported, so its uses are not */
} OxMoSymbolKind;

/* Where the file has a part, in its own coordinates, in which y is up. */
typedef struct {
    OxPoint centre;
    OxPoint reach; /* half its width and height; 0 if it has no place */
} OxMoPlace;

/* A declared name. */
typedef struct {
    const OxMoDeclaration *declaration;
    OxMoSymbolKind kind;
    const OxModelicaClass *class; /* a part's */
    OxElement *draft;             /* of the first three kinds */
    OxMoPlace place;
    guint8 ports_on, ports_off, ports_wired; /* a bit for each terminal */
    gboolean lacks_value;                    /* until an equation gives one */
    const char *alias;                       /* the name that a variable simply equals */
    double value;                            /* NAN until a parameter has been evaluated */
} OxMoSymbol;

typedef struct {
    OxWire *draft;
    const OxMoSymbol *from, *to;
    guint line;
} OxMoWire;

typedef struct {
    const OxMoOutline *outline;
    const OxMoClass *class; /* the model */
    GPtrArray *problems;
    GPtrArray *warnings; /* kept apart, as only errors end the reading */
    guint n_warnings;
    gboolean passed_over_equations; /* so what seems to lack one may not */

    GArray *symbols;     /* OxMoSymbol; it never grows once they are declared */
    GHashTable *by_name; /* as written, to OxMoSymbol */
    GHashTable *renamed; /* the names that were made up */
    GPtrArray *extras;   /* the drafts of parts that the file only implies, each an OxMoSymbol */
    GArray *wires;       /* OxMoWire */
    GStringChunk *strings;
    double scale; /* of the diagram */
    guint depth;  /* of an evaluation */
    /* The bytes that formulas may still take. Some functions repeat an argument, so nesting them
     * could make a formula grow without bound. */
    gsize room;
} OxMoReader;

/* reports.c. A refusal gives FALSE. */

#define OX_MO_MOST_PROBLEMS 100

gboolean ox_mo_refuse(OxMoReader *reader, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean ox_mo_refuse_foreign(OxMoReader *reader, guint line, const char *what);
void ox_mo_warn(OxMoReader *reader, guint line, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean ox_mo_has_given_up(const OxMoReader *reader);

/* Adds the errors, or if there are none the warnings, in the order of their lines. */
void ox_mo_report(OxMoReader *reader, GPtrArray *problems);

/* scope.c */

/* What a finder gives for a name as the model would look it up; or NULL. */
gconstpointer ox_mo_resolve(const OxMoReader *reader, const char *name, OxMoFinder find);

/* The symbol that a name starts with, or NULL. `member` is lent the rest, or NULL. */
OxMoSymbol *ox_mo_find_symbol(const OxMoReader *reader, const char *name, const char **member);

/* A name for a part that is like the one given and not yet used. The caller frees it. */
char *ox_mo_make_name(OxMoReader *reader, const char *like);

/* translate.c */

typedef enum {
    OX_MO_FIXED,    /* of parameters alone */
    OX_MO_VARYING,  /* of variables and time too */
    OX_MO_AT_START, /* with the variables' fixed start values in their place */
} OxMoContext;

/* A formula for the caller to free, or NULL after a refusal. */
char *ox_mo_translate(OxMoReader *reader, const OxMoNode *node, OxMoContext context);

/* Sets a number of a draft to the expression plus `shift`. */
void ox_mo_set_number(OxMoReader *reader, OxElement *draft, const char *key, const OxMoNode *node,
                      OxMoContext context, double shift);

/* Whether a part's member is a parameter, and no variable. */
gboolean ox_mo_is_parameter(const OxMoSymbol *part, const char *member);

/* evaluate.c */

/* A signed number as it stands; else NAN, also for NULL. */
double ox_mo_literal(const OxMoNode *node);

/* For what has to be known now, such as a switch. NAN after a refusal. */
double ox_mo_evaluate(OxMoReader *reader, const OxMoNode *node);

/* declarations.c */

void ox_mo_read_declarations(OxMoReader *reader);

/* parts.c */

void ox_mo_read_part(OxMoReader *reader, OxMoSymbol *part, const OxMoNode *modifiers);

/* starts.c */

/* Fixes a variable, or its slope, at the start. */
void ox_mo_impose(OxMoReader *reader, OxElement *draft, const char *variable, gboolean slope,
                  const OxMoNode *value);
gboolean ox_mo_is_imposed(const OxElement *draft, const char *variable);

/* A formula for the value that a variable is fixed at, for the caller to free; or NULL. */
char *ox_mo_dup_start(const OxElement *draft, const char *variable);

/* Where the library has a variable start. */
double ox_mo_default_start(const OxComponent *component, const char *variable);

/* The variable that is another's rate of change; or NULL. */
const char *ox_mo_rate_of(const OxComponent *component, const char *variable);

/* equations.c */

void ox_mo_read_equations(OxMoReader *reader);

/* Gives a variable, or a parameter that is not fixed, its value. */
void ox_mo_define(OxMoReader *reader, OxMoSymbol *symbol, const OxMoNode *value);

/* connections.c */

void ox_mo_read_connection(OxMoReader *reader, const OxMoNode *call, const OxMoNode *annotation);
OxWire *ox_mo_add_wire(OxMoReader *reader, OxMoSymbol *from, guint from_terminal, OxMoSymbol *to,
                       guint to_terminal, guint line);
void ox_mo_check_ports(OxMoReader *reader, const OxMoSymbol *part);

/* diagram.c. Annotations may be NULL, and what cannot be used of them is passed over. */

void ox_mo_read_placement(OxMoSymbol *part, const OxMoNode *annotation);

/* Chooses the scale, and gives the drafts their places. */
void ox_mo_place_parts(OxMoReader *reader);

/* The OxPoint of a wire's corners, or NULL if it is to find its own way. */
GArray *ox_mo_read_corners(const OxMoReader *reader, OxMoSymbol *const parts[2],
                           const guint terminals[2], const OxMoNode *annotation);
void ox_mo_read_notes(const OxMoReader *reader, OxModel *model, const OxMoNode *annotation);
