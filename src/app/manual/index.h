/* The manual's list of contents, which a search replaces with what it found.
 *
 * Signals:
 *   "chosen" (const OxBookPlace *)  a row was activated */
#pragma once

#include "app/manual/book.h"

#define OX_TYPE_INDEX (ox_index_get_type())
G_DECLARE_FINAL_TYPE(OxIndex, ox_index, OX, INDEX, GtkBox)

/* The book must outlast it. Grabbing its focus focuses the search. */
OxIndex *ox_index_new(const OxBook *book);

/* Selects the row of the page on show, while the contents are listed. */
void ox_index_follow(OxIndex *self, const OxPage *page);

/* Those of the search, lent; NULL if there is none. */
const GPtrArray *ox_index_get_words(OxIndex *self);
