/* Scenarios: named values for some of a model's numbers. The caller opens the transaction for an
 * edit, and owns the strings and arrays that are returned. Scenario 0 is the model's own numbers.
 *
 * A value outlives its slider. If its number goes, as with a change of rule, it lies idle until
 * that number is back; only the deletion of its element removes it. */
#pragma once

#include "model/model.h"

/* A value for a number of an element. */
typedef struct {
    OxId element;
    const char *key; /* as a slider's; interned */
    double value;
} OxAssignment;

const OxScenario *ox_model_scenario(const OxModel *model, OxId id);

/* Names match as those of elements do. */
const OxScenario *ox_model_find_scenario(const OxModel *model, const char *name);

/* The scenario that runs are compared with, or 0. */
OxId ox_model_baseline(const OxModel *model);
void ox_model_set_baseline(OxModel *model, OxId scenario);

#define OX_MOST_SCENARIOS 100U
gboolean ox_model_check_room_for_scenario(const OxModel *model, GError **error);

/* Adds one without values. A name that is taken gets a number. */
OxId ox_model_add_scenario(OxModel *model, const char *name);

/* Whether `scenario` (0 for a new one) may be called `name`. */
gboolean ox_scenario_check_name(const OxModel *model, OxId scenario, const char *name,
                                GError **error);
gboolean ox_scenario_rename(OxModel *model, OxId scenario, const char *name, GError **error);

const OxScenarioValue *ox_scenario_find_value(const OxModel *model, OxId scenario, OxId element,
                                              const char *key);
OxId ox_scenario_set_value(OxModel *model, OxId scenario, OxAssignment assignment);

/* Leaves it with these values (OxAssignment) and no others. */
void ox_scenario_replace_values(OxModel *model, OxId scenario, const GArray *assignments);

/* Call it before a slider's value becomes the model's own: every scenario that relies on the number
 * gets its old value, and so still gives the same run. */
void ox_model_pin_scenarios(OxModel *model, OxId element, const char *key);

/* Whether a value for this number would have an effect. */
gboolean ox_model_can_assign(const OxModel *model, OxId element, const char *key);

/* The values (OxScenarioValue) that have none. */
GPtrArray *ox_scenario_idle_values(const OxModel *model, OxId scenario);

/* How the scenario differs from the model (OxAssignment), as numbers that a program has parameters
 * for. Those of cells come last, as they are exceptions to that of their array. */
GArray *ox_scenario_changes(const OxModel *model, OxId scenario);

/* Makes the scenario's values the model's own. */
void ox_model_adopt_scenario(OxModel *model, OxId scenario);

/* Whether it is an array with a plain number in each cell, and no stock. It has no "value" of its
 * own, but takes one for all its cells. */
gboolean ox_element_is_list_of_numbers(const OxModel *model, const OxElement *element);
