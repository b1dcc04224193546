/* The one expression tree that rules, typed formulas and other programs' equations all become.
 * A node owns its arguments; constructors take over the nodes that they are given.
 *
 * A long sum is a tree as deep as it is long, so nothing may walk one by recursion. */
#pragma once

#include "expr/error.h"

#define OX_EXPR_MAX_DEPTH 200

/* A row of the table of operators and built-in functions. */
typedef struct OxFunction OxFunction;

typedef enum {
    OX_EXPR_NUMBER,
    OX_EXPR_NAME,      /* as written in a formula; its arguments, if any, are subscripts */
    OX_EXPR_ELEMENT,   /* an element by id, from a rule */
    OX_EXPR_PARAMETER, /* a number of the element's own rule, which a slider may change */
    OX_EXPR_TABLE,     /* the points of the element's own rule, read at args[0] */
    OX_EXPR_CALL,      /* an operator or a function */

    /* The rest are gone, and so are subscripts, once a model is expanded. */
    OX_EXPR_NAMED_CALL, /* of a row of array-function.h, of a macro, or of nothing known */
    OX_EXPR_ALL,        /* the subscript `*`, or with a name `*:Sub` */
    OX_EXPR_MARKED,     /* `Dim!` */
    OX_EXPR_SPAN,       /* the subscript `a:b` */
    OX_EXPR_AXIS,       /* the subscript `@2` */
    OX_EXPR_CASES,      /* only at the root; its arguments are CASEs */
    OX_EXPR_CASE,       /* the CELLS that it defines, any CELLS that it excepts, and a formula */
    OX_EXPR_CELLS,      /* `[a, Dim]`; its arguments are LABELs */
    OX_EXPR_LABEL,      /* the name of a member or a dimension */
} OxExprKind;

typedef struct OxExpr OxExpr;
struct OxExpr {
    OxExprKind kind;
    double number;
    char *name;        /* as written, without quotes; a PARAMETER's key */
    char *key;         /* the name's ox_name_key() */
    char *written_key; /* what `key` was before a module's scope changed it; else NULL */
    guint32 element;
    const OxFunction *function;
    guint n_args;
    OxExpr **args;
    guint start, end; /* bytes of the parsed text */
};

/* Bytes of a text, for underlining an error. */
typedef struct {
    guint start, end;
} OxSpan;

OxExpr *ox_expr_new_number(double number);
OxExpr *ox_expr_new_element(guint32 id);
OxExpr *ox_expr_new_parameter(const char *key);
OxExpr *ox_expr_new_table(OxExpr *x);

/* `function` is an operator's symbol ("+", "-", "*", "/", "^", ">") or a function's XMILE name in
 * lower case ("max", "if_then_else"). The arguments end with NULL. */
OxExpr *ox_expr_new_call(const char *function, ...) G_GNUC_NULL_TERMINATED;
OxExpr *ox_expr_new_callv(const OxFunction *function, OxExpr *const *args, guint n_args);

/* A node of any kind but CALL. `name` may be NULL. */
OxExpr *ox_expr_new_node(OxExprKind kind, const char *name, OxExpr *const *args, guint n_args);
OxExpr *ox_expr_copy(const OxExpr *expr);
void ox_expr_free(OxExpr *expr);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxExpr, ox_expr_free)

/* Every node (OxExpr), each after its arguments, as a stack machine would meet them. The caller
 * frees the array, and the tree keeps the nodes. */
GPtrArray *ox_expr_postorder(const OxExpr *expr);

/* Parses XMILE's syntax. On failure `where`, if given, is the text at fault. */
OxExpr *ox_expr_parse(const char *text, OxSpan *where, GError **error);

/* Spells an ELEMENT or a PARAMETER, in a string that the printer frees. For a TABLE it spells the
 * name that the argument follows. */
typedef char *(*OxPrintLeafFunc)(const OxExpr *leaf, gpointer data);

/* XMILE's syntax, with only the parentheses that are needed. `spell` may be NULL for a tree that
 * was parsed. The caller frees the text. */
char *ox_expr_print(const OxExpr *expr, OxPrintLeafFunc spell, gpointer data);

/* When a value is needed. A smooth reads its input only through its state, and at the start unless
 * it has an initial value; INIT reads its argument only at the start. */
typedef enum {
    OX_READ_NOW = 1 << 0,      /* in the same evaluation, so it can close an algebraic loop */
    OX_READ_LATER = 1 << 1,    /* during the run, through state */
    OX_READ_AT_START = 1 << 2, /* to find the initial value */
    OX_READ_ACTIVE = 1 << 3,   /* with LATER: as if now, except while initial values are found */
} OxRead;

typedef void (*OxReadFunc)(const OxExpr *leaf, OxRead when, gpointer data);

/* Visits each NAME and ELEMENT, left to right. What is read now is needed for the first row too,
 * though OX_READ_AT_START is not set for it. */
void ox_expr_foreach_read(const OxExpr *expr, OxReadFunc visit, gpointer data);

/* The same for an expression that is `needed` at other times. It also visits each NAMED_CALL, and
 * asks when that reads its arguments. */
typedef OxRead (*OxArgumentReadFunc)(const OxExpr *call, guint arg, gpointer data);
void ox_expr_walk_reads(const OxExpr *expr, OxRead needed, OxArgumentReadFunc reads,
                        OxReadFunc visit, gpointer data);

/* When an argument is needed, given when its call is and when the call reads it. */
OxRead ox_read_through(OxRead call, OxRead arg);

/* Whether a NAME's key is one such as "time", "dt" or "pi" that needs no element. An element of
 * that name comes first. */
gboolean ox_expr_is_builtin_name(const char *key);

/* The values that a name may take; the ends may be infinite. */
typedef struct {
    double low, high;
} OxRange;

/* From the least to the greatest of one or more values. */
OxRange ox_range_of(const double *values, gsize count);

typedef OxRange (*OxRangeFunc)(const OxExpr *name, gpointer data);
