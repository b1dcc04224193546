/* The marking of one folder, as the work of an errand. The thread fills in the members, and others
 * may read what the atomic ones have announced. */
#pragma once

#include "run/checks/marks.h"

typedef struct {
    char *folder, *own_path;
    GPtrArray *checks;

    atomic_bool listed; /* announces the next four */
    GError *error;      /* why the folder could not be listed */
    GPtrArray *others;  /* the names of files that are no models */
    GPtrArray *marks;   /* a place for each model's OxFileMark, which may be stolen */
    GPtrArray *plain;   /* the same in no language, for a file; NULL where there is no difference */
    atomic_uint n_done; /* announces so many of those */
} OxMarkingJob;

/* References the checks. `own_path` is the teacher's file, or NULL. */
OxMarkingJob *ox_marking_job_new(const char *folder, const char *own_path, GPtrArray *checks);
void ox_marking_job_compute(gpointer work, const atomic_bool *cancelled);
void ox_marking_job_free(gpointer work);
