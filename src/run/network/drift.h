/* Whether an operating point is one. Where nothing balances a store, as with a heater on an
 * insulated body, the solver holds it at its start value. That is a good start for a run, but the
 * network does not rest there. */
#pragma once

#include "model/problem.h"
#include "results/columns.h"

/* FALSE after adding an error, if in this row of the model's columns a store fills or empties. */
gboolean ox_check_at_rest(const OxModel *model, const OxColumns *columns, const double *row,
                          GPtrArray *problems);
