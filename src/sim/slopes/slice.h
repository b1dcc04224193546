/* Cuts a running model down to a program in which only two stocks move, and only what their flows
 * need is computed. Private to this folder. */
#pragma once

#include "results/plane.h"
#include "sim/state.h"

/* The first of the slice's levels; the second stock's is the next. */
#define OX_FIRST_OF_TWO (OX_CLOUD + 1)

/* A new program, which is fit only for the stepper: its numbers are those of the state's row.
 * `levels` are the two stocks' in the state's program. */
OxProgram *ox_slice_new(const OxState *state, const guint levels[2], OxPlaneHeld *held);
