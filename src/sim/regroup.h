/* Orders a tape for speed. */
#pragma once

#include "sim/tape.h"

/* The same operations in fewer groups, each still after those whose results it reads. The caller
 * clears the new tape. */
OxTape ox_tape_regroup(const OxTape *tape, guint n_slots);
