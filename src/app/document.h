/* An open model and all that a window derives from it. Widgets talk to the document, never to one
 * another. They edit its model in transactions, and redraw when it signals.
 *
 * Signals:
 *   "changed" (guint OxChange)  after an edit, undo or redo; loops and problems are up to date
 *   "problems-changed"          the list of problems was replaced
 *   "selection-changed"
 *   "highlight-changed"
 *   "overlays-changed"
 *   "story-changed"             which loops drive the run
 *   "filter-changed"            other loops were asked for
 *   "reveal" (guint OxId)       the canvas should bring this item into sight
 *   "inspect"                   the sidebar should show the inspector, and focus its first number
 *   "message" (const char *)    plain text for a toast
 *   "file-changed"              its file, its name or whether it is modified */
#pragma once

#include "draw/theme.h"
#include "loops/catalogue.h"
#include "results/overlay.h"
#include "run/cuts.h"
#include "run/network/steady.h"
#include "run/watch.h"

#include <gio/gio.h>

#define OX_TYPE_DOCUMENT (ox_document_get_type())
G_DECLARE_FINAL_TYPE(OxDocument, ox_document, OX, DOCUMENT, GObject)

/* Takes over the model. `source` is the file that it came from, and `report` the problems met in
 * reading it; both may be NULL, and both are referenced. */
OxDocument *ox_document_new(OxModel *model, GFile *source, GPtrArray *report);

/* The model, the session, the watch on trust and the cuts last as long as the document. */
OxModel *ox_document_get_model(OxDocument *self);
OxSession *ox_document_get_session(OxDocument *self);
OxWatch *ox_document_get_watch(OxDocument *self);
OxCuts *ox_document_get_cuts(OxDocument *self);

/* So does a network's operating point, which says whether the diagram is to show it. */
OxSteady *ox_document_get_steady(OxDocument *self);

/* Lent until the next "changed". */
const OxLoopList *ox_document_get_loops(OxDocument *self);

/* It also has the loops that pass the sidebar's filter, which can be lit like any other. */
const OxLoopCatalogue *ox_document_get_catalogue(OxDocument *self);
void ox_document_filter_loops(OxDocument *self, OxLoopFilter filter);

/* OxProblem from readiness, the run, the check on trust and opening; lent until the next
 * "problems-changed". */
const GPtrArray *ox_document_get_problems(OxDocument *self);

/* OxId of elements, links, ghosts and notes, in the order selected. Deleted items drop out. */
const GArray *ox_document_get_selection(OxDocument *self);
gboolean ox_document_is_selected(OxDocument *self, OxId id);
void ox_document_set_selection(OxDocument *self, const OxId *ids, guint n_ids);

/* Selects one item, or with 0 nothing. */
void ox_document_select(OxDocument *self, OxId id);

/* What is lit while the rest is dimmed: a loop by its label, or some items. NULL lights nothing. */
void ox_document_light_loop(OxDocument *self, const char *label);
void ox_document_light_items(OxDocument *self, const OxId *ids, guint n_ids);
const OxLoop *ox_document_get_lit_loop(OxDocument *self);

/* OxId of the lit elements and links, a lit loop's included; empty if nothing is lit. */
const GArray *ox_document_get_lit_items(OxDocument *self);

/* Cuts a loop at the link that spares the most others, or restores it. It may be NULL. */
gboolean ox_document_can_cut(OxDocument *self, const OxLoop *loop);
void ox_document_toggle_cut(OxDocument *self, const OxLoop *loop);

typedef enum {
    OX_OVERLAYS_OF_SWEEP,
    OX_OVERLAYS_OF_SCENARIOS,
    OX_OVERLAYS_OF_CUT,
    OX_OVERLAYS_OF_DATA,
    OX_N_OVERLAY_SOURCES,
} OxOverlaySource;

/* Replaces what one source adds to the charts with an array of OxOverlay, which it references, or
 * with NULL. Call it again when their runs have grown. */
void ox_document_set_overlays(OxDocument *self, OxOverlaySource source, GArray *overlays);

/* Those of all sources; lent until the next "overlays-changed". */
GArray *ox_document_get_overlays(OxDocument *self);

/* Lent until the next "story-changed"; NULL unless a chart shows the loops' shares. */
struct OxStory *ox_document_get_story(OxDocument *self);

/* The loops are being scored, and any story is of earlier numbers. */
gboolean ox_document_is_scoring(OxDocument *self);

/* These emit the signals of the same names. */
void ox_document_reveal(OxDocument *self, OxId id);
void ox_document_inspect(OxDocument *self);
void ox_document_message(OxDocument *self, const char *text);

/* The file that it was opened from or last saved to, in any format; or NULL. */
GFile *ox_document_get_file(OxDocument *self);

/* Also after it was saved elsewhere, and by whatever path or link `file` leads there. */
gboolean ox_document_was_opened_from(OxDocument *self, GFile *file);

/* The title, the file's name or "Untitled". The caller frees it. */
char *ox_document_dup_name(OxDocument *self);
gboolean ox_document_is_modified(OxDocument *self);
gboolean ox_document_save(OxDocument *self, GFile *file, GError **error);

/* For a model that differs from its file from the start, as a recovered one does. */
void ox_document_mark_modified(OxDocument *self);

/* A stamp differs whenever a file was written again, and is empty if there is no such file. The
 * document keeps the one that its file had when it was read or saved. */
char *ox_file_dup_stamp(GFile *file);
const char *ox_document_get_stamp(OxDocument *self);
void ox_document_set_stamp(OxDocument *self, const char *stamp);

/* Whether saving to its file would overwrite what another program has put there. */
gboolean ox_document_file_was_changed(OxDocument *self);
