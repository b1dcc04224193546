/* Which of a network's variables are worth a look when nobody has chosen any. */
#pragma once

#include "model/chart-series.h"

/* OxSeries, for the caller to free: what the parts store and the sources that vary, or else a few
 * across values. Those of one unit lie together, and are never more than one chart can show. */
GArray *ox_network_default_series(const OxModel *model);

/* Where the run of series ends that has the unit of the one at `first`. */
guint ox_series_end_of_unit(const OxModel *model, const GArray *list, guint first);
