/* Which slots must pass between a bundle and a lane's own sim, for each piece of work that the sim
 * does. A slot that never changes is right in both, and is in no list. The traffic owns its lists.
 */
#pragma once

#include "sim/state.h"

typedef struct {
    GArray *reads, *writes; /* OxSlot */
} OxExchange;

typedef struct {
    GArray *varying; /* OxSlot, like the others: all that change after the first row */
    GArray *checked; /* if these are finite, so is every column that must be */
    GArray *watched; /* what ends a run, or decides its times */
    OxExchange cutting;
    OxExchange chores[OX_N_CHORES];
    gboolean has_chore[OX_N_CHORES];
} OxTraffic;

/* For runs whose levels are laid out like those of this one, which has started. */
void ox_traffic_init(OxTraffic *traffic, const OxState *state);
void ox_traffic_clear(OxTraffic *traffic);
