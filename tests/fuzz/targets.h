/* What the fuzzer does with one input, for each parser. A target aborts if a promise is broken. */
#pragma once

#include "model/problem.h"

typedef struct {
    const char *name;
    void (*feed)(GBytes *input, const char *extension);
    const char *extension; /* of the format, if the input is a model's file */
} FuzzTarget;

/* By name; or NULL. */
const FuzzTarget *fuzz_target_find(const char *name);

/* Takes a model that has been read through a short run, and through saving and opening. */
void fuzz_model(OxModel *model, gboolean translated);

/* A problem has to have words that the window can show. */
void fuzz_check_problems(const GPtrArray *problems);
