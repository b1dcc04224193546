/* What the files of the .oxbow writer share. The caller owns the JSON values. */
#pragma once

#include "formats/native/json.h"

typedef struct {
    const OxModel *model;
    char **handles; /* by id: what the file calls a view, a ghost or a story's note */
} OxNativeWriter;

json_object *ox_native_new_item(const OxNativeWriter *writer, const OxItem *item);

/* The keys that stand at the top of the file. */
json_object *ox_native_new_settings(const OxNativeWriter *writer);

/* The finite points as a list of pairs, or NULL if there are none. */
json_object *ox_native_new_points(const GArray *points);

/* The values that the file keeps inside a scenario: an object, which may be empty. */
json_object *ox_native_new_scenario_values(const OxModel *model, OxId scenario);
