/* The example models built into the program. */
#pragma once

#include "model/model.h"

typedef struct {
    const char *name;    /* of its file in data/examples, without the extension */
    const char *title;   /* untranslated */
    const char *summary; /* untranslated */
    gboolean is_network;
} OxExample;

/* Static, and ended by a row without a name. */
const OxExample *ox_examples(void);

/* A new model for the caller, or NULL if there is no such example. */
OxModel *ox_example_load(const char *name);
