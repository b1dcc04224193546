/* Marks learners' files against a teacher's checks, for the window and the command line alike. It
 * works on the caller's thread. Whatever is wrong with a file is part of its mark. */
#pragma once

#include "model/problem.h"
#include "run/checks/judge.h"

/* Gives a model after ox_opening_finish(), or NULL and an error. The formats lie beside this layer,
 * so the caller brings them. */
typedef OxModel *(*OxOpenFunc)(const char *path, GPtrArray *problems);

/* All that it points to is borrowed. */
typedef struct {
    const GPtrArray *checks; /* OxCheck */
    const char *own_path;    /* of the file that they come from, or NULL */
    OxOpenFunc open;
    OxPatience patience; /* for each file */
} OxMarker;

typedef enum {
    OX_MARK_PASSED, /* every check */
    OX_MARK_FAILED,
    OX_MARK_UNREADABLE,
    OX_MARK_TEACHER, /* the file that the checks come from, whatever its verdicts */
} OxMarkStatus;

typedef struct {
    char *path;
    char *name; /* for people: valid UTF-8 on one line */
    OxMarkStatus status;
    GPtrArray *problems; /* OxProblem, from opening it */
    char *fault;         /* why it is unreadable, or NULL */
    GPtrArray *verdicts; /* an OxVerdict for each check; none if it is unreadable */
    guint n_passed;
} OxFileMark;

/* `name` is the path, or the end of it that is to be shown. */
OxFileMark *ox_mark_file(const OxMarker *marker, const char *path, const char *name);
void ox_file_mark_free(OxFileMark *mark);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxFileMark, ox_file_mark_free)

/* The table of OxFileMark as rows for ox_rows_print(), with a header. The caller frees it. */
GPtrArray *ox_marks_rows_new(const GPtrArray *checks, const GPtrArray *marks);
