/* How much of an outcome's variance each input accounts for by itself: its first-order share.
 *
 * An outcome is fitted by least squares as a sum of one smooth curve for each input, so humps and
 * dips count like slopes, and no input is credited with another's effect by the luck of the sample.
 * The curves are polynomials whose degree grows with the number of samples. Only sums are kept.
 * One thread owns it. */
#pragma once

#include <glib.h>

#define OX_MOST_RANKED_INPUTS 200U

/* What the outcome does as an input rises. */
typedef enum {
    OX_TREND_NONE, /* too little to tell from noise */
    OX_TREND_RISING,
    OX_TREND_FALLING,
    OX_TREND_HUMP,
    OX_TREND_DIP,
    OX_TREND_MIXED,
} OxTrend;

typedef struct {
    guint input;
    double share; /* from 0 to 1 */
    OxTrend trend;
} OxInputEffect;

typedef enum {
    OX_RANKING_FOUND,
    OX_RANKING_TOO_FEW,    /* samples, for so many inputs */
    OX_RANKING_CONSTANT,   /* the outcome never differed */
    OX_RANKING_NOT_FINITE, /* in some sample */
} OxRankingState;

/* One block of memory, for g_free(). It has effects only if they were found. */
typedef struct {
    OxRankingState state;
    double rest; /* the share that is left to interactions and to chance */
    guint n_effects;
    OxInputEffect effects[]; /* the greatest first */
} OxRanking;

typedef struct OxInfluence OxInfluence;

OxInfluence *ox_influence_new(guint n_inputs, guint n_outcomes);
void ox_influence_free(OxInfluence *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxInfluence, ox_influence_free)

/* The inputs are independent, and each is given as its place in its distribution, from 0 to 1. */
void ox_influence_add(OxInfluence *self, const double *places, const double *outcomes);

/* The least number of samples with which so many inputs are ranked. */
guint ox_influence_samples_needed(guint n_inputs);

OxRanking *ox_influence_rank(const OxInfluence *self, guint outcome);
