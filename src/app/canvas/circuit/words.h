/* A network's parts and wires in words, for tooltips and screen readers. Texts are plain, and the
 * caller's; they are NULL for an item that is neither, or if there is nothing to say. */
#pragma once

#include "app/document.h"
#include "model/network/wiring.h"

/* Lends what the diagram shows: the operating point if that is asked for, else the run. */
OxResults *ox_circuit_shown_results(OxDocument *document);

/* "R1, Resistor", or "Wire from R1.n to C1.p". */
char *ox_circuit_name_item(const OxModel *model, OxId item);

/* A line for each of its chief values at the cursor. */
char *ox_circuit_tell_values(OxDocument *document, OxId item);

/* A sentence for each of a part's numbers and ports. */
char *ox_circuit_tell_part(OxDocument *document, OxId part);
char *ox_circuit_tell_port(const OxModel *model, OxPin pin);
