/* The loops of a model that is being edited: the shortest and the named ones, and those that a
 * filter finds. A loop has one label, wherever it is listed, and keeps it across edits. */
#pragma once

#include "loops/filter.h"

typedef struct OxLoopCatalogue OxLoopCatalogue;

/* Empty until its first update, which must be for a change of structure. The model must outlive it.
 */
OxLoopCatalogue *ox_loop_catalogue_new(const OxModel *model);
void ox_loop_catalogue_free(OxLoopCatalogue *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OxLoopCatalogue, ox_loop_catalogue_free)

/* Call it after every edit. Says whether the lists were replaced. */
gboolean ox_loop_catalogue_update(OxLoopCatalogue *self, OxChange change);

/* The OX_LOOPS_DEFAULT_MAX shortest and all that have a name or a note; lent until replaced. */
const OxLoopList *ox_loop_catalogue_listed(const OxLoopCatalogue *self);

/* A filter forgets an element that is deleted. */
const OxLoopFilter *ox_loop_catalogue_get_filter(const OxLoopCatalogue *self);
void ox_loop_catalogue_set_filter(OxLoopCatalogue *self, OxLoopFilter filter);

/* Where loops are too many to list, these (copied; or NULL) are shown in their order while
 * there is no filter, until the structure changes. Says whether the matches were replaced. */
gboolean ox_loop_catalogue_set_strongest(OxLoopCatalogue *self, const OxLoopList *loops);
gboolean ox_loop_catalogue_shows_strongest(const OxLoopCatalogue *self);

/* The strongest if there are any, or else those listed. */
const OxLoopList *ox_loop_catalogue_foremost(const OxLoopCatalogue *self);

/* The same loop with its label here, among the listed and the strongest; or NULL. */
const OxLoop *ox_loop_catalogue_find_twin(const OxLoopCatalogue *self, const OxLoop *loop);

/* The loops that pass the filter, or without one the strongest or listed loops; lent until replaced
 * or until the filter is set. `reached` is as for ox_loops_filter(), and may be NULL. */
const OxLoopList *ox_loop_catalogue_matches(const OxLoopCatalogue *self, guint *reached);

/* Among both lists; or NULL. */
const OxLoop *ox_loop_catalogue_find(const OxLoopCatalogue *self, const char *label);
