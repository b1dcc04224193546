/* What the stages of the XMILE writer share.
 *
 * There are two models. The document is written as it is wherever XMILE can say it. Its expansion,
 * in which every cell of an array is an element, gives the equations of the rest, and is where the
 * limits on flows are worked out. Returned strings are the caller's. */
#pragma once

#include "expr/function.h"
#include "formats/xmile/write-xml.h"

/* A <model>: the top level, or a module's. */
typedef struct {
    char *name;
    xmlNode *model, *variables;
    xmlNode *module;    /* what stands for it in its parent */
    GPtrArray *helpers; /* xmlNode */
} OxWriterScope;

/* An element of the document. */
typedef struct {
    char *identifier;
    xmlNode *node;             /* NULL for an array of lookups */
    GPtrArray *cells;          /* OxElement, of the expansion; NULL if that failed */
    gboolean by_cell;          /* its equations come from the expansion */
    gboolean is_verbatim;      /* XMILE cannot say its expansion, so it keeps its own functions */
    gboolean has_floor;        /* XMILE's own */
    gboolean is_read_at_start; /* to find an initial value */
    gboolean is_imitated;      /* a conveyor or an oven that is written as a plain stock */
    OxId family;               /* towards the head of those that are sealed together */
} OxXmileVariable;

/* An element of the expansion. */
typedef struct {
    OxId origin;     /* in the document */
    char *subscript; /* "a, b" for a cell */
    char *helper;  /* the identifier of what has no variable, such as a shared part of a formula */
    xmlNode *node; /* of that helper */
    GArray *results; /* OxXmileTerm, once a list that it holds has been read */
} OxXmileCell;

/* A flow of the expansion. If its equation has to cut it, its rule goes into a helper. */
typedef struct {
    char *equation;    /* NULL while that is its rule */
    xmlNode *rule;     /* the helper that takes its rule, if any */
    char *asked;       /* the helper with what it asks for, if any */
    gboolean is_named; /* `equation` is only a helper's name */
    gboolean may_be_negative;
    gboolean is_cut; /* by its equation, or by a floor of the other program */
} OxXmileFlow;

typedef struct {
    const OxModel *model, *flat;
    GPtrArray *problems;
    xmlNode *root;
    OxWriterScope *scopes;      /* by the module's id; 0 is the top level */
    OxXmileVariable *variables; /* by id in `model` */
    OxXmileCell *cells;         /* by id in `flat` */
    OxXmileFlow *flows;         /* likewise */
    GHashTable *early_reads;    /* see ox_xmile_reads_early() */
    gboolean renames;           /* some element has no variable of its name */
    gboolean uses_stella;       /* its functions */
    GHashTable *copies;         /* the identifiers of shared helpers: tables, and modules' inputs */
    GHashTable *taken;          /* names' keys, each to the last number that was put after it */
    GHashTable *warned;         /* messages */
    GHashTable *slid;           /* an OxSlider, to the identifier of the helper that it moves */
} OxXmileWriter;

/* What an equation is being written for. */
typedef struct {
    OxXmileWriter *writer;
    const OxModel *model;     /* in which its names are found */
    const OxElement *element; /* of that model; NULL in a macro */
    OxId owner;               /* in the document: gets the warnings and the helpers */
    OxId module;
    const char *name;   /* for warnings, and the start of helpers' names */
    xmlNode *variables; /* takes the helpers */
    GHashTable *locals; /* in a macro: the keys of its parameters and lines, to identifiers */
} OxWriterSite;

/* write-names.c */

OxWriterSite ox_xmile_site(OxXmileWriter *writer, const OxModel *model, const OxElement *element);

/* The same, for a helper that is no array and serves all cells. */
OxWriterSite ox_xmile_site_without_cells(const OxWriterSite *site);

/* `message` is translated, and follows the element's name. */
void ox_xmile_warn(const OxWriterSite *site, const char *message);

char *ox_xmile_identifier(const char *name);

/* The identifier of `name`, with a number after it if that is taken. */
char *ox_xmile_claim(OxXmileWriter *writer, const char *name);

/* Keeps helpers from taking the name. */
void ox_xmile_reserve(OxXmileWriter *writer, const char *name);

/* Names and declares the modules, and names the elements. */
void ox_xmile_name_all(OxXmileWriter *writer);

/* A new variable for the site's sake, whose `identifier` ends in the translated `role`. */
xmlNode *ox_xmile_declare_helper(const OxWriterSite *site, const char *tag, const char *role,
                                 char **identifier);
char *ox_xmile_write_helper(const OxWriterSite *site, const char *role, const char *equation);

/* Puts two of the document's elements in one family. */
void ox_xmile_tie(OxXmileWriter *writer, OxId a, OxId b);
OxId ox_xmile_family_head(OxXmileWriter *writer, OxId id);

/* write-modules.c */

/* How an equation in the module `from` says what `module` calls `identifier`. */
char *ox_xmile_qualify(const OxXmileWriter *writer, OxId from, OxId module, const char *identifier);

/* How the site's equation says an element of the site's model. */
char *ox_xmile_refer(const OxWriterSite *site, const OxElement *element);

/* Makes a variable of the module an input, which has the value of the document's `source`. */
void ox_xmile_connect(OxXmileWriter *writer, OxId module, xmlNode *input, const OxElement *source);

/* write-formula.c */

/* A tree in XMILE's own operators and functions, as the equation of a helper. */
char *ox_xmile_spell_tree(const OxWriterSite *site, const OxExpr *tree);

/* Gives a variable the tree as its equation, with a graphical function if it ends in a table. */
void ox_xmile_write_equation(const OxWriterSite *site, const OxExpr *tree, xmlNode *variable);

/* One of the element's numbers: a helper if it has a slider, so that the slider has something to
 * move. */
char *ox_xmile_spell_number(const OxWriterSite *site, const char *key);

/* write-reads.c */

/* The element that a NAME or an ELEMENT stands for; else NULL. */
const OxElement *ox_xmile_source_of(const OxModel *model, const OxExpr *leaf);

/* Whether the site's element has to read what the flow asks for, as what it gets depends on that;
 * and how it says so. */
gboolean ox_xmile_reads_early(const OxWriterSite *site, const OxElement *flow);
char *ox_xmile_refer_early(const OxWriterSite *site, const OxElement *flow);

/* write-kernels.c; for elements of the expansion */

gboolean ox_xmile_has_plain_form(const OxElement *cell);

/* Whether it stands for a list of results that others pick from, and so has no value. */
gboolean ox_xmile_holds_list(const OxElement *cell);

/* write-tables.c */

/* Fills a <gf> with the points of the site's element. */
void ox_xmile_write_own_points(const OxWriterSite *site, xmlNode *function);

/* The graphical function to call in place of LOOKUP or its kin, with -x for LOOKUP_FORWARD. NULL if
 * the argument is no table. */
char *ox_xmile_name_table(const OxWriterSite *site, const OxExpr *table, OxFunctionId reader);
char *ox_xmile_name_own_table(const OxWriterSite *site);

/* write-arrays.c */

void ox_xmile_add_dimensions(const OxElement *element, xmlNode *variable);

/* A list of dimensions or members in XMILE's spelling; NULL for NULL. */
char *ox_xmile_spell_labels(const char *text);

/* Whether it is one of XMILE's functions of a whole array. */
gboolean ox_xmile_is_reduction(const OxExpr *call);

/* Whether one XMILE equation can say the element's formula. */
gboolean ox_xmile_fits_whole(const OxXmileWriter *writer, const OxElement *element);

/* The other stages, in order. */

void ox_xmile_write_header(OxXmileWriter *writer);
void ox_xmile_write_dimensions(OxXmileWriter *writer);
gsize ox_xmile_count_member_bytes(const OxModel *model); /* the least that those take */
void ox_xmile_add_variables(OxXmileWriter *writer);
void ox_xmile_find_start_reads(OxXmileWriter *writer);
void ox_xmile_write_limits(OxXmileWriter *writer);
void ox_xmile_write_variables(OxXmileWriter *writer);
void ox_xmile_write_macros(OxXmileWriter *writer);
void ox_xmile_write_views(OxXmileWriter *writer);
void ox_xmile_write_options(const OxXmileWriter *writer);

/* The charts and sliders, from the top left corner `at`, with uids from `uid` up. */
void ox_xmile_write_controls(OxXmileWriter *writer, xmlNode *view, OxPoint at, guint uid);

/* Whether the number is all of the variable's equation, so that a slider can move the variable. */
gboolean ox_xmile_is_own_number(const OxElement *element, const char *key);
