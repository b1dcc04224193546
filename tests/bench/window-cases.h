/* The models that the window is timed with. Each is new, laid out, and the caller's. */
#pragma once

#include "model/model.h"

/* A causal loop diagram: variables in a square, each linked to one or two of its neighbours. */
OxModel *case_sketch(guint n_elements);

/* A model that runs: populations in a square, each a stock with two flows and two converters, and
 * crowded by two of its neighbours. It has a slider. */
OxModel *case_populations(guint n_elements);

/* A million rows of a stock that follows noise, and of another that follows that. */
OxModel *case_long_run(void);
