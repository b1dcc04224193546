/* One page of the manual as widgets, in its own scrolled window.
 *
 * Signals:
 *   "link" (const char *)  a link was followed */
#pragma once

#include "app/manual/page.h"

#include <adwaita.h>

#define OX_TYPE_SHEET (ox_sheet_get_type())
G_DECLARE_FINAL_TYPE(OxSheet, ox_sheet, OX, SHEET, AdwBin)

/* It reads the page only now. `words` are GRegex whose matches it marks, or NULL. */
OxSheet *ox_sheet_new(const OxPage *page, const GPtrArray *words);

/* Scrolls to a passage, once the sheet has been laid out. */
void ox_sheet_go_to(OxSheet *self, guint passage);

/* The first passage in sight. */
guint ox_sheet_get_place(OxSheet *self);
