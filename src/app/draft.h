/* Drafts: copies of unsaved work, kept apart from the user's files so that a crash loses nothing.
 *
 * A draft is a folder with the model, a note of where it came from, and a lock. The system lets go
 * of the lock however the program ends, so a draft that can be locked was abandoned. */
#pragma once

#include "app/document.h"

#define OX_TYPE_DRAFT (ox_draft_get_type())
G_DECLARE_FINAL_TYPE(OxDraft, ox_draft, OX, DRAFT, GObject)

OxDraft *ox_draft_new(void);

/* From now on the draft is on disk within a second or two of every edit, and is gone while the
 * document has no unsaved changes. */
void ox_draft_follow(OxDraft *self, OxDocument *document);

/* Deletes it for good. Only dropping the last reference leaves it to be offered again. */
void ox_draft_discard(OxDraft *self);

/* The abandoned drafts, newest first. They are locked for as long as the caller keeps them. */
GPtrArray *ox_drafts_claim_abandoned(void);

/* The document's name and the time of the draft, as plain text for the caller to free. */
char *ox_draft_describe(OxDraft *self);

/* A new document with unsaved changes, or NULL. */
OxDocument *ox_draft_recover(OxDraft *self, GError **error);
