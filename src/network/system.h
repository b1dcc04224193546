/* A network's equations for one set of numbers: g(x, t) + dS(x)/dt = 0. Whatever is not linear,
 * stored quantities too, is an unknown of its own that a bend gives. So every equation and every
 * column is a sum of terms over a point, which holds
 *
 *     0, the unknowns; 0, their rates of change; 1, the drives' values.
 *
 * A system never changes, so copies of a run share it by reference. */
#pragma once

#include "network/bends.h"
#include "network/network-private.h"
#include "network/sparse.h"
#include "network/waves.h"

/* Lists of terms, one after the other. */
typedef struct {
    GArray *terms;
    GArray *starts; /* guint: of each list, and one more */
} OxSums;

static inline OxTerm *ox_sums_at(const OxSums *sums, guint index)
{
    return (OxTerm *)(gpointer)sums->terms->data + g_array_index(sums->starts, guint, index);
}

static inline guint ox_sums_count(const OxSums *sums)
{
    return sums->starts->len - 1;
}

static inline double ox_sums_value(const OxSums *sums, guint index, const double *values)
{
    return ox_terms_sum(ox_sums_at(sums, index), ox_sums_at(sums, index + 1), values);
}

#define OX_EACH_TERM(name, sums, index)                                                            \
    for (OxTerm * (name) = ox_sums_at(sums, index), *name##_end = ox_sums_at(sums, (index) + 1);   \
         (name) < name##_end; (name)++)

OxSums ox_sums_new(void);
void ox_sums_clear(OxSums *sums);

/* Ends a list with the terms that were appended since the last. */
void ox_sums_close(OxSums *sums);

/* Which of the values that are free at the start take their guesses first. */
typedef enum {
    OX_RANK_GIVEN,
    OX_RANK_RELATIVE, /* Modelica prefers a damper's extension and speed as states */
    OX_RANK_HINTED,   /* so a start that is given for anything else gives way to them */
    OX_RANK_USUAL,
    OX_RANK_SPRING,
    OX_RANK_NODE,
    OX_N_RANKS,
} OxRank;

typedef enum {
    OX_STORE_IS_STATE = 1 << 0, /* it carries on across a breakpoint */
    OX_STORE_RESTS = 1 << 1,    /* at the operating point, unless its value is settled otherwise */
    OX_STORE_STAYS = 1 << 2,    /* at the operating point in any case */
    OX_STORE_IS_PLACE = 1 << 3,
} OxStoreFlags;

/* A value that may be free at the start. */
typedef struct {
    OxTerm term;
    double guess;
    OxRank rank;
    OxStoreFlags flags;
    guint part, column;
} OxStore;

/* A column that is the product of two others. */
typedef struct {
    guint column, factors[2];
} OxProduct;

typedef struct {
    OxShares shares;
    OxNetwork *network;
    double *numbers; /* evaluated */
    guint n_unknowns, stride, point_size;
    GArray *owners;   /* guint: the part of each unknown and its equation */
    OxSums equations; /* from 1; a bend's own lacks the bend's value, which is to be taken off */
    OxSums columns;
    OxSums placings;       /* nil at the start; rigid parts keep them so through their velocities */
    GArray *placing_parts; /* guint */
    GArray *rates;         /* OxTerm: all that anything reads of the rates */
    GArray *dilutions;     /* double: how many times each is larger than the most seen of it */
    GArray *driven;        /* guint: the equations that read a drive */
    GArray *drives, *bends, *stores, *products;
    guint8 *is_computed; /* for each column: it is a product or an output, and no sum */
    GArray *ingredients; /* guint: the columns that those read */

    /* The Jacobians by the unknowns and by their rates, without the bends. */
    OxPattern *pattern;
    double *by_value, *by_rate;
    guint *bend_slots; /* for each bend, those of a and b of both its inputs */
} OxSystem;

/* NULL after adding an error, if a number is missing or makes no sense. */
OxSystem *ox_system_new(OxNetwork *network, const double *numbers, GPtrArray *problems);
OxSystem *ox_system_ref(OxSystem *system);
void ox_system_unref(OxSystem *system);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxSystem, ox_system_unref)

static inline guint ox_system_owner(const OxSystem *system, guint unknown)
{
    return g_array_index(system->owners, guint, unknown);
}

/* Writes the drives' values, or a derivative of them. */
void ox_system_drive(const OxSystem *system, OxMoment moment, guint order, double *values);

/* What each equation leaves over at a point. */
void ox_system_residuals(const OxSystem *system, const double *point, double time,
                         double *residuals);

/* Fills in a row at a point: all of it, or at least the columns that `is_computed`. */
void ox_system_fill_row(const OxSystem *system, const double *point, double time, gboolean whole,
                        double *row);
