/* The loops over lanes, as compiled for one instruction set. All engines give the same bits. */
#pragma once

#include "sim/lanes/lanes.h"

typedef struct OxBundle OxBundle;

/* A bit for each lane. */
typedef guint OxLaneSet;

typedef struct {
    const char *name;

    /* As ox_state_step(). */
    void (*step)(OxBundle *bundle);

    /* As ox_limiter_evaluate(), with the step's tape. */
    void (*evaluate)(OxBundle *bundle);

    /* The lanes with a column that should be finite and is not, and some with huge ones. */
    OxLaneSet (*find_not_finite)(const OxBundle *bundle);
} OxEngine;

/* Those that this processor can run, of which the last is the quickest. */
guint ox_engine_count(void);
const OxEngine *ox_engine_at(guint index);

/* For tests and measurements: ox_lanes_new() with a chosen engine, and how many runs have their
 * present rows side by side and not in sims of their own. */
OxLanes *ox_lanes_new_with_engine(const OxEngine *engine, OxProgram *program,
                                  const OxRunInputs *const *inputs, guint n_lanes);
guint ox_lanes_count_bundled(const OxLanes *lanes);
