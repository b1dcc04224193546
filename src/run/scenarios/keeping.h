/* Carries values between the sliders and the model. The caller opens the transaction. */
#pragma once

#include "run/session.h"

/* Gives the scenario the present value of every slider, moved or not, and no others. */
void ox_scenario_take_sliders(OxModel *model, OxId scenario, OxSession *session);

/* Gives a slider to each number that the scenario changes, so that loading it hides nothing. */
void ox_scenario_add_sliders(OxModel *model, OxId scenario);

/* Moves the sliders to the scenario, or for 0 to the saved values. It edits nothing. */
void ox_scenario_load(const OxModel *model, OxId scenario, OxSession *session);

/* Makes the sliders' present values the model's own. Scenarios still give the runs that they gave.
 */
void ox_model_keep_sliders(OxModel *model, OxSession *session);
