/* Applies checks to a model, which need not be theirs. It works on the caller's thread. */
#pragma once

#include "run/checks/verdict.h"

#include <stdatomic.h>

#define OX_MOST_CHECKED_STEPS 2000000
#define OX_CHECKING_SECONDS 20

/* When to give up. Checks that are left then fail, and say so. */
typedef struct {
    const atomic_bool *cancelled; /* may be NULL */
    double seconds;
} OxPatience;

/* A new array that owns an OxVerdict for each OxCheck. Checks with the same settings share a run.
 * With no `patience`, it is OX_CHECKING_SECONDS. */
GPtrArray *ox_checks_judge(const GPtrArray *checks, const OxModel *model,
                           const OxPatience *patience);
