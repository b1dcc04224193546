/* Checks as translated sentences of plain text, which the caller frees. */
#pragma once

#include "model/item.h"

/* "With workers = 0: “output” is 0 at the end." */
char *ox_check_sentence(const OxCheck *check);

/* Its title, or else that sentence. */
char *ox_check_heading(const OxCheck *check);

/* "2 of 3 checks passed" */
char *ox_checks_tally(guint n_passed, guint n_checks);

/* How far a value may be off: the check's own tolerance, or the one that stands in for it. */
double ox_check_tolerance(const OxCheck *check);
