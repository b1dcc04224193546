/* The step's tape as one bundle runs it. Lanes spend their time dividing and fetching, so it leaves
 * out what the bundle's numbers make needless, and touches as few slots as it can. */
#pragma once

#include "sim/lanes/bundle.h"

/* For a bundle that is loaded and has its traffic; the caller clears the tape. It gives the same
 * bits as the program's in every column, and in every slot that a step or a sim reads. The other
 * slots of operations hold anything. */
OxTape ox_bundle_tailor_tape(const OxBundle *bundle);
