/* Networks from short texts, for tests. */
#pragma once

#include "model/model.h"

/* Parts, with semicolons between them: "voltage_source:sine V1 a 0 V=10; ground G 0". After its
 * kind and its name, a part has a node for each of its first ports, or "-" for no wire. Then come
 * numbers or expressions without spaces, and start lines after an "@". Other numbers are those that
 * the editor gives. The caller owns the model. */
OxModel *netlist_new(const char *text);

OxId netlist_id(const OxModel *model, const char *name);
