/* Lays a network out as an engineer would draw it. Only places, turns, flips and the corners of
 * wires change, and the same network always gives the same drawing. */
#pragma once

#include "draw/layout/tidy.h"

/* Places the parts that have no position. The others stay. */
void ox_circuit_place_missing(OxModel *model);

/* Arranges the parts that are asked for. FALSE, with the model unchanged, if it was cancelled. */
gboolean ox_circuit_tidy(OxModel *model, const OxTidyRequest *request);
