/* Which way an expression moves as one name in it rises, given the ranges of all its names. */
#pragma once

#include "expr/expr.h"

typedef enum {
    OX_MOVES_NOT = 0,
    OX_MOVES_UP = 1 << 0,
    OX_MOVES_DOWN = 1 << 1,
    OX_MOVES_EITHER = OX_MOVES_UP | OX_MOVES_DOWN,
} OxMoves;

/* The range of a node's value, and the ways in which it may move as the chosen name rises. */
typedef struct {
    OxRange range;
    OxMoves moves;
} OxSlopeFact;

/* What a table gives between its ends, and whether it only rises (+1) or only falls (-1). */
typedef struct {
    OxRange range;
    int direction;
} OxCurve;

typedef struct {
    const char *key; /* of the name that rises */
    OxRangeFunc range_of;
    gpointer data;
    /* For the first argument of a lookup; FALSE if it is not known. May be NULL. */
    gboolean (*curve_of)(const OxExpr *table, OxCurve *curve, gconstpointer tables);
    gconstpointer tables;
} OxSlopeQuery;

/* Fills in a node's fact from those of its arguments, or gives FALSE to leave it as usual. */
typedef gboolean (*OxSlopeJudge)(const OxExpr *node, const OxSlopeFact *args, OxSlopeFact *fact,
                                 gpointer data);

/* `judge` may be NULL. */
OxSlopeFact ox_slope_judge(const OxExpr *expr, const OxSlopeQuery *query, OxSlopeJudge judge,
                           gpointer data);

#define OX_MOST_MOMENTS 24

/* Several sets of ranges for the names, such as their values at some times of a run. */
typedef struct {
    guint count;
    void (*ranges_of)(const OxExpr *name, OxRange ranges[OX_MOST_MOMENTS], gpointer data);
    gpointer data;
} OxMoments;

/* What ox_slope_judge() gives at each moment, whose ranges stand in for the query's own. Each name
 * and table is looked up only once. */
void ox_slope_judge_moments(const OxExpr *expr, const OxSlopeQuery *query, const OxMoments *moments,
                            OxSlopeFact facts[OX_MOST_MOMENTS]);

/* +1 if the value never falls, -1 if it never rises, and 0 if that is undecided or it stays. */
static inline int ox_slope_sign(OxSlopeFact fact)
{
    return (fact.moves == OX_MOVES_UP) - (fact.moves == OX_MOVES_DOWN);
}
