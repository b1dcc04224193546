/* A file on either side of every limit, in every format that can reach it. */
#pragma once

#include <glib.h>

typedef enum {
    LIMIT_ON_OPENING,
    LIMIT_ON_RUNNING, /* the model opens, so that it can be mended */
} LimitStage;

typedef struct {
    const char *name; /* of the file */
    /* What stands in «…» is repeated n times, or in «7×…» seven times. $i counts the repetitions
     * from 0 and $j from 1, $n is n, ' is a double quote and ` a single one. */
    const char *pattern;
    guint64 below;       /* the greatest n that works, or 0 if no n does */
    guint64 above;       /* an n that is refused */
    const char *refusal; /* a part of the message, without the commas in numbers */
    LimitStage stage;
    gboolean is_large; /* the file below the limit takes many seconds */
} LimitCase;

/* A run of n steps with 1,000 columns that change, and so 8 kB of results in each step. */
extern const LimitCase limit_wide_run;
#define LIMIT_STEPS_PAST_2_GB 270000

/* In each format, a small file that n bytes of padding make up to any size. Ends as the next does.
 */
extern const LimitCase limit_padded_files[];

/* Ends with a case that has no name. */
extern const LimitCase limit_cases[];

gboolean limit_is_named(const char *refusal, const char *message);

/* Writes the file into a folder, and gives its path for the caller to free. */
char *limit_case_write(const LimitCase *limit, guint64 n, const char *folder);
