/* Which numbers `oxbow-cli sweep` varies: those of --vary, or else the model's uncertainties. */
#pragma once

#include "cli/input.h"
#include "run/sweep/sweep.h"

/* Reads the texts of --vary, which may be NULL, into a list for ox_variations_apply(). Call it
 * before compiling: as with --set, the model is edited to have the numbers. NULL after a usage
 * error. */
GArray *ox_variations_read(OxModel *model, char **texts);

/* `unchanged` is the model before --set and --scenario. FALSE after printing why: as a usage error,
 * or if the list is empty as a fault of the file. */
gboolean ox_variations_apply(const GArray *variations, const OxInput *input,
                             const OxModel *unchanged, OxSweep *sweep);
