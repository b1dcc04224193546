/* Modelica's .mo files: flat models of the classes in library.h. docs/modelica.md has the subset.
 */
#pragma once

#include "formats/lines.h"

/* A network, or NULL after adding an error for each thing that is outside the subset. `lines` may
 * be NULL. */
OxModel *ox_modelica_read(GBytes *bytes, OxLines *lines, GPtrArray *problems);
