/* oxbow-cli check --against: learners' files, marked with a teacher's checks. */
#pragma once

#include "cli/commands.h"

#include <stdio.h>

/* `path` is where the results go, or NULL. They are written whole whatever the marks are. */
OxExit ox_cli_mark(char **files, const char *teacher, const char *path, gboolean as_csv);

/* A file's tally, and a line for each OxCheck with its OxVerdict. */
void ox_cli_write_verdicts(FILE *stream, const char *name, const GPtrArray *checks,
                           const GPtrArray *verdicts);
