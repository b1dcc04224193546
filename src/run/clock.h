/* The times of a run, for formats that can only state them as numbers. */
#pragma once

#include "model/model.h"

/* Where elements decide the start, the stop or dt, sets that number to what a run would begin with.
 * A model that cannot run is left as it is. */
void ox_model_settle_times(OxModel *model);

/* The same, and a network gets its start in numbers too; see starts.h. */
void ox_model_settle_clock(OxModel *model);
