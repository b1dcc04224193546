/* The values that the file keeps inside a scenario. */
#pragma once

#include "formats/native/json.h"

/* A new object, which may be empty. */
json_object *ox_native_new_scenario_values(const OxModel *model, OxId scenario);
