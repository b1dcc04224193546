/* What the calls in a program's `memories` remember. Each keeps a list of numbers, whose length is
 * not known until the run starts and may grow as it goes. */
#pragma once

#include "sim/program-private.h"

typedef struct {
    GArray *numbers;      /* double */
    guint n_spent;        /* at the front, and no longer needed */
    double out;           /* for the next row */
    double amount, until; /* a delay's initial value, or a fiscal period's total; and its end */
    gboolean is_too_long; /* a profile has been stretched past the limit */
} OxMemoryState;

OxMemoryState *ox_memories_new(const OxProgram *program);
OxMemoryState *ox_memories_copy(const OxProgram *program, const OxMemoryState *states);
void ox_memories_free(const OxProgram *program, OxMemoryState *states);

/* How many numbers they hold. */
gsize ox_memories_size(const OxProgram *program, const OxMemoryState *states);

/* From the first row's values. On FALSE it has added an error. */
gboolean ox_memories_start(const OxProgram *program, OxMemoryState *states, const double *values,
                           GPtrArray *problems);

/* Whether there was room for the last step, and is for another. On FALSE it has added an error. */
gboolean ox_memories_have_room(const OxProgram *program, const OxMemoryState *states,
                               GPtrArray *problems);

/* They take in a row before a step, and give their outputs after it. */
void ox_memories_feed(const OxProgram *program, OxMemoryState *states, const double *values);
void ox_memories_give(const OxProgram *program, const OxMemoryState *states, double *values);

/* Answers each HISTORY for the time that the evaluated row asks about. TRUE if that changed
 * anything, so that the row needs evaluating again. */
gboolean ox_memories_recall(const OxProgram *program, const OxMemoryState *states, double *values);
