/* Tells which linear equations follow from others, without a threshold: the coefficients are taken
 * as the exact fractions that they are, and eliminated modulo a large prime. A milliohm beside a
 * hundred gigaohms is then no harder than any other pair. The chance of a false "follows" is about
 * one in four thousand million for each equation. */
#pragma once

#include "network/bends.h"

typedef struct OxEchelon OxEchelon;

/* The unknowns are the places from 1 to below `n_places`; terms may name others, which are known.
 */
OxEchelon *ox_echelon_new(guint n_places);
void ox_echelon_free(OxEchelon *echelon);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxEchelon, ox_echelon_free)

/* Announces a term of an equation to come. Pivots avoid such unknowns, which keeps things sparse.
 */
void ox_echelon_expect(OxEchelon *echelon, OxTerm term);

/* FALSE, and nothing is added, if the equation tells nothing new of the unknowns. */
gboolean ox_echelon_add(OxEchelon *echelon, const OxTerm *terms, guint n_terms);

/* Whether an equation was solved for this unknown. There are as many of those as equations. */
gboolean ox_echelon_has_pivot(const OxEchelon *echelon, guint place);

/* Whether the equations up to the last survey determine a sum. Asking costs next to nothing. */
void ox_echelon_survey(OxEchelon *echelon);
gboolean ox_echelon_determines(const OxEchelon *echelon, const OxTerm *terms, guint n_terms);
