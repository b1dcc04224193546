/* Joins the ports of each node by a tree of square lines, and leads the node's wires along it. So
 * they lie on one another and look like one rail, whichever ports they happen to join. Private to
 * this folder. */
#pragma once

#include "draw/layout/circuit/schematic.h"

/* For the OxSeat of a whole network that has been laid out afresh. Sets `corners[id]` to an array
 * of OxPoint, which the caller frees, for each wire that bends and for which a way was found. */
void ox_schematic_route(const OxSchematic *schematic, const GPtrArray *seats, GArray **corners);
