/* One page of the manual as widgets, in its own scrolled window.
 *
 * Signals:
 *   "link" (const char *)  a link was followed */
#pragma once

#include "app/manual/page.h"

#include <adwaita.h>

#define OX_TYPE_MANUAL_SHEET (ox_manual_sheet_get_type())
G_DECLARE_FINAL_TYPE(OxManualSheet, ox_manual_sheet, OX, MANUAL_SHEET, AdwBin)

/* It reads the page only now. `words` are GRegex whose matches it marks, or NULL. */
OxManualSheet *ox_manual_sheet_new(const OxManualPage *page, const GPtrArray *words);

/* Scrolls to a passage, once the sheet has been laid out. */
void ox_manual_sheet_go_to(OxManualSheet *self, guint passage);

/* The first passage in sight. */
guint ox_manual_sheet_get_place(OxManualSheet *self);
