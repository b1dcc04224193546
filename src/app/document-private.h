/* What the document's own files share. */
#pragma once

#include "app/document.h"
#include "draw/story.h"
#include "run/errand.h"

struct _OxDocument {
    GObject parent;
    OxModel *model;
    OxSession *session;
    OxWatch *watch;
    OxSteady *steady;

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

    OxCuts *cuts;
    OxErrand *scoring;
    OxLeaders *leaders; /* of the present structure, or NULL */
    OxStory *story;
    guint part; /* of the model, that the user last chose */

    GFile *file, *source;
    char *stamp;
    guint64 saved_revision;
};

/* document.c: after the catalogue's matches were replaced. */
void ox_document_announce_matches(OxDocument *self);

/* document-overlays.c and document-story.c. Each starts after the session is made. */
void ox_document_start_overlays(OxDocument *self);
void ox_document_end_overlays(OxDocument *self);
void ox_document_start_story(OxDocument *self);
void ox_document_end_story(OxDocument *self);
