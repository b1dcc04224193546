/* Chooses the lines of an instant. They are offered in the order of their importance, and each is
 * taken if it tells something new. That is how starts give way to one another, and how capacitors
 * in parallel or inertias on one gear come to have one state between them. */
#pragma once

#include "network/echelon.h"
#include "network/instant.h"

typedef struct {
    OxInstant *instant;
    OxEchelon *echelon;
} OxChoice;

/* With the system's equations and their derivatives. */
OxChoice ox_state_choice_new(OxSystem *system, guint n_orders);
void ox_choice_clear(OxChoice *choice);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxChoice, ox_choice_clear)

/* Offers the instant's last line. If it is not taken, a condition stays as a spare. */
void ox_choice_offer(OxChoice *choice);

/* Offers that a term over a point is `value`, unless the last survey found it determined. */
void ox_choice_offer_value(OxChoice *choice, OxTerm term, guint order, double value, guint part);

/* Offers that what is stored is conserved, and with `at_once` that no time passes meanwhile. */
void ox_choice_offer_conservation(OxChoice *choice, gboolean at_once);
void ox_choice_offer_old_states(OxChoice *choice);

/* Surveys, and lists the parts (guint) with a value that is still open, for the caller to free. */
GArray *ox_choice_open_parts(OxChoice *choice);

/* Hands over the instant, closed. */
OxInstant *ox_choice_finish(OxChoice *choice);
