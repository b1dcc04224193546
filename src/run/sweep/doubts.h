/* The numbers that a window offers to vary: the sliders, or without any the model's constants, and
 * whatever else has a saved uncertainty.
 *
 * Until the model has an uncertainty of its own, they vary by a fifth about their present values.
 * The first edit makes items of those suggestions. The caller of an edit opens the transaction. */
#pragma once

#include "run/session.h"
#include "run/sweep/sweep.h"

/* No more are varied unasked. */
#define OX_MOST_SUGGESTED 12U

/* It owns its members. */
typedef struct {
    OxUncertainty *uncertainty; /* a copy, with a key; a suggestion's id is 0 */
    double value;               /* the number's at present */
    char *fault;                /* why it is not varied, though it is to be; or NULL */
    gboolean is_switch;         /* it seems to mean on or off, so it is not varied unasked */
} OxDoubt;

/* A new array of OxDoubt. Those that are neither fixed nor at fault are added to `sweep`, which is
 * NULL if the model cannot run. */
GArray *ox_doubts_list(const OxModel *model, OxSession *session, OxSweep *sweep);

/* Takes over a draft of the uncertainty at a place in the list. */
void ox_doubts_put(const GArray *doubts, OxModel *model, guint place, OxUncertainty *draft);

/* Removes the model's uncertainties, which brings the suggestions back. */
void ox_doubts_reset(OxModel *model);

/* Gives a draft another distribution of about the same width, with `value` as its centre. */
void ox_uncertainty_reshape(OxUncertainty *draft, OxSpread distribution, double value);

/* The range of the number's slider, or else half its value either way. */
OxUncertainty ox_doubt_fan_range(const OxDoubt *doubt, const OxModel *model);

static inline const OxDoubt *ox_doubt_at(const GArray *doubts, guint place)
{
    return &g_array_index(doubts, OxDoubt, place);
}
