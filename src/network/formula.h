/* An expression of a network, ready to be evaluated together with its derivative. It never changes
 * once it is made, so threads may share it. */
#pragma once

#include <glib.h>

typedef enum {
    OX_LEAF_NONE,
    OX_LEAF_NUMBER, /* of the network's numbers */
    OX_LEAF_COLUMN,
    OX_LEAF_ACROSS, /* what a law is written in */
    OX_LEAF_TIME,
} OxLeafKind;

typedef struct {
    OxLeafKind kind;
    guint index;
} OxLeaf;

typedef struct {
    double value, slope;
} OxDual;

typedef struct {
    const double *numbers, *row;
    double across, time;
    OxLeaf by; /* what the slope is taken with respect to */
} OxFormulaInputs;

typedef struct OxFormula OxFormula;

/* What a name stands for; of kind NONE if it is not known. */
typedef OxLeaf (*OxNameFunc)(const char *name, gconstpointer scope);

OxFormula *ox_formula_new(const char *text, OxNameFunc look_up, gconstpointer scope,
                          GError **error);
void ox_formula_free(OxFormula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxFormula, ox_formula_free)

/* Lends the indices (guint) of the leaves of one kind that it reads, each once. */
const GArray *ox_formula_reads(const OxFormula *formula, OxLeafKind kind);
OxDual ox_formula_evaluate(const OxFormula *formula, const OxFormulaInputs *inputs);
