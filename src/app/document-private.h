/* Shared by document.c and document-file.c. */
#pragma once

#include "app/document.h"

struct _OxDocument {
    GObject parent;
    OxModel *model;
    OxSession *session;
    OxWatch *watch;

    OxLoopCatalogue *loops;
    GPtrArray *readiness, *report, *problems;
    gboolean lists_mismatches; /* of units */
    const OxProblem *failure;  /* the run's, as last listed */
    const GPtrArray *doubts;   /* the check on trust's, likewise */

    GArray *selection;
    GHashTable *selected;
    char *lit_label;
    GArray *lit;

    GArray *overlays, *overlays_of[OX_N_OVERLAY_SOURCES];

    struct OxStory *story;

    GFile *file, *source;
    char *stamp;
    guint64 saved_revision;
};
