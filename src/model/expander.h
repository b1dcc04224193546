/* What the stages of expanding a model share.
 *
 * A fault does not unwind: the first one is kept, the work goes on with zeros in place of what is
 * missing, and long loops end early. */
#pragma once

#include "model/dimensions.h"
#include "model/expansion.h"

typedef struct {
    OxShape shape;
    OxId second_cell; /* the rest follow it */
} OxLayout;

struct OxExpansion {
    const OxModel *model;
    OxModel *flat;
    OxAxes *axes;
    GHashTable *layouts; /* by the id of each element that is rewritten */
    OxId first_new_id;
    GArray *origins; /* OxOrigin, for each id from that one on */
    GPtrArray *problems;
};

/* Where the cell being expanded lies along one of its element's axes. */
typedef struct {
    const OxAxis *declared;
    const OxAxis *range; /* that its case runs through here; NULL if the case names a member */
    guint position;      /* in `declared` */
} OxBound;

/* One of the axes that a function of arrays runs through. */
typedef struct {
    const OxAxis *axis; /* NULL for `a:b`, which is told by its length */
    guint length, position;
    gboolean is_marked;
    gboolean is_open; /* `a:b` with ends that are worked out */
} OxRunner;

/* The runners are found while the argument is first expanded, with all of them at 0. */
typedef struct {
    OxRunner runners[2 * OX_MAX_AXES];
    guint n_runners;
    gboolean takes_whole; /* a bare name is all of its array, even if the cell could choose one */
    OxExpr *counts; /* whether this turn lies within every open `a:b`; NULL if there is none */
} OxSweep;

#define OX_ALL_BOUNDS G_MAXUINT

/* In all flat formulas together. */
#define OX_MAX_FLAT_NODES 20000000

typedef struct {
    OxExpansion *expansion;
    GPtrArray *helpers; /* drafts, by rising id */
    guint64 n_nodes;
    guint64 n_shared_nodes; /* of those, in results that several cells use */

    /* The element being expanded. */
    const OxElement *element;
    const OxShape *shape;
    char *fault;
    GHashTable *orders; /* from a node to the nodes that are expanded with it */
    GHashTable *memos;  /* from a call of an array function to what it has given */
    guint n_helpers;

    /* Its cell. */
    guint cell;
    OxBound bounds[OX_MAX_AXES];
    guint ordinal, n_ordinals; /* among the cells of its case */
    guint consulted;           /* a bit for each bound that has made a difference */

    /* The place in the formula. */
    OxSweep *sweep;
    const OxAxis *indexed; /* whose subscript is being worked out */
    gboolean transposed;
} OxExpander;

void ox_expander_fail(OxExpander *expander, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* expand-formula.c: new flat trees, for the cell at hand. */
OxExpr *ox_expander_formula(OxExpander *expander, const OxExpr *formula);
OxExpr *ox_expander_read(OxExpander *expander, const OxElement *element, guint cell);

/* Takes over both, and works the result out at once if it can. */
OxExpr *ox_expander_join(const char *function, OxExpr *a, OxExpr *b);

/* Takes over a flat tree and gives a leaf with its value, of which copies may be made. */
OxExpr *ox_expander_share(OxExpander *expander, OxExpr *value);

/* FALSE, with a fault, once the flat formulas are too large. */
gboolean ox_expander_spend(OxExpander *expander, double n_nodes);

/* Gives that fault now if terms that are sure to come would bring it. */
void ox_expander_foresee(OxExpander *expander, double n_nodes);

/* expand-subscripts.c: a NAME or a MARKED. */
OxExpr *ox_expander_name(OxExpander *expander, const OxExpr *name);

/* The element that a node names, if it does; SELF is the one being expanded. */
const OxElement *ox_expander_named(const OxExpander *expander, const OxExpr *name);

/* The cell that a NAME stands for. FALSE if it is beyond the array or not known until the run. */
gboolean ox_expander_locate(OxExpander *expander, const OxExpr *name, const OxElement *array,
                            guint *cell);

/* expand-bounds.c: the position in `axis` that goes with the cell at hand, or -1. `taken` has a bit
 * for each bound that the same name has used already. */
int ox_expander_follow(OxExpander *expander, const OxAxis *axis, guint *taken);

/* The cell of another element that goes with the one at hand; a fault if there is none. */
guint ox_expander_match(OxExpander *expander, const OxElement *source);

/* Makes `cell` the one at hand, as one of all the element's. */
void ox_expander_enter(OxExpander *expander, guint cell);

/* expand-cases.c: a formula for each cell, NULL for one that no case covers. */
GPtrArray *ox_expander_cases(OxExpander *expander, const OxExpr *formula);

/* expand-flows.c: joins the draft of the cell at hand to its stocks' cells. */
void ox_expander_attach(OxExpander *expander, OxElement *draft);

/* array-call.c */
OxExpr *ox_expander_call(OxExpander *expander, const OxExpr *call);
void ox_memo_free(gpointer data);

/* expand.c: a draft that has no column, which the expander keeps. */
OxElement *ox_expander_add_helper(OxExpander *expander, OxElementKind kind, OxExpr *formula);

/* The key of a cell in the flat model, for the caller to free. */
char *ox_expansion_cell_key(const OxExpansion *expansion, const OxElement *element, guint cell);
