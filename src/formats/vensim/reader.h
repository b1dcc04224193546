/* What the stages of the Vensim reader share. */
#pragma once

#include "formats/vensim/equation.h"

/* A subscript range. */
typedef struct {
    OxMdlEquation equation;
    GPtrArray *members; /* OxMdlMember, in order; NULL until they are worked out */
    GHashTable *member_set;
    gboolean open; /* its members are being worked out */
} OxMdlRange;

typedef struct {
    char *name;
    GPtrArray *ranges; /* OxMdlRange: those that it is in */
} OxMdlMember;

typedef struct {
    const OxMdlToken *name;
    GArray *equations;        /* OxMdlEquation */
    const OxMdlEntry *last;   /* where it was last defined; NULL if it is only used */
    const OxMdlToken *causes; /* the arguments of A FUNCTION OF */
    OxId id;
    GPtrArray *dimensions; /* OxMdlRange */
    gboolean whole;        /* its equations cover every cell of those */
    gboolean unfinished;   /* it is left without a rule */
} OxMdlVariable;

/* The variables of the model, or of one macro. */
typedef struct {
    GPtrArray *variables; /* OxMdlVariable, in the order of the file */
    GHashTable *by_key;
} OxMdlScope;

typedef struct {
    const OxMdlEntry *heading;
    char *name;            /* in Oxbow, whose own functions may have taken Vensim's */
    GPtrArray *parameters; /* OxMdlToken */
    GPtrArray *outputs;    /* OxMdlToken: those after the colon */
    OxMdlScope scope;
} OxMdlMacro;

typedef struct {
    OxModel *model;
    OxLines *lines;
    GPtrArray *problems;
    const OxMdlFile *file;
    const GPtrArray *views; /* OxMdlView of the sketch, once the stocks are to be wired */
    OxMdlScope scope;
    GPtrArray *ranges; /* OxMdlRange, in the order of the file */
    GHashTable *range_by_key, *member_by_key;
    GPtrArray *macros; /* OxMdlMacro, likewise */
    GHashTable *macro_by_key;
    GArray *asides;   /* OxMdlEquation: Reality Checks, texts and groups */
    OxId level_macro; /* 0 until an equation needs it */
    gboolean has_draws;
} OxMdlReader;

#define OX_MDL_WARN(reader, entry, ...)                                                            \
    ox_problems_add_at((reader)->problems, OX_SEVERITY_WARNING, (entry)->line, __VA_ARGS__)

/* Sets a GError and gives FALSE. */
#define OX_MDL_FAULT(error, ...)                                                                   \
    (g_set_error(error, OX_ERROR, OX_ERROR_INVALID, __VA_ARGS__), FALSE)

static inline const OxMdlEquation *ox_mdl_equation_at(const OxMdlVariable *variable, guint index)
{
    return &g_array_index(variable->equations, OxMdlEquation, index);
}

/* scope.c */

void ox_mdl_reader_init(OxMdlReader *reader);
void ox_mdl_reader_clear(OxMdlReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxMdlReader, ox_mdl_reader_clear)

/* Sorts the entries into variables, ranges, macros and asides. FALSE after adding an error. */
gboolean ox_mdl_collect(OxMdlReader *reader);
OxMdlVariable *ox_mdl_scope_find(const OxMdlScope *scope, const char *key);

/* Finds the variable, or adds it with no equation. */
OxMdlVariable *ox_mdl_scope_add(OxMdlScope *scope, const OxMdlToken *name);

/* subscripts.c and shape.c */

/* Works out each range's members, and adds it to the model. FALSE after adding an error. */
gboolean ox_mdl_read_ranges(OxMdlReader *reader);

/* Chooses dimensions that hold the cells of all the variable's equations. */
gboolean ox_mdl_find_shape(const OxMdlReader *reader, OxMdlVariable *variable, GError **error);

/* For a variable with no equation: the whole ranges of the subscripts that it is first used with.
 */
void ox_mdl_guess_shape(const OxMdlReader *reader, OxMdlVariable *variable);

/* Warns where VECTOR ELM MAP steps through an array that lacks cells of Vensim's. */
void ox_mdl_check_offsets(const OxMdlReader *reader);

/* Whether the range has all of a set of OxMdlMember. */
gboolean ox_mdl_range_holds(const OxMdlRange *range, GHashTable *members);

/* A range's or member's name as its definition spells it; NULL if the key is neither. */
const char *ox_mdl_subscript_name(const OxMdlReader *reader, const char *key);

/* cases.c */

/* Adds the formula for an equation's cells to those of the variable's earlier equations. */
void ox_mdl_append_case(const OxMdlReader *reader, const OxMdlVariable *variable,
                        const OxMdlEquation *equation, const char *formula, GString *cases);

/* The first position in a list of subscripts that has the same name as this one. */
guint ox_mdl_first_alike(const OxMdlToken *subscripts, guint position);

/* variables.c */

void ox_mdl_declare_variables(OxMdlReader *reader);

/* Gives the flows and converters their rules, and the stocks their initial levels. */
void ox_mdl_read_equations(OxMdlReader *reader);

/* Gives a draft `text` as its rule or initial level. */
void ox_mdl_set_formula(OxElement *draft, const char *text);

/* Links the variables that an unfinished one names to it. */
void ox_mdl_link_causes(OxMdlReader *reader);

/* stocks.c */

void ox_mdl_wire_stocks(OxMdlReader *reader);

/* macros.c */

/* Names the macros, and declares the variables that their calls have as further outputs. */
void ox_mdl_declare_macros(OxMdlReader *reader);
void ox_mdl_read_macros(OxMdlReader *reader);

/* The name of the macro that gives a further output, counted from 0. The caller frees it. */
char *ox_mdl_macro_output_name(const OxMdlMacro *macro, guint output);

/* A formula that does what INTEG does, for a cell whose array is no stock. The caller frees it. */
char *ox_mdl_call_level(OxMdlReader *reader, const char *rate, const char *initial);

/* settings.c */

gboolean ox_mdl_is_control(const char *key);

/* The clock, the method and the units' synonyms. FALSE after adding an error. */
gboolean ox_mdl_read_settings(OxMdlReader *reader);

/* extras.c */

void ox_mdl_add_sliders(OxMdlReader *reader);
void ox_mdl_add_asides(OxMdlReader *reader);
