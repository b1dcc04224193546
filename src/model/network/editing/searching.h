/* Kinds of part and ports, found by typed words. Returned strings and arrays are the caller's. */
#pragma once

#include "model/network/wiring.h"

/* Its translated title, with a source's shape: "Voltage source, sine". */
char *ox_component_dup_title(const OxComponent *component);

/* The OxComponent that are offered and match all the words, best first. Junctions are not offered,
 * as wires make them. */
GPtrArray *ox_component_search(const char *typed);

/* "R1.p", or just the name of a part that has one port. */
char *ox_pin_dup_name(const OxModel *model, OxPin pin);

/* Reads such a name. Case may differ where that leaves no doubt, and with `home` a port of that
 * part needs no more than its own name. */
gboolean ox_pin_read(const OxModel *model, OxId home, const char *text, OxPin *pin, GError **error);

/* At most so many OxPin whose names start with the text, in any case. */
GArray *ox_pin_search(const OxModel *model, const char *typed, guint most);
