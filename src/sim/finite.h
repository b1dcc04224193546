/* Whether the values of a state's present row are finite. */
#pragma once

#include "sim/state.h"

/* Quick, and never wrong when it says yes. It says no to some rows of huge numbers too. */
gboolean ox_state_is_surely_finite(const OxState *state);

/* Of the values that are not finite, names the one that the others may have come from. `blame` is
 * the phase whose order tells causes from effects. FALSE if there are none but meant ones. */
gboolean ox_state_report_not_finite(const OxState *state, const OxPhase *blame,
                                    GPtrArray *problems);
