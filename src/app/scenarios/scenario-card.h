/* One scenario on the Scenarios page, or the saved values: what it sets, what comes of it, and all
 * that can be done with it. */
#pragma once

#include "app/scenarios/scenario-desk.h"

#define OX_TYPE_SCENARIO_CARD (ox_scenario_card_get_type())
G_DECLARE_FINAL_TYPE(OxScenarioCard, ox_scenario_card, OX, SCENARIO_CARD, GtkBox)

GtkWidget *ox_scenario_card_new(OxDocument *document, OxId scenario);
OxId ox_scenario_card_get_scenario(OxScenarioCard *self);

/* `place` is that of its case, in a comparison of final values. */
void ox_scenario_card_show(OxScenarioCard *self, const OxComparison *comparison, guint place);

/* Selects the name, to be typed over. */
void ox_scenario_card_start_naming(OxScenarioCard *self);
