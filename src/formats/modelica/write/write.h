/* Writes a network as one Modelica model of the standard library's parts. */
#pragma once

#include "model/problem.h"

/* For parts that the library lacks, the model has classes of its own, and a warning names them.
 * NULL after adding an error, as for a model that is no network. */
GBytes *ox_modelica_write(const OxModel *model, GPtrArray *problems);
