/* The manual's list of contents, which a search replaces with what it found.
 *
 * Signals:
 *   "chosen" (const OxBookPlace *)  a row was activated */
#pragma once

#include "app/manual/book.h"

#define OX_TYPE_MANUAL_INDEX (ox_manual_index_get_type())
G_DECLARE_FINAL_TYPE(OxManualIndex, ox_manual_index, OX, MANUAL_INDEX, GtkBox)

/* The book must outlast it. Grabbing its focus focuses the search. */
OxManualIndex *ox_manual_index_new(const OxBook *book);

/* Selects the row of the page on show, while the contents are listed. */
void ox_manual_index_follow(OxManualIndex *self, const OxManualPage *page);

/* Those of the search, lent; NULL if there is none. */
const GPtrArray *ox_manual_index_get_words(OxManualIndex *self);
