/* What a compiled network holds: all that does not depend on its numbers. Private to this folder.
 */
#pragma once

#include "model/network/numbers.h"
#include "network/formula.h"
#include "network/network.h"
#include "results/shared.h"

/* Loops over a GArray by pointer. */
#define OX_EACH(Type, name, array)                                                                 \
    for (__typeof__(Type) *(name) = (gpointer)(array)->data;                                       \
         (name) && (name) < (__typeof__(Type) *)(gpointer)(array)->data + (array)->len; (name)++)

#define OX_ROOM_TEMPERATURE 293.15

/* Unknowns are counted from 1, and each has an equation of the same number. 0 stands for a value
 * that is always nil, and for no equation. */
typedef struct {
    OxDomain domain;
    guint across;   /* its unknown, a velocity in mechanics; 0 if a reference holds it */
    guint position; /* likewise, in mechanics */
    guint balance;  /* the equation of what flows; at a reference, its unknown is the reaction */
    guint part;     /* the reference, or else the first part on it */
    gboolean is_held;
} OxNode;

typedef struct {
    const OxComponent *component;
    OxId id;
    char *name;
    guint first_number, first_column;
    guint nodes[OX_MAX_TERMINALS]; /* node 0 for an optional port with no wire */
    OxFormula *law;                /* or a source's value, if that depends on the time */
    gboolean floats;               /* an end of it has no path to ground that always conducts */
    gboolean is_in_starts;         /* an imposed value names one of its variables */
} OxPart;

/* A number or an output that has an expression. */
typedef struct {
    guint part;
    guint index; /* of the number, or the column */
    OxFormula *formula;
} OxDerived;

typedef struct {
    OxStartKind kind;
    guint part, column;
    OxFormula *formula; /* NULL: it is `number`, unless that is absent */
    guint number;
} OxStartValue;

struct OxNetwork {
    OxShares shares;
    OxColumns *columns;
    GArray *parts, *nodes;
    guint n_node_unknowns;
    GArray *number_parts;      /* guint */
    GArray *derived, *outputs; /* OxDerived, each after those that it reads */
    GArray *starts;
    gboolean follows_library; /* it starts cold, as what comes from Modelica does */
};

static inline OxPart *ox_network_part(const OxNetwork *network, guint index)
{
    return &g_array_index(network->parts, OxPart, index);
}

static inline gboolean ox_domain_is_mechanical(OxDomain domain)
{
    return domain == OX_DOMAIN_TRANSLATIONAL || domain == OX_DOMAIN_ROTATIONAL;
}

/* The steps of compiling, once the parts are listed. */
void ox_network_connect(OxNetwork *network, const OxModel *model);
gboolean ox_network_read_expressions(OxNetwork *network, const OxModel *model, GPtrArray *problems);

/* Adds an error on some parts (guint, perhaps repeated), whose names take the place of the "%s". */
OxProblem *ox_network_blame(const OxNetwork *network, const GArray *parts, const char *sentence,
                            GPtrArray *problems);
OxProblem *ox_network_blame_one(const OxNetwork *network, guint part, const char *sentence,
                                GPtrArray *problems);
