/* A program's step with chance and the passing of time taken out. Private to this folder. */
#pragma once

#include "sim/state.h"

typedef struct {
    guint opcode;
    OxOp op;
} OxInstruction;

/* It owns its arrays. */
typedef struct {
    GArray *values;       /* double: those of a row, and then slots of its own */
    GArray *instructions; /* OxInstruction, in the order in which they run */
    GArray *means;        /* OxSlot: those that held draws */
    OxSlot time;          /* read in place of the clock, which moves within a step */
} OxCalm;

OxCalm ox_calm_new(const OxState *state);
void ox_calm_clear(OxCalm *calm);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OxCalm, ox_calm_clear)
